"""Sets of squares as the bits of one integer, so that most questions cost a few shifts.

A square is the place of its bit. Each row has one spare bit at its end, so that shifting a set
sideways cannot carry a square into the next row.
"""

from collections.abc import Iterable
from functools import lru_cache
from typing import Final

from publisher.engine.board import SIDES, Square

Squares = int
"""A set of squares. `~` is slow, so busy code takes away a subset by `a ^ b`, and any other set by
`(a | b) ^ b`."""
BIT: Final = [1 << square for square in range(SIDES[-1] * (SIDES[-1] + 1))]
"""By square, the set of just that square. Looking it up is quicker than a long shift."""


def members(squares: Squares) -> list[int]:
    """In reading order."""
    found = []
    while squares:
        square = squares.bit_length() - 1
        found.append(square)
        squares ^= BIT[square]
    found.reverse()
    return found


def set_of(squares: Iterable[int]) -> Squares:
    found = 0
    for square in squares:
        found |= BIT[square]
    return found


class Layout:
    """What lies around each square of a rectangle."""

    def __init__(self, height: int, width: int) -> None:
        self.height, self.width = height, width
        self.stride = stride = width + 1
        self.places = places = range(height * stride)
        """Every bit, the spare ones included."""
        self.rows = [range(start, start + width) for start in places[::stride]]
        self.squares = [square for row in self.rows for square in row]
        self.board = set_of(self.squares)
        self._names = [divmod(square, stride) for square in places]
        first_row, first_column = set_of(self.rows[0]), set_of(places[::stride])
        self.row = [first_row << (row * stride) for row, _ in self._names]
        self.column = [first_column << column for _, column in self._names]
        self.lines = [self.row[square] ^ self.column[square] for square in places]
        """The other squares of a square's row and column."""
        self.neighbours = [self.beside(1 << square) for square in places]
        self.diagonals = [self._around(square, stride - 1, stride + 1) for square in places]
        self.two_away = [
            self._around(square, 2, 2 * stride) & self.lines[square] for square in places
        ]
        last = self.squares[-1]
        self.edge = first_row | first_column | self.row[last] | self.column[last]
        self.corner_pairs = [
            (corner, near, twin, (self.neighbours[corner] ^ BIT[near]).bit_length() - 1)
            for corner in (0, width - 1, last - width + 1, last)
            for near in members(self.neighbours[corner])
            for twin in (corner, *members(self.diagonals[corner]))
        ]
        """Each is `corner, near, twin, other`: if `near` and `twin` are equal, `other` is kept."""

    def beside(self, squares: Squares) -> Squares:
        """Every neighbour of some squares."""
        stride = self.stride
        return (squares << 1 | squares >> 1 | squares << stride | squares >> stride) & self.board

    def beside_two(self, squares: Squares) -> Squares:
        """The squares with two or more neighbours among some squares."""
        left, right = squares << 1, squares >> 1
        above, below = squares << self.stride, squares >> self.stride
        return ((left & right) | (above & below) | ((left | right) & (above | below))) & self.board

    def last_exits(self, unshaded: Squares) -> Squares:
        """The squares beside one that has no other unshaded neighbour."""
        return self.beside(unshaded ^ (unshaded & self.beside_two(unshaded)))

    def named(self, squares: Iterable[int]) -> tuple[Square, ...]:
        names = self._names
        return tuple([names[square] for square in squares])

    def placed(self, squares: Iterable[Square]) -> Squares:
        """The set of some squares given by row and column."""
        found = 0
        for row, column in squares:
            found |= BIT[row * self.stride + column]
        return found

    def _around(self, square: int, *distances: int) -> Squares:
        bit = 1 << square
        return sum(bit << distance | bit >> distance for distance in distances) & self.board


@lru_cache(maxsize=32)
def layout_of(height: int, width: int) -> Layout:
    return Layout(height, width)
