"""The site's icons."""

from typing import NamedTuple

from publisher.site.accent import Accent
from publisher.support.targets import Files

PAPER = 0xFB, 0xF9, 0xF4


class Icon(NamedTuple):
    address: str
    side: int
    purpose: str = "any"
    """A phone cuts a `maskable` one to a shape, and keeps only a circle 80% as wide for certain."""


FAVICON = Icon("static/favicon.png", 180)
ICONS = (
    Icon("static/icon-192.png", 192),
    Icon("static/icon-512.png", 512),
    Icon("static/icon-maskable.png", 512, "maskable"),
)
"""The icons for a home screen."""


def draw_icon(kind: Icon, accent: Accent) -> Files:
    """A corner of a solved board, in the accent."""
    from PIL import Image

    from publisher.draw import png

    side = round(kind.side * (0.186 if kind.purpose == "maskable" else 0.289))
    frame, rule = (kind.side - 3 * side) // 2, round(side / 26)
    picture = Image.new("RGB", (kind.side, kind.side), accent.on_light)
    for row in range(3):
        for column in range(3):
            if (row, column) not in ((0, 2), (1, 1)):
                x, y = frame + column * side, frame + row * side
                picture.paste(PAPER, (x + rule, y + rule, x + side - rule, y + side - rule))
    return {kind.address: png.encoded(picture, optimize=True)}
