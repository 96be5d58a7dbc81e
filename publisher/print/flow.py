"""Prose and pictures, flowed onto pages under their chapters' titles.

Page breaks are chosen for all the chapters at once, at the least cost. A page costs 1.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple, Protocol

from publisher.draw import marks
from publisher.draw.marks import Block, Box, Mark
from publisher.draw.typeset import Style, Typeset
from publisher.wording.words import Wording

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


class TextDesign(Protocol):
    """What prose needs to know of the pages that it is set on, in a book or on sheets."""

    @property
    def words(self) -> Wording: ...
    @property
    def typeset(self) -> Typeset: ...
    @property
    def body(self) -> Style: ...
    @property
    def area(self) -> Box: ...
    @property
    def measure(self) -> float: ...


class Variant(NamedTuple):
    """One way to set a passage. Its blocks stay on one page, unless that costs too much."""

    blocks: Sequence[Block]
    cost: float = 0


Passage = Sequence[Variant]


class Chapter(NamedTuple):
    title: str
    """A chapter with no title has no heading."""
    passages: Sequence[Passage]


class FlowedPage(NamedTuple):
    marks: list[Mark]
    continued: str
    """The title of the chapter that runs on from the page before, if one does."""
    titles: list[str]
    """The titles of the chapters that start here."""


class Flowed(NamedTuple):
    pages: list[FlowedPage]
    cost: float


class _Layout(NamedTuple):
    """The pages so far, as their last block and the layout before it."""

    cost: float = 0
    used: float = 0
    """How much of the last page's height is filled."""
    before: "_Layout | None" = None
    block: Block = marks.space(0)
    starts_page: bool = False
    chapter: str = ""
    is_title: bool = False


def as_passages(*blocks: Block) -> list[Passage]:
    """A passage for each block, so that a page may end after any of them."""
    return [[Variant([block])] for block in blocks]


def heading(design: TextDesign, title: str, width: float) -> Block:
    style = design.typeset.display(24, title)
    parts = [marks.paragraph(title, style, width), marks.space(5)]
    return marks.stack([*parts, marks.rule(width, 1.5), marks.space(14)])


def flow(
    design: TextDesign, chapters: Sequence[Chapter], spread: bool = False, taken: float = 0
) -> Flowed:
    """Only the first chapter is sure to start a page; the others run on where there is room.

    With `spread`, the spaces between passages grow into the room that is left. `taken` is how
    much shorter the first page is than the others.
    """
    height, layouts = design.area.height, [_Layout(used=taken)]
    for title, passages in chapters:
        if title:
            top, gap = heading(design, title, design.measure), marks.space(design.body.size)
            layouts = [
                titled._replace(
                    cost=titled.cost + LATE_TITLE_COST * ((titled.used - top.height) / height) ** 2,
                    is_title=True,
                )
                for layout in layouts
                for titled in _with_passage(layout, [Variant([gap, top])], title, height)
            ]
        for passage in passages:
            longer = (new for old in layouts for new in _with_passage(old, passage, title, height))
            # Of those that end at about the same height, only the cheapest can be best.
            cheapest: dict[int, _Layout] = {}
            for layout in sorted(longer, key=lambda layout: layout.cost):
                cheapest.setdefault(round(layout.used / 4), layout)
            layouts = list(cheapest.values())[:LAYOUTS_KEPT]

    def total(layout: _Layout) -> float:
        return layout.cost + EMPTY_COST * max(0, LAST_PAGE_SHARE - layout.used / height) ** 2

    best = min(layouts, key=total)
    return Flowed([_page(design, steps, spread) for steps in _by_page(best)], total(best))


def _with_passage(
    layout: _Layout, passage: Passage, title: str, height: float
) -> Iterator[_Layout]:
    """Each variant of the passage, both run on and from the top of a new page."""
    for blocks, cost in passage:
        inked = any(block.marks for block in blocks)
        may_wait = inked and layout.used and not layout.is_title
        for new_page in (False, True) if may_wait else (False,):
            longer, started = layout._replace(cost=layout.cost + cost), False
            for block in blocks:
                spent, used = longer.cost, longer.used
                full = used and used + block.height > height
                if breaks := bool(block.marks and (full or (new_page and not started))):
                    spent += 1 + EMPTY_COST * max(0, 1 - used / height) ** 2
                    spent += SPLIT_COST * (started + 3 * longer.is_title)
                    used = 0
                # Space is wanted between things, and not at the top of a page.
                if block.marks or used:
                    longer = _Layout(spent, used + block.height, longer, block, breaks, title)
                    started = started or bool(block.marks)
            yield longer


def _by_page(last: _Layout) -> list[list[_Layout]]:
    steps = []
    while last.before:
        steps.append(last)
        last = last.before
    pages: list[list[_Layout]] = [[]]
    for step in reversed(steps):
        if step.starts_page:
            pages.append([])
        pages[-1].append(step)
    return pages


def _page(design: TextDesign, steps: Sequence[_Layout], spread: bool) -> FlowedPage:
    blocks = [step.block for step in steps]
    whole = marks.stack(_spread(blocks, design.area.height) if spread else blocks)
    return FlowedPage(
        whole.at((design.area.width - design.measure) / 2, 0),
        steps[0].chapter if steps and not steps[0].is_title else "",
        [step.chapter for step in steps if step.is_title],
    )


def _spread(blocks: list[Block], height: float) -> list[Block]:
    while not blocks[-1].marks:
        blocks = blocks[:-1]
    spaces = sum(block.height for block in blocks if not block.marks)
    spare = height - sum(block.height for block in blocks)
    stretch = min(MOST_STRETCH, 1 + spare / spaces) if spaces else 1
    return [block if block.marks else marks.space(stretch * block.height) for block in blocks]
