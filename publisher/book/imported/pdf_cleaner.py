"""Takes out of a user's PDF what would fail preflight for nothing, and what is private.

A designer draws crop marks and their label outside the page's box. Word processors write black and
grey as RGB, name fonts that they never use, and copy each photo with its place and camera.
"""

import zlib
from collections.abc import Iterator
from copy import copy
from pathlib import Path
from typing import Any, cast

from PIL import ImageChops
from pypdf.generic import ContentStream, DictionaryObject, FloatObject, NameObject, NumberObject
from pypdfium2 import PdfMatrix

from publisher.book.imported.picture import MOST_PIXELS
from publisher.support.errors import InputError
from publisher.support.picture_metadata import bare_jpeg, bare_jpeg_2000

Operation = tuple[Any, bytes]
Rectangle = tuple[float, ...]
"""Left, bottom, right and top."""

SHOWS_TEXT = b"Tj", b"TJ", b"'", b'"'
STROKES = b"S", b"s", b"B", b"B*", b"b", b"b*"
FILLS = b"f", b"F", b"f*", b"B", b"B*", b"b", b"b*"
TOUCHING = 0.5
"""Points. A mark may end on the box's edge."""
MOST_OPERATOR_BYTES = 3 * 1024 * 1024
"""A form counts each time that it is drawn. A page of text has some 20 KB."""
MOST_CAST = 0.03
"""How far red, green and blue may differ in what counts as grey."""

_SETS_COLOUR = b"g", b"rg", b"k", b"sc", b"scn"
_PARTS = b"Do", b"INLINE IMAGE"
_DRAWN_WITH = {
    b"Tf": SHOWS_TEXT,
    **dict.fromkeys((b"sc", b"cs"), (*FILLS, *SHOWS_TEXT, *_PARTS)),
    **dict.fromkeys((b"SC", b"CS"), (*STROKES, *SHOWS_TEXT, *_PARTS)),
}
_CONTINUOUS_SPACES = "/DeviceGray", "/DeviceRGB", "/DeviceCMYK", "/CalGray", "/CalRGB", "/ICCBased"


class Cleaner:
    """Cleans one file. It changes the pages and forms that it is given."""

    def __init__(self, path: Path, writer: Any, bleed: float) -> None:
        self._path, self._writer, self._bleed = path, writer, bleed
        self._bytes_left = MOST_OPERATOR_BYTES
        self._form_bytes: dict[int, int] = {}

    def cleaned(
        self, owner: Any, content: ContentStream, box: Rectangle | None, at: PdfMatrix
    ) -> ContentStream:
        """With a `box`, what lies outside it is left out. `at` places the owner on its page."""
        self._count(len(content.get_data()))
        # Pages may share their resources, and each needs its own list of fonts.
        resources: Any = DictionaryObject(owner.get("/Resources", DictionaryObject()).get_object())
        owner[NameObject("/Resources")] = resources
        operations, parts_used = [], {}
        kept = _cut(content.operations, resources, box, self._bleed, at)
        for (operands, operator), here in kept:
            operations.append((operands, operator))
            if operator == b"Do":
                part = resources["/XObject"][operands[0]]
                parts_used[operands[0]] = self._cleaned_part(part, box, here)
        content.operations = operations = _in_grey(_without_idle_settings(operations), resources)
        used = {operands[0] for operands, operator in operations if operator == b"Tf"}
        fonts = {name: resources["/Font"].raw_get(name) for name in sorted(used)}
        resources[NameObject("/Font")] = DictionaryObject(fonts)
        resources[NameObject("/XObject")] = DictionaryObject(parts_used)
        if not any(operator in (b"cs", b"CS") for _, operator in operations):
            resources.pop("/ColorSpace", None)
        return content

    def _cleaned_part(self, part: Any, box: Rectangle | None, at: PdfMatrix) -> Any:
        """Returns a reference to it."""
        for key in "/Metadata", "/PieceInfo":
            part.pop(key, None)
        if part["/Subtype"] == "/Image":
            _strip_photo(part)
            _picture_in_grey(part)
        elif box and _surrounds(part, at, box):
            # Such a form may hold the crop marks. Another page may need what this one cuts off.
            part, at = copy(part), _own_matrix(part).multiply(at)
            _replace_data(part, self.cleaned(part, ContentStream(part, None), box, at).get_data())
            del part.indirect_reference
            return self._writer._add_object(part)
        elif id(part) in self._form_bytes:
            self._count(self._form_bytes[id(part)])
        else:
            # Until it is measured it counts as too much, which stops a form that draws itself.
            self._form_bytes[id(part)], before = MOST_OPERATOR_BYTES, self._bytes_left
            _replace_data(part, self.cleaned(part, ContentStream(part, None), None, at).get_data())
            self._form_bytes[id(part)] = before - self._bytes_left
        return part.indirect_reference

    def _count(self, length: int) -> None:
        self._bytes_left -= length
        if self._bytes_left < 0:
            raise InputError(
                f"{self._path}: has more than the limit of {MOST_OPERATOR_BYTES // 1024**2} MB of "
                "drawing; export its artwork as a picture"
            )


