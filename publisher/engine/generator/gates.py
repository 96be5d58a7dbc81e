"""Where a wall step can be a board's hard step: a wall of the answer with one gap in it."""

from collections.abc import Iterator
from itertools import combinations
from typing import NamedTuple

from publisher.engine.generator.answer import Shading
from publisher.engine.generator.layout import Squares, members
from publisher.engine.generator.walls import LARGE, rims, smallest_piece


class Gate(NamedTuple):
    gap: int
    """The unshaded square that the step keeps."""
    wall: Squares


def find_gates(shading: Shading, pieces: range) -> list[Gate]:
    """The gates whose smallest piece has one of these sizes."""
    layout = shading.layout
    gates = _every_gate(shading) if LARGE in pieces else _small_gates(shading, pieces)
    return [gate for gate in gates if smallest_piece(layout, gate.wall, gate.gap) in pieces]


def _small_gates(shading: Shading, pieces: range) -> Iterator[Gate]:
    unshaded = ~shading.shaded
    for size in pieces:
        for rim in rims(shading.layout, size):
            gaps = rim & unshaded
            if gaps.bit_count() == 1:
                yield Gate(gaps.bit_length() - 1, rim ^ gaps)


def _every_gate(shading: Shading) -> Iterator[Gate]:
    # An answer's walls have no loops, so they are trees, and the border is the root of one.
    # A path runs from a square to its root. Two paths in one tree share their upper part.
    layout, shaded = shading.layout, shading.shaded
    border = 1 << layout.size  # A spare bit.
    path_from: dict[int, Squares] = {}
    start_of = {border: border}
    unseen = shaded
    while unseen:
        on_edge = unseen & layout.edge
        roots = on_edge or unseen & -unseen
        unseen ^= roots
        tree = [(square, border if on_edge else 0) for square in members(roots)]
        for square, above in tree:
            path_from[square] = path = above | 1 << square
            start_of[path] = 1 << square
            if below := layout.diagonals[square] & unseen:
                unseen ^= below
                tree += [(other, path) for other in members(below)]
    for gap in members(shading.closing):
        paths = [path_from[other] for other in members(layout.diagonals[gap] & shaded)]
        if layout.edge >> gap & 1:
            paths.append(border)
        for one, other in combinations(paths, 2):
            if shared := one & other:
                wall = (one ^ other | start_of[shared]) & shaded
                if not wall & layout.neighbours[gap]:
                    yield Gate(gap, wall)
