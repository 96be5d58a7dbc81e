"""One piece of artwork as a PDF, an SVG or a PNG, and the limits on its size and place."""

from collections.abc import Collection
from pathlib import Path

from publisher.draw import png, svg
from publisher.draw.marks import INCH, Block, Page
from publisher.draw.pdf import render
from publisher.fonts.typefaces import Fonts
from publisher.support.errors import InputError

MOST_PIXELS_ACROSS = 8_000


def check_destination(option: str, folder: Path) -> None:
    for above in folder, *folder.parents:
        if above.is_file():
            raise InputError(f"{option}: {above} is a file, where a folder is needed")


def check_pixels(options: str, length: float, dpi: int, direction: str = "across") -> None:
    if (pixels := round(length / INCH * dpi)) > MOST_PIXELS_ACROSS:
        raise InputError(
            f"{options} make {pixels:,} pixels {direction}; the limit is {MOST_PIXELS_ACROSS:,}"
        )


def encode(
    block: Block, fonts: Fonts, alt: str, formats: Collection[str], dpi: int
) -> dict[str, bytes]:
    """A file for each of the formats, by its ending."""
    files = {}
    if "pdf" in formats or "png" in formats:
        files["pdf"] = render([Page(list(block.marks))], (block.width, block.height), fonts)
    if "svg" in formats:
        files["svg"] = svg.document(block, fonts, alt)
    if "png" in formats:
        files["png"] = png.from_pdf(files["pdf"], dpi)
    return {ending: data for ending, data in files.items() if ending in formats}
