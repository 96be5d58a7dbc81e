"""A board with its caption."""

from dataclasses import dataclass
from functools import lru_cache
from math import inf

from publisher.draw import marks
from publisher.draw.marks import Block, Box, Mark, Text
from publisher.draw.shapes import NUMBER_SIZE, Diagram
from publisher.draw.typeset import Style, Typeset, baseline_drop


@dataclass(frozen=True)
class Panel:
    """A board under a label and its detail, and over a footnote that may link to a page."""

    diagram: Diagram
    typeset: Typeset
    label: str
    detail: str = ""
    footnote: str = ""
    link: int | None = None
    size: float = 11
    """The size of the label's type."""

    def block(self, side: float, room: float) -> Block:
        """The panel with squares of `side`; its words wrap within `room`."""
        board = marks.figure(self.diagram, side)
        above, below = self._caption(board.width, room), self._footnote(board.width, room)
        return marks.stack([above, board, below])

    def side_within(self, width: float, height: float) -> float:
        board = self.diagram.board
        words = self._caption(0, width).height + self._footnote(0, width).height
        return min(width / board.width, (height - words) / board.height)

    @property
    def legible_side(self) -> float:
        """The least square whose numbers are large enough to read."""
        return side_for_type(self.typeset.smallest)

    def side_under_caption(self) -> float:
        """The least square that makes the board as wide as its caption on one line."""
        return self._caption(0, inf).width / self.diagram.board.width

    def in_slot(self, slot: Box, side: float) -> list[Mark]:
        return marks.widened(self.block(side, slot.width), slot.width, "centre").at(slot.x, slot.y)

    def _caption(self, width: float, room: float) -> Block:
        bold, plain = self.typeset.bold(self.size), self.typeset.regular(self.size * 0.9)
        detail_link = None if self.footnote else self.link
        needed = bold.width(self.label) + (self.detail != "") * 0.7 * bold.size
        needed += plain.width(self.detail)
        if needed > room:
            label = marks.paragraph(self.label, bold, room)
            detail = marks.paragraph(self.detail, plain, room, link=detail_link)
            return marks.stack([label, detail, marks.space(0.25 * bold.size)])
        width = max(width, needed)
        texts = [
            Text(0, bold.baseline, self.label, bold),
            Text(width - plain.width(self.detail), bold.baseline, self.detail, plain, detail_link),
        ]
        return Block(width, bold.leading + 0.25 * bold.size, [t for t in texts if t.text])

    def _footnote(self, width: float, room: float) -> Block:
        if not self.footnote:
            return marks.space(0)
        style = self.typeset.regular(8.5)
        words = marks.paragraph(self.footnote, style, room, link=self.link)
        right = marks.widened(words, max(width, words.width), "right")
        return marks.stack([marks.space(0.45 * style.size), right])


def side_for_type(size: float) -> float:
    """The square whose numbers have this size."""
    return size / NUMBER_SIZE


@lru_cache(maxsize=64)
def line_numbers(
    x: float, y: float, side: float, rows: int, columns: int, style: Style, gap: float
) -> list[Text]:
    """They are remembered, since boards stand in the same places on page after page."""
    drop = baseline_drop(style.font) * style.size
    widths = {n: style.width(str(n)) for n in range(1, max(rows, columns) + 1)}
    over = [(x + (n - 0.5) * side - widths[n] / 2, y - gap, n) for n in range(1, columns + 1)]
    beside = [(x - gap - widths[n], y + (n - 0.5) * side + drop, n) for n in range(1, rows + 1)]
    return [Text(left, baseline, str(n), style) for left, baseline, n in over + beside]
