"""Solve a board in rounds, to see where it stalls and how much work it is.

docs/internals/ladder.md defines both, and says how far people's solves bear the effort out.
"""

from functools import lru_cache

from publisher.engine.board import Board, Level
from publisher.engine.chains import shortest_what_ifs
from publisher.engine.position import Position
from publisher.engine.techniques import OPENING, RUNG_OF, rungs_up_to


class Rounds:
    """Each round takes every step of the lowest rung that can settle an undecided square.

    For a master, `stalls` is right only with `every_chain`, and `cost` only without it.
    """

    def __init__(self, board: Board, level: Level, every_chain: bool) -> None:
        self.end = position = Position(board)
        """As far as the level can go."""
        self.stalls: list[Position] = []
        self.cost = 0.0
        later_rungs = rungs_up_to(level)
        own = None if level == "easy" else later_rungs[-1]
        rungs, shortest_only = [OPENING, *later_rungs], None if every_chain else RUNG_OF["what-if"]
        while position.repeated:
            undecided, length = position.undecided, 1
            for rung in rungs:
                if rung is own and not (self.stalls and self.stalls[-1].shaded == position.shaded):
                    self.stalls.append(position.clone())
                if rung is shortest_only:
                    length, shade, keep = shortest_what_ifs(position)
                else:
                    shade, keep = rung.marks(position)
                if on_offer := undecided & (shade | keep):
                    break
            else:
                return
            squares_tried = (undecided.bit_count() + 1) / (on_offer.bit_count() + 1)
            self.cost += rung.hardness * length * squares_tried
            position.mark(shade, keep)
            rungs = later_rungs


# Below master, one solve gives the generator both the stalls and the effort. A search on a
# small board often comes back to one that it has judged.
_rounds = lru_cache(maxsize=32)(Rounds)


def stalling(board: Board, level: Level) -> Rounds:
    """The solve that a level's conditions are about. Clone a position before marking it."""
    return _rounds(board, level, level == "master")


def effort(board: Board, up_to: Level = "master") -> int | None:
    """None if the level cannot finish the board."""
    rounds = _rounds(board, up_to, False)
    return round(rounds.cost) if rounds.end.finished else None
