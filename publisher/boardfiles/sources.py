"""Boards and sketches from a file, from standard input, or written out in an argument."""

import os
import re
import sys
from pathlib import Path

from publisher.boardfiles.reading import Reading, find_boards
from publisher.boardfiles.sketches import read_sketch
from publisher.engine.sketch import Sketch
from publisher.support.files import read_board_text

MOST_BYTES = 40 * 1024 * 1024
MOST_SKETCH_BYTES = 64 * 1024

_WRITTEN_OUT = re.compile(
    r"\s*\d+[xX×]\d+(d[a-z])?[:#]|\s*https?://|.*[?&](?:hitori|pzprv3)|pzprv3/|\s*[\[{]+\s*\d|.*\n"
)
_PIPED = "standard input"


def names_a_file(source: str) -> bool:
    # Unlike Path.exists, this takes an ID that is too long to be a file's name.
    return source != "-" and (not _WRITTEN_OUT.match(source) or os.path.exists(source))  # noqa: PTH110


def read_given(source: str) -> Reading:
    """Read `-` as standard input, and anything else as a board written out, such as an ID."""
    if source == "-":
        return find_boards(read_board_text(sys.stdin.buffer, _PIPED, MOST_BYTES), _PIPED)
    return find_boards([source], "the board given")


def read_sketch_file(source: str) -> Sketch:
    file, name = (sys.stdin.buffer, _PIPED) if source == "-" else (Path(source), source)
    return read_sketch("".join(read_board_text(file, name, MOST_SKETCH_BYTES)), name)
