"""Boards and sketches from a file, which may be one of a ledger's, or from standard input."""

import os
import re
import sys
from datetime import date
from pathlib import Path

from publisher.engine.formats.reading import Reading, find_boards
from publisher.engine.formats.sketches import read_sketch
from publisher.engine.sketch import Sketch
from publisher.store.ledger import LedgerFile, read_day
from publisher.store.ledger_files import SEAL
from publisher.support.files import read_board_text

MOST_BYTES = 40 * 1024 * 1024
MOST_SKETCH_BYTES = 64 * 1024

_WRITTEN_OUT = re.compile(
    r"\s*\d+[xX×]\d+(d[a-z])?[:#]|\s*https?://|.*[?&](?:hitori|pzprv3)|pzprv3/|\s*[\[{]+\s*\d|.*\n"
)
_PIPED = "standard input"


def read_source(source: str) -> Reading:
    """A source is a file, `-` for standard input, or a board written out, such as an ID."""
    if source == "-":
        return find_boards(read_board_text(sys.stdin.buffer, _PIPED, MOST_BYTES), _PIPED)
    # Unlike Path.exists, this takes an ID that is too long to be a file's name.
    if _WRITTEN_OUT.match(source) and not os.path.exists(source):  # noqa: PTH110
        return find_boards([source], "the board given")
    return read_board_file(Path(source), MOST_BYTES)


def read_sketch_file(source: str) -> Sketch:
    file, name = (sys.stdin.buffer, _PIPED) if source == "-" else (Path(source), source)
    return read_sketch("".join(read_board_text(file, name, MOST_SKETCH_BYTES)), name)


def read_board_file(path: Path, most_bytes: int) -> Reading:
    """A day's file gives the boards that run on that day, and a note if those are not its own."""
    boards, notes = find_boards(read_board_text(path, str(path), most_bytes), str(path))
    real = path.resolve()
    file, folder = LedgerFile.named(real.name), real.parent.parent
    if not file or file.number == SEAL or file.path(folder) != real or not _is_ours(real):
        return Reading(boards, notes)
    day = read_day(folder, date.fromisoformat(file.date))
    running = [puzzle.board for puzzle in day.puzzles] if day else boards
    if file.number and boards[0] not in running:
        notes.append(f"{path}: this replacement is not the board that runs on {file.date}")
    elif not file.number and boards != running:
        sizes = ", ".join(f"{b.width}×{b.width}" for b in running if b not in boards)
        notes.append(f"{path}: the {sizes} was replaced, so the board that runs is used")
        boards = running
    return Reading(boards, notes)


def _is_ours(path: Path) -> bool:
    """A user may file boards of their own by year and date, too."""
    with path.open("rb") as stream:
        return b'"format"' in stream.read(64)
