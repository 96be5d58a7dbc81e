"""Sets of squares as the bits of one integer.

A square is the place of its bit. Each row has one spare bit at its end, so that shifting a set
sideways cannot carry a square into the next row.
"""

from functools import cache

from publisher.engine.board import Square

Squares = int
"""A set of squares."""


def members(squares: Squares) -> list[int]:
    found = []
    while squares:
        square = squares.bit_length() - 1
        found.append(square)
        squares ^= 1 << square
    return found


class Layout:
    """What lies around each square of a board of one size."""

    def __init__(self, size: int) -> None:
        self.size = size
        self.stride = stride = size + 1
        self.rows = [range(start, start + size) for start in range(0, size * stride, stride)]
        self.squares = [square for row in self.rows for square in row]
        self.board = sum(1 << square for square in self.squares)
        places = range(size * stride)
        first_row, first_column = (1 << size) - 1, sum(1 << row[0] for row in self.rows)
        self.row = [first_row << (square - square % stride) for square in places]
        self.column = [first_column << (square % stride) for square in places]
        self.lines = [self.row[square] ^ self.column[square] for square in places]
        """The other squares of a square's row and column."""
        self.neighbours = [self.beside(1 << square) for square in places]
        self.diagonals = [self._around(square, stride - 1, stride + 1) for square in places]
        self.two_away = [
            self._around(square, 2, 2 * stride) & self.lines[square] for square in places
        ]
        last = self.squares[-1]
        self.edge = first_row | first_column | self.row[last] | self.column[last]
        self.corner_pairs: list[list[tuple[Squares, Squares]]] = [[] for _ in places]
        """For each square: a twin, and what `corner-pair` keeps if the two are equal."""
        for corner in 0, size - 1, last - size + 1, last:
            for near in members(self.neighbours[corner]):
                for twin in corner, *members(self.diagonals[corner]):
                    kept = self.neighbours[corner] ^ 1 << near
                    self.corner_pairs[near].append((1 << twin, kept))
                    self.corner_pairs[twin].append((1 << near, kept))

    def beside(self, squares: Squares) -> Squares:
        """Every neighbour of some squares."""
        stride = self.stride
        return (squares << 1 | squares >> 1 | squares << stride | squares >> stride) & self.board

    def beside_two(self, squares: Squares) -> Squares:
        """The squares with two or more neighbours among some squares."""
        left, right = squares << 1, squares >> 1
        above, below = squares << self.stride, squares >> self.stride
        return (left & right | above & below | (left | right) & (above | below)) & self.board

    def named(self, squares: Squares) -> frozenset[Square]:
        return frozenset([divmod(square, self.stride) for square in members(squares)])

    def _around(self, square: int, *distances: int) -> Squares:
        bit = 1 << square
        return sum(bit << distance | bit >> distance for distance in distances) & self.board


@cache
def layout_of(size: int) -> Layout:
    return Layout(size)
