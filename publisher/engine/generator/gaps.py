"""Where the wall techniques can act: the walls of an answer that lack one square."""

from collections.abc import Iterator
from itertools import combinations
from typing import NamedTuple

from publisher.engine.board import Level
from publisher.engine.generator.shading import Shading, pocket_rims, single_rims
from publisher.engine.layout import Squares, members, set_of


class Gap(NamedTuple):
    square: int
    """The unshaded square that is kept once the wall is solved."""
    wall: Squares


class Gaps:
    """The gaps of a shading that a level's rungs can use: its own rung's, and the lower ones'."""

    def __init__(self, shading: Shading, level: Level) -> None:
        self.shading = shading
        self.lower, self.own = _lower_and_own(shading, level)
        self.walls: dict[int, list[Squares]] = {}
        """By gap square."""
        self.through: dict[int, list[tuple[int, Squares, bool]]] = {}
        """By wall square: each gap's square, its wall, and whether it is a lower rung's."""
        self._index(self.lower, is_lower=True)
        self.lower_walls = {square: walls.copy() for square, walls in self.walls.items()}
        self._index(self.own, is_lower=False)
        self.squares = set_of(self.walls)
        layout, shaded = shading.layout, shading.shaded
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
    if level == "master":
        return list(_every_gap(shading)), []
    exits = _small_gaps(shading, single_rims(shading.layout))
    if level == "medium":
        return [], exits
    pockets = _small_gaps(shading, pocket_rims(shading.layout))
    if level == "hard":
        return exits, pockets
    small = {*exits, *pockets}
    return exits + pockets, [gap for gap in _every_gap(shading) if gap not in small]


def _small_gaps(shading: Shading, rims: list[Squares]) -> list[Gap]:
    unshaded = ~shading.shaded
    return [
        Gap(gap.bit_length() - 1, rim ^ gap)
        for rim in rims
        if (gap := rim & unshaded).bit_count() == 1
    ]


def _every_gap(shading: Shading) -> Iterator[Gap]:
    # An answer's walls have no loops, so they are trees, and the border is the root of one.
    # A path runs from a square to its root. Two paths in one tree share their upper part.
    layout, shaded = shading.layout, shading.shaded
    border = 1 << layout.width  # A spare bit.
    path_from: dict[int, Squares] = {}
    start_of = {border: border}
    unseen = shaded
    while unseen:
        on_edge = unseen & layout.edge
        roots = on_edge or unseen & -unseen
        unseen ^= roots
        tree = [(square, border if on_edge else 0) for square in members(roots)]
        for square, above in tree:
            path_from[square] = path = above | (1 << square)
            start_of[path] = 1 << square
            if below := layout.diagonals[square] & unseen:
                unseen ^= below
                tree += [(other, path) for other in members(below)]
    for square in members(shading.closing):
        paths = [path_from[other] for other in members(layout.diagonals[square] & shaded)]
        if layout.edge >> square & 1:
            paths.append(border)
        for one, other in combinations(paths, 2):
            if shared := one & other:
                wall = ((one ^ other) | start_of[shared]) & shaded
                if not wall & layout.neighbours[square]:
                    yield Gap(square, wall)
