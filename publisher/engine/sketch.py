"""A sketch: the numbers and shading that an editor fixes, and what follows from them."""

import re
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from statistics import mode

from publisher.engine.board import NUMBERS, SIZES, Board, Puzzle, Square
from publisher.engine.layout import Squares, members
from publisher.engine.position import Position
from publisher.engine.rules import pieces
from publisher.engine.symmetry import Symmetry, beside_own_twin, with_twins
from publisher.engine.techniques import LADDER
from publisher.engine.walls import Walls, wall_around
from publisher.support.errors import InputError, counted

MOST_SQUARES_NAMED = 8
_ENTRY = re.compile(r"[._·-]?|(?P<number>[0-9]{1,9})?(?P<mark>[#xo])?")
_NOT_A_ROW = re.compile(r"[^\W\dxo_]{2}|---|===")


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
            marks = next(filter(any, (rung.marks(position) for rung in LADDER)), None)
            if not marks:
                return self._second_answer(position)
            position.mark(*marks)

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
        guarded = layout.beside(may_be_shaded) | Walls(layout).plus(*members(may_be_shaded)).closing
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


def read_sketch(text: str, name: str = "the sketch") -> Sketch:
    """Raises InputError, naming the line, unless the text is a square grid of entries."""
    rows = _rows(text)
    if not rows:
        raise InputError(f"{name}: holds no sketch; type a row on each line, such as `. # . 19o .`")
    size, numbers = len(rows), []
    width = mode(len(entries) for _, entries in rows)
    marked: dict[str | None, set[Square]] = {"#": set(), "o": set(), None: set()}
    for row, (line, entries) in enumerate(rows):
        for column, entry in enumerate(entries):
            where = f"{name}:{line}: row {row + 1}, column {column + 1}"
            found = _ENTRY.fullmatch(entry)
            if not found:
                raise InputError(
                    f"{where} holds {entry!r:.20}; an entry is `.`, `#`, `o`, or a number that "
                    "may have `#` or `o` after it"
                )
            if found["number"] and int(found["number"]) not in NUMBERS:
                raise InputError(
                    f"{where} holds {found['number']}, but a number has at most three digits; "
                    "spread a year over two squares, as in `20o 27o`"
                )
            numbers += [((row, column), int(found["number"]))] if found["number"] else []
            marked["#" if found["mark"] == "x" else found["mark"]].add((row, column))
        if len(entries) != width:
            raise InputError(
                f"{name}:{line}: row {row + 1} has {counted(len(entries), 'square')}, but others "
                f"have {width}; put spaces between them, and `.` for each that is free"
            )
    if width != size:
        raise InputError(f"{name}: has {counted(size, 'row')} of {width}; a sketch is square")
    if size not in SIZES:
        raise InputError(f"{name}: is {size}×{size}; a size is from {SIZES[0]} to {SIZES[-1]}")
    return Sketch(size, tuple(numbers), frozenset(marked["#"]), frozenset(marked["o"]))


def _rows(text: str) -> list[tuple[int, list[str]]]:
    """Each row's line number and entries. Titles, notes and a table's rules are passed over."""
    # This also turns a word processor's ellipsis back into three dots.
    plain = unicodedata.normalize("NFKC", text).lower().replace("×", "x")
    typed, table = [], []
    for number, line in enumerate(re.sub(r"[\"'\u200b\ufeff]", "", plain).splitlines(), 1):
        entries = re.findall(r"[^\s,;|]+", line)
        if len(entries) == 1 and re.fullmatch(r"[.#xo]{4,}", entries[0]):
            entries = list(entries[0])
        if "." in entries or not _NOT_A_ROW.search(line):
            cells = [cell.strip() for cell in re.split(r"[,;\t]", line)]
            typed += [(number, entries)] * (len(entries) > 1)
            table += [(number, cells)] * (len(cells) > 1)
    # A spreadsheet leaves a free square empty.
    is_square = all(len(cells) == len(table) for _, cells in table)
    is_sparse = 2 * sum(cells.count("") for _, cells in table) > sum(len(c) for _, c in table)
    has_dots = any("." in entries for _, entries in typed)
    return table if len(table) >= len(typed) and (is_square or is_sparse > has_dots) else typed
