"""Find the boards in some text, whatever their form."""

import json
import re
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import islice

from publisher.engine.board import Board
from publisher.engine.formats.puzzlink import read_puzzlink, read_pzprv3
from publisher.engine.formats.records import record_board
from publisher.engine.formats.singles import read_singles
from publisher.engine.formats.typed import Line, LineError, read_typed
from publisher.errors import InputError

MOST_BOARDS = 10_000
MOST_LINES = 300_000
LONGEST_LINE = 10_000

_INVISIBLE = dict.fromkeys(map(ord, "\ufeff\u200b\u200c\u200d\u200e\u200f\u2060"))
_JSON_START = re.compile(r'^[ \t]*(?=(?:\[\s*)?\{\s*"|\[\s*\[\s*\d)', re.MULTILINE)
_PZPRV3 = re.compile(r"pzprv3(\.\d)?", re.IGNORECASE)


def read_text_boards(text: str, name: str = "the text") -> list[Board]:
    """At least one board, or an InputError that starts with `name` and the line."""
    text = unicodedata.normalize("NFKC", text).translate(_INVISIBLE)
    text = re.sub("\r\n?|[\x0b\x0c\x85\u2028\u2029]", "\n", text)
    if text.count("\n") > MOST_LINES:
        raise InputError(f"{name}: has more than the limit of {MOST_LINES:,} lines")
    json_start = _JSON_START.search(text)
    found = _json_boards(text, json_start.end()) if json_start else _line_boards(text)
    try:
        boards = list(islice(found, MOST_BOARDS + 1))
    except LineError as error:
        raise InputError(f"{name}, line {error.line}: {error}") from None
    if len(boards) > MOST_BOARDS:
        raise InputError(f"{name}: holds more than the limit of {MOST_BOARDS:,} boards")
    if not boards:
        raise InputError(
            f"{name}: holds no board; expected rows of numbers, JSON lines, "
            "Singles IDs, puzz.link addresses or a pzprv3 file"
        )
    return boards


@contextmanager
def _on_line(number: int) -> Iterator[None]:
    try:
        yield
    except InputError as error:
        raise LineError(number, str(error)) from None


def _json_boards(text: str, start: int) -> Iterator[Board]:
    """One object a line; but an indented file, a list, a bare grid or a ledger day will do."""
    decoder = json.JSONDecoder(parse_float=_whole_if_it_can_be)
    between = re.compile(r"(?:[\s,]+|(?:#|//|```).*)*")
    line = text.count("\n", 0, start) + 1
    above = [Line(n, row) for n, row in enumerate(text[:start].split("\n"), 1)]
    if stray := next((row for row in above if re.search(r"\[\s*\d+\s*,", row.text)), None):
        raise LineError(stray.number, "is not JSON: its start is missing")
    while start < len(text):
        try:
            value, end = decoder.raw_decode(text, start)
        except json.JSONDecodeError as error:
            where = f"at line {error.lineno}, column {error.colno}"
            raise LineError(line, f"is cut off or is not JSON: {error.msg} {where}") from None
        except (RecursionError, ValueError):
            raise LineError(line, "is nested too deeply, or holds too long a number") from None
        with _on_line(line):
            boards = [record_board(record) for record in _records(value)]
        yield from boards
        gap = between.match(text, end)
        following = gap.end() if gap else end
        line, start = line + text.count("\n", start, following), following


def _whole_if_it_can_be(text: str) -> int | float:
    number = float(text)
    return int(number) if number.is_integer() else number


def _records(value: object) -> list[object]:
    if isinstance(value, dict) and isinstance(value.get("puzzles"), list):
        return list(value["puzzles"])
    if isinstance(value, list) and value:
        return value if isinstance(value[0], dict) else [{"grid": value}]
    return [value]


def _line_boards(text: str) -> Iterator[Board]:
    lines = text.split("\n")
    for number, line in enumerate(lines, 1):
        if len(line.rstrip(" \t,;")) > LONGEST_LINE:
            raise LineError(number, f"is longer than the limit of {LONGEST_LINE:,} characters")
    starts = [place for place, line in enumerate(lines) if _PZPRV3.fullmatch(line.strip())]
    yield from _one_line_or_typed(lines[: starts[0]] if starts else lines)
    for start, end in zip(starts, [*starts[1:], len(lines)], strict=False):
        with _on_line(start + 1):
            board = read_pzprv3([line.strip() for line in lines[start + 1 : end] if line.strip()])
        yield board


def _one_line_or_typed(lines: list[str]) -> Iterator[Board]:
    typed: list[Line] = []
    for number, line in enumerate(lines, 1):
        bare = line.strip(" \t\"',;`")
        with _on_line(number):
            board = read_singles(bare) or read_puzzlink(bare)
        if board:
            yield from read_typed(typed)
            yield board
            typed = []
        else:
            typed.append(Line(number, line))
    yield from read_typed(typed)
