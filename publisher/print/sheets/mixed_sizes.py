"""A day's boards, which differ too much in size to share a page in equal slots."""

from collections.abc import Sequence

from publisher.draw import marks
from publisher.draw.marks import Block, Box, Mark
from publisher.draw.panels import Panel
from publisher.print.fitting import GAP, WIDE_GAP, paginate, spread


def rows_of(panels: Sequence[Panel], width: float, side: float) -> list[list[Panel]]:
    """Rows of panels in their order, as few and as even as squares of `side` allow."""

    def needed(panel: Panel) -> float:
        return panel.block(side, width).width

    def holding(most: int) -> list[list[Panel]]:
        return [
            row
            for start in range(0, len(panels), most)
            for row in paginate(panels[start : start + most], needed, width, width, GAP)
        ]

    return min(map(holding, range(1, len(panels) + 1)), key=len)


def filled_pages(
    panels: Sequence[Panel], first: Box, later: Box, least: float, most: float
) -> list[list[Mark]]:
    """Boards of mixed sizes on as few pages as squares of `least` allow, grown to fill them.

    A board too large for that gets the largest squares that a page can hold.
    """

    def height(row: list[Panel]) -> float:
        side = min(least, *(panel.side_within(later.width, later.height) for panel in row))
        return max(panel.block(side, later.width).height for panel in row)

    pages = paginate(rows_of(panels, later.width, least), height, first.height, later.height, GAP)
    return [
        _fill(rows, later if place else first, least, most) if rows else []
        for place, rows in enumerate(pages)
    ]


def _fill(rows: list[list[Panel]], area: Box, least: float, most: float) -> list[Mark]:
    words = sum(max(panel.block(0, area.width).height for panel in row) + GAP for row in rows)
    for_boards = area._replace(height=area.height + GAP - words)
    table = _in_columns(rows, for_boards, least, most) or _in_rows(rows, for_boards, most)
    lines = [marks.beside(row, spread(area.width, [b.width for b in row])) for row in table]
    whole = marks.stack(lines, spread(area.height, [line.height for line in lines]), "centre")
    spare = area.height - whole.height
    return whole.at(area.x + (area.width - whole.width) / 2, area.y + min(spare / 2, WIDE_GAP))


def _in_rows(rows: list[list[Panel]], area: Box, most: float) -> list[list[Block]]:
    """Each row has one size of square."""
    sides = [_widest_side(row, area.width, most) for row in rows]
    sides = _share_out(sides, [max(map(_across, row)) for row in rows], area.height)
    return [
        [panel.block(side, area.width) for panel in row]
        for row, side in zip(rows, sides, strict=True)
    ]


def _in_columns(
    rows: list[list[Panel]], area: Box, least: float, most: float
) -> list[list[Block]] | None:
    """Each board is as wide as its column, where the page allows, so that their edges line up."""
    if len(rows[0]) == 1 or any(len(row) != len(rows[0]) for row in rows):
        return None
    columns = list(zip(*rows, strict=True))
    largest = [max(column, key=_across) for column in columns]
    by_height = area.height / len(rows) / max(map(_across, largest))
    # Slightly over the least, which a PDF's rounded numbers could otherwise fall short of.
    side = min(_widest_side(largest, area.width, most), max(least + 0.01, by_height))
    widths = [max(panel.block(side, area.width).width for panel in column) for column in columns]
    if side < least or sum(widths) + GAP * (len(widths) - 1) > area.width + 0.01:
        return None
    # Slightly larger squares look better than an edge that just misses.
    most *= 1.1
    tall = [max(map(_across, row)) for row in rows]
    sides = _share_out([min(most, max(widths) / n) for n in tall], tall, area.height)
    table = []
    for row, squares, side in zip(rows, tall, sides, strict=True):
        blocks = []
        for panel, width in zip(row, widths, strict=True):
            own = min(most, min(width, squares * side) / _across(panel))
            blocks.append(marks.widened(panel.block(own, area.width), width))
        table.append(blocks)
    return table


def _across(panel: Panel) -> int:
    return panel.diagram.board.width


def _widest_side(row: list[Panel], width: float, most: float) -> float:
    # A caption can be wider than its board, and then it is the caption that takes the room.
    captions = [panel.block(0, width).width for panel in row]
    squares = list(map(_across, row))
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
