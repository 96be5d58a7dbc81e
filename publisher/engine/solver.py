"""Solve a board as a person would, and grade it by the rungs that this takes."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from publisher.engine.board import LEVELS, Board, Grade, Level
from publisher.engine.position import Position
from publisher.engine.stalls import Stalls, find_stalls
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

    @cached_property
    def stalls(self) -> tuple[int, ...]:
        """For each stall, the place in `steps` of the first step that gets past it."""
        return tuple(
            next(
                place
                for place, step in enumerate(self.steps)
                if not undecided.isdisjoint(step.shade + step.keep)
            )
            for undecided in self._stalls.undecided
        )

    @property
    def runs(self) -> tuple[int, ...]:
        """How many squares are shaded before, between and after the stalls."""
        return self._stalls.runs

    @cached_property
    def _stalls(self) -> Stalls:
        grade = self.grade
        return Stalls((), ()) if grade == "guessing" else find_stalls(self.board, grade)


def climb(board: Board, up_to: Level = "master") -> Climb:
    """Take steps from the lowest rung that has one. The board must have an answer."""
    position = Position(board)
    steps = []
    for step in _steps(position, up_to):
        steps.append(step)
        position.settle(step.shade, step.keep)
        if position.finished:
            break
    return Climb(board, tuple(steps), position.finished)


def _steps(position: Position, up_to: Level) -> Iterator[Step]:
    yield from OPENING.steps(position)
    finders = [find for rung in rungs_up_to(up_to) for find in rung.techniques.values()]
    while step := next((step for find in finders for step in find(position)), None):
        yield step
