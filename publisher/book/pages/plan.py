"""The order of the pages. Only hints need the puzzles, so most faults show before any is made."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import chain
from math import ceil
from pathlib import Path

from publisher.book.imported.inserted import InsertedPage, read_pages
from publisher.book.pages import fixed_pages
from publisher.book.pages.design import Design, PageOf, UnplacedPage
from publisher.book.pages.hints import HintChapter
from publisher.book.pages.keys import plan_keys
from publisher.book.pages.lessons import Lessons
from publisher.book.pages.puzzle_pages import PuzzlePage, plain_looks, plan_puzzles
from publisher.book.preflight import Edges
from publisher.book.puzzles.nudges import Hint
from publisher.book.puzzles.sections import BookSection, shape
from publisher.config.book import Book
from publisher.config.book_sections import NewPuzzles, OwnBoards, PublishedDays
from publisher.config.loading import Mistakes
from publisher.config.papers import PER_PAGE
from publisher.config.printers import SpareMargin
from publisher.config.values import check_printable
from publisher.config.yamlfile import Place
from publisher.draw.marks import INCH, Figure, Mark, Page
from publisher.draw.shapes import GREYS
from publisher.draw.typeset import Typeset
from publisher.engine.board import Puzzle
from publisher.print.fitting import Fit
from publisher.wording.words import Wording

_SIZE_KEYS = {NewPuzzles: "size", OwnBoards: "boards", PublishedDays: "sizes"}
COMPACT_RULE = 0.55
BLANK = UnplacedPage(numbered=False)

Pages = list[UnplacedPage]


@dataclass(frozen=True)
class Plan:
    """Its parts are laid out before pages have numbers, and so serve both print and screen."""

    design: Design
    own_front: list[Pages]
    lessons: Pages
    puzzle_pages: list[list[PuzzlePage]]
    hints: Pages
    key_pages: Pages
    own_back: list[Pages]

    @cached_property
    def in_order(self) -> Pages:
        # Printers limit blank pages, so the padding is ruled for notes, but for the very last page.
        notes = [fixed_pages.notes_page(self.design)] * (self.padding - 1)
        return [*self._unpadded, *notes, BLANK] if self.padding else self._unpadded

    @property
    def padding(self) -> int:
        """How many pages at the end only bring the count up to one that the printer takes."""
        demands, count = self.design.book.demands, len(self._unpadded)
        least = max(count + demands.blank_last_page, demands.least_pages)
        padded = ceil(least / demands.page_multiple) * demands.page_multiple
        return 0 if self.design.on_screen else padded - count

    @property
    def pages(self) -> int:
        return len(self.in_order)

    @property
    def inserted(self) -> dict[int, InsertedPage]:
        return {n: page.inserted for n, page in enumerate(self.in_order, 1) if page.inserted}

    @cached_property
    def page_of(self) -> PageOf:
        return _numbers(self.in_order)

    def on_screen(self) -> "Plan":
        """The screen edition's plan, which keeps page 1 for the cover and has no blank page."""
        return replace(self, design=replace(self.design, on_screen=True))

    def with_hints(self, find: Callable[[], Sequence[Sequence[Hint]]]) -> "Plan":
        """`find` gives each puzzle's hints. Raises Mistakes if they make the book too long."""
        design, book = self.design, self.design.book
        if not (book.hints and any(hints := find())):
            return self
        plan = replace(self, hints=HintChapter(design, hints).pages())
        same_gutter = book.least_inside(plan.pages) == book.least_inside(self.pages)
        if same_gutter and plan.pages <= book.demands.most_pages:
            return plan
        return plan_book(book, design.sections, design.words, design.typeset, design.year, hints)

    def filled(self, puzzles: Sequence[Puzzle]) -> list[Page]:
        """The finished pages."""
        design, pages = self.design, []
        for number, page in enumerate(self.in_order, 1):
            content = list(page.draw(puzzles, self.page_of)) if page.draw else page.marks
            placed = design.place(page, content, number)
            pages.append(Page(list(_inked(design, placed)), page.bookmarks))
        return pages

    @cached_property
    def _unpadded(self) -> Pages:
        design, own_front = self.design, list(self.own_front)
        front = [fixed_pages.title_page(design), fixed_pages.copyright_page(design)]
        # A dedication goes before the contents. From the first file with a title, all go after.
        while own_front and not any(page.bookmarks for page in own_front[0]):
            first, *others = own_front.pop(0)
            front += [replace(first, on_the_right=True), *others]
        puzzles = Pages()
        for section, held in zip(design.sections, self.puzzle_pages, strict=True):
            puzzles += [fixed_pages.section_opener(design, section), *held]
        opener = [] if design.compact_answers else [fixed_pages.answers_opener(design)]
        back = [*self.hints, *opener, *self.key_pages, *chain(*self.own_back)]
        groups = [*chain(*own_front), *self.lessons], puzzles, back
        contents = fixed_pages.contents(design, groups, {})
        contents[0].on_the_right = True
        pages = _with_blanks(design, [*front, *contents, *chain(*groups)])
        # The contents take the same room whatever their page numbers are.
        finished = fixed_pages.contents(design, groups, _numbers(pages))
        for page, with_numbers in zip(contents, finished, strict=True):
            page.marks = with_numbers.marks
        return pages


