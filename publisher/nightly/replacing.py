"""Give a day that is not yet public another board."""

from collections.abc import Sequence
from datetime import date
from functools import partial
from typing import NamedTuple

from publisher.config.plain import Difficulty
from publisher.config.publication import Publication
from publisher.engine.board import Board, Puzzle
from publisher.ledger.archive import Archive
from publisher.ledger.days import open_days
from publisher.ledger.distinct import make
from publisher.ledger.given_out import showing
from publisher.ledger.hand_set import HandSet
from publisher.ledger.schedule import store_ahead
from publisher.nightly.sites import sheet_targets
from publisher.nightly.writer import read_manifest, refresh
from publisher.support.errors import InputError, Warn
from publisher.support.targets import placed
from publisher.support.workers import Workers
from publisher.wording.branding import Branding


class OwnBoards(NamedTuple):
    source: str
    boards: Sequence[Board]
    setter: str


class Replaced(NamedTuple):
    puzzle: Puzzle
    outdated: dict[tuple[str, str, str], set[str]]
    """The pieces that show the old board, by the kind, client and path of each pack and proof."""


def replace_puzzle(
    config: Publication,
    day: date,
    size: int,
    own: OwnBoards | None,
    today: date,
    workers: Workers,
    warn: Warn,
    difficulty: Difficulty | None = None,
) -> Replaced | None:
    """None if the day already has the board. A generated one has `difficulty`, or the day's."""
    brandings = [Branding.of(site) for site in config.sites]
    with open_days(config, today, warn) as days:
        ledger, hand_set = days.ledger, days.hand_set
        if days.is_fixed(day):
            state = "is public" if day <= today else "has been on the site"
            raise InputError(
                f"{day} {state}, and a public day's puzzles never change. To tell readers of a "
                "mistake, give it a `note` under `days`."
            )
        planned = days[day].puzzles if day in days else hand_set.puzzles.get(day, ())
        sizes = sorted({*config.sizes, *(puzzle.size for puzzle in planned)})
        if size not in sizes and not own:
            raise InputError(
                f"--size: {day} has no {size}×{size}; choose from {', '.join(map(str, sizes))}, "
                "or add a board of your own with --with"
            )
        given = own and _own_puzzle(own, size, planned, hand_set)
        if day not in days:
            # The editor's board is spoken for, though it is stored only afterwards.
            hand_set.reserved |= {given.board.fingerprint(): day} if given else {}
            store_ahead(days, [day], workers, warn)
        seed = f"{config.seed}\n{day}\nreplacement {ledger.next_replacement(day)}"
        difficulty = difficulty or config.levels.difficulty(size, day.weekday())
        searching = partial(workers.progress, "Searching")
        puzzle = given or make(difficulty.order(size, seed), days.taken, "daily", searching)
        if puzzle in days[day].puzzles:
            return None
        setter = own and (own.setter or hand_set.setter_of(day, puzzle.board))
        ledger.replace(day, puzzle, setter, today)
        archive = Archive((days[day],), days.public_through, config.answers_after_days)
        drawn = read_manifest(config.output)
        targets = (
            placed(target, site.root)
            for site, branding in zip(config.sites, brandings, strict=True)
            for target in sheet_targets(site, config, branding, archive)
        )
        sheets = [target for target in targets if target.name in drawn]
        refresh(config.output, sheets, workers, warn, only_these=True)
        return Replaced(puzzle, showing(config.data, day, size))


def _own_puzzle(own: OwnBoards, size: int, planned: Sequence[Puzzle], hand_set: HandSet) -> Puzzle:
    numbered = list(enumerate(own.boards, 1))
    fitting = [(n, b) for n, b in numbered if b.width == b.height == size]
    # One that has lost a row is taken too, so that it is refused for that.
    fitting = fitting or [(n, b) for n, b in numbered if size in (b.width, b.height)]
    if len(fitting) != 1:
        found = f"{len(fitting):,} boards of" if fitting else "no board of"
        raise InputError(f"{own.source}: holds {found} {size}×{size}; --with needs exactly one")
    ((number, board),) = fitting
    running = (puzzle for puzzle in planned if puzzle.board == board)
    puzzle = next(running, None) or hand_set.puzzle_or_fault(board)
    if isinstance(puzzle, str):
        raise InputError(f"{own.source}: board {number} {puzzle}")
    return puzzle
