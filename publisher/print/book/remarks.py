"""What the user may want to change, in a book that was made all the same."""

from collections.abc import Container, Iterator, Mapping, Sequence
from itertools import combinations, pairwise
from pathlib import Path

from stdnum.isbn import compact

from publisher.config.book import Book
from publisher.draw.marks import MM
from publisher.engine.board import LEVELS
from publisher.print.book.cover import Cover, barcode
from publisher.print.book.cover.spine import too_thin_for_text
from publisher.print.book.picture import PRINT_DPI
from publisher.print.book.plan import Plan
from publisher.print.book.puzzle_pages import CRAMPED_SIDE
from publisher.print.book.sections import BookSection, GivenSection, NewSection
from publisher.print.book.stored_puzzles import IN_BOOK, SPARE
from publisher.support.errors import counted, first_of

MOST_NAMED = 5
THINNEST_PAGE, THICKEST_PAGE, THICKEST_COVER, THICKEST_CASE = 0.0015, 0.0035, 0.08, 0.4
"""Inches."""


def on_sections(sections: Sequence[BookSection]) -> Iterator[str]:
    given = [section for section in sections if isinstance(section, GivenSection)]
    if notes := [f"note: {remark}" for section in given for remark in section.remarks]:
        yield first_of(notes)
    ordered = [(part.place + 1, part.rank) for part in sections if isinstance(part, NewSection)]
    for (_, before), (number, rank) in pairwise(ordered):
        if rank < before:
            yield (
                f"Section {number} is {LEVELS[rank]}, after one that is {LEVELS[before]}. "
                "Sections are printed in the order given; reorder them if levels should only rise."
            )
            break


def on_interior(plan: Plan) -> Iterator[str]:
    book = plan.design.book
    if book.printed_by.may_not_sell(book.page):
        yield (
            f"{book.printed_by.name} sells only certain trims, and we cannot vouch for "
            f"{book.page}. Check that it is on their list."
        )
    if (padding := plan.pages - plan.last_used - 1) > 1:
        yield f"{padding} pages for notes bring the book up to a page count that the printer takes."
    kinds = (kind[:2] for part in plan.parts for kind in part.section.kinds)
    sides = (side for part in plan.parts for page in part.pages for side in page.sides)
    least = dict(sorted(zip(kinds, sides, strict=True), reverse=True))
    for (width, height), side in sorted(least.items()):
        if side < CRAMPED_SIDE:
            yield f"The {width}×{height} squares are only {side / MM:.1f} mm; a larger trim helps."


def on_cover(cover: Cover, inherited: Container[str]) -> Iterator[str]:
    """`inherited` has the keys that an edition takes from the top of the file."""
    book, pages = cover.wrap.design.book, cover.wrap.pages
    key, width = ("case", book.case.spine) if book.case else ("spine_width", book.spine_width)
    most = THICKEST_PAGE * pages + (THICKEST_CASE if book.case else THICKEST_COVER)
    remedy = f"Ask your printer for the width at this page count, and give it in `{key}`."
    if width and not THINNEST_PAGE * pages <= width <= most:
        yield f"A spine of {width:.3g} in is unusual for {pages} pages. {remedy}"
    elif width and key in inherited:
        yield f"This edition has {pages} pages, and the main edition's spine. {remedy}"
    named = book.author and book.cover.lettering
    if book.printed_by.needs_author and not (named or book.cover.whole):
        yield (
            f"{book.printed_by.name} sells through shops only a book whose cover names its "
            f"author. {'See that your picture does.' if book.author else 'Give an `author`.'}"
        )
    if book.demands.print_barcode and not barcode.is_printed(cover.wrap):
        cause = "its area is too small" if book.isbn else "there is no `isbn`"
        yield f"The cover has no barcode, since {cause}. Shops need one."
    if (dpi := cover.picture_dpi) and dpi < PRINT_DPI:
        yield f"The cover's picture prints at {dpi} dpi; printers ask for {PRINT_DPI}."


def on_spine(cover: Cover) -> str:
    book = cover.wrap.design.book
    if book.cover.whole:
        return f"as {book.cover.whole.name} has it"
    if cover.has_spine_text:
        return "with text"
    if cover.wrap.pages < (least := book.demands.spine_text_pages):
        return f"with no text, which {book.printed_by.name} allows only from {least} pages"
    if too_thin_for_text(cover.wrap):
        return f"too thin for {book.demands.least_type:g} pt text"
    return "with no text, since the title is too long for it"


def on_isbns(books: Mapping[Path, Book]) -> Iterator[str]:
    """The same edition may keep its ISBN at a second printer."""
    numbered = [(folder, compact(b.isbn, convert=True), b) for folder, b in books.items() if b.isbn]
    for (folder, isbn, one), (other_folder, other_isbn, other) in combinations(numbered, 2):
        forms = {(b.page, b.language, b.large_print, bool(b.case)) for b in (one, other)}
        if isbn == other_isbn and len(forms) > 1:
            yield f"{folder} and {other_folder} are different editions, so each needs its own ISBN."


def on_repeats(neighbours: Sequence[tuple[Path, int]]) -> Iterator[str]:
    """Each neighbour comes with the number of puzzles that it shares."""
    if neighbours:
        named = [f"{counted(count, 'puzzle')} of {folder}" for folder, count in neighbours]
        others = counted(len(named) - MOST_NAMED, "more book")
        more = f", and those of {others}" if named[MOST_NAMED:] else ""
        yield (
            f"this book repeats {', '.join(named[:MOST_NAMED])}{more}. "
            "A copied `seed` does that. If it is another edition of the same book, list it under "
            "`editions` in that book's file. If it is a new volume and not yet published, give it "
            f"a seed of its own, list the others under `exclude`, and delete its {IN_BOOK} and "
            f"{SPARE}."
        )
