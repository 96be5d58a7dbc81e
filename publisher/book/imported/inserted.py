"""Pages from the user's own PDFs. Only what they draw is taken: no links, scripts or metadata."""

import logging
from dataclasses import dataclass
from io import BytesIO
from pathlib import Path
from typing import Any

import pypdfium2
from pypdf import PdfReader, PdfWriter, Transformation
from pypdf.generic import ContentStream

from publisher.book.imported.pdf_cleaner import Cleaner
from publisher.book.preflight import inches
from publisher.support.errors import InputError
from publisher.support.files import read_bytes

MOST_BYTES = 30 * 1024 * 1024
MOST_PAGES = 100
SAME_SIZE = 2
"""Points. Programs round A5 and its like differently."""
BLEED = 9
"""Points: the usual eighth of an inch."""

Size = tuple[float, float]


@dataclass(frozen=True)
class InsertedPage:
    page: Any
    source: str
    """The file and the page in it, for messages."""
    blank: bool
    shift: float = 0
    """How far to the right of the middle it goes."""

    def draw_on(self, target: Any) -> None:
        """Draw this page in the middle of the trimmed `target`, under what is there."""
        own, trim = self.page.trimbox, target.trimbox
        across = (trim.left + trim.right - own.left - own.right) / 2 + self.shift
        up = (trim.bottom + trim.top - own.bottom - own.top) / 2
        target.merge_transformed_page(self.page, Transformation().translate(across, up), over=False)
        target.compress_content_streams()


def read_pages(path: Path, trim: Size | None = None, bleed: float = 0) -> list[InsertedPage]:
    """Each is cut to its box, but for `bleed`. With `trim`, a page of any other size is refused."""
    data = read_bytes(path, MOST_BYTES)
    # pypdf would print a line for each small fault that it mends.
    logging.getLogger("pypdf").setLevel(logging.CRITICAL)
    try:
        return _pages(data, path, trim, bleed)
    except InputError:
        raise
    except Exception:  # A damaged file fails anywhere in the parser.
        raise InputError(f"{path}: is not a PDF that can be read; export it again") from None


def _pages(data: bytes, path: Path, trim: Size | None, bleed: float) -> list[InsertedPage]:
    reader = PdfReader(BytesIO(data))
    if reader.is_encrypted:
        raise InputError(f"{path}: is encrypted; export it with no password or restrictions")
    if not 1 <= len(reader.pages) <= MOST_PAGES:
        raise InputError(f"{path}: has {len(reader.pages):,} pages; it may have 1 to {MOST_PAGES}")
    cleaner = Cleaner(path, writer := PdfWriter(), bleed)
    for number, original in enumerate(reader.pages, 1):
        page = writer.add_page(original, excluded_keys=["/Annots", "/AA", "/B"])
        page.bleedbox = page.bleedbox if "/BleedBox" in page else page.mediabox
        # A page that was cropped afterwards keeps its old TrimBox.
        box = min(page.trimbox, page.cropbox, key=lambda each: abs(each.width * each.height))
        page.trimbox = page.cropbox = box
        content = ContentStream(page.get_contents(), writer)
        upright = pypdfium2.PdfMatrix()
        page.replace_contents(cleaner.cleaned(page, content, upright.on_rect(*box), upright))
        if page.rotation:
            page.transfer_rotation_to_content()
        if trim:
            _refuse_other_size(page, trim, f"{path}, page {number}")
    writer.write(cut := BytesIO())
    with pypdfium2.PdfDocument(cut.getvalue()) as document:
        blank = [
            page.render(0.5, grayscale=True).to_pil().getextrema()[0] == 255 for page in document
        ]
    return [
        InsertedPage(page, f"page {place + 1} of {path.name}", blank[place])
        for place, page in enumerate(writer.pages)
    ]


def _refuse_other_size(page: Any, trim: Size, where: str) -> None:
    size = float(page.trimbox.width), float(page.trimbox.height)
    for more in (0, 0), (BLEED, 2 * BLEED), (2 * BLEED, 2 * BLEED):
        if all(abs(a - b - c) <= SAME_SIZE for a, b, c in zip(size, trim, more, strict=True)):
            return
    raise InputError(
        f"{where}: is {inches(*size)}, but the book is {inches(*trim)}; export it at that size"
    )
