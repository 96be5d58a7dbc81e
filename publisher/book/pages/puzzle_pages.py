"""Which puzzles share each page, and how large their squares are."""

from collections import Counter
from collections.abc import Callable, Iterator
from datetime import date
from functools import cache, partial
from statistics import mode
from typing import NamedTuple

from publisher.book.pages.design import Design
from publisher.book.pages.puzzle_panel import puzzle_panel
from publisher.book.puzzles.annual import Dateline
from publisher.book.puzzles.sections import BookSection, DatedSection
from publisher.config.book_sections import PER_PAGE
from publisher.config.loading import Mistakes
from publisher.draw.marks import MM, Box
from publisher.draw.panels import Panel
from publisher.engine.board import Grade
from publisher.print.fitting import GAP, PENCIL_SIDE, ROOMY_SIDE, WIDE_GAP, Fit
from publisher.print.proving import stand_in

CRAMPED_SIDE, USUAL_SIDE, LARGEST_SIDE = 6 * MM, 16 * MM, 32 * MM
WIDTH_FILLED = 0.85


class Look(NamedTuple):
    """All that decides how much room a puzzle needs."""

    width: int
    height: int
    level: Grade
    dateline: Dateline | None

    def panel(self, design: Design) -> Panel:
        """A stand-in, under a caption as wide as any in the book."""
        puzzle, page = stand_in(self.width, self.height, self.level), design.book.demands.most_pages
        return puzzle_panel(design, puzzle, design.count, page, self.dateline)


class PuzzlePage(NamedTuple):
    numbers: range
    slots: list[Box]
    sides: list[float]


Places = tuple[list[Box], dict[Look, float]]
"""The slots on a page, and the square for each kind of puzzle."""


def plain_looks(design: Design) -> list[list[Look]]:
    """For each section, one of each shape and level, with the book's widest date but no note."""
    dated = [part for part in design.sections if isinstance(part, DatedSection)]
    days = sorted({line.date for part in dated for line in part.datelines})
    widest = max(days, key=lambda day: design.body.width(design.words.date(day)), default=date.min)
    lines = {part.first_number: Dateline(widest) for part in dated}
    kinds = ((part.first_number, dict.fromkeys(part.boards)) for part in design.sections)
    return [[Look(*kind, lines.get(number)) for kind in each] for number, each in kinds]


def plan_puzzles(design: Design) -> list[list[PuzzlePage]]:
    """Each section's pages. In large print, no board has smaller numbers than a larger one."""
    planned: dict[int, list[PuzzlePage]] = {}
    sides: dict[int, float] = {}
    plain, arranged = plain_looks(design), cache(partial(_arranged, design))
    sizes = [max(max(look.width, look.height) for look in looks) for looks in plain]
    for n, size in sorted(enumerate(sizes), key=lambda each: -each[1]):
        larger = [side for other, side in sides.items() if other > size and design.typeset.large]
        fit = partial(arranged, max(larger, default=0))
        planned[n] = list(_pages(design, design.sections[n], plain[n], fit))
        sides[size] = max(sides.get(size, 0), min(min(page.sides) for page in planned[n]))
    return [planned[n] for n in sorted(planned)]


def _arranged(
    design: Design, to_match: float, held: frozenset[Look], count: int, least: float
) -> Places | None:
    """None if squares would be under `least` or `to_match`. With no `least`, legible is enough."""
    shown, area = [look.panel(design) for look in held], design.area
    if least:
        least = max(least, to_match, min(panel.side_under_caption() for panel in shown))
    gap = WIDE_GAP if design.typeset.large and least else GAP
    if not Fit(shown, area, count, gap).allows(least):
        return None
    # On a large page, even a small board takes most of the width.
    filling = WIDTH_FILLED * area.width / min(look.width for look in held)
    slots, sides = Fit(shown, area, count).arranged(min(LARGEST_SIDE, max(USUAL_SIDE, filling)))
    if len(slots) > count:  # The odd one out is centred.
        slots[-2] = slots[-2]._replace(x=(slots[-2].x + slots[-1].x) / 2)
    return slots[:count], dict(zip(held, sides, strict=True))


def _pages(
    design: Design, section: BookSection, plain: list[Look], arranged: Callable[..., Places | None]
) -> Iterator[PuzzlePage]:
    """As many to a page as have comfortable squares."""
    lines, widest = list(map(section.dateline, section.numbers)), plain[0].dateline
    looks = [
        Look(*kind, line and widest and line._replace(date=widest.date))
        for kind, line in zip(section.boards, lines, strict=True)
    ]
    days = [line.date for line in lines if line]
    # An annual's guest board shapes only its own page. Other sections' pages are all alike.
    flexible = days and not design.typeset.large
    by_day = flexible and mode(Counter(days).values()) > 1
    start = 0
    while start < section.count:
        choices = [(6, ROOMY_SIDE), (4, ROOMY_SIDE), (2, PENCIL_SIDE)]
        if per_page := section.settings.per_page:
            choices = [(count, 0) for count in reversed(PER_PAGE) if 1 < count <= per_page]
        elif by_day:
            left = days[start : start + PER_PAGE[-1]].count(days[start])
            choices = [(count, CRAMPED_SIDE) for count in range(left, 1, -1)]
        for count, least in [*choices, (1, 0)]:
            own = looks[start : start + count]
            if places := arranged(frozenset(own if flexible else own + plain), count, least):
                break
        else:
            cause = f"the note or credit of {days[start]} leaves too little room for its board"
            raise Mistakes([(("sections", section.place), f"{cause}; choose a larger trim")])
        slots, sides = places
        yield PuzzlePage(section.numbers[start : start + count], slots, [sides[x] for x in own])
        start += count
