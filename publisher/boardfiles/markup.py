"""Rows inside HTML, YAML or statements of code, rewritten as plain rows."""

import re
from collections.abc import Iterable, Iterator
from itertools import groupby

from publisher.boardfiles.lines import TAG, Line

_TABLE_TAG = re.compile(r"(?i)</?t[dhr]\b")
_CELL_OR_END = re.compile(
    r"(?i)<t[dh]\b[^<>]*>(?P<cell>.*?)(?=</?(?:t[dhr]|table)\b|$)|</?tr\b|(?P<end></table)"
)
_BREAK = re.compile(r"(?i)<br ?/?>")
_YAML_ITEM = re.compile(r" *(- +)?- +(\d+)")
_STATEMENT = re.compile(r"\s*[A-Za-z_$].{0,60}?[\[({]([\d, ]{7,})[\])}]+\.?")


def without_markup(lines: Iterable[Line]) -> Iterator[Line]:
    return _statement_rows(_yaml_rows(_html_rows(lines)))


def _html_rows(lines: Iterable[Line]) -> Iterator[Line]:
    for in_table, group in groupby(lines, lambda line: bool(_TABLE_TAG.search(line.text))):
        if in_table:
            yield from _table_rows(group)
            continue
        for line in group:
            parts = list(filter(None, _BREAK.split(line.text)))
            yield from (Line(line.number, part) for part in parts) if parts else [line]


def _table_rows(lines: Iterable[Line]) -> Iterator[Line]:
    cells: list[str] = []
    number = 0
    for line in lines:
        for found in _CELL_OR_END.finditer(line.text):
            if found["cell"] is not None:
                number = number if cells else line.number
                cells.append(TAG.sub("", found["cell"]).strip())
            elif cells:
                yield Line(number, "\t".join(cells))
                cells = []
            if found["end"]:
                yield Line(line.number, "")
    if cells:
        yield Line(number, "\t".join(cells))


def _yaml_rows(lines: Iterable[Line]) -> Iterator[Line]:
    """A list of lists with a number on each line, where `- - 4` starts a row."""
    row: Line | None = None
    for line in lines:
        item = _YAML_ITEM.fullmatch(line.text)
        if row and item and not item[1]:
            row = Line(row.number, f"{row.text} {item[2]}")
            continue
        if row:
            yield row
        row = Line(line.number, item[2]) if item and item[1] else None
        if not row:
            yield line
    if row:
        yield row


def _statement_rows(lines: Iterable[Line]) -> Iterator[Line]:
    """As in `row([1, 2, 3, 4]).` or `b[0] = [1, 2, 3, 4]`. Only a square of them is a board."""
    for are_statements, group in groupby(lines, lambda line: bool(_listed_numbers(line))):
        if not are_statements:
            yield from group
            continue
        statements = list(group)
        rows = [Line(line.number, _listed_numbers(line)) for line in statements]
        is_square = len(rows) > 3 and all(len(row.cells) == len(rows) for row in rows)
        yield from rows if is_square else statements


def _listed_numbers(line: Line) -> str:
    statement = _STATEMENT.fullmatch(line.text)
    return statement[1] if statement else ""
