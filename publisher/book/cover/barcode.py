"""The ISBN as an EAN-13 barcode: black alone, on white."""

from collections.abc import Iterator
from typing import Any

from stdnum.isbn import to_isbn13

from publisher.book.cover.layout import Layout
from publisher.config.isbn import isbn_digits
from publisher.draw.marks import INCH, Box, Mark, Patch, Text
from publisher.draw.typeset import Style

MODULE = 0.96
"""The narrowest bar, in points: four dots at 300 dpi, and 103% of the standard's size."""
BARS_WIDTH, QUIET_LEFT, QUIET_RIGHT = 95, 11, 7
"""In modules."""
LEAST_HEIGHT = 0.75 * INCH
LARGEST_PLATE = 2 * INCH, 1.25 * INCH


def plate(layout: Layout) -> Box:
    """The white part of the barcode's area. Ours needs no more than a corner of a large one."""
    area, demands = layout.barcode_area, layout.book.demands
    if not demands.print_barcode:
        return area
    width, height = map(min, (area.width, area.height), LARGEST_PLATE)
    return Box(area.right - width, area.bottom - height, width, height)


def is_printed(layout: Layout) -> bool:
    book, box = layout.book, plate(layout)
    fits = (
        box.width >= (QUIET_LEFT + BARS_WIDTH + QUIET_RIGHT) * MODULE and box.height >= LEAST_HEIGHT
    )
    return bool(book.isbn and book.demands.print_barcode and fits)


def barcode(layout: Layout) -> Iterator[Mark]:
    box, isbn = plate(layout), layout.book.isbn
    if box.width and box.height:
        yield Patch(*box, 1.0)
    if not (isbn and is_printed(layout)):
        return
    from reportlab.graphics.barcode.eanbc import Ean13BarcodeWidget
    from reportlab.graphics.shapes import Rect

    digits, font = isbn_digits(isbn), layout.design.typeset.fonts.regular
    left = box.x + (box.width - (BARS_WIDTH + QUIET_RIGHT - QUIET_LEFT) * MODULE) / 2
    pad = 0.07 * box.height
    top, bottom = box.y + pad + 9, box.bottom - pad - 7.5
    # With digits to read, the widget lifts all but the guard bars off its foot.
    widget: Any = Ean13BarcodeWidget(digits[:12], barWidth=1, quiet=False)
    for bar in widget.draw().contents:
        if isinstance(bar, Rect) and bar.fillColor is not None:
            height = bottom - top + (0 if bar.y else 4.5)
            yield Patch(left + bar.x * MODULE, top, bar.width * MODULE, height, 0.0)
    heading = layout.design.words("book.copyright.isbn", isbn=to_isbn13(isbn))
    style = Style(font, 8).shrunk(heading, BARS_WIDTH * MODULE, 1, 7)
    yield Text(left + (BARS_WIDTH * MODULE - style.width(heading)) / 2, top - 3, heading, style)
    style = Style(font, 9)
    centres = [-5, *(6.5 + 7 * n for n in range(6)), *(53.5 + 7 * n for n in range(6))]
    for digit, centre in zip(digits, centres, strict=True):
        yield Text(left + centre * MODULE - style.width(digit) / 2, bottom + 7.5, digit, style)
