"""PNG: diagrams and text painted on a picture, or a whole PDF page in grey pixels."""

import zlib
from functools import lru_cache
from io import BytesIO
from struct import unpack_from

import uharfbuzz
from PIL import Image, ImageDraw

from publisher.draw import shapes
from publisher.draw.marks import INCH, Figure, Text
from publisher.draw.shapes import Diagram
from publisher.fonts.files import Font, opened
from publisher.fonts.shaping import EM, placed, scale

STEPS_A_PIXEL = 4
"""How finely letters are placed along a line."""
LINE_ART = zlib.Z_RLE
"""Compressing only runs is quickest by far, and makes a board's file about as small."""


def from_pdf(pdf: bytes, dpi: int) -> bytes:
    """The PDF's one page in grey pixels."""
    import pypdfium2

    with pypdfium2.PdfDocument(pdf) as document:
        page = document[0]
        pixels = round(page.get_width() / INCH * dpi)
        # The renderer rounds up.
        image = page.render((pixels - 0.01) / page.get_width(), grayscale=True).to_pil()
        return encoded(image, dpi=(dpi, dpi), compress_type=LINE_ART)


def size_of(file: bytes) -> tuple[int, ...]:
    """A PNG's pixels across and down, from its header."""
    return unpack_from(">II", file, 16)


def encoded(image: Image.Image, kind: str = "PNG", /, **options: object) -> bytes:
    stream = BytesIO()
    image.save(stream, kind, **options)
    return stream.getvalue()


def write(image: Image.Image, mark: Text, across: float = 1) -> None:
    """Draw a line on a grey picture, where a point is a pixel. `across` narrows it."""
    font, size, ink = mark.style.font, mark.style.size, mark.style.ink
    if isinstance(ink, tuple):
        raise TypeError(f"{mark} is not grey")
    for glyph, right, up in placed(font, mark.text):
        start = mark.x + across * right * size / EM
        x, fraction = divmod(round(start * STEPS_A_PIXEL), STEPS_A_PIXEL)
        mask, left, top = _mask(font, glyph, size, fraction, across)
        if mask:
            image.paste(round(255 * ink), (x + left, round(mark.y - up * size / EM) - top), mask)


@lru_cache(maxsize=2048)
def _mask(
    font: Font, glyph: int, size: float, fraction: int, across: float
) -> tuple[Image.Image | None, int, int]:
    """A glyph's pixels, and how far their corner lies to the right of and above its origin."""
    pixels = size * scale(font) / EM
    pen = uharfbuzz.RasterDraw()
    pen.transform = across * pixels, 0, 0, pixels, fraction / STEPS_A_PIXEL, 0
    pen.draw_glyph(opened(font), glyph)
    drawn = pen.render()
    left, bottom, width, height, stride = drawn.extents
    if not (width and height):
        return None, 0, 0
    mask = Image.frombytes("L", (width, height), drawn.buffer, "raw", "L", stride, -1)
    return mask, left, bottom + height


def paint(
    image: Image.Image, diagram: Diagram, left: float, top: float, side: float, font: Font
) -> None:
    """Draw on a grey picture, with squares of `side` pixels from the corner given."""
    pen = ImageDraw.Draw(image)

    def at(x: float, y: float) -> tuple[int, int]:
        return round(left + x * side), round(top + y * side)

    for ink, weight, alike in diagram.layers():
        grey, width, half = round(255 * shapes.GREYS[ink]), max(1, round(weight * side)), weight / 2
        for shape in alike:
            match shape:
                case shapes.Line(x1, y1, x2, y2):
                    pen.line((at(x1, y1), at(x2, y2)), fill=grey, width=width)
                case shapes.Rectangle(x, y, across, down):
                    box = at(x - half, y - half), at(x + across + half, y + down + half)
                    pen.rectangle(box, fill=None if weight else grey, outline=grey, width=width)
                case _:
                    raise TypeError(f"{shape} cannot be painted")
    for text, across in Figure(left, top, side, diagram).texts(font):
        write(image, text, across)
