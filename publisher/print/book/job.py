"""book.yaml → for each edition: plan → stored puzzles → PDFs → preflight → files"""

from collections.abc import Sequence
from contextlib import ExitStack, nullcontext
from dataclasses import dataclass
from datetime import date, datetime
from pathlib import Path

from publisher.config.book import Book
from publisher.config.loading import Mistakes, to_model
from publisher.config.yamlfile import Place
from publisher.draw.marks import INCH
from publisher.draw.pdf import render
from publisher.draw.teaching import examples
from publisher.draw.typeset import Typeset
from publisher.engine.board import Puzzle
from publisher.print.book import first_made, remarks
from publisher.print.book.checks import cover_requirements, interior_requirements
from publisher.print.book.cover import Cover, barcode
from publisher.print.book.cover.wrap import Wrap
from publisher.print.book.editions import Edition, named, naming_lines, read_editions
from publisher.print.book.finishing import PdfX, finished
from publisher.print.book.interior import interior_pages
from publisher.print.book.listing import LISTING, listing_name, listing_picture
from publisher.print.book.neighbours import repeats_beside
from publisher.print.book.plan import Plan, plan_book
from publisher.print.book.punctuation import with_typographic_texts
from publisher.print.book.sections import BookSection, read_sections
from publisher.print.book.stored_puzzles import StoredPuzzles, choose_puzzles
from publisher.print.preflight import Report, preflight
from publisher.support.errors import InputError, PublisherError, first_of
from publisher.support.folders import LockedFolder, lock_folder
from publisher.support.workers import Workers
from publisher.text.branding import words_and_fonts

INTERIOR, COVER, SCREEN = "interior.pdf", "cover.pdf", "screen.pdf"


@dataclass(frozen=True)
class MadeEdition:
    folder: Path
    book: Book
    interior: Report
    cover: Report
    spine: float
    spine_text: str
    """What the spine says, or why it says nothing, as in "with text"."""
    barcode: bool
    listing: str
    """The name of the front cover's picture."""
    remarks: list[str]


@dataclass(frozen=True)
class MadeBook:
    stored: StoredPuzzles
    editions: list[MadeEdition]
    failure: PublisherError | None
    """It names each edition that could not be made."""
    remarks: list[str]
    """Those that hold for every edition."""
    warnings: list[str]
    """What a user must hear even from a quiet run."""


def make_book(
    config: Path, folder: Path, workers: Workers, now: datetime, only: str | None = None
) -> MadeBook:
    """The book and its editions, or `only` one of those. It raises if none can be made."""
    book, editions = read_editions(config, folder)
    wanted = editions if only is None else [named(editions, only)]
    first_day = first_made.read_first_made(folder, now.date())
    with naming_lines(editions[0].document):
        sections = read_sections(book, workers, now)
    made, errors = [], {}
    with ExitStack() as held:
        stored, locked = None, None
        for edition in wanted:
            try:
                plan, cover = _planned(edition, editions, sections, first_day)
            except PublisherError as error:
                errors[edition.name] = error
                continue
            # Nothing is made or written until some edition is known to fit its printer.
            if not (stored and locked):
                locked = held.enter_context(lock_folder(folder))
                stored = choose_puzzles(book, sections, folder, examples.fingerprints(), workers)
            try:
                with lock_folder(edition.folder) if edition.name else nullcontext(locked) as own:
                    made.append(_written(edition, plan, cover, stored.puzzles, first_day, own))
                locked.replace({first_made.FILE: first_made.first_made_record(first_day)})
            except PublisherError as error:
                errors[edition.name] = error
            # A cover's pictures are large, and the next edition has its own.
            del plan, cover
    failure = _as_one(errors, several=len(wanted) > 1, some_made=bool(made))
    if not (made and stored):
        assert failure
        raise failure
    repeats = list(repeats_beside(folder, config, stored.fingerprints))
    said = [*remarks.on_sections(sections), *stored.remarks]
    warnings = [*remarks.on_repeats(repeats), *remarks.on_isbns({e.folder: e.book for e in made})]
    return MadeBook(stored, made, failure, said, warnings)


def _as_one(
    errors: dict[str, PublisherError], several: bool, some_made: bool
) -> PublisherError | None:
    if not (errors and several):
        return next(iter(errors.values()), None)
    lines = [
        f"{f'the edition `{name}`' if name else 'the main edition'} was not made: {error}"
        for name, error in errors.items()
    ]
    all_input = not some_made and all(isinstance(e, InputError) for e in errors.values())
    return (InputError if all_input else PublisherError)("\n".join(lines))


