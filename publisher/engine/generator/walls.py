"""Where one more shaded square would split the board, and how small a piece it would cut off."""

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

    def copy(self) -> "Walls":
        walls = Walls(self._layout)
        walls._reaches, walls.closing = self._reaches, self.closing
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
    stride, free = layout.stride, layout.board & ~(shaded | 1 << square)
    smallest = LARGE
    for start in members(layout.neighbours[square]):
        piece, grown = 1 << start, layout.neighbours[start] & free | 1 << start
        while grown != piece and grown.bit_count() < smallest:
            piece = grown
            grown = (piece | piece << 1 | piece >> 1 | piece << stride | piece >> stride) & free
        if grown == piece:
            smallest = piece.bit_count()
    return smallest
