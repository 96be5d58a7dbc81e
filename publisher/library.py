"""What `import publisher` offers: making, solving, mending, reading and drawing boards."""

import warnings
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple

from publisher.engine import generator, mending
from publisher.engine.board import LEVELS, Board, Grade, Level, Puzzle, Square
from publisher.engine.effort import effort
from publisher.engine.mending import Mend
from publisher.engine.order import Order, Strength, check_choice, level_of, seed_text
from publisher.engine.practice import Technique
from publisher.engine.prover import Verdict, prove
from publisher.engine.records import step_record
from publisher.engine.solver import Climb, climb
from publisher.engine.step import Step
from publisher.engine.strength import strength_of
from publisher.engine.symmetry import Symmetry
from publisher.support.errors import first_of, read_option


@dataclass(frozen=True)
class Solution:
    """What is true of a board. All but the verdict and answers is worked out when first read."""

    board: Board
    verdict: Verdict
    """`unique`, `multiple`, `none`, or `undecided` if the search's budget ran out."""
    shaded: frozenset[Square] | None
    """An answer, if one was found."""
    other: frozenset[Square] | None
    """A second answer, if the verdict is `multiple`."""

    @property
    def level(self) -> Grade | None:
        """The lowest level whose rungs finish a unique board, or `guessing`; otherwise None."""
        return self._climb.grade if self._climb else None

    @cached_property
    def steps(self) -> tuple[Step, ...]:
        """A unique board's solve, in words. For `guessing`, it ends where logic stops."""
        from publisher.wording.narration import narrate
        from publisher.wording.words import Wording

        return narrate(self.board, self._climb.steps, Wording()) if self._climb else ()

    @property
    def stalls(self) -> tuple[int, ...]:
        """For each stall, the place in `steps` of the first step that gets past it."""
        return self._climb.stalls if self._climb else ()

    @property
    def runs(self) -> tuple[int, ...]:
        """How many squares are shaded before, between and after the stalls."""
        return self._climb.runs if self._climb else ()

    @cached_property
    def effort(self) -> int | None:
        """An estimate of how much work the board is. None unless logic finishes the board."""
        return effort(self.board) if self.verdict == "unique" else None

    @property
    def strength(self) -> Strength | None:
        """Where the effort lies for the size and level. None unless 4×4 to 25×25, and square."""
        return self.level and strength_of(self.board, self.level, self.effort)

    def to_json(self) -> dict[str, Any]:
        """The object that `solve --json` prints."""
        record = {
            "grid": [list(row) for row in self.board.grid],
            "shaded": None if self.shaded is None else sorted(map(list, self.shaded)),
            "level": self.level,
            "verdict": self.verdict,
            "steps": [step_record(step) for step in self.steps],
            "stalls": list(self.stalls),
            "runs": list(self.runs),
            "effort": self.effort,
            "strength": self.strength,
        }
        return record if self.other is None else record | {"other": sorted(map(list, self.other))}

    @cached_property
    def _climb(self) -> Climb | None:
        return climb(self.board) if self.verdict == "unique" else None


def generate(
    size: int,
    level: Level,
    seed: str | int | None = None,
    *,
    strength: Strength = "usual",
    symmetry: Symmetry | None = None,
) -> Puzzle:
    """A proved puzzle of `size` 4 to 25 that earns `level`, and is gentle, usual or tough for it.

    With one version of this package, a seed gives the same puzzle on every machine; with no seed,
    each call gives a new one. Raises InputError for a bad argument, or a size that cannot have
    the symmetry, and PublisherError if the attempts run out.
    """
    return generator.generate(
        Order(size, level, seed_text(seed), strength=strength, symmetry=symmetry)
    )


def practice(
    size: int,
    technique: Technique,
    seed: str | int | None = None,
    *,
    symmetry: Symmetry | None = None,
) -> Puzzle:
    """As `generate`, but a puzzle of `size` 5 to 25 that needs a technique, and no later one."""
    order = Order(
        size, level_of(technique), seed_text(seed), technique=technique, symmetry=symmetry
    )
    return generator.generate(order)


def from_sketch(
    text: str,
    level: Level,
    seed: str | int | None = None,
    *,
    strength: Strength = "usual",
    symmetry: Symmetry | None = None,
) -> Puzzle:
    """As `generate`, but a puzzle that keeps to a sketch. InputError names any squares at fault."""
    from publisher.boardfiles.sketches import read_sketch

    sketch = read_sketch(text)
    return generator.generate(
        Order(
            sketch.size, level, seed_text(seed), strength=strength, symmetry=symmetry, sketch=sketch
        )
    )


def mend(board: Board | Sequence[Sequence[int]], level: Level | None = None) -> Mend:
    """The fewest changes found that give a board one answer and no guess, at `level` if given."""
    if level is not None:
        check_choice("level", level, LEVELS)
    return mending.mend(_board(board), level)


def _board(board: Board | Sequence[Sequence[int]]) -> Board:
    return board if isinstance(board, Board) else Board(tuple(map(tuple, board)))


def solve(board: Board | Sequence[Sequence[int]]) -> Solution:
    """Solve a board, or rows of numbers with sides from 2 to 50. Raises InputError for others."""
    board = _board(board)
    proof = prove(board)
    return Solution(board, proof.verdict, proof.shaded, proof.other)


def parse(text: str) -> list[Board]:
    """Every board in typed grids, lists, JSON, Singles IDs, puzz.link addresses or a pzprv3 file.

    Raises InputError, naming the line and the cause, unless all are whole and there is one.
    Warns of any line that looks like a row and is skipped.
    """
    from publisher.boardfiles.reading import find_boards

    boards, notes = find_boards([text], "the text")
    if notes:
        warnings.warn(first_of(notes), stacklevel=2)
    return boards


class Artwork(NamedTuple):
    """The contents of two files."""

    puzzle: bytes
    answer: bytes


def artwork(
    board: Board | Sequence[Sequence[int]],
    format: str = "svg",
    *,
    width: str | float = "85mm",
    dpi: int = 300,
) -> Artwork:
    """A board and its answer, each alone, as `svg`, `png` or `pdf`. A bare `width` is in mm.

    Raises InputError for a bad argument, and PublisherError unless the board has one answer.
    """
    from publisher.config.values import read_whole_number
    from publisher.desk.bare import BareArtwork
    from publisher.support.workers import Workers
    from publisher.wording.branding import Branding

    dpi = read_option("dpi", str(dpi), lambda text: read_whole_number(text, 72, 2400))
    drawing = BareArtwork(Branding.plain(), str(width), format, dpi, dashes="")
    (puzzle,) = drawing.puzzles([_board(board)], Workers(1))
    return Artwork(*drawing.draw(puzzle))


def lesson(
    technique: str, *, paper: str = "a4", large_print: bool = False, language: str = "en"
) -> bytes:
    """A PDF of the lesson that `sheet --lesson` prints. Raises InputError for a bad argument."""
    from publisher.config.languages import read_language
    from publisher.config.plain import read_choice
    from publisher.config.values import read_paper
    from publisher.draw.typeset import Typeset
    from publisher.print.frame import SheetFrame
    from publisher.print.sheets.lesson import TECHNIQUES, Lesson
    from publisher.wording.branding import Branding

    name = read_option("technique", technique, lambda text: read_choice(text, TECHNIQUES))
    size = read_option("paper", paper, read_paper)
    branding = Branding.plain(read_option("language", language, read_language))
    sheet = SheetFrame(size, Typeset(branding.fonts, large_print), branding.words, branding.title)
    return sheet.pdf(Lesson(name, sheet).pages())
