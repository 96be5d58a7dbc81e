"""The forms in which programs exchange boards: ours, Singles IDs, and puzz.link's two."""

import json
import re
import string
from collections.abc import Callable, Iterable, Iterator
from itertools import cycle, islice, takewhile
from urllib.parse import unquote

from publisher.boardfiles.tables import in_rows
from publisher.engine.board import NUMBERS, SIDES, Board, Puzzle
from publisher.engine.records import puzzle_record
from publisher.support.errors import InputError

_BASE_36 = string.digits + string.ascii_lowercase
# The number that each spelling of a square stands for.
_SINGLES = {digit: number for number, digit in enumerate(_BASE_36[1:] + string.ascii_uppercase, 1)}
_PUZZLINK = {
    digit if number < 36 else f"-{_BASE_36[number // 36]}{digit}": number
    for number, digit in zip(NUMBERS, cycle(_BASE_36))
}
_PZPRV3 = {str(number): number for number in NUMBERS}

_ID = re.compile(r"\b(\d{1,9})[xX×](\d{1,9})(?i:d[a-z])?([:#])(\s*)(?=([^\s,;.!\"'`*|)\]>]*))")
_ADDRESS = re.compile(
    r"(?:(?:puzz\.link|pzv\.jp)/p(?:\.html)?\?|/p(?:\.html)?\?(?=hitori|type=|pzprv3)"
    r"|(?<![\w/])(?=hitori/\d\d?/\d\d?/\d\w{8}))"
    r"([^\s<>()\[\]\"']*)"
)
_HITORI = re.compile(r"hitori(?:_\w+)?(?:/v:[^/]*)?/(\d{1,9})/(\d{1,9})(?:/([^/&#]*).*)?")
_SETTINGS = re.compile(r"^(?:[\w-]+=[^&]*&)+")
_FILE_ON_ONE_LINE = re.compile(r"(?i)pzprv3(?:\.\d)?/(.*)")
_FILE_OUTSIDE_AN_ADDRESS = re.compile(r"(?i)(?:^|(?<![?&;])(?=pzprv3\S*/\d))pzprv3(?:\.\d)?/")

WRITERS: dict[str, Callable[[Puzzle], str]] = {
    "text": lambda p: f"Hitori {p.size}x{p.size}, {p.level}\n{to_text(p.board)}",
    "jsonl": lambda p: json.dumps(puzzle_record(p)),
    "singles": lambda p: to_singles(p.board),
    "puzzlink": lambda p: to_puzzlink(p.board),
}
"""Each form that `generate` writes."""


def to_text(board: Board) -> str:
    digits = len(str(max(map(max, board.grid))))
    return "\n".join(" ".join(f"{number:{digits}}" for number in row) for row in board.grid)


def to_singles(board: Board) -> str:
    if (highest := max(map(max, board.grid))) > len(_SINGLES):
        raise InputError(f"a Singles ID has no number above {len(_SINGLES)}, such as {highest}")
    return f"{board.width}x{board.height}:{_spelled(board, _SINGLES)}"


def to_puzzlink(board: Board) -> str:
    return f"https://puzz.link/p?hitori/{board.width}/{board.height}/{_spelled(board, _PUZZLINK)}"


def read_singles(line: str) -> Iterator[Board]:
    """The board of each ID in a line."""
    for match in _ID.finditer(unquote(line)):
        width, height, cells = int(match[1]), int(match[2]), match[5]
        # "9x9: 12", "9x9:hard", "2x2: hard" and "Hitori 9x9#12" are titles.
        in_words = match[4] or (" " in line and len(cells) < width)
        is_word = not re.search(r"\d", cells)
        if (in_words and is_word) or (len(cells) != width * height and (in_words or is_word)):
            continue
        if match[3] == "#":
            raise InputError(
                "this is a Singles random seed; copy the game ID, from Game > Specific"
            )
        yield _listed_board(cells, width, height, _SINGLES)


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
    cells = re.findall(r"-.{0,2}|.", match[3] or "")
    # Punctuation after the last square belongs to the sentence around the address.
    to_spare = takewhile(str.isalnum, cells[width * height :])
    return _listed_board([*cells[: width * height], *to_spare], width, height, _PUZZLINK)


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
    if not all(re.fullmatch(r"[0-9]{1,3}", side) for side in sides):
        raise InputError("the lines after `hitori` need the number of rows, then of columns")
    height, width = map(int, sides)
    cells: list[str] = []
    for place, row in enumerate(map(str.split, islice(lines, height)), 1):
        if len(row) != width:
            raise InputError(f"row {place} has {len(row)} squares, but the board is {width} wide")
        cells += ["@" if cell == "-" else cell for cell in row]  # Both are unknown squares.
    return _listed_board(cells, width, height, _PZPRV3)


def _spelled(board: Board, spellings: dict[str, int]) -> str:
    spelling_of = {number: spelling for spelling, number in spellings.items()}
    return "".join(spelling_of[number] for row in board.grid for number in row)


def _listed_board(
    cells: Iterable[str], width: int, height: int, spellings: dict[str, int]
) -> Board:
    """A board from its squares in row order, none missing and none to spare."""
    if width not in SIDES or height not in SIDES:
        raise InputError(
            f"the board is {width}×{height}; a side must be from {SIDES[0]} to {SIDES[-1]}"
        )
    numbers = []
    for place, cell in enumerate(cells):
        if cell not in spellings:
            where = f"row {place // width + 1}, column {place % width + 1}"
            raise InputError(f"{where} {_why_no_number(cell)}")
        numbers.append(spellings[cell])
    have, need = len(numbers), width * height
    counts = f"a {width}×{height} board has {need} squares, and this has {have}"
    if have < need:
        raise InputError(f"the board is cut off in row {have // width + 1}: {counts}")
    if have > need:
        raise InputError(f"the board runs on past row {height}: {counts}")
    return Board(tuple(map(tuple, in_rows(numbers, width))))


def _why_no_number(cell: str) -> str:
    if cell not in (".", "%", "@"):
        return f"holds {cell!r:.20}, which is not a number that a square can have"
    kind = "an empty square" if cell == "." else "an unknown square, shown as ?"
    return f"is {kind}; only boards with a number in every square can be read"
