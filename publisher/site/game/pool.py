"""The pool's files: each batch of unlimited boards is a script that static/game/pool.js loads."""

from collections.abc import Iterable, Iterator

from publisher.engine.board import Level
from publisher.ledger.pool import Batch
from publisher.site.game.packing import pack
from publisher.support.targets import Files, Target
from publisher.wording.words import Wording

FOLDER = "game/pool"


def batch_address(size: int, level: Level, number: int) -> str:
    return f"{FOLDER}/{size}-{level}-{number}.js"


def pool_targets(pool: Iterable[Batch], words: Wording) -> Iterator[Target]:
    for batch in pool:
        address = batch_address(batch.size, batch.level, batch.number)
        yield Target(address, _draw_batch, address, batch, words)


def _draw_batch(address: str, batch: Batch, words: Wording) -> Files:
    boards = ",\n".join(pack(puzzle, words) for puzzle in batch.puzzles)
    # A script and not JSON, because a page opened from disk cannot fetch.
    event = f'new CustomEvent("boards",{{detail:[{boards}]}})'
    return {address: f"document.currentScript.dispatchEvent({event});\n".encode()}
