"""A solve from start to finish, as the answer pages and the walkthrough show it."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass

from publisher.diagram.shapes import Diagram
from publisher.engine.board import Board, Puzzle, Square
from publisher.engine.solver import climb
from publisher.engine.step import Step
from publisher.engine.techniques import RUNG_OF
from publisher.narrate import narrate
from publisher.wording import Wording


@dataclass(frozen=True)
class Solution:
    puzzle: Puzzle
    steps: tuple[Step, ...]

    @classmethod
    def of(cls, puzzle: Puzzle, words: Wording) -> "Solution":
        return cls(puzzle, narrate(puzzle.board, climb(puzzle.board).steps, words))

    @property
    def start(self) -> Diagram:
        return Diagram(self.puzzle.board)

    @property
    def answer(self) -> Diagram:
        return Diagram(self.puzzle.board, self.puzzle.shaded)

    @property
    def techniques(self) -> dict[str, str]:
        """Those that it needs, lowest first, each with its rung."""
        used = {step.technique for step in self.steps}
        return {technique: rung.name for technique, rung in RUNG_OF.items() if technique in used}

    def diagrams(self) -> Iterator[Diagram]:
        """The board after each step."""
        diagram = self.start
        for step in self.steps:
            diagram = after(step, diagram.board, diagram.shaded, diagram.circled)
            yield diagram

    def code(self, step: Step) -> str:
        """For stepper.js: the squares to shade, circle and light, each counted in row order."""
        width = self.puzzle.board.width
        return ",".join(
            " ".join(str(row * width + column) for row, column in squares)
            for squares in (step.shade, step.keep, _lit(step))
        )


def after(
    step: Step, board: Board, shaded: Collection[Square], circled: Collection[Square]
) -> Diagram:
    """A position once a step is taken, with what it settled boxed."""
    settled = step.shade + step.keep
    return Diagram(board, (*shaded, *step.shade), (*circled, *step.keep), _lit(step), settled)


def _lit(step: Step) -> tuple[Square, ...]:
    # A wall is shaded and so shows no tint. What it would shut in does.
    return step.because + (step.breach.squares if step.breach and not step.chain else ())
