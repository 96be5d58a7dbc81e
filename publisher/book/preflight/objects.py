"""What only a page's own objects and operators show: a viewer turns black RGB into black."""

import re
import zlib
from collections.abc import Iterator
from typing import Any, NamedTuple

from PIL import Image, ImageMath

_STRING = re.compile(rb"\((?:\\.|[^\\)])*\)", re.DOTALL)
_COLOUR_OPERATOR = re.compile(rb"\s(rg|RG|k|K|cs|CS|sh)(?![^\s/\[<(])")
_INLINE_COLOUR = re.compile(rb"/(?:CS|ColorSpace)\s*/(?:Device)?(RGB|CMYK)\b")
_CMYK_COLOUR = re.compile(rb"(?<![\d.])((?:[\d.]++\s++){4})[kK](?![^\s/\[<(])")
BYTES_AT_ONCE = 2**20


class Drawing(NamedTuple):
    """A page, or a form that it draws."""

    owner: Any
    operators: bytes
    """With the strings taken out."""

    def resources(self, kind: str) -> list[Any]:
        if "/Resources" not in self.owner or kind not in self.owner["/Resources"]:
            return []
        return [resource.get_object() for resource in self.owner["/Resources"][kind].values()]

    def pictures(self) -> list[Any]:
        return [part for part in self.resources("/XObject") if part["/Subtype"] == "/Image"]

    def colour_operators(self) -> list[str]:
        """A picture written among the operators counts as the operator for its kind of colour."""
        inline = _INLINE_COLOUR.findall(self.operators)
        found = _COLOUR_OPERATOR.findall(self.operators)
        found += [b"rg" if space == b"RGB" else b"k" for space in inline]
        return [operator.decode() for operator in found]


def drawings(page: Any) -> list[Drawing]:
    def drawing(owner: Any, stream: Any) -> Drawing:
        content = b"" if stream is None else stream.get_data()
        return Drawing(owner, b" " + _STRING.sub(b" ", content))

    found = [drawing(page, page.get_contents())]
    for outer in found:
        for form in outer.resources("/XObject"):
            if form["/Subtype"] == "/Form" and all(form is not seen.owner for seen in found):
                found.append(drawing(form, form))
    return found


def is_embedded(font: Any) -> bool:
    if "/DescendantFonts" in font:
        return all(is_embedded(part.get_object()) for part in font["/DescendantFonts"])
    return "/CharProcs" in font or (
        "/FontDescriptor" in font
        and any(key.startswith("/FontFile") for key in font["/FontDescriptor"])
    )


def blends(state: Any) -> bool:
    masked = state.get("/SMask", "/None") != "/None"
    return bool(masked or state.get("/BM", "/Normal") not in ("/Normal", "/Compatible"))


def heaviest_inks(drawing: Drawing) -> Iterator[tuple[str, float]]:
    """The heaviest CMYK colour, and the heaviest pixel of each CMYK picture, in per cent."""
    colours = _CMYK_COLOUR.findall(drawing.operators)
    yield "a colour", max((100 * sum(map(float, inks.split())) for inks in colours), default=0)
    for picture in drawing.pictures():
        if picture.get("/ColorSpace") == "/DeviceCMYK":
            yield "a picture", 100 * max(map(_heaviest, _pixels_in_parts(picture))) / 255


def _heaviest(pixels: bytes) -> Any:
    row = Image.frombytes("CMYK", (len(pixels) // 4, 1), pixels)
    inks = dict(zip("cmyk", row.split(), strict=True))
    total = ImageMath.lambda_eval(lambda i: i["c"] + i["m"] + i["y"] + i["k"], **inks)
    return total.getextrema()[1]


def _pixels_in_parts(picture: Any) -> Iterator[bytes]:
    """pypdf's general way makes several copies, and a cover's pixels take 35 MB for each."""
    deflated = picture.get("/Filter") in ("/FlateDecode", ["/FlateDecode"])
    if (
        not deflated
        or {"/Decode", "/DecodeParms"} & {*picture}
        or picture["/BitsPerComponent"] != 8
    ):
        yield picture.decode_as_image().tobytes()
        return
    unpacker, packed = zlib.decompressobj(), picture._data
    while pixels := unpacker.decompress(packed, BYTES_AT_ONCE):
        yield pixels
        packed = unpacker.unconsumed_tail
