"""The answer's shading, which comes before any number."""

from dataclasses import dataclass

from publisher.engine.chance import Chance
from publisher.engine.generator.rims import pocket_rims
from publisher.engine.layout import Layout, Squares, members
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
