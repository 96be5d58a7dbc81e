"""A planned solve of a shading, before any square has a number."""

from typing import NamedTuple

from publisher.engine.chance import Chance
from publisher.engine.generator.gaps import Gaps
from publisher.engine.generator.links import Links
from publisher.engine.generator.own_steps import OwnStep
from publisher.engine.generator.pace import Pace
from publisher.engine.layout import Squares


class Stall(NamedTuple):
    unsolved: Squares
    open: Squares
    """The unshaded squares that are sure to be open, unless a pattern keeps them."""


class Draft:
    def __init__(self, gaps: Gaps, pace: Pace, chance: Chance, own_steps: list[OwnStep]) -> None:
        self.layout, self.shaded = gaps.shading.layout, gaps.shading.shaded
        self.unshaded = self.layout.board ^ self.shaded
        self.gaps, self.pace, self.chance, self.own_steps = gaps, pace, chance, own_steps
        self.links = Links(self.layout)
        self.stalls: list[Stall] = []
        self.other_sources: dict[int, Squares] = {}
        """By square of a later run, the sources that would solve it just as well."""
        self.kept_by_patterns: Squares = 0
        self.lone: Squares = 0
        """The shaded squares that must have no unshaded copy but their source."""
        self.only_pattern: str | None = None
        """The one kind of printed pattern that a practice board may have."""

    @property
    def late(self) -> Squares:
        """The shaded squares of the later runs, as far as those are planned."""
        return self.stalls[0].unsolved if self.stalls else 0
