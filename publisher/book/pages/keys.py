"""The answers at the back: how many share a page, and how they are drawn."""

from collections.abc import Iterator, Sequence
from functools import partial
from math import inf
from typing import Literal, NamedTuple

from publisher.book.pages.design import Design, PageOf, UnplacedPage
from publisher.book.puzzles.sections import BookSection
from publisher.draw import marks
from publisher.draw.marks import MM, Block, Box, Mark
from publisher.draw.panels import Panel, side_for_type
from publisher.draw.shapes import Diagram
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


class KeyGrid(NamedTuple):
    """What all the rows of one section's answers share."""

    columns: int
    height: float
    side: float
    caption: Caption = "with page"


class KeyRow(NamedTuple):
    """Answers side by side. A section's rows run on from the last section's, to save pages."""

    section: BookSection
    numbers: range
    grid: KeyGrid

    @property
    def opens_section(self) -> bool:
        return self.numbers[0] == self.section.first_number


def plan_keys(design: Design, puzzle_pages: int) -> list[UnplacedPage]:
    if not design.compact_answers:
        grids = [_full_grid(design, section) for section in design.sections]
        return [_page(design, rows) for rows in _rows_by_page(design, grids)]
    for least in COMPACT_SIDES:
        if design.typeset.large or least <= USUAL_COMPACT_SIDE:
            grids = [_compact_grid(design, section, least) for section in design.sections]
            # All have the caption that the narrowest has room for.
            caption = max((grid.caption for grid in grids), key=CAPTIONS.index)
            parted = _rows_by_page(design, [grid._replace(caption=caption) for grid in grids])
            if len(parted) <= max(1, puzzle_pages / PUZZLE_PAGES_TO_A_COMPACT_PAGE):
                break
    first, *others = (_page(design, rows) for rows in parted)
    first.head, first.bookmarks = "", [(0, design.words("book.answers")), *first.bookmarks]
    return [first, *others]


def _page(design: Design, rows: list[KeyRow]) -> UnplacedPage:
    return UnplacedPage(
        head=design.key_title(rows[0].section),
        head_on_left=True,
        bookmarks=[(1, design.section_title(row.section)) for row in rows if row.opens_section],
        holds=[("answer", number) for row in rows for number in row.numbers],
        draw=partial(_drawn, design, rows),
    )


def _drawn(
    design: Design, rows: list[KeyRow], puzzles: Sequence[Puzzle], page_of: PageOf
) -> Sequence[Mark]:
    blocks, gap = list[Block](), _gap(design)
    for row in rows:
        section, numbers, (columns, height, side, caption) = row
        above = _heading(design, section) if row.opens_section and blocks else marks.space(0)
        if numbers[0] == 1 and design.compact_answers:
            above = _title(design)
        width, drawn = share(design.area.width, columns, gap), []
        for column, number in enumerate(numbers):
            panel = _panel(design, puzzles[number - 1], number, page_of["puzzle", number], caption)
            slot = Box(column * (width + gap), 0, width, height)
            drawn += panel.in_slot(slot, _own_side(panel, section, side))
        blocks.append(marks.stack([above, Block(design.area.width, height, drawn)]))
    return marks.stack(blocks, gap).marks


def _panel(design: Design, puzzle: Puzzle, number: int, page: int, caption: Caption) -> Panel:
    words = design.words
    diagram = Diagram(
        puzzle.board,
        puzzle.shaded,
        shading="tint" if design.book.ink_saving else "solid",
        numbered=not design.compact_answers,
    )
    return Panel(
        diagram,
        design.typeset,
        words("book.key_number" if caption == "number" else "book.puzzle", number=number),
        words("book.puzzle_on", page=page) if caption == "with page" else "",
        link=page,
        size=8 if design.compact_answers else 9,
    )


def _stand_ins(design: Design, section: BookSection, caption: Caption = "with page") -> list[Panel]:
    """A panel for each kind of puzzle, under a caption as wide as any in the book."""
    page = design.book.demands.most_pages
    return [_panel(design, puzzle, design.count, page, caption) for puzzle in section.stand_ins]


def _own_side(panel: Panel, section: BookSection, side: float) -> float:
    """Where sizes are mixed, a small board grows to the room that the largest needs."""
    board, (widest, tallest) = panel.diagram.board, section.largest
    return side * min(widest / board.width, tallest / board.height)


def _key_grid(
    design: Design, section: BookSection, columns: int, side: float, caption: Caption
) -> KeyGrid:
    width = share(design.area.width, columns, _gap(design))
    height = max(
        panel.block(_own_side(panel, section, side), width).height
        for panel in _stand_ins(design, section, caption)
    )
    return KeyGrid(columns, height, side, caption)


def _full_grid(design: Design, section: BookSection) -> KeyGrid:
    panels = _stand_ins(design, section)
    under_caption = min(panel.side_under_caption() for panel in panels)
    usual = max(side_for_type(max(KEY_TYPE, design.typeset.smallest)), under_caption)
    tight = max(design.typeset.bold(0).width("00") + AROUND_LARGE_NUMBERS, under_caption)
    for count in reversed(KEYS_PER_PAGE):
        fit = Fit(panels, design.area, count, KEY_GAP)
        if min(fit.sides) >= (tight if design.typeset.large else usual):
            break
    side = min(*fit.sides, max(LARGEST_KEY_SIDE, 1.15 * usual))
    return _key_grid(design, section, fit.columns, side, "with page")


def _compact_grid(design: Design, section: BookSection, least: float) -> KeyGrid:
    """As many across as squares of `least` allow, under the fullest caption that fits."""
    area, (widest, tallest) = design.area, section.largest

    def captions(width: float) -> Iterator[Caption]:
        for caption in CAPTIONS:
            needed = _stand_ins(design, section, caption)[0].block(0, inf).width
            # Captions need an em between them, or they read as one line.
            if needed <= min(width, width + COMPACT_GAP - design.typeset.smallest):
                yield caption

    columns = max(1, int((area.width + COMPACT_GAP) / (widest * least + COMPACT_GAP)))
    while columns > 1 and not any(captions(share(area.width, columns, COMPACT_GAP))):
        columns -= 1
    width = share(area.width, columns, COMPACT_GAP)
    side = min(width / widest, 1.6 * least, area.height / 2 / tallest)
    return _key_grid(design, section, columns, side, next(captions(widest * side), "number"))


def _rows_by_page(design: Design, grids: Sequence[KeyGrid]) -> list[list[KeyRow]]:
    def above(row: KeyRow) -> float:
        return _gap(design) + (_heading(design, row.section).height if row.opens_section else 0)

    rows = [
        KeyRow(section, section.numbers[start : start + grid.columns], grid)
        for section, grid in zip(design.sections, grids, strict=True)
        for start in range(0, section.count, grid.columns)
    ]
    first = design.area.height - (_title(design).height if design.compact_answers else 0)
    return paginate(rows, lambda row: row.grid.height, first, design.area.height, above)


def _gap(design: Design) -> float:
    return COMPACT_GAP if design.compact_answers else KEY_GAP


def _title(design: Design) -> Block:
    """The chapter's title, which shares a page with the first compact answers."""
    return design.heading(design.words("book.answers"), design.area.width)


def _heading(design: Design, section: BookSection) -> Block:
    """The heading of a section's answers, where they start below the top of a page."""
    return marks.stack([design.ruled_head(design.key_title(section), "left"), marks.space(8)])
