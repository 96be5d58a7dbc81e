"""The designs of the front. Each puts a series' badge in one place, so that volumes match."""

from collections.abc import Callable, Iterator
from math import ceil

from publisher.book.cover import parts
from publisher.book.cover.layout import CREAM, NEAR_BLACK, Layout, mixed
from publisher.book.imported import picture
from publisher.config.book import CoverDesign
from publisher.config.loading import Mistakes, faults_at
from publisher.draw import marks
from publisher.draw.colour import contrast
from publisher.draw.marks import Block, Box, Disc, Mark, Patch
from publisher.draw.shapes import Diagram

LEAST_BOARD = 90
SQUARES_ACROSS = 14
WIDE = 0.95
"""On a cover at least this wide for its height, the board goes beside the words."""
TITLE_SIZES = 1, 0.9, 0.8, 0.7, 0.6, 0.5, 0.4
"""Shares of a design's largest title, tried in turn to leave room for the board."""


def classic(layout: Layout, diagram: Diagram) -> Iterator[Mark]:
    """A centred title over the board, all on the cover's colour."""
    unit, area = layout.unit, layout.front.inset(layout.margin, layout.margin, layout.margin)
    bar = NEAR_BLACK if contrast(layout.colour, NEAR_BLACK) > 1.45 else CREAM
    foot = marks.stack(
        [parts.strap(layout, area.width, bar), parts.names(layout, area.width, layout.colour)],
        (4 if layout.book.series and not layout.design.large_print_label else 12) * unit,
    )

    def head(width: float, share: float) -> Block:
        title = layout.display(layout.book.title, 96 * share, layout.ink)
        return parts.titles(layout, title, layout.colour, width, "centre", with_label=False)

    yield from _arranged(layout, area, head, diagram, foot)


def band(layout: Layout, diagram: Diagram) -> Iterator[Mark]:
    """A heavy title on cream, over a field of colour with the board and a large number."""
    unit, area = layout.unit, layout.front.inset(layout.margin, layout.margin, layout.margin)
    gap, wide = 26 * unit, _is_wide(layout)
    length = min(area.height, 0.5 * area.width)
    column = area.width - length - gap if wide else area.width
    foot = parts.names(layout, column, layout.colour, "left")
    for share in TITLE_SIZES:
        title = layout.heavy(layout.book.title, 112 * share, layout.accent)
        head = parts.titles(layout, title, CREAM, column, "left")
        # The edge is at one height on every volume, unless a title needs more or far less.
        usual = 0.5 if wide else 0.4 if head.height > 0.16 * layout.front.height else 0.3
        edge = max(usual * layout.front.height, area.y + head.height + gap)
        top = edge + 1.3 * gap
        room = area.bottom - (foot.height and foot.height + gap) - top
        if room >= (0.17 if wide else 0.3) * layout.front.height:
            break
    whole = layout.front_with_bleed
    yield Patch(*whole._replace(height=edge - whole.y), CREAM)
    yield from head.at(area.x, (area.y + edge - gap - head.height) / 2)
    yield from foot.at(area.x, area.bottom - foot.height)

    if wide:
        board = parts.board(layout, diagram, length)
        yield from board.at(area.right - length, area.y + (area.height - length) / 2)
        badge = parts.badge_on_colour(layout, min(room, 100 * unit, 0.4 * column))
        left = badge.width and badge.width + 16 * unit
        details = _details(layout, column - left, room)
        yield from badge.at(area.x, top)
        yield from details.at(area.x + left, top + max(0, badge.height - details.height) / 2)
        return
    length = min(room, 0.66 * area.width)
    width = area.width - length - 16 * unit
    details, top = _details(layout, width, room), top + (room - length) / 2
    badge = parts.badge_on_colour(layout, min(width, 110 * unit, length - details.height - 8))
    yield from parts.board(layout, diagram, length).at(area.x, top)
    yield from badge.at(area.right - width, top)
    yield from details.at(area.right - width, top + length - details.height + 4 * unit)


def _details(layout: Layout, width: float, room: float) -> Block:
    count, levels, sizes = parts.facts(layout)
    strong, plain = layout.style(19, layout.ink, bold=True), layout.style(15, layout.ink)
    plain = plain.shrunk(max(levels, sizes, key=plain.width), width, 1, max(9, 0.66 * plain.size))
    texts = (count, strong), (levels, plain), (sizes, plain)
    block = marks.stack((parts.text(words, style, width, "left", 1) for words, style in texts), 1)
    _refuse_if_short(room - block.height)
    return block


def pattern(layout: Layout, diagram: Diagram) -> Iterator[Mark]:
    """A cream label on a pattern of squares, which repeats the board's shading."""
    unit, front = layout.unit, layout.front
    side = min(front.width, front.height) / SQUARES_ACROSS
    columns, rows = (int(length / side + 0.01) for length in (front.width, front.height))
    # The squares are centred, and the label takes the place of a whole number of them.
    grid = Box(
        front.x + (front.width - columns * side) / 2,
        (front.height - rows * side) / 2,
        columns * side,
        rows * side,
    )
    yield from _squares(layout, diagram, grid, side)
    border = max(2, ceil(layout.text_areas[2].y / side)) * side
    label = grid.inset(border, border + side * bool(layout.book.series), border)
    yield Patch(*label.inset(-2.5 * unit, -2.5 * unit, -2.5 * unit), NEAR_BLACK)
    yield Patch(*label, CREAM)
    badge = parts.badge(layout, min(100 * unit, 3.4 * side), NEAR_BLACK, CREAM, ring=CREAM)
    yield from badge.at(label.x + (label.width - badge.width) / 2, label.y - 0.55 * badge.height)
    area = label.inset(
        18 * unit, 0.45 * badge.height + (12 if badge.height else 26) * unit, 20 * unit
    )
    count, levels, _ = parts.facts(layout)
    style = layout.style(15, layout.accent, bold=True)
    details = parts.listed(layout, (count, levels), style, area.width, "centre")
    foot = marks.stack([details, parts.names(layout, area.width, CREAM)], 10 * unit)

    def head(width: float, share: float) -> Block:
        title = layout.display(layout.book.title, 72 * share, NEAR_BLACK)
        return parts.titles(layout, title, CREAM, width, "centre")

    yield from _arranged(layout, area, head, diagram, foot)


