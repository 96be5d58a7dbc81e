"""Where one more shaded square would split the board, and what it would cut off."""

from collections.abc import Iterable

from publisher.engine.layout import BIT, Layout, Squares, members


class Walls:
    """Shaded squares joined at corners into walls. The border counts as a wall."""

    def __init__(self, layout: Layout) -> None:
        self._layout = layout
        self.reaches = [layout.edge]
        """For each wall, the squares that would join it."""
        self.closing: Squares = 0
        """The squares that would join one wall twice, and so split the board."""

    def plus(self, squares: Squares) -> "Walls":
        walls = Walls(self._layout)
        walls.reaches, walls.closing = self.reaches, self.closing
        for square in members(squares):
            walls.add(square)
        return walls

    def plus_unless_split(self, squares: Squares) -> "Walls | None":
        walls = self.plus(0)
        for square in members(squares):
            if walls.closing & BIT[square]:
                return None
            walls.add(square)
        return walls

    def add(self, square: int) -> None:
        bit, joined = BIT[square], self._layout.diagonals[square]
        apart = []
        for reach in self.reaches:
            if reach & bit:
                self.closing |= joined & reach
                joined |= reach
            else:
                apart.append(reach)
        apart.append(joined)
        self.reaches = apart


def smallest_piece(layout: Layout, shaded: Squares, added: Iterable[int], at_most: int) -> Squares:
    """The smallest piece beside some squares added to a shading; none if all exceed `at_most`."""
    stride, free, starts = layout.stride, layout.board & ~shaded, []
    for square in added:
        free &= ~BIT[square]
        starts += members(layout.neighbours[square])
    smallest = seen = 0
    for start in starts:
        piece, grown = 0, BIT[start] & free & ~seen
        while grown != piece and grown.bit_count() <= at_most:
            piece = grown
            grown = (piece | piece << 1 | piece >> 1 | piece << stride | piece >> stride) & free
        if piece and grown == piece:
            smallest, at_most = piece, piece.bit_count() - 1
        seen |= grown
    return smallest


def wall_around(layout: Layout, piece: Squares) -> Squares:
    """The squares that part a piece from the rest, and not those that it merely surrounds."""
    return layout.beside(piece) & ~piece & layout.beside(layout.board & ~piece)
