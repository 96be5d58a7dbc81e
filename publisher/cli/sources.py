"""SOURCE: a file, `-` for standard input, a Singles ID or a puzz.link address."""

import os
import re
import sys
from pathlib import Path

from publisher.cli.console import tell
from publisher.engine.board import Board
from publisher.engine.formats.reading import Found, find_boards
from publisher.engine.sketch import Sketch, read_sketch
from publisher.store.board_files import read_board_file
from publisher.support.errors import first_of
from publisher.support.files import read_board_text

MOST_BYTES = 40 * 1024 * 1024
MOST_SKETCH_BYTES = 64 * 1024

_WRITTEN_OUT = re.compile(
    r"\s*\d+[xX×]\d+(d[a-z])?[:#]|\s*https?://|.*[?&](?:hitori|pzprv3)|pzprv3/|\s*[\[{]+\s*\d|.*\n"
)


def read_boards(source: str) -> list[Board]:
    """Also tells the user of each line that looks like a row and was skipped."""
    boards, notes = _find(source)
    if notes:
        tell(first_of([f"note: {note}" for note in notes]))
    return boards


def read_sketch_file(source: str) -> Sketch:
    file, name = (sys.stdin.buffer, "standard input") if source == "-" else (Path(source), source)
    return read_sketch("".join(read_board_text(file, name, MOST_SKETCH_BYTES)), name)


def _find(source: str) -> Found:
    if source == "-":
        name = "standard input"
        return find_boards(read_board_text(sys.stdin.buffer, name, MOST_BYTES), name)
    # Unlike Path.exists, this takes an ID that is too long to be a file's name.
    if _WRITTEN_OUT.match(source) and not os.path.exists(source):  # noqa: PTH110
        return find_boards([source], "the board given")
    return read_board_file(Path(source), MOST_BYTES)
