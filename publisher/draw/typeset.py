"""Type: faces, sizes, widths and line breaks. Every length is in points."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from math import inf

from publisher.draw.colour import Colour
from publisher.draw.shapes import BASELINE_DROP, LONG_NUMBER_WIDTH, NUMBER_SIZE, Number
from publisher.fonts import shaping
from publisher.fonts.direction import in_one_direction
from publisher.fonts.files import Font, is_cjk
from publisher.fonts.typefaces import Fonts
from publisher.wording.breaks import (
    SOFT_HYPHEN,
    TITLE_PARTS,
    clauses,
    finished,
    letters,
    phrases,
    pieces,
    title_phrases,
)

LARGE_PRINT = 18.0
NO_BREAK_SPACE = "\u00a0"
LEADING = 1.3
"""From baseline to baseline, as a share of the type size."""
CJK_LEADING = 1.5
"""These characters fill their whole height, and need more room between lines."""
WHOLE_PHRASES_FROM = 14.0
"""Japanese breaks between phrases at this size and in headings; otherwise between characters."""
SHORT_LAST_LINE = 3.4
"""In ems. A paragraph should not end in less."""


def baseline_drop(font: Font) -> float:
    """`BASELINE_DROP`, or more in a font with tall digits, which would sit high in a square."""
    return max(BASELINE_DROP, shaping.middle(font, "0") / shaping.EM)


def narrowing(font: Font, number: Number) -> float:
    """The share of its natural width at which a number is drawn in its square."""
    if not number.is_long:
        return 1
    natural = NUMBER_SIZE * shaping.width(font, number.text) / shaping.EM
    return min(1, LONG_NUMBER_WIDTH / natural)


@dataclass(frozen=True)
class Style:
    font: Font
    size: float
    ink: Colour = 0.0
    spacing: float = LEADING
    heading: bool = False
    title: bool = False
    """Whether its lines end only where the sense allows."""
    struck: bool = False

    @property
    def leading(self) -> float:
        return self.size * self.spacing

    @property
    def baseline(self) -> float:
        """How far the baseline lies below the top of its line."""
        return self.leading / 2 + 0.3 * self.size

    def width(self, text: str) -> float:
        return shaping.width(self.font, text) * self.size / shaping.EM

    def widest_word(self, text: str) -> float:
        return max((self.width(finished(piece)) for piece in self._pieces(text, inf)), default=0)

    def wrap(self, text: str, width: float) -> list[str]:
        return _printed(self._broken(text, width))

    def prose(self, text: str, width: float) -> list[str]:
        """As `wrap`, but a very short last line takes a word from the one above."""
        lines = self._broken(text, width)
        if (
            len(lines) > 1
            and len(lines[-2]) > 3
            and self._span(lines[-1]) < SHORT_LAST_LINE * self.size
        ):
            *rest, word = lines[-2]
            if self._span([word, *lines[-1]]) <= width:
                lines[-2:] = rest, [word, *lines[-1]]
        return _printed(lines)

    def balance(self, text: str, width: float) -> list[str]:
        """As few lines as `wrap` gives, but of even length, as a title needs."""
        lines = self.wrap(text, width)
        if len(lines) > 1 and not self.title:
            by_phrase = replace(self, title=True).balance(text, width)
            if len(by_phrase) == len(lines):
                return by_phrase
        if lines == list(map(finished, clauses(text))):
            return lines
        longest_word = self.widest_word(text)
        while len(lines) > 1 and (width := max(map(self.width, lines)) - 1) >= longest_word:
            if len(narrower := self.wrap(text, width)) > len(lines):
                break
            lines = narrower
        return lines

    def shrunk(self, text: str, width: float, lines: int, least: float) -> "Style":
        """The largest size, down to `least`, at which whole words fill no more than `lines`."""
        style = self
        while style.size > least and (
            len(style.wrap(text, width)) > lines or style.widest_word(text) > width
        ):
            style = replace(style, size=max(least, style.size - 1))
        return style

    def shortened(self, text: str, width: float) -> str:
        """One line, cut at a word if it is too long."""
        if self.width(text) <= width:
            return text
        return self.wrap(text, width - self.width("..."))[0].rstrip(",.:;、。") + "..."

    def _broken(self, text: str, width: float, within: bool = False) -> list[list[str]]:
        """Each line's pieces. `within` is for one of a title's two parts."""
        if not (text := text.replace("\n", " ").strip(" ")):
            return []
        if "  " not in text and self.width(text) <= width:
            return [[text.rstrip(SOFT_HYPHEN)]]
        if self.title and (parts := TITLE_PARTS.split(text, maxsplit=1))[1:] and not within:
            return [line for part in parts for line in self._broken(part, width, within=True)]
        lines: list[list[str]] = []
        for piece in self._pieces(re.sub("  +", " ", text).rstrip(SOFT_HYPHEN), width):
            if lines and self._span([*lines[-1], piece]) <= width:
                lines[-1].append(piece)
            else:
                lines += ([part] for part in self._cut(piece, width))
        if self._keeps_phrases:
            by_clause = [[clause] for clause in clauses(text)]
            if len(by_clause) == len(lines) and max(map(self._span, by_clause)) <= width:
                return by_clause
        return lines

    @property
    def _keeps_phrases(self) -> bool:
        return self.title or self.heading or self.size >= WHOLE_PHRASES_FROM

    def _pieces(self, text: str, width: float) -> Sequence[str]:
        if not self._keeps_phrases:
            return pieces(text)
        return [
            piece
            for phrase in (title_phrases if self.title else phrases)(text)
            for piece in ([phrase] if self._span([phrase]) <= width else pieces(phrase))
        ]

    def _span(self, line: list[str]) -> float:
        return self.width(finished("".join(line)))

    def _cut(self, piece: str, width: float) -> Iterator[str]:
        """A word that is wider than the line breaks wherever it must."""
        if self._span([piece]) <= width:
            yield piece
            return
        part = ""
        for letter in letters(piece):
            if part and self._span([part, letter]) > width and letter.strip(f" {SOFT_HYPHEN}"):
                yield part
                part = ""
            part += letter
        yield part


def _printed(lines: list[list[str]]) -> list[str]:
    return in_one_direction([finished("".join(line)) for line in lines])


@dataclass(frozen=True)
class Typeset:
    """The styles of one document. In large print all are sans serif, black and 18 pt or more."""

    fonts: Fonts
    large: bool = False
    least: float = 7.0

    @property
    def smallest(self) -> float:
        return max(self.least, LARGE_PRINT) if self.large else self.least

    @property
    def _spacing(self) -> float:
        return CJK_LEADING if is_cjk(self.fonts.regular) else LEADING

    def regular(self, size: float) -> Style:
        return Style(self.fonts.regular, max(size, self.smallest), spacing=self._spacing)

    def bold(self, size: float) -> Style:
        return Style(self.fonts.bold, max(size, self.smallest), spacing=self._spacing, heading=True)

    def display(self, size: float, text: str) -> Style:
        font = self.fonts.bold if self.large else self.fonts.display_for(text)
        return Style(font, max(size, self.smallest * 1.2), spacing=1.15, title=True)
