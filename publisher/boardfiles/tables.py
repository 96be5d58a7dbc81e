"""From rows of cells to boards, or to the row and cause of a fault.

A table may hold several boards, and may number its rows and columns.
"""

from itertools import pairwise
from math import isqrt
from typing import NamedTuple, TypeVar

from publisher.boardfiles.lines import NUMBER, Line, LineError, Notes, on_line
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
    if size and not _has_size(table, size):
        raise _wrong_size(table, size)
    with on_line(table[0].line.number):
        return Board(tuple(tuple(int(cell.split(".")[0]) for cell in row.cells) for row in table))


def folded(line: Line, cells: list[str]) -> Table:
    """The usual board that a flat list of 16, 25, 36… cells makes, or else an empty table."""
    if len(cells) < 16:
        return []
    table = [Row(line, row) for row in in_rows(cells, isqrt(len(cells)))]
    return table if _is_usual_board(table) else []


def in_rows(cells: list[Cell], width: int) -> list[list[Cell]]:
    return [cells[start : start + width] for start in range(0, len(cells), width)]


def width_of(table: Table) -> int:
    return len(table[0].cells)


def _has_size(table: Table, size: Size | None) -> bool:
    return size is not None and sorted(size) == sorted((len(table), width_of(table)))


def _is_square(table: Table) -> bool:
    return len(table) > 1 and all(len(row.cells) == len(table) for row in table)


def _is_usual_board(table: Table) -> bool:
    """Whether it is square, from 4×4, with no number above its side."""
    if len(table) < 4 or not _is_square(table):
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


def board_tables(
    rows: list[Line], block: list[Line], size: Size | None, notes: Notes
) -> list[Table]:
    """A table for each board. `block` is all the lines around the rows, with rules and headings."""
    whole = [Row(row, row.cells) for row in rows]
    if _has_size(whole, size):
        return [whole]
    bands = _if_boards(whole, _between_rules(whole, block))
    parts = (part for band in bands for part in _if_boards(band, _between_empty_columns(band)))
    unlabelled = (_without_labels(part, block, size, notes) for part in parts)
    return [tile for table in unlabelled for tile in _split_by_numbers(table, size, notes)]


def _split_by_numbers(table: Table, size: Size | None, notes: Notes) -> list[Table]:
    """Split a table that is square boards edge to edge, each with numbers up to its own side.

    As one board it could have no answer: half of each long line would have to be shaded.
    """
    height, width, side = len(table), width_of(table), len(numbers_in(table))
    if _has_size(table, size) or not side or height % side or width % side:
        return [table]
    tiles = [
        [Row(line, cells[left : left + side]) for line, cells in table[top : top + side]]
        for top in range(0, height, side)
        for left in range(0, width, side)
    ]
    is_ragged = any(len(row.cells) != width for row in table)
    if len(tiles) < 2 or is_ragged or not all(map(_is_usual_board, tiles)):
        return [table]
    note = f"read as {len(tiles)} boards of {side}×{side}, not as one"
    notes.append((table[0].line.number, note))
    return tiles


def _if_boards(whole: Table, parts: list[Table]) -> list[Table]:
    """The parts, unless they only divide up one board, as do rules after its head or its thirds."""
    if all(map(_is_square, parts)):
        return parts
    wide_enough = all(len(part) > 2 and width_of(part) > 2 for part in parts)
    alike = len({(len(part), width_of(part)) for part in parts}) == 1
    return parts if wide_enough and alike and not _is_square(whole) else [whole]


def _between_rules(table: Table, block: list[Line]) -> list[Table]:
    rules = {line.number for line in block if line.is_rule}
    parts: list[Table] = []
    for row in table:
        if not parts or row.line.number - 1 in rules:
            parts.append([])
        parts[-1].append(row)
    return parts


def _between_empty_columns(table: Table) -> list[Table]:
    filled = {place for line, _ in table for place, slot in enumerate(line.slots) if slot}
    starts = sorted(place for place in filled if place - 1 not in filled)
    parts = []
    for start, end in pairwise([*starts, None]):
        rows = (Row(line, list(filter(None, line.slots[start:end]))) for line, _ in table)
        parts.append([row for row in rows if row.cells])
    return parts if len(parts) > 1 else [table]


def _without_labels(table: Table, block: list[Line], size: Size | None, notes: Notes) -> Table:
    (head, columns), *body = table
    if len(body) < 2 or _has_size(table, size):
        return table
    if _counts_up(columns):
        if width_of(body) == len(columns) + 1:
            return _unnumbered(body) or table
        underlined = any(line.number == head.number + 1 and line.is_rule for line in block)
        if underlined and len(body) == len(columns):
            return body
    elif len(table) == len(columns) - 1 and _lettered_above(head, block):
        return _unnumbered(table) or table
    # With nothing to set them apart, numbers that count up are labels if they frame a usual board.
    framed = (
        _unnumbered(table),
        body if _counts_up(columns) else [],
        _unnumbered(body) if columns[0] != "1" and _counts_up(columns[1:]) else [],
    )
    inside = next(filter(_is_usual_board, framed), table)
    if len(inside) < len(table) and _counts_up(columns):
        notes.append((head.number, "taken for the columns' numbers, and not for a row"))
    elif len(inside) == len(table) and inside != table:
        notes.append((head.number, "the first column is taken for the rows' numbers"))
    return inside


def _lettered_above(first: Line, block: list[Line]) -> bool:
    above = [line for line in block if line.number < first.number and not line.is_rule]
    return bool(above) and len(above[-1].cells) == len(first.cells) - 1


def _unnumbered(table: Table) -> Table:
    """The table without its first column, if that counts the rows; and otherwise an empty one."""
    numbered = _counts_up([cells[0] for _, cells in table])
    return [Row(line, cells[1:]) for line, cells in table] if numbered else []


def _counts_up(cells: list[str]) -> bool:
    return any(cells == [str(n + first) for n in range(len(cells))] for first in (0, 1))
