"""Page arithmetic. It needs no puzzles, so a book that cannot be printed is refused at once."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from math import ceil
from pathlib import Path
from typing import NamedTuple

from publisher.book.imported.inserted import InsertedPage, read_pages
from publisher.book.pages import front
from publisher.book.pages.design import Design, UnplacedPage
from publisher.book.pages.keys import KeyPage, plan_keys
from publisher.book.pages.lessons import lesson_pages
from publisher.book.pages.puzzle_pages import PuzzlePage, plain_looks, plan_puzzles
from publisher.book.preflight import Edges
from publisher.book.puzzles.sections import (
    BookSection,
    DatedSection,
    GivenSection,
    NewSection,
    shape,
)
from publisher.config.book import Book
from publisher.config.book_sections import PER_PAGE
from publisher.config.loading import Mistakes
from publisher.config.printers import SpareMargin
from publisher.config.values import check_printable
from publisher.config.yamlfile import Place
from publisher.draw.marks import INCH
from publisher.draw.typeset import Typeset
from publisher.print.fitting import Fit
from publisher.wording.words import Wording

_SIZE_KEYS = {NewSection: "size", GivenSection: "boards", DatedSection: "sizes"}

Pages = list[UnplacedPage]


class PlacedSection(NamedTuple):
    """Where a section's title page and puzzles fall."""

    section: BookSection
    opener: int
    pages: list[PuzzlePage]
    """They follow the opener."""


class Unnumbered(NamedTuple):
    """All that is laid out before pages have numbers, and so serves both print and screen."""

    own_front: list[Pages]
    lessons: Pages
    puzzle_pages: list[list[PuzzlePage]]
    key_pages: list[KeyPage]
    own_back: list[Pages]


@dataclass(frozen=True)
class Plan:
    design: Design
    unnumbered: Unnumbered
    ready: dict[int, UnplacedPage]
    """The pages that need no puzzles, by number."""
    parts: list[PlacedSection]
    answers_opener: int
    """The page that has the answers' title."""
    first_key_page: int
    last_used: int
    pages: int

    @cached_property
    def inserted(self) -> dict[int, InsertedPage]:
        return {number: page.inserted for number, page in self.ready.items() if page.inserted}

    def on_screen(self) -> "Plan":
        """The screen edition's plan, which keeps page 1 for the cover and has no blank page."""
        return _numbered(replace(self.design, on_screen=True), self.unnumbered)


def plan_book(
    book: Book, sections: Sequence[BookSection], words: Wording, typeset: Typeset, year: int
) -> Plan:
    """Raises Mistakes, which name the settings to change."""
    most = book.demands.most_pages
    if mistakes := list(_unprintable_days(sections, typeset)):
        raise Mistakes(mistakes)
    own_front = [_read_own(path, book) for path in book.front_pages]
    own_back = [_read_own(path, book) for path in book.back_pages]
    # A wider gutter can only add pages, so the first that suits its own page count is right.
    for up_to_pages, inside in book.gutters:
        for spare in book.printed_by.spare_margins:
            design = Design(book, sections, words, typeset, year, _margins(book, inside, spare))
            if not (mistakes := list(_misfits(design))):
                break
        else:
            raise Mistakes(mistakes)
        puzzle_pages = plan_puzzles(design)
        length = sum(map(len, puzzle_pages))
        key_pages = plan_keys(design, length)
        # Laying out the prose is slow, and cannot shorten a book that is too long already.
        if length + len(key_pages) > up_to_pages and up_to_pages < most:
            continue
        unnumbered = Unnumbered(
            [set_in(design) for set_in in own_front],
            lesson_pages(design),
            puzzle_pages,
            key_pages,
            [set_in(design) for set_in in own_back],
        )
        plan = _numbered(design, unnumbered)
        if plan.pages <= up_to_pages or plan.pages > most:
            break
    if plan.pages > most:
        made_as = "a hardback" if book.case else f"{book.page} on {book.paper} paper"
        cause = (
            f"need at least {plan.pages:,} pages, but the limit for {made_as} is {most:,}; use "
            "fewer puzzles, more to a page, `answers: compact` or another trim"
        )
        raise Mistakes([(("sections",), cause)])
    return plan


def _read_own(path: Path, book: Book) -> Callable[[Design], Pages]:
    """A file of the user's pages is read once, and set again for each margin that is tried."""
    if path.suffix.lower() == ".pdf":
        inserted = read_pages(path, (INCH * book.page.width, INCH * book.page.height))
        return lambda _: [UnplacedPage(numbered=False, inserted=page) for page in inserted]
    from publisher.book.imported.markdown import Markdown

    return Markdown(path).pages