def _cut(
    operations: list[Operation], resources: Any, box: Rectangle | None, bleed: float, at: PdfMatrix
) -> Iterator[tuple[Operation, PdfMatrix]]:
    """What is in the box, each with the matrix that places it. Fills and pictures may `bleed`."""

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


def _own_matrix(part: Any) -> PdfMatrix:
    return PdfMatrix(*part.get("/Matrix", ()))


def _surrounds(form: Any, at: PdfMatrix, box: Rectangle) -> bool:
    left, bottom, right, top = at.on_rect(*_bounds(form))
    return bool(min(box[0] - left, box[1] - bottom, right - box[2], top - box[3]) > TOUCHING)


def _bounds(part: Any) -> Rectangle:
    """The room that a form or a picture takes."""
    return tuple(_own_matrix(part).on_rect(*part.get("/BBox", (0, 0, 1, 1))))


def _replace_data(stream: Any, data: bytes) -> None:
    """pypdf's `set_data` refuses a stream that came with other filters than Flate."""
    stream.pop("/DecodeParms", None)
    stream[NameObject("/Filter")] = NameObject("/FlateDecode")
    stream._data, stream.decoded_self = zlib.compress(data), None


def _strip_photo(picture: Any) -> None:
    filters = picture.get("/Filter", NameObject("/None")).get_object()
    last = filters[-1] if isinstance(filters, list) and filters else filters
    if strip := {"/DCTDecode": bare_jpeg, "/JPXDecode": bare_jpeg_2000}.get(str(last)):
        picture._data, picture.decoded_self = strip(picture.get_data()), None
        # Any filters before the last only packed the JPEG.
        for key in "/Filter", "/DecodeParms":
            if key in picture and isinstance(picture[key], list):
                picture[NameObject(key)] = picture[key][-1]


def _picture_in_grey(picture: Any) -> None:
    """A picture that has real colour or transparency is left for preflight to name."""
    space = picture.get("/ColorSpace", NameObject("/DeviceGray")).get_object()
    if space == "/DeviceGray" or "/SMask" in picture or "/Mask" in picture:
        return
    if picture["/Width"] * picture["/Height"] > MOST_PIXELS:
        return
    image = picture.decode_as_image().convert("RGB")
    red, green, blue = image.split()
    casts = (ImageChops.difference(green, other).getextrema()[1] for other in (red, blue))
    if max(cast(int, most) for most in casts) < 255 * MOST_CAST:
        _replace_data(picture, green.tobytes())
        picture.pop("/Decode", None)
        picture[NameObject("/ColorSpace")] = NameObject("/DeviceGray")
        picture[NameObject("/BitsPerComponent")] = NumberObject(8)


def _in_grey(operations: list[Operation], resources: Any) -> list[Operation]:
    """Capitals set the colour of lines, and small letters that of fills."""
    changed: list[Operation] = []
    continuous = {True: True, False: True}
    for operands, operator in operations:
        stroking, name = operator.isupper(), operator.lower()
        set_grey = b"G" if stroking else b"g"
        if name == b"cs":
            space = resources.get("/ColorSpace", DictionaryObject()).get_object().get(operands[0])
            space = operands[0] if space is None else space.get_object()
            kind = space[0] if isinstance(space, list) else space
            continuous[stroking] = kind in _CONTINUOUS_SPACES
            if continuous[stroking]:
                operands, operator = [FloatObject(0)], set_grey
        elif name in _SETS_COLOUR and (continuous[stroking] or not name.startswith(b"sc")):
            if (grey := _grey([float(share) for share in operands])) is not None:
                operands, operator = [FloatObject(grey)], set_grey
            else:
                operator = b"rg" if len(operands) == 3 else b"k"
                operator = operator.upper() if stroking else operator
        changed.append((operands, operator))
    return changed


def _grey(shares: list[float]) -> float | None:
    """The grey that these shares of ink or light make, or None for a real colour."""
    if len(shares) == 4:
        return None if any(shares[:3]) else 1 - shares[3]
    return sum(shares) / len(shares) if max(shares) - min(shares) < MOST_CAST else None


def _without_idle_settings(operations: list[Operation]) -> list[Operation]:
    """The operations, but for each font and colour that nothing is drawn in."""
    idle, saved, current = set[int](), [], dict[bytes, int]()
    for place, (_, operator) in enumerate(operations):
        if operator == b"Tf" or operator.lower() in (b"cs", *_SETS_COLOUR):
            idle.add(place)
            colour, space = (b"SC", b"CS") if operator.isupper() else (b"sc", b"cs")
            # All colours but `sc` choose their own space.
            slots = [colour] if operator.startswith(colour) else [colour, space]
            current = current | dict.fromkeys([b"Tf"] if operator == b"Tf" else slots, place)
        elif operator == b"q":
            saved.append(current)
        elif operator == b"Q" and saved:
            current = saved.pop()
        idle -= {n for slot, n in current.items() if operator in _DRAWN_WITH[slot]}
    return [operation for place, operation in enumerate(operations) if place not in idle]
