"""The designs of the front. Each puts a series' badge in one place, so that volumes match."""

from collections.abc import Callable, Iterator
from math import ceil

from publisher.config.book import CoverDesign
from publisher.config.loading import Mistakes
from publisher.draw import marks
from publisher.draw.colour import contrast
from publisher.draw.marks import Block, Box, Disc, Mark, Patch
from publisher.draw.shapes import Diagram
from publisher.print.book import picture
from publisher.print.book.cover import parts
from publisher.print.book.cover.wrap import CREAM, NEAR_BLACK, Wrap, mixed

LEAST_BOARD = 90
SQUARES_ACROSS = 14
WIDE = 0.95
"""On a cover at least this wide for its height, the board goes beside the words."""
TITLE_SIZES = 1, 0.9, 0.8, 0.7, 0.6, 0.5, 0.4
"""Shares of a design's largest title, tried in turn to leave room for the board."""


def classic(wrap: Wrap, diagram: Diagram) -> Iterator[Mark]:
    """A centred title over the board, all on the cover's colour."""
    unit, area = wrap.unit, wrap.front.inset(wrap.margin, wrap.margin, wrap.margin)
    bar = NEAR_BLACK if contrast(wrap.colour, NEAR_BLACK) > 1.45 else CREAM
    foot = marks.stack(
        [parts.strap(wrap, area.width, bar), parts.names(wrap, area.width, wrap.colour)],
        (4 if wrap.book.series and not parts.edition(wrap) else 12) * unit,
    )

    def head(width: float, share: float) -> Block:
        title = parts.display(wrap, 96 * share, wrap.ink)
        return parts.titles(wrap, title, wrap.colour, width, "centre", with_edition=False)

    yield from _arranged(wrap, area, head, diagram, foot)


def band(wrap: Wrap, diagram: Diagram) -> Iterator[Mark]:
    """A heavy title on cream, over a field of colour with the board and a large number."""
    unit, area = wrap.unit, wrap.front.inset(wrap.margin, wrap.margin, wrap.margin)
    gap, wide = 26 * unit, _is_wide(wrap)
    length = min(area.height, 0.5 * area.width)
    column = area.width - length - gap if wide else area.width
    foot = parts.names(wrap, column, wrap.colour, "left")
    for share in TITLE_SIZES:
        title = wrap.heavy(wrap.book.title, 112 * share, wrap.accent)
        head = parts.titles(wrap, title, CREAM, column, "left")
        # The edge is at one height on every volume, unless a title needs more or far less.
        usual = 0.5 if wide else 0.4 if head.height > 0.16 * wrap.front.height else 0.3
        edge = max(usual * wrap.front.height, area.y + head.height + gap)
        top = edge + 1.3 * gap
        room = area.bottom - (foot.height and foot.height + gap) - top
        if room >= (0.17 if wide else 0.3) * wrap.front.height:
            break
    whole = wrap.front_with_bleed
    yield Patch(*whole._replace(height=edge - whole.y), CREAM)
    yield from head.at(area.x, (area.y + edge - gap - head.height) / 2)
    yield from foot.at(area.x, area.bottom - foot.height)

    if wide:
        yield from parts.board(wrap, diagram, length).at(
            area.right - length, area.y + (area.height - length) / 2
        )
        badge = parts.badge_on_colour(wrap, min(room, 100 * unit, 0.4 * column))
        left = badge.width and badge.width + 16 * unit
        details = _details(wrap, column - left, room)
        yield from badge.at(area.x, top)
        yield from details.at(area.x + left, top + max(0, badge.height - details.height) / 2)
        return
    length = min(room, 0.66 * area.width)
    width = area.width - length - 16 * unit
    details, top = _details(wrap, width, room), top + (room - length) / 2
    badge = parts.badge_on_colour(wrap, min(width, 110 * unit, length - details.height - 8))
    yield from parts.board(wrap, diagram, length).at(area.x, top)
    yield from badge.at(area.right - width, top)
    yield from details.at(area.right - width, top + length - details.height + 4 * unit)


def _details(wrap: Wrap, width: float, room: float) -> Block:
    count, levels, sizes = parts.facts(wrap)
    strong, plain = wrap.style(19, wrap.ink, bold=True), wrap.style(15, wrap.ink)
    plain = plain.shrunk(max(levels, sizes, key=plain.width), width, 1, max(9, 0.66 * plain.size))
    texts = (count, strong), (levels, plain), (sizes, plain)
    block = marks.stack((parts.text(words, style, width, "left", 1) for words, style in texts), 1)
    _refuse_if_short(room - block.height)
    return block


