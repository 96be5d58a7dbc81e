"""book.yaml → a plan for each edition → stored puzzles → each edition's files"""

from collections.abc import Collection, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager, nullcontext, suppress
from datetime import datetime
from functools import cache
from pathlib import Path
from typing import NamedTuple

from publisher.book import files, listing, records, remarks, safeguards
from publisher.book.cover import Cover
from publisher.book.cover.layout import Layout
from publisher.book.editions import Edition, load_edition, named, naming_lines, read_editions
from publisher.book.pages.plan import Plan, plan_book
from publisher.book.preflight import Report
from publisher.book.puzzles.nudges import hints_for
from publisher.book.puzzles.sections import BookSection, read_sections
from publisher.book.puzzles.stored import SPARE, choose_puzzles
from publisher.config.book import Book
from publisher.config.loading import Mistakes
from publisher.draw.teaching import examples
from publisher.draw.typeset import Typeset
from publisher.fonts.typefaces import Fonts
from publisher.support.errors import InputError, PublisherError
from publisher.support.files import digest
from publisher.support.folders import LockedFolder, lock_folder
from publisher.support.workers import Workers
from publisher.wording.branding import words_and_fonts
from publisher.wording.punctuation import typographic
from publisher.wording.words import Wording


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

    def __contains__(self, edition: Edition) -> bool:
        return edition.label in self._errors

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
    config: Path,
    folder: Path,
    workers: Workers,
    now: datetime,
    only: str | None = None,
    replaced: Collection[int] = (),
) -> MadeBook:
    """The book and its editions, or `only` one of those. `replaced` numbers get new puzzles."""
    if folder.exists() and not folder.is_dir():
        raise InputError(f"--output: {folder} is a file; give the book a folder")
    book, editions = read_editions(config, folder)
    wanted = editions if only is None else [named(editions, only)]
    first = records.read_first_made(folder, now.date())
    with naming_lines(editions[0].document):
        sections = read_sections(book, workers, now)
    failures, planned = _Failures(len(wanted)), []
    for edition in wanted:
        with failures.noted(edition):
            settings = load_edition(edition, editions)
            plan = _planned(settings, edition.own_sections(sections), first.date.year)
            # Hints will add pages, and a cover of the user's own fits only the final count.
            waits = settings.hints and settings.cover.whole
            planned.append((edition, plan, None if waits else _cover_of(plan)))
    # Nothing is made or written until some edition is known to fit its printer.
    failures.raise_if_all_failed()

    with lock_folder(folder) as locked:
        names = [one.name for one in editions if one.has_folder]
        last = records.read_last_made(folder, names)
        origin = digest(config.name, book.seed)
        safeguards.refuse_another_book(book, origin, folder, last)
        neighbours = list(safeguards.read_neighbours(folder, config))
        others = [other for other in neighbours if not other.last_made.is_of(book)]
        for edition, plan, _ in planned:
            with failures.noted(edition):
                safeguards.refuse_their_isbn(plan.design.book, last, others)
        failures.raise_if_all_failed()

        avoided = set(examples.fingerprints()).union(*(other.fingerprints for other in others))
        chosen = choose_puzzles(book, sections, folder, last, avoided, workers, replaced)
        safeguards.refuse_their_boards(book, chosen, others)
        puzzles = [one.puzzle for one in chosen.in_book]
        hints = cache(lambda: list(workers.map("Finding hints", hints_for, puzzles)))
        if only and book.given_spine and "" not in last.editions:
            # The figure at the top of the file is the main edition's, even if that was never made.
            with suppress(PublisherError, Mistakes):
                main = _planned(book, sections, first.date.year).with_hints(hints)
                last.note_edition("", book, main.pages)
        accepted = []
        for edition, plan, cover in filter(lambda each: each[0] not in failures, planned):
            with failures.noted(edition):
                plan = plan.with_hints(hints)
                if not cover or plan.design.book.hints:
                    cover = _cover_of(plan)
                safeguards.refuse_stale_spine(cover.layout, last)
                last.note_edition(edition.name, plan.design.book, plan.pages)
                accepted.append((edition, plan, cover))
        failures.raise_if_all_failed()

        # This comes first, so that even a killed run leaves no old file that looks current.
        folders = {name: folder / name for name in (*names, *last.editions)}
        for name, path in folders.items():
            if chosen.changed and path.is_dir():
                with _lock_edition(locked, name) as own:
                    files.mark_outdated(own, book)
        last.note_book(book, origin, [one.checksum for one in chosen.in_book])
        last.lengths = [section.count for section in sections]
        stored = {records.FIRST_MADE: first.as_file(), records.LAST_MADE: last.as_file()}
        locked.replace(chosen.files() | stored, remove=[SPARE])

        made = []
        for edition, plan, cover in accepted:
            with failures.noted(edition), _lock_edition(locked, edition.name) as own:
                written = files.write_edition(own, plan, cover, puzzles, first.date)
                summary = remarks.summary(edition.folder, cover, written)
                said = remarks.on_edition(edition, plan, cover, written)
                made.append(MadeEdition(plan.design.book, *written, summary, said))
        if made:
            locked.replace({listing.TABLE: listing.table(folder, names)})
    said = [*remarks.on_puzzles(chosen, folder), *remarks.on_sections(sections)]
    warnings = [
        *(line for one in wanted if one not in failures for line in one.on_left_out(sections)),
        *remarks.on_changes(chosen),
        *remarks.on_outdated(folders.values()),
        *remarks.on_repeats(chosen, sections, neighbours),
    ]
    failures.raise_if_all_failed(warnings)
    return MadeBook(made, failures.as_one(), said, warnings)


def _planned(book: Book, sections: Sequence[BookSection], first_year: int) -> Plan:
    words, fonts = words_and_fonts(book, also_printed=("steps", "book"))
    book = _with_typographic_texts(book, words, fonts)
    typeset = Typeset(fonts, book.large_print, book.demands.least_type)
    return plan_book(book, sections, words, typeset, book.year or first_year)


def _with_typographic_texts(book: Book, words: Wording, fonts: Fonts) -> Book:
    def changed(model: object, *keys: str) -> dict[str, object]:
        return {key: typographic(getattr(model, key), words, fonts) for key in keys}

    texts = changed(book, "title", "subtitle", "author", "publisher", "copyright")
    texts["series"] = book.series and book.series.model_copy(update=changed(book.series, "name"))
    return book.model_copy(update=texts)


def _cover_of(plan: Plan) -> Cover:
    return Cover(Layout(plan.design, plan.pages))


def _lock_edition(book: LockedFolder, name: str) -> AbstractContextManager[LockedFolder]:
    return lock_folder(book.folder / name) if name else nullcontext(book)
