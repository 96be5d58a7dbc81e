"""puzz.link and pzv.jp: their addresses, and their pzprv3 files."""

import re
import string
from collections.abc import Sequence

from publisher.engine.board import Board
from publisher.engine.formats.cells import check_sides, fold
from publisher.errors import InputError

_DIGITS = string.digits + string.ascii_lowercase
_ADDRESS = re.compile(r"(?:puzz\.link|pzv\.jp|https?://\S{1,80}?)/p(?:\.html)?\?(\S*)")
_HITORI = re.compile(r"hitori(?:_\w+)?(?:/v:[^/]*)?/(\d{1,9})/(\d{1,9})(?:/([^/&#]*).*)?")
_EMPTY = "is an empty square; only boards with a number in every square can be read"


def to_puzzlink(board: Board) -> str:
    cells = "".join(
        _DIGITS[number] if number < 36 else f"-{_DIGITS[number // 36]}{_DIGITS[number % 36]}"
        for row in board.grid
        for number in row
    )
    return f"https://puzz.link/p?hitori/{board.width}/{board.height}/{cells}"


def read_puzzlink(line: str) -> Board | None:
    """The board, or None if the line holds no such address."""
    address = _ADDRESS.search(line) if "?" in line else None
    if not address:
        return None
    match = _HITORI.fullmatch(address[1].rstrip(">)\"'"))
    if not match:
        raise InputError("the address needs to end in hitori/COLUMNS/ROWS/squares")
    width, height = int(match[1]), int(match[2])
    check_sides(width, height)
    numbers = []
    for place, cell in enumerate(re.findall(r"-..|[^-]", match[3] or "")):
        where = f"row {place // width + 1}, column {place % width + 1}"
        if place >= width * height and cell in ".,;":
            break  # The sentence around the address ends here.
        if cell in ".%":
            raise InputError(f"{where} {_EMPTY}")
        if not re.fullmatch(r"-?[0-9a-z]+", cell):
            raise InputError(f"{where} holds {cell!r}, which is not a number")
        numbers.append(int(cell.lstrip("-"), 36))
    return fold(numbers, width, height)


def read_pzprv3(lines: Sequence[str]) -> Board:
    """The board in the lines after `pzprv3`, with no blank ones. Its marks are ignored."""
    if not lines or lines[0].lower() != "hitori":
        raise InputError("this pzprv3 file is not a Hitori")
    if len(lines) < 3 or not all(re.fullmatch(r"[0-9]{1,9}", line) for line in lines[1:3]):
        raise InputError("the lines after `hitori` need the number of rows, then of columns")
    height, width = int(lines[1]), int(lines[2])
    check_sides(width, height)
    numbers = []
    for row, line in enumerate(lines[3 : 3 + height], 1):
        cells = line.split()
        if len(cells) != width:
            raise InputError(f"row {row} has {len(cells)} squares, but the board is {width} wide")
        for column, cell in enumerate(cells, 1):
            if not re.fullmatch(r"[0-9]{1,9}", cell):
                cause = _EMPTY if cell in ".-" else f"holds {cell!r:.20}, which is not a number"
                raise InputError(f"row {row}, column {column} {cause}")
            numbers.append(int(cell))
    return fold(numbers, width, height)
