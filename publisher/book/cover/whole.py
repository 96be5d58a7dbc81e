"""`cover.whole`: the user's own back, spine and front, from a PDF or a picture."""

from dataclasses import replace
from math import hypot
from pathlib import Path

import pypdfium2
from pypdf.generic import RectangleObject

from publisher.book.cover.layout import Layout
from publisher.book.imported import picture
from publisher.book.imported.inserted import InsertedPage, read_pages
from publisher.book.preflight import inches
from publisher.config.loading import Mistakes
from publisher.draw.marks import INCH, MM, Box, Mark

SAME_WIDTH = 1.5
"""Points, or about nine pages of the spine. Design programs round a size by less."""
LEAST_PICTURE = 1 * INCH
"""In a PDF, a smaller picture may be a shadow or a tint, which needs few pixels."""

OwnCover = tuple[list[Mark], InsertedPage | None, int | None]
"""A picture or a page, and the dots an inch of its coarsest picture."""


def own_cover(layout: Layout, path: Path) -> OwnCover:
    """Read the user's cover. One that does not fit raises Mistakes, with the size to make."""
    read = _from_pdf if path.suffix.lower() == ".pdf" else _from_picture
    try:
        return read(layout, path)
    except ValueError as error:
        sheet = layout.whole
        width, height = picture.pixels(sheet.width, sheet.height, picture.PRINT_DPI)
        cause = (
            f"{error}. For {layout.pages} pages, make it "
            f"{inches(sheet.width, sheet.height)} ({sheet.width / MM:.1f} × "
            f"{sheet.height / MM:.1f} mm, or {width} × {height} pixels at {picture.PRINT_DPI} "
            f"dpi). That includes a spine of {inches(layout.spine.width)} at the centre, and "
            f"{inches(layout.bleed)} of {'wrap' if layout.book.case else 'bleed'} at each edge"
        )
        raise Mistakes([(("cover", "whole"), cause)]) from None


def _from_picture(layout: Layout, path: Path) -> OwnCover:
    sheet, (width, height) = layout.whole, picture.size_of(path)
    found = f"{path.name} has {width} × {height} pixels"
    if height / sheet.height * INCH < picture.LEAST_DPI:
        raise ValueError(f"{found}, too few to print")
    if abs(width / height * sheet.height - sheet.width) > SAME_WIDTH:
        raise ValueError(f"{found}, which is not this cover's shape")
    sized = picture.filling(path, sheet.width, sheet.height)
    return [sized.at(sheet)], None, sized.dpi


def _from_pdf(layout: Layout, path: Path) -> OwnCover:
    first, *others = read_pages(path, bleed=layout.bleed)
    if others:
        raise ValueError(f"{path.name} has {len(others) + 1} pages, but a whole cover is one")
    sheet, trim, room = layout.whole, first.page.trimbox, first.page.bleedbox
    # The TrimBox may be with or without the bleed, and the BleedBox may be wider than we need.
    sizes = (room, sheet), (trim, sheet), (trim, Box(0, 0, *layout.size))
    fits = any(
        max(abs(own.width - ours.width), abs(own.height - ours.height)) <= SAME_WIDTH
        for own, ours in sizes
    )
    if not fits or min(room.width - sheet.width, room.height - sheet.height) < -SAME_WIDTH:
        box = room if fits else trim
        raise ValueError(f"{path.name} is {inches(float(box.width), float(box.height))}")
    left = (trim.left + trim.right - sheet.width) / 2
    bottom = (trim.bottom + trim.top - sheet.height) / 2
    first.page.cropbox = RectangleObject((left, bottom, left + sheet.width, bottom + sheet.height))
    if (dpi := _coarsest_picture(path)) is not None and dpi < picture.LEAST_DPI:
        raise ValueError(f"{path.name} has a picture of {dpi} dpi, too coarse to print")
    return [], replace(first, source=path.name), dpi


def _coarsest_picture(path: Path) -> int | None:
    found = []
    with pypdfium2.PdfDocument(path) as document:
        for image in document[0].get_objects([pypdfium2.raw.FPDF_PAGEOBJ_IMAGE]):
            matrix, form, pixels = image.get_matrix(), image.container, image.get_px_size()
            while form:
                matrix, form = matrix.multiply(form.get_matrix()), form.container
            lengths = hypot(matrix.a, matrix.b), hypot(matrix.c, matrix.d)
            if min(lengths) >= LEAST_PICTURE and min(pixels) > 2:
                found += [
                    round(INCH * n / length) for n, length in zip(pixels, lengths, strict=True)
                ]
    return min(found, default=None)