def _planned(
    edition: Edition, editions: Sequence[Edition], sections: Sequence[BookSection], first_day: date
) -> tuple[Plan, Cover]:
    book = to_model(edition.document, Book)
    words, fonts = words_and_fonts(book, also_printed=("steps", "book"))
    book = with_typographic_texts(book, words, fonts)
    with naming_lines(edition.document):
        _refuse_own_output(book, [each.folder for each in editions])
        typeset = Typeset(fonts, book.large_print, book.demands.least_type)
        plan = plan_book(book, sections, words, typeset, book.year or first_day.year)
        return plan, Cover(Wrap(plan.design, plan.pages))


def _written(
    edition: Edition,
    plan: Plan,
    cover: Cover,
    puzzles: Sequence[Puzzle],
    first_day: date,
    locked: LockedFolder,
) -> MadeEdition:
    book, folder = plan.design.book, edition.folder
    files = _for_printer(plan, cover, puzzles, first_day)
    reports = {INTERIOR: preflight(files[INTERIOR], interior_requirements(plan))}
    # The spine is checked against the pages that are really in the file.
    checked = Wrap(plan.design, reports[INTERIOR].pages)
    reports[COVER] = preflight(files[COVER], cover_requirements(checked))
    _refuse_if_faulty(locked, files, reports)
    files[SCREEN] = _screen_edition(plan.on_screen(), cover, puzzles)
    listing = listing_name(folder, (book.cover.picture, book.cover.whole, book.logo))
    files[listing] = listing_picture(files[SCREEN])
    locked.replace(files, remove=map(_rejected, reports))
    said = [*remarks.on_interior(plan), *remarks.on_cover(cover, edition.inherited)]
    if listing != LISTING:
        said.append(f"{folder / LISTING} is your own picture, so the front cover is {listing}.")
    on_cover = cover.wrap.spine.width, remarks.on_spine(cover), barcode.is_printed(cover.wrap)
    return MadeEdition(folder, book, reports[INTERIOR], reports[COVER], *on_cover, listing, said)


def _for_printer(
    plan: Plan, cover: Cover, puzzles: Sequence[Puzzle], made: date
) -> dict[str, bytes]:
    design, demands, wrap = plan.design, plan.design.book.demands, cover.wrap
    fonts, thinnest = design.typeset.fonts, demands.least_line
    interior = render(
        interior_pages(plan, puzzles),
        design.size,
        fonts,
        bleed=INCH * demands.interior_bleed,
        gutter_bleed=demands.gutter_bleed,
        thinnest=thinnest,
    )
    outside = render([cover.for_printer()], wrap.size, fonts, bleed=wrap.bleed, thinnest=thinnest)
    pdf_x = PdfX(design.book.title, made) if demands.pdf_x else None
    return {
        INTERIOR: finished(interior, plan.inserted, pdf_x),
        COVER: finished(outside, cover.inserted(), pdf_x),
    }


def _screen_edition(plan: Plan, cover: Cover, puzzles: Sequence[Puzzle]) -> bytes:
    design, book = plan.design, plan.design.book
    pages = [cover.front_alone(), *interior_pages(plan, puzzles)[1:]]
    subject = design.words("print.separator").join(filter(None, (design.subtitle, design.volume)))
    about = {"Title": book.title, "Subject": subject, "Author": book.author}
    language = design.words("common.language")
    pdf = render(pages, design.size, design.typeset.fonts, about, language=language, navigable=True)
    return finished(pdf, plan.inserted | cover.inserted(front_alone=True))


def _refuse_own_output(book: Book, folders: Sequence[Path]) -> None:
    written = {folder.resolve() / name for folder in folders for name in (INTERIOR, COVER, SCREEN)}
    own: dict[Place, Path | None] = {("cover", "whole"): book.cover.whole}
    own |= {("front_pages", place): path for place, path in enumerate(book.front_pages)}
    own |= {("back_pages", place): path for place, path in enumerate(book.back_pages)}
    cause = "would be overwritten by the book's own file of that name; rename it"
    if found := [
        (at, f"{path.name} {cause}") for at, path in own.items() if path and path in written
    ]:
        raise Mistakes(found)


def _refuse_if_faulty(
    locked: LockedFolder, files: dict[str, bytes], reports: dict[str, Report]
) -> None:
    """A file that fails is kept to look at, but never under a name that could go to the printer."""
    if failed := [name for name, report in reports.items() if report.faults]:
        locked.replace({_rejected(name): files[name] for name in failed}, map(_rejected, reports))
        faults = [
            f"{locked.folder / _rejected(name)}: {fault}"
            for name in failed
            for fault in reports[name].faults
        ]
        raise PublisherError(
            f"the book failed its preflight; any earlier PDFs are unchanged\n{first_of(faults)}"
        )


def _rejected(name: str) -> str:
    return f"rejected-{name}"