def _margins(book: Book, least_inside: float, spare: SpareMargin) -> Edges:
    printer, least = book.printed_by, book.demands.outside_margin
    # One narrow margin that was given is not meant for all sides.
    usual = max(least, printer.specification.outside_margin * printer.takes_any_margins)
    margins = []
    for edge in Edges._fields:
        floor = least_inside if edge == "inside" else least
        given = getattr(book.margins, edge)
        if given and given < floor - 1e-6:
            cause = f"is less than the printer's least for this book, {floor:g} in"
            raise Mistakes([(("margins", edge), cause)])
        roomy = floor + spare.inside if edge == "inside" else usual + spare.elsewhere
        margins.append(INCH * (given or roomy))
    return Edges(*margins)


def _misfits(design: Design) -> Iterator[tuple[Place, str]]:
    book, points = design.book, design.typeset.smallest
    if min(design.area.width / 13, design.area.height / 15) < design.body.size:
        yield (
            ("margins",) if "margins" in book.model_fields_set else ("trim",),
            f"too little room is left on the page for {design.body.size:g} pt text",
        )
        return

    for section, looks in zip(design.sections, plain_looks(design), strict=True):
        place, per_page = section.place, section.settings.per_page
        panels = [look.panel(design) for look in looks]
        if Fit(panels, design.area, per_page or 1).allows():
            continue
        largest = max(section.stand_ins, key=lambda puzzle: max(shape(puzzle)))
        cause = "a {}×{} board cannot have {:g} pt numbers".format(*shape(largest), points)
        if fitting := [count for count in PER_PAGE if Fit(panels, design.area, count).allows()]:
            yield (
                ("sections", place, "per_page"),
                f"{cause} at {per_page} a page; the most that fit is {fitting[-1]}",
            )
            continue
        most = Fit(panels, design.area).largest_board()
        yield (
            ("sections", place, _SIZE_KEYS[type(section)]),
            f"{cause} within the margins of this {book.page} book; the largest that fits is "
            f"{most}×{most}. Choose that, or a larger trim",
        )


def _unprintable_days(
    sections: Sequence[BookSection], typeset: Typeset
) -> Iterator[tuple[Place, str]]:
    """A publication's fonts may have letters that the book's lack."""
    for section in sections:
        for day, setter, note in section.datelines if isinstance(section, DatedSection) else ():
            try:
                check_printable(setter + note, typeset.fonts)
            except ValueError as error:
                yield ("sections", section.place), f"in the note or the credit of {day}, {error}"


class _PageCounter:
    """Gives out page numbers."""

    def __init__(self, on_screen: bool) -> None:
        self._on_screen = on_screen
        self.last = 1 if on_screen else 0
        self.ready: dict[int, UnplacedPage] = {}

    def reserve(self, count: int, on_the_right: bool = False) -> int:
        """Take so many pages, and return the number of the first."""
        first = self.last + 1 + (on_the_right and not self._on_screen) * (self.last % 2)
        self.last = first + count - 1
        return first

    def add(self, pages: Pages, on_the_right: bool = False) -> None:
        if self._on_screen:
            pages = [page for page in pages if not (page.inserted and page.inserted.blank)]
        self.ready |= enumerate(pages, self.reserve(len(pages), on_the_right))


def _numbered(design: Design, unnumbered: Unnumbered) -> Plan:
    demands, counter = design.book.demands, _PageCounter(design.on_screen)
    counter.add([front.title_page(design), front.copyright_page(design)])
    # A dedication goes before the contents. From the first file with a title, all go after them.
    after_contents = list(unnumbered.own_front)
    while after_contents and not any(page.bookmarks for page in after_contents[0]):
        counter.add(after_contents.pop(0), on_the_right=True)
    # The contents take the same room whatever their page numbers are.
    titles = [
        front.titles_in((0, page) for pages in files for page in pages)
        for files in ([*after_contents, unnumbered.lessons], unnumbered.own_back)
    ]
    length = len(front.contents(design, titles[0], [0] * len(design.sections), 0, titles[1]))
    contents = counter.reserve(length, on_the_right=True)
    for pages in after_contents:
        counter.add(pages, on_the_right=bool(pages[0].inserted))
    counter.add(unnumbered.lessons)

    parts = []
    for section, held in zip(design.sections, unnumbered.puzzle_pages, strict=True):
        opener = counter.reserve(1 + len(held), on_the_right=True)
        parts.append(PlacedSection(section, opener, held))
    answers = counter.reserve(0) if design.compact_answers else counter.reserve(1, True)
    first_key_page = counter.reserve(len(unnumbered.key_pages))
    for pages in unnumbered.own_back:
        counter.add(pages, on_the_right=bool(pages[0].inserted))

    placed = counter.ready.items()
    before = front.titles_in((n, page) for n, page in placed if contents < n < answers)
    after = front.titles_in((n, page) for n, page in placed if n > answers)
    listed = front.contents(design, before, [part.opener for part in parts], answers, after)
    ready = counter.ready | dict(enumerate(listed, contents))
    least = max(counter.last + demands.blank_last_page, demands.least_pages)
    count = ceil(least / demands.page_multiple) * demands.page_multiple
    count = counter.last if design.on_screen else count
    return Plan(design, unnumbered, ready, parts, answers, first_key_page, counter.last, count)
