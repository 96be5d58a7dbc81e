"""Change a board's numbers, one square at a time, towards whatever a judge wants.

The answer stays an answer throughout. Whether the board is unique is for the judge to say.
"""

from collections.abc import Callable, Collection, Iterable, Iterator
from typing import NamedTuple

from publisher.engine.board import Board, Puzzle, Square
from publisher.engine.chance import Chance
from publisher.engine.layout import BIT, Squares, members, set_of
from publisher.engine.position import Position

Judge = Callable[[Puzzle], Iterable[int | float]]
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
    best, position, tries_left = start, None, patience
    while tries_left:
        tries_left -= 1
        position = position or Position(best.puzzle.board)
        puzzle = _renumbered(best.puzzle, position, fixed, chance)
        if puzzle and (miss := _sum_up_to(judge(puzzle), best.miss)) is not None:
            if miss < best.miss:
                tries_left = patience
            best, position = Found(miss, puzzle), None
            yield best


def _sum_up_to(figures: Iterable[int | float], limit: float) -> float | None:
    total = 0.0
    for figure in figures:
        total += float(figure)
        if total > limit:
            return None
    return total


def _renumbered(
    puzzle: Puzzle, position: Position, fixed: Collection[Square], chance: Chance
) -> Puzzle | None:
    """The puzzle with another number in a random square; None if that square can take no other."""
    layout, copies = position.layout, position.copies
    shaded, free = layout.placed(puzzle.shaded), layout.board & ~layout.placed(fixed)
    squares = free & (shaded if chance.fraction() < SHADED_SHARE else ~shaded)
    if not squares:
        return None
    square = chance.member(squares)
    # A shaded square that repeats only this square takes the new number too.
    repeaters = members(copies[square] & shaded)
    dependants = [other for other in repeaters if copies[other] & ~shaded == BIT[square]]
    choices = _numbers_for(square, position, shaded) - {position.numbers[square]}
    if not choices or set_of(dependants) & ~free:
        return None
    numbers, number = position.numbers.copy(), chance.pick(sorted(choices))
    for changed in square, *dependants:
        numbers[changed] = number
    grid = tuple(tuple(numbers[row.start : row.stop]) for row in layout.rows)
    return Puzzle(Board(grid), puzzle.shaded, puzzle.level)


def _numbers_for(square: int, position: Position, shaded: Squares) -> set[int]:
    """A shaded square must repeat an unshaded number, and an unshaded one must not."""
    numbers, lines = position.numbers, position.layout.lines[square]
    unshaded = {numbers[other] for other in members(lines & ~shaded)}
    if shaded & BIT[square]:
        return unshaded
    if position.copies[square]:
        return set(range(1, position.layout.width + 1)) - unshaded
    # Only a number that gives it a copy can change the solve.
    return {numbers[other] for other in members(lines & shaded)} - unshaded
