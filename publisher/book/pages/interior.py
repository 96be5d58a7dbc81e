"""The planned pages, filled with the puzzles."""

from collections.abc import Iterator, Sequence
from math import ceil

from publisher.book.pages import front
from publisher.book.pages.design import Design, UnplacedPage
from publisher.book.pages.keys import key_page
from publisher.book.pages.plan import Plan
from publisher.book.pages.puzzle_panel import puzzle_panel
from publisher.book.preflight import Edges, Requirements
from publisher.book.puzzles.sections import BookSection
from publisher.draw import marks
from publisher.draw.marks import INCH, MM, Block, Figure, Mark, Page, Patch, Rule
from publisher.draw.shapes import GREYS
from publisher.draw.typeset import LARGE_PRINT
from publisher.engine.board import LEVELS, Puzzle

NOTES_LINE_SPACING = 9 * MM
COMPACT_RULE = 0.55


def interior_pages(plan: Plan, puzzles: Sequence[Puzzle]) -> list[Page]:
    design, unplaced = plan.design, dict(plan.ready)
    puzzle_pages: list[int] = []
    for part in plan.parts:
        for at, held in enumerate(part.pages, part.opener + 1):
            puzzle_pages += [at] * len(held.numbers)
    key_pages: dict[int, int] = {}
    for at, rows in enumerate(plan.unnumbered.key_pages, plan.first_key_page):
        unplaced[at] = key_page(design, rows, puzzles, puzzle_pages)
        key_pages |= {number: at for row in rows for number in row.numbers}
    for section, opener, pages_held in plan.parts:
        unplaced[opener] = _section_opener(design, section)
        for at, (numbers, slots, sides) in enumerate(pages_held, opener + 1):
            page = unplaced[at] = UnplacedPage(head=design.section_title(section))
            for n, slot, side in zip(numbers, slots, sides, strict=False):
                panel = puzzle_panel(design, puzzles[n - 1], n, key_pages[n], section.dateline(n))
                page.marks += panel.in_slot(slot, side)
                page.bookmarks.append((1, panel.label))
    if not design.compact_answers:
        intro = design.centred(design.words("book.answers_intro"), design.body)
        unplaced[plan.answers_opener] = _opener(design, design.words("book.answers"), [], [intro])
    # Printers limit blank pages, so the padding is ruled for notes, but for the very last page.
    for number in range(plan.last_used + 1, plan.pages):
        unplaced[number] = _notes(design)
    inks = {**GREYS, "lit": min(GREYS["lit"], 1 - design.book.demands.least_tint / 100)}
    # On small squares with no numbers, black lines would compete with the shading.
    bare = inks if design.typeset.large else {**inks, "rule": COMPACT_RULE}

    def inked(mark: Mark) -> Mark:
        if not isinstance(mark, Figure):
            return mark
        return mark._replace(inks=inks if mark.diagram.numbered else bare)

    pages = []
    for number in range(1, plan.pages + 1):
        page = unplaced.get(number) or UnplacedPage(numbered=False)
        pages.append(Page(list(map(inked, design.place(page, number))), page.bookmarks))
    return pages


def interior_requirements(plan: Plan) -> Requirements:
    book, demands, (width, height) = plan.design.book, plan.design.book.demands, plan.design.size
    bleed, multiple = INCH * demands.interior_bleed, demands.page_multiple

    def margins(pages: int) -> Edges:
        return Edges(INCH * book.least_inside(pages), *[INCH * demands.outside_margin] * 3)

    return Requirements(
        size=(width + bleed + bleed * demands.gutter_bleed, height + 2 * bleed),
        page_counts=range(
            ceil(demands.least_pages / multiple) * multiple, demands.most_pages + 1, multiple
        ),
        least_type=max(demands.least_type, LARGE_PRINT * book.large_print),
        least_line=demands.least_line,
        bleed=bleed,
        gutter_bleed=demands.gutter_bleed,
        least_tint=demands.least_tint / 100,
        most_blank_pages=demands.most_blank_pages,
        blank_last_page=demands.blank_last_page,
        margins=margins,
        pdf_x=demands.pdf_x,
        page_sources={number: page.source for number, page in plan.inserted.items()},
    )


def _section_opener(design: Design, section: BookSection) -> UnplacedPage:
    title, kind = design.section_title(section), design.level_and_size(section)
    one_level = len({puzzle.level for puzzle in section.stand_ins}) == 1
    advice = design.words(f"book.levels.{LEVELS[section.rank]}") if one_level else ""
    below = [
        design.centred("" if kind == title else kind, design.typeset.bold(12 * design.scale)),
        design.centred(front.span(design, section.numbers), design.typeset.bold(12 * design.scale)),
        marks.paragraph(advice, design.body, min(design.measure, 22 * design.body.size), "centre"),
    ]
    side = 11 * design.scale
    meter = marks.beside(_meter(section.rank + 1, side), 0.36 * side)
    return _opener(design, title, [meter] * one_level, below)


def _meter(rank: int, side: float) -> Iterator[Block]:
    """A square for each level, shaded up to this one."""
    for place in range(len(LEVELS)):
        yield Block(
            side, side, [Patch(0, 0, side, side, GREYS["shade" if place < rank else "tint"])]
        )


def _opener(design: Design, title: str, above: list[Block], below: list[Block]) -> UnplacedPage:
    area, typeset = design.area, design.typeset
    style = typeset.display(36 * design.scale, title)
    style = style.shrunk(title, area.width, 2, max(16, typeset.smallest))
    parts = [
        *above,
        design.centred(title, style),
        marks.rule(64 * design.scale, 1.5),
        marks.stack(below, 0.55 * design.body.size, "centre"),
    ]
    block = marks.stack(parts, 14 * design.scale, "centre")
    return UnplacedPage(block.at(0, 0.36 * (area.height - block.height)), bookmarks=[(0, title)])


def _notes(design: Design) -> UnplacedPage:
    [page] = design.chapter(design.words("book.notes"), [])
    page.bookmarks = []
    left, top = page.marks[-1].x, page.marks[-1].y
    spacing = NOTES_LINE_SPACING * (1.4 if design.typeset.large else 1)
    for line in range(1, int((design.area.height - top) / spacing) + 1):
        page.marks.append(Rule(left, top + line * spacing, design.measure, ink=0.55))
    return page
