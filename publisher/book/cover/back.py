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
from publisher.draw.typeset import Style

EXAMPLE_SIZE = 5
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
    pair = _example(layout, area.width, room - 22)
    yield from pair.at(area.x, floor - room + min((room - pair.height) / 2 + 8, 30 * layout.unit))
    yield from barcode(layout)


def _example(layout: Layout, width: float, room: float) -> Block:
    """A puzzle of this book's own beside its answer, or nothing if there is no room."""
    style, book = layout.style(12, layout.ink, bold=True), layout.book
    if (length := min(0.47 * width, room - style.leading - 3)) < LEAST_BOARD:
        return marks.space(0)
    puzzle = parts.own_puzzle(layout, EXAMPLE_SIZE, f"back of {book.title} {book.volume}")
    pair = []
    for name, shaded in ("puzzle", ()), ("answer", puzzle.shaded):
        words = layout.design.words(f"book.how_to_play.{name}")
        board = parts.board(layout, Diagram(puzzle.board, shaded), length)
        pair.append(marks.stack([board, parts.text(words, style, length, "centre", 1)], 3))
    return marks.beside(pair, 0.06 * width)


def _words(layout: Layout, area: Box) -> Block:
    """The back's text, as large as the room allows. Even in large print it may be under 18 pt."""
    book, design, typeset = layout.book, layout.design, layout.design.typeset
    facts = design.large_print_label, *parts.facts(layout), design.volume
    for size in range(round(max(14 * layout.unit, typeset.smallest)), 8, -1):
        size = max(size, round(book.demands.least_type))
        body = Style(typeset.fonts.regular, size, layout.ink, 1.4)
        headline, texts = "", [marks.paragraph(text, body, area.width) for text in design.blurb]
        if book.cover.back_text:
            from publisher.book.imported.markdown import set_back_text

            headline, *texts = set_back_text(design, body, area.width)
        headline = headline or design.words("book.cover.headline")
        title = Style(layout.display(headline, 0, layout.ink).font, 1.8 * size, layout.ink, 1.15)
        blocks = [
            marks.lines(title.balance(headline, area.width), title, area.width),
            *texts,
            parts.listed(layout, facts, replace(body, font=typeset.fonts.bold), area.width, "left"),
        ]
        if (block := marks.stack(blocks, 0.9 * size)).height <= area.height:
            return block
    raise Mistakes([(("cover", "back_text"), "is too long for the back of this cover")])


def _publisher(layout: Layout, width: float) -> Block:
    style = layout.style(11 / min(1, layout.unit), layout.ink, bold=True)
    name = parts.text(layout.book.publisher, style, width, "left")
    return marks.stack([layout.logo(min(width, 110), 36, layout.colour), name], 4)
