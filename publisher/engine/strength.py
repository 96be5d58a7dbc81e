"""The band of effort that each strength stands for. See docs/internals/ladder.md."""

from functools import cache
from typing import NamedTuple

from publisher.engine.board import LEVELS, SIZES, Board, Grade, Level
from publisher.engine.order import STRENGTHS, Strength

# Each figure lies near what the planner makes unaided, as far as a rising week allows.
# After a change, run benchmarks/generator_week.py.
USUAL_EFFORT = {
    # Size: easy, medium, hard, expert, master. Sizes between two rows lie between them.
    4: (8, 22, 32, 44, 130),
    5: (10, 35, 47, 61, 280),
    6: (14, 58, 80, 108, 440),
    7: (20, 94, 145, 223, 540),
    8: (26, 130, 200, 308, 720),
    9: (36, 228, 350, 540, 1350),
    12: (75, 555, 855, 1315, 2750),
    15: (140, 1100, 1700, 2620, 5100),
    20: (240, 2700, 4300, 6600, 12000),
    25: (360, 5200, 8600, 13500, 24000),
}
PERCENT_OF_USUAL: dict[Level, dict[Strength, tuple[int, int]]] = {
    "easy": {"gentle": (52, 70), "usual": (78, 130), "tough": (150, 182)},
    "medium": {"gentle": (54, 67), "usual": (88, 112), "tough": (135, 185)},
    "hard": {"gentle": (56, 74), "usual": (88, 111), "tough": (142, 185)},
    "expert": {"gentle": (52, 67), "usual": (91, 118), "tough": (128, 170)},
    "master": {"gentle": (48, 70), "usual": (71, 139), "tough": (140, 200)},
}


class Band(NamedTuple):
    least: int
    most: int

    def distance(self, effort: int) -> float:
        """How far outside the band an effort lies: 0 inside it, and always less than 1."""
        return max(0, 1 - effort / self.least, 1 - self.most / effort)


@cache
def band_of(size: int, level: Level, strength: Strength) -> Band:
    below = max(row for row in USUAL_EFFORT if row <= size)
    above = min(row for row in USUAL_EFFORT if row >= size)
    low, high = (USUAL_EFFORT[row][LEVELS.index(level)] for row in (below, above))
    usual = low + (high - low) * (size - below) // max(1, above - below)
    least, most = PERCENT_OF_USUAL[level][strength]
    return Band(-(-usual * least // 100), usual * most // 100)


def strength_of(board: Board, level: Grade, effort: int | None) -> Strength | None:
    """The strength of the nearest band. Only boards of the shapes that we generate have bands."""
    size = board.width
    if not effort or level == "guessing" or size != board.height or size not in SIZES:
        return None
    return min(STRENGTHS, key=lambda strength: band_of(size, level, strength).distance(effort))
