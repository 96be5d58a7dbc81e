"""Game IDs of Simon Tatham's Singles: `5x5:53423...`, one character a square."""

import re
import string
from urllib.parse import unquote

from publisher.engine.board import Board
from publisher.engine.formats.cells import check_sides, fold
from publisher.errors import InputError

_DIGITS = string.digits + string.ascii_lowercase + string.ascii_uppercase
_ID = re.compile(r"(?:\S*singles\.html#)?(\d{1,9})[xX×](\d{1,9})(?:d[a-z])?([:#])\s*(\S*)")


def to_singles(board: Board) -> str:
    cells = "".join(_DIGITS[number] for row in board.grid for number in row)
    return f"{board.width}x{board.height}:{cells}"


def read_singles(line: str) -> Board | None:
    """The board, or None if the line is no Singles ID."""
    match = _ID.fullmatch(unquote(line))
    if not match:
        return None
    width, height = int(match[1]), int(match[2])
    # "9x9: 12" and "9x9:hard" are titles.
    if len(match[4]) != width * height and (" " in line or not re.search(r"\d", match[4])):
        return None
    if match[3] == "#":
        raise InputError("this is a Singles random seed; copy the game ID, from Game > Specific")
    check_sides(width, height)
    for place, letter in enumerate(match[4][: width * height]):
        if letter not in _DIGITS[1:]:
            raise InputError(f"row {place // width + 1} holds {letter!r}, which is not a number")
    return fold([_DIGITS.find(letter) for letter in match[4]], width, height)
