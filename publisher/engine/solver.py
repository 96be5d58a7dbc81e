"""Solve a board as a person would, and grade it by the rungs that this takes."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

from publisher.engine.board import LEVELS, Board, Grade
from publisher.engine.effort import stalling
from publisher.engine.position import Position
from publisher.engine.step import Step
from publisher.engine.techniques import OPENING, RUNG_OF, rungs_up_to


@dataclass(frozen=True)
class Climb:
    """The steps that the ladder takes on a board, and whether they finish it."""

    board: Board
    steps: tuple[Step, ...]
    finished: bool

    @property
    def grade(self) -> Grade:
        if not self.finished:
            return "guessing"
        used = [RUNG_OF[step.technique].level for step in self.steps]
        return max(used, key=LEVELS.index, default=LEVELS[0])

    @property
    def stalls(self) -> tuple[int, ...]:
        """For each stall, the place in `steps` of the first step that gets past it."""
        return tuple(
            next(
                place
                for place, step in enumerate(self.steps)
                if stalled.undecided & stalled.layout.placed(step.shade + step.keep)
            )
            for stalled in self._run_ends[:-1]
        )

    @property
    def runs(self) -> tuple[int, ...]:
        """How many squares are shaded before, between and after the stalls."""
        counts = [0, *(position.shaded.bit_count() for position in self._run_ends)]
        return tuple(after - before for before, after in pairwise(counts))

    @cached_property
    def _run_ends(self) -> list[Position]:
        """The position at each stall, and then the finished one."""
        if (grade := self.grade) == "guessing":
            return []
        solve = stalling(self.board, grade)
        return [*solve.stalls, solve.end]


def climb(board: Board) -> Climb:
    """Take steps from the lowest rung that has one. The board must have an answer."""
    position = Position(board)
    steps = []
    for step in _steps(position):
        steps.append(step)
        position.settle(step.shade, step.keep)
        if position.finished:
            break
    return Climb(board, tuple(steps), position.finished)


def _steps(position: Position) -> Iterator[Step]:
    yield from OPENING.steps(position)
    finders = [find for rung in rungs_up_to("master") for find in rung.techniques.values()]
    while step := next((step for find in finders for step in find(position)), None):
        yield step
