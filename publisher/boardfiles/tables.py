"""From rows of cells to a board, or to the row and cause of a fault."""

from math import isqrt
from typing import NamedTuple, TypeVar

from publisher.boardfiles.lines import NUMBER, Line, LineError, on_line
from publisher.engine.board import SIDES, Board
from publisher.support.errors import counted


class Row(NamedTuple):
    line: Line
    cells: list[str]


Table = list[Row]
Size = tuple[int, int]
"""Two sides, in either order."""
Cell = TypeVar("Cell")


def table_board(table: Table, size: Size | None = None) -> Board:
    """The table must have any `size` that was stated above it."""
    _check_rows(table)
    if size and not has_size(table, size):
        raise _wrong_size(table, size)
    with on_line(table[0].line.number):
        return Board(tuple(tuple(int(cell.split(".")[0]) for cell in row.cells) for row in table))


def folded(line: Line, cells: list[str]) -> Table:
    """The usual board that a flat list of 16, 25, 36… cells makes, or else an empty table."""
    if len(cells) < 16:
        return []
    table = [Row(line, row) for row in in_rows(cells, isqrt(len(cells)))]
    return table if is_usual_board(table) else []


def in_rows(cells: list[Cell], width: int) -> list[list[Cell]]:
    return [cells[start : start + width] for start in range(0, len(cells), width)]


def width_of(table: Table) -> int:
    return len(table[0].cells)


def has_size(table: Table, size: Size | None) -> bool:
    return size is not None and sorted(size) == sorted((len(table), width_of(table)))


def is_square(table: Table) -> bool:
    return len(table) > 1 and all(len(row.cells) == len(table) for row in table)


def is_usual_board(table: Table) -> bool:
    """Whether it is square, from 4×4, with no number above its side."""
    if len(table) < 4 or not is_square(table):
        return False
    return numbers_in(table) <= {str(number + 1) for number in range(len(table))}


def numbers_in(table: Table) -> set[str]:
    return {cell for row in table for cell in row.cells}


def _wrong_size(table: Table, size: Size) -> LineError:
    height, width = len(table), width_of(table)
    claim = f"the size above it is {size[0]}×{size[1]}"
    if width not in size:
        return LineError(table[0].line.number, f"row 1 has {width} numbers, but {claim}")
    fault = "is cut off after" if height < sum(size) - width else "runs on to"
    return LineError(table[-1].line.number, f"the board {fault} row {height}, but {claim}")


def _check_rows(table: Table) -> None:
    widths = [len(cells) for _, cells in table[: SIDES[-1]]]
    usual = max(widths, key=widths.count)
    model = widths.index(usual)
    for row, (line, cells) in enumerate(table, 1):
        fault = None
        odd = next((c for c in cells if not NUMBER.fullmatch(c) or len(c) > 9), None)
        if odd:
            fault = f"column {cells.index(odd) + 1} holds {odd!r:.20}, not a whole number up to 999"
        elif row > SIDES[-1]:
            fault = f"is past the limit of {SIDES[-1]} rows"
        elif len(cells) > SIDES[-1]:
            fault = f"has {len(cells):,} numbers; the limit is {SIDES[-1]}"
        elif len(cells) <= usual and _gaps(line, cells) - _gaps(*table[model]):
            fault = "has an empty cell; every square needs a number"
        elif len(cells) != usual:
            fault = f"has {counted(len(cells), 'number')}, but row {model + 1} has {usual}"
        if fault:
            raise LineError(line.number, f"row {row}{',' if odd else ''} {fault}")


def _gaps(line: Line, cells: list[str]) -> set[int]:
    """Where a cell is empty between two numbers, in a line that holds just this row."""
    if all(line.slots) or len(line.cells) - len(cells) not in (0, 1) or not line.is_row:
        return set()
    slots = line.slots[next(place for place, slot in enumerate(line.slots) if slot) :]
    return {place for place, slot in enumerate(slots) if not slot}
