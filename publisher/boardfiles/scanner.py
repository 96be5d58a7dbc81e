"""Lines from a source that arrives in pieces, so that a huge one is never held whole."""

import re
import unicodedata
from collections import deque
from collections.abc import Iterable, Iterator
from typing import Self

from publisher.boardfiles.lines import Line, LineError

MOST_LINES = 300_000
LONGEST_LINE = 10_000

_INVISIBLE = re.compile("[\ufeff\u200b-\u200f\u202a-\u202e\u2060]")
_LINE_ENDS = "\r\n", "\r", "\x0b", "\x0c", "\x85", "\u2028", "\u2029"
# A spreadsheet may save thousands of empty cells after each row.
_EMPTY_CELLS = " \t,;"


class Scanner:
    """An iterator of lines that can look ahead."""

    def __init__(self, lines: Iterable[Line]) -> None:
        self._lines = iter(lines)
        self._ahead: deque[Line] = deque()

    def __iter__(self) -> Self:
        return self

    def __next__(self) -> Line:
        return self._ahead.popleft() if self._ahead else next(self._lines)

    def peek(self, place: int) -> Line | None:
        """The line that many after the next one, or None past the end."""
        while len(self._ahead) <= place:
            if (line := next(self._lines, None)) is None:
                return None
            self._ahead.append(line)
        return self._ahead[place]

    def put_back(self, line: Line) -> None:
        self._ahead.appendleft(line)


def trimmed(line: Line) -> Line:
    """Without the empty cells at its end, and refused if it is still too long."""
    text = line.text.rstrip(_EMPTY_CELLS)
    if len(text) > LONGEST_LINE:
        raise _too_long(line.number)
    return line if text == line.text else Line(line.number, text)


def _too_long(number: int) -> LineError:
    return LineError(number, f"is longer than the limit of {LONGEST_LINE:,} characters")


def _plain(text: str) -> str:
    return text if text.isascii() else _INVISIBLE.sub("", unicodedata.normalize("NFKC", text))


def lines_of(pieces: Iterable[str]) -> Iterator[Line]:
    done, unfinished = 0, ""
    for piece in pieces:
        # Only JSON and lists may have very long lines.
        too_long = len(unfinished.rstrip(_EMPTY_CELLS)) > LONGEST_LINE
        if too_long and not re.match(r"[^\[{(]{0,100}[\[{(]\W*[\"\d]", unfinished):
            raise _too_long(done + 1)
        for end in _LINE_ENDS:
            piece = piece.replace(end, "\n")
        *lines, unfinished = (unfinished + piece).split("\n")
        if done + len(lines) > MOST_LINES:
            raise LineError(MOST_LINES + 1, f"is past the limit of {MOST_LINES:,} lines")
        yield from (Line(number, _plain(text)) for number, text in enumerate(lines, done + 1))
        done += len(lines)
    yield Line(done + 1, _plain(unfinished))
