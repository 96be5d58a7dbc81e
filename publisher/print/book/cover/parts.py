"""What the designs of a cover are made from."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import chain
from math import ceil

from publisher.config.font_files import is_cjk
from publisher.draw import marks
from publisher.draw.colour import Colour, Rgb, contrast
from publisher.draw.marks import Align, Block, Box, Disc, Figure, Mark, Patch, Text
from publisher.draw.panels import side_for_type
from publisher.draw.shapes import GREYS, Diagram, Ink
from publisher.draw.steps import after_each
from publisher.draw.typeset import Style, baseline_drop
from publisher.engine.board import Board
from publisher.engine.order import Order
from publisher.engine.solver import climb
from publisher.print.book.cover.wrap import CREAM, NEAR_BLACK, Wrap, ink_on
from publisher.print.book.sections import GivenSection, levels_and_sizes
from publisher.store.distinct import make

BEST_SIZE = 6
"""The board that reads best in a shop's thumbnail."""
SHARE_SHOWN = 0.6
"""Of the shading, so that a buyer sees a puzzle being solved."""
BORDER = 0.035
LEAST_CORNER = 3
LEAST_BADGE_WORD = 8
TITLE_LINES = {1: 1, 2: 0.8, 3: 0.6, 5: 0.4}
"""The title's largest size on so many lines, as a share of a design's."""
LINE_WORTH = 1.12
"""A title takes one more line only if its type can then be so many times larger."""


def own_board(wrap: Wrap) -> Diagram:
    """Part solved, with the solver's latest circles. It is not in the book, so it spoils none."""
    given = [part.puzzles for part in wrap.design.sections if isinstance(part, GivenSection)]
    taken = {puzzle.board.fingerprint() for puzzle in chain(*given) if puzzle.size == BEST_SIZE}
    puzzle = make(Order(BEST_SIZE, "easy", f"{wrap.book.seed}\nbook cover"), taken)
    for position in after_each(climb(puzzle.board).steps, puzzle.board):
        if len(position.shaded) >= SHARE_SHOWN * len(puzzle.shaded):
            break
    shaded = list(position.shaded)[: min(len(position.shaded), len(puzzle.shaded) - 1)]
    return Diagram(puzzle.board, shaded, list(position.circled)[-ceil(puzzle.size / 2) :])


def board(wrap: Wrap, diagram: Diagram, length: float) -> Block:
    """On a square of cream. A board whose numbers would be too small shows only its corner."""
    inner = (1 - 2 * BORDER) * length
    if (most := int(inner / side_for_type(wrap.design.typeset.least + 0.01))) < LEAST_CORNER:
        return marks.space(0)
    diagram = _corner(diagram, most)
    across, down = diagram.board.width, diagram.board.height
    side, inks = inner / max(across, down), dict[Ink, Colour].fromkeys(GREYS, NEAR_BLACK)
    inks |= {"light": CREAM, "circle": wrap.accent}
    figure = Figure((length - across * side) / 2, (length - down * side) / 2, side, diagram, inks)
    return Block(length, length, [Patch(0, 0, length, length, CREAM), figure])


def badge(wrap: Wrap, diameter: float, ground: Rgb, ink: Rgb, ring: Rgb | None = None) -> Block:
    """The volume's number on a disc. Empty outside a series."""
    if not (series := wrap.book.series):
        return marks.space(0)
    radius, number = diameter / 2, wrap.design.words("book.cover.number", number=series.volume)
    drawn: list[Mark] = [Disc(radius, radius, radius, ring or ground)]
    if ring:
        drawn.append(Disc(radius, radius, 0.92 * radius, ground))
    word, small = wrap.design.words("book.cover.volume"), wrap.style(1, ink, bold=True)
    small = replace(small, size=round(0.15 * diameter, 2))
    labelled = (
        small.size >= max(LEAST_BADGE_WORD, wrap.design.typeset.least)
        and small.width(word) <= 0.62 * diameter
    )
    style, share = replace(wrap.heavy(number, 1, ink), size=1), 0.85 if labelled else 1
    size = share * min(0.74 * diameter, 0.66 * diameter / style.width(number))
    if size < wrap.design.typeset.least:
        return marks.space(0)
    style, middle = replace(style, size=round(size, 2)), radius + 0.09 * diameter * labelled
    baseline = middle + baseline_drop(style.font) * size
    drawn.append(Text(radius - style.width(number) / 2, baseline, number, style))
    if labelled:
        drawn.insert(-1, Text(radius - small.width(word) / 2, 0.3 * diameter, word, small))
    return Block(diameter, diameter, drawn)


def badge_on_colour(wrap: Wrap, diameter: float) -> Block:
    return badge(wrap, diameter, wrap.ink, wrap.colour)


def text(words: str, style: Style, width: float, align: Align, lines: int = 2) -> Block:
    """Made smaller, by up to a third, to keep to so many even lines."""
    style = style.shrunk(words, width, lines, max(min(style.size, 9), 0.66 * style.size))
    return marks.lines(style.balance(words, width), style, width, align)


