"""What a page draws, as a viewer measures it: sizes, weights, tints and margins."""

import ctypes
from collections.abc import Iterable, Iterator
from math import hypot, inf
from typing import Any, Literal, NamedTuple

from pypdfium2 import PdfMatrix, raw

from publisher.book.preflight.requirements import SLACK, Edges, Report, Requirements, inches
from publisher.draw.marks import INCH, Box

WHITE = 255, 255, 255, 255
BARS_IN_A_BARCODE = 30


class DrawnObject(NamedTuple):
    kind: Literal["text", "line", "fill", "picture"]
    box: Box
    measure: float
    """A text's size or a line's weight."""
    colour: tuple[int, ...]
    """Red, green, blue and opacity, to 255."""


def objects_on(page: Any) -> Iterator[DrawnObject]:
    """Through PDFium's plain functions, since a book has too many objects to wrap each."""
    height = page.get_height()
    measure, fills, strokes = ctypes.c_float(), ctypes.c_int(), ctypes.c_int()
    red, green, blue, opacity = channels = [ctypes.c_uint() for _ in range(4)]
    items = (raw.FPDFPage_GetObject(page.raw, n) for n in range(raw.FPDFPage_CountObjects(page)))
    for item, kind, scale, (left, bottom, right, top) in _placed(items):
        box = Box(left, height - top, right - left, top - bottom)
        raw.FPDFPageObj_GetFillColor(item, *channels)
        colour = red.value, green.value, blue.value, opacity.value
        if kind == raw.FPDF_PAGEOBJ_TEXT:
            raw.FPDFTextObj_GetFontSize(item, measure)
            # Word processors set spaces on their own, and those leave no ink.
            if right > left and top > bottom:
                yield DrawnObject("text", box, measure.value * scale, colour)
        elif kind == raw.FPDF_PAGEOBJ_PATH:
            raw.FPDFPath_GetDrawMode(item, fills, strokes)
            if fills.value:
                yield DrawnObject("fill", box, min(box.width, box.height), colour)
            if strokes.value:
                raw.FPDFPageObj_GetStrokeWidth(item, measure)
                raw.FPDFPageObj_GetStrokeColor(item, *channels)
                colour = red.value, green.value, blue.value, opacity.value
                yield DrawnObject("line", box, measure.value * scale, colour)
        else:
            yield DrawnObject("picture", box, inf, (0, 0, 0, 255))


def _placed(items: Iterable[Any], form: Any = None) -> Iterator[tuple[Any, int, float, Any]]:
    """Each object, with its kind, and its scale and bounds on the page.

    Inside a form, PDFium measures from the form, so `form` is the matrix that places it.
    """
    own = raw.FS_MATRIX()
    left, bottom, right, top = (ctypes.c_float() for _ in range(4))
    for item in items:
        raw.FPDFPageObj_GetMatrix(item, own)
        raw.FPDFPageObj_GetBounds(item, left, bottom, right, top)
        matrix, bounds = own, (left.value, bottom.value, right.value, top.value)
        if form:
            matrix, bounds = PdfMatrix.from_raw(own).multiply(form), form.on_rect(*bounds)
        if (kind := raw.FPDFPageObj_GetType(item)) == raw.FPDF_PAGEOBJ_FORM:
            count = raw.FPDFFormObj_CountObjects(item)
            inner = [raw.FPDFFormObj_GetObject(item, n) for n in range(count)]
            yield from _placed(inner, matrix if form else PdfMatrix.from_raw(own))
        else:
            yield item, kind, hypot(matrix.c, matrix.d), bounds


def faults(
    things: list[DrawnObject], number: int, required: Requirements, report: Report
) -> Iterator[str]:
    if barcode := required.barcode:
        yield from _barcode_faults([thing for thing in things if barcode.holds(thing.box, SLACK)])
        things = [thing for thing in things if not barcode.holds(thing.box, SLACK)]
    yield from _ink_faults(things, required, report)
    yield from _margin_faults(things, number, required, report)
    yield from _area_faults(things, required)


def _barcode_faults(things: list[DrawnObject]) -> Iterator[str]:
    inked = [thing for thing in things if thing.colour != WHITE]
    if sum(thing.kind == "fill" for thing in inked) < BARS_IN_A_BARCODE:
        yield "has no barcode"
    # A viewer shows black ink alone as a very dark grey.
    if any(max(thing.colour[:3]) > 40 for thing in inked):
        yield "has a barcode that is not black on white"


def _ink_faults(things: list[DrawnObject], required: Requirements, report: Report) -> Iterator[str]:
    size = min((thing.measure for thing in things if thing.kind == "text"), default=inf)
    report.smallest_type = min(report.smallest_type, size)
    if size < required.least_type - SLACK:
        yield f"has {size:.3g} pt type; the least is {required.least_type:g} pt"
    # A narrow filled shape prints as a line.
    weight = min((thing.measure for thing in things if thing.kind != "text"), default=inf)
    report.thinnest_line = min(report.thinnest_line, weight)
    if weight < required.least_line - SLACK:
        yield f"has a {weight:.3g} pt line; the least is {required.least_line:g} pt"
    for *channels, opacity in sorted({thing.colour for thing in things}):
        if opacity < 255:
            yield "uses transparency"
        if 0 < (tint := 1 - min(channels) / 255) < required.least_tint - 1 / 255:
            yield f"has a {tint:.0%} grey; the least is {required.least_tint:.0%}"


def _margin_faults(
    things: list[DrawnObject], number: int, required: Requirements, report: Report
) -> Iterator[str]:
    things = [thing for thing in things if thing.colour != WHITE]
    if not things or not required.margins:
        return
    (width, height), bleed = report.size, required.bleed
    left = min(thing.box.x for thing in things)
    right = width - max(thing.box.right for thing in things)
    inside, outside = (left, right) if number % 2 else (right, left)
    found = Edges(
        inside - bleed * required.gutter_bleed,
        outside - bleed,
        min(thing.box.y for thing in things) - bleed,
        height - max(thing.box.bottom for thing in things) - bleed,
    )
    report.margins = Edges(*map(min, report.margins, found))
    for edge, margin, least in zip(
        Edges._fields, found, required.margins(report.pages), strict=True
    ):
        if margin < least - SLACK:
            yield f"the {edge} margin is {margin / INCH:.3f} in; the least is {inches(least)}"


def _area_faults(things: list[DrawnObject], required: Requirements) -> Iterator[str]:
    edges = "the wrap or a hinge" if required.hardback else "a trimmed edge or a fold"
    barcode = required.barcode if required.hardback else None
    if barcode and not any(area.holds(barcode, SLACK) for area in required.text_areas):
        yield f"has its barcode too near {edges}"
    for kind, box, _, _ in things:
        areas = required.text_areas if kind == "text" else ()
        if areas and not any(area.holds(box, SLACK) for area in areas):
            yield f"has text too near {edges}"
        if kind in ("text", "line") and required.clear_area and required.clear_area.meets(box):
            yield "has text or a line in the barcode's area"
