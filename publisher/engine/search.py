"""Change a board's numbers, one square at a time, towards whatever a judge wants.

The answer stays an answer throughout. Whether the board is unique is for the judge to say.
"""

from collections.abc import Callable, Collection, Iterable, Iterator
from typing import NamedTuple

from publisher.engine.board import Board, Puzzle, Square
from publisher.engine.chance import Chance
from publisher.engine.layout import Squares, members
from publisher.engine.position import Position

Judge = Callable[[Puzzle], Iterable[float]]
"""Yields how far a puzzle falls short of each thing that is wanted. The search stops asking once
the sum is too large, so the cheapest and likeliest faults should come first."""

Progress = Callable[[int, int], None]
"""Is told how much of a search's budget is spent, and how much there is."""

SHADED_SHARE = 0.6
"""Of the changes tried. A shaded square's number matters more than an unshaded one's."""


def unreported(spent: int, budget: int) -> None:
    """The `Progress` of a search that nobody watches."""


class Found(NamedTuple):
    miss: float
    """The sum of the judge's figures; 0 if the puzzle is all that is wanted."""
    puzzle: Puzzle


def search(
    start: Found, judge: Judge, chance: Chance, patience: int, fixed: Collection[Square] = ()
) -> Iterator[Found]:
    """Yield the start, then each changed puzzle that misses by no more than the one before.

    The search ends once `patience` changes in a row have brought it no nearer. The squares in
    `fixed` keep their numbers.
    """
    yield start
    best, changes, tries_left = start, None, patience
    while tries_left:
        tries_left -= 1
        changes = changes or Renumberings(best.puzzle, fixed)
        puzzle = changes.at_random(chance)
        if puzzle and (miss := _sum_up_to(judge(puzzle), best.miss)) is not None:
            if miss < best.miss:
                tries_left = patience
            best, changes = Found(miss, puzzle), None
            yield best


def _sum_up_to(figures: Iterable[float], limit: float) -> float | None:
    total = 0.0
    for figure in figures:
        total += figure
        if total > limit:
            return None
    return total


class Renumberings:
    """The ways to renumber one square of a puzzle so that its answer still obeys the rules."""

    def __init__(self, puzzle: Puzzle, fixed: Collection[Square] = ()) -> None:
        position = Position(puzzle.board)
        self._puzzle, self._layout = puzzle, position.layout
        self._numbers, self._copies = position.numbers, position.copies
        self._shaded: Squares = position.layout.placed(puzzle.shaded)
        self._free: Squares = position.layout.board & ~position.layout.placed(fixed)

    def at_random(self, chance: Chance) -> Puzzle | None:
        """None if the square that was drawn can take no other number."""
        kind = self._shaded if chance.fraction() < SHADED_SHARE else ~self._shaded
        if not self._free & kind:
            return None
        square = chance.member(self._free & kind)
        numbers = self.numbers_for(square)
        return self.renumbered(square, chance.pick(numbers)) if numbers else None

    def numbers_for(self, square: int) -> list[int]:
        """A shaded square must repeat an unshaded number, and an unshaded one must not."""
        layout, numbers = self._layout, self._numbers
        unshaded = {numbers[other] for other in members(layout.lines[square] & ~self._shaded)}
        if self._shaded >> square & 1:
            return sorted(unshaded - {numbers[square]})
        if self._dependants(square) & ~self._free:
            return []
        if self._copies[square]:
            others = set(range(1, max(layout.height, layout.width) + 1))
        else:  # Only a number that gives it a copy can change the solve.
            others = {numbers[other] for other in members(layout.lines[square] & self._shaded)}
        return sorted(others - unshaded - {numbers[square]})

    def renumbered(self, square: int, number: int) -> Puzzle:
        """A shaded square that repeats only this square takes the new number too."""
        numbers = self._numbers.copy()
        for changed in square, *members(self._dependants(square)):
            numbers[changed] = number
        grid = tuple(tuple(numbers[row.start : row.stop]) for row in self._layout.rows)
        return Puzzle(Board(grid), self._puzzle.shaded, self._puzzle.level)

    def _dependants(self, square: int) -> Squares:
        copies, shaded = self._copies, self._shaded
        repeaters = members(copies[square] & shaded)
        return sum(1 << other for other in repeaters if copies[other] & ~shaded == 1 << square)
