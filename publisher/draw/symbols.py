"""Letters or plain shapes in place of a board's numbers."""

from math import cos, pi, sin, tau
from string import ascii_uppercase
from typing import Literal

from publisher.engine.board import Board

Symbols = Literal["numbers", "letters", "shapes"]
Corners = tuple[tuple[float, float], ...]
"""A polygon about the centre of a square of side 1, with y down."""

LETTERS = ascii_uppercase


def _around(radii: tuple[float, ...], drop: float = 0) -> Corners:
    """Corners at even angles, clockwise from the top."""
    step = tau / len(radii)
    return tuple(
        (radius * sin(place * step), drop - radius * cos(place * step))
        for place, radius in enumerate(radii)
    )


def _heart() -> Corners:
    """A point, under two lobes that are each most of a circle."""
    radius, sweep = 0.14, 1.22 * pi
    angles = (0.06 * pi - step * sweep / 24 for step in range(25))
    lobe = [(0.98 * radius - radius * cos(a), -0.1 + radius * sin(a)) for a in angles][2:]
    return *lobe, (0, 0.27), *((-x, y) for x, y in reversed(lobe))


def _cross() -> Corners:
    arm, half = 0.26, 0.085
    right = (half, -arm), (half, -half), (arm, -half), (arm, half), (half, half), (half, arm)
    return *right, *((-x, -y) for x, y in right)


# None is a square, which is the rules' word for a place on the board.
SHAPES: dict[str, Corners] = {
    "circle": _around((0.23,) * 48),
    "triangle": _around((0.31,) * 3, drop=0.07),
    "star": _around((0.32, 0.135) * 5, drop=0.025),
    "heart": _heart(),
    "cross": _cross(),
    "diamond": _around((0.3, 0.21) * 2),
}


def different_numbers(board: Board) -> list[int]:
    return sorted({number for row in board.grid for number in row})


def symbol_names(board: Board, symbols: Symbols) -> dict[int, str]:
    """The letter or shape for each number. 1 takes the first, unless the numbers run past them."""
    if symbols == "numbers":
        return {}
    names, numbers = list(LETTERS if symbols == "letters" else SHAPES), different_numbers(board)
    if numbers[0] >= 1 and numbers[-1] <= len(names):
        return {number: names[number - 1] for number in numbers}
    return dict(zip(numbers, names, strict=False))
