"""How much work a board is, from how hard its steps are and how few are on offer.

docs/internals/ladder.md defines the figure, and says how far people's solves bear it out.
"""

from publisher.engine.board import LEVELS, Board, Level
from publisher.engine.chains import shortest_what_ifs
from publisher.engine.position import Position
from publisher.engine.techniques import LADDER, RUNG_OF


def effort(board: Board) -> int | None:
    """The effort of a unique board; None if it needs guessing."""
    return effort_from(Position(board), "master")


def effort_from(position: Position, up_to: Level) -> int | None:
    """Solve a position in rounds, and add up their cost. None if this level cannot finish it."""
    levels, chains = LEVELS[: LEVELS.index(up_to) + 1], RUNG_OF["what-if"]
    rungs = [rung for rung in LADDER if rung.level in levels]
    total, later_rungs = 0.0, rungs[1:]
    while position.repeated:
        undecided, length = position.undecided, 1
        for rung in rungs:
            if rung is chains:
                length, shade, keep = shortest_what_ifs(position)
            else:
                shade, keep = rung.marks(position)
            if on_offer := undecided & (shade | keep):
                break
        else:
            return None
        squares_tried = (undecided.bit_count() + 1) / (on_offer.bit_count() + 1)
        total += rung.hardness * length * squares_tried
        position.mark(shade, keep)
        rungs = later_rungs  # Marks never make a new printed pattern.
    return round(total)
