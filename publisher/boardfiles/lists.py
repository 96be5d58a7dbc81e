"""Boards as programs write them: nested lists, and matrices whose rows end in `;` or `|`."""

import re
from dataclasses import dataclass, field
from itertools import chain, islice

from publisher.boardfiles.lines import NUMBER, Line, LineError, Notes, Scanner, skipped_note
from publisher.boardfiles.tables import Row, Table, folded, table_board
from publisher.engine.board import SIDES, Board

MOST_BOARDS = 10_000
MOST_DEPTH = 8
LONGEST_INTRODUCTION = 3
"""A bracket with no number within this many lines opens no board."""

_COMMENT = r"(?://|\#|%|--\s).*|/\*.*?\*/"
# Words such as `vec!`, `c` and `new int[]`, which only say what kind of list follows.
_KIND = r"(?:new\s+)?[A-Za-z_][\w.:]*!?(?:\[\])*\s*(?=[\[{(])"
_OPENING = re.compile(
    r"(?<!:-)(?<![:;](?=\())"  # Not the mouth of a face.
    rf"[\[{{(](?=(?:[\s\[{{(|'\"]|{_KIND}){{0,40}}+(?:\d[\d.]*+[\s,\"']|\d+$|$|{_COMMENT}))"
)
_TOKEN = re.compile(
    rf"""{_COMMENT} | {_KIND} | \.\.\. | \w+\s*=\s*[\w.]+ | \d+\.\.\w+
    | (?P<open>[\[{{(]) | (?P<close>[\]}})]) | (?P<row_end>[;|])
    | ["'](?P<quoted>\d[\d ,]*)["'] | (?P<cell>[^\s,;|\[\]{{}}()]+)""",
    re.VERBOSE,
)


@dataclass
class _Bracket:
    """What stands between a pair of brackets."""

    inner: list["_Bracket"] = field(default_factory=list)
    rows: Table = field(default_factory=list)
    """Its own cells, with a new row after each `;`, `|` or line end."""
    row_is_open: bool = False

    def add(self, line: Line, cells: list[str]) -> None:
        if not self.row_is_open:
            self.rows.append(Row(line, []))
        self.rows[-1].cells.extend(cells)
        self.row_is_open = True

    @property
    def cells(self) -> list[str]:
        return [cell for _, cells in self.rows for cell in cells]

    @property
    def flat_board(self) -> Table:
        return folded(self.rows[0].line, self.cells) if self.rows else []


def read_list(first: Line, below: Scanner, notes: Notes) -> list[Board] | None:
    """The boards of a list that opens in a line. With None, there is none and no line is taken."""
    for opening in list(_OPENING.finditer(first.text[:200]))[:MOST_DEPTH]:
        if not (found := _brackets(first, opening.start(), below)):
            continue
        outermost, more_lines, after = found
        tables = _tables(outermost)
        if not tables or not all(map(_is_mostly_numbers, tables)):
            continue
        lines = [first, *islice(below, more_lines)]
        below.put_back(after)
        before = first.text[: opening.start()]
        if before.strip() and all(len(cells) == 2 for table in tables for _, cells in table):
            notes.append((first.number, "skipped a list of pairs, which is no board"))
            return []
        boards = list(map(table_board, tables))
        beside = [Line(first.number, before)]
        beside += [Line(at.number, text) for at in lines for text in re.findall(_COMMENT, at.text)]
        notes.extend(skipped_note(text) for text in beside if text.holds_row(boards[0].width))
        if _by_columns(" ".join(line.text for line in lines)):
            return [Board(tuple(zip(*board.grid, strict=True))) for board in boards]
        return boards
    return None


def _brackets(first: Line, start: int, below: Scanner) -> tuple[_Bracket, int, Line] | None:
    """The bracket that opens at `start`, the further lines that it takes, and what follows it."""
    outside = _Bracket()
    stack, numbers, words = [outside], 0, 0
    for more_lines, line in enumerate(chain([first], below.ahead())):
        if words > max(numbers, 2) or (not numbers and more_lines > LONGEST_INTRODUCTION):
            return None
        for token in _TOKEN.finditer(line.text, 0 if more_lines else start):
            bracket = stack[-1]
            if token["open"]:
                if len(stack) > MOST_DEPTH:
                    raise LineError(line.number, "is nested too deeply")
                if len(bracket.inner) == MOST_BOARDS:
                    raise LineError(line.number, f"the list has more than {MOST_BOARDS:,} parts")
                bracket.inner.append(_Bracket())
                stack.append(bracket.inner[-1])
            elif token["close"]:
                stack.pop()
                if stack[-1] is outside:
                    return bracket, more_lines, Line(line.number, line.text[token.end() :])
            elif token["row_end"]:
                bracket.row_is_open = False
            elif token["quoted"]:
                _add_quoted(bracket, line, token["quoted"])
                numbers += 1
            elif cell := token["cell"]:
                bracket.add(line, [cell.removesuffix(".") or cell])
                numbers, words = numbers + cell[0].isdigit(), words + (not cell[0].isdigit())
                if max(len(bracket.rows), len(bracket.rows[-1].cells)) > SIDES[-1] ** 2:
                    raise LineError(line.number, f"holds more than {SIDES[-1] ** 2:,} squares")
        stack[-1].row_is_open = False
    if any(map(_is_mostly_numbers, _tables(outside))):
        raise LineError(first.number, "the board is cut off: a bracket here is never closed")
    return None


def _add_quoted(bracket: _Bracket, line: Line, text: str) -> None:
    """`"4"` and `"12"` are squares, but `"43431"` and `"4 3 4 3 1"` are rows."""
    if len(text) <= 2:
        bracket.add(line, [text])
    else:
        bracket.rows.append(Row(line, Line(line.number, text).cells))
        bracket.row_is_open = False


def _tables(bracket: _Bracket) -> list[Table]:
    inner = [each for each in bracket.inner if each.rows or each.inner]
    if not inner:
        table = bracket.flat_board or bracket.rows
        return [table] if len(table) > 1 else []  # A single row is no table.
    if len(inner) > 1 and not any(each.inner or each.flat_board for each in inner):
        return [[Row(each.rows[0].line, each.cells) for each in inner]]
    return [table for each in inner for table in _tables(each)]


def _is_mostly_numbers(table: Table) -> bool:
    cells = [cell for _, row in table for cell in row]
    numbers = sum(bool(NUMBER.fullmatch(cell)) for cell in cells)
    return numbers * 2 > len(cells) and len(cells) > len(table)


def _by_columns(text: str) -> bool:
    """R fills a matrix column by column, unless it is told `byrow`."""
    in_r = re.search(r"\bcbind\(|\bmatrix\(\s*(?:data\s*=\s*)?c\(", text)
    return bool(in_r) and not re.search(r"byrow\s*=\s*T", text)
