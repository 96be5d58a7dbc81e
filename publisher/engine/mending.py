"""Find the fewest changes of number that give a board one answer, reached without a guess."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import reduce
from itertools import count, product, takewhile
from operator import or_
from typing import Any, NamedTuple

from publisher.engine.audit import puzzle_or_fault
from publisher.engine.board import LEVELS, Board, Grade, Level, Puzzle, Square
from publisher.engine.effort import effort
from publisher.engine.layout import BIT, Squares, members
from publisher.engine.position import Position
from publisher.engine.prover import Verdict, nearest_answers, prove
from publisher.engine.records import puzzle_record
from publisher.engine.search import Progress, unreported
from publisher.engine.solver import climb
from publisher.engine.techniques import advance, exhaust, rungs_up_to, take_patterns

MOST_CHANGES = 12
NO_ANSWER = 10_000
"""A miss that outweighs any number of open squares."""
ROUND_BUDGET = 150_000
"""Boards judged for one change or two, times squares. A small board's pairs all fit in it."""
LATER_ROUND = 1_000
"""Boards judged for each further change, and the least for any round."""
MOST_SINGLE_CHANGES = 8_000
QUICK_SHARE = 0.15
"""What a board costs that needs no solving, beside one that does."""
IDLE_ROUNDS = 3


class Change(NamedTuple):
    row: int
    column: int
    old: int
    new: int


Way = tuple[Change, ...]
"""The changes that together might mend a board."""


@dataclass(frozen=True)
class Mend:
    """A board as it was given, and what it became."""

    board: Board
    verdict: Verdict
    """The verdict on the board as it was given."""
    puzzle: Puzzle | None = None
    """None if the search found no way to mend it."""
    changes: Way = ()
    surely_fewest: bool = False
    """Whether every way with fewer changes was ruled out."""

    @property
    def level_before(self) -> Grade | None:
        """The level of the board as it was given, if that was unique."""
        return climb(self.board).grade if self.verdict == "unique" else None

    def to_json(self) -> dict[str, Any]:
        """The object that `mend --json` prints."""
        nothing = {"grid": None, "shaded": None, "level": None}
        record = puzzle_record(self.puzzle) if self.puzzle else nothing
        return record | {"changes": [list(change) for change in self.changes]}


def mend(board: Board, level: Level | None = None, progress: Progress = unreported) -> Mend:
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
    ways, ruled_out = _fewest_changes(board, judge, progress)
    old_steps = _steps_of(board) if proof.verdict != "none" else set()
    shading = answers[0]

    def likeness(way: Way) -> tuple[bool, int, int]:
        """How much of the given board's answer and solve a way keeps."""
        steps = _steps_of(changed(board, way))
        shaded = {square for _, shade, _ in steps for square in shade}
        answered_before = all(s in shaded or shaded >= {*board.copies(s)} for s in board.squares())
        return answered_before, len(steps & old_steps), -len(shaded ^ shading)

    for way in sorted(ways, key=likeness, reverse=True):
        if isinstance(puzzle := puzzle_or_fault(changed(board, way)), Puzzle):
            surely = len(way) <= max(ruled_out + 1, least)
            return Mend(board, proof.verdict, puzzle, tuple(sorted(way)), surely)
    return Mend(board, proof.verdict)


def _steps_of(board: Board) -> set[tuple[str, tuple[Square, ...], tuple[Square, ...]]]:
    return {(step.technique, step.shade, step.keep) for step in climb(board).steps}


