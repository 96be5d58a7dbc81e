"""What a book's folder remembers of its first run and its last, beside the puzzles."""

import json
import re
from collections.abc import Iterable
from contextlib import suppress
from datetime import date
from pathlib import Path
from typing import TypeVar

from pydantic import BaseModel, PositiveInt
from pypdfium2 import PdfDocument, PdfiumError

from publisher.book.files import COVER, INTERIOR, SCREEN
from publisher.config.book import Book
from publisher.config.isbn import isbn_digits
from publisher.draw.marks import INCH
from publisher.support.errors import PublisherError, newer_format
from publisher.support.files import read_text

FIRST_MADE, LAST_MADE = "first-made.json", "last-made.json"
FORMAT = 1
MOST_BYTES = 1024 * 1024

# As releases 1.0 to 1.2 printed them, in each of their languages.
_OLD_VOLUME = re.compile(r"(?i)(?:volumen?|band|第)\W*(\d+)\W*巻?$")
_OLD_ISBN = re.compile(r"97[89](?:[- ]?\d){10}|\d(?:[- ]?[\dX]){9}")


class _Record(BaseModel):
    format: int = FORMAT

    def as_file(self) -> bytes:
        return json.dumps(self.model_dump(mode="json")).encode() + b"\n"


class FirstMade(_Record):
    """The first run's date is stored, so that a later run gives the same bytes."""

    date: date


class Printing(BaseModel):
    """One edition, as it was last made."""

    pages: int
    spine: float | None
    """In inches. None if we worked it out from the page count."""
    isbn: str | None


class LastMade(_Record):
    """What may be on sale, and so must not change by accident."""

    title: str = ""
    subtitle: str = ""
    volume: int | None = None
    origin: str = ""
    """A digest of the YAML file's name and its seed. With the title, it tells books apart."""
    checksums: list[str] = []
    """Of the puzzles, in their order."""
    lengths: list[PositiveInt] = []
    """How many puzzles each section had."""
    editions: dict[str, Printing] = {}

    def is_of(self, book: Book) -> bool:
        return (self.title, self.subtitle, self.volume) == (book.title, book.subtitle, book.volume)

    def has_isbn_of(self, book: Book) -> bool:
        used = {isbn_digits(one.isbn) for one in self.editions.values() if one.isbn}
        return bool(book.isbn and isbn_digits(book.isbn) in used)

    def note_book(self, book: Book, origin: str, checksums: list[str]) -> None:
        self.title, self.subtitle, self.volume = book.title, book.subtitle, book.volume
        self.origin, self.checksums = origin, checksums

    def note_edition(self, name: str, book: Book, pages: int) -> None:
        self.editions[name] = Printing(pages=pages, spine=book.given_spine, isbn=book.isbn)


Record = TypeVar("Record", bound=_Record)


def read_first_made(folder: Path, today: date) -> FirstMade:
    path = folder / FIRST_MADE
    return _read(path, FirstMade, "date the book from today") or FirstMade(date=today)


def read_last_made(folder: Path, editions: Iterable[str]) -> LastMade:
    """Releases before 2.0 kept no such file, so it is made from the PDFs of their `editions`."""
    if stored := _read(folder / LAST_MADE, LastMade, "go by the book's PDFs"):
        return stored
    last = LastMade()
    for name in editions:
        with suppress(OSError, PdfiumError):
            last.editions[name] = _printing_in(folder / name)
            with PdfDocument(folder / name / SCREEN) as screen:
                if volume := _OLD_VOLUME.search(screen.get_metadata_value("Subject")):
                    last.volume = last.volume or int(volume[1])
    return last


def _printing_in(folder: Path) -> Printing:
    """A hardback's spine comes out with its hinges and its boards' overhang."""
    with PdfDocument(folder / INTERIOR) as interior, PdfDocument(folder / COVER) as cover:
        boxes = interior[0].get_trimbox(), cover[0].get_trimbox()
        page, sheet = (right - left for left, _, right, _ in boxes)
        copyright_page = interior[1].get_textpage().get_text_bounded()
        isbn = _OLD_ISBN.search(copyright_page.rpartition("ISBN")[2])
        spine = (sheet - 2 * page) / INCH
        return Printing(pages=len(interior), spine=spine, isbn=isbn[0] if isbn else None)


def _read(path: Path, model: type[Record], without_it: str) -> Record | None:
    if not path.exists():
        return None
    try:
        record = json.loads(read_text(path, MOST_BYTES))
        if fault := newer_format(record, FORMAT):
            raise PublisherError(f"{path}: {fault}")
        return model.model_validate(record)
    except (ValueError, RecursionError):
        raise PublisherError(
            f"{path}: is damaged; restore it, or delete it to {without_it}"
        ) from None
