"""The teaching boards as pictures. Every step in them is found by the engine."""

from collections.abc import Iterator
from functools import cache, lru_cache

from publisher.draw.shapes import Diagram
from publisher.draw.steps import PicturedStep
from publisher.draw.teaching import boards
from publisher.engine.board import Board, Puzzle
from publisher.engine.position import Position
from publisher.engine.solver import climb
from publisher.engine.techniques import RUNG_OF, Finder
from publisher.wording.narration import narrate
from publisher.wording.words import Wording


def read_picture(picture: str) -> Diagram:
    rows = [line.split() for line in picture.strip().splitlines()]
    board = Board(tuple(tuple(int(square.rstrip("#o")) for square in row) for row in rows))
    shaded, circled = (
        tuple((row, column) for row, column in board.squares() if mark in rows[row][column])
        for mark in "#o"
    )
    return Diagram(board, shaded, circled)


SHOWPIECE = read_picture(boards.RULES)
"""A small solved board."""


def steps_in(picture: str, find: Finder, words: Wording) -> Iterator[PicturedStep]:
    """Each step that a technique has in a position, with its sentence."""
    shown = read_picture(picture)
    position = Position(shown.board, shown.shaded, shown.circled)
    for step in narrate(shown.board, find(position), words):
        yield PicturedStep(shown, step)


@lru_cache(maxsize=32)
def examples_of(technique: str, words: Wording) -> list[PicturedStep]:
    """The plainest first."""
    find = RUNG_OF[technique].techniques[technique]
    return [next(steps_in(picture, find, words)) for picture in boards.EXAMPLES[technique]]


@cache
def solved(picture: str) -> Puzzle:
    board = read_picture(picture).board
    solve = climb(board)
    shaded = frozenset(square for step in solve.steps for square in step.shade)
    return Puzzle(board, shaded, solve.grade)


def fingerprints() -> set[str]:
    """Of the boards that a book's lessons may show, so that none is also one of its puzzles."""
    examples = (picture for pictures in boards.EXAMPLES.values() for picture in pictures)
    pictures = boards.RULES, boards.FIRST_SOLVE, *examples
    return {read_picture(picture).board.fingerprint() for picture in pictures}
