"""book.yaml → a plan for each edition → stored puzzles → each edition's files"""

from collections.abc import Collection, Sequence
from contextlib import AbstractContextManager, nullcontext, suppress
from datetime import datetime
from functools import cache
from pathlib import Path
from typing import NamedTuple

from publisher.book import files, listing, records, remarks, safeguards
from publisher.book.cover import Cover
from publisher.book.editions import Edition, named, naming_lines, plan_edition, read_editions
from publisher.book.preflight import Report
from publisher.book.puzzles.nudges import hints_for
from publisher.book.puzzles.sections import read_sections
from publisher.book.puzzles.stored import SPARE, choose_puzzles
from publisher.config.book import Book
from publisher.config.loading import Mistakes
from publisher.config.overrides import FOLDER_NAME
from publisher.draw.teaching import examples
from publisher.support.errors import InputError, PublisherError
from publisher.support.files import digest
from publisher.support.folders import LockedFolder, lock_folder
from publisher.support.workers import Workers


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
    planned = []
    for edition in wanted:
        with edition.attempt():
            plan = plan_edition(edition, editions, sections, first.date.year)
            # Hints will add pages, and a cover of the user's own fits only the final count.
            waits = plan.design.book.hints and plan.design.book.cover.whole
            planned.append((edition, plan, None if waits else Cover(plan)))
    # Nothing is made or written until some edition is known to fit its printer.
    _stop_if_all_failed(wanted)

    with lock_folder(folder) as locked:
        names = [one.name for one in editions if not one.name or FOLDER_NAME.fullmatch(one.name)]
        last = records.read_last_made(folder, names)
        origin = digest(config.name, book.seed)
        safeguards.refuse_another_book(book, origin, folder, last)
        neighbours = list(safeguards.read_neighbours(folder, config))
        others = [other for other in neighbours if not other.last_made.is_of(book)]
        for edition, plan, _ in planned:
            with edition.attempt():
                safeguards.refuse_their_isbn(plan.design.book, last, others)
        _stop_if_all_failed(wanted)

        avoided = set(examples.fingerprints()).union(*(other.fingerprints for other in others))
        chosen = choose_puzzles(book, sections, folder, last, avoided, workers, replaced)
        safeguards.refuse_their_boards(book, chosen, others)
        puzzles = [one.puzzle for one in chosen.in_book]
        hints = cache(lambda: list(workers.map("Finding hints", hints_for, puzzles)))
        if only and book.given_spine and "" not in last.editions:
            # The figure at the top of the file is the main edition's, even if that was never made.
            with suppress(PublisherError, Mistakes):
                main = plan_edition(editions[0], editions, sections, first.date.year)
                last.note_edition("", book, main.with_hints(hints).pages)
        accepted = []
        for edition, plan, cover in (each for each in planned if not each[0].failure):
            with edition.attempt():
                plan = plan.with_hints(hints)
                if not cover or plan.design.book.hints:
                    cover = Cover(plan)
                safeguards.refuse_stale_spine(cover.layout, last)
                last.note_edition(edition.name, plan.design.book, plan.pages)
                accepted.append((edition, plan, cover))
        _stop_if_all_failed(wanted)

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
            with edition.attempt(), _lock_edition(locked, edition.name) as own:
                written = files.write_edition(own, plan, cover, puzzles, first.date)
                summary = remarks.summary(edition.folder, cover, written)
                said = remarks.on_edition(edition, plan, cover, written)
                made.append(MadeEdition(plan.design.book, *written, summary, said))
        if made:
            locked.replace({listing.TABLE: listing.table(folder, names)})
    said = [*remarks.on_puzzles(chosen, folder), *remarks.on_sections(sections)]
    warnings = [
        *remarks.on_left_out(wanted),
        *remarks.on_changes(chosen),
        *remarks.on_outdated(folders.values()),
        *remarks.on_repeats(chosen, sections, neighbours),
    ]
    _stop_if_all_failed(wanted, warnings)
    return MadeBook(made, _failure(wanted) if len(made) < len(wanted) else None, said, warnings)


def _failure(wanted: Sequence[Edition], warnings: Sequence[str] = ()) -> PublisherError:
    lines = [
        f"{one.label} was not made: {one.failure}" if len(wanted) > 1 else str(one.failure)
        for one in wanted
        if one.failure
    ]
    all_input = all(isinstance(one.failure, InputError) for one in wanted)
    return (InputError if all_input else PublisherError)("\n".join([*lines, *warnings]))


def _stop_if_all_failed(wanted: Sequence[Edition], warnings: Sequence[str] = ()) -> None:
    if all(one.failure for one in wanted):
        raise _failure(wanted, warnings)


def _lock_edition(book: LockedFolder, name: str) -> AbstractContextManager[LockedFolder]:
    return lock_folder(book.folder / name) if name else nullcontext(book)
