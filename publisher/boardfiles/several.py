"""Boards that stand side by side, or one under another, with no blank line between them."""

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


def split_by_layout(table: Table, block: Sequence[Line], size: Size | None) -> list[Table]:
    """Split at rules and at empty columns, unless they only divide up one board."""
    if has_size(table, size):
        return [table]
    bands = _if_boards(table, _between_rules(table, block))
    return [part for band in bands for part in _if_boards(band, _between_empty_columns(band))]


def split_by_numbers(table: Table, size: Size | None, notes: Notes) -> list[Table]:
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
    """A square with a rule after every few rows is one board; so is a table with a ruled head."""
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
