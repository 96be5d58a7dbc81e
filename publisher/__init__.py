"""Hitori puzzles with one answer and no guessing. See docs/reference/library.md."""

from publisher.engine.board import LEVELS, Board, Grade, Level, Puzzle, Square
from publisher.engine.mending import Mend
from publisher.engine.order import STRENGTHS, Strength
from publisher.engine.practice import TECHNIQUES, Technique
from publisher.engine.prover import Verdict
from publisher.engine.step import Step
from publisher.engine.symmetry import SYMMETRIES, Symmetry
from publisher.library import (
    Artwork,
    Solution,
    artwork,
    from_sketch,
    generate,
    lesson,
    mend,
    parse,
    practice,
    solve,
)
from publisher.support.errors import InputError, PublisherError
from publisher.support.version import __version__

__all__ = [
    "LEVELS",
    "STRENGTHS",
    "SYMMETRIES",
    "TECHNIQUES",
    "Artwork",
    "Board",
    "Grade",
    "InputError",
    "Level",
    "Mend",
    "PublisherError",
    "Puzzle",
    "Solution",
    "Square",
    "Step",
    "Strength",
    "Symmetry",
    "Technique",
    "Verdict",
    "__version__",
    "artwork",
    "from_sketch",
    "generate",
    "lesson",
    "mend",
    "parse",
    "practice",
    "solve",
]
