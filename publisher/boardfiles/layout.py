"""The boards in one table, which may hold several, and may number its rows and columns."""

from collections.abc import Sequence
from itertools import groupby

from publisher.boardfiles.lines import Line, Notes
from publisher.boardfiles.tables import (
    Row,
    Size,
    Table,
    has_size,
    is_square,
    is_usual_board,
    numbers_in,
    width_of,
)


def board_tables(
    rows: list[Line], block: list[Line], size: Size | None, notes: Notes
) -> list[Table]:
    """A table for each board. `block` is all the lines around the rows, with rules and headings."""
    whole = [Row(row, row.cells) for row in rows]
    if has_size(whole, size):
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
    if has_size(table, size) or not side or height % side or width % side:
        return [table]
    tiles = [
        [Row(line, cells[left : left + side]) for line, cells in table[top : top + side]]
        for top in range(0, height, side)
        for left in range(0, width, side)
    ]
    is_ragged = any(len(row.cells) != width for row in table)
    if len(tiles) < 2 or is_ragged or not all(map(is_usual_board, tiles)):
        return [table]
    note = f"read as {len(tiles)} boards of {side}×{side}, not as one"
    notes.append((table[0].line.number, note))
    return tiles


def _if_boards(whole: Table, parts: list[Table]) -> list[Table]:
    """The parts, unless they only divide up one board, as do rules after its head or its thirds."""
    if all(map(is_square, parts)):
        return parts
    wide_enough = all(len(part) > 2 and width_of(part) > 2 for part in parts)
    alike = len({(len(part), width_of(part)) for part in parts}) == 1
    return parts if wide_enough and alike and not is_square(whole) else [whole]


def _between_rules(table: Table, block: Sequence[Line]) -> list[Table]:
    rules = {line.number for line in block if line.is_rule}
    parts: list[Table] = []
    for row in table:
        if not parts or row.line.number - 1 in rules:
            parts.append([])
        parts[-1].append(row)
    return parts


def _between_empty_columns(table: Table) -> list[Table]:
    lines = [line for line, _ in table]
    filled = {place for line in lines for place, slot in enumerate(line.slots) if slot}
    spans = [
        list(span)
        for full, span in groupby(range(max(filled, default=0) + 1), filled.__contains__)
        if full
    ]
    if len(spans) < 2:
        return [table]
    return [_in_columns(lines, span[0], span[-1]) for span in spans]


def _in_columns(lines: list[Line], first: int, last: int) -> Table:
    rows = (Row(line, list(filter(None, line.slots[first : last + 1]))) for line in lines)
    return [row for row in rows if row.cells]


def _without_labels(table: Table, block: Sequence[Line], size: Size | None, notes: Notes) -> Table:
    (head, columns), *body = table
    if len(body) < 2 or has_size(table, size):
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
    inside = next(filter(is_usual_board, framed), table)
    if len(inside) < len(table) and _counts_up(columns):
        notes.append((head.number, "taken for the columns' numbers, and not for a row"))
    elif len(inside) == len(table) and inside != table:
        notes.append((head.number, "the first column is taken for the rows' numbers"))
    return inside


def _lettered_above(first: Line, block: Sequence[Line]) -> bool:
    above = [line for line in block if line.number < first.number and not line.is_rule]
    return bool(above) and len(above[-1].cells) == len(first.cells) - 1


def _unnumbered(table: Table) -> Table:
    """The table without its first column, if that counts the rows; and otherwise an empty one."""
    numbered = _counts_up([cells[0] for _, cells in table])
    return [Row(line, cells[1:]) for line, cells in table] if numbered else []


def _counts_up(cells: Sequence[str]) -> bool:
    return any(list(cells) == [str(n + first) for n in range(len(cells))] for first in (0, 1))
