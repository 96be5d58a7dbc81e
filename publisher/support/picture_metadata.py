"""A picture without its metadata: the place, the camera, the author, thumbnails and the like.

Each format keeps only the parts that are known to draw it, with its colours and its animation.
Those are copied as they are, so nothing is compressed again unless it has to be turned upright.
"""

import re
from base64 import b64decode, b64encode
from io import BytesIO
from urllib.parse import unquote
from xml.dom import XML_NAMESPACE, XMLNS_NAMESPACE, minidom
from xml.parsers.expat import ExpatError

from PIL import ExifTags, Image, ImageOps, ImageSequence, UnidentifiedImageError

_WEB_FORMATS = "PNG", "JPEG", "WEBP", "GIF", "BMP", "ICO"
_SVG_NAMESPACE = "http://www.w3.org/2000/svg"
_JPEG_MARKER = re.compile(rb"\xff[^\x00\xd0-\xd7\xff]")
# JFIF with no thumbnail, the colour profile, and Adobe's word on how the colours are coded.
_JPEG_COLOURS = re.compile(rb"(?s)\xff(?:\xe0\0\x10JFIF|\xe2..ICC_PROFILE|\xee..Adobe)")
_PNG_PARTS = re.compile(
    rb"IHDR|PLTE|IDAT|IEND|tRNS|pHYs|gAMA|cHRM|sRGB|iCCP|cICP|sBIT|acTL|fcTL|fdAT"
)
_JPEG_2000_PARTS = b"jP  ", b"ftyp", b"rreq", b"jp2h", b"jpch", b"jplh", b"jp2c"
_WEBP_PARTS = b"VP8X", b"VP8 ", b"VP8L", b"ALPH", b"ICCP", b"ANIM", b"ANMF"
_WEBP_HAS_METADATA = 0b1100
# A frame, its timing, the number of loops, and the colour profile.
_GIF_PARTS = b",", b"!\xf9", b"!\xff\x0bNETSCAPE", b"!\xff\x0bANIMEXTS", b"!\xff\x0bICCRGBG1"
_DRAWING_NAMESPACES = (
    _SVG_NAMESPACE,
    "http://www.w3.org/1999/xlink",
    "http://www.w3.org/1999/xhtml",
    XML_NAMESPACE,
)
_EMBEDDED = re.compile(r"(?i)data:([^,]{0,99});base64,([\w+/=%\s]+)")


def opened(data: bytes) -> Image.Image:
    """Raises Pillow's errors unless it is a picture in pixels that browsers show."""
    return Image.open(BytesIO(data), formats=_WEB_FORMATS)


def without_metadata(data: bytes) -> bytes:
    """Any picture that `opened` takes, upright."""
    copiers = {"JPEG": bare_jpeg, "PNG": _bare_png, "WEBP": _bare_webp, "GIF": _bare_gif}
    image = opened(data)
    # A phone's JPEG may hold further pictures, such as a map of depths.
    kind = "JPEG" if image.format == "MPO" else str(image.format)
    if kind not in copiers:
        return _bare_png(_redrawn(image, "PNG"))
    is_turned = image.getexif().get(ExifTags.Base.Orientation) in range(2, 9)
    return copiers[kind](_redrawn(image, kind) if is_turned else data)


def _redrawn(image: Image.Image, kind: str) -> bytes:
    """Upright, with the same colour profile and the same timing."""
    frames = [image] if kind == "JPEG" else ImageSequence.Iterator(image)
    first, *others = map(ImageOps.exif_transpose, frames)
    options = {"quality": 92, "icc_profile": image.info.get("icc_profile")}
    if others:
        times = [frame.info.get("duration", 0) for frame in (first, *others)]
        options |= {"save_all": True, "append_images": others, "duration": times}
        options["loop"] = image.info.get("loop", 0)
    first.save(saved := BytesIO(), kind, **options)
    return saved.getvalue()


def bare_jpeg(data: bytes) -> bytes:
    """Not turned, so it suits a PDF too. What follows its end, such as a video, is left out."""
    kept, at = [data[:2]], 2
    while (marker := _JPEG_MARKER.search(data, at)) and marker[0] != b"\xff\xd9":
        start = marker.start()
        end = start + 2 + int.from_bytes(data[start + 2 : start + 4])
        is_metadata = marker[0] >= b"\xff\xe0" and not _JPEG_COLOURS.match(data, start)
        kept.append(data[at : start if is_metadata else end])
        at = end
    return b"".join([*kept, data[at : marker.end() if marker else None]])


