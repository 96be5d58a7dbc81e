"""Boards from anywhere, proved before they are printed, and stand-ins for those not yet made."""

from collections.abc import Sequence

from publisher.engine.audit import ADVICE, puzzle_or_fault
from publisher.engine.board import Board, Grade, Puzzle
from publisher.support.errors import InputError, PublisherError, first_of
from publisher.support.workers import Workers

MOST_BOARDS = 2_000


def stand_in(width: int, height: int, level: Grade) -> Puzzle:
    """To lay out a page with, before its puzzle is made."""
    return Puzzle(Board(((1,) * width,) * height), frozenset(), level)


def proved(boards: Sequence[Board], workers: Workers) -> list[Puzzle]:
    if len(boards) > MOST_BOARDS:
        raise InputError(f"there are {len(boards):,} boards; the limit is {MOST_BOARDS:,}")
    found = list(workers.map("Solving boards", puzzle_or_fault, boards))
    if faults := [
        f"board {n} {cause}" for n, cause in enumerate(found, 1) if isinstance(cause, str)
    ]:
        raise PublisherError(f"{first_of(faults)}\nNothing was written. {ADVICE}.")
    return [puzzle for puzzle in found if isinstance(puzzle, Puzzle)]
