"""Pages as a PDF. The same pages give the same bytes."""

import re
import zlib
from collections.abc import Iterable, Iterator, Mapping
from functools import cache, lru_cache
from hashlib import sha256
from io import BytesIO
from itertools import groupby, pairwise
from typing import Any

from PIL import Image
from reportlab import rl_config
from reportlab.pdfbase import pdfdoc
from reportlab.pdfgen.canvas import Canvas
from reportlab.pdfgen.pathobject import PDFPathObject

from publisher.draw import shapes
from publisher.draw.colour import Colour
from publisher.draw.marks import (
    THINNEST_LINE,
    Disc,
    Figure,
    Page,
    Patch,
    Picture,
    QrCode,
    Rule,
    Text,
)
from publisher.draw.pdf_fonts import EmbeddedFont
from publisher.draw.symbols import SHAPES
from publisher.draw.typeset import baseline_drop, narrowing
from publisher.fonts.files import Font
from publisher.fonts.typefaces import Fonts
from publisher.support.files import digest
from publisher.wording.breaks import unbroken

ROWS_AT_ONCE = 256
_COLOUR_SPACES = {"L": "DeviceGray", "RGB": "DeviceRGB", "CMYK": "DeviceCMYK"}

# Streams as text would be a quarter larger.
rl_config.useA85 = 0


def render(
    pages: Iterable[Page],
    size: tuple[float, float],
    fonts: Fonts,
    about: Mapping[str, str] | None = None,
    *,
    language: str | None = None,
    navigable: bool = False,
    bleed: float = 0,
    gutter_bleed: bool = True,
    thinnest: float = THINNEST_LINE,
    preferences: Mapping[str, str] | None = None,
) -> bytes:
    """`size` is after trimming, `about` the metadata; `navigable` adds links and bookmarks.

    `preferences` are for the viewer, such as what its print dialogue should offer. Without
    `gutter_bleed`, odd pages have no bleed on the left, and even pages none on the right.
    """
    width, height = size
    inner_bleed = bleed if gutter_bleed else 0
    whole = width + bleed + inner_bleed, height + 2 * bleed
    canvas: Any = _Canvas(
        BytesIO(),
        whole,
        invariant=True,
        pageCompression=1,
        lang=language,
    )
    canvas._doc.info = _Metadata(about or {})
    if about:
        canvas.setViewerPreference("DisplayDocTitle", "true")
    for name, value in (preferences or {}).items():
        canvas.setViewerPreference(name, value)
    pen = _Pen(canvas, fonts, height, thinnest)
    for number, page in enumerate(pages, 1):
        if bleed:
            left = inner_bleed if number % 2 else bleed
            canvas.setTrimBox((left, bleed, left + width, bleed + height))
            canvas.setBleedBox((0, 0, *whole))
            canvas.translate(left, bleed)
        pen.draw(page)
        if navigable:
            pen.add_navigation(page, number)
        canvas.showPage()
    pen.embed_fonts()
    return with_own_id(bytes(canvas.getpdfdata()))


def with_own_id(pdf: bytes) -> bytes:
    """The file with an ID that follows from its content. reportlab gives all files the same."""
    start = pdf.rindex(b"trailer")
    body = memoryview(pdf)[:start]
    own = sha256(body).hexdigest()[:32].encode()
    trailer = re.sub(rb"(?s)/ID\s*\[.*\]", b"/ID [<%b><%b>]" % (own, own), pdf[start:])
    return b"".join([body, trailer])


class _Canvas(Canvas):
    def _make_preamble(self) -> None:
        """reportlab would start each page by choosing Helvetica, which is not embedded."""
        self._preamble = ""


class _Metadata(pdfdoc.PDFInfo):
    """Only what is given: reportlab would add a false date, "anonymous" and "untitled"."""

    def __init__(self, about: Mapping[str, str]) -> None:
        super().__init__()
        self._entries = {
            key: pdfdoc.PDFString(unbroken(text)) for key, text in about.items() if text
        }

    def format(self, document: Any) -> Any:
        return pdfdoc.PDFDictionary(self._entries).format(document)