def _with_blanks(design: Design, given: Pages) -> Pages:
    if design.on_screen:
        return [BLANK, *(page for page in given if not (page.inserted and page.inserted.blank))]
    pages = Pages()
    for page in given:
        pages += [BLANK, page] if page.on_the_right and len(pages) % 2 else [page]
    return pages


def _numbers(pages: Pages) -> PageOf:
    """What runs over several pages is found on the first."""
    backwards = reversed([*enumerate(pages, 1)])
    return {held: number for number, page in backwards for held in (page, *page.holds)}


def _inked(design: Design, drawn: Iterator[Mark]) -> Iterator[Mark]:
    inks = {**GREYS, "lit": min(GREYS["lit"], 1 - design.book.demands.least_tint / 100)}
    # On small squares with no numbers, black lines would compete with the shading.
    bare = inks if design.typeset.large else {**inks, "rule": COMPACT_RULE}
    for mark in drawn:
        if isinstance(mark, Figure):
            own = inks if mark.diagram.numbered else bare
            mark = mark._replace(inks=own, least_type=design.typeset.smallest)
        yield mark


def plan_book(
    book: Book,
    sections: Sequence[BookSection],
    words: Wording,
    typeset: Typeset,
    year: int,
    hints: Sequence[Sequence[Hint]] = (),
) -> Plan:
    """Raises Mistakes, which name the settings to change."""
    most = book.demands.most_pages
    if mistakes := list(_unprintable_days(sections, typeset)):
        raise Mistakes(mistakes)
    own_front = [_read_own(path, book) for path in book.front_pages]
    own_back = [_read_own(path, book) for path in book.back_pages]
    # A wider gutter can only add pages, so the first that suits its own page count is right.
    for up_to_pages, inside in book.gutters.items():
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
        plan = Plan(
            design,
            [set_in(design) for set_in in own_front],
            Lessons(design).pages(),
            puzzle_pages,
            HintChapter(design, hints).pages() if hints else [],
            key_pages,
            [set_in(design) for set_in in own_back],
        )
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
        pages = [UnplacedPage(numbered=False, inserted=page) for page in inserted]
        pages[0].on_the_right = True
        return lambda _: pages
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
        # Each must also fit with no hint, as it does in the sampler.
        panels += [replace(panel, hint="") for panel in panels if panel.hint]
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
            ("sections", place, _SIZE_KEYS[type(section.settings)]),
            f"{cause} within the margins of this {book.page} book; the largest that fits is "
            f"{most}×{most}. Choose that, or a larger trim",
        )


def _unprintable_days(
    sections: Sequence[BookSection], typeset: Typeset
) -> Iterator[tuple[Place, str]]:
    """A publication's fonts may have letters that the book's lack."""
    for section in sections:
        for day, setter, note in section.datelines:
            try:
                check_printable(setter + note, typeset.fonts)
            except ValueError as error:
                yield ("sections", section.place), f"in the note or the credit of {day}, {error}"
