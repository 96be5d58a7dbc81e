"""The pool: the unlimited boards that the site offers on one day, with no board twice.

The boards of each size and level are divided into ten *batches*, which take turns to be renewed.
The pool follows from the configuration and the date, and leaves out any board that a day has.
A cache only saves making it again.
"""

from collections.abc import Sequence, Set
from contextlib import suppress
from dataclasses import dataclass
from datetime import date
from itertools import product
from typing import Any

from publisher.config.publication import Publication
from publisher.engine.board import LEVELS, Board, Level, Puzzle
from publisher.engine.order import Order
from publisher.ledger.distinct import Fingerprinted, make_fingerprinted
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
    kinds = {kind: _orders(config, *kind, today) for kind in product(config.sizes, LEVELS)}
    draws = _first_draws([order for orders in kinds.values() for order in orders], workers, cache)
    pool = []
    for (size, level), orders in kinds.items():
        batches: list[dict[str, Puzzle]] = [{} for _ in range(batch_count(config, size))]
        taken, repeated = set(withheld), []
        for order, number in orders.items():
            puzzle, fingerprint = draws[order]
            if fingerprint in taken:
                repeated.append(order)
            else:
                taken.add(fingerprint)
                batches[number][fingerprint] = puzzle
        # A board that came twice is drawn again. If a kind has no more, its pool is the smaller.
        with suppress(PublisherError):
            for order in repeated:
                puzzle, fingerprint = make_fingerprinted(order, taken, "pool")
                taken.add(fingerprint)
                batches[orders[order]][fingerprint] = puzzle
        for number, batch in enumerate(batches):
            pool.append(Batch(size, level, number, tuple(batch.values()), tuple(batch)))
    return pool


def _orders(config: Publication, size: int, level: Level, today: date) -> dict[Order, int]:
    """Each board's order and batch. The oldest come first, so that a new board gives way."""
    batches, orders = batch_count(config, size), {}
    for age in reversed(range(batches)):
        renewals, batch = divmod(today.toordinal() - age, batches)
        for place in range(batch, config.pool_boards(size), batches):
            orders[Order(size, level, f"{config.seed}\npool {place} {renewals}")] = batch
    return orders


def _first_draws(
    orders: Sequence[Order], workers: Workers, cache: StateFile | None
) -> dict[Order, Fingerprinted]:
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
    puzzle, fingerprint = make_fingerprinted(order, share="pool")
    return [puzzle.board.grid, sorted(puzzle.shaded), fingerprint]


def _from_record(order: Order, grid: Any, shaded: Any, fingerprint: str) -> Fingerprinted:
    squares = frozenset((row, column) for row, column in shaded)
    return Puzzle(Board(grid), squares, order.level), fingerprint
