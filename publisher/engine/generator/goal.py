"""How far a proposal falls short of its order."""

from collections.abc import Iterator

from publisher.engine.board import Puzzle
from publisher.engine.conditions import shortfalls
from publisher.engine.effort import effort
from publisher.engine.order import Order
from publisher.engine.practice import practice_shortfalls
from publisher.engine.strength import band_of


class Goal:
    def __init__(self, order: Order) -> None:
        self._order, self._band = order, band_of(order.size, order.level, order.strength)
        self.fixed = [square for square, _ in order.sketch.numbers] if order.sketch else []
        """The squares that must keep their numbers."""

    def misses(self, puzzle: Puzzle) -> Iterator[float]:
        """An unmet condition counts for 1 or more, which outweighs any distance from the band."""
        yield abs(self.too_light_by(puzzle))
        yield from self.shortfalls(puzzle)

    def shortfalls(self, puzzle: Puzzle) -> Iterator[int]:
        """How many patterns, squares, stalls or uses a puzzle misses each condition by."""
        order = self._order
        if order.sketch:
            yield order.sketch.strays(puzzle)
        if order.technique:
            yield from practice_shortfalls(puzzle, order.technique)
        else:
            yield from (lacking for _, lacking in shortfalls(puzzle, any_numbers=bool(self.fixed)))

    def too_light_by(self, puzzle: Puzzle) -> float:
        """A puzzle's distance below the band; negative above it, and -1 beyond its level."""
        if self._order.technique:
            return 0  # A practice board has no band.
        if not (found := effort(puzzle.board, self._order.level)):
            return -1
        distance = self._band.distance(found)
        return distance if found < self._band.least else -distance
