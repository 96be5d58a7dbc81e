"""What a run tells the user: what it made, and what they may want to change."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby, pairwise
from pathlib import Path

from publisher.book import listing
from publisher.book.cover import Cover, barcode
from publisher.book.editions import Edition
from publisher.book.files import COVER, FRONT, INTERIOR, OUTDATED, SCREEN, Written
from publisher.book.imported.picture import PRINT_DPI
from publisher.book.pages.plan import Plan
from publisher.book.pages.puzzle_pages import CRAMPED_SIDE
from publisher.book.preflight import inches
from publisher.book.puzzles.sections import BookSection
from publisher.book.puzzles.stored import SPARE, Selection
from publisher.book.safeguards import Neighbour
from publisher.draw.marks import INCH, MM
from publisher.engine.board import LEVELS
from publisher.support.errors import counted, first_of

THINNEST_PAGE, THICKEST_PAGE, THICKEST_COVER, THICKEST_CASE = 0.0015, 0.0035, 0.08, 0.4
"""Inches."""


def on_puzzles(chosen: Selection, folder: Path) -> Iterator[str]:
    given = sum(not one.kind for one in chosen.in_book)
    if (reused := len(chosen.in_book) - chosen.new - given) or chosen.new:
        yield f"Made {counted(chosen.new, 'new puzzle')} and reused {reused:,} stored in {folder}"
    if given:
        yield f"Took {counted(given, 'puzzle')} from your files of boards or publications."
    if chosen.spare:
        yield f"Kept {counted(len(chosen.spare), 'spare puzzle')} that the book no longer holds."
    yield from chosen.remarks


def on_sections(sections: Sequence[BookSection]) -> Iterator[str]:
    if notes := [f"note: {remark}" for section in sections for remark in section.remarks]:
        yield first_of(notes)
    ordered = [(part.place + 1, part.rank) for part in sections if not part.given]
    for (_, before), (number, rank) in pairwise(ordered):
        if rank < before:
            yield (
                f"Section {number} is {LEVELS[rank]}, after one that is {LEVELS[before]}. "
                "Sections are printed in the order given; reorder them if levels should only rise."
            )
            break


def on_edition(edition: Edition, plan: Plan, cover: Cover, written: Written) -> list[str]:
    said = [*on_interior(plan), *on_cover(cover)]
    if written.front != FRONT:
        said.append(f"{FRONT} is your own picture, so the front cover is {written.front}.")
    return [f"{edition.folder}: {remark}" if edition.name else remark for remark in said]


def on_interior(plan: Plan) -> Iterator[str]:
    book = plan.design.book
    if book.printed_by.on_selling:
        yield book.printed_by.on_selling
    if book.printed_by.may_not_sell(book.page):
        yield (
            f"{book.printed_by.name} sells only certain trims, and we cannot vouch for "
            f"{book.page}. Check that it is on their list."
        )
    if (padding := plan.padding - 1) > 1:
        yield f"{padding} pages for notes bring the book up to a page count that the printer takes."
    kinds = (kind[:2] for section in plan.design.sections for kind in section.boards)
    sides = (side for held in plan.puzzle_pages for page in held for side in page.sides)
    least = dict(sorted(zip(kinds, sides, strict=True), reverse=True))
    for (width, height), side in sorted(least.items()):
        if side < CRAMPED_SIDE:
            yield f"The {width}×{height} squares are only {side / MM:.1f} mm; a larger trim helps."


def on_cover(cover: Cover) -> Iterator[str]:
    book, pages = cover.layout.book, cover.layout.pages
    most = THICKEST_PAGE * pages + (THICKEST_CASE if book.case else THICKEST_COVER)
    if (width := book.given_spine) and not THINNEST_PAGE * pages <= width <= most:
        yield (
            f"A spine of {width:.3g} in is unusual for {pages} pages. Ask your printer for the "
            f"width at this page count, and give it in `{'case' if book.case else 'spine_width'}`."
        )
    if book.demands.print_barcode and not barcode.is_printed(cover.layout):
        cause = "its area is too small" if book.isbn else "there is no `isbn`"
        yield f"The cover has no barcode, since {cause}. Shops need one."
    if (dpi := cover.picture_dpi) and dpi < PRINT_DPI:
        yield f"The cover's picture prints at {dpi} dpi; printers ask for {PRINT_DPI}."


def summary(folder: Path, cover: Cover, written: Written) -> str:
    (inside, outside, front), book = written, cover.layout.book
    margins = (f"{edge} {length / INCH:.2f}" for edge, length in inside.margins._asdict().items())
    passed = "passed preflight" + (", written to PDF/X-1a" if book.demands.pdf_x else "")
    area = "barcode area as you drew it" if book.cover.whole else "barcode area clear"
    on_back = "with the ISBN's barcode" if barcode.is_printed(cover.layout) else area
    inks = f"CMYK with at most {outside.most_ink:.0f}% of ink" if outside.most_ink else "RGB"
    edges = "wrap and hinges" if book.case else "bleed"
    return (
        f"{folder / INTERIOR}: {passed}\n"
        f"  {inside.pages} pages of {inches(*inside.size)}, grey only\n"
        f"  fonts embedded: {', '.join(sorted(inside.fonts))}\n"
        f"  smallest type {inside.smallest_type:.3g} pt, "
        f"thinnest line {inside.thinnest_line:.3g} pt\n"
        f"  least margins, in inches: {', '.join(margins)}\n"
        f"{folder / COVER}: {passed}\n"
        f"  {inches(*outside.size)} with {edges}, {inks}, {on_back}\n"
        f"  spine {inches(cover.layout.spine.width)}, {cover.spine_note}\n"
        f"{folder / SCREEN}: to sell as a download, with bookmarks and links\n"
        f"{folder / front}: the front cover, for a shop's listing\n"
        f"{folder / listing.FOLDER}: a description, pictures of pages and a free sampler"
    )


def on_left_out(editions: Iterable[Edition]) -> Iterator[str]:
    for edition in editions:
        if edition.left_out and not edition.failure:
            yield (
                f"{edition.folder}: Left out, as this edition is in another language: "
                f"{', '.join(edition.left_out)}. It can set its own texts, and `section_titles`."
            )


def on_changes(chosen: Selection) -> Iterator[str]:
    spans = []
    for _, run in groupby(enumerate(chosen.changed), lambda pair: pair[1] - pair[0]):
        first, *rest = (number for _, number in run)
        spans.append(f"{first} to {rest[-1]}" if rest else str(first))
    if spans:
        noun = "puzzles" if chosen.changed[1:] else "puzzle"
        kept = f" What left the book is kept in {SPARE}." if chosen.spare else ""
        yield f"{noun} {', '.join(spans)} changed since the book was last made.{kept}"


def on_outdated(folders: Iterable[Path]) -> Iterator[str]:
    for folder in folders:
        if (path := folder / (OUTDATED + INTERIOR)).exists():
            yield f"{path} no longer has the book's puzzles. Make it again, or delete it."


def on_repeats(
    chosen: Selection, sections: Sequence[BookSection], neighbours: Sequence[Neighbour]
) -> Iterator[str]:
    """A publication's days are reprinted on purpose, so they do not count."""
    undated = [part for part in sections if not part.datelines]
    own = {chosen.in_book[n - 1].fingerprint for part in undated for n in part.numbers}
    named = [
        f"{counted(len(shared), 'puzzle')} of {other.folder}"
        for other in neighbours
        if (shared := own & other.fingerprints)
    ]
    if named:
        yield (
            f"this book repeats {', '.join(named)}. "
            "If it is another edition of the same book, list it under `editions` in that book's "
            "file. If it is a new book and not yet published, give it a title or a volume of its "
            "own, and a new folder as --output."
        )
