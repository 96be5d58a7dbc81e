"""One piece of artwork as a PDF, an SVG or a PNG."""

from collections.abc import Collection
from typing import Literal, NamedTuple, get_args

from publisher.config.lengths import read_length
from publisher.draw import png, svg
from publisher.draw.marks import INCH, Block, Page
from publisher.draw.pdf import render
from publisher.fonts.typefaces import Fonts
from publisher.support.errors import InputError

Format = Literal["pdf", "svg", "png"]
FORMATS: tuple[Format, ...] = get_args(Format)
MOST_PIXELS_ACROSS = 8_000


class Encoded(NamedTuple):
    files: dict[Format, bytes]
    pixels: tuple[int, int] | None
    """The size of the PNG, if there is one."""


def read_side(text: object) -> float:
    """A piece's width or height, in points."""
    return INCH * read_length(text, 25, 600, "mm")


def check_pixels(options: str, length: float, dpi: int, direction: str = "across") -> None:
    if (pixels := round(length / INCH * dpi)) > MOST_PIXELS_ACROSS:
        raise InputError(
            f"{options} make {pixels:,} pixels {direction}; the limit is {MOST_PIXELS_ACROSS:,}"
        )


def encode(block: Block, fonts: Fonts, alt: str, formats: Collection[str], dpi: int) -> Encoded:
    files: dict[Format, bytes] = {}
    pixels = None
    if "pdf" in formats or "png" in formats:
        files["pdf"] = render([Page(list(block.marks))], (block.width, block.height), fonts)
    if "svg" in formats:
        files["svg"] = svg.document(block, fonts, alt)
    if "png" in formats:
        files["png"], pixels = png.from_pdf(files["pdf"], dpi)
    return Encoded({ending: data for ending, data in files.items() if ending in formats}, pixels)