class _Link(pdfdoc.PDFObject):
    """A box that leads to a page. reportlab's own is slow for the thousands that hints have."""

    def __init__(self, box: tuple[float, ...], page: int) -> None:
        self._box, self._page = box, page

    def format(self, document: Any) -> bytes:
        page = document.Reference(document.Pages[self._page - 1]).format(document)
        entries = b"/Type /Annot /Subtype /Link /Border [0 0 0] /Rect [%.2f %.2f %.2f %.2f]"
        return b"<< %b /Dest [%b /Fit] >>" % (entries % self._box, page)


class _Pen:
    def __init__(self, canvas: Any, fonts: Fonts, height: float, thinnest: float) -> None:
        self._canvas = canvas
        self._fonts = fonts
        self._height = height
        self._thinnest = thinnest
        self._embedded: dict[Font, EmbeddedFont] = {}

    def draw(self, page: Page) -> None:
        for mark in page.marks:
            match mark:
                case Text():
                    self._text(mark)
                case Rule():
                    self._rule(mark)
                case Figure():
                    self._figure(mark)
                case QrCode():
                    self._code(mark)
                case Patch(x, y, width, height, ink):
                    box = _numbers(x, self._height - y, width, -height)
                    self._canvas.addLiteral(f"{_fill(ink)} {box} re f")
                case Disc(x, y, radius, ink):
                    path = _circle(x, self._height - y, radius)
                    self._canvas.addLiteral(f"{_fill(ink)} {path} f")
                case Picture(x, y, width, height, file):
                    place = _numbers(width, 0, 0, height, x, self._height - y - height)
                    self._canvas.addLiteral(f"q {place} cm")
                    self._canvas.doForm(_embedded_picture(self._canvas._doc, file))
                    self._canvas.addLiteral("Q")

    def add_navigation(self, page: Page, number: int) -> None:
        """Links are measured from the page's corner, so it must have no bleed."""
        canvas = self._canvas
        for place, (depth, title) in enumerate(page.bookmarks):
            # reportlab keeps one title for each key.
            canvas.bookmarkPage(key := f"entry {place} of {number}")
            canvas.addOutlineEntry(unbroken(title), key, depth, closed=True)
            canvas.showOutline()
        for mark in page.marks:
            if isinstance(mark, Text) and mark.link:
                y, size = self._height - mark.y, mark.style.size
                box = mark.x, y - 0.3 * size, mark.x + mark.style.width(mark.text), y + 0.9 * size
                canvas._addAnnotation(_Link(box, mark.link))

    def embed_fonts(self) -> None:
        for font in self._embedded.values():
            font.add_to(self._canvas._doc)

    def _font(self, font: Font) -> EmbeddedFont:
        if font not in self._embedded:
            self._embedded[font] = EmbeddedFont(font, f"F{len(self._embedded) + 1}")
        return self._embedded[font]

    def _text(self, mark: Text) -> None:
        if mark.text:
            turn, style = "0 -1 1 0" if mark.turned else "1 0 0 1", mark.style
            place = f"{turn} {mark.x:.2f} {self._height - mark.y:.2f} Tm"
            shown = self._font(style.font).shown(mark.text, style.size)
            self._canvas.addLiteral(f"{_fill(style.ink)} BT {place} {shown} ET")

    def _rule(self, mark: Rule) -> None:
        y, weight = self._height - mark.y, max(mark.weight, self._thinnest)
        dots = f"1 J [0 {_numbers(4 * weight)}] 0 d " if mark.dotted else ""
        path = f"{_numbers(mark.x, y)} m {_numbers(mark.x + mark.width, y)} l"
        self._canvas.addLiteral(f"q {dots}{_stroke(mark.ink)} {_numbers(weight)} w {path} S Q")

    def _code(self, mark: QrCode) -> None:
        boxes = [
            f"{dark.start()} {y} {len(dark[0])} 1 re"
            for y, row in enumerate(mark.rows)
            for dark in re.finditer(b"\1+", bytes(row))
        ]
        place = _numbers(mark.module, 0, 0, -mark.module, mark.x, self._height - mark.y)
        self._canvas.addLiteral(f"q 0 g {place} cm {' '.join(boxes)} f Q")

    def _figure(self, mark: Figure) -> None:
        """It is written as operators, since a book has too many squares for a call each."""
        code, top = ["q"], self._height - mark.y
        for ink, share, alike in mark.diagram.layers():
            path = " ".join([_path(shape, mark.x, top, mark.side) for shape in alike])
            if share:
                weight = max(mark.weight(share), self._thinnest)
                code.append(f"{_stroke(mark.inks[ink])} {_numbers(weight)} w {path} S")
            else:
                code.append(f"{_fill(mark.inks[ink])} {path} f")
        if mark.diagram.symbols == "shapes":
            code += self._symbols(mark)
        else:
            code += ["BT", *self._rows(mark), "ET"]
        self._canvas.addLiteral("\n".join([*code, "Q"]))

    def _symbols(self, mark: Figure) -> Iterator[str]:
        """They are outlines, since among solid shapes the shaded squares are hard to pick out."""
        side = mark.side
        yield f"1 j {max(mark.weight(shapes.MARK_WEIGHT), self._thinnest) / side:.4f} w"
        for ink, x, y, name in mark.diagram.numbers():
            place = _numbers(side, 0, 0, -side, mark.x + x * side, self._height - mark.y - y * side)
            yield f"q {_stroke(mark.inks[ink])} {place} cm {_polygon(name)} S Q"

    def _rows(self, mark: Figure) -> Iterator[str]:
        """One run of text for the neighbours in a row that share an ink. A long number is alone."""
        size = round(mark.type_size, 2)
        pitch = 1000 * mark.side / size
        drop = size * baseline_drop(self._fonts.regular)
        numbers = mark.diagram.numbers()
        last_ink = None
        for (y, ink, _), neighbours in groupby(numbers, lambda n: (n.y, n.ink, n.is_long and n.x)):
            if ink != last_ink:
                # Light type on a dark square needs more weight to look the same.
                font = self._fonts.bold if ink == "light" else self._fonts.regular
                embedded, last_ink = self._font(font), ink
                yield f"{_fill(mark.inks[ink])} /{embedded.resource} {size} Tf"
            run = list(neighbours)
            text, width = embedded.spelled(run[0].text)
            across = narrowing(font, run[0])
            x = mark.x + run[0].x * mark.side - across * width * size / 2000
            for before, number in pairwise(run):
                text += embedded.following(before.text, number.text, pitch)
            baseline = self._height - mark.y - y * mark.side - drop
            yield f"{across:.3g} 0 0 1 {x:.2f} {baseline:.2f} Tm[{text}]TJ"


