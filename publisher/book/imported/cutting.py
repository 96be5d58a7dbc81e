"""Takes out what a designer's PDF draws outside its box, such as crop marks and their label."""

from collections.abc import Iterator
from typing import Any

from pypdfium2 import PdfMatrix

Operation = tuple[Any, bytes]
Rectangle = tuple[float, ...]
"""Left, bottom, right and top."""

SHOWS_TEXT = b"Tj", b"TJ", b"'", b'"'
STROKES = b"S", b"s", b"B", b"B*", b"b", b"b*"
FILLS = b"f", b"F", b"f*", b"B", b"B*", b"b", b"b*"
TOUCHING = 0.5
"""Points. A mark may end on the box's edge."""


def cut(
    operations: list[Operation], resources: Any, box: Rectangle | None, bleed: float, at: PdfMatrix
) -> Iterator[tuple[Operation, PdfMatrix]]:
    """What is left, each with the matrix that places it. Fills and pictures may `bleed`."""

    def is_outside(drawn: Rectangle, beyond: float = 0) -> bool:
        left, bottom, right, top = at.on_rect(*drawn)
        gaps = box and (box[0] - right, box[1] - top, left - box[2], bottom - box[3])
        return bool(gaps and max(gaps) > beyond - TOUCHING)

    saved, path, line, size, leading = [], list[float](), PdfMatrix(), 0.0, 0.0
    for operands, operator in operations:
        match operator:
            case b"q":
                saved.append((at, size, leading))
            case b"Q" if saved:
                at, size, leading = saved.pop()
            case b"cm":
                at = PdfMatrix(*operands).multiply(at)
            case b"m" | b"l" | b"c" | b"v" | b"y":
                path += operands
            case b"re":
                path += *operands[:2], operands[0] + operands[2], operands[1] + operands[3]
            case b"BT" | b"Tm":
                line = PdfMatrix(*operands)
            case b"Tf":
                size = operands[1]
            case b"TL":
                leading = operands[0]
            case b"Td" | b"TD":
                line = PdfMatrix(1, 0, 0, 1, *operands).multiply(line)
                leading = -operands[1] if operator == b"TD" else leading
            case b"T*" | b"'" | b'"':
                line = PdfMatrix(1, 0, 0, 1, 0, -leading).multiply(line)
        if path and operator in (*STROKES, *FILLS, b"n"):
            xs, ys, path = path[::2], path[1::2], []
            if is_outside((min(xs), min(ys), max(xs), max(ys)), bleed * (operator in FILLS)):
                operator = b"n"
        # A line's length is not known, so it is taken to be endless.
        elif operator in SHOWS_TEXT and is_outside(line.on_rect(0, 0, 1e4 * size, size)):
            if operator in (b"Tj", b"TJ"):
                continue
            operands, operator = [], b"T*"
        elif operator == b"Do" and is_outside(_bounds(resources["/XObject"][operands[0]]), bleed):
            continue
        yield (operands, operator), at


def own_matrix(part: Any) -> PdfMatrix:
    return PdfMatrix(*part.get("/Matrix", ()))


def surrounds(form: Any, at: PdfMatrix, box: Rectangle) -> bool:
    left, bottom, right, top = at.on_rect(*_bounds(form))
    return bool(min(box[0] - left, box[1] - bottom, right - box[2], top - box[3]) > TOUCHING)


def _bounds(part: Any) -> Rectangle:
    """The room that a form or a picture takes."""
    return tuple(own_matrix(part).on_rect(*part.get("/BBox", (0, 0, 1, 1))))