DESIGNS: dict[CoverDesign, Callable[[Layout, Diagram], Iterator[Mark]]] = {
    "classic": classic,
    "band": band,
    "pattern": pattern,
}


def pictured(layout: Layout) -> tuple[list[Mark], int]:
    """The user's picture in place of a design, and the dots an inch that it prints at."""
    cover, unit, window = layout.book.cover, layout.unit, layout.front_with_bleed
    assert cover.picture
    lettering: list[Mark] = []
    if cover.lettering:
        area = layout.front.inset(layout.margin, layout.margin, layout.margin)
        title = layout.display(layout.book.title, 64, layout.ink)
        head = parts.titles(layout, title, layout.colour, area.width, "centre")
        foot = parts.names(layout, area.width, layout.colour)
        above, below = (
            block.height and layout.bleed + block.height + 1.5 * layout.margin
            for block in (head, foot)
        )
        if above + below > 0.8 * window.height:
            raise Mistakes([(("title",), "leaves no room on the cover for the picture")])
        window = window.inset(0, above, below)
        badge = parts.badge(layout, 88 * unit, NEAR_BLACK, CREAM, ring=CREAM)
        lettering = head.at(area.x, area.y) + foot.at(area.x, area.bottom - foot.height)
        lettering += badge.at(area.right - badge.width, window.y + 0.4 * layout.margin)
    with faults_at("cover", "picture"):
        sized = picture.filling(cover.picture, window.width, window.height)
    return [sized.at(window), *lettering], sized.dpi


def _arranged(
    layout: Layout,
    area: Box,
    head: Callable[[float, float], Block],
    diagram: Diagram,
    foot: Block,
) -> Iterator[Mark]:
    """`head` takes a width and a share of its largest size."""
    gap = 16 * layout.unit
    yield from foot.at(area.x, area.bottom - foot.height)
    height = area.height - foot.height - gap
    if _is_wide(layout):
        length = min(height, 0.5 * area.width)
        heads = [head(area.width - length - 2 * gap, share) for share in TITLE_SIZES]
        titles = next((block for block in heads if block.height <= height), heads[-1])
        _refuse_if_short(height - titles.height)
        yield from titles.at(area.x, area.y + (height - titles.height) / 2)
        board = parts.board(layout, diagram, length)
        yield from board.at(area.right - length, area.y + (height - length) / 2)
        return
    for share in TITLE_SIZES:
        titles = head(area.width, share)
        if (room := height - titles.height - gap) >= 0.52 * area.width:
            break
    _refuse_if_short(room + gap)
    length = min(room, 0.84 * area.width)
    spare = room - length
    yield from titles.at(area.x, area.y + 0.3 * spare)
    if length >= LEAST_BOARD:
        left = area.x + (area.width - length) / 2
        top = area.y + titles.height + gap + 0.6 * spare
        yield from parts.board(layout, diagram, length).at(left, top)


def _is_wide(layout: Layout) -> bool:
    return layout.front.width >= WIDE * layout.front.height


def _refuse_if_short(room: float) -> None:
    if room < 0:
        raise Mistakes([(("title",), "does not fit the cover with the subtitle and the author")])


def _squares(layout: Layout, diagram: Diagram, grid: Box, side: float) -> Iterator[Mark]:
    """The board's marks with no numbers, repeated from `grid` out to the bleed."""
    whole, board = layout.front_with_bleed, diagram.board
    shaded, circled = set(diagram.shaded), set(diagram.circled)
    dark = mixed(layout.colour, NEAR_BLACK, 0.72)
    if contrast(dark, layout.colour) < 1.25:
        dark = mixed(layout.colour, CREAM, 0.25)
    light, weight = mixed(layout.colour, CREAM, 0.45), max(1, layout.book.demands.least_line)
    beyond = ceil(max(layout.bleed, layout.hinge) / side) + 1
    xs = [grid.x + n * side for n in range(-beyond, round(grid.width / side) + beyond)]
    ys = [grid.y + n * side for n in range(-beyond, round(grid.height / side) + beyond)]
    for row, y in enumerate(ys):
        for column, x in enumerate(xs):
            # A plain line parts each repeat from the next, so that no shaded squares share a side.
            band, own_row = divmod(row, board.height + 1)
            square = own_row, (column + 3 * band) % (board.width + 1)
            if square in shaded and (width := min(side, x + side - whole.x)) > weight:
                yield Patch(x + side - width, y, width, side, dark)
            elif square in circled and x >= whole.x:
                yield Disc(x + side / 2, y + side / 2, 0.34 * side, light)
                yield Disc(x + side / 2, y + side / 2, 0.27 * side, layout.colour)
    yield from (
        Patch(x - weight / 2, whole.y, weight, whole.height, light)
        for x in xs
        if x > whole.x + weight
    )
    yield from (Patch(whole.x, y - weight / 2, whole.width, weight, light) for y in ys)
