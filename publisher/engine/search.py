"""Change a board's numbers, one square at a time, towards whatever a judge wants.

`search` goes as far from its start as it likes, and the answer stays an answer throughout.
`fewest_changes` stays as near as it can. Whether a board is unique is for the judge to say.
"""

from collections.abc import Callable, Collection, Iterable, Iterator
from itertools import product
from typing import NamedTuple, Protocol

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
ROUND_BUDGET = 150_000
"""Boards judged for one change or two, times squares. A small board's pairs all fit in it."""
LATER_ROUND = 1_000
"""Boards judged for each further change, and the least for any round."""
MOST_SINGLE_CHANGES = 8_000
QUICK_SHARE = 0.15
"""What a board costs that needs no solving, beside one that does."""
IDLE_ROUNDS = 3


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
        changes = changes or Changes(best.puzzle, fixed)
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


class Changes:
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


class Change(NamedTuple):
    row: int
    column: int
    old: int
    new: int


Way = tuple[Change, ...]


class BoardJudge(Protocol):
    """Each method is given a position with no marks, and may mark it. A miss of 0 is success."""

    def choices(self, position: Position, likely: bool) -> Iterable[tuple[int, int]]:
        """The squares and numbers to try next: the likely ones, or the rest."""

    def quick_miss(self, position: Position) -> float | None:
        """The miss, if it is plain without solving."""

    def miss(self, position: Position) -> float: ...


def fewest_changes(
    board: Board, judge: BoardJudge, most: int, progress: Progress
) -> tuple[list[Way], int]:
    """The shortest ways found to a miss of 0, and up to what length every way has been tried.

    Each round adds one change to the ways of the round before, the nearest first, until its budget
    is spent. The search gives up after some rounds that bring it no nearer.
    """
    start, budget = Position(board), max(LATER_ROUND, ROUND_BUDGET // board.height // board.width)
    known: dict[frozenset[tuple[int, Squares]], float] = {}
    ways: list[Way] = [()]
    all_tried, nearest, last_gain = 0, float("inf"), 1
    for length in range(1, most + 1):
        limit: float = {1: MOST_SINGLE_CHANGES, 2: budget}.get(length, LATER_ROUND)
        spent = 0.0
        tried: list[tuple[bool, float, Way]] = []
        for way in _longer(board, ways, judge):
            position = Position(changed(board, way))
            # Boards with the same copies are the same puzzle, whatever their numbers.
            squares = members(start.layout.placed(change[:2] for change in way))
            copies = position.copies
            key = frozenset((at, copies[at]) for at in squares if copies[at] != start.copies[at])
            seen = key in known
            miss = known[key] if seen else judge.quick_miss(position)
            spent += 1 if miss is None else QUICK_SHARE
            known[key] = miss = judge.miss(position) if miss is None else miss
            tried.append((seen, miss, way))
            if not miss:  # A few more may give a choice.
                limit = min(limit, budget if length == 1 else spent + LATER_ROUND / 2)
            progress(round(spent), round(limit))
            if spent >= limit:
                break
        else:
            all_tried += all_tried == length - 1
        tried.sort(key=lambda each: each[:2])
        if found := [way for seen, miss, way in tried if not (seen or miss)]:
            return found, all_tried
        if tried and tried[0][1] < nearest:
            nearest, last_gain = tried[0][1], length
        if length - last_gain >= IDLE_ROUNDS:
            break
        ways = [way for *_, way in tried]
    return [], all_tried


def _longer(board: Board, ways: list[Way], judge: BoardJudge) -> Iterator[Way]:
    seen = set()
    for likely, way in product((True, False), ways):
        position = Position(changed(board, way))
        done = {change[:2] for change in way}
        for at, number in judge.choices(position, likely):
            (square,) = position.layout.named([at])
            if square not in done and number != board[square]:
                longer = tuple(sorted((*way, Change(*square, board[square], number))))
                if longer not in seen:
                    seen.add(longer)
                    yield longer


def changed(board: Board, changes: Iterable[Change]) -> Board:
    rows = list(map(list, board.grid))
    for row, column, _, new in changes:
        rows[row][column] = new
    return Board(tuple(map(tuple, rows)))
