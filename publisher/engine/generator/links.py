"""Which unshaded square each shaded square repeats.

Equal numbers are *quiet* if they make no printed pattern or `corner-pair`, which would give a
square away.
"""

from functools import cache
from typing import NamedTuple

from publisher.engine.chance import Chance
from publisher.engine.layout import Layout, Squares, members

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
            self.repeaters_of[former] ^= 1 << square
            if not self.repeaters_of[former]:
                del self.repeaters_of[former]
                self.sources ^= 1 << former
        self.source_of[square] = source
        self.repeaters_of[source] = self.repeaters_of.get(source, 0) | (1 << square)
        self.sources |= 1 << source
        self.repeaters |= 1 << square

    def pick_source(self, square: int, choices: Squares, chance: Chance) -> int | None:
        """One of some choices that makes no pattern with the repeaters that it has."""
        unused = choices & ~self.sources
        if unused and (unused == choices or chance.fraction() > SHARED_SOURCES):
            return chance.member(unused)
        fitting = [
            source
            for source in members(choices)
            if _is_quiet(self._layout, square, self.repeaters_of.get(source, 0) | (1 << source))
        ]
        return chance.pick(fitting) if fitting else None


@cache
def corner_twins(layout: Layout) -> list[Squares]:
    """By square, those that make a `corner-pair` by being equal to it."""
    twins = [0] * len(layout.places)
    for place in layout.corner_pairs:
        twins[place.near] |= 1 << place.twin
        twins[place.twin] |= 1 << place.near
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
        equal = (same | (1 << square)) & line
        if equal & (equal >> step) and equal.bit_count() > 2:
            return False
    return True
