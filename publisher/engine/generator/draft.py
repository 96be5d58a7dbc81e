"""A planned solve of a shading, before any square has a number, and the pace that it aims at."""

from typing import NamedTuple

from publisher.engine.board import Level
from publisher.engine.chance import Chance
from publisher.engine.conditions import fewest_stalls
from publisher.engine.generator.links import Links
from publisher.engine.generator.own_steps import OwnStep
from publisher.engine.generator.shading import Gaps
from publisher.engine.layout import Squares
from publisher.engine.order import STRENGTHS, Order


class Pace(NamedTuple):
    """What the planner aims at, so that its boards land near an order's band of effort."""

    stalls: int
    ways: int
    """How many own steps each stall offers, if the shading has room for them."""
    fewest_steps: int
    """The own steps that all the stalls together must offer."""
    pressure: float
    """From 0 to 1. More brings the stalls earlier, and leaves fewer steps on offer between them."""


class _Aim(NamedTuple):
    stalls_a_row: float
    """Times the size, this is the mean number of stalls."""
    ways: int
    pressure: float


# Gentle, usual and tough.
_AIMS: dict[Level, tuple[_Aim, _Aim, _Aim]] = {
    "easy": (_Aim(0, 0, 0.35), _Aim(0, 0, 0.65), _Aim(0, 0, 0.85)),
    "medium": (_Aim(0.35, 3, 0), _Aim(0.37, 2, 0), _Aim(0.48, 1, 0.3)),
    "hard": (_Aim(0.34, 3, 0), _Aim(0.37, 1, 0), _Aim(0.5, 1, 0.8)),
    "expert": (_Aim(0.34, 3, 0), _Aim(0.39, 1, 0.85), _Aim(0.5, 1, 1)),
    "master": (_Aim(0.3, 1, 0), _Aim(0.345, 1, 0.3), _Aim(0.42, 1, 0.7)),
}


def pace_for(order: Order, luck: float, correction: float, attempt: int) -> Pace:
    """`luck`, from 0 to 1, rounds the number of stalls. `correction` adds to the pressure."""
    aim = _AIMS[order.level][STRENGTHS.index("gentle" if order.technique else order.strength)]
    # Few shadings have room for all that is asked, and at a small size there may be none.
    # A board of any strength need not wait for one.
    concessions = attempt if order.any_strength else attempt // order.size
    stalls = int(order.size * aim.stalls_a_row + luck) - concessions // 2
    stalls = max(stalls, fewest_stalls(order.size, order.level))
    fewest_steps = stalls * min(2, aim.ways - 1) - concessions
    return Pace(stalls, aim.ways, fewest_steps, min(1, max(0, aim.pressure + correction)))


class Stall(NamedTuple):
    unsolved: Squares
    open: Squares
    """The unshaded squares that are sure to be open, unless a pattern keeps them."""


class Draft:
    def __init__(self, gaps: Gaps, pace: Pace, chance: Chance, own_steps: list[OwnStep]) -> None:
        self.layout, self.shaded = gaps.layout, gaps.shaded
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
