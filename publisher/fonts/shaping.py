"""A line of text as glyphs from left to right. PDFs, SVGs and pictures all draw these."""

import re
from collections.abc import Iterator
from functools import cache, lru_cache
from typing import NamedTuple

import uharfbuzz

from publisher.fonts.direction import Segment, segments
from publisher.fonts.files import Font, opened
from publisher.fonts.scripts import INVISIBLE, STAND_INS
from publisher.fonts.typefaces import check_font_prints
from publisher.support.errors import InputError

EM = 1000
"""The type size, in the units of every length here."""

_NEEDS_SHAPING = re.compile(
    "[^\x00-\u02ff\u0370-\u0482\u048a-\u052f\u1e00-\u200b\u2010-\u2029\u202f-\u2060\u2070-\u20cf"
    "\u2100-\u2bff\u3000-\u3029\u3030-\u3098\u309b-\u9fff\uac00-\ud7a3\uff00-\uffef]"
)
"""All but the Latin, Greek, Cyrillic and CJK characters that are each one glyph, side by side."""


class Glyph(NamedTuple):
    number: int
    """The glyph's number in its font."""
    text: str
    """The characters that it stands for, which a search or a copy finds."""
    advance: float
    right: float = 0
    up: float = 0
    """With `right`, how far it is drawn from its place, as an accent is."""


def width(font: Font, text: str) -> float:
    if _NEEDS_SHAPING.search(text):
        return sum(glyph.advance for glyph in _shaped(font, text))
    return sum(map(_advances(font).__getitem__, text))


@lru_cache(maxsize=64)
def middle(font: Font, character: str) -> float:
    """How far the middle of its outline lies above the baseline."""
    source = opened(font)
    extents = source.get_glyph_extents(source.get_nominal_glyph(ord(character)) or 0)
    return float((extents.y_bearing + extents.height / 2) * scale(font)) if extents else 0


def glyphs(font: Font, text: str) -> tuple[Glyph, ...]:
    """Raises InputError rather than give the box that stands for a missing letter."""
    if _NEEDS_SHAPING.search(text):
        _check(font, text)
        return _shaped(font, text)
    found = tuple(filter(None, map(_plain_glyphs(font).__getitem__, text)))
    if not all(glyph.number for glyph in found):
        _check(font, text)
    return found


def placed(font: Font, text: str) -> Iterator[tuple[int, float, float]]:
    """Each glyph's number, and its place to the right of and above the line's start."""
    x = 0.0
    for glyph in glyphs(font, text):
        yield glyph.number, x + glyph.right, glyph.up
        x += glyph.advance


@lru_cache(maxsize=1024)
def svg_path(font: Font, glyph: int) -> str:
    """A glyph's outline, with y up from the baseline."""
    from fontTools.pens.svgPathPen import SVGPathPen

    pen = SVGPathPen(None, lambda length: f"{round(length * scale(font), 1):g}")
    opened(font).draw_glyph_with_pen(glyph, pen)
    return str(pen.getCommands())


def reach(font: Font, text: str) -> tuple[float, float]:
    """The lowest and the highest ink in a line, in ems."""
    heights = []
    for glyph, _, up in placed(font, text):
        if (ink := opened(font).get_glyph_extents(glyph)) and ink.height:
            heights += [up + y * scale(font) for y in (ink.y_bearing, ink.y_bearing + ink.height)]
    return min(heights, default=0) / EM, max(heights, default=0) / EM


def own_advance(font: Font, number: int) -> float:
    """A glyph's width, before shaping moves it closer to a neighbour."""
    return float(opened(font).get_glyph_h_advance(number)) * scale(font)


def scale(font: Font) -> float:
    """The factor from the font's own units to ours."""
    return EM / int(opened(font).face.upem)


def _check(font: Font, text: str) -> None:
    try:
        check_font_prints(text, font)
    except ValueError as error:
        raise InputError(f"in {text!r:.60}: {error}") from None


class _PlainGlyphs(dict[str, Glyph | None]):
    """Each character's glyph, found when first asked for; None if it prints nothing."""

    def __init__(self, font: Font) -> None:
        self._font = font

    def __missing__(self, letter: str) -> Glyph | None:
        glyph = None
        if not INVISIBLE.match(letter):
            find, plain = opened(self._font).get_nominal_glyph, STAND_INS.get(letter, letter)
            number = find(ord(letter)) or find(ord(plain)) or 0
            glyph = Glyph(number, plain, own_advance(self._font, number))
        self[letter] = glyph
        return glyph


class _Advances(dict[str, float]):
    """Each character's width, kept once found, since a book measures a great many lines."""

    def __init__(self, font: Font) -> None:
        self._glyphs = _plain_glyphs(font)

    def __missing__(self, letter: str) -> float:
        glyph = self._glyphs[letter]
        return self.setdefault(letter, glyph.advance if glyph else 0)


_plain_glyphs = cache(_PlainGlyphs)
_advances = cache(_Advances)


@lru_cache(maxsize=2048)
def _shaped(font: Font, text: str) -> tuple[Glyph, ...]:
    return tuple(
        glyph
        for segment in segments(text.replace("\n", ""))
        for glyph in _shaped_segment(font, segment)
    )


def _shaped_segment(font: Font, segment: Segment) -> Iterator[Glyph]:
    buffer = uharfbuzz.Buffer()
    buffer.add_codepoints(list(map(ord, segment.text)))
    buffer.direction = "rtl" if segment.right_to_left else "ltr"
    # Left unset, the language would be taken from the machine's locale.
    buffer.language = "und"
    buffer.guess_segment_properties()
    buffer.cluster_level = uharfbuzz.BufferClusterLevel.MONOTONE_CHARACTERS
    buffer.flags = uharfbuzz.BufferFlags.REMOVE_DEFAULT_IGNORABLES
    uharfbuzz.shape(opened(font), buffer)
    starts = sorted({info.cluster for info in buffer.glyph_infos})
    texts = {
        start: segment.text[start:end]
        for start, end in zip(starts, [*starts[1:], None], strict=False)
    }
    for info, position in zip(buffer.glyph_infos, buffer.glyph_positions or (), strict=True):
        # Where characters make several glyphs, the first stands for them.
        text = INVISIBLE.sub("", texts.pop(info.cluster, ""))
        lengths = position.x_advance, position.x_offset, position.y_offset
        yield Glyph(info.codepoint, text, *(length * scale(font) for length in lengths))
