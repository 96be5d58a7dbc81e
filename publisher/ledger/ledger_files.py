"""The ledger's files as bytes: a day, a replacement for one of its puzzles, and its seal.

docs/internals/stored-formats.md describes them. A bad one raises ValueError, with the end of a
sentence about it.
"""

import json
from datetime import date
from hashlib import sha256
from typing import Any

from publisher.engine.audit import fault_in
from publisher.engine.board import Puzzle
from publisher.engine.records import puzzle_record, record_puzzle
from publisher.support.errors import InputError, newer_format

DAY_FORMAT = 1
REPLACEMENT_FORMAT = 2
PUBLIC_FORMAT = 3

SEAL = 1_000_000
"""Numbers a seal among its day's files, after any replacement."""

NOT_A_DAY = "9999-12-31"
"""Releases 1.1 and 1.2 stored a file of format 2 under this date, to stop release 1.0."""


def file_bytes(day: str, number: int, records: list[dict[str, Any]], **details: Any) -> bytes:
    """Every copy of the ledger makes the same bytes from the same puzzles."""
    record = {"format": _format_of(number), "date": day, **details, "puzzles": records}
    content = json.dumps(record | {"checksum": _checksum(record)}, separators=(",", ":"))
    return f"{content}\n".encode()


def record_with_setter(puzzle: Puzzle, setter: str | None) -> dict[str, Any]:
    """`setter` is None for a generated puzzle, and "" for one whose setter is not named."""
    return puzzle_record(puzzle) | ({} if setter is None else {"setter": setter})


def checked_puzzles(data: bytes, day: date, number: int) -> list[Puzzle]:
    """`number` is the replacement's, or 0 for the day's own file, or SEAL."""
    record = _checked_record(data, day, number)
    puzzles: list[Puzzle] = []
    for place, stored in enumerate(record["puzzles"], 1):
        try:
            puzzle = record_puzzle(stored)
        except InputError as error:
            raise ValueError(f"is damaged: puzzle {place}: {error}") from None
        if puzzle.board.height != puzzle.size or puzzle.size in (p.size for p in puzzles):
            raise ValueError(f"is damaged: puzzle {place} is not square, or repeats a size")
        if not isinstance(stored.get("setter", ""), str):
            raise ValueError(f'is damaged: the "setter" of puzzle {place} is not text')
        # A file with no checksum may have been edited, so its puzzles are proved again.
        if "checksum" not in record and (fault := fault_in(puzzle)):
            raise ValueError(f"is damaged: puzzle {place} {fault}")
        puzzles.append(puzzle)
    return puzzles


def _checked_record(data: bytes, day: date, number: int) -> dict[str, Any]:
    try:
        record = json.loads(data)
    except (ValueError, RecursionError) as error:
        raise ValueError(f"is damaged: it is not JSON ({error})") from None
    expected = _format_of(number)
    if fault := newer_format(record, expected):
        raise ValueError(fault)
    is_expected = isinstance(record, dict) and record.get("format") == expected
    if not is_expected or not isinstance(record.get("puzzles"), list) or not record["puzzles"]:
        raise ValueError('is damaged: it needs "format", "date" and "puzzles"')
    if record.get("date") != str(day):
        raise ValueError(f"holds the date {record.get('date')!r:.20}, not its own")
    if "checksum" in record and record["checksum"] != _checksum(record):
        raise ValueError("was edited or damaged after it was stored: its checksum is wrong")
    if expected == REPLACEMENT_FORMAT:
        if record.get("replacement") != number or len(record["puzzles"]) != 1:
            raise ValueError(f"is damaged: it is not replacement {number}, of one puzzle")
        if not record.keys() >= {"made", "replaces"}:
            raise ValueError('is damaged: it needs "made" and "replaces"')
    return dict(record)


def _format_of(number: int) -> int:
    return {0: DAY_FORMAT, SEAL: PUBLIC_FORMAT}.get(number, REPLACEMENT_FORMAT)


def _checksum(record: dict[str, Any]) -> str:
    """Of the content and not the bytes, so that new line ends or indents do no harm."""
    content = {key: value for key, value in record.items() if key != "checksum"}
    return sha256(json.dumps(content, sort_keys=True, separators=(",", ":")).encode()).hexdigest()
