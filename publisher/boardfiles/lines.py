"""The lines of a source, and whether each is a row of a board."""

import re
import unicodedata
from collections import deque
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cached_property
from typing import Self

from publisher.support.errors import InputError

MOST_LINES = 300_000
LONGEST_LINE = 10_000

NUMBER = re.compile(r"(\d+)(?:\.0+)?")
SIZE = re.compile(r"\b(\d{1,9}) ?[xX×] ?(\d{1,9})\b")
TAG = re.compile(r"</?[A-Za-z][^<>]*>")

_INVISIBLE = re.compile("[\ufeff\u200b-\u200f\u202a-\u202e\u2060]")
_LINE_ENDS = "\r\n", "\r", "\x0b", "\x0c", "\x85", "\u2028", "\u2029"
# A spreadsheet may save thousands of empty cells after each row.
_EMPTY_CELLS = " \t,;"
_KANJI_DIGITS = str.maketrans("一二三四五六七八九", "123456789")
_BARS = "|│┃║"
_RULE = re.compile(rf"[-=+:_~ {_BARS}\u2500-\u257f]*[-=_~–—─━═][-=+:_ {_BARS}\u2500-\u257f]*")
_SEPARATOR = re.compile(rf" *+[\t,;&{_BARS}、] *| +")
_WRAPPING = re.compile(r"[\"'“”‘’`*=\[\]]")
# The > of a quoted mail, a bullet, and a label such as `Row 3:` or `3.` before the numbers.
_LEAD = re.compile(r"(?i)^(?:> *)*(?:[-•] +(?=\d))?(?:(?:row ?)?\d\d?[.:)] +(?=\d[^.:)]*$))?")
_IN_BRACKETS = re.compile(r"^[({]([\d ,]+)[)}],?$")
# A date or a time has three numbers, so a row like this has four, or else three single digits.
_JOINED = re.compile(r"\d\d?( ?[-–./:_] ?)\d\d?(?:\1\d\d?){2,}|\d-\d-\d")
_EXPONENT = re.compile(r"(?<![\w.])\d(?:\.\d+)?[eE]\+0[0-2]\b")  # As numpy saves a number.
_BOARD_NUMBER = re.compile(r"\s*(?:[\[(#] ?\d+ ?[\])]?|\d+[.:)])[.:]?\s*")
_DATE_OR_TIME = re.compile(r"\b(?:\d{4}([-/.])\d\d?\1\d\d?|\d\d?([-/.:])\d\d?\2\d\d(?:\d\d)?)\b")


class LineError(InputError):
    def __init__(self, line: int, cause: str) -> None:
        super().__init__(cause)
        self.line = line


@contextmanager
def on_line(number: int) -> Iterator[None]:
    """Give a line's number to any fault inside that has none."""
    try:
        yield
    except LineError:
        raise
    except InputError as error:
        raise LineError(number, str(error)) from None


Notes = list[tuple[int, str]]
"""What the user should know about how a source was read, each with its line's number."""


