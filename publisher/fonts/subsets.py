"""A font cut down to what is used. The same font and glyphs give the same bytes."""

from collections.abc import Collection, Iterable, Mapping
from functools import lru_cache
from io import BytesIO
from struct import unpack
from typing import Any

import uharfbuzz

from publisher.fonts.files import Font, is_cjk, opened

_NOT_NEEDED_IN_PDF = "GSUB", "GPOS", "GDEF", "BASE", "MATH", "STAT", "name", "vhea", "vmtx"
_OTHER_CJK_FORMS = "locl", "vert", "vrt2"
_LICENCE_NAMES = 13, 14
CURVE_ERROR = 0.0005
"""How far a TrueType curve may stray from the CFF curve that it replaces, in ems."""


def for_pdf(font: Font, numbers: Collection[int]) -> tuple[bytes, Mapping[int, int]]:
    """A TrueType file of these glyphs, and each one's number in it."""
    if "glyf" not in opened(font).face.table_tags:
        return _as_truetype(font, sorted({0, *numbers}))
    wanted = _request(font)
    wanted.glyph_set.update(list(numbers))
    wanted.drop_table_tag_set.update(_tags(_NOT_NEEDED_IN_PDF))
    plan = uharfbuzz.SubsetPlan(_prepared(font), wanted)
    return plan.execute().blob.data, dict(plan.old_to_new_glyph_mapping.items())


def for_web(font: Font, text: Iterable[str], family: str) -> bytes:
    """A WOFF2 file of these characters, with the font's rules for joining and spacing them."""
    from fontTools.ttLib import TTFont
    from fontTools.ttLib.woff2 import WOFF2FlavorData

    wanted = _request(font)
    wanted.unicode_set.update(sorted(map(ord, text)))
    wanted.name_id_set.update(list(_LICENCE_NAMES))
    wanted.flags = uharfbuzz.SubsetFlags.DESUBROUTINIZE
    if is_cjk(font):
        # Hints, other regions' forms and vertical forms are over half of a CJK font.
        wanted.flags |= uharfbuzz.SubsetFlags.NO_HINTING
        wanted.layout_feature_tag_set.difference_update(uharfbuzz.Set(_tags(_OTHER_CJK_FORMS)))
    subset = uharfbuzz.subset(opened(font).face, wanted).blob.data
    packed = TTFont(BytesIO(subset), recalcBBoxes=False, recalcTimestamp=False)
    _rename(packed, family)
    # Rearranging the outlines would save a tenth of the bytes, and take most of the time.
    packed.flavor, packed.flavorData = "woff2", WOFF2FlavorData(transformedTables=())
    return _saved(packed)


def _rename(font: Any, family: str) -> None:
    """Under the Open Font License a subset is a modified font, and may not keep a reserved name.

    The notices of copyright and licence stay, as the licence also asks.
    """
    postscript = family.replace(" ", "")
    names = {1: family, 3: postscript, 4: family, 6: postscript}
    for record in font["name"].names:
        record.string = names.get(record.nameID, record.string)
    if "CFF " in font:
        outlines = font["CFF "].cff
        top = outlines[0]
        outlines.fontNames = [postscript]
        top.FamilyName = top.FullName = family
        for number, part in enumerate(getattr(top, "FDArray", ())):
            part.FontName = f"{postscript}-{number}"


def _tags(names: Iterable[str]) -> list[int]:
    return [int.from_bytes(name.encode()) for name in names]


def _request(font: Font) -> Any:
    wanted, face = uharfbuzz.SubsetInput(), opened(font).face
    if face.has_var_data:
        wanted.pin_all_axes_to_default(face)
        wanted.pin_axis_location(face, "wght", font.weight)
    return wanted


@lru_cache(maxsize=16)
def _prepared(font: Font) -> Any:
    """The face with tables that make each of many subsets quicker."""
    return uharfbuzz.subset_preprocess(opened(font).face)


def _as_truetype(font: Font, numbers: list[int]) -> tuple[bytes, Mapping[int, int]]:
    """CFF outlines are converted, so that every PDF holds one kind of font."""
    from fontTools.fontBuilder import FontBuilder
    from fontTools.ttLib.tables._g_l_y_f import Glyph

    source = opened(font)
    builder = FontBuilder(source.face.upem)
    builder.font.recalcBBoxes = builder.font.recalcTimestamp = False
    left, bottom, right, top = bounds(font)
    builder.updateHead(created=0, modified=0, xMin=left, yMin=bottom, xMax=right, yMax=top)
    outlines, metrics = {}, {}
    for number in numbers:
        data, left_edge = _converted(font, number)
        outlines[f"g{number}"] = Glyph(data)
        metrics[f"g{number}"] = source.get_glyph_h_advance(number), left_edge
    builder.setupGlyphOrder(list(outlines))
    builder.setupCharacterMap({})
    # Given to `setupGlyf`, the outlines would be unpacked and packed again for each PDF.
    builder.setupGlyf({})
    builder.font["glyf"].glyphs = outlines
    builder.setupHorizontalMetrics(metrics)
    extents = source.get_font_extents("ltr")
    builder.setupHorizontalHeader(ascent=extents.ascender, descent=extents.descender)
    builder.setupPost(keepGlyphNames=False)
    # Counting these would mean unpacking every outline again.
    builder.font["maxp"].maxPoints, builder.font["maxp"].maxContours = 4096, 256
    return _saved(builder.font), {number: place for place, number in enumerate(numbers)}


def bounds(font: Font) -> list[int]:
    """The left, bottom, right and top of all its glyphs, in the font's own units."""
    return list(unpack(">4h", opened(font).face.reference_table("head").data[36:44]))


@lru_cache(maxsize=8192)
def _converted(font: Font, number: int) -> tuple[bytes, int]:
    """A glyph as TrueType, and its left edge."""
    from fontTools.pens.cu2quPen import Cu2QuPen
    from fontTools.pens.ttGlyphPen import TTGlyphPen

    source, pen = opened(font), TTGlyphPen(None)
    error = CURVE_ERROR * source.face.upem
    source.draw_glyph_with_pen(number, Cu2QuPen(pen, error, reverse_direction=True))
    glyph = pen.glyph()
    return glyph.compile(None), getattr(glyph, "xMin", 0)


def _saved(font: Any) -> bytes:
    stream = BytesIO()
    font.save(stream)
    return stream.getvalue()
