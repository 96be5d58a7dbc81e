"""Boards, puzzles and their geometry."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from hashlib import sha256
from typing import Literal, get_args

from publisher.support.errors import InputError, counted

Square = tuple[int, int]
"""Row and column, counted from 0."""
Grid = tuple[tuple[int, ...], ...]

Level = Literal["easy", "medium", "hard", "expert", "master"]
Grade = Literal[Level, "guessing"]
LEVELS: tuple[Level, ...] = get_args(Level)

SIZES = range(4, 26)
"""The sizes that can be generated."""
SIDES = range(2, 51)
"""The sides that a board may have."""
NUMBERS = range(1000)


@dataclass(frozen=True)
class Board:
    """A rectangle of numbers. `board[row, column]` reads one."""

    grid: Grid

    def __post_init__(self) -> None:
        object.__setattr__(self, "grid", tuple(map(tuple, self.grid)))
        _check_shape(self.grid)

    @classmethod
    def trusted(cls, grid: Grid) -> "Board":
        """For the engine's own grids, which are too many to check."""
        board = object.__new__(cls)
        object.__setattr__(board, "grid", grid)
        return board

    @property
    def height(self) -> int:
        return len(self.grid)

    @property
    def width(self) -> int:
        return len(self.grid[0])

    def __getitem__(self, square: Square) -> int:
        return self.grid[square[0]][square[1]]

    def squares(self) -> Iterator[Square]:
        return ((row, column) for row in range(self.height) for column in range(self.width))

    def neighbours(self, square: Square) -> list[Square]:
        row, column = square
        around = (row - 1, column), (row, column - 1), (row, column + 1), (row + 1, column)
        height, width = self.height, self.width
        return [(r, c) for r, c in around if 0 <= r < height and 0 <= c < width]

    def copies(self, square: Square) -> list[Square]:
        row, column = square
        number = self[square]
        across = [(row, c) for c, other in enumerate(self.grid[row]) if other == number]
        down = [(r, column) for r, line in enumerate(self.grid) if line[column] == number]
        return [other for other in across + down if other != square]

    def fingerprint(self) -> str:
        """The same text for this board however it is turned, mirrored or renumbered."""
        # The first row rules out most turns, at a fraction of the cost.
        starts = {turn: _renumbered(turn[:1]) for turn in _turns(self.grid)}
        first = min(starts.values())
        least = min(_renumbered(turn) for turn, start in starts.items() if start == first)
        return sha256(repr(least).encode()).hexdigest()[:20]


@dataclass(frozen=True)
class Puzzle:
    """A board with its one answer and its level."""

    board: Board
    shaded: frozenset[Square]
    level: Grade

    @property
    def size(self) -> int:
        return self.board.width


def _check_shape(grid: Grid) -> None:
    limits = f"a side must be from {SIDES[0]} to {SIDES[-1]}"
    if len(grid) not in SIDES:
        raise InputError(f"the board has {counted(len(grid), 'row')}; {limits}")
    width = len(grid[0])
    if width not in SIDES:
        raise InputError(f"row 1 has {counted(width, 'number')}; {limits}")
    for place, row in enumerate(grid, 1):
        if len(row) != width:
            raise InputError(
                f"row {place} has {counted(len(row), 'number')}, but row 1 has {width}"
            )
        for number in row:
            if type(number) is not int or number not in NUMBERS:
                raise InputError(
                    f"row {place} holds {number!r:.20}, not a whole number up to {NUMBERS[-1]}"
                )


def _turns(grid: Grid) -> Iterator[Grid]:
    for _ in range(4):
        grid = tuple(zip(*grid[::-1], strict=True))
        yield grid
        yield grid[::-1]


def _renumbered(rows: Iterable[Iterable[int]]) -> list[list[int]]:
    order: dict[int, int] = {}
    return [[order.setdefault(number, len(order)) for number in row] for row in rows]
