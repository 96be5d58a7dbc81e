"""A book may be on sale, so no slip may replace it, repeat it or misfit its cover."""

import os
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from publisher.book.cover.layout import Layout
from publisher.book.files import INTERIOR, PDFS
from publisher.book.puzzles.stored import IN_BOOK, SPARE, Selection, read_stored
from publisher.book.records import FIRST_MADE, LAST_MADE, LastMade, read_last_made
from publisher.config.book import Book
from publisher.config.loading import Mistakes
from publisher.draw.marks import INCH
from publisher.support.errors import InputError, PublisherError

SAME_SPINE = 0.0005
"""Inches."""


class Neighbour(NamedTuple):
    """A book in a folder beside this one."""

    folder: Path
    last_made: LastMade
    fingerprints: set[str]


def read_neighbours(folder: Path, config: Path) -> Iterator[Neighbour]:
    """`series/one` is beside `series/two`, and `series/one/book` is beside `series/two/book`."""
    folder = folder.resolve()
    shared = next(filter(folder.is_relative_to, config.resolve().parents), folder)
    found: set[Path] = set()
    for own in folder, shared:
        with suppress(OSError):
            found |= {other / folder.relative_to(own) for other in own.parent.iterdir()}
    for other in sorted(found):
        # Another book's trouble is no reason to stop this one.
        with suppress(PublisherError, OSError):
            if (other / IN_BOOK).is_file() and os.path.realpath(other) != str(folder):
                editions = ["", *(path.parent.name for path in other.glob(f"*/{INTERIOR}"))]
                fingerprints = {one.fingerprint for one in read_stored(other / IN_BOOK)}
                yield Neighbour(other, read_last_made(other, editions), fingerprints)


def refuse_another_book(book: Book, origin: str, folder: Path, last: LastMade) -> None:
    """A new title alone, or a new `origin` alone, is an edit to the same book."""
    traces = [folder / name for name in (LAST_MADE, FIRST_MADE, SPARE, *PDFS)]
    store = folder / IN_BOOK
    if any(path.exists() for path in traces) and not (store.exists() and store.stat().st_size):
        raise PublisherError(
            f"{store}: is missing or empty, though a book was made here, so nothing was changed. "
            "Restore it to keep that book's puzzles. For a new book, give a new folder as --output."
        )
    # A book that was made with no number is the first of any series that follows it.
    volume = last.volume or (1 if last.title else None)
    if volume and book.volume and volume != book.volume:
        held = f"volume {volume}"
    elif last.origin and last.origin != origin and last.title != book.title:
        held = f"the book “{last.title}”"
    else:
        return
    raise InputError(
        f"--output: {folder} holds {held}, so nothing was changed. Give this book a new, empty "
        f"folder. If it is the same book under a new name, move {IN_BOOK} into that folder first."
    )


def refuse_stale_spine(layout: Layout, last: LastMade) -> None:
    """A spine that the user gave belongs to the page count that it was first used with."""
    book, pages = layout.book, layout.pages
    if (spine := book.given_spine) is None or pages == book.spine_pages:
        return
    # The second is what an earlier release's PDFs tell of a hardback.
    widths = spine, (layout.size[0] - 2 * layout.design.size[0]) / INCH
    counts = [
        one.pages
        for one in last.editions.values()
        if one.spine and any(abs(one.spine - width) < SAME_SPINE for width in widths)
    ]
    if counts and pages not in counts:
        cause = (
            f"a spine of {spine:.4g} in was given for {counts[0]} pages, but there are now "
            f"{pages}. Get the figure for {pages} pages from your printer. If it is the same, "
            f"confirm it with `spine_pages: {pages}`"
        )
        raise Mistakes([(("case" if book.case else "spine_width",), cause)])


def refuse_their_isbn(book: Book, last: LastMade, others: Sequence[Neighbour]) -> None:
    """Once a book has its ISBN, a backup beside it is no rival. An earlier volume still is."""
    for other in others:
        earlier = 0 < (other.last_made.volume or 0) < (book.volume or 0)
        if other.last_made.has_isbn_of(book) and (earlier or not last.has_isbn_of(book)):
            cause = (
                f"{book.isbn} belongs to the book in {other.folder}; give this book its own. If "
                "that one is only a draft of this, move its folder somewhere else"
            )
            raise Mistakes([(("isbn",), cause)])


def refuse_their_boards(book: Book, chosen: Selection, others: Sequence[Neighbour]) -> None:
    """A copy of one volume's file names the same boards, or the same days."""
    for other in others:
        volume, theirs = other.last_made.volume, other.fingerprints
        numbers = [n for n in chosen.added if chosen.in_book[n - 1].fingerprint in theirs]
        if numbers and volume and book.volume and volume != book.volume:
            raise InputError(
                f"puzzle {numbers[0]} is already in volume {volume}, in "
                f"{other.folder}. Give this volume other `boards` or days. To reprint them on "
                "purpose, give it an --output that is not beside that one."
            )
