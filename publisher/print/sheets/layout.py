"""So many boards to a page: how many fit, and where each goes."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from publisher.config.book_sections import PER_PAGE
from publisher.config.papers import PAPERS
from publisher.draw.marks import MM, Box, Mark
from publisher.draw.panels import (
    PENCIL_SIDE,
    Panel,
    arrange,
    best_grid,
    in_slot,
    side_for_type,
    slots,
)
from publisher.draw.shapes import Diagram, Shading
from publisher.engine.board import Puzzle
from publisher.print.sheets.sheet_frame import SMALL_KEY_SIDE, SheetFrame
from publisher.support.errors import InputError

LARGEST_SIDE = 24 * MM
SMALL_KEY_COUNTS = (1, 2, 4, 6, 9, 12, 16, 20)


@dataclass(frozen=True)
class Layout:
    """Of puzzles, or of their answers if the frame is a key's."""

    sheet: SheetFrame
    puzzles: Sequence[Puzzle]
    shading: Shading = "solid"
    per_handout: int = 1
    """With more than one, each answer names the handout that its puzzle is on."""
    first_page: int = 1

    def roomy_count(self) -> int:
        """As many to a page as leave room for a pencil."""
        return self._most(PER_PAGE, PENCIL_SIDE)

    def small_key_count(self) -> int:
        """As many to a page as can be read at a glance."""
        return self._most(SMALL_KEY_COUNTS, SMALL_KEY_SIDE)

    def pages(self, count: int) -> list[list[Mark]]:
        """Raises InputError, saying what would fit, if the type would be too small."""
        if not self._fits(count):
            raise InputError(self._refusal(count))
        pages = []
        for _, area, panels in self._groups(count):
            places, sides = arrange(panels, area, count, LARGEST_SIDE)
            pages.append([mark for drawn in map(in_slot, panels, places, sides) for mark in drawn])
        return pages

    def _most(self, counts: Sequence[int], side: float) -> int:
        least = max(side, side_for_type(self.sheet.typeset.smallest))
        most = counts[0]
        for count in counts[1:]:
            if most >= len(self.puzzles) or self._tightest(count)[0] < least:
                break
            most = count
        return most

    def _refusal(self, count: int) -> str:
        sheet, place = self.sheet, self._tightest(count)[1]
        board, points = self.puzzles[place].board, sheet.typeset.smallest
        paper = PAPERS[sheet.paper].name
        return (
            f"board {place + 1} is {board.width}×{board.height}, and cannot have {points:g} pt "
            f"{sheet.symbols} at {count} a page {'in the key ' * sheet.key}"
            f"on {'folded ' * sheet.folded}{paper}. "
            f"What would fit: {', or '.join(self._remedies(count, place))}."
        )

    def _remedies(self, count: int, place: int) -> Iterator[str]:
        sheet = self.sheet

        def fits_on(other: SheetFrame) -> bool:
            return replace(self, sheet=other)._fits(count)

        flag, counts = (
            ("--answers-per-page", range(1, count)) if sheet.key else ("--per-page", PER_PAGE)
        )
        if fewer := next((n for n in reversed(counts) if n < count and self._fits(n)), None):
            yield f"{flag} {fewer}"
        if papers := [paper for paper in PAPERS if fits_on(replace(sheet, paper=paper))]:
            yield f"--paper {' or '.join(papers)}"
        if sheet.folded and fits_on(replace(sheet, folded=False)):
            yield "leaving out --booklet"
        if fits_on(replace(sheet, rules=False, name_line=False, handouts=False)):
            yield f"leaving out {'--handouts' if sheet.handouts else '--rules and --name-line'}"
        _, area, panels = self._groups(count)[place // count]
        slot = slots(area, *best_grid(panels, area, count)[1:])[0]
        caption = panels[place % count].block(0, slot.width).height
        room = min(slot.width, slot.height - caption)
        largest = int(room / side_for_type(sheet.typeset.smallest))
        if largest > 1:
            yield f"boards up to {largest}×{largest}"
        elif not fewer:
            yield "a shorter heading"

    def _fits(self, count: int) -> bool:
        return self._tightest(count)[0] >= side_for_type(self.sheet.typeset.smallest)

    def _tightest(self, count: int) -> tuple[float, int]:
        """The smallest square at `count` a page, and the first board that has it."""
        sides = []
        for start, area, panels in self._groups(count):
            slot = slots(area, *best_grid(panels, area, count)[1:])[0]
            for place, panel in enumerate(panels, start):
                sides.append((panel.side_within(slot.width, slot.height), place))
        return min(sides)

    def _groups(self, count: int) -> list[tuple[int, Box, list[Panel]]]:
        """Each page's first board, area and panels."""
        return [
            (start, self.sheet.area(page), self._panels[start : start + count])
            for page, start in enumerate(range(0, len(self.puzzles), count), self.first_page)
        ]

    @cached_property
    def _panels(self) -> list[Panel]:
        return [self._panel(place, puzzle) for place, puzzle in enumerate(self.puzzles)]

    def _panel(self, place: int, puzzle: Puzzle) -> Panel:
        board, sheet, words = puzzle.board, self.sheet, self.sheet.words
        if self.per_handout > 1:
            detail = words("print.worksheet.handout", number=place // self.per_handout + 1)
        else:
            size, level = words.size(board.width, board.height), words.level(puzzle.level)
            detail = words("print.worksheet.detail", size=size, level=level)
        shaded = puzzle.shaded if sheet.key else ()
        return Panel(
            Diagram(board, shaded, shading=self.shading, symbols=sheet.symbols),
            sheet.typeset,
            words("print.worksheet.puzzle", number=place + 1),
            detail,
        )
