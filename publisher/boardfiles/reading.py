"""Find the boards in some text, whatever their form."""

import json
import os
import re
import sys
from collections.abc import Iterable, Iterator
from itertools import islice
from typing import NamedTuple

from publisher.boardfiles.exchange import read_puzzlink, read_pzprv3, read_singles
from publisher.boardfiles.lines import (
    LONGEST_LINE,
    Line,
    LineError,
    Notes,
    Scanner,
    lines_of,
    on_line,
    skipped_note,
    trimmed,
)
from publisher.boardfiles.lists import MOST_BOARDS, read_list
from publisher.boardfiles.typed import read_typed
from publisher.engine.board import Board
from publisher.engine.records import record_board
from publisher.support.errors import InputError
from publisher.support.files import read_board_text

MOST_BYTES = 40 * 1024 * 1024
MOST_PROSE = 500_000
"""Characters in a row with no board among them."""

_WRITTEN_OUT = re.compile(
    r"\s*\d+[xX×]\d+(d[a-z])?[:#]|\s*https?://|.*[?&](?:hitori|pzprv3)|pzprv3/|\s*[\[{]+\s*\d|.*\n"
)
_PIPED = "standard input"
_JSON_START = re.compile(r'\s*(?:\[\s*)?\{\s*"[^"]*"\s*(?::|$)')
_MAY_NAME_A_BOARD = re.compile("[:#?%/]")
_NAMES_A_BOARD = re.compile(r"(?i)(?<!\S)(?:\S*pzprv3.*|\S*[:/]\S+)")
# Two words, or a language that has no spaces.
_WORDS = re.compile(r"(?>.*?[^\W\d_]{2})(?>.*?\s).*?[^\W\d_]{2}|.*?[\u3040-\u9fff]{2}")
_FOUR_DIGITS = re.compile(r"(?:\D*+\d){4}")
_PZPRV3 = re.compile(r"pzprv3(\.\d)?", re.IGNORECASE)


class Reading(NamedTuple):
    boards: list[Board]
    notes: list[str]
    """For the user: each line that looks like a row and was not read as one, and any guess."""


def names_a_file(source: str) -> bool:
    # Unlike Path.exists, this takes an ID that is too long to be a file's name.
    return source != "-" and (not _WRITTEN_OUT.match(source) or os.path.exists(source))  # noqa: PTH110


def read_given(source: str) -> Reading:
    """Read `-` as standard input, and anything else as a board written out, such as an ID."""
    if source == "-":
        return find_boards(read_board_text(sys.stdin.buffer, _PIPED, MOST_BYTES), _PIPED)
    return find_boards([source], "the board given")


def find_boards(pieces: Iterable[str], name: str) -> Reading:
    """At least one board, or an InputError that starts with `name` and the line.

    The text may be cut into `pieces` anywhere but inside a CRLF.
    """
    noted: Notes = []
    try:
        boards = list(islice(_boards(Scanner(lines_of(pieces)), noted), MOST_BOARDS + 1))
    except LineError as error:
        raise InputError(f"{name}, line {error.line}: {error}") from None
    notes = [f"{name}, line {line}: {note}" for line, note in sorted(set(noted))]
    if len(boards) > MOST_BOARDS:
        raise InputError(f"{name}: holds more than the limit of {MOST_BOARDS:,} boards")
    if not boards:
        cause = (
            f"{name}: holds no board; expected rows of numbers, a list of rows, JSON lines, "
            "Singles IDs, puzz.link addresses or a pzprv3 file"
        )
        raise InputError("\n".join([cause, *notes[:1]]))
    return Reading(boards, notes)


def _boards(lines: Scanner, notes: Notes) -> Iterator[Board]:
    typed: list[Line] = []
    prose = 0
    for line in lines:
        if _starts_json(line, lines):
            yield from read_typed(typed, False, notes)
            yield from _json_boards("\n".join(each.text for each in (line, *lines)), line.number)
            return
        boards = _boards_named_at(line, lines, notes) or read_list(line, lines, notes)
        if boards is None:
            typed.append(trimmed(line))
            text = typed[-1].text
            is_prose = _WORDS.match(text) or not _FOUR_DIGITS.match(text)
            prose = prose + len(text) if is_prose else 0
            if prose > MOST_PROSE:
                cause = f"is past the limit of {MOST_PROSE:,} characters with no board among them"
                raise LineError(line.number, cause)
        else:
            yield from read_typed(typed, False, notes)
            yield from boards
            typed, prose = [], 0
    yield from read_typed(typed, True, notes)


def _starts_json(line: Line, below: Scanner) -> bool:
    if not line.text.lstrip().startswith(("[", "{")):
        return False
    opening = line, *islice(below.ahead(), 2)
    return bool(_JSON_START.match(" ".join(each.text[:200] for each in opening)))


def _json_boards(text: str, line: int) -> Iterator[Board]:
    """One object a line; but an indented file, a list of objects or a ledger day will do."""
    decoder = json.JSONDecoder()
    between = re.compile(r"(?:[\s,]+|(?:#|//|```).*)*")
    first_line, start = line, 0
    while start < len(text):
        try:
            value, end = decoder.raw_decode(text, start)
        except json.JSONDecodeError as error:
            where = f"at line {first_line + error.lineno - 1}, column {error.colno}"
            raise LineError(line, f"is cut off or is not JSON: {error.msg} {where}") from None
        except (RecursionError, ValueError):
            raise LineError(line, "is nested too deeply, or holds too long a number") from None
        with on_line(line):
            boards = [record_board(_with_plain_numbers(record)) for record in _records(value)]
        yield from boards
        gap = between.match(text, end)
        following = gap.end() if gap else end
        line, start = line + text.count("\n", start, following), following


def _with_plain_numbers(record: object) -> object:
    """Some programs write each number as text, or with a decimal point."""
    grid = record.get("grid") if isinstance(record, dict) else None
    if not isinstance(grid, list):
        return record

    def number(cell: object) -> object:
        written = isinstance(cell, str | float) and re.fullmatch(r"(\d{1,3})(?:\.0)?", str(cell))
        return int(written[1]) if written else cell

    return {"grid": [list(map(number, row)) if isinstance(row, list) else row for row in grid]}


def _records(value: object) -> list[object]:
    if isinstance(value, dict) and isinstance(value.get("puzzles"), list):
        return list(value["puzzles"])
    if isinstance(value, dict) and "grid" not in value:
        return [{"grid": value.get("board", value.get("puzzle"))}]
    if isinstance(value, list) and value:
        return value if isinstance(value[0], dict) else [{"grid": value}]
    return [value]


def _boards_named_at(line: Line, below: Iterator[Line], notes: Notes) -> list[Board]:
    """The boards of a line's IDs and addresses, or of the pzprv3 file that it starts."""
    bare = line.text.strip(" \t\"',;`")
    is_file = _PZPRV3.fullmatch(bare)
    if len(bare) > LONGEST_LINE or not (is_file or _MAY_NAME_A_BOARD.search(bare)):
        return []
    with on_line(line.number):
        if is_file:
            return [read_pzprv3(filter(None, (trimmed(row).text.strip() for row in below)))]
        boards = [*read_singles(bare), *read_puzzlink(bare)]
    if boards:
        rest = Line(line.number, _NAMES_A_BOARD.sub("", bare))
        if rest.holds_row(boards[0].width):
            notes.append(skipped_note(rest))
    return boards