def bare_jpeg_2000(data: bytes) -> bytes:
    if not data.startswith(b"jP  ", 4):
        return data  # Only the pixels, with no boxes around them.
    kept, at = [], 0
    while at < len(data):
        # A length of 1 says that a longer figure follows, and 0 that the box is the last.
        length = int.from_bytes(data[at : at + 4])
        length = (int.from_bytes(data[at + 8 : at + 16]) if length == 1 else length) or len(data)
        if data.startswith(_JPEG_2000_PARTS, at + 4):
            kept.append(data[at : at + length])
        at += length
    return b"".join(kept)


def _bare_png(data: bytes) -> bytes:
    kept, at = [data[:8]], 8
    while at < len(data) and kept[-1][4:8] != b"IEND":
        end = at + 12 + int.from_bytes(data[at : at + 4])
        if _PNG_PARTS.match(data, at + 4):
            kept.append(data[at:end])
        at = end
    return b"".join(kept)


def _bare_webp(data: bytes) -> bytes:
    kept, at = bytearray(b"WEBP"), 12
    while at < min(len(data), 8 + int.from_bytes(data[4:8], "little")):
        length = int.from_bytes(data[at + 4 : at + 8], "little")
        end = at + 8 + length + length % 2
        if data.startswith(_WEBP_PARTS, at):
            kept += data[at:end]
        at = end
    if kept.startswith(b"WEBPVP8X"):
        kept[12] &= ~_WEBP_HAS_METADATA
    return b"RIFF" + len(kept).to_bytes(4, "little") + kept


def _bare_gif(data: bytes) -> bytes:
    def palette_length(flags_at: int) -> int:
        flags = int.from_bytes(data[flags_at : flags_at + 1])
        return 6 << (flags & 7) if flags & 128 else 0

    at = 13 + palette_length(10)
    kept = [data[:at]]
    while at < len(data) and not data.startswith(b";", at):
        if not data.startswith((b",", b"!"), at):
            at += 1  # Browsers skip a stray byte between blocks.
            continue
        end = at + (11 + palette_length(at + 9) if data.startswith(b",", at) else 2)
        # Each piece of a block starts with its length, and an empty one is the last.
        while end < len(data) and data[end]:
            end += 1 + data[end]
        if data.startswith(_GIF_PARTS, at):
            kept.append(data[at : end + 1])
        at = end + 1
    return b"".join([*kept, b";"])


def bare_svg(data: bytes) -> bytes:
    """Without what editors keep there, or its photos' metadata. Raises ValueError with a cause."""
    # The parser itself lacks encodings such as Shift JIS.
    named = re.match(rb"""<\?xml[^>]*encoding=["']([\w-]+)""", data)
    try:
        text = data.decode(named[1].decode()) if named else data
        root = minidom.parseString(text).documentElement
    except (ExpatError, LookupError) as error:
        raise ValueError(error) from None
    if root is None or root.localName != "svg":
        raise ValueError("it does not start with <svg>")
    if root.namespaceURI != _SVG_NAMESPACE:
        raise ValueError(f'it will not show until its <svg> has xmlns="{_SVG_NAMESPACE}"')
    # draw.io keeps the whole source of a diagram here, with its hidden layers.
    if root.hasAttribute("content"):
        root.removeAttribute("content")
    _strip_element(root)
    return root.toxml("utf-8") + b"\n"


def _strip_element(element: minidom.Element) -> None:
    for attribute in list(element.attributes.values()):
        declares = attribute.namespaceURI == XMLNS_NAMESPACE
        namespace = attribute.value if declares else attribute.namespaceURI
        if (namespace and namespace not in _DRAWING_NAMESPACES) or attribute.value[:5] == "file:":
            element.removeAttributeNode(attribute)
        else:
            attribute.value = _EMBEDDED.sub(_bare_embedded, attribute.value)
    for child in list(element.childNodes):
        if isinstance(child, minidom.Text):
            child.data = _EMBEDDED.sub(_bare_embedded, child.data)
        elif (
            isinstance(child, minidom.Element)
            and child.namespaceURI in _DRAWING_NAMESPACES
            and child.localName != "metadata"
        ):
            _strip_element(child)
        else:
            element.removeChild(child)


def _bare_embedded(address: re.Match[str]) -> str:
    kind, data = address[1], b64decode(unquote(address[2]) + "==")
    try:
        data = bare_svg(data) if "svg" in kind else without_metadata(data)
    except UnidentifiedImageError:
        # What does not call itself a picture is a font.
        if kind.startswith("image/"):
            raise ValueError(f"it holds a picture ({kind}); embed a PNG or JPEG instead") from None
    return f"data:{kind};base64,{b64encode(data).decode()}"
