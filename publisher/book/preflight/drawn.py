"""What a page draws, as a viewer measures it: sizes, weights, tints and margins."""

import ctypes
from collections.abc import Iterable, Iterator
from math import hypot, inf
from typing import Any, Literal, NamedTuple

from pypdfium2 import PdfMatrix, raw

from publisher.draw.marks import Box

WHITE = 255, 255, 255, 255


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
