"""A diagram's shapes. One unit is a square's side; x runs right and y down from the top left."""

from collections.abc import Collection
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
STROKE_PARTS = (0.08, 0.29), (0.71, 0.92)
"""Where a stroke shows, along a square's diagonal. It leaves the number clear."""
BASELINE_DROP = 0.33
"""How far a number's baseline lies below its centre, as a share of the type size."""


class Rectangle(NamedTuple):
    x: float
    y: float
    width: float = 1
    height: float = 1


class Line(NamedTuple):
    x1: float
    y1: float
    x2: float
    y2: float


class Ring(NamedTuple):
    x: float
    y: float
    radius: float


Shape = Rectangle | Line | Ring


class Layer(NamedTuple):
    """Shapes that are drawn alike: with lines of this weight, or filled if it is 0."""

    ink: Ink
    weight: float
    shapes: list[Shape]


class Number(NamedTuple):
    """A square's number, or the name of its symbol. It is centred on its point."""

    ink: Ink
    x: float
    y: float
    text: str

    @property
    def is_long(self) -> bool:
        return len(self.text) > 2


Shading = Literal["solid", "tint"]


@lru_cache(maxsize=8192)
def _label(on_dark: bool, row: int, column: int, name: int | str) -> Number:
    """It is remembered, since a book puts the same few numbers in the same squares."""
    return Number("light" if on_dark else "number", column + 0.5, row + 0.5, str(name))


def _squares(squares: Collection[Square]) -> list[Shape]:
    return [Rectangle(column, row) for row, column in sorted(squares)]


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
    """Only a PDF can show `shapes`."""
    numbered: bool = True
    """False for the shading alone."""

    def layers(self) -> list[Layer]:
        """All but the numbers, from back to front."""
        width, height = self.board.width, self.board.height
        upright = (Line(x, 0, x, height) for x in range(1, width))
        level = (Line(0, y, width, y) for y in range(1, height))
        rings = (Ring(x + 0.5, y + 0.5, 0.39) for y, x in sorted(self.circled))
        strokes = (
            Line(x + start, y + 1 - start, x + end, y + 1 - end)
            for y, x in sorted(self.wrong)
            for start, end in STROKE_PARTS
        )
        layers = [
            Layer("lit", 0, _squares(set(self.lit).difference(self.shaded))),
            Layer("shade" if self.shading == "solid" else "tint", 0, _squares(set(self.shaded))),
            Layer("rule", RULE_WEIGHT, [*upright, *level]),
            Layer("frame", FRAME_WEIGHT, [Rectangle(0, 0, width, height)]),
            Layer("circle", MARK_WEIGHT, list(rings)),
            Layer("focus", FOCUS_WEIGHT, _squares(self.focus)),
            Layer("wrong", FOCUS_WEIGHT, list(strokes)),
        ]
        return [layer for layer in layers if layer.shapes]

    def numbers(self) -> list[Number]:
        """The numbers or their symbols, in row order, which go on top of the layers."""
        names = symbol_names(self.board, self.symbols)
        dark = frozenset(self.shaded if self.shading == "solid" else ())
        return [
            _label((row, column) in dark, row, column, names.get(number, number))
            for row, numbers in enumerate(self.board.grid if self.numbered else ())
            for column, number in enumerate(numbers)
        ]
