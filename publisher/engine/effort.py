"""How much work a board is, from how hard its steps are and how few are on offer.

docs/internals/ladder.md defines the figure, and says how far people's solves bear it out.
"""

from publisher.engine.board import Board, Level
from publisher.engine.chains import shortest_what_ifs
from publisher.engine.position import Position
from publisher.engine.techniques import OPENING, RUNG_OF, rungs_up_to


def effort(board: Board, up_to: Level = "master") -> int | None:
    """Solve a unique board in rounds, and add up their cost. None if the level cannot finish it."""
    position, chains, later_rungs = Position(board), RUNG_OF["what-if"], rungs_up_to(up_to)
    total, rungs = 0.0, [OPENING, *later_rungs]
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
        rungs = later_rungs
    return round(total)
