"""The picture that shows beside a shared link. It is slow to import, so do that only to draw."""

from collections.abc import Sequence
from functools import lru_cache

from PIL import Image, ImageColor

from publisher.draw import png
from publisher.draw.marks import Text
from publisher.draw.shapes import Diagram
from publisher.draw.typeset import Style
from publisher.fonts.files import Font
from publisher.site.accent import PAPER, Accent
from publisher.wording.branding import Branding

WIDTH, HEIGHT = 1200, 630
MARGIN = 70
BOARD_SIDE = HEIGHT - 2 * MARGIN
TEXT_WIDTH = WIDTH - BOARD_SIDE - 3 * MARGIN
TITLE_HEIGHT, CAPTION_HEIGHT = 270, 170
LEADING = 1.2
SMALLEST_WHOLE_WORDS = 36
"""At this size and below, a word wider than the column is broken instead of shrunk."""
INK = 0x1B, 0x1A, 0x17
# With the accent, two bits a pixel. That keeps ten years of previews small, and they are shown at
# about half size, which smooths the type.
GREYS = 3


def preview(branding: Branding, accent: Accent, diagram: Diagram, lines: Sequence[str]) -> bytes:
    """The title over a few lines of text, beside a board."""
    picture, fonts = _title_card(branding).copy(), branding.fonts
    style, rows = _fitted(lines, fonts.regular, 40, CAPTION_HEIGHT)
    _write(picture, rows, style, top=HEIGHT - MARGIN - round(len(rows) * style.leading))
    side = BOARD_SIDE // diagram.board.width
    inset = (BOARD_SIDE - side * diagram.board.width) // 2
    left = WIDTH - MARGIN - BOARD_SIDE + inset
    png.paint(picture, diagram, left, MARGIN + inset, side, fonts.regular)

    picture = picture.point([round(grey * (GREYS - 1) / 255) for grey in range(256)])
    picture.paste(GREYS, (MARGIN, MARGIN, MARGIN + TEXT_WIDTH, MARGIN + 10))
    ramp = [
        ink + (paper - ink) * step // (GREYS - 1)
        for step in range(GREYS)
        for ink, paper in zip(INK, PAPER, strict=True)
    ]
    picture.putpalette([*ramp, *ImageColor.getrgb(accent.on_light)])
    return png.encoded(picture, compress_type=png.LINE_ART)


@lru_cache(maxsize=2)
def _title_card(branding: Branding) -> Image.Image:
    card = Image.new("L", (WIDTH, HEIGHT), 255)
    font = branding.fonts.display_for(branding.title)
    style, rows = _fitted([branding.title], font, 88, TITLE_HEIGHT)
    _write(card, rows, style, top=MARGIN + 28)
    return card


def _write(picture: Image.Image, rows: Sequence[str], style: Style, top: int) -> None:
    for place, row in enumerate(rows):
        png.write(picture, Text(MARGIN, top + style.size + place * style.leading, row, style))


def _fitted(lines: Sequence[str], font: Font, largest: int, height: int) -> tuple[Style, list[str]]:
    """The largest type in which the lines, wrapped, fit the column."""
    for pixels in range(largest, 0, -4):
        style = Style(font, pixels, spacing=LEADING)
        rows = [row for line in lines for row in style.wrap(line, TEXT_WIDTH)]
        whole_words = all(style.widest_word(line) <= TEXT_WIDTH for line in lines)
        if (whole_words or pixels <= SMALLEST_WHOLE_WORDS) and len(rows) * style.leading <= height:
            break
    return style, rows
