"""The pool: the unlimited boards that the site offers on one day, with no board twice.

The boards of each size and level are divided into ten *batches*, which take turns to be renewed.
The pool follows from the configuration and the date, and leaves out any board that a day has.
A cache only saves making it again.
"""

from collections.abc import Iterator, Mapping, Sequence, Set
from contextlib import suppress
from dataclasses import dataclass
from datetime import date
from itertools import product
from typing import Any, NamedTuple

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


@dataclass(frozen=True, repr=False)
class Batch:
    size: int
    level: Level
    number: int
    puzzles: tuple[Puzzle, ...]
    fingerprints: tuple[str, ...]

    def __repr__(self) -> str:
        return f"Batch({digest(repr([puzzle.board.grid for puzzle in self.puzzles]))})"


class _Slot(NamedTuple):
    """The place of one board in the pool."""

    batch: int
    order: Order


class _Made(NamedTuple):
    puzzle: Puzzle
    fingerprint: str


def batch_count(config: Publication, size: int) -> int:
    return min(MOST_BATCHES, config.pool_boards(size))


def make_pool(
    config: Publication,
    today: date,
    workers: Workers,
    cache: StateFile | None = None,
    withheld: Set[str] = frozenset(),
) -> list[Batch]:
    """With a cache, only the boards that it lacks are made, and it is brought up to date."""
    kinds = {kind: _slots(config, *kind, today) for kind in product(config.sizes, LEVELS)}
    made = _first_draws([slot.order for slots in kinds.values() for slot in slots], workers, cache)
    pool = []
    for (size, level), slots in kinds.items():
        distinct = list(_without_repeats(slots, made, withheld))
        for number in range(batch_count(config, size)):
            batch = [each for slot, each in distinct if slot.batch == number]
            puzzles = tuple(each.puzzle for each in batch)
            pool.append(Batch(size, level, number, puzzles, tuple(b.fingerprint for b in batch)))
    return pool


def _slots(config: Publication, size: int, level: Level, today: date) -> list[_Slot]:
    """Oldest first, so that a new board gives way to one that is already published."""
    batches, slots = batch_count(config, size), []
    for age in reversed(range(batches)):
        renewals, batch = divmod(today.toordinal() - age, batches)
        for place in range(batch, config.pool_boards(size), batches):
            seed = f"{config.seed}\npool {place} {renewals}"
            slots.append(_Slot(batch, Order(size, level, seed)))
    return slots


def _first_draws(
    orders: Sequence[Order], workers: Workers, cache: StateFile | None
) -> dict[Order, _Made]:
    names = {order: digest(code_digest(), repr(order)) for order in orders}
    cached = cache.read() if cache else {}
    missing = [order for order in orders if names[order] not in cached]
    drawn = workers.map("Making unlimited boards", _draw_record, missing)
    known = cached | dict(zip(map(names.__getitem__, missing), drawn, strict=True))
    records = {name: known[name] for name in names.values()}
    if cache and records.keys() != cached.keys():
        cache.write(records)
    return {order: _from_record(order, *records[name]) for order, name in names.items()}


def _draw_record(order: Order) -> list[Any]:
    puzzle = make(order, share="pool")
    return [puzzle.board.grid, sorted(puzzle.shaded), puzzle.board.fingerprint()]


def _from_record(order: Order, grid: Any, shaded: Any, fingerprint: str) -> _Made:
    squares = frozenset((row, column) for row, column in shaded)
    return _Made(Puzzle(Board(grid), squares, order.level), fingerprint)


def _without_repeats(
    slots: Sequence[_Slot], made: Mapping[Order, _Made], withheld: Set[str]
) -> Iterator[tuple[_Slot, _Made]]:
    """A board that came twice is drawn again. If a kind has no more, its pool is the smaller."""
    taken = set(withheld)
    repeated = []
    for slot in slots:
        if made[slot.order].fingerprint in taken:
            repeated.append(slot)
        else:
            taken.add(made[slot.order].fingerprint)
            yield slot, made[slot.order]
    with suppress(PublisherError):
        for slot in repeated:
            puzzle = make(slot.order, taken, "pool")
            taken.add(fingerprint := puzzle.board.fingerprint())
            yield slot, _Made(puzzle, fingerprint)
