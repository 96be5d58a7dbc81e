"""The requirements of PDF/X-1a:2001 beyond those that every printer has."""

from collections.abc import Iterator
from typing import Any

from pypdf import PdfReader

from publisher.book.preflight.objects import Drawing

CONFORMANCE = {"/GTS_PDFXVersion": "PDF/X-1:2001", "/GTS_PDFXConformance": "PDF/X-1a:2001"}
HEADER = "%PDF-1.3"
_FORBIDDEN_FILTERS = {"/LZWDecode": "LZW", "/JBIG2Decode": "JBIG2", "/JPXDecode": "JPEG 2000"}


def file_faults(reader: PdfReader) -> Iterator[str]:
    root: Any = reader.root_object
    info: Any = reader.metadata or {}
    if reader.pdf_header != HEADER or "/Version" in root:
        yield "the file is not PDF 1.3"
    if not reader.trailer.get("/ID"):
        yield "the file has no ID"
    for key in "/Title", "/CreationDate", "/ModDate":
        if not info.get(key):
            yield f"the file's metadata has no {key[1:]}"
    if info.get("/Trapped") not in ("/True", "/False"):
        yield "the file's metadata does not say whether it is trapped"
    for key, value in CONFORMANCE.items():
        if info.get(key) != value:
            yield f"the file's {key[1:]} is not {value}"
    intents = [intent.get_object() for intent in root.get("/OutputIntents", [])]
    if not any(i.get("/S") == "/GTS_PDFX" and i.get("/OutputConditionIdentifier") for i in intents):
        yield "the file has no PDF/X output intent"
    if "/OpenAction" in root or "/AA" in root or "/JavaScript" in root.get("/Names", {}):
        yield "the file has scripts or actions"


def page_faults(page: Any) -> Iterator[str]:
    if "/TrimBox" not in page:
        yield "has no TrimBox"
    if "/AA" in page:
        yield "has scripts or actions"


def drawing_faults(drawing: Drawing) -> Iterator[str]:
    spaces = drawing.resources("/ColorSpace")
    painted = *drawing.pictures(), *drawing.resources("/Shading")
    spaces += [part["/ColorSpace"] for part in painted if "/ColorSpace" in part]
    in_rgb = {"rg", "RG"} & set(drawing.colour_operators()) or b"/DeviceRGB" in drawing.operators
    if in_rgb or not all(map(_is_ink, spaces)):
        yield "has colour that is not grey, CMYK or a spot colour"
    if "/Group" in drawing.owner:
        yield "has a transparency group"
    for state in drawing.resources("/ExtGState"):
        if "/TR" in state or state.get("/TR2", "/Default") != "/Default":
            yield "has a transfer curve"
    for stream in drawing.resources("/XObject"):
        filters = stream.get("/Filter", [])
        for name in filters if isinstance(filters, list) else [filters]:
            if name in _FORBIDDEN_FILTERS:
                yield f"uses {_FORBIDDEN_FILTERS[name]} compression"


def _is_ink(space: Any) -> bool:
    if not isinstance(space, list):
        return space in ("/DeviceGray", "/DeviceCMYK")
    if space[0] == "/Indexed":
        return _is_ink(space[1].get_object())
    return space[0] in ("/Separation", "/DeviceN") and _is_ink(space[2].get_object())
