"""A board part way through a solve."""

from collections.abc import Iterable
from functools import lru_cache

from publisher.engine.board import Board, Square
from publisher.engine.layout import BIT, Squares, layout_of, members
from publisher.engine.step import Step
from publisher.engine.walls import Walls


class _Printed:
    """Where a board's equal numbers are, which no mark changes."""

    def __init__(self, board: Board) -> None:
        self.layout = layout = layout_of(board.height, board.width)
        self.numbers: list[int] = []
        for row in board.grid:
            self.numbers += row
            self.numbers.append(-1)
        holders = [0] * (max(self.numbers) + 2)
        for square, number in enumerate(self.numbers):
            holders[number] = holders[number] | BIT[square]
        holders[-1] = 0
        self.holders = [same for same in holders if same]
        self.copies = [holders[number] & layout.lines[at] for at, number in enumerate(self.numbers)]
        self.repeated: Squares = 0
        for copies in self.copies:
            if copies:
                self.repeated |= copies
        self.equal_at: dict[int, Squares] = {}


# The conditions, the effort and the search each start from the same board.
_printed = lru_cache(maxsize=8)(_Printed)


class Position:
    def __init__(self, board: Board, shaded: Iterable[Square] = (), kept: Iterable[Square] = ()):
        self.board = board
        self._printed = printed = _printed(board)
        self.layout, self.copies = printed.layout, printed.copies
        self.numbers = printed.numbers
        """By square; -1 for a spare bit."""
        self.shaded: Squares = 0
        self.kept: Squares = 0
        self.repeated = printed.repeated
        """The unshaded squares that have an unshaded copy."""
        self.undecided = printed.repeated
        """The open squares with an unshaded copy. Settling any other leads nowhere."""
        self.beside_shaded: Squares = 0
        self._ages: dict[int, int] = {}
        self._walls = Walls(printed.layout)
        self._in_walls: Squares = 0
        if shaded or kept:
            self.settle(shaded, kept)

    @property
    def finished(self) -> bool:
        return not self.repeated

    @property
    def open(self) -> Squares:
        return self.layout.board ^ (self.shaded | self.kept)

    @property
    def walls(self) -> Walls:
        if added := self.shaded ^ self._in_walls:
            self._walls, self._in_walls = self._walls.plus(added), self.shaded
        return self._walls

    @property
    def is_split(self) -> bool:
        """Whether the shaded squares, of which none may touch, part the others."""
        return Walls(self.layout).plus_unless_split(self.shaded) is None

    def clone(self) -> "Position":
        position = Position(self.board)
        position.shaded, position.kept = self.shaded, self.kept
        position.repeated, position.undecided = self.repeated, self.undecided
        position.beside_shaded = self.beside_shaded
        position._walls, position._in_walls = self._walls, self._in_walls
        position._ages = self._ages.copy()
        return position

    def mark(self, shade: Squares, keep: Squares) -> None:
        self.kept |= keep
        if shade:
            self.shaded |= shade
            copies, unshaded, doubtful = self.copies, self.layout.board ^ self.shaded, 0
            for square in members(shade):
                doubtful |= copies[square]
                self.beside_shaded |= self.layout.neighbours[square]
            repeated = self.repeated & unshaded
            for square in members(doubtful & repeated):
                if not copies[square] & unshaded:
                    repeated ^= BIT[square]
            self.repeated = repeated
        self.undecided = self.repeated ^ (self.repeated & self.kept)

    def settle(self, shade: Iterable[Square], keep: Iterable[Square]) -> None:
        """Mark squares given by row and column, and remember their order."""
        shade, keep, layout = tuple(shade), tuple(keep), self.layout
        for row, column in shade + keep:
            self._ages.setdefault(row * layout.stride + column, len(self._ages))
        self.mark(layout.placed(shade), layout.placed(keep))

    def marks_of(self, steps: Iterable[Step]) -> tuple[Squares, Squares]:
        """What some steps shade, and what they keep."""
        shade = keep = 0
        for step in steps:
            shade |= self.layout.placed(step.shade)
            keep |= self.layout.placed(step.keep)
        return shade, keep

    def oldest_first(self, squares: Squares) -> list[int]:
        return sorted(members(squares), key=lambda square: self._ages.get(square, -1))

    def copies_in_order(self, square: int, among: Squares) -> list[int]:
        """Those in its row, then those in its column."""
        copies = self.copies[square] & among
        in_row = copies & self.layout.row[square]
        return members(in_row) + members(copies ^ in_row)

    def equal_at(self, distance: int) -> Squares:
        """The squares whose number stands again so many bits further on."""
        known = self._printed.equal_at
        if distance not in known:
            found = 0
            for same in self._printed.holders:
                found |= same & (same >> distance)
            known[distance] = found
        return known[distance]