@dataclass(frozen=True)
class Line:
    number: int
    text: str

    @cached_property
    def slots(self) -> list[str]:
        """What stands between its separators, with the empty places before and among the rest."""
        text = _LEAD.sub("", _WRAPPING.sub("", self.text).strip(" "))
        text = _IN_BRACKETS.sub(r"\1", text).strip(" ")
        text = _EXPONENT.sub(lambda number: f"{float(number[0]):g}", text)
        if _JOINED.fullmatch(text):
            return re.findall(r"\d+", text)
        if ";" in text or "\t" in text:
            text = re.sub(r"(?<=\d),0+\b", "", text)  # A decimal comma, as in 3,0;1,0
        slots = _SEPARATOR.split(text)
        while slots and not slots[-1]:
            slots.pop()
        return slots

    @property
    def words(self) -> list[str]:
        return [slot for slot in self.slots if slot]

    @cached_property
    def cells(self) -> list[str]:
        """Its words, or its digits if they are run together."""
        if self.is_board_heading:
            return [self.text.strip()]
        cells = self.words
        run_together = len(cells) == 1 and _mostly_digits(cells[0]) and not SIZE.search(cells[0])
        return list(cells[0]) if run_together else cells

    @property
    def characters(self) -> list[str]:
        """Its squares, if it is one word or has one character in each cell."""
        if len(self.cells) == 1:
            return list(self.cells[0])
        return self.cells if all(len(cell) == 1 for cell in self.cells) else []

    @cached_property
    def letter_values(self) -> list[int]:
        """With `a` as 1, if it is all letters from the start of the alphabet, as a row would be."""
        letters = "" if self.is_row else "".join(self.characters)
        # A phone gives each line a capital.
        if not re.fullmatch("[A-Za-z][a-z]{2,}|[A-Z]{3,}", letters):
            return []
        values = list(map(letter_value, letters))
        # A row that has lost a square is still a row, and is refused as one.
        return values if max(values) <= len(values) + 1 else []

    @cached_property
    def is_board_heading(self) -> bool:
        """Whether it is a heading such as `[2]`, `#2` or `2.`"""
        return len(self.text) < 7 and bool(_BOARD_NUMBER.fullmatch(self.text))

    @cached_property
    def is_row(self) -> bool:
        return bool(self.cells) and all(map(NUMBER.fullmatch, self.cells))

    @cached_property
    def is_rule(self) -> bool:
        return not re.search(r"\w", self.text.replace("_", "")) and bool(_RULE.match(self.text))

    @property
    def looks_like_a_row(self) -> bool:
        """Whether a person might take it for a row of any board, or part of one."""
        # Letters in the alphabet's order are the headings of columns.
        if len(self.letter_values) > 3 and self.letter_values != sorted(set(self.letter_values)):
            return True
        text = TAG.sub(" ", _DATE_OR_TIME.sub("", self.text)).translate(_KANJI_DIGITS)
        if re.search(r"(?<!\d)\d\d?(?:[\W_]{1,4}\d\d?){2}(?!\d)|(?<![\w#/=-])[1-9]{5,}\b", text):
            return True
        digits, letters = len(re.findall(r"\d", text)), re.findall(r"[^\W\d_]+", text)
        short_words = all(len(word) == 1 for word in letters) and not SIZE.search(text)
        return digits > 1 and short_words and len(text.strip()) > 3 and not self.is_board_heading

    def could_be_row(self, width: int) -> bool:
        """Whether it is likelier a row with a slip in it than a title."""
        numbers = sum(bool(NUMBER.fullmatch(cell)) and len(cell) < 4 for cell in self.cells)
        if re.search(r"\d{4}[-/.]\d\d?[-/.]\d|\d[-/.]\d\d?[-/.]\d{4}", self.text):
            return False  # It has a date.
        if len(self.cells) == width:
            return numbers > width / 2
        return numbers >= width - 1 and numbers > len(self.cells) * 2 / 3

    def holds_row(self, width: int) -> bool:
        """Whether it has a row among its words, or is one with several slips in it."""
        row = rf"(?<!\d)(?:\d{{1,3}}[ \t,;|]+){{{width - 1}}}\d|(?<![\d#])\d{{{width}}}(?!\d)"
        squares = list(self.cells[0]) if len(self.cells) == 1 else self.cells
        slips = len(squares) == width and all(len(square) < 3 for square in squares)
        letters = sum(len(square) == 1 and 0 < letter_value(square) <= width for square in squares)
        has_squares = sum(map(str.isdecimal, squares)) > 1 or letters >= max(3, width - 1)
        return bool(re.search(row, self.text)) or (slips and has_squares)

    @cached_property
    def stated_size(self) -> tuple[int, int] | None:
        """What it says if it is a size line: `9`, `9 9` or `9x9`."""
        match = re.fullmatch(r"(\d{1,3})(?:(?: ?[xX×] ?| )(\d{1,3}))?", " ".join(self.words))
        if not match or self.is_board_heading:
            return None
        return int(match[1]), int(match[2] or match[1])


def letter_value(letter: str) -> int:
    return ord(letter.lower()[0]) - ord("a") + 1


def skipped_note(line: Line) -> tuple[int, str]:
    return line.number, f"skipped {line.text.strip()!r:.40}, which is not a whole row of numbers"


def _mostly_digits(word: str) -> bool:
    return word.isdecimal() or (len(word) > 2 and sum(map(str.isdecimal, word)) > len(word) / 2)


class Scanner:
    """An iterator of lines that can look ahead."""

    def __init__(self, lines: Iterable[Line]) -> None:
        self._lines = iter(lines)
        self._ahead: deque[Line] = deque()

    def __iter__(self) -> Self:
        return self

    def __next__(self) -> Line:
        return self._ahead.popleft() if self._ahead else next(self._lines)

    def ahead(self) -> Iterator[Line]:
        """The coming lines, which are not used up."""
        yield from self._ahead
        for line in self._lines:
            self._ahead.append(line)
            yield line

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
    """The lines of a text that arrives in pieces, so that a huge one is never held whole."""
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
