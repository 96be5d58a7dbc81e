"""A paragraph whose words are in more than one style."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from publisher.draw import marks
from publisher.draw.marks import Align, Block
from publisher.draw.typeset import Style
from publisher.fonts.direction import has_right_to_left
from publisher.wording.breaks import SOFT_HYPHEN, letters, pieces


class Span(NamedTuple):
    """A newline in its text ends a line."""

    text: str
    style: Style


def set_spans(spans: Sequence[Span], width: float, align: Align = "left") -> list[Block]:
    """As `marks.breakable`. A span in smaller type is raised, as a footnote's number is."""
    text = "".join(span.text for span in spans)
    styles = [span.style for span in spans for _ in span.text]
    lines, start = [], 0
    for typed in text.split("\n"):
        own = styles[start : start + len(typed)]
        start += len(typed) + 1
        if typed.strip():
            lines += [
                marks.widened(line, width, align) for line in _lines(typed, own, width, align)
            ]
    return marks.without_lone_lines(lines)


def _lines(text: str, styles: Sequence[Style], width: float, align: Align) -> Iterator[Block]:
    # Spans are placed from left to right, so text that goes the other way takes one style.
    if len(set(styles)) == 1 or has_right_to_left(text):
        [(style, _)] = Counter(styles).most_common(1)
        broken = style.balance(text, width) if align == "centre" else style.prose(text, width)
        yield from (marks.lines([line], style, 0) for line in broken)
        return
    start = end = 0
    for next_end in _breaks(text, styles, width):
        if end > start and _line(text, styles, start, next_end).width > width:
            yield _line(text, styles, start, end)
            start = end
        end = next_end
    yield _line(text, styles, start, end)


def _breaks(text: str, styles: Sequence[Style], width: float) -> Iterator[int]:
    """Where a line may end. A word that is wider than the line may end after any letter."""
    start = 0
    for piece in pieces(text):
        end = start + len(piece)
        too_wide = _line(text, styles, start, end).width > width
        for part in letters(piece) if too_wide else [piece]:
            yield (start := start + len(part))


def _line(text: str, styles: Sequence[Style], start: int, end: int) -> Block:
    line = text[start:end].rstrip()
    if line.endswith(SOFT_HYPHEN):
        line = f"{line[:-1]}-"
    styled = zip(line, styles[start:end], strict=False)
    return marks.beside(
        marks.lines(["".join(letter for letter, _ in span)], style, 0)
        for style, span in groupby(styled, lambda pair: pair[1])
    )