class _Judge:
    """Says how far a changed board is from mended.

    Each method is given its position, with no marks, and the squares that were changed.
    `answers` are those of the board as given, or the nearest to one. `keep` insists on the first.
    """

    def __init__(
        self, board: Board, level: Level | None, answers: list[frozenset[Square]], keep: bool
    ) -> None:
        self._level, self._keep = level, keep
        start = Position(board)
        unshaded = [start.layout.board ^ start.layout.placed(answer) for answer in answers]
        self._answers = [(each, members(_repeats(start, each, members(each)))) for each in unshaded]
        """Each answer's unshaded squares, and those of them that repeat in the board as given."""
        self._had_none = any(repeats for _, repeats in self._answers)
        self._following, *self._higher = rungs_up_to(level or "master")
        # The setter's own run of numbers, which may start at 0 or go beyond the size.
        used, side = {board[square] for square in board.squares()}, max(board.height, board.width)
        first = 0 if 0 in used and side not in used else 1
        self._numbers = list(takewhile(lambda n: n < first + side or n in used, count(first)))

    def choices(
        self, position: Position, changes: list[int], likely: bool
    ) -> Iterator[tuple[int, int]]:
        """The likely squares deny a board an answer. Once it has one, a cure may lie anywhere.

        But if it had none, the change that gave it one may be a false trail, so is tried briefly.
        """
        repeats = self._repeats(position, changes)
        fewest, board = min(map(int.bit_count, repeats)), position.layout.board
        if fewest:
            trouble = reduce(or_, (each for each in repeats if each.bit_count() == fewest))
            squares = members(trouble if likely else 0 if self._keep else board & ~trouble)
        elif likely:
            self._climb(position)
            settled = 0 if self._had_none else board & ~position.open
            squares = members(position.open) + members(settled)
        elif self._had_none:
            self._climb(position)
            squares = members(board & ~position.open)
        else:
            squares = []
        return product(squares, self._numbers)

    def quick_miss(self, position: Position, changes: list[int]) -> float | None:
        """The miss, if it is plain without solving."""
        repeats = self._repeats(position, changes)[0].bit_count() if self._keep else 0
        return NO_ANSWER + repeats if repeats else None

    def miss(self, position: Position, changes: list[int]) -> float:
        """How many squares the ladder leaves in doubt; less than 1 for a board that is too easy."""
        repeats = min(map(int.bit_count, self._repeats(position, changes)))
        self._climb(position)
        if repeats and (
            _is_broken(position)
            or position.is_split
            or (not _a_guess_finishes(position) and prove(position.board).verdict == "none")
        ):
            return NO_ANSWER + repeats
        # Once no number repeats, a square that could still be shaded is a second answer.
        loose = position.open & ~(position.beside_shaded | position.walls.closing)
        if doubtful := loose | position.undecided:
            return doubtful.bit_count()
        if self._level and self._level != LEVELS[0]:
            effort_below = effort(position.board, LEVELS[LEVELS.index(self._level) - 1])
            return 0 if effort_below is None else 1 / (2 + effort_below)
        return 0 if position.shaded else 1

    def _climb(self, position: Position) -> None:
        take_patterns(position)
        while not exhaust(position, [self._following]) and not _is_broken(position):
            if not advance(position, self._higher):
                return

    def _repeats(self, position: Position, changes: list[int]) -> list[Squares]:
        return [_repeats(position, each, before + changes) for each, before in self._answers]


def _is_broken(position: Position) -> bool:
    """Whether the marks break rule 1 or 2, once they have been followed through."""
    shaded, kept = position.shaded, position.kept
    return bool(shaded & (kept | position.beside_shaded) or kept & position.repeated)


def _a_guess_finishes(position: Position) -> bool:
    """Whether keeping any square at each stall finds an answer. That saves most calls to SAT."""
    if position.finished:
        return True
    trial = position.clone()
    while not exhaust(trial, rungs_up_to("medium")) and not _is_broken(trial):
        trial.mark(0, BIT[trial.undecided.bit_length() - 1])
    return not (_is_broken(trial) or trial.is_split)


def _repeats(position: Position, unshaded: Squares, suspects: list[int]) -> Squares:
    """The unshaded squares that repeat, if each repeat is known to involve a suspect."""
    found = 0
    for square in suspects:
        if (copies := position.copies[square] & unshaded) and unshaded & BIT[square]:
            found |= copies | BIT[square]
    return found


def _fewest_changes(board: Board, judge: _Judge, progress: Progress) -> tuple[list[Way], int]:
    """The shortest ways found to a miss of 0, and up to what length every way has been tried.

    Each round adds one change to the ways of the round before, the nearest first, until its budget
    is spent. The search gives up after some rounds that bring it no nearer.
    """
    start, budget = Position(board), max(LATER_ROUND, ROUND_BUDGET // board.height // board.width)
    known: dict[frozenset[tuple[int, Squares]], float] = {}
    ways: list[Way] = [()]
    all_tried, nearest, last_gain = 0, float("inf"), 1
    for length in range(1, MOST_CHANGES + 1):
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
            miss = known[key] if seen else judge.quick_miss(position, squares)
            spent += 1 if miss is None else QUICK_SHARE
            known[key] = miss = judge.miss(position, squares) if miss is None else miss
            tried.append((seen, miss, way))
            if not miss:  # A few more may give a choice.
                limit = min(limit, budget if length == 1 else spent + LATER_ROUND / 2)
            progress(round(spent), round(limit))
            if spent >= limit:
                break
        else:
            if all_tried == length - 1:
                all_tried = length
        tried.sort(key=lambda each: each[:2])
        if found := [way for seen, miss, way in tried if not (seen or miss)]:
            return found, all_tried
        if tried and tried[0][1] < nearest:
            nearest, last_gain = tried[0][1], length
        if length - last_gain >= IDLE_ROUNDS:
            break
        ways = [way for *_, way in tried]
    return [], all_tried


def _longer(board: Board, ways: list[Way], judge: _Judge) -> Iterator[Way]:
    seen = set()
    for likely, way in product((True, False), ways):
        position = Position(changed(board, way))
        done = {change[:2] for change in way}
        for at, number in judge.choices(position, members(position.layout.placed(done)), likely):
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
    return Board.trusted(tuple(map(tuple, rows)))
