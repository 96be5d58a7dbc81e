"""A picture inside a PDF. reportlab would hold three copies of a cover's 35 MB of pixels."""

import zlib
from io import BytesIO
from typing import Any

from PIL import Image
from reportlab.pdfbase import pdfdoc

from publisher.support.files import digest

ROWS_AT_ONCE = 256
_COLOUR_SPACES = {"L": "DeviceGray", "RGB": "DeviceRGB", "CMYK": "DeviceCMYK"}


def embedded_picture(document: Any, file: bytes) -> str:
    """The name by which a page draws it. One that is drawn twice is stored once."""
    if document.hasForm(name := digest(file)):
        return name
    stored: Any = pdfdoc.PDFImageXObject(name)
    with Image.open(BytesIO(file)) as image:
        stored.width, stored.height = image.size
        stored.bitsPerComponent, stored.colorSpace = 8, _COLOUR_SPACES[image.mode]
        # A CMYK JPEG may hold its inks inverted.
        if image.format == "JPEG" and image.mode != "CMYK":
            stored._filters, stored.streamContent = ["DCTDecode"], file
        else:
            stored._filters, stored.streamContent = ["FlateDecode"], _deflated(image)
    document.addForm(name, stored)
    return name


def _deflated(image: Image.Image) -> bytes:
    packer, packed = zlib.compressobj(), BytesIO()
    for top in range(0, image.height, ROWS_AT_ONCE):
        rows = image.crop((0, top, image.width, min(image.height, top + ROWS_AT_ONCE)))
        packed.write(packer.compress(rows.tobytes()))
    packed.write(packer.flush())
    return packed.getvalue()
