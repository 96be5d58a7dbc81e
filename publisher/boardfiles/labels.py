"""Row and column numbers around a table, which are no part of the board."""

from collections.abc import Sequence

from publisher.boardfiles.lines import Line, Notes
from publisher.boardfiles.tables import Row, Size, Table, has_size, is_usual_board, width_of


def without_labels(table: Table, block: Sequence[Line], size: Size | None, notes: Notes) -> Table:
    """`block` is all the lines around the table, its rules and headings included."""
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
