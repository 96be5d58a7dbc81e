"""The order of the pages. Only hints need the puzzles, so most faults show before any is made."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from math import ceil
from pathlib import Path
from typing import NamedTuple

from publisher.book.imported.inserted import InsertedPage, read_pages
from publisher.book.pages import fixed_pages
from publisher.book.pages.design import Design, UnplacedPage
from publisher.book.pages.fixed_pages import ContentsLine
from publisher.book.pages.hints import HintChapter, Links, find_lessons
from publisher.book.pages.keys import KeyPage, key_page, plan_keys
from publisher.book.pages.lessons import lesson_pages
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

Pages = list[UnplacedPage]
PlannedPage = UnplacedPage | PuzzlePage | HintChapter | KeyPage
"""The chapter of hints stands for each of its pages."""


class Unnumbered(NamedTuple):
    """All that is laid out before pages have numbers, and so serves both print and screen."""

    own_front: list[Pages]
    lessons: Pages
    puzzle_pages: list[list[PuzzlePage]]
    key_pages: list[KeyPage]
    own_back: list[Pages]
    hints: HintChapter | None = None


@dataclass(frozen=True)
class Plan:
    design: Design
    unnumbered: Unnumbered
    in_order: list[PlannedPage]
    padding: int
    """How many pages at the end only bring the count up to one that the printer takes."""

    @property
    def pages(self) -> int:
        return len(self.in_order)

    @property
    def inserted(self) -> dict[int, InsertedPage]:
        return {
            number: page.inserted
            for number, page in enumerate(self.in_order, 1)
            if isinstance(page, UnplacedPage) and page.inserted
        }

    def on_screen(self) -> "Plan":
        """The screen edition's plan, which keeps page 1 for the cover and has no blank page."""
        return _numbered(replace(self.design, on_screen=True), self.unnumbered)

    def with_hints(self, find: Callable[[], Sequence[Sequence[Hint]]]) -> "Plan":
        """`find` gives each puzzle's hints. Raises Mistakes if they make the book too long."""
        design, book = self.design, self.design.book
        if not (book.hints and any(hints := find())):
            return self
        plan = _numbered(design, self.unnumbered._replace(hints=HintChapter(design, hints)))
        same_gutter = book.least_inside(plan.pages) == book.least_inside(self.pages)
        if same_gutter and plan.pages <= book.demands.most_pages:
            return plan
        return plan_book(book, design.sections, design.words, design.typeset, design.year, hints)

    def numbers_of(self, pages: Sequence[object]) -> list[int]:
        wanted = set(map(id, pages))
        return [number for number, page in enumerate(self.in_order, 1) if id(page) in wanted]

    def filled(self, puzzles: Sequence[Puzzle]) -> list[Page]:
        """The finished pages."""
        design, pages = self.design, []
        puzzle_on: dict[int, int] = {}
        answer_on: dict[int, int] = {}
        for number, page in enumerate(self.in_order, 1):
            if isinstance(page, PuzzlePage):
                puzzle_on |= dict.fromkeys(page.numbers, number)
            elif isinstance(page, list):
                answer_on |= {n: number for row in page for n in row.numbers}
        hint_on, hint_pages = {}, iter(Pages())
        if hints := self.unnumbered.hints:
            lessons = self.unnumbered.lessons
            lesson_on = find_lessons(design, zip(self.numbers_of(lessons), lessons, strict=True))
            hint_on = hints.hint_pages(self.numbers_of([hints])[0])
            hint_pages = hints.pages(Links(puzzle_on, lesson_on, hint_on))
        for number, page in enumerate(self.in_order, 1):
            if isinstance(page, PuzzlePage):
                page = page.filled(design, puzzles, answer_on, hint_on)
            elif isinstance(page, HintChapter):
                page = next(hint_pages)
            elif isinstance(page, list):
                page = key_page(design, page, puzzles, puzzle_on)
            pages.append(Page(list(_inked(design, design.place(page, number))), page.bookmarks))
        return pages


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
        unnumbered = Unnumbered(
            [set_in(design) for set_in in own_front],
            lesson_pages(design),
            puzzle_pages,
            key_pages,
            [set_in(design) for set_in in own_back],
            HintChapter(design, hints) if hints else None,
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


class _Part(NamedTuple):
    """Pages that follow one another."""

    pages: Sequence[PlannedPage]
    listed: Sequence[ContentsLine] = ()
    """Its lines in the contents, with pages counted from its first as 0."""
    on_the_right: bool = True


def _own_part(design: Design, pages: Pages) -> _Part:
    """The lessons, or a file of the user's. A screen has no use for their blank pages."""
    kept = [one for one in pages if not (design.on_screen and one.inserted and one.inserted.blank)]
    listed = [ContentsLine(name, "", n) for n, one in enumerate(kept) for _, name in one.bookmarks]
    return _Part(kept, listed, on_the_right=any(page.inserted for page in pages))


def _section_part(design: Design, pages: list[PuzzlePage]) -> _Part:
    section = pages[0].section
    line = ContentsLine(design.section_title(section), fixed_pages.span(design, section.numbers), 0)
    return _Part([fixed_pages.section_opener(design, section), *pages], [line])


def _numbered(design: Design, unnumbered: Unnumbered) -> Plan:
    blank, demands = UnplacedPage(numbered=False), design.book.demands
    pages: list[PlannedPage] = [blank] if design.on_screen else []

    def add(part: _Part) -> list[ContentsLine]:
        if part.on_the_right and len(pages) % 2 and not design.on_screen:
            pages.append(blank)
        listed = [line._replace(page=len(pages) + 1 + line.page) for line in part.listed]
        pages.extend(part.pages)
        return listed

    pages += fixed_pages.title_page(design), fixed_pages.copyright_page(design)
    # A dedication goes before the contents. From the first file with a title, all go after them.
    own_front = [_own_part(design, file) for file in unnumbered.own_front]
    while own_front and not own_front[0].listed:
        add(own_front.pop(0)._replace(on_the_right=True))
    opener = [] if design.compact_answers else [fixed_pages.answers_opener(design)]
    line = ContentsLine(design.words("book.answers"), "", 0)
    answers = _Part([*opener, *unnumbered.key_pages], [line], on_the_right=bool(opener))
    hints = []
    if chapter := unnumbered.hints:
        line = ContentsLine(design.words("book.hints.title"), "", 0)
        hints.append(_Part([chapter] * chapter.length, [line], on_the_right=False))
    groups = (
        [*own_front, _own_part(design, unnumbered.lessons)],
        [_section_part(design, held) for held in unnumbered.puzzle_pages],
        [*hints, answers, *(_own_part(design, file) for file in unnumbered.own_back)],
    )
    # The contents take the same room whatever their page numbers are.
    lines = [[line for part in group for line in part.listed] for group in groups]
    add(_Part(unfinished := fixed_pages.contents(design, lines)))
    contents = slice(len(pages) - len(unfinished), len(pages))
    lines = [[line for part in group for line in add(part)] for group in groups]
    pages[contents] = fixed_pages.contents(design, lines)

    least = max(len(pages) + demands.blank_last_page, demands.least_pages)
    count = ceil(least / demands.page_multiple) * demands.page_multiple
    if padding := 0 if design.on_screen else count - len(pages):
        # Printers limit blank pages, so the padding is ruled for notes, but for the very last page.
        pages += [fixed_pages.notes_page(design)] * (padding - 1) + [blank]
    return Plan(design, unnumbered, pages, padding)
