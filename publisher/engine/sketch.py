"""A sketch: the numbers and shading that an editor fixes, and what follows from them."""

import re
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

from publisher.engine.board import NUMBERS, SIZES, Board, Square
from publisher.engine.layout import Squares, members
from publisher.engine.position import Position
from publisher.engine.rules import pieces
from publisher.engine.symmetry import Symmetry, beside_own_twin, with_twins
from publisher.engine.techniques import LADDER
from publisher.engine.walls import Walls, wall_around
from publisher.support.errors import InputError, counted

MOST_SQUARES_NAMED = 8
_ENTRY = re.compile(r"[._·-]?|(?P<number>[0-9]{1,9})?(?P<mark>[#xo])?")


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

    def position(self, symmetry: Symmetry | None) -> Position:
        """With every mark that the sketch forces. Raises InputError if those break a rule."""
        position = Position(self.board, self.shaded, self.kept)
        if fault := self._fault(position):
            raise InputError(f"the sketch breaks a rule: {fault}")
        position.mark(0, beside_own_twin(position.layout, symmetry))
        if fault := self.follow(position, symmetry):
            reflected = f"with {symmetry} symmetry, " if symmetry else ""
            raise InputError(f"{reflected}what the sketch forces breaks a rule: {fault}")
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
            return f"shaded squares may not share a side, and these do: {named(touching)}"
        if both := shaded & kept:
            return f"these must be both shaded and unshaded: {named(both)}"
        for square in members(kept):
            if copies := position.copies[square] & kept:
                return (
                    f"{position.numbers[square]} is unshaded more than once in a line, "
                    f"at {named(copies | 1 << square)}"
                )
        if not _is_whole(position):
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
                "a board has one answer, but nothing could stop a solver from shading "
                f"{_named(layout.named(members(loose)))}. Let a square beside each be shaded"
            )
        for square in members(position.shaded & ~free):
            if not (position.copies[square] | layout.lines[square] & free) & ~position.shaded:
                return (
                    f"a board has one answer, but {_named(layout.named([square]))} repeats no "
                    "unshaded number, so it need not be shaded. Free a number in its row or column"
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


def _is_whole(position: Position) -> bool:
    walls = Walls(position.layout)
    for square in members(position.shaded):
        if walls.closing >> square & 1:
            return False
        walls.add(square)
    return True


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
    lengths = [len(entries) for _, entries in rows]
    for row, (line, entries) in enumerate(rows, 1):
        if len(entries) != size:
            at = f"{name}: has" if len(set(lengths)) == 1 else f"{name}:{line}: row {row} has"
            if len(set(lengths)) == 1 or len(entries) != max(lengths, key=lengths.count):
                raise InputError(
                    f"{at} {counted(len(entries), 'column')}, but there are "
                    f"{counted(size, 'row')}; a sketch is square"
                )
    if size not in SIZES:
        raise InputError(f"{name}: is {size}×{size}; a size is from {SIZES[0]} to {SIZES[-1]}")
    return Sketch(size, tuple(numbers), frozenset(marked["#"]), frozenset(marked["o"]))


def _rows(text: str) -> list[tuple[int, list[str]]]:
    """Each row's line number and entries. A title above, or a note below, is passed over."""
    rows = []
    # This also turns a word processor's ellipsis back into three dots.
    for number, line in enumerate(unicodedata.normalize("NFKC", text).lower().splitlines(), 1):
        line = re.sub(r"[\"'\u200b\ufeff]", "", line.replace("×", "x"))
        entries = re.findall(r"[^\s,;|]+", line)
        if len(entries) == 1 and re.fullmatch(r"[.#xo]+", entries[0]):
            entries = list(entries[0])
        cells = [cell.strip() for cell in re.split(r"[,;\t]", line)]
        rows.append((number, entries, cells))
    # A spreadsheet leaves a free square empty, and so keeps every row as long as the sheet.
    table = [(number, cells) for number, _, cells in rows if len(cells) > 1]
    if not any("." in entries for _, entries, _ in rows) and any("" in c for _, c in table):
        return table
    rows = [row for row in rows if row[1]]
    fitting = [
        place
        for place, (_, entries, _) in enumerate(rows)
        if len(entries) > 1 and not re.search(r"[^\W\dxo_]{2}", " ".join(entries))
    ]
    return [row[:2] for row in rows[fitting[0] : fitting[-1] + 1]] if fitting else []
