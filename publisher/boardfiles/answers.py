"""An answer that follows its board is no second board."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice

from publisher.boardfiles.lines import Line, Notes, Scanner
from publisher.engine.board import SIDES

_MARK = re.compile(r"[^\w\s]{1,3}|[_0xXoObBwW]")


def without_answers(lines: Iterable[Line], notes: Notes) -> Iterator[Line]:
    """Leave out each grid that repeats the one above it with some squares marked."""
    below = Scanner(lines)
    board: list[list[str]] = []
    board_ended = False
    for line in below:
        # Straight under a board, only a square one is known to be whole.
        whole = len(board) > 2 and (board_ended or len(board) == len(board[0]))
        if whole and _could_answer(line, board[0]) and _is_answer(line, below, board):
            notes.append((line.number, "skipped the answer to the board above it"))
            for _ in board[1:]:
                next(below)
            board = []
            yield Line(line.number, "")
            continue
        if line.is_row:
            goes_on = board and not board_ended and len(board[0]) == len(line.cells)
            board = [*board[-SIDES[-1] :], line.cells] if goes_on else [line.cells]
            board_ended = False
        elif not line.is_rule:
            board_ended = True
        yield line


def _could_answer(line: Line, row: Sequence[str]) -> bool:
    """Whether each square is a mark, or the row's own number with or without marks around it."""
    squares = re.findall(r"[^\s,;|]+", line.text)
    if len(squares) == 1:
        squares = list(squares[0])
    if len(squares) != len(row) or line.is_rule:
        return False
    return set(squares) <= {"0", "1"} or all(
        _MARK.fullmatch(square) or re.sub(r"[\W_xX]", "", square) == number
        for square, number in zip(squares, row, strict=True)
    )


def _is_answer(first: Line, below: Scanner, board: Sequence[Sequence[str]]) -> bool:
    lines = [first, *islice(below.ahead(), len(board) - 1)]
    if len(lines) != len(board) or not all(map(_could_answer, lines, board)):
        return False
    if not all(line.is_row for line in lines):
        return True
    # Among plain numbers the marks are zeros, or else stars, which `cells` leaves out.
    zeros = any("0" in line.cells for line in lines) and [x.cells for x in lines] != board
    return zeros or any("*" in line.text for line in lines)
