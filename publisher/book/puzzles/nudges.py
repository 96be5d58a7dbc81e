"""Where a stuck solver should look. A puzzle has a hint for each stall, of one nudge or more."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from publisher.engine.board import Puzzle, Square
from publisher.engine.layout import Squares, members
from publisher.engine.position import Position
from publisher.engine.techniques import OPENING, Rung, exhaust, rungs_below, rungs_up_to


class Nudge(NamedTuple):
    technique: str
    square: Square


Hint = list[Nudge]


def hints_for(puzzle: Puzzle) -> list[Hint]:
    """An easy puzzle has no stall, so its one hint is where to begin."""
    position, level = Position(puzzle.board), puzzle.level
    if level == "easy" or level == "guessing":
        for step in OPENING.steps(position):
            # A pair shades a square elsewhere, which the hint must not give away.
            if step.shade or position.layout.placed(step.keep) & position.undecided:
                return [[Nudge(step.technique, (step.keep or step.because)[0])]]
        return []
    position.mark(*OPENING.marks(position))
    lower, own, hints = rungs_below(level), rungs_up_to(level)[-1], []
    exhaust(position, lower)
    while not position.finished and (hint := list(_past_stall(position, own, lower))):
        hints.append(sorted(hint))
    return hints


def _past_stall(position: Position, own: Rung, lower: Sequence[Rung]) -> Iterator[Nudge]:
    """Move on to the next stall, by as few of this one's steps as a greedy choice finds.

    The next hint may rest on any of them, so one step alone could leave the reader stranded.
    """
    steps: dict[int, tuple[str, Squares, Squares]] = {}
    for name, find in own.techniques.items():
        shade, keep = replace(own, techniques={name: find}).marks(position)
        for square in members(shade | keep):
            steps.setdefault(square, (name, shade & 1 << square, keep & 1 << square))

    def after(square: int) -> Position:
        trial = position.clone()
        trial.mark(*steps[square][1:])
        exhaust(trial, lower)
        return trial

    while trials := {square: after(square) for square in steps if position.undecided >> square & 1}:
        best = min(trials, key=lambda square: trials[square].undecided.bit_count())
        position.mark(trials[best].shaded & ~position.shaded, trials[best].kept)
        yield Nudge(steps[best][0], *position.layout.named([best]))
