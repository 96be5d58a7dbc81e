"""Which unshaded square each shaded square repeats.

Equal numbers are *quiet* if they make no printed pattern or `corner-pair`, which would give a
square away.
"""

from functools import cache
from typing import NamedTuple

from publisher.engine.chance import Chance
from publisher.engine.layout import BIT, Layout, Squares, members

SHARED_SOURCES = 0.25
"""How often a square may take a source that has a repeater, when it could take one with none."""


class Link(NamedTuple):
    repeater: int
    source: int


class Links:
    def __init__(self, layout: Layout) -> None:
        self._layout = layout
        self.source_of: dict[int, int] = {}
        self.repeaters_of: dict[int, Squares] = {}
        self.sources: Squares = 0
        self.repeaters: Squares = 0

    def clone(self) -> "Links":
        links = Links(self._layout)
        links.source_of, links.repeaters_of = self.source_of.copy(), self.repeaters_of.copy()
        links.sources, links.repeaters = self.sources, self.repeaters
        return links

    def add(self, square: int, source: int) -> None:
        """Give a square a source, in place of any that it has."""
        if (former := self.source_of.get(square)) is not None:
            self.repeaters_of[former] ^= BIT[square]
            if not self.repeaters_of[former]:
                del self.repeaters_of[former]
                self.sources ^= BIT[former]
        self.source_of[square] = source
        self.repeaters_of[source] = self.repeaters_of.get(source, 0) | BIT[square]
        self.sources |= BIT[source]
        self.repeaters |= BIT[square]

    def pick_source(self, square: int, choices: Squares, chance: Chance) -> int | None:
        """One of some choices that makes no pattern with the repeaters that it has."""
        unused = choices & ~self.sources
        if unused and (unused == choices or chance.fraction() > SHARED_SOURCES):
            return chance.member(unused)
        fitting = [
            source
            for source in members(choices)
            if _is_quiet(self._layout, square, self.repeaters_of.get(source, 0) | BIT[source])
        ]
        return chance.pick(fitting) if fitting else None

    def makes_chain(self, square: int, source: int, starts: Squares) -> bool:
        """Whether one more link would let a chain of five squares keep one of some starts.

        The chain has two links. An end of each is beside the start, and their other ends touch.
        """
        layout = self._layout
        for near, far in (square, source), (source, square):
            beside_far = layout.neighbours[far] & starts
            if beside_far and beside_far & layout.beside(self._linked_to_neighbours(near)):
                return True
        if not starts & BIT[source]:
            return False
        ends = self._linked_to_neighbours(source)
        return bool(ends & layout.beside(ends))

    def _linked_to_neighbours(self, square: int) -> Squares:
        ends = 0
        for near in members(self._layout.neighbours[square] & (self.sources | self.repeaters)):
            ends |= self.repeaters_of.get(near) or BIT[self.source_of[near]]
        return ends


@cache
def corner_twins(layout: Layout) -> list[Squares]:
    """By square, those that make a `corner-pair` by being equal to it."""
    twins = [0] * len(layout.places)
    for _, near, twin, _ in layout.corner_pairs:
        twins[near] |= BIT[twin]
        twins[twin] |= BIT[near]
    return twins


@cache
def quiet_copies(layout: Layout) -> list[Squares]:
    """By square, those in its lines that can be its only copy and give nothing away."""
    twins = corner_twins(layout)
    return [layout.lines[at] & ~layout.two_away[at] & ~twins[at] for at in layout.places]


def _is_quiet(layout: Layout, square: int, same: Squares) -> bool:
    """Whether a square can take the number of some others, and give nothing away."""
    if same & layout.lines[square] & ~quiet_copies(layout)[square]:
        return False
    for line, step in (layout.row[square], 1), (layout.column[square], layout.stride):
        equal = (same | BIT[square]) & line
        if equal & (equal >> step) and equal.bit_count() > 2:
            return False
    return True
