"""Find the fewest changes of number that give a board one answer, reached without a guess."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import reduce
from itertools import count, product, takewhile
from operator import or_
from typing import Any

from publisher.engine.audit import puzzle_or_fault
from publisher.engine.board import LEVELS, Board, Level, Puzzle, Square
from publisher.engine.effort import effort_from
from publisher.engine.formats.records import puzzle_record
from publisher.engine.layout import Squares, members
from publisher.engine.position import Position
from publisher.engine.prover import Verdict, nearest_answers, prove
from publisher.engine.search import Change, Progress, changed, fewest_changes
from publisher.engine.solver import climb
from publisher.engine.stalls import exhaust, take_patterns
from publisher.engine.techniques import LADDER

MOST_CHANGES = 12
NO_ANSWER = 10_000
"""A miss that outweighs any number of open squares."""


@dataclass(frozen=True)
class Mend:
    """A board as it was given, and what it became."""

    board: Board
    verdict: Verdict
    """That of the board as it was given."""
    puzzle: Puzzle | None = None
    """None if the search found no way to mend it."""
    changes: tuple[Change, ...] = ()
    """Each is a row, a column, the old number and the new."""
    surely_fewest: bool = False
    """Whether every way with fewer changes was ruled out."""

    def to_json(self) -> dict[str, Any]:
        """The object that `mend --json` prints."""
        nothing = {"grid": None, "shaded": None, "level": None}
        record = puzzle_record(self.puzzle) if self.puzzle else nothing
        return record | {"changes": [list(change) for change in self.changes]}


def mend(board: Board, level: Level | None = None, progress: Progress = lambda *_: None) -> Mend:
    proof = prove(board)
    answers = [answer for answer in (proof.shaded, proof.other) if answer is not None]
    least = 1
    if proof.verdict == "unique":
        grade = climb(board).grade
        if grade in ([level] if level else LEVELS):
            return Mend(board, "unique", Puzzle(board, answers[0], grade), (), True)
    elif not answers:
        answers, least = nearest_answers(board, MOST_CHANGES)
        if not answers:
            return Mend(board, proof.verdict)
    judge = _Judge(board, level, answers, keep=proof.verdict == "unique")
    ways, ruled_out = fewest_changes(board, judge, MOST_CHANGES, progress)
    solve = _solve(board) if proof.verdict != "none" else set()
    shading = answers[0]

    def kept_of_the_old(way: tuple[Change, ...]) -> tuple[bool, int, int]:
        steps = _solve(changed(board, way))
        shaded = {square for _, shade, _ in steps for square in shade}
        answered_before = all(s in shaded or shaded >= {*board.copies(s)} for s in board.squares())
        return answered_before, len(steps & solve), -len(shaded ^ shading)

    for way in sorted(ways, key=kept_of_the_old, reverse=True):
        if isinstance(puzzle := puzzle_or_fault(changed(board, way)), Puzzle):
            surely = len(way) <= max(ruled_out + 1, least)
            return Mend(board, proof.verdict, puzzle, tuple(sorted(way)), surely)
    return Mend(board, proof.verdict)


def _solve(board: Board) -> set[tuple[str, tuple[Square, ...], tuple[Square, ...]]]:
    return {(step.technique, step.shade, step.keep) for step in climb(board).steps}


class _Judge:
    """`answers` are those of the board as given, or the nearest to one. `keep` insists on it."""

    def __init__(
        self, board: Board, level: Level | None, answers: list[frozenset[Square]], keep: bool
    ) -> None:
        self._level, self._keep = level, keep
        self._answers = list(map(Position(board).layout.placed, answers))
        levels = LEVELS[: LEVELS.index(level or "master") + 1]
        self._rungs = [rung for rung in LADDER[1:] if rung.level in levels]
        # The setter's own run of numbers, which may start at 0 or go beyond the size.
        used, side = {board[square] for square in board.squares()}, max(board.height, board.width)
        first = 0 if 0 in used and side not in used else 1
        self._numbers = list(takewhile(lambda n: n < first + side or n in used, count(first)))

    def choices(self, position: Position, likely: bool) -> Iterator[tuple[int, int]]:
        """The likely squares deny a board an answer. Once it has one, a cure may lie anywhere."""
        repeats = [_repeats(position, answer) for answer in self._answers]
        fewest, board = min(map(int.bit_count, repeats)), position.layout.board
        if fewest:
            trouble = reduce(or_, (each for each in repeats if each.bit_count() == fewest))
            squares = members(trouble if likely else 0 if self._keep else board & ~trouble)
        elif likely:
            self._climb(position)
            squares = members(position.open) + members(board & ~position.open)
        else:
            squares = []
        return product(squares, self._numbers)

    def quick_miss(self, position: Position) -> float | None:
        repeats = _repeats(position, self._answers[0]).bit_count() if self._keep else 0
        return NO_ANSWER + repeats if repeats else None

    def miss(self, position: Position) -> float:
        """How many squares the ladder leaves in doubt; less than 1 for a board that is too easy."""
        layout, start = position.layout, position.clone()
        repeats = min(_repeats(position, answer).bit_count() for answer in self._answers)
        self._climb(position)
        if repeats and (
            position.shaded & (position.kept | layout.beside(position.shaded))
            or position.is_split
            or (not position.finished and prove(position.board).verdict == "none")
        ):
            return NO_ANSWER + repeats
        # Once no number repeats, a square that could still be shaded is a second answer.
        loose = position.open & ~(layout.beside(position.shaded) | position.walls.closing)
        if doubtful := loose | position.undecided:
            return doubtful.bit_count()
        if self._level and self._level != LEVELS[0]:
            effort = effort_from(start, LEVELS[LEVELS.index(self._level) - 1])
            return 0 if effort is None else 1 / (2 + effort)
        return 0 if position.shaded else 1

    def _climb(self, position: Position) -> None:
        take_patterns(position)
        exhaust(position, self._rungs)


def _repeats(position: Position, shading: Squares) -> Squares:
    """The squares that a shading leaves repeated, in a position with no marks."""
    copies, unshaded, found = position.copies, ~shading, 0
    for square in members(position.repeated & unshaded):
        found |= copies[square] & unshaded
    return found
