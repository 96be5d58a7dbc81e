"""Where one more shaded square would split the board, and how small a piece it would cut off."""

from functools import cache

from publisher.engine.generator.layout import Layout, Squares, members
from publisher.engine.techniques import LARGEST_POCKET

LARGE = LARGEST_POCKET + 1
"""Stands for the size of any piece too large to be a pocket."""


class Walls:
    """Shaded squares joined at corners into walls. The border counts as a wall."""

    def __init__(self, layout: Layout) -> None:
        self._layout = layout
        self._reaches = [layout.edge]
        """For each wall, the squares that would join it."""
        self.closing: Squares = 0
        """The squares that would join one wall twice, and so split the board."""

    def plus(self, square: int) -> "Walls":
        walls = Walls(self._layout)
        walls._reaches, walls.closing = self._reaches, self.closing
        walls.add(square)
        return walls

    def add(self, square: int) -> None:
        bit, joined = 1 << square, self._layout.diagonals[square]
        apart = []
        for reach in self._reaches:
            if reach & bit:
                self.closing |= joined & reach
                joined |= reach
            else:
                apart.append(reach)
        apart.append(joined)
        self._reaches = apart


def smallest_piece(layout: Layout, shaded: Squares, square: int) -> int:
    """The size of the smallest piece that shading a closing square leaves, up to `LARGE`."""
    shaded |= 1 << square
    for size, rim in _rims_through(layout)[square]:
        if rim & shaded == rim:
            return size
    return LARGE


@cache
def rims(layout: Layout, size: int) -> list[Squares]:
    """Every way to wall in a piece of one size, up to a pocket's, without two squares touching."""
    # Away from the edge, only a single square is that small and has such a rim.
    pieces = {1 << square for square in members(layout.board if size == 1 else layout.edge)}
    for _ in range(size - 1):
        pieces = {
            piece | 1 << square
            for piece in pieces
            for square in members(layout.beside(piece) & ~piece)
        }
    around = sorted({layout.beside(piece) & ~piece for piece in pieces})
    return [rim for rim in around if not layout.beside(rim) & rim]


@cache
def _rims_through(layout: Layout) -> dict[int, list[tuple[int, Squares]]]:
    through: dict[int, list[tuple[int, Squares]]] = {square: [] for square in layout.squares}
    for size in range(1, LARGE):
        for rim in rims(layout, size):
            for square in members(rim):
                through[square].append((size, rim))
    return through


def dividing_wall(layout: Layout, shaded: Squares) -> Squares:
    """The shaded squares that part one piece from the rest; none if the board is whole."""
    stride, free = layout.stride, layout.board & ~shaded
    piece, grown = 0, free & -free
    while grown != piece:
        piece = grown
        grown = (piece | piece << 1 | piece >> 1 | piece << stride | piece >> stride) & free
    return layout.beside(piece) & layout.beside(free ^ piece)
