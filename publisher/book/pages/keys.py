"""The answers at the back: how many share a page, and how they are drawn."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from math import inf
from typing import Literal

from publisher.book.pages.design import Design, PageOf, UnplacedPage
from publisher.book.puzzles.sections import BookSection
from publisher.draw import marks
from publisher.draw.marks import MM, Block, Box, Mark
from publisher.draw.panels import Panel, side_for_type
from publisher.draw.shapes import Diagram, Shading
from publisher.engine.board import Puzzle
from publisher.print.fitting import Fit, paginate, share

KEYS_PER_PAGE = (1, 2, 3, 4, 6, 9, 12, 20)
KEY_GAP = 6 * MM
KEY_TYPE = 7.25
LARGEST_KEY_SIDE = 7.5 * MM
AROUND_LARGE_NUMBERS = 4
"""Points. An answer needs no room for a pencil, so in large print its squares may be this tight."""

COMPACT_GAP = 4.5 * MM
COMPACT_SIDES = [side * MM for side in (4.5, 4, 3.6, 3.2, 2.8, 2.5, 2.2, 1.9, 1.6, 1.3)]
"""The least square, tried in turn until the answers take few enough pages."""
USUAL_COMPACT_SIDE = 2.8 * MM
"""Only large print starts above this."""
PUZZLE_PAGES_TO_A_COMPACT_PAGE = 4

Caption = Literal["with page", "name", "number"]
CAPTIONS: tuple[Caption, ...] = "with page", "name", "number"


@dataclass(frozen=True)
class _Grid:
    """How one section's answers are set, in rows."""

    design: Design
    section: BookSection
    columns: int = 1
    side: float = 0
    caption: Caption = "with page"

    def full(self) -> "_Grid":
        """As many to a page as leave their numbers legible."""
        panels, typeset = self._stand_ins(self.caption), self.design.typeset
        under_caption = min(panel.side_under_caption() for panel in panels)
        usual = max(side_for_type(max(KEY_TYPE, typeset.smallest)), under_caption)
        tight = max(typeset.bold(0).width("00") + AROUND_LARGE_NUMBERS, under_caption)
        for count in reversed(KEYS_PER_PAGE):
            fit = Fit(panels, self.design.area, count, KEY_GAP)
            if min(fit.sides) >= (tight if typeset.large else usual):
                break
        side = min(*fit.sides, max(LARGEST_KEY_SIDE, 1.15 * usual))
        return replace(self, columns=fit.columns, side=side)

    def compact(self, least: float) -> "_Grid":
        """As many across as squares of `least` allow, under the fullest caption that fits."""
        area, (widest, tallest) = self.design.area, self.section.largest

        def captions(width: float) -> Iterator[Caption]:
            for caption in CAPTIONS:
                needed = self._stand_ins(caption)[0].block(0, inf).width
                # Captions need an em between them, or they read as one line.
                if needed <= min(width, width + COMPACT_GAP - self.design.typeset.smallest):
                    yield caption

        columns = max(1, int((area.width + COMPACT_GAP) / (widest * least + COMPACT_GAP)))
        while columns > 1 and not any(captions(share(area.width, columns, COMPACT_GAP))):
            columns -= 1
        width = share(area.width, columns, COMPACT_GAP)
        side = min(width / widest, 1.6 * least, area.height / 2 / tallest)
        caption = next(captions(widest * side), CAPTIONS[-1])
        return replace(self, columns=columns, side=side, caption=caption)

    @cached_property
    def height(self) -> float:
        """Of a row."""
        width = share(self.design.area.width, self.columns, _gap(self.design))
        panels = self._stand_ins(self.caption)
        return max(panel.block(self._own_side(panel), width).height for panel in panels)

    def heading(self, numbers: range) -> Block:
        """It is over the section's first row, unless that is at the top of a page."""
        if self.section.first_number not in numbers:
            return marks.space(0)
        head = self.design.ruled_head(self.design.key_title(self.section), "left")
        return marks.stack([head, marks.space(8)])

    def row(self, numbers: range, puzzles: Sequence[Puzzle], page_of: PageOf) -> Block:
        whole, gap = self.design.area.width, _gap(self.design)
        width, drawn = share(whole, self.columns, gap), []
        for column, n in enumerate(numbers):
            panel = self._panel(puzzles[n - 1], n, page_of["puzzle", n], self.caption)
            slot = Box(column * (width + gap), 0, width, self.height)
            drawn += panel.in_slot(slot, self._own_side(panel))
        return Block(whole, self.height, drawn)

    def _panel(self, puzzle: Puzzle, number: int, page: int, caption: Caption) -> Panel:
        words, compact = self.design.words, self.design.compact_answers
        shading: Shading = "tint" if self.design.book.ink_saving else "solid"
        return Panel(
            Diagram(puzzle.board, puzzle.shaded, shading=shading, numbered=not compact),
            self.design.typeset,
            words("book.key_number" if caption == "number" else "book.puzzle", number=number),
            words("book.puzzle_on", page=page) if caption == "with page" else "",
            link=page,
            size=8 if compact else 9,
        )

    def _stand_ins(self, caption: Caption) -> list[Panel]:
        """A panel for each kind of puzzle, under a caption as wide as any in the book."""
        number, page = self.design.count, self.design.book.demands.most_pages
        return [self._panel(puzzle, number, page, caption) for puzzle in self.section.stand_ins]

    def _own_side(self, panel: Panel) -> float:
        """Where sizes are mixed, a small board grows to the room that the largest needs."""
        board, (widest, tallest) = panel.diagram.board, self.section.largest
        return self.side * min(widest / board.width, tallest / board.height)


