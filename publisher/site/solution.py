"""A solve from start to finish, as the answer pages and the walkthrough show it."""

from dataclasses import replace
from functools import lru_cache

from publisher.draw.shapes import Diagram
from publisher.draw.steps import PicturedStep, lit_by, pictured
from publisher.engine.board import Board, Puzzle
from publisher.engine.solver import climb
from publisher.engine.step import Step
from publisher.engine.techniques import RUNG_OF
from publisher.wording.narration import Narrator
from publisher.wording.words import Wording

# Each language explains the same few boards in turn.
_solve = lru_cache(maxsize=32)(climb)


class _BriskNarrator(Narrator):
    """Most steps only follow through. This gives their reason once, and then just the move."""

    def __init__(self, board: Board, words: Wording) -> None:
        super().__init__(board, words)
        self._explained: set[str] = set()

    def text(self, step: Step) -> str:
        if step.technique in self._explained & {"neighbour", "copy"}:
            return self.words(
                f"site.solution.again.{step.technique}",
                count=len(step.shade),
                number=self.number(step.because[0]),
                source=self.place(step.because[0]),
                squares=self.places(step.shade or step.keep),
            )
        self._explained.add(step.technique)
        return super().text(step)


class ExplainedPuzzle:
    def __init__(self, puzzle: Puzzle, words: Wording, brisk: bool = False) -> None:
        narrator = (_BriskNarrator if brisk else Narrator)(puzzle.board, words)
        solve = _solve(puzzle.board)
        self.puzzle = puzzle
        self.start = Diagram(puzzle.board)
        self.answer = Diagram(puzzle.board, puzzle.shaded)
        self.steps = [replace(step, text=narrator.text(step)) for step in solve.steps]
        self.stalls = solve.stalls
        """For each stall, the index of the step that gets past it."""

    @property
    def techniques(self) -> dict[str, str]:
        """The techniques that the puzzle needs, lowest first, each with its rung."""
        used = {step.technique for step in self.steps}
        return {technique: rung.name for technique, rung in RUNG_OF.items() if technique in used}

    def pictured_steps(self) -> list[PicturedStep]:
        return list(pictured(self.steps, self.puzzle.board))

    def shaded_before(self, index: int) -> int:
        return sum(len(step.shade) for step in self.steps[:index])

    def code(self, step: Step) -> str:
        """For stepper.js: the squares to shade, circle and light, each counted in row order."""
        width = self.puzzle.board.width
        return ",".join(
            " ".join(str(row * width + column) for row, column in squares)
            for squares in (step.shade, step.keep, lit_by(step))
        )
