"""The answer's shading, drawn before any number. A piece's *rim* is the squares beside it."""

from dataclasses import dataclass
from functools import cache

from publisher.engine.chance import Chance
from publisher.engine.layout import Layout, Squares, members
from publisher.engine.techniques import LARGEST_POCKET
from publisher.engine.walls import Walls


@dataclass(frozen=True)
class Shading:
    layout: Layout
    shaded: Squares
    closing: Squares
    """The unshaded squares that would split the board."""


def draw_shading(layout: Layout, chance: Chance, pockets: int = 0) -> Shading:
    """Wall in some pockets but for a square each, then shade at random until none can be added."""
    walls, shaded = pocket_walls(layout, chance, pockets)
    barred = shaded | layout.beside(shaded) | walls.closing
    # A square that cannot be shaded now never can, so one pass is enough.
    for square in chance.shuffled(layout.squares):
        if not barred >> square & 1:
            walls.add(square)
            shaded |= 1 << square
            barred |= layout.neighbours[square] | walls.closing
    return Shading(layout, shaded, walls.closing & ~shaded)


def pocket_walls(layout: Layout, chance: Chance, wanted: int) -> tuple[Walls, Squares]:
    walls, shaded, gaps = Walls(layout), 0, 0
    for rim in chance.shuffled(pocket_rims(layout)) if wanted else ():
        if rim & (layout.beside(shaded) | walls.closing) or not rim & ~shaded:
            continue
        gap = 1 << chance.pick(members(rim & ~shaded))
        more = walls.plus()
        for square in members(rim & ~shaded & ~gap):
            if more.closing >> square & 1:
                break
            more.add(square)
        else:
            walls, shaded, gaps = more, shaded | (rim ^ gap), gaps | gap
            if gaps.bit_count() == wanted:
                break
    return walls, shaded


@cache
def single_rims(layout: Layout) -> list[Squares]:
    return [layout.neighbours[square] for square in layout.squares]


@cache
def pocket_rims(layout: Layout) -> list[Squares]:
    """The rims of pockets that can be shaded, having no two squares side by side."""
    # Away from the edge, no piece of a pocket's size has such a rim.
    pieces, rims = {1 << square for square in members(layout.edge)}, set()
    for _ in range(LARGEST_POCKET - 1):
        pieces = {
            piece | (1 << square)
            for piece in pieces
            for square in members(layout.beside(piece) & ~piece)
        }
        rims |= {layout.beside(piece) & ~piece for piece in pieces}
    return sorted(rim for rim in rims if not layout.beside(rim) & rim)
