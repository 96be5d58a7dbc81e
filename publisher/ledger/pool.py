"""The pool: the unlimited boards that the site offers on one day, with no board twice.

The boards of each size and level are divided into ten *batches*, which take turns to be renewed.
The pool follows from the configuration and the date, and leaves out any board that a day has.
A cache only saves making it again.
"""

import json
from collections.abc import Mapping, Set
from contextlib import suppress
from dataclasses import dataclass
from datetime import date
from itertools import product
from typing import NamedTuple

from publisher.config.publication import Publication
from publisher.engine.board import LEVELS, Board, Level, Puzzle
from publisher.engine.order import Order
from publisher.ledger.distinct import make
from publisher.ledger.state import StateFile
from publisher.support.bundled import code_digest
from publisher.support.errors import PublisherError
from publisher.support.files import digest
from publisher.support.workers import Workers

MOST_BATCHES = 10
CACHED_REDRAWS = 5


class Record(NamedTuple):
    """A board as it is cached. Most are not drawn tonight, so it is unpacked only on demand."""

    text: str
    stamp: str
    fingerprint: str


class Slot(NamedTuple):
    """What decides one board of the pool."""

    size: int
    level: Level
    seed: str

    @property
    def name(self) -> str:
        return digest(f"{code_digest()} {self.size} {self.level} {self.seed}")

    def stamp(self, text: str, fingerprint: str) -> str:
        """Ties a board to its slot. The seed is private, so no other board can be passed off."""
        return digest(f"{self.size} {self.level} {self.seed} {text} {fingerprint}")

    def recall(self, cached: Mapping[str, list[str]]) -> Record | None:
        record = Record(*cached.get(self.name, ("", "", "")))
        return record if record.stamp == self.stamp(record.text, record.fingerprint) else None

    def draw(self, taken: Set[str] = frozenset()) -> Record:
        # A player sees only the level, so the board is steered to no one strength.
        puzzle = make(Order(*self, any_strength=True), taken, "pool")
        text = json.dumps([puzzle.board.grid, sorted(puzzle.shaded)], separators=(",", ":"))
        fingerprint = puzzle.board.fingerprint()
        return Record(text, self.stamp(text, fingerprint), fingerprint)


@dataclass(frozen=True, repr=False)
class Batch:
    size: int
    level: Level
    number: int
    records: list[Record]

    @property
    def puzzles(self) -> list[Puzzle]:
        return [
            Puzzle(Board(grid), frozenset(map(tuple, shaded)), self.level)
            for grid, shaded in (json.loads(record.text) for record in self.records)
        ]

    @property
    def fingerprints(self) -> list[str]:
        return [record.fingerprint for record in self.records]

    def __repr__(self) -> str:
        return f"Batch({digest(' '.join(record.text for record in self.records))})"


def batch_count(config: Publication, size: int) -> int:
    return min(MOST_BATCHES, config.pool_boards(size))


def make_pool(
    config: Publication,
    today: date,
    workers: Workers,
    cache: StateFile | None = None,
    withheld: Set[str] = frozenset(),
    writes: bool = True,
) -> list[Batch]:
    """With a cache, only the boards that it lacks are made. If `writes`, it then gains them."""
    kinds = {kind: _slots(config, *kind, today) for kind in product(config.sizes, LEVELS)}
    cached = cache.read() if cache else {}
    every = [slot for slots in kinds.values() for slot in slots]
    used = {slot: record for slot in every if (record := slot.recall(cached))}
    missing = [slot for slot in every if slot not in used]
    drawn = workers.map("Making unlimited boards", Slot.draw, missing)
    used.update(zip(missing, drawn, strict=True))
    pool = []
    for (size, level), slots in kinds.items():
        batches = [Batch(size, level, number, []) for number in range(batch_count(config, size))]
        taken, repeated = set(withheld), []
        for slot, number in slots.items():
            record = used[slot]
            if record.fingerprint in taken:
                repeated.append(slot)
            else:
                taken.add(record.fingerprint)
                batches[number].records.append(record)
        # A board that came twice is drawn again. If a kind has no more, its pool is the smaller.
        with suppress(PublisherError):
            for slot in repeated:
                record = _redraw(slot, taken, cached, used)
                taken.add(record.fingerprint)
                batches[slots[slot]].records.append(record)
        pool += batches
    records = {slot.name: list(record) for slot, record in used.items()}
    if cache and writes and records != cached:
        cache.write(records)
    return pool


def _slots(config: Publication, size: int, level: Level, today: date) -> dict[Slot, int]:
    """Each slot and its batch. The oldest come first, so that a new board gives way."""
    batches, slots = batch_count(config, size), {}
    for age in reversed(range(batches)):
        renewals, batch = divmod(today.toordinal() - age, batches)
        for place in range(batch, config.pool_boards(size), batches):
            slots[Slot(size, level, f"{config.seed}\npool {place} {renewals}")] = batch
    return slots


def _redraw(
    slot: Slot, taken: Set[str], cached: Mapping[str, list[str]], used: dict[Slot, Record]
) -> Record:
    """Each try joins `used`, so that the next night finds it in the cache."""
    for number in range(CACHED_REDRAWS):
        other = slot._replace(seed=f"{slot.seed} again {number}")
        used[other] = other.recall(cached) or other.draw()
        if used[other].fingerprint not in taken:
            return used[other]
    return slot.draw(taken)
