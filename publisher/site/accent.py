"""The publisher's colour, made darker or lighter until text in it can be read."""

import colorsys
from typing import NamedTuple

from publisher.draw.colour import as_hex, contrast, from_hex

PAPER = 0xFB, 0xF9, 0xF4
"""The light scheme's page, which pictures and icons stand on too."""

# The backgrounds in site.css that give the least contrast: each scheme's `--panel`.
LIGHT_PANEL = "#f1ede3"
DARK_PANEL = "#24221e"
# WCAG asks for 4.5. Thin type on a dark ground is easier to read with more.
CONTRAST_ON_LIGHT = 4.6
CONTRAST_ON_DARK = 6.5


class Accent(NamedTuple):
    on_light: str
    on_dark: str

    @classmethod
    def of(cls, colour: str) -> "Accent":
        """`colour` is written as `#rrggbb`. One that is readable already is left as it is."""
        return cls(
            _readable(colour, LIGHT_PANEL, CONTRAST_ON_LIGHT, towards=0),
            _readable(colour, DARK_PANEL, CONTRAST_ON_DARK, towards=1),
        )


def _readable(colour: str, ground: str, least_contrast: float, towards: int) -> str:
    hue, lightness, saturation = colorsys.rgb_to_hls(*from_hex(colour))
    for percent in range(101):
        moved = lightness + (towards - lightness) * percent / 100
        colour = as_hex(colorsys.hls_to_rgb(hue, moved, saturation))
        if contrast(from_hex(colour), from_hex(ground)) >= least_contrast:
            break
    return colour
