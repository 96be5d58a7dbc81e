"""The true shapes of letters, with y up from the baseline."""

from functools import lru_cache

from fontTools.pens.svgPathPen import SVGPathPen

from publisher.fonts.files import Font, opened
from publisher.fonts.shaping import EM, placed, scale


@lru_cache(maxsize=1024)
def svg_path(font: Font, glyph: int) -> str:
    """A glyph's outline, in the units of `shaping.EM`."""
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
