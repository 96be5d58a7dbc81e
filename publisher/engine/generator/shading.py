"""The answer's shading, drawn before any number, and where the wall techniques can act on it.

A piece's *rim* is the squares beside it. A *gap* is the one square that a wall of the answer lacks.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import combinations

from publisher.engine.board import Level
from publisher.engine.chance import Chance
from publisher.engine.layout import BIT, Layout, Squares, members, set_of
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
    return filled(layout, pocket_walls(layout, chance, pockets), chance.shuffled(layout.squares))


def filled(
    layout: Layout,
    shaded: Squares,
    first: list[int],
    chance: Chance | None = None,
    kept: Squares = 0,
    twins: Sequence[int] = (),
) -> Shading:
    """Shade each square that can be, with any twin: some first, and then all at random."""
    walls = Walls(layout).plus(shaded)
    barred = kept | shaded | layout.beside(shaded) | walls.closing
    # A square that cannot be shaded now never can, so one pass is enough.
    for square in first + (chance.shuffled(members(layout.board & ~barred)) if chance else []):
        if barred & BIT[square]:
            continue
        twin = twins[square] if twins else square
        if twin == square:
            walls.add(square)
        elif (more := walls.plus(BIT[square])).closing & BIT[twin]:
            continue
        else:
            walls = more.plus(BIT[twin])
        shaded |= BIT[square] | BIT[twin]
        barred |= shaded | layout.neighbours[square] | layout.neighbours[twin] | walls.closing
    return Shading(layout, shaded, walls.closing & ~shaded)


def pocket_walls(layout: Layout, chance: Chance, wanted: int) -> Squares:
    walls, shaded, gaps = Walls(layout), 0, 0
    for rim in chance.shuffled(pocket_rims(layout)) if wanted else ():
        if rim & (layout.beside(shaded) | walls.closing) or not rim & ~shaded:
            continue
        gap = 1 << chance.pick(members(rim & ~shaded))
        if more := walls.plus_unless_split(rim & ~shaded & ~gap):
            walls, shaded, gaps = more, shaded | (rim ^ gap), gaps | gap
            if gaps.bit_count() == wanted:
                break
    return shaded


@cache
def single_rims(layout: Layout) -> list[Squares]:
    return [layout.neighbours[square] for square in layout.squares]


@cache
def pocket_rims(layout: Layout) -> list[Squares]:
    """The rims of pockets that can be shaded, having no two squares side by side."""
    # Away from the edge, no piece of a pocket's size has such a rim.
    pieces, rims = {BIT[square] for square in members(layout.edge)}, set()
    for _ in range(LARGEST_POCKET - 1):
        pieces = {
            piece | BIT[square]
            for piece in pieces
            for square in members(layout.beside(piece) & ~piece)
        }
        rims |= {layout.beside(piece) & ~piece for piece in pieces}
    return sorted(rim for rim in rims if not layout.beside(rim) & rim)


Gap = tuple[int, Squares]
"""An unshaded square, and the wall that keeps it once that is solved."""


class Gaps:
    """The gaps of a shading that a level's rungs can use: its own rung's, and the lower ones'."""

    def __init__(self, shading: Shading, level: Level) -> None:
        self.layout, self.shaded = layout, shaded = shading.layout, shading.shaded
        self.level = level
        self.lower, self.own = _lower_and_own(shading, level)
        self.walls: dict[int, list[Squares]] = {}
        """By gap square."""
        self.through: dict[int, list[tuple[int, Squares, bool]]] = {}
        """By wall square: each gap's square, its wall, and whether it is a lower rung's."""
        self._index(self.lower, is_lower=True)
        self.lower_walls = {square: walls.copy() for square, walls in self.walls.items()}
        self._index(self.own, is_lower=False)
        self.squares = set_of(self.walls)
        kept_in_other_ways = layout.beside_two(shaded) | self.squares
        self.sole_keepers = layout.beside(layout.board & ~(shaded | kept_in_other_ways))
        """The squares with an unshaded neighbour that nothing else can keep."""

    def _index(self, gaps: list[Gap], is_lower: bool) -> None:
        for square, wall in gaps:
            self.walls.setdefault(square, []).append(wall)
            for part in members(wall):
                self.through.setdefault(part, []).append((square, wall, is_lower))


def _lower_and_own(shading: Shading, level: Level) -> tuple[list[Gap], list[Gap]]:
    if level == "easy":
        return [], []
    layout = shading.layout
    if level == "medium":
        return [], _small_gaps(shading, single_rims(layout))
    if level == "hard":
        return _small_gaps(shading, single_rims(layout)), _small_gaps(shading, pocket_rims(layout))
    lower: list[Gap] = []
    own: list[Gap] = []
    rims = _small_rims(layout)
    for square, wall in _every_gap(shading):
        (lower if level == "master" or wall | BIT[square] in rims else own).append((square, wall))
    return lower, own


@cache
def _small_rims(layout: Layout) -> set[Squares]:
    return {*single_rims(layout), *pocket_rims(layout)}


def _small_gaps(shading: Shading, rims: list[Squares]) -> list[Gap]:
    unshaded = shading.layout.board ^ shading.shaded
    return [
        (gap.bit_length() - 1, rim ^ gap)
        for rim in rims
        if (gap := rim & unshaded).bit_count() == 1
    ]


def _every_gap(shading: Shading) -> Iterator[Gap]:
    # An answer's walls have no loops, so they are trees, and the border is the root of one.
    # A path runs from a square to its root. Two paths in one tree share their upper part.
    layout, shaded = shading.layout, shading.shaded
    border = BIT[layout.width]  # A spare bit.
    path_from: dict[int, Squares] = {}
    start_of = {border: border}
    unseen = shaded
    while unseen:
        on_edge = unseen & layout.edge
        roots = on_edge or unseen & -unseen
        unseen ^= roots
        tree = [(square, border if on_edge else 0) for square in members(roots)]
        for square, above in tree:
            path_from[square] = path = above | BIT[square]
            start_of[path] = BIT[square]
            if below := layout.diagonals[square] & unseen:
                unseen ^= below
                tree += [(other, path) for other in members(below)]
    for square in members(shading.closing):
        paths = [path_from[other] for other in members(layout.diagonals[square] & shaded)]
        if layout.edge & BIT[square]:
            paths.append(border)
        for one, other in combinations(paths, 2):
            if shared := one & other:
                wall = ((one ^ other) | start_of[shared]) & shaded
                if not wall & layout.neighbours[square]:
                    yield square, wall
