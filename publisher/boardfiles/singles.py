"""Game IDs of Simon Tatham's Singles: `5x5:23154...`, one character a square."""

import re
import string
from collections.abc import Iterator
from urllib.parse import unquote

from publisher.boardfiles.tables import check_sides, listed_board
from publisher.engine.board import Board
from publisher.support.errors import InputError

_DIGITS = string.digits + string.ascii_lowercase + string.ascii_uppercase
_ID = re.compile(r"\b(\d{1,9})[xX×](\d{1,9})(?i:d[a-z])?([:#])(\s*)(?=([^\s,;.!\"'`*|)\]>]*))")


def to_singles(board: Board) -> str:
    cells = "".join(_DIGITS[number] for row in board.grid for number in row)
    return f"{board.width}x{board.height}:{cells}"


def read_singles(line: str) -> Iterator[Board]:
    """The board of each ID in a line."""
    for match in _ID.finditer(unquote(line)):
        width, height, cells = int(match[1]), int(match[2]), match[5]
        # "9x9: 12", "9x9:hard" and "Hitori 9x9#12" are titles.
        in_words = match[4] or (" " in line and len(cells) < width)
        if len(cells) != width * height and (in_words or not re.search(r"\d", cells)):
            continue
        if match[3] == "#":
            raise InputError(
                "this is a Singles random seed; copy the game ID, from Game > Specific"
            )
        check_sides(width, height)
        for place, letter in enumerate(cells[: width * height]):
            if letter not in _DIGITS[1:]:
                row = place // width + 1
                raise InputError(f"row {row} holds {letter!r}, which is not a number")
        yield listed_board([_DIGITS.find(letter) for letter in cells], width, height)
