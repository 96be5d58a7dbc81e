"""What the designs of a cover are made from."""

from collections.abc import Sequence
from dataclasses import replace
from math import ceil

from publisher.book.cover.layout import CREAM, NEAR_BLACK, Layout, ink_on
from publisher.book.puzzles.sections import levels_and_sizes
from publisher.draw import marks
from publisher.draw.colour import Colour, Rgb, contrast
from publisher.draw.marks import Align, Block, Box, Disc, Figure, Mark, Patch, Text
from publisher.draw.panels import side_for_type
from publisher.draw.shapes import GREYS, Diagram, Ink
from publisher.draw.steps import pictured
from publisher.draw.typeset import Style, baseline_drop
from publisher.engine.board import Board, Puzzle
from publisher.engine.order import Order
from publisher.engine.solver import climb
from publisher.fonts.files import is_cjk
from publisher.ledger.distinct import make

BEST_SIZE = 6
"""The board that reads best in a shop's thumbnail."""
SHARE_SHOWN = 0.6
"""How much of the shading the front shows, so that a buyer sees a puzzle being solved."""
BORDER = 0.035
LEAST_CORNER = 3
LEAST_BADGE_WORD = 8
TITLE_LINES = {1: 1, 2: 0.8, 3: 0.6, 5: 0.4}
"""The title's largest size on so many lines, as a share of a design's."""
LINE_WORTH = 1.12
"""A title takes one more line only if its type can then be so many times larger."""


def own_puzzle(layout: Layout, size: int, name: str) -> Puzzle:
    """One that is not in the book, and so gives away no answer."""
    given = [puzzle for section in layout.design.sections for puzzle in section.given]
    taken = {puzzle.board.fingerprint() for puzzle in given if puzzle.size == size}
    return make(Order(size, "easy", f"{layout.book.seed}\n{name}"), taken)


def own_board(layout: Layout) -> Diagram:
    """The front's board, part solved."""
    puzzle = own_puzzle(layout, BEST_SIZE, "book cover")
    for shown in pictured(climb(puzzle.board).steps, puzzle.board):
        if len((position := shown.after).shaded) >= SHARE_SHOWN * len(puzzle.shaded):
            break
    shaded = list(position.shaded)[: min(len(position.shaded), len(puzzle.shaded) - 1)]
    return Diagram(puzzle.board, shaded, list(position.circled)[-ceil(puzzle.size / 2) :])


def board(layout: Layout, diagram: Diagram, length: float) -> Block:
    """A board on a square of cream, or only its corner if its numbers would be too small."""
    inner = (1 - 2 * BORDER) * length
    if (most := int(inner / side_for_type(layout.design.typeset.least + 0.01))) < LEAST_CORNER:
        return marks.space(0)
    diagram = _corner(diagram, most)
    across, down = diagram.board.width, diagram.board.height
    side, inks = inner / max(across, down), dict[Ink, Colour].fromkeys(GREYS, NEAR_BLACK)
    inks |= {"light": CREAM, "circle": layout.accent}
    figure = Figure((length - across * side) / 2, (length - down * side) / 2, side, diagram, inks)
    return Block(length, length, [Patch(0, 0, length, length, CREAM), figure])


def badge(layout: Layout, diameter: float, ground: Rgb, ink: Rgb, ring: Rgb | None = None) -> Block:
    """The volume's number on a disc. Empty outside a series."""
    if not (series := layout.book.series):
        return marks.space(0)
    radius, number = diameter / 2, layout.design.words("book.cover.number", number=series.volume)
    drawn: list[Mark] = [Disc(radius, radius, radius, ring or ground)]
    if ring:
        drawn.append(Disc(radius, radius, 0.92 * radius, ground))
    word, small = layout.design.words("book.cover.volume"), layout.style(1, ink, bold=True)
    small = replace(small, size=round(0.15 * diameter, 2))
    labelled = (
        small.size >= max(LEAST_BADGE_WORD, layout.design.typeset.least)
        and small.width(word) <= 0.62 * diameter
    )
    style, share = replace(layout.heavy(number, 1, ink), size=1), 0.85 if labelled else 1
    size = share * min(0.74 * diameter, 0.66 * diameter / style.width(number))
    if size < layout.design.typeset.least:
        return marks.space(0)
    style, middle = replace(style, size=round(size, 2)), radius + 0.09 * diameter * labelled
    baseline = middle + baseline_drop(style.font) * size
    drawn.append(Text(radius - style.width(number) / 2, baseline, number, style))
    if labelled:
        drawn.insert(-1, Text(radius - small.width(word) / 2, 0.3 * diameter, word, small))
    return Block(diameter, diameter, drawn)


def badge_on_colour(layout: Layout, diameter: float) -> Block:
    return badge(layout, diameter, layout.ink, layout.colour)


