"""The back: what the book is, a puzzle beside its answer, the publisher and the barcode."""

from collections.abc import Iterator
from dataclasses import replace

from publisher.book.cover import parts
from publisher.book.cover.barcode import barcode
from publisher.book.cover.layout import Layout
from publisher.config.loading import Mistakes
from publisher.draw import marks
from publisher.draw.marks import INCH, Block, Box, Mark
from publisher.draw.panels import side_for_type
from publisher.draw.shapes import Diagram
from publisher.draw.teaching.examples import SHOWPIECE
from publisher.draw.typeset import Style

LEAST_BOARD = 6 * side_for_type(9)


def back(layout: Layout) -> Iterator[Mark]:
    area = layout.back.inset(layout.margin, 1.3 * layout.margin, layout.margin)
    clear = layout.barcode_area
    floor = clear.y - 14
    # The publisher goes beside the barcode's area, or above one that takes the whole width.
    if (width := clear.x - area.x - 12) > 1.3 * INCH:
        name = _publisher(layout, width)
        yield from name.at(area.x, min(area.bottom, clear.bottom) - name.height)
    elif (name := _publisher(layout, area.width)).height:
        yield from name.at(area.x, floor - name.height)
        floor -= name.height + 10
    words = _words(layout, area._replace(height=floor - area.y))
    yield from words.at(area.x, area.y)
    room = floor - area.y - words.height
    if (length := min(0.47 * area.width, room - 28)) >= LEAST_BOARD:
        shown = Diagram(SHOWPIECE.board), SHOWPIECE
        pair = [parts.board(layout, diagram, length) for diagram in shown]
        top = floor - room + min((room - length) / 2 + 4, 36 * layout.unit)
        yield from marks.beside(pair, 0.06 * area.width).at(area.x, top)
    yield from barcode(layout)


def _words(layout: Layout, area: Box) -> Block:
    """The back's text, as large as the room allows. Even in large print it may be under 18 pt."""
    book, typeset, words = layout.book, layout.design.typeset, layout.design.words
    own, ours = book.cover.back_text, list(words.texts("book.cover.back_text"))
    if book.lessons != "all":
        ours[-1] = words(f"book.cover.lessons.{book.lessons}")
    texts, headline = (own.split("\n\n"), "") if own else (ours, words("book.cover.headline"))
    face = layout.display(headline, 0, layout.ink).font
    facts = layout.design.large_print_label, *parts.facts(layout)
    for size in range(round(max(14 * layout.unit, typeset.smallest)), 8, -1):
        size = max(size, round(book.demands.least_type))
        body = Style(typeset.fonts.regular, size, layout.ink, 1.4)
        title = Style(face, 1.8 * size, layout.ink, 1.15)
        bold = replace(body, font=typeset.fonts.bold)
        details = [
            parts.listed(layout, facts, bold, area.width, "left"),
            marks.paragraph(layout.design.volume, body, area.width),
        ]
        blocks = [
            marks.lines(title.balance(headline, area.width), title, area.width),
            *(marks.paragraph(text, body, area.width) for text in texts),
            marks.stack(details),
        ]
        if (block := marks.stack(blocks, 0.9 * size)).height <= area.height:
            return block
    raise Mistakes([(("cover", "back_text"), "is too long for the back of this cover")])


def _publisher(layout: Layout, width: float) -> Block:
    style = layout.style(11 / min(1, layout.unit), layout.ink, bold=True)
    name = parts.text(layout.book.publisher, style, width, "left")
    return marks.stack([layout.logo(min(width, 110), 36, layout.colour), name], 4)