def pattern(wrap: Wrap, diagram: Diagram) -> Iterator[Mark]:
    """A cream label on a pattern of squares, which repeats the board's shading."""
    unit, front = wrap.unit, wrap.front
    side = min(front.width, front.height) / SQUARES_ACROSS
    columns, rows = (int(length / side + 0.01) for length in (front.width, front.height))
    # The squares are centred, and the label takes the place of a whole number of them.
    grid = Box(
        front.x + (front.width - columns * side) / 2,
        (front.height - rows * side) / 2,
        columns * side,
        rows * side,
    )
    yield from _squares(wrap, diagram, grid, side)
    border = max(2, ceil(wrap.text_areas[2].y / side)) * side
    label = grid.inset(border, border + side * bool(wrap.book.series), border)
    yield Patch(*label.inset(-2.5 * unit, -2.5 * unit, -2.5 * unit), NEAR_BLACK)
    yield Patch(*label, CREAM)
    badge = parts.badge(wrap, min(100 * unit, 3.4 * side), NEAR_BLACK, CREAM, ring=CREAM)
    yield from badge.at(label.x + (label.width - badge.width) / 2, label.y - 0.55 * badge.height)
    area = label.inset(
        18 * unit, 0.45 * badge.height + (12 if badge.height else 26) * unit, 20 * unit
    )
    count, levels, _ = parts.facts(wrap)
    style = wrap.style(15, wrap.accent, bold=True)
    details = parts.listed(wrap, (count, levels), style, area.width, "centre")
    foot = marks.stack([details, parts.names(wrap, area.width, CREAM)], 10 * unit)

    def head(width: float, share: float) -> Block:
        title = parts.display(wrap, 72 * share, NEAR_BLACK)
        return parts.titles(wrap, title, CREAM, width, "centre")

    yield from _arranged(wrap, area, head, diagram, foot)


DESIGNS: dict[CoverDesign, Callable[[Wrap, Diagram], Iterator[Mark]]] = {
    "classic": classic,
    "band": band,
    "pattern": pattern,
}


def pictured(wrap: Wrap) -> tuple[list[Mark], int]:
    """The user's picture in place of a design, and the dots an inch that it prints at."""
    cover, unit, window = wrap.book.cover, wrap.unit, wrap.front_with_bleed
    assert cover.picture
    lettering: list[Mark] = []
    if cover.lettering:
        area = wrap.front.inset(wrap.margin, wrap.margin, wrap.margin)
        head = parts.titles(
            wrap, parts.display(wrap, 64, wrap.ink), wrap.colour, area.width, "centre"
        )
        foot = parts.names(wrap, area.width, wrap.colour)
        above, below = (
            block.height and wrap.bleed + block.height + 1.5 * wrap.margin for block in (head, foot)
        )
        if above + below > 0.8 * window.height:
            raise Mistakes([(("title",), "leaves no room on the cover for the picture")])
        window = window.inset(0, above, below)
        badge = parts.badge(wrap, 88 * unit, NEAR_BLACK, CREAM, ring=CREAM)
        lettering = head.at(area.x, area.y) + foot.at(area.x, area.bottom - foot.height)
        lettering += badge.at(area.right - badge.width, window.y + 0.4 * wrap.margin)
    try:
        sized = picture.filling(cover.picture, window.width, window.height)
    except ValueError as error:
        raise Mistakes([(("cover", "picture"), str(error))]) from None
    return [sized.at(window), *lettering], sized.dpi


def _arranged(
    wrap: Wrap,
    area: Box,
    head: Callable[[float, float], Block],
    diagram: Diagram,
    foot: Block,
) -> Iterator[Mark]:
    """`head` takes a width and a share of its largest size."""
    gap = 16 * wrap.unit
    yield from foot.at(area.x, area.bottom - foot.height)
    height = area.height - foot.height - gap
    if _is_wide(wrap):
        length = min(height, 0.5 * area.width)
        heads = [head(area.width - length - 2 * gap, share) for share in TITLE_SIZES]
        titles = next((block for block in heads if block.height <= height), heads[-1])
        _refuse_if_short(height - titles.height)
        yield from titles.at(area.x, area.y + (height - titles.height) / 2)
        yield from parts.board(wrap, diagram, length).at(
            area.right - length, area.y + (height - length) / 2
        )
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
        yield from parts.board(wrap, diagram, length).at(
            left, area.y + titles.height + gap + 0.6 * spare
        )


def _is_wide(wrap: Wrap) -> bool:
    return wrap.front.width >= WIDE * wrap.front.height


def _refuse_if_short(room: float) -> None:
    if room < 0:
        raise Mistakes([(("title",), "does not fit the cover with the subtitle and the author")])


def _squares(wrap: Wrap, diagram: Diagram, grid: Box, side: float) -> Iterator[Mark]:
    """The board's marks with no numbers, repeated from `grid` out to the bleed."""
    whole, board = wrap.front_with_bleed, diagram.board
    shaded, circled = set(diagram.shaded), set(diagram.circled)
    dark = mixed(wrap.colour, NEAR_BLACK, 0.72)
    if contrast(dark, wrap.colour) < 1.25:
        dark = mixed(wrap.colour, CREAM, 0.25)
    light, weight = mixed(wrap.colour, CREAM, 0.45), max(1, wrap.book.demands.least_line)
    beyond = ceil(max(wrap.bleed, wrap.hinge) / side) + 1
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
                yield Disc(x + side / 2, y + side / 2, 0.27 * side, wrap.colour)
    yield from (
        Patch(x - weight / 2, whole.y, weight, whole.height, light)
        for x in xs
        if x > whole.x + weight
    )
    yield from (Patch(whole.x, y - weight / 2, whole.width, weight, light) for y in ys)