def _embedded_picture(document: Any, file: bytes) -> str:
    """The name by which a page draws it. One that is drawn twice is stored once."""
    if document.hasForm(name := digest(file)):
        return name
    # reportlab's own way would hold three copies of a cover's 35 MB of pixels.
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


@lru_cache(maxsize=8192, typed=True)
def _path(shape: shapes.Shape, left: float, top: float, side: float) -> str:
    """It is remembered, since a book's boards stand in the same places on page after page."""
    match shape:
        case shapes.Line(x1, y1, x2, y2):
            start = f"{left + x1 * side:.2f} {top - y1 * side:.2f}"
            return f"{start} m {left + x2 * side:.2f} {top - y2 * side:.2f} l"
        case shapes.Rectangle(x, y, width, height):
            corner = f"{left + x * side:.2f} {top - y * side:.2f}"
            return f"{corner} {width * side:.2f} {-height * side:.2f} re"
        case shapes.Ring(x, y, radius):
            return _circle(left + x * side, top - y * side, radius * side)


def _circle(x: float, y: float, radius: float) -> str:
    path = PDFPathObject()
    path.circle(x, y, radius)
    return f"{str(path.getCode()).removeprefix('n ')} h"


@cache
def _polygon(name: str) -> str:
    first, *others = (_numbers(*corner) for corner in SHAPES[name])
    return f"{first} m {' l '.join(others)} l h"


def _numbers(*values: float) -> str:
    return " ".join(f"{round(value, 3):g}" for value in values)


def _fill(ink: Colour) -> str:
    if not isinstance(ink, tuple):
        return f"{ink:g} g"
    return f"{_numbers(*ink)} {'rg' if len(ink) == 3 else 'k'}"


def _stroke(ink: Colour) -> str:
    return _fill(ink).upper()
