"""The books in the folders beside this one. Their puzzles and ISBNs are theirs alone."""

import os
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from publisher.config.book import Book
from publisher.config.loading import Mistakes
from publisher.print.book.files import INTERIOR
from publisher.print.book.records import LastMade, read_last_made
from publisher.print.book.stored_puzzles import IN_BOOK, Selection, read_stored
from publisher.support.errors import InputError, PublisherError


class Neighbour(NamedTuple):
    folder: Path
    last_made: LastMade
    fingerprints: set[str]


def read_neighbours(folder: Path, config: Path) -> Iterator[Neighbour]:
    """Those of `series/two`, and also `series/one/book` for `series/two/book`."""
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


def refuse_their_isbn(isbn: str, others: Sequence[Neighbour]) -> None:
    for other in others:
        if other.last_made.has_isbn(isbn):
            cause = (
                f"{isbn} belongs to the book in {other.folder}; give this book its own. If that "
                "one is only a draft of this, move its folder somewhere else"
            )
            raise Mistakes([(("isbn",), cause)])


def refuse_their_boards(book: Book, chosen: Selection, others: Sequence[Neighbour]) -> None:
    """A copy of one volume's file names the same boards, or the same days."""
    for other in others:
        numbers = [
            n for n in chosen.added if chosen.in_book[n - 1].fingerprint in other.fingerprints
        ]
        if numbers and other.last_made.is_another_volume(book):
            raise InputError(
                f"puzzle {numbers[0]} is already in volume {other.last_made.volume}, in "
                f"{other.folder}. Give this volume other `boards` or days. To reprint them on "
                "purpose, give it an --output that is not beside that one."
            )
