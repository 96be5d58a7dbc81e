"""Colours, and how light they look."""

from collections.abc import Iterable

Rgb = tuple[float, float, float]
Cmyk = tuple[float, float, float, float]
Colour = float | Rgb | Cmyk
"""A grey from 0 for black to 1 for white; red, green and blue; or, in a PDF, a press's inks."""


def _luminance(channels: Iterable[float]) -> float:
    """The relative luminance that WCAG defines, of red, green and blue from 0 to 1."""
    red, green, blue = (
        share / 12.92 if share <= 0.04045 else ((share + 0.055) / 1.055) ** 2.4
        for share in channels
    )
    return float(0.2126 * red + 0.7152 * green + 0.0722 * blue)


def contrast(one: Iterable[float], other: Iterable[float]) -> float:
    """The ratio that WCAG defines, from 1 to 21."""
    darker, lighter = sorted((_luminance(one), _luminance(other)))
    return (lighter + 0.05) / (darker + 0.05)


def from_hex(colour: str) -> Rgb:
    red, green, blue = bytes.fromhex(colour[1:])
    return red / 255, green / 255, blue / 255


def as_hex(colour: Colour) -> str:
    if isinstance(colour, tuple) and len(colour) == 4:
        raise TypeError("only a PDF can hold CMYK")
    channels = colour if isinstance(colour, tuple) else (colour,) * 3
    return "#" + bytes(round(255 * channel) for channel in channels).hex()
