"""puzz.link and pzv.jp: their addresses, and their pzprv3 files."""

import re
import string
from collections.abc import Iterator
from itertools import islice
from urllib.parse import unquote

from publisher.boardfiles.tables import check_sides, listed_board
from publisher.engine.board import Board
from publisher.support.errors import InputError

_DIGITS = string.digits + string.ascii_lowercase
_ADDRESS = re.compile(
    r"(?:(?:puzz\.link|pzv\.jp)/p(?:\.html)?\?|/p(?:\.html)?\?(?=hitori|type=|pzprv3)"
    r"|(?<![\w/])(?=hitori/\d\d?/\d\d?/\d\w{8}))"
    r"([^\s<>()\[\]\"']*)"
)
_HITORI = re.compile(r"hitori(?:_\w+)?(?:/v:[^/]*)?/(\d{1,9})/(\d{1,9})(?:/([^/&#]*).*)?")
_SETTINGS = re.compile(r"^(?:[\w-]+=[^&]*&)+")
_FILE_ON_ONE_LINE = re.compile(r"(?i)pzprv3(?:\.\d)?/(.*)")
_FILE_OUTSIDE_AN_ADDRESS = re.compile(r"(?i)(?:^|(?<![?&;])(?=pzprv3\S*/\d))pzprv3(?:\.\d)?/")


def to_puzzlink(board: Board) -> str:
    cells = "".join(
        _DIGITS[number] if number < 36 else f"-{_DIGITS[number // 36]}{_DIGITS[number % 36]}"
        for row in board.grid
        for number in row
    )
    return f"https://puzz.link/p?hitori/{board.width}/{board.height}/{cells}"


def read_puzzlink(line: str) -> Iterator[Board]:
    """The board of each address in a line. A Markdown link may spell out its own twice."""
    yield from map(_read_slashed, _FILE_OUTSIDE_AN_ADDRESS.split(line)[1:])
    # A browser's address bar may show the spaces of a whole file as spaces.
    line = re.sub(r"(?i)pzprv3/hitori/[\d /.@-]*", lambda file: file[0].replace(" ", "_"), line)
    yield from map(_read_query, dict.fromkeys(_ADDRESS.findall(line)))


def _read_query(query: str) -> Board:
    # Social sites escape the slashes of a link that is shared there.
    query = _SETTINGS.sub("", re.sub("(?i)%2F", "/", query).replace("&amp;", "&"))
    if file := _FILE_ON_ONE_LINE.match(query):
        return _read_slashed(file[1])
    match = _HITORI.fullmatch(query.replace("%40", "@"))
    if not match:
        raise InputError("the address needs to end in hitori/COLUMNS/ROWS/squares")
    width, height = int(match[1]), int(match[2])
    check_sides(width, height)
    numbers = []
    for place, cell in enumerate(re.findall(r"-.{0,2}|.", match[3] or "")):
        if place >= width * height and not cell.isalnum():
            break  # The sentence around the address ends here.
        if not re.fullmatch(r"(-[0-9a-z])?[0-9a-z]", cell):
            raise _no_number(place, width, cell, unknown=("%", "@"))
        numbers.append(int(cell.lstrip("-"), 36))
    return listed_board(numbers, width, height)


def _read_slashed(file: str) -> Board:
    """A pzprv3 file with a slash for each line end, and perhaps `%20` or `_` for each space."""
    lines = unquote(file).replace("_", " ").split("/")
    rows = filter(None, map(str.strip, lines))
    board = read_pzprv3(rows)
    if re.fullmatch(r"\d+(?: +\d+)+", next(rows, "")):
        raise InputError(f"the board runs on past row {board.height}, which is its stated height")
    return board


def read_pzprv3(lines: Iterator[str]) -> Board:
    """Take a board from the lines after `pzprv3`, with no blank ones. Its marks are left."""
    if next(lines, "").lower() != "hitori":
        raise InputError("this pzprv3 file is not a Hitori")
    sides = next(lines, ""), next(lines, "")
    if not all(re.fullmatch(r"[0-9]{1,9}", side) for side in sides):
        raise InputError("the lines after `hitori` need the number of rows, then of columns")
    height, width = map(int, sides)
    check_sides(width, height)
    numbers: list[int] = []
    for row, line in enumerate(islice(lines, height), 1):
        cells = line.split()
        if len(cells) != width:
            raise InputError(f"row {row} has {len(cells)} squares, but the board is {width} wide")
        for cell in cells:
            if not re.fullmatch(r"[0-9]{1,9}", cell):
                raise _no_number(len(numbers), width, cell, unknown=("-", "@"))
            numbers.append(int(cell))
    return listed_board(numbers, width, height)


def _no_number(place: int, width: int, cell: str, unknown: tuple[str, ...]) -> InputError:
    where = f"row {place // width + 1}, column {place % width + 1}"
    if cell != "." and cell not in unknown:
        return InputError(f"{where} holds {cell!r:.20}, which is not a number")
    kind = "an empty square" if cell == "." else "an unknown square, shown as ?"
    return InputError(f"{where} is {kind}; only boards with a number in every square can be read")
