"""book.yaml → a plan for each edition → stored puzzles → each edition's files"""

from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager, nullcontext
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from publisher.config.book import Book
from publisher.config.loading import Mistakes
from publisher.draw.marks import INCH
from publisher.draw.teaching import examples
from publisher.draw.typeset import Typeset
from publisher.print.book import files, remarks
from publisher.print.book.cover import Cover
from publisher.print.book.cover.wrap import Wrap
from publisher.print.book.editions import Edition, load_edition, named, naming_lines, read_editions
from publisher.print.book.neighbours import read_neighbours, refuse_their_boards, refuse_their_isbn
from publisher.print.book.plan import Plan, plan_book
from publisher.print.book.punctuation import with_typographic_texts
from publisher.print.book.records import (
    FIRST_MADE,
    LAST_MADE,
    LastMade,
    Printing,
    read_first_made,
    read_last_made,
)
from publisher.print.book.sections import BookSection, read_sections
from publisher.print.book.stored_puzzles import IN_BOOK, SPARE, choose_puzzles
from publisher.print.preflight import Report
from publisher.support.errors import InputError, PublisherError
from publisher.support.folders import LockedFolder, lock_folder
from publisher.support.workers import Workers
from publisher.text.branding import words_and_fonts

SAME_SPINE = 0.0005
"""Inches."""


class MadeEdition(NamedTuple):
    book: Book
    interior: Report
    cover: Report
    front: str
    summary: str
    """Its files, and what preflight measured in them."""
    remarks: list[str]


class MadeBook(NamedTuple):
    editions: list[MadeEdition]
    failure: PublisherError | None
    """It names each edition that could not be made."""
    remarks: list[str]
    """Those that hold for every edition."""
    warnings: list[str]
    """What a user must hear even from a quiet run."""


class _Failures:
    """An edition that cannot be made stops no other."""

    def __init__(self, wanted: int) -> None:
        self._wanted = wanted
        self._errors: dict[str, PublisherError] = {}

    @contextmanager
    def noted(self, edition: Edition) -> Iterator[None]:
        try:
            with naming_lines(edition.document):
                yield
        except PublisherError as error:
            self._errors[edition.label] = error

    def as_one(self, warnings: Sequence[str] = ()) -> PublisherError | None:
        errors = self._errors
        lines = [
            f"{label} was not made: {error}" if self._wanted > 1 else str(error)
            for label, error in errors.items()
        ]
        all_input = sum(isinstance(error, InputError) for error in errors.values()) == self._wanted
        kind = InputError if all_input else PublisherError
        return kind("\n".join([*lines, *warnings])) if errors else None

    def raise_if_all_failed(self, warnings: Sequence[str] = ()) -> None:
        if len(self._errors) == self._wanted and (failure := self.as_one(warnings)):
            raise failure


