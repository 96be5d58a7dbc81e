"""Which puzzles share each page, and how large their squares are."""

from collections import Counter
from collections.abc import Iterator
from functools import cache
from statistics import mode
from typing import NamedTuple

from publisher.config.book_sections import PER_PAGE
from publisher.config.loading import Mistakes
from publisher.draw import panels
from publisher.draw.marks import MM, Box
from publisher.engine.board import Grade
from publisher.print.book.annual import Dateline
from publisher.print.book.design import Design
from publisher.print.book.puzzle_panel import puzzle_panel
from publisher.print.book.sections import BookSection, DatedSection
from publisher.print.proving import stand_in

CRAMPED_SIDE, USUAL_SIDE, LARGEST_SIDE = 6 * MM, 16 * MM, 32 * MM
WIDTH_FILLED = 0.85


class Look(NamedTuple):
    """All that decides how much room a puzzle needs."""

    width: int
    height: int
    level: Grade
    dateline: Dateline | None

    def panel(self, design: Design) -> panels.Panel:
        """Its caption is as wide as any in the book."""
        puzzle, page = stand_in(self.width, self.height, self.level), design.book.demands.most_pages
        return puzzle_panel(design, puzzle, design.count, page, self.dateline)


class PuzzlePage(NamedTuple):
    numbers: range
    slots: list[Box]
    sides: list[float]


def plain_looks(design: Design, section: BookSection) -> list[Look]:
    """One for each shape and level, with the section's widest date but no note or credit."""
    days = sorted({line.date for line in map(section.dateline, section.numbers) if line})
    widest = max(days, key=lambda day: design.body.width(design.words.date(day)), default=None)
    return [
        Look(*kind, Dateline(widest) if widest else None) for kind in dict.fromkeys(section.kinds)
    ]


def plan_puzzles(design: Design) -> list[list[PuzzlePage]]:
    """Each section's pages. In large print, no board has smaller numbers than a larger one."""
    planned: dict[int, list[PuzzlePage]] = {}
    sides: dict[int, float] = {}
    for section in sorted(design.sections, key=lambda section: -_largest(section)):
        size = _largest(section)
        to_match = max((side for other, side in sides.items() if other > size), default=0)
        pages = list(_pages(design, section, to_match if design.typeset.large else 0))
        planned[section.first_number] = pages
        sides[size] = max(sides.get(size, 0), min(min(page.sides) for page in pages))
    return [planned[section.first_number] for section in design.sections]


def _largest(section: BookSection) -> int:
    return max(max(width, height) for width, height, _ in section.kinds)


def _pages(design: Design, section: BookSection, to_match: float) -> Iterator[PuzzlePage]:
    """As many to a page as have comfortable squares, and none less than `to_match`."""
    large, per_page, area = design.typeset.large, section.settings.per_page, design.area
    legible, plain = panels.side_for_type(design.typeset.smallest), plain_looks(design, section)
    lines = list(map(section.dateline, section.numbers))
    widest = plain[0].dateline
    looks = [
        Look(*kind, line and widest and line._replace(date=widest.date))
        for kind, line in zip(section.kinds, lines, strict=True)
    ]
    # An annual's guest board shapes only its own page. Other sections' pages are all alike.
    flexible = isinstance(section, DatedSection) and not large
    by_day = flexible and mode(Counter(line.date for line in lines if line).values()) > 1

    @cache
    def arranged(
        held: frozenset[Look], count: int, least: float
    ) -> tuple[list[Box], dict[Look, float]] | None:
        shown = [look.panel(design) for look in held]
        if least:
            least = max(least, to_match, min(panel.side_under_caption() for panel in shown))
        gap = panels.WIDE_GAP if large and least else panels.GAP
        if panels.best_grid(shown, area, count, gap)[0] < max(least, legible):
            return None
        # On a large page, even a small board takes most of the width.
        filling = WIDTH_FILLED * area.width / min(look.width for look in held)
        most = min(LARGEST_SIDE, max(USUAL_SIDE, filling))
        slots, sides = panels.arrange(shown, area, count, most)
        if len(slots) > count:  # The odd one out is centred.
            slots[-2] = slots[-2]._replace(x=(slots[-2].x + slots[-1].x) / 2)
        return slots[:count], dict(zip(held, sides, strict=True))

    def choices(start: int) -> list[tuple[int, float]]:
        """How many the page might hold, each with the least square that is worth it."""
        if per_page:
            return [(count, 0) for count in reversed(PER_PAGE) if count <= per_page]
        if by_day:
            ahead = [line.date for line in lines[start : start + PER_PAGE[-1]] if line]
            return [*((n, CRAMPED_SIDE) for n in range(ahead.count(ahead[0]), 1, -1)), (1, 0)]
        return [(6, panels.ROOMY_SIDE), (4, panels.ROOMY_SIDE), (2, panels.PENCIL_SIDE), (1, 0)]

    start = 0
    while start < section.count:
        for count, least in choices(start):
            own = looks[start : start + count]
            if grid := arranged(frozenset(own if flexible else own + plain), count, least):
                break
        else:
            day = (line := lines[start]) and line.date
            cause = f"the note or credit of {day} leaves too little room for its board"
            raise Mistakes([(("sections", section.place), f"{cause}; choose a larger trim")])
        yield PuzzlePage(section.numbers[start : start + count], grid[0], [grid[1][x] for x in own])
        start += count
