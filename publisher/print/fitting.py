"""Fitting boards on a page, and parting things between pages, for every kind of document."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import takewhile
from math import ceil
from typing import TypeVar

from publisher.draw.marks import MM, Box
from publisher.draw.panels import Panel
from publisher.draw.shapes import Diagram
from publisher.engine.board import SIDES
from publisher.print.proving import stand_in

PENCIL_SIDE = 8 * MM
"""The least square that is comfortable to shade."""
ROOMY_SIDE = 9.5 * MM
"""Squares this large can give up some room to the space between boards."""
GAP = 7 * MM
WIDE_GAP = 2 * GAP

Item = TypeVar("Item")


@dataclass(frozen=True)
class Fit:
    """An area cut into `per_page` equal slots, in the way that gives the panels most room."""

    panels: Sequence[Panel]
    area: Box
    per_page: int = 1
    gap: float = GAP

    @cached_property
    def columns(self) -> int:
        # Of the layouts with the same number of rows, only the narrowest can be best.
        choices = sorted({ceil(self.per_page / rows) for rows in range(1, self.per_page + 1)})
        return max(choices, key=lambda columns: min(self._sides_in(columns)))

    @cached_property
    def sides(self) -> list[float]:
        """The largest square that each panel can have."""
        return self._sides_in(self.columns)

    def allows(self, least: float = 0) -> bool:
        """Whether all squares can be this large, and have numbers that are large enough to read."""
        pairs = zip(self.panels, self.sides, strict=True)
        return all(side >= max(least, panel.legible_side) for panel, side in pairs)

    def largest_board(self) -> int:
        """The largest size that would fit in place of the panels' own boards, or 1 if none."""

        def fits(size: int) -> bool:
            diagram = Diagram(stand_in(size, size, "easy").board)
            panels = [replace(panel, diagram=diagram) for panel in self.panels]
            return replace(self, panels=panels).allows()

        return max(takewhile(fits, SIDES), default=1)

    def arranged(self, most: float) -> tuple[list[Box], list[float]]:
        """The slots, evenly spaced, and each panel's square, which is no larger than `most`."""
        panels, area, columns = self.panels, self.area, self.columns
        rows = ceil(self.per_page / columns)
        width, height = share(area.width, columns, self.gap), share(area.height, rows, self.gap)
        narrower = share(area.width, columns, WIDE_GAP)
        roomy = max(ROOMY_SIDE, *(panel.legible_side for panel in panels))
        if all(
            p.side_within(narrower, height) >= max(roomy, p.side_under_caption()) for p in panels
        ):
            width = narrower
        sides = [min(most, panel.side_within(width, height)) for panel in panels]
        blocks = [panel.block(side, width) for panel, side in zip(panels, sides, strict=True)]
        # A thousandth of a point more keeps a caption that just fits from wrapping.
        width, height = max(b.width for b in blocks) + 0.001, max(b.height for b in blocks)
        across = width + spread(area.width, [width] * columns)
        down = height + spread(area.height, [height] * rows)
        left = area.x + (area.width - width - (columns - 1) * across) / 2
        # A little above the middle, where the eye expects it.
        top = area.y + (area.height - height - (rows - 1) * down) * 0.35
        slots = [
            Box(left + column * across, top + row * down, width, height)
            for row in range(rows)
            for column in range(columns)
        ]
        return slots, sides

    def _sides_in(self, columns: int) -> list[float]:
        width = share(self.area.width, columns, self.gap)
        height = share(self.area.height, ceil(self.per_page / columns), self.gap)
        return [panel.side_within(width, height) if width > 0 else 0 for panel in self.panels]


def share(length: float, parts: int, gap: float) -> float:
    """The length of each of so many equal parts, with a gap between them."""
    return (length - (parts - 1) * gap) / parts


def spread(length: float, parts: Sequence[float]) -> float:
    """A gap that takes up some of the spare room, without scattering the parts."""
    return min(WIDE_GAP, (length - sum(parts)) / max(1, len(parts) - 1))


def paginate(
    items: Iterable[Item],
    height: Callable[[Item], float],
    first: float,
    later: float,
    gap: Callable[[Item], float] | float = 0,
) -> list[list[Item]]:
    """Whole items, as many to a page as fit. `gap` is above each, except at the top of a page.

    `first` and `later` are the pages' heights. A first page that is too short stays empty.
    """
    pages: list[list[Item]] = [[]]
    left = first
    for item in items:
        own = height(item)
        above = (gap(item) if callable(gap) else gap) if pages[-1] else 0
        if above + own > left + 0.01 and (pages[-1] or left < later):
            pages.append([])
            left, above = later, 0
        pages[-1].append(item)
        left -= above + own
    return pages
