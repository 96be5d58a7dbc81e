"""How far a solve has come on a board whose answer is known."""

from publisher.engine.generator.answer import Answer, Entry
from publisher.engine.generator.layout import Squares, members
from publisher.engine.generator.walls import LARGE, Walls, smallest_piece


class Progress:
    """Every step is sound, so a settled square has the mark that the answer gives it."""

    def __init__(self, answer: Answer) -> None:
        self.answer = answer
        self.layout = answer.layout
        self.settled: Squares = 0
        self.walls = Walls(answer.layout)
        self.waiting: list[Entry] = []
        """The shaded squares that have a number but no kept witness."""

    @property
    def unsolved(self) -> Squares:
        """The shaded squares that are still open."""
        return self.answer.shaded & ~self.settled

    def shade(self, square: int) -> None:
        self.settled |= 1 << square | self.layout.neighbours[square]
        self.walls.add(square)

    def settle(self, squares: Squares) -> None:
        for square in members(squares & self.unsolved):
            self.shade(square)
        self.settled |= squares

    def follow(self, largest_piece: int) -> None:
        """Take every `neighbour` and `copy` step, and every wall step up to a size of piece."""
        while True:
            before = self.settled
            still_waiting = []
            for square, witnesses in self.waiting:
                if not witnesses & self.settled:
                    still_waiting.append((square, witnesses))
                elif not self.settled >> square & 1:
                    self.shade(square)
            self.waiting = still_waiting
            if self.settled == before:
                self.settled |= self.wall_steps(largest_piece)
                if self.settled == before:
                    return

    def wall_steps(self, largest_piece: int) -> Squares:
        """The open squares whose shading would cut off a piece of at most this size."""
        closing = self.walls.closing & ~self.settled if largest_piece else 0
        if not closing or largest_piece == LARGE:
            return closing
        shaded = self.answer.shaded & self.settled
        return sum(
            1 << square
            for square in members(closing)
            if smallest_piece(self.layout, shaded, square) <= largest_piece
        )
