"""A sketch: the numbers and shading that an editor fixes, and what follows from them."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

from publisher.engine.board import NUMBERS, SIZES, Board, Puzzle, Square
from publisher.engine.layout import Squares, members
from publisher.engine.position import Position
from publisher.engine.rules import pieces
from publisher.engine.symmetry import Symmetry, beside_own_twin, with_twins
from publisher.engine.techniques import LADDER, advance
from publisher.engine.walls import Walls, wall_around
from publisher.support.errors import InputError

MOST_SQUARES_NAMED = 8


@dataclass(frozen=True)
class Sketch:
    size: int
    numbers: tuple[tuple[Square, int], ...] = ()
    shaded: frozenset[Square] = frozenset()
    kept: frozenset[Square] = frozenset()

    @cached_property
    def board(self) -> Board:
        """Each free square has a number of its own, so a step here holds however it is filled."""
        fixed, sides = dict(self.numbers), range(self.size)
        unused = iter(sorted(set(NUMBERS) - set(fixed.values())))
        rows = ((fixed[r, c] if (r, c) in fixed else next(unused) for c in sides) for r in sides)
        return Board(tuple(map(tuple, rows)))

    @cached_property
    def outsize(self) -> frozenset[Square]:
        """The squares with a number that a board of this size would not have."""
        return frozenset(square for square, number in self.numbers if not 0 < number <= self.size)

    def strays(self, puzzle: Puzzle) -> int:
        """How many free squares have such a number too, but for those that a shaded one needs."""
        board, outsize, shaded = puzzle.board, self.outsize, puzzle.shaded
        if not outsize:
            return 0
        needed = sum(not outsize & {*board.copies(square)} - shaded for square in outsize & shaded)
        count = sum(not 0 < number <= self.size for row in board.grid for number in row)
        return max(0, count - len(outsize) - needed)

    def position(self, symmetry: Symmetry | None) -> Position:
        """With every mark that the sketch forces. Raises InputError if those break a rule."""
        position = Position(self.board, self.shaded, self.kept)
        if fault := self._fault(position):
            raise InputError(f"the sketch breaks a rule: {fault}")
        position.mark(0, beside_own_twin(position.layout, symmetry))
        if fault := self.follow(position, symmetry):
            reflected = f"with {symmetry} symmetry, " if symmetry else ""
            raise InputError(f"{reflected}the sketch leads to a fault: {fault}")
        return position

    def follow(self, position: Position, symmetry: Symmetry | None) -> str | None:
        """Make the marks that a position forces, and say what fault stops that, if any."""
        layout = position.layout
        while True:
            position.mark(
                *(with_twins(layout, marks, symmetry) for marks in (position.shaded, position.kept))
            )
            if fault := self._fault(position):
                return fault
            if not advance(position, LADDER):
                return self._second_answer(position)

    def _fault(self, position: Position) -> str | None:
        layout, shaded, kept = position.layout, position.shaded, position.kept

        def named(squares: Squares) -> str:
            return _named(layout.named(members(squares)))

        if touching := shaded & layout.beside(shaded):
            return f"these shaded squares share a side: {named(touching)}"
        if both := shaded & kept:
            return f"these must be both shaded and unshaded: {named(both)}"
        for square in members(kept):
            if copies := position.copies[square] & kept:
                return (
                    f"{position.numbers[square]} is unshaded more than once in a line, "
                    f"at {named(copies | 1 << square)}"
                )
        if position.is_split:
            piece = layout.placed(pieces(self.board, layout.named(members(shaded)))[-1])
            return (
                f"the unshaded squares must be joined, but a wall cuts off {named(piece)}. "
                f"Leave a gap at one of these: {named(wall_around(layout, piece))}"
            )
        return None

    def _second_answer(self, position: Position) -> str | None:
        """A square that could have either mark, however the free squares are filled."""
        layout = position.layout
        may_be_shaded = layout.board & ~position.kept
        guarded = layout.beside(may_be_shaded) | Walls(layout).plus(may_be_shaded).closing
        free = layout.board & ~layout.placed(square for square, _ in self.numbers)
        if loose := position.kept & ~guarded:
            return (
                "there would be a second answer, since nothing could stop a solver from shading "
                f"{_named(layout.named(members(loose)))}. Let a square beside each be shaded"
            )
        for square in members(position.shaded & ~free):
            if not (position.copies[square] | layout.lines[square] & free) & ~position.shaded:
                return (
                    f"there would be a second answer, since {_named(layout.named([square]))} "
                    "repeats no unshaded number. Free a number in its row or column"
                )
        return None

    def what_to_loosen(self) -> str:
        advice = []
        if self.kept:
            advice.append("change some `o` to `.`, or take the `o` off a number")
        if self.shaded:
            advice.append(f"fix fewer shaded squares than {len(self.shaded)}, or move them")
        if self.numbers:
            advice.append(f"fix fewer numbers than {len(self.numbers)}, or move equal ones apart")
        if self.size < SIZES[-1]:
            advice.append("add a row and a column of `.`")
        return "; ".join(advice)


def _named(squares: Iterable[Square]) -> str:
    names = [f"row {row + 1}, column {column + 1}" for row, column in squares]
    hidden = len(names) - MOST_SQUARES_NAMED
    return "; ".join(names[:MOST_SQUARES_NAMED]) + (f"; and {hidden} more" if hidden > 0 else "")