def text(words: str, style: Style, width: float, align: Align, lines: int = 2) -> Block:
    """The words, made smaller by up to a third to keep to so many even lines."""
    style = style.shrunk(words, width, lines, max(min(style.size, 9), 0.66 * style.size))
    return marks.lines(style.balance(words, width), style, width, align)


def titles(
    layout: Layout, title: Style, ground: Rgb, width: float, align: Align, with_label: bool = True
) -> Block:
    """The series' name, the title at most as large as its style, and the subtitle."""
    design, words, ink = layout.design, layout.book.title, ink_on(ground)
    title = replace(title, spacing=1.2 if is_cjk(title.font) else 1.05, title=True)
    choices = [
        replace(title, size=max(14, share * title.size)).shrunk(words, width, lines, 14)
        for lines, share in TITLE_LINES.items()
    ]
    title = max(choices, key=lambda one: one.size / LINE_WORTH ** len(one.wrap(words, width)))
    small = min(21, 0.6 * title.size / layout.unit)
    parts = [
        text(design.series_name, layout.style(min(19, small), ink, bold=True), width, align),
        marks.lines(title.balance(words, width), title, width, align),
        text(design.subtitle, layout.style(small, ink), width, align),
    ]
    if with_label and layout.design.large_print_label:
        plate = _large_print_plate(layout, 1.4 * max(small, 17), ground, width)
        parts.append(marks.widened(plate, width, align))
    return marks.stack(parts, 5 * layout.unit)


def _large_print_plate(layout: Layout, size: float, ground: Rgb, width: float) -> Block:
    """Large print is what sells such a book, so only the title is larger."""
    words = layout.design.large_print_label
    plate = layout.accent if ground == CREAM else ink_on(ground)
    style = layout.heavy(words, size, ground if contrast(ground, plate) >= 3 else ink_on(plate))
    pad, above = 0.5 * style.size, 0.25 * style.size
    style = style.shrunk(words, width - 2 * pad, 1, 0.6 * style.size)
    label = marks.paragraph(words, style, width - 2 * pad)
    box = Box(0, above, label.width + 2 * pad, label.height + 0.4 * pad)
    return Block(box.width, box.bottom, [Patch(*box, plate), *label.at(pad, above + 0.2 * pad)])


def facts(layout: Layout) -> tuple[str, str, str]:
    """The count, the levels and the sizes."""
    design = layout.design
    count = design.words("book.cover.count", count=design.count)
    return count, *levels_and_sizes(design.sections, design.words)


def listed(layout: Layout, items: Sequence[str], style: Style, width: float, align: Align) -> Block:
    """The items on one line if they nearly fit, and otherwise broken only between items."""
    separator, items = layout.design.words("print.separator"), [item for item in items if item]
    smaller = style.shrunk(separator.join(items), width, 1, max(9, 0.8 * style.size))
    if smaller.width(separator.join(items)) <= width:
        return marks.lines([separator.join(items)], smaller, width, align)
    rows = items[:1]
    for item in items[1:]:
        joined = separator.join([rows[-1], item])
        rows[-1:] = [joined] if style.width(joined) <= width else [rows[-1], item]
    return marks.stack(marks.paragraph(row, style, width, align) for row in rows)


def strap(layout: Layout, width: float, ground: Rgb) -> Block:
    """What a buyer looks for first, on a bar that ends in a series' badge."""
    count, levels, _ = facts(layout)
    ink, pad = ink_on(ground), 9 * layout.unit
    number_ink = ground if ground == NEAR_BLACK else layout.accent
    disc = badge(layout, 86 * layout.unit, ink, number_ink, ground)
    room = width - disc.width - 2 * pad
    words = listed(layout, (count, levels), layout.style(17, ink, True), room, "centre")
    label = layout.design.large_print_label
    large = text(label, layout.heavy(label, 32, ink), room, "centre", 1)
    words = marks.stack([large, words])
    bar = words.height + 2 * pad
    height = max(bar, disc.height)
    top = (height - bar) / 2
    drawn = [Patch(0, top, width - disc.width / 2, bar, ground), *words.at(pad, top + pad)]
    return Block(width, height, drawn + disc.at(width - disc.width, (height - disc.height) / 2))


def names(layout: Layout, width: float, ground: Rgb, align: Align = "centre") -> Block:
    """The author and the logo, side by side."""
    logo = layout.logo(min(0.3 * width, 100 * layout.unit), 32 * layout.unit, ground)
    style, author = layout.style(19, ink_on(ground), bold=True), layout.book.author
    if not (logo.height and author):
        return (
            marks.widened(logo, width, align) if logo.height else text(author, style, width, align)
        )
    gap = 12 * layout.unit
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