def make_book(
    config: Path, folder: Path, workers: Workers, now: datetime, only: str | None = None
) -> MadeBook:
    """The book and its editions, or `only` one of those."""
    if folder.exists() and not folder.is_dir():
        raise InputError(f"--output: {folder} is a file; give the book a folder")
    book, editions = read_editions(config, folder)
    wanted = editions if only is None else [named(editions, only)]
    first = read_first_made(folder, now.date())
    with naming_lines(editions[0].document):
        sections = read_sections(book, workers, now)
    failures, planned = _Failures(len(wanted)), []
    for edition in wanted:
        with failures.noted(edition):
            plan, cover = _planned(load_edition(edition, editions), sections, first.date.year)
            planned.append((edition, plan, cover))
    # Nothing is made or written until some edition is known to fit its printer.
    failures.raise_if_all_failed()

    with lock_folder(folder) as locked:
        names = [one.name for one in editions if one.has_folder]
        last = read_last_made(folder, names)
        _refuse_another_book(book, folder, last)
        neighbours = list(read_neighbours(folder, config))
        others = [other for other in neighbours if not other.last_made.is_of(book)]
        accepted = []
        for edition, plan, cover in planned:
            with failures.noted(edition):
                if (isbn := plan.design.book.isbn) and not last.has_isbn(isbn):
                    refuse_their_isbn(isbn, others)
                last.editions[edition.name] = _printing(cover.wrap, last)
                accepted.append((edition, plan, cover))
        failures.raise_if_all_failed()

        avoided = set(examples.fingerprints()).union(*(other.fingerprints for other in others))
        chosen = choose_puzzles(book, sections, folder, last, avoided, workers)
        refuse_their_boards(book, chosen, others)
        # This comes first, so that even a killed run leaves no old file that looks current.
        folders = {name: folder / name for name in (*names, *last.editions)}
        for name, path in folders.items() if chosen.changed else ():
            if path.is_dir():
                with _lock_edition(locked, name) as own:
                    files.mark_outdated(own, book)
        last.title, last.subtitle, last.volume = book.title, book.subtitle, book.volume
        last.checksums = [one.checksum for one in chosen.in_book]
        records = {FIRST_MADE: first.as_file(), LAST_MADE: last.as_file()}
        locked.replace(chosen.files() | records, remove=[SPARE])

        made, puzzles = [], [one.puzzle for one in chosen.in_book]
        for edition, plan, cover in accepted:
            with failures.noted(edition), _lock_edition(locked, edition.name) as own:
                written = files.write_edition(own, plan, cover, puzzles, first.date)
                summary = remarks.summary(edition.folder, cover, written)
                said = remarks.on_edition(edition, plan, cover, written)
                made.append(MadeEdition(plan.design.book, *written, summary, said))
    said = [*remarks.on_puzzles(chosen, folder), *remarks.on_sections(sections)]
    warnings = [
        *remarks.on_changes(chosen),
        *remarks.on_outdated(folders.values()),
        *remarks.on_repeats(chosen, sections, neighbours),
    ]
    failures.raise_if_all_failed(warnings)
    return MadeBook(made, failures.as_one(), said, warnings)


def _planned(book: Book, sections: Sequence[BookSection], first_year: int) -> tuple[Plan, Cover]:
    words, fonts = words_and_fonts(book, also_printed=("steps", "book"))
    book = with_typographic_texts(book, words, fonts)
    typeset = Typeset(fonts, book.large_print, book.demands.least_type)
    plan = plan_book(book, sections, words, typeset, book.year or first_year)
    return plan, Cover(Wrap(plan.design, plan.pages))


def _refuse_another_book(book: Book, folder: Path, last: LastMade) -> None:
    """The book that is in the folder may be on sale, so no other takes its place."""
    traces = [folder / name for name in (LAST_MADE, FIRST_MADE, SPARE, files.INTERIOR)]
    store = folder / IN_BOOK
    if any(path.exists() for path in traces) and not (store.exists() and store.stat().st_size):
        raise PublisherError(
            f"{store}: is missing or empty, though a book was made here, so nothing was changed. "
            "Restore it to keep that book's puzzles. For a new book, give a new folder as --output."
        )
    if last.is_another_volume(book):
        raise InputError(
            f"--output: {folder} holds volume {last.volume}, so nothing was changed. Give volume "
            f"{book.volume} a new, empty folder. If the same book only has a new number, move "
            f"{IN_BOOK} into that folder first."
        )


def _printing(wrap: Wrap, last: LastMade) -> Printing:
    """Raises Mistakes if the width of its spine was given for another page count."""
    book, pages = wrap.design.book, wrap.pages
    if (spine := book.given_spine) is not None and pages != book.spine_pages:
        # The second is what an earlier release's PDFs tell of a hardback.
        widths = spine, (wrap.size[0] - 2 * wrap.design.size[0]) / INCH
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
    return Printing(pages=pages, spine=spine, isbn=book.isbn)


def _lock_edition(book: LockedFolder, name: str) -> AbstractContextManager[LockedFolder]:
    return lock_folder(book.folder / name) if name else nullcontext(book)
