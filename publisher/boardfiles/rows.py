"""Rows that are in markup, in letters or several to a line, rewritten as plain rows of numbers."""

import re
from collections.abc import Iterable, Iterator
from itertools import chain, groupby, pairwise

from publisher.boardfiles.lines import TAG, Line, LineError, letter_value
from publisher.boardfiles.tables import folded, numbers_in

LEAST_LETTER_ROWS = 3
"""Fewer may be words, or the headings of columns."""
MOST_ABOVE_WIDTH = 5
"""How far a letter's number may pass its row's width. A higher one is likelier a slip."""

_TABLE_TAG = re.compile(r"(?i)</?t[dhr]\b")
_CELL_OR_END = re.compile(
    r"(?i)<t[dh]\b[^<>]*>(?P<cell>.*?)(?=</?(?:t[dhr]|table)\b|$)|</?tr\b|(?P<end></table)"
)
_BREAK = re.compile(r"(?i)<br ?/?>")
_YAML_ITEM = re.compile(r" *(- +)?- +(\d+)")
_STATEMENT = re.compile(r"\s*[A-Za-z_$].{0,60}?[\[({]([\d, ]{7,})[\])}]+\.?")
_LATEX = re.compile(r"\\hline|\\(?:begin|end)(?:\{[^{}]*\})+|\$|\\[\[\]]")
_MARKED_NUMBERS = re.compile(r"(?i)(?:[a-z]\d\d?)+|(?:\d\d?[a-z])+")
_NAME = re.compile(r"^\s*[A-Za-z_][\w ]{0,40}[=:]\s*")


def as_plain_rows(lines: Iterable[Line]) -> Iterator[Line]:
    """Each new line keeps the number of the line that it came from."""
    unmarked = _statement_rows(_yaml_rows(_html_rows(lines)))
    one_a_line = (row for line in unmarked for row in _rows_in(line))
    held: list[Line] = []
    blank = [Line(0, "")]
    for (above, line), (_, below) in pairwise(pairwise(chain(blank, one_a_line, blank))):
        if line.letter_values or (held and not line.cells):
            held.append(line)
        else:
            yield from _letters_as_numbers(held)
            yield _with_letters_from_ten(line, (above, below))
            held = []
    yield from _letters_as_numbers(held)


def _letters_as_numbers(lines: list[Line]) -> list[Line]:
    if sum(bool(line.letter_values) for line in lines) < LEAST_LETTER_ROWS:
        return lines
    return [_written(line, line.letter_values) if line.letter_values else line for line in lines]


def _written(line: Line, numbers: Iterable[object]) -> Line:
    return Line(line.number, " ".join(map(str, numbers)))


def _rows_in(line: Line) -> list[Line]:
    """The line itself, or the rows of a board that it holds whole, between blank lines."""
    if "&" in line.text and re.search(r"\d *& *\d", line.text):
        parts = _LATEX.sub("", line.text).split("\\\\")
        return [Line(line.number, _NAME.sub("", part)) for part in parts if part.strip()]
    if line.text.strip() == "\\hline":
        return []
    blank = Line(line.number, "")
    rows = _separated_rows(line) or _folded_rows(line)
    return [blank, *rows, blank] if rows else [line]


def _separated_rows(line: Line) -> list[Line]:
    """As in `1 2 3; 3 1 2; 2 3 1`, `1234/2341/3412/4123` or `1234 2341 3412 4123`."""
    text = _NAME.sub("", line.text).strip(" \"'/;.")
    if re.fullmatch(r"\d{4,}(?:[ ,;/|]+\d{4,}){3,}", text):
        parts = re.findall(r"\d+", text)
        is_square = all(len(part) == len(parts) for part in parts)
        return [Line(line.number, part) for part in parts] if is_square or "/" in text else []
    if not re.fullmatch(r"\d+(?:[ ,]+\d+){2,}+(?: *[;/] *\d+(?:[ ,]+\d+)++){2,}", text):
        return []
    return [Line(line.number, part) for part in re.split("[;/]", text)]


def _folded_rows(line: Line) -> list[Line]:
    """A line of 16, 25, 36… squares is a whole board if they run from 1 to about its side."""
    cells, text = line.cells, _NAME.sub("", line.text)
    if re.fullmatch(r"[\Wa-y]+|[\WA-Y]+", text):
        cells = [str(letter_value(letter)) for letter in text if letter.isalpha()]
    table = folded(line, cells)
    if len(numbers_in(table)) < len(table) - 1:
        return []
    return [_written(line, row.cells) for row in table]


def _with_letters_from_ten(line: Line, beside: Iterable[Line]) -> Line:
    """A wide board may have one character a square, with `a` as 10."""
    squares = [] if line.is_row else line.characters
    word = "".join(squares)
    if len(squares) < 10 or not re.fullmatch("(?=.*[1-9])[1-9a-zA-Z]+", word):
        return line
    values = [int(square, 36) for square in squares]
    # Alone, a word with higher letters is likelier a title than a row.
    among_rows = any(len(other.characters) == len(squares) for other in beside)
    if max(values) > len(values) + (MOST_ABOVE_WIDTH if among_rows else 0):
        return line
    # At least half of a row stays unshaded, so a real one has that many different squares.
    if _MARKED_NUMBERS.fullmatch(word) and len(set(values)) < len(values) // 2:
        letters = ", ".join(map(repr, sorted(set(filter(str.isalpha, word)))))
        cause = f"has letters among its digits ({letters}), which look like marks; take them out"
        raise LineError(line.number, cause)
    return _written(line, values)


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
