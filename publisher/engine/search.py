"""Change a board's numbers, one square at a time, towards whatever a judge wants.

The answer stays an answer throughout. Whether the board is unique is for the judge to say.
"""

from collections.abc import Callable, Collection, Iterable, Iterator
from typing import NamedTuple

from publisher.engine.board import Board, Puzzle, Square
from publisher.engine.chance import Chance
from publisher.engine.effort import stalling
from publisher.engine.layout import BIT, Squares, members, set_of
from publisher.engine.position import Position

Judge = Callable[[Puzzle], Iterable[int | float]]
"""Yields how far a puzzle falls short of each thing that is wanted. The search stops asking once
the sum is too large, so the cheapest and likeliest faults should come first."""

Progress = Callable[[int, int], None]
"""Is told how much of a search's budget is spent, and how much there is."""

SHADED_SHARE = 0.85
"""Of the changes tried. A shaded square's number matters more than an unshaded one's."""


def unreported(spent: int, budget: int) -> None:
    """The `Progress` of a search that nobody watches."""


class Found(NamedTuple):
    miss: float
    """The sum of the judge's figures; 0 if the puzzle is all that is wanted."""
    puzzle: Puzzle


def search(
    start: Found,
    judge: Judge,
    chance: Chance,
    patience: int,
    fixed: Collection[Square] = (),
    too_light_by: Callable[[Puzzle], float] | None = None,
) -> Iterator[Found]:
    """Yield the start, then each changed puzzle that misses by no more than the one before.

    The search ends once `patience` changes in a row have brought it no nearer. The squares in
    `fixed` keep their numbers. With `too_light_by`, the changes lean towards a band of effort.
    """
    yield start
    best, changes, tries_left = start, None, patience
    while tries_left:
        tries_left -= 1
        if not changes:
            changes = _Changes(best.puzzle, fixed, too_light_by(best.puzzle) if too_light_by else 0)
        puzzle = changes.draw(chance)
        if puzzle and (miss := _sum_up_to(judge(puzzle), best.miss)) is not None:
            if miss < best.miss:
                tries_left = patience
            best, changes = Found(miss, puzzle), None
            yield best


def _sum_up_to(figures: Iterable[int | float], limit: float) -> float | None:
    total = 0.0
    for figure in figures:
        total += float(figure)
        if total > limit:
            return None
    return total


class _Changes:
    """The puzzles that have another number in one square."""

    def __init__(self, puzzle: Puzzle, fixed: Collection[Square], too_light_by: float) -> None:
        self._puzzle, self._too_light_by = puzzle, too_light_by
        self._position = position = Position(puzzle.board)
        self._shaded = position.layout.placed(puzzle.shaded)
        self._free = position.layout.board ^ position.layout.placed(fixed)
        self._stalls: list[Position] = []
        if too_light_by and puzzle.level != "guessing":
            self._stalls = stalling(puzzle.board, puzzle.level).stalls

    def draw(self, chance: Chance) -> Puzzle | None:
        """None if the square that chance picks can take no other number."""
        position, shaded = self._position, self._shaded
        squares = self._free & (shaded if chance.fraction() < SHADED_SHARE else ~shaded)
        if not squares:
            return None
        square, copies = chance.member(squares), position.copies
        # A shaded square that repeats only this square takes the new number too.
        repeaters = members(copies[square] & shaded)
        dependants = [other for other in repeaters if copies[other] & ~shaded == BIT[square]]
        choices = self._numbers_for(square) - {position.numbers[square]}
        if not choices or set_of(dependants) & ~self._free:
            return None
        numbers, number = position.numbers.copy(), chance.pick(sorted(choices))
        for changed in square, *dependants:
            numbers[changed] = number
        grid = tuple(tuple(numbers[row.start : row.stop]) for row in position.layout.rows)
        return Puzzle(Board.trusted(grid), self._puzzle.shaded, self._puzzle.level)

    def _numbers_for(self, square: int) -> set[int]:
        """A shaded square must repeat an unshaded number, and an unshaded one must not."""
        layout, shaded = self._position.layout, self._shaded
        unshaded = layout.lines[square] & ~shaded
        if shaded & BIT[square]:
            # A square is solved when its first copy is kept. Later is more work, and a shift of
            # more than one run nearly always undoes a stall.
            run = len([stall for stall in self._stalls if not stall.shaded & BIT[square]])
            first = run if self._too_light_by > 0 else run - 1
            in_time = self._numbers_in(unshaded & self._kept_before(first + 2))
            return in_time - self._numbers_in(unshaded & self._kept_before(first))
        if self._position.copies[square]:
            return set(range(1, layout.width + 1)) - self._numbers_in(unshaded)
        # Only a number that gives it a copy can change the solve.
        return self._numbers_in(layout.lines[square] & shaded) - self._numbers_in(unshaded)

    def _kept_before(self, run: int) -> Squares:
        if run > len(self._stalls):
            return self._position.layout.board
        return self._stalls[run - 1].kept | self._stalls[run - 1].beside_shaded if run > 0 else 0

    def _numbers_in(self, squares: Squares) -> set[int]:
        return {self._position.numbers[square] for square in members(squares)}
