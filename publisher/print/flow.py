"""Prose and pictures, flowed onto pages.

Page breaks are chosen for the whole text at once, at the least cost. A page costs 1.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from publisher.draw import marks
from publisher.draw.marks import Block

EMPTY_COST = 4.0
"""A page also costs this times the square of the share of it that is left empty."""
LAST_PAGE_SHARE = 0.5
"""The last page is charged only for the room above this share."""
SPLIT_COST = 1.5
LATE_TITLE_COST = 2.0
"""A title costs this times the square of the share of the page that lies above it."""
LAYOUTS_KEPT = 24
MOST_STRETCH = 2.4
"""How many times their height the spaces between passages may grow, to fill a page."""


class Variant(NamedTuple):
    """One way to set a passage. Its blocks stay on one page, unless that costs too much."""

    blocks: Sequence[Block]
    cost: float = 0


Passage = Sequence[Variant]


@dataclass(frozen=True)
class Title(Block):
    """A chapter's heading. It stays with its text, and is best high on a page."""

    text: str = ""


class Layout(NamedTuple):
    full_pages: tuple[tuple[Block, ...], ...] = ()
    last_page: tuple[Block, ...] = ()
    used: float = 0
    """How much of the last page's height is filled."""
    cost: float = 0

    @property
    def pages(self) -> list[Sequence[Block]]:
        return [*self.full_pages, self.last_page]


def as_passages(*blocks: Block) -> list[Passage]:
    """A passage for each block, so that a page may end after any of them."""
    return [[Variant([block])] for block in blocks]


def flow(passages: Iterable[Passage], height: float, taken: float = 0) -> Layout:
    """`taken` is how much shorter the first page is than the others."""
    layouts = [Layout(used=taken)]
    for passage in passages:
        longer = (new for old in layouts for new in _with_passage(old, passage, height))
        # Of those that end at about the same height, only the cheapest can be best.
        cheapest: dict[int, Layout] = {}
        for layout in sorted(longer, key=lambda layout: layout.cost):
            cheapest.setdefault(round(layout.used / 4), layout)
        layouts = list(cheapest.values())[:LAYOUTS_KEPT]

    def total(layout: Layout) -> float:
        return layout.cost + EMPTY_COST * max(0, LAST_PAGE_SHARE - layout.used / height) ** 2

    best = min(layouts, key=total)
    return best._replace(cost=total(best))


def _with_passage(layout: Layout, passage: Passage, height: float) -> Iterator[Layout]:
    """Each variant of the passage, both run on and from the top of a new page."""
    for blocks, own_cost in passage:
        inked = any(block.marks for block in blocks)
        may_wait = inked and layout.used and not _ends_in_title(layout.last_page)
        for new_page in (False, True) if may_wait else (False,):
            earlier, page, used, cost = layout
            cost, started = cost + own_cost, False
            for block in blocks:
                full = used and used + block.height > height
                if block.marks and (full or (new_page and not started)):
                    cost += 1 + EMPTY_COST * max(0, 1 - used / height) ** 2
                    cost += SPLIT_COST * (started + 3 * _ends_in_title(page))
                    earlier, page, used = (*earlier, page), (), 0
                if isinstance(block, Title):
                    cost += LATE_TITLE_COST * (used / height) ** 2
                # Space is wanted between things, and not at the top of a page.
                if block.marks or used:
                    page, used = (*page, block), used + block.height
                    started = started or bool(block.marks)
            yield Layout(earlier, page, used, cost)


def _ends_in_title(page: Sequence[Block]) -> bool:
    return bool(page) and isinstance(page[-1], Title)


def stretched(blocks: Sequence[Block], height: float) -> list[Block]:
    """A page whose spaces have grown into the room that was left."""
    while not blocks[-1].marks:
        blocks = blocks[:-1]
    spaces = sum(block.height for block in blocks if not block.marks)
    spare = height - sum(block.height for block in blocks)
    stretch = min(MOST_STRETCH, 1 + spare / spaces) if spaces else 1
    return [block if block.marks else marks.space(stretch * block.height) for block in blocks]
