"""Colours for a press with four inks, within a limit on their total.

We carry no press profile. PDFium has a table of how CMYK looks on a web offset press (SWOP), so we
ask it how some inks look, correct them towards the colour that is wanted, and ask again.
"""

from functools import cache
from io import BytesIO
from itertools import product
from typing import Any

import pypdfium2
from PIL import Image, ImageFilter
from reportlab.lib.utils import ImageReader
from reportlab.pdfgen.canvas import Canvas

from publisher.draw.colour import Cmyk, Rgb

STEPS = 18
"""Colours along each side of the table. With 18, each is a whole number from 0 to 255."""
ROUNDS = 12
CORRECTION = 0.6
"""The share of each error that one round corrects."""
BLACK_STARTS = 0.3
"""Colours lighter than this depth have no black ink, which would speckle them."""
ROUNDING = 0.02
"""Ink held back from the limit, since each of the four is rounded to a whole 255th."""


def as_rgb(picture: Image.Image) -> Image.Image:
    """How a CMYK picture looks in print."""
    canvas: Any = Canvas(BytesIO())
    canvas.drawImage(ImageReader(picture), 0, 0, 1, 1)
    with pypdfium2.PdfDocument(canvas.getpdfdata()) as document:
        [drawn] = document[0].get_objects()
        seen: Image.Image = drawn.get_bitmap().to_pil().convert("RGB")
        return seen


def separated(picture: Image.Image, most_ink: int) -> Image.Image:
    """An sRGB picture in CMYK, with at most `most_ink` per cent in any pixel."""
    return picture.filter(_table(most_ink))


@cache
def inks(colour: Rgb, most_ink: int) -> Cmyk:
    """A flat colour gets the inks that a pixel would, so that it meets a picture with no edge."""
    pixel = Image.new("RGB", (1, 1), tuple(round(255 * share) for share in colour))
    cyan, magenta, yellow, black = (ink / 255 for ink in separated(pixel, most_ink).tobytes())
    return cyan, magenta, yellow, black


@cache
def _table(most_ink: int) -> ImageFilter.Color3DLUT:
    """Every entry is within the limit, and so is every blend of entries."""
    shares = [step / (STEPS - 1) for step in range(STEPS)]
    wanted = [(red, green, blue) for blue, green, red in product(shares, repeat=3)]
    limit = most_ink / 100 - ROUNDING
    table = [_first_guess(colour, limit) for colour in wanted]
    for _ in range(ROUNDS):
        pixels = bytes([round(255 * ink) for entry in table for ink in entry])
        seen = as_rgb(Image.frombytes("CMYK", (STEPS * STEPS, STEPS), pixels)).tobytes()
        table = [
            _corrected(entry, colour, seen[3 * place : 3 * place + 3], limit)
            for place, (entry, colour) in enumerate(zip(table, wanted, strict=True))
        ]
    return ImageFilter.Color3DLUT(STEPS, table, channels=4, target_mode="CMYK")


def _first_guess(colour: Rgb, limit: float) -> Cmyk:
    depth = 1 - max(colour)
    black = max(0, (depth - BLACK_STARTS) / (1 - BLACK_STARTS)) ** 1.2
    return _within([1 - share - 0.5 * black for share in colour], black, limit)


def _corrected(entry: Cmyk, wanted: Rgb, seen: bytes, limit: float) -> Cmyk:
    """Cyan takes away red, magenta green, and yellow blue."""
    cyan, magenta, yellow, black = entry
    red, green, blue = wanted
    coloured = [
        cyan + CORRECTION * (seen[0] / 255 - red),
        magenta + CORRECTION * (seen[1] / 255 - green),
        yellow + CORRECTION * (seen[2] / 255 - blue),
    ]
    return _within(coloured, black, limit)


def _within(coloured: list[float], black: float, limit: float) -> Cmyk:
    """Where there is too much ink, black takes the place of some of the other three."""
    cyan, magenta, yellow = [0 if ink < 0 else 1 if ink > 1 else ink for ink in coloured]
    total = cyan + magenta + yellow
    if (excess := total + black - limit) <= 0:
        return cyan, magenta, yellow, black
    black = min(1, black + min(excess, cyan, magenta, yellow) / 4)
    kept = (limit - black) / total
    return kept * cyan, kept * magenta, kept * yellow, black