def titles(
    wrap: Wrap, title: Style, ground: Rgb, width: float, align: Align, with_edition: bool = True
) -> Block:
    """The series' name, the title at most as large as its style, and the subtitle."""
    design, words, ink = wrap.design, wrap.book.title, ink_on(ground)
    title = replace(title, spacing=1.2 if is_cjk(title.font) else 1.05)
    choices = [
        replace(title, size=max(14, share * title.size)).shrunk(words, width, lines, 14)
        for lines, share in TITLE_LINES.items()
    ]
    title = max(choices, key=lambda one: one.size / LINE_WORTH ** len(one.wrap(words, width)))
    small = min(21, 0.6 * title.size / wrap.unit)
    parts = [
        text(design.series_name, wrap.style(min(19, small), ink, bold=True), width, align),
        marks.lines(title.balance(words, width), title, width, align),
        text(design.subtitle, wrap.style(small, ink), width, align),
    ]
    if with_edition and edition(wrap):
        plate = _edition_plate(wrap, 1.4 * max(small, 17), ground, width)
        parts.append(marks.widened(plate, width, align))
    return marks.stack(parts, 5 * wrap.unit)


def _edition_plate(wrap: Wrap, size: float, ground: Rgb, width: float) -> Block:
    """Large print is what sells such a book, so only the title is larger."""
    words = edition(wrap)
    plate = wrap.accent if ground == CREAM else ink_on(ground)
    style = wrap.heavy(words, size, ground if contrast(ground, plate) >= 3 else ink_on(plate))
    pad, above = 0.5 * style.size, 0.25 * style.size
    style = style.shrunk(words, width - 2 * pad, 1, 0.6 * style.size)
    label = marks.paragraph(words, style, width - 2 * pad)
    box = Box(0, above, label.width + 2 * pad, label.height + 0.4 * pad)
    return Block(box.width, box.bottom, [Patch(*box, plate), *label.at(pad, above + 0.2 * pad)])


def display(wrap: Wrap, size: float, ink: Rgb) -> Style:
    """The title in the face of the book's headings, or a heavier one than large print's."""
    typeset, title = wrap.design.typeset, wrap.book.title
    face = typeset.fonts.heavy_for(title) if typeset.large else typeset.display(size, title).font
    return Style(face, size * wrap.unit, ink)


def facts(wrap: Wrap) -> tuple[str, str, str]:
    """The count, the levels and the sizes."""
    design = wrap.design
    count = design.words("book.cover.count", count=design.count)
    return count, *levels_and_sizes(design.sections, design.words)


def edition(wrap: Wrap) -> str:
    return wrap.design.words("book.large_print") if wrap.book.large_print else ""


def listed(wrap: Wrap, items: Sequence[str], style: Style, width: float, align: Align) -> Block:
    """On one line if they nearly fit, and otherwise broken only between items."""
    separator, items = wrap.design.words("print.separator"), [item for item in items if item]
    smaller = style.shrunk(separator.join(items), width, 1, max(9, 0.8 * style.size))
    if smaller.width(separator.join(items)) <= width:
        return marks.lines([separator.join(items)], smaller, width, align)
    rows = items[:1]
    for item in items[1:]:
        joined = separator.join([rows[-1], item])
        rows[-1:] = [joined] if style.width(joined) <= width else [rows[-1], item]
    return marks.stack(marks.paragraph(row, style, width, align) for row in rows)


def strap(wrap: Wrap, width: float, ground: Rgb) -> Block:
    """What a buyer looks for first, on a bar that ends in a series' badge."""
    count, levels, _ = facts(wrap)
    ink, pad = ink_on(ground), 9 * wrap.unit
    disc = badge(wrap, 86 * wrap.unit, ink, ground if ground == NEAR_BLACK else wrap.accent, ground)
    room = width - disc.width - 2 * pad
    words = listed(wrap, (count, levels), wrap.style(17, ink, True), room, "centre")
    large = text(edition(wrap), wrap.heavy(edition(wrap), 32, ink), room, "centre", 1)
    words = marks.stack([large, words])
    bar = words.height + 2 * pad
    height = max(bar, disc.height)
    top = (height - bar) / 2
    drawn = [Patch(0, top, width - disc.width / 2, bar, ground), *words.at(pad, top + pad)]
    return Block(width, height, drawn + disc.at(width - disc.width, (height - disc.height) / 2))


def names(wrap: Wrap, width: float, ground: Rgb, align: Align = "centre") -> Block:
    """The author and the logo, side by side."""
    logo = wrap.logo(min(0.3 * width, 100 * wrap.unit), 32 * wrap.unit, ground)
    style, author = wrap.style(19, ink_on(ground), bold=True), wrap.book.author
    if not (logo.height and author):
        return (
            marks.widened(logo, width, align) if logo.height else text(author, style, width, align)
        )
    gap = 12 * wrap.unit
    name = text(author, style, width - logo.width - gap, "left")
    height = max(name.height, logo.height)
    drawn = logo.at(0, (height - logo.height) / 2)
    drawn += name.at(logo.width + gap, (height - name.height) / 2)
    return marks.widened(Block(logo.width + gap + name.width, height, drawn), width, align)


def _corner(diagram: Diagram, most: int) -> Diagram:
    grid = Board(tuple(row[:most] for row in diagram.board.grid[:most]))
    shaded, circled = (
        [square for square in squares if max(square) < most]
        for squares in (diagram.shaded, diagram.circled)
    )
    return Diagram(grid, shaded, circled)