Rows = list[tuple[_Grid, range]]
"""Each row's grid, and its puzzles' numbers."""


def plan_keys(design: Design, puzzle_pages: int) -> list[UnplacedPage]:
    sections = [_Grid(design, section) for section in design.sections]
    if not design.compact_answers:
        parted = _parted(design, [grid.full() for grid in sections], design.area.height)
        return [_page(design, rows) for rows in parted]
    # The chapter's title shares a page with the first compact answers.
    title = design.heading(design.words("book.answers"), design.area.width)
    for least in COMPACT_SIDES:
        if design.typeset.large or least <= USUAL_COMPACT_SIDE:
            grids = [grid.compact(least) for grid in sections]
            # All have the caption that the narrowest has room for.
            caption = max((grid.caption for grid in grids), key=CAPTIONS.index)
            grids = [replace(grid, caption=caption) for grid in grids]
            parted = _parted(design, grids, design.area.height - title.height)
            if len(parted) <= max(1, puzzle_pages / PUZZLE_PAGES_TO_A_COMPACT_PAGE):
                break
    first = _page(design, parted[0], title)
    first.head, first.bookmarks = "", [(0, title.text), *first.bookmarks]
    return [first, *(_page(design, rows) for rows in parted[1:])]


def _parted(design: Design, grids: Sequence[_Grid], first: float) -> list[Rows]:
    """A section's rows run on from the last section's, to save pages."""

    def above(row: tuple[_Grid, range]) -> float:
        grid, numbers = row
        return _gap(design) + grid.heading(numbers).height

    rows = [
        (grid, grid.section.numbers[start : start + grid.columns])
        for grid in grids
        for start in range(0, grid.section.count, grid.columns)
    ]
    return paginate(rows, lambda row: row[0].height, first, design.area.height, above)


def _page(design: Design, rows: Rows, title: Block | None = None) -> UnplacedPage:
    def draw(puzzles: Sequence[Puzzle], page_of: PageOf) -> Sequence[Mark]:
        blocks = list[Block]()
        for grid, numbers in rows:
            above = grid.heading(numbers) if blocks else title or marks.space(0)
            blocks.append(marks.stack([above, grid.row(numbers, puzzles, page_of)]))
        return marks.stack(blocks, _gap(design)).marks

    opened = [grid.section for grid, numbers in rows if grid.section.first_number in numbers]
    return UnplacedPage(
        head=design.key_title(rows[0][0].section),
        head_on_left=True,
        bookmarks=[(1, design.section_title(section)) for section in opened],
        holds=[("answer", number) for _, numbers in rows for number in numbers],
        draw=draw,
    )


def _gap(design: Design) -> float:
    return COMPACT_GAP if design.compact_answers else KEY_GAP
