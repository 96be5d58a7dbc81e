"""Grids as people type them, or paste them from a spreadsheet or a Markdown table."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby

from publisher.boardfiles.answers import without_answers
from publisher.boardfiles.labels import without_labels
from publisher.boardfiles.lines import SIZE, Line, LineError, Notes, skipped_note
from publisher.boardfiles.rows import as_plain_rows
from publisher.boardfiles.several import split_by_layout, split_by_numbers
from publisher.boardfiles.tables import Row, Size, Table, table_board, width_of
from publisher.engine.board import SIDES, Board
from publisher.support.errors import counted


def read_typed(lines: Iterable[Line], to_the_end: bool, notes: Notes) -> Iterator[Board]:
    """Every grid among some lines. Blank lines separate them; other text is a title or a caption.

    Unless the lines run to the end of the text, a last size line heads whatever follows them.
    """
    headings = _Headings()
    for block in _blocks(without_answers(as_plain_rows(lines), notes)):
        rectangle_above: list[Line] = []
        for texts, rows in _texts_and_rows(block):
            for text in texts:
                headings.read(text)
                if text.looks_like_a_row and not text.stated_size:
                    notes.append(skipped_note(text))
            if rectangle_above and texts:
                _refuse_lost_row(texts[0], rectangle_above, len(rectangle_above) + 1)
            while rows and _starts_with_size(rows):
                headings.read(rows.pop(0))
            if not rows:
                continue
            stated = headings.size_line_for(rows)
            tables = _tables(rows, block, stated, notes)
            boards = [table_board(table, stated or headings.titled_size(table)) for table in tables]
            # A rectangle beside some text may be a square that has lost a row to it.
            doubtful = len(boards) == 1 and boards[0].width != boards[0].height
            if doubtful and texts:
                if not texts[-1].is_board_heading:
                    _refuse_interruption(texts[-1], block)
                if not stated:
                    _refuse_lost_row(texts[-1], rows, 1)
            yield from boards
            rectangle_above = rows if doubtful and not stated else []
            headings.passed(len(boards))
    if to_the_end:
        headings.check_nothing_is_missing()


class _Headings:
    """What the lines above a board say about it.

    A lone number is usually a size. It may also be the board's place in the source or, at the very
    top, how many boards there are.
    """

    def __init__(self) -> None:
        self._size_lines: list[Line] = []
        self._sizes_in_title: list[tuple[str, str]] = []
        self._count_line: Line | None = None
        self._first_width = 0
        self._boards = 0

    def read(self, line: Line) -> None:
        if line.stated_size:
            self._size_lines.append(line)
        self._sizes_in_title = SIZE.findall(line.text) or self._sizes_in_title

    def size_line_for(self, rows: Sequence[Line]) -> Size | None:
        if not self._size_lines:
            return None
        line, width = self._size_lines[-1], len(rows[-1].cells)
        assert line.stated_size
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
        self._size_lines, self._sizes_in_title = [], []

    def check_nothing_is_missing(self) -> None:
        if self._size_lines:
            cause = "the board is cut off: no row 1 follows this size line"
            raise LineError(self._size_lines[-1].number, cause)
        if self._count_line and (number := int("".join(self._count_line.cells))) != self._boards:
            raise LineError(
                self._count_line.number,
                f"{number} is neither the size nor the number of boards: row 1 has "
                f"{self._first_width} numbers, and the source has {counted(self._boards, 'board')}",
            )


def _tables(rows: list[Line], block: list[Line], size: Size | None, notes: Notes) -> list[Table]:
    laid_out = split_by_layout([Row(row, row.cells) for row in rows], block, size)
    unlabelled = (without_labels(table, block, size, notes) for table in laid_out)
    return [part for table in unlabelled for part in split_by_numbers(table, size, notes)]


def _blocks(lines: Iterable[Line]) -> Iterator[list[Line]]:
    """The lines between blank ones."""
    held: list[Line] = []
    for filled, group in groupby(lines, lambda line: bool(line.cells) or line.is_rule):
        if not filled:
            continue
        block = list(_until_too_tall(group))
        above, rows = ([line for line in part if line.is_row] for part in (held, block))
        if above and block[0].is_row and _is_only_spacing(above, rows):
            held += block
        else:
            yield held
            held = block
        if len(rows) > SIDES[-1]:  # Perhaps a huge table: refuse it before reading on.
            yield held
            held = []
    yield held


def _is_only_spacing(above: list[Line], below: list[Line]) -> bool:
    """One row is no board, so it joins rows of its width that are too few for a square."""
    width = len(below[0].cells)
    has_lone_row = len(above) == 1 or len(below) == 1
    return has_lone_row and len(above[-1].cells) == width and width > max(2, len(above))


def _until_too_tall(lines: Iterable[Line]) -> Iterator[Line]:
    """Enough of a huge table to refuse it, with room for a size line and column numbers."""
    rows = width = 0
    for line in lines:
        yield line
        heads_a_board = line.stated_size and width > 2 and len(line.cells) != width
        rows, width = (rows + 1, len(line.cells)) if line.is_row and not heads_a_board else (0, 0)
        if rows > SIDES[-1] + 2:
            return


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


def _refuse_lost_row(text: Line, rows: Sequence[Line], place: int) -> None:
    width = len(rows[0].cells)
    if width > 2 and text.holds_row(width):
        raise LineError(
            text.number,
            f"row {place} is {text.text.strip()!r:.40}, which is not only numbers; "
            "if it is no row, put a blank line between it and the board",
        )


def _refuse_interruption(title: Line, block: Sequence[Line]) -> None:
    """Text straight after rows may head a new board, but not the rest of the same one."""
    above = sum(
        line.is_row and not line.stated_size for line in block if line.number < title.number
    )
    if above:
        raise LineError(
            title.number,
            f"row {above + 1} is {title.text.strip()!r:.30}, which is not a row of numbers; "
            "put a blank line between boards",
        )
