"""Hitori puzzles with one answer and no guessing. docs/formats.md describes this library."""

from publisher.engine.board import LEVELS, Board, Grade, Level, Puzzle, Square
from publisher.engine.order import STRENGTHS, Strength
from publisher.engine.prover import Verdict
from publisher.engine.step import Step
from publisher.library import Artwork, Solution, artwork, generate, lesson, parse, solve
from publisher.support.errors import InputError, PublisherError
from publisher.support.version import __version__

__all__ = [
    "LEVELS",
    "STRENGTHS",
    "Artwork",
    "Board",
    "Grade",
    "InputError",
    "Level",
    "PublisherError",
    "Puzzle",
    "Solution",
    "Square",
    "Step",
    "Strength",
    "Verdict",
    "__version__",
    "artwork",
    "generate",
    "lesson",
    "parse",
    "solve",
]
