"""Boards with their captions, and the arithmetic that fits them on pages."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import inf

from publisher.diagram.shapes import NUMBER_SIZE, Diagram
from publisher.pdf import marks
from publisher.pdf.marks import MM, Block, Box, Mark, Text
from publisher.pdf.typeset import Typeset

PENCIL_SIDE = 8 * MM
"""The least square that is comfortable to shade."""
GAP = 7 * MM


@dataclass(frozen=True)
class Panel:
    """A board under a label and its detail, and over a note that may link to a page."""

    diagram: Diagram
    typeset: Typeset
    label: str
    detail: str = ""
    note: str = ""
    link: int | None = None
    size: float = 11
    """Of the label's type."""

    def block(self, side: float, room: float) -> Block:
        """The panel with squares of `side`; its words wrap within `room`."""
        board = marks.figure(self.diagram, side)
        return marks.stack([self._caption(board.width, room), board, self._note(board.width, room)])

    def side_within(self, width: float, height: float) -> float:
        board = self.diagram.board
        words = self._caption(0, width).height + self._note(0, width).height
        return min(width / board.width, (height - words) / board.height)

    def side_under_caption(self) -> float:
        """The least square that makes the board as wide as its caption on one line."""
        return self._caption(0, inf).width / self.diagram.board.width

    def _caption(self, width: float, room: float) -> Block:
        bold, plain = self.typeset.bold(self.size), self.typeset.regular(self.size * 0.9)
        detail_link = None if self.note else self.link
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

    def _note(self, width: float, room: float) -> Block:
        if not self.note:
            return marks.space(0)
        style = self.typeset.regular(8.5)
        note = marks.paragraph(self.note, style, room, link=self.link)
        right = marks.widened(note, max(width, note.width), "right")
        return marks.stack([marks.space(0.45 * style.size), right])


def side_for_type(size: float) -> float:
    """The square whose numbers have this size."""
    return size / NUMBER_SIZE


def slots(area: Box, columns: int, rows: int, gap: float = GAP) -> list[Box]:
    """Equal parts of an area, in reading order."""
    width = (area.width - (columns - 1) * gap) / columns
    height = (area.height - (rows - 1) * gap) / rows
    return [
        Box(area.x + column * (width + gap), area.y + row * (height + gap), width, height)
        for row in range(rows)
        for column in range(columns)
    ]


def best_grid(
    panels: Sequence[Panel], area: Box, count: int, gap: float = GAP
) -> tuple[float, int, int]:
    """The largest square that all can have at `count` a page, with its columns and rows."""

    def side(columns: int) -> float:
        slot = slots(area, columns, count // columns, gap)[0]
        if slot.width <= 0:
            return 0
        return min(panel.side_within(slot.width, slot.height) for panel in panels)

    columns = max((n for n in range(1, count + 1) if count % n == 0), key=side)
    return side(columns), columns, count // columns


def in_slot(panel: Panel, slot: Box, side: float) -> list[Mark]:
    """Centred across, and a little above the middle, where the eye expects it."""
    block = panel.block(side, slot.width)
    left, top = (slot.width - block.width) / 2, (slot.height - block.height) * 0.4
    return block.at(slot.x + left, slot.y + top)


def shelves(panels: Sequence[Panel], width: float, side: float) -> list[list[Panel]]:
    """Rows of panels in their order, as few and as even as squares of `side` allow."""
    widths = [panel.block(side, width).width for panel in panels]

    def holding(most: int) -> list[list[Panel]]:
        rows: list[list[Panel]] = []
        left = 0.0
        for panel, needed in zip(panels, widths, strict=True):
            if needed > left or len(rows[-1]) == most:
                rows.append([])
                left = width
            rows[-1].append(panel)
            left -= needed + GAP
        return rows

    return min(map(holding, range(1, len(panels) + 1)), key=len)


def flow(
    panels: Sequence[Panel], first: Box, later: Box, least: float, most: float
) -> list[list[Mark]]:
    """Boards of mixed sizes on as few pages as squares of `least` allow, grown to fill them.

    A board too large for that gets the largest squares that a page can hold.
    """
    pages: list[list[list[Panel]]] = [[]]
    left = first.height
    for shelf in shelves(panels, later.width, least):
        side = min(least, *(panel.side_within(later.width, later.height) for panel in shelf))
        height = max(panel.block(side, later.width).height for panel in shelf)
        if height > left:
            pages.append([])
            left = later.height
        pages[-1].append(shelf)
        left -= height + GAP
    return [
        _fill(rows, later if place else first, most) if rows else []
        for place, rows in enumerate(pages)
    ]


def _fill(rows: list[list[Panel]], area: Box, most: float) -> list[Mark]:
    sides = [_widest_side(row, area.width, most) for row in rows]
    tall = [max(panel.diagram.board.height for panel in row) for row in rows]
    words = sum(max(panel.block(0, area.width).height for panel in row) + GAP for row in rows)
    sides = _share_out(sides, tall, area.height + GAP - words)
    table = [
        [panel.block(side, area.width) for panel in row]
        for row, side in zip(rows, sides, strict=True)
    ]
    if len(set(map(len, table))) == 1:
        columns = [max(block.width for block in column) for column in zip(*table, strict=True)]
        if sum(columns) + GAP * (len(columns) - 1) <= area.width + 0.01:
            table = [
                [marks.widened(b, width) for b, width in zip(row, columns, strict=True)]
                for row in table
            ]
    spread = [marks.beside(row, _spread(area.width, [b.width for b in row])) for row in table]
    whole = marks.stack(spread, _spread(area.height, [row.height for row in spread]), "centre")
    spare = area.height - whole.height
    return whole.at(area.x + (area.width - whole.width) / 2, area.y + min(spare / 2, 2 * GAP))


def _widest_side(row: list[Panel], width: float, most: float) -> float:
    # A caption can be wider than its board, and then it is the caption that takes the room.
    captions = [panel.block(0, width).width for panel in row]
    squares = [panel.diagram.board.width for panel in row]
    room = width - GAP * (len(row) - 1)
    side = min(most, room / sum(squares))
    for _ in row:
        fixed = [c for c, n in zip(captions, squares, strict=True) if c > n * side]
        free = sum(n for c, n in zip(captions, squares, strict=True) if c <= n * side)
        side = min(side, (room - sum(fixed)) / free) if free else side
    return side


def _share_out(sides: list[float], squares: list[int], height: float) -> list[float]:
    """Cut the largest squares first, until all the rows fit the height."""
    shared, rows_left = list(sides), sum(squares)
    for place in sorted(range(len(sides)), key=sides.__getitem__):
        shared[place] = min(sides[place], height / rows_left)
        height -= shared[place] * squares[place]
        rows_left -= squares[place]
    return shared


def _spread(length: float, parts: list[float]) -> float:
    """A gap that takes up some of the spare room, without scattering the parts."""
    return min(2 * GAP, (length - sum(parts)) / max(1, len(parts) - 1))
