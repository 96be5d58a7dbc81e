"""Grids as people type them, or paste them from a spreadsheet or a Markdown table."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby, islice

from publisher.boardfiles.lines import SIZE, Line, LineError, Notes, Scanner, skipped_note
from publisher.boardfiles.rows import as_plain_rows
from publisher.boardfiles.tables import Size, Table, board_tables, table_board, width_of
from publisher.engine.board import SIDES, Board
from publisher.support.errors import counted

_ANSWER_MARK = re.compile(r"[^\w\s]{1,3}|[_0xXoObBwW]")


def read_typed(lines: Iterable[Line], to_the_end: bool, notes: Notes) -> Iterator[Board]:
    """Every grid among some lines. Blank lines separate them; other text is a title or a caption.

    Unless the lines run to the end of the text, a last size line heads whatever follows them.
    """
    headings = _Headings()
    for block in _blocks(_none_too_tall(_without_answers(as_plain_rows(lines), notes))):
        rectangle_above: list[Line] = []
        rows_above = 0
        for texts, rows in _texts_and_rows(block):
            for text in texts:
                headings.read(text)
                if text.looks_like_a_row and not text.stated_size:
                    notes.append(skipped_note(text))
            if rectangle_above and texts and _is_lost_row(texts[0], rectangle_above):
                raise _not_a_row(texts[0], len(rectangle_above) + 1)
            while rows and _starts_with_size(rows):
                headings.read(rows.pop(0))
            if not rows:
                continue
            stated = headings.size_line_for(rows)
            tables = board_tables(rows, block, stated, notes)
            boards = [table_board(table, stated or headings.titled_size(table)) for table in tables]
            # A rectangle beside some text may be a square that has lost a row to it.
            doubtful = len(boards) == 1 and boards[0].width != boards[0].height
            if doubtful and texts:
                interrupts = rows_above and not texts[-1].is_board_heading
                if interrupts or (not stated and _is_lost_row(texts[-1], rows)):
                    raise _not_a_row(texts[-1], rows_above + 1)
            yield from boards
            rectangle_above = rows if doubtful and not stated else []
            rows_above += len(rows)
            headings.passed(len(boards))
    if to_the_end:
        headings.check_nothing_is_missing()


class _Headings:
    """What the lines above a board say about it.

    A lone number is usually a size. It may also be the board's place in the source or, at the very
    top, how many boards there are.
    """

    def __init__(self) -> None:
        self._size_line: Line | None = None
        self._sizes_in_title: list[tuple[str, str]] = []
        self._count_line: Line | None = None
        self._first_width = 0
        self._boards = 0

    def read(self, line: Line) -> None:
        if line.stated_size:
            self._size_line = line
        self._sizes_in_title = SIZE.findall(line.text) or self._sizes_in_title

    def size_line_for(self, rows: Sequence[Line]) -> Size | None:
        line, width = self._size_line, len(rows[-1].cells)
        if not line or not line.stated_size:
            return None
        number = line.stated_size[0]
        if not " ".join(line.words).isdecimal():
            return line.stated_size  # Two sides can only be a size.
        is_next_place = number == self._boards + 1
        if is_next_place and number != width:
            return None
        # A column of row numbers makes a table one wider than its board.
        if self._boards or width in (number, number + 1):
            return line.stated_size
        self._count_line, self._first_width = line, width
        return None

    def titled_size(self, table: Table) -> Size | None:
        if len(self._sizes_in_title) != 1:
            return None
        ((first, second),) = self._sizes_in_title
        return (int(first), int(second)) if str(width_of(table)) in (first, second) else None

    def passed(self, boards: int) -> None:
        self._boards += boards
        self._size_line, self._sizes_in_title = None, []

    def check_nothing_is_missing(self) -> None:
        if self._size_line:
            cause = "the board is cut off: no row 1 follows this size line"
            raise LineError(self._size_line.number, cause)
        if self._count_line and (number := int("".join(self._count_line.cells))) != self._boards:
            raise LineError(
                self._count_line.number,
                f"{number} is neither the size nor the number of boards: row 1 has "
                f"{self._first_width} numbers, and the source has {counted(self._boards, 'board')}",
            )


def _without_answers(lines: Iterable[Line], notes: Notes) -> Iterator[Line]:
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
        _ANSWER_MARK.fullmatch(square) or re.sub(r"[\W_xX]", "", square) == number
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


def _blocks(lines: Iterable[Line]) -> Iterator[list[Line]]:
    """The lines between blank ones."""
    held: list[Line] = []
    for filled, group in groupby(lines, lambda line: bool(line.cells) or line.is_rule):
        if not filled:
            continue
        block = list(group)
        above, rows = ([line for line in part if line.is_row] for part in (held, block))
        if above and block[0].is_row and _is_only_spacing(above, rows):
            held += block
        else:
            yield held
            held = block
    yield held


def _is_only_spacing(above: list[Line], below: list[Line]) -> bool:
    """One row is no board, so it joins rows of its width that are too few for a square."""
    width = len(below[0].cells)
    has_lone_row = len(above) == 1 or len(below) == 1
    return has_lone_row and len(above[-1].cells) == width and width > max(2, len(above))


def _none_too_tall(lines: Iterable[Line]) -> Iterator[Line]:
    """Refuse a huge table from its first rows. There is room for a size line and column numbers."""
    rows: list[Line] = []
    for line in lines:
        width = len(rows[-1].cells) if rows else 0
        heads_a_board = line.stated_size and width > 2 and len(line.cells) != width
        rows = [*rows, line] if line.is_row and not heads_a_board else []
        if len(rows) > SIDES[-1] + 2:
            cause = f"row {SIDES[-1] + 1} is past the limit of {SIDES[-1]} rows"
            raise LineError(rows[SIDES[-1]].number, f"{cause}; put a blank line between boards")
        yield line


def _texts_and_rows(block: Sequence[Line]) -> Iterator[tuple[list[Line], list[Line]]]:
    """Each stretch of rows, with the lines of text above it."""
    widths = {len(line.cells) for line in block if line.is_row and not line.stated_size}
    texts: list[Line] = []
    rows: list[Line] = []
    for line in block:
        is_row = line.is_row or any(map(line.could_be_row, widths))
        if not is_row and line.is_rule:
            continue
        if rows and (not is_row or _heads_another_board(line, rows)):
            yield texts, rows
            texts, rows = [], []
        (rows if is_row else texts).append(line)
    yield texts, rows


def _heads_another_board(line: Line, rows: Sequence[Line]) -> bool:
    """Whether it is a size or a board's number, straight after a whole square board."""
    side = len(rows[-1].cells)
    if not line.stated_size or side < 3 or len(line.cells) == side:
        return False
    return sum(len(row.cells) == side for row in rows) == side


def _starts_with_size(rows: Sequence[Line]) -> bool:
    first, *rest = rows
    if not first.stated_size:
        return False
    # On a board two squares wide, the first row looks like a size line too.
    like_the_rest = rest and len(rest[0].cells) == len(rest[-1].cells) == len(first.cells)
    fits = len(rest) in SIDES and sorted(first.stated_size) == sorted((len(first.cells), len(rest)))
    return fits or not like_the_rest


def _is_lost_row(text: Line, rows: Sequence[Line]) -> bool:
    width = len(rows[0].cells)
    return width > 2 and text.holds_row(width)


def _not_a_row(text: Line, place: int) -> LineError:
    return LineError(
        text.number,
        f"row {place} is {text.text.strip()!r:.40}, which is not a row of numbers; "
        "if it is a title or a caption, put a blank line between it and the board",
    )
