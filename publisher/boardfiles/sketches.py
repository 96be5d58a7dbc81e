"""Sketches as editors type them, or save them from a spreadsheet."""

import re
import sys
from collections import Counter
from pathlib import Path

from publisher.boardfiles.lines import lines_of
from publisher.engine.board import NUMBERS, SIZES, Square
from publisher.engine.sketch import Sketch
from publisher.support.errors import InputError, counted
from publisher.support.files import read_board_text

MOST_BYTES = 64 * 1024

_ENTRY = re.compile(r"[._·-]?|(?P<number>[0-9]{1,9})?(?P<mark>[#xo])?")
_NOT_A_ROW = re.compile(r"[^\W\dxo_]{2}|---|===")


def read_sketch_file(source: str) -> Sketch:
    file, name = (sys.stdin.buffer, "standard input") if source == "-" else (Path(source), source)
    return read_sketch("".join(read_board_text(file, name, MOST_BYTES)), name)


def read_sketch(text: str, name: str = "the sketch") -> Sketch:
    """Raises InputError, naming the line, unless the text is a square grid of entries."""
    rows = _rows(text)
    if not rows:
        raise InputError(f"{name}: holds no sketch; type a row on each line, such as `. # . 19o .`")
    size, numbers = len(rows), []
    ((width, _),) = Counter(len(entries) for _, entries in rows).most_common(1)
    marked: dict[str | None, set[Square]] = {"#": set(), "o": set(), None: set()}
    for row, (line, entries) in enumerate(rows):
        for column, entry in enumerate(entries):
            where = f"{name}:{line}: row {row + 1}, column {column + 1}"
            found = _ENTRY.fullmatch(entry)
            if not found:
                raise InputError(
                    f"{where} holds {entry!r:.20}; an entry is `.`, `#`, `o`, or a number that "
                    "may have `#` or `o` after it"
                )
            if found["number"] and int(found["number"]) not in NUMBERS:
                raise InputError(
                    f"{where} holds {found['number']}, but a number has at most three digits; "
                    "spread a year over two squares, as in `20o 27o`"
                )
            numbers += [((row, column), int(found["number"]))] if found["number"] else []
            marked["#" if found["mark"] == "x" else found["mark"]].add((row, column))
        if len(entries) != width:
            raise InputError(
                f"{name}:{line}: row {row + 1} has {counted(len(entries), 'square')}, but others "
                f"have {width}; put spaces between them, and `.` for each that is free"
            )
    if width != size:
        raise InputError(f"{name}: has {counted(size, 'row')} of {width}; a sketch is square")
    if size not in SIZES:
        raise InputError(f"{name}: is {size}×{size}; a size is from {SIZES[0]} to {SIZES[-1]}")
    return Sketch(size, tuple(numbers), frozenset(marked["#"]), frozenset(marked["o"]))


def _rows(text: str) -> list[tuple[int, list[str]]]:
    """Each row's line number and entries. Titles, notes and a table's rules are passed over."""
    typed, table = [], []
    # This also turns a word processor's ellipsis back into three dots.
    for each in lines_of([text]):
        number, line = each.number, re.sub("[\"']", "", each.text).lower().replace("×", "x")
        entries = re.findall(r"[^\s,;|]+", line)
        if len(entries) == 1 and re.fullmatch(r"[.#xo]{4,}", entries[0]):
            entries = list(entries[0])
        if "." in entries or not _NOT_A_ROW.search(line):
            cells = [cell.strip() for cell in re.split(r"[,;\t]", line)]
            if len(entries) > 1:
                typed.append((number, entries))
            if len(cells) > 1:
                table.append((number, cells))
    # A spreadsheet leaves a free square empty.
    is_square = all(len(cells) == len(table) for _, cells in table)
    is_sparse = 2 * sum(cells.count("") for _, cells in table) > sum(len(c) for _, c in table)
    has_dots = any("." in entries for _, entries in typed)
    is_spreadsheet = is_square or (is_sparse and not has_dots)
    return table if is_spreadsheet and len(table) >= len(typed) else typed
