"""What the planner aims at, so that its boards land near an order's band of effort."""

from typing import NamedTuple

from publisher.engine.board import Level
from publisher.engine.conditions import fewest_stalls
from publisher.engine.order import STRENGTHS, Order


class Pace(NamedTuple):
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
    concessions = attempt // order.size
    stalls = int(order.size * aim.stalls_a_row + luck) - concessions // 2
    stalls = max(stalls, fewest_stalls(order.size, order.level))
    fewest_steps = stalls * min(2, aim.ways - 1) - concessions
    return Pace(stalls, aim.ways, fewest_steps, min(1, max(0, aim.pressure + correction)))
