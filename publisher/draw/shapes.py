"""A diagram's shapes. One unit is a square's side; x runs right and y down from the top left."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass
from functools import lru_cache
from typing import Literal, NamedTuple

from publisher.draw.symbols import Symbols, symbol_names
from publisher.engine.board import Board, Square

Ink = Literal[
    "lit", "shade", "tint", "rule", "frame", "circle", "focus", "wrong", "number", "light"
]
"""What a shape is for. Each medium chooses the colour."""

GREYS: dict[Ink, float] = {
    "lit": 0.87,
    "shade": 0.2,
    "tint": 0.72,
    "rule": 0.0,
    "frame": 0.0,
    "circle": 0.0,
    "focus": 0.0,
    "wrong": 0.0,
    "number": 0.0,
    "light": 1.0,
}
"""The inks on paper, from 0 for black to 1 for white."""

NUMBER_SIZE = 0.6
LONG_NUMBER_WIDTH = 0.68
"""A number of three digits is narrowed to this, which clears the lines and a circle. It keeps its
height, so that no least size of type is broken."""
RULE_WEIGHT = 0.025
FRAME_WEIGHT = 0.07
MARK_WEIGHT = 0.04
FOCUS_WEIGHT = 0.09
BASELINE_DROP = 0.33
"""How far a number's baseline lies below its centre, as a share of the type size."""


class Fill(NamedTuple):
    """A whole square."""

    ink: Ink
    x: int
    y: int


class Line(NamedTuple):
    ink: Ink
    weight: float
    x1: float
    y1: float
    x2: float
    y2: float


class Outline(NamedTuple):
    ink: Ink
    weight: float
    x: float
    y: float
    width: float
    height: float


class Ring(NamedTuple):
    ink: Ink
    weight: float
    x: float
    y: float
    radius: float


class Number(NamedTuple):
    """Centred on its point, at `NUMBER_SIZE`."""

    ink: Ink
    x: float
    y: float
    text: str

    @property
    def is_long(self) -> bool:
        return len(self.text) > 2


class Symbol(NamedTuple):
    """One of `symbols.SHAPES` in place of a number, centred on its point.

    It is an outline, since among solid shapes the shaded squares are hard to pick out.
    """

    ink: Ink
    x: float
    y: float
    name: str


Shape = Fill | Line | Outline | Ring | Symbol
Shading = Literal["solid", "tint"]


@lru_cache(maxsize=8192)
def _label(on_dark: bool, row: int, column: int, name: int | str) -> Number:
    """It is remembered, since a book puts the same few numbers in the same squares."""
    return Number("light" if on_dark else "number", column + 0.5, row + 0.5, str(name))


@dataclass(frozen=True)
class Diagram:
    board: Board
    shaded: Collection[Square] = ()
    circled: Collection[Square] = ()
    lit: Collection[Square] = ()
    """Tinted: the squares that a step rests on."""
    focus: Collection[Square] = ()
    """Boxed: the squares that a step settles."""
    wrong: Collection[Square] = ()
    """Struck through: the squares that break a rule."""
    shading: Shading = "solid"
    symbols: Symbols = "numbers"
    numbered: bool = True
    """False for the shading alone."""

    def shapes(self) -> Iterator[Shape]:
        """All but the numbers, from back to front."""
        width, height = self.board.width, self.board.height
        solid, shaded = self.shading == "solid", frozenset(self.shaded)
        for row, column in sorted(set(self.lit) - shaded):
            yield Fill("lit", column, row)
        for row, column in sorted(shaded):
            yield Fill("shade" if solid else "tint", column, row)
        for x in range(1, width):
            yield Line("rule", RULE_WEIGHT, x, 0, x, height)
        for y in range(1, height):
            yield Line("rule", RULE_WEIGHT, 0, y, width, y)
        yield Outline("frame", FRAME_WEIGHT, 0, 0, width, height)
        for row, column in sorted(self.circled):
            yield Ring("circle", MARK_WEIGHT, column + 0.5, row + 0.5, 0.39)
        for row, column in sorted(self.focus):
            yield Outline("focus", FOCUS_WEIGHT, column, row, 1, 1)
        for row, column in sorted(self.wrong):
            yield Line("wrong", FOCUS_WEIGHT, column + 0.12, row + 0.88, column + 0.88, row + 0.12)
        if self.symbols == "shapes":
            yield from (Symbol(*label) for label in self._labels())

    def numbers(self) -> list[Number]:
        """The numbers or letters, in row order, which go on top of the shapes."""
        return [] if self.symbols == "shapes" else self._labels()

    def _labels(self) -> list[Number]:
        names = symbol_names(self.board, self.symbols)
        dark = frozenset(self.shaded if self.shading == "solid" else ())
        return [
            _label((row, column) in dark, row, column, names.get(number, number))
            for row, numbers in enumerate(self.board.grid if self.numbered else ())
            for column, number in enumerate(numbers)
        ]
