"""Many puzzles from one seed, with no board twice."""

from collections.abc import Iterator, Sequence, Set
from dataclasses import replace
from functools import cache, partial
from typing import Any, Literal

from publisher.engine.board import SIZES, Board, Puzzle
from publisher.engine.generator import NoBoard, generate
from publisher.engine.order import Order
from publisher.engine.search import Progress
from publisher.support.errors import PublisherError
from publisher.support.workers import Workers

MOST_REDRAWS = 30
LARGEST_DIVIDED_SIZE = 6
"""Up to this size chance could give the pool and the daily puzzles the same board."""

Share = Literal["daily", "pool"]
"""Small boards are divided by fingerprint, so that a pool board is never a daily one."""


class NoNewBoard(PublisherError):
    def __str__(self) -> str:
        (order,) = self.args
        return (
            f"no new {order.kind} was found: "
            "nearly all have been used; choose a larger size or another level"
        )


def make(
    order: Order,
    taken: Set[str] = frozenset(),
    share: Share | None = None,
    progress: Progress = lambda *_: None,
) -> Puzzle:
    """The order's first board whose fingerprint is not taken; or else the nearest to its band."""

    @cache
    def in_share(board: Board) -> bool:
        divided = share and order.size <= LARGEST_DIVIDED_SIZE
        return not divided or share_of(board.fingerprint()) == share

    # The next board of a search is much like the last, so one that is taken is drawn afresh.
    for redraw in range(MOST_REDRAWS if order.size > SIZES[0] else 0):
        seed = f"{order.seed}\n{redraw}" if redraw else order.seed
        puzzle = generate(replace(order, seed=seed), in_share, progress)
        if not taken or puzzle.board.fingerprint() not in taken:
            return puzzle
    try:
        return generate(order, lambda board: in_share(board) and board.fingerprint() not in taken)
    except NoBoard:
        if order.sketch and not taken:
            raise
        raise NoNewBoard(order) from None


def make_distinct(orders: Sequence[Order], taken: set[str], workers: Workers) -> Iterator[Puzzle]:
    """A puzzle for each order, the same for any number of jobs. Each is added to `taken`."""
    for order, puzzle in zip(orders, make_while_any(orders, taken, workers), strict=True):
        if not puzzle:
            raise NoNewBoard(order)
        yield puzzle


def make_while_any(
    orders: Sequence[Order], taken: set[str], workers: Workers, share: Share | None = None
) -> Iterator[Puzzle | None]:
    """As `make_distinct`, but None for an order whose kind of board has run out."""
    work = partial(_make_fingerprinted, share=share)
    if len(orders) == 1:  # It is made in this process, so its search can report.
        work = partial(work, progress=partial(workers.progress, "Searching"))
    first_draws = workers.map("Making puzzles", work, orders)
    for order, (puzzle, fingerprint) in zip(orders, first_draws, strict=True):
        try:
            if fingerprint in taken:
                puzzle, fingerprint = _make_fingerprinted(order, taken, share)
        except NoNewBoard:
            yield None
        else:
            taken.add(fingerprint)
            yield puzzle


def _make_fingerprinted(order: Order, *arguments: Any, **named: Any) -> tuple[Puzzle, str]:
    """As `make`, for a worker, which then bears the cost of the fingerprint too."""
    puzzle = make(order, *arguments, **named)
    return puzzle, puzzle.board.fingerprint()


def share_of(fingerprint: str) -> Share:
    return "pool" if int(fingerprint, 16) % 4 == 0 else "daily"
