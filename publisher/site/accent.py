"""The publisher's colour, made darker or lighter until text in it can be read."""

import colorsys
from typing import NamedTuple

Colour = tuple[int, ...]

# The backgrounds in site.css that give the least contrast: each scheme's `--panel`.
LIGHT_PANEL = (0xF1, 0xED, 0xE3)
DARK_PANEL = (0x24, 0x22, 0x1E)
# WCAG asks for 4.5. Thin type on a dark ground is easier to read with more.
CONTRAST_ON_LIGHT = 4.6
CONTRAST_ON_DARK = 6.5


class Accent(NamedTuple):
    on_light: str
    on_dark: str

    @classmethod
    def of(cls, colour: str) -> "Accent":
        """From `#rrggbb`. A colour that is readable already is left as it is."""
        chosen = tuple(bytes.fromhex(colour[1:]))
        return cls(
            _readable(chosen, LIGHT_PANEL, CONTRAST_ON_LIGHT, towards=0),
            _readable(chosen, DARK_PANEL, CONTRAST_ON_DARK, towards=1),
        )


def _readable(colour: Colour, ground: Colour, contrast: float, towards: int) -> str:
    hue, lightness, saturation = colorsys.rgb_to_hls(*(part / 255 for part in colour))
    for percent in range(101):
        moved = lightness + (towards - lightness) * percent / 100
        colour = tuple(round(255 * part) for part in colorsys.hls_to_rgb(hue, moved, saturation))
        darker, lighter = sorted((_luminance(colour), _luminance(ground)))
        if (lighter + 0.05) / (darker + 0.05) >= contrast:
            break
    return f"#{bytes(colour).hex()}"


def _luminance(colour: Colour) -> float:
    red, green, blue = (
        share / 12.92 if share <= 0.04045 else ((share + 0.055) / 1.055) ** 2.4
        for share in (part / 255 for part in colour)
    )
    return float(0.2126 * red + 0.7152 * green + 0.0722 * blue)
