"""So many boards to a page: how many fit, and where each goes."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import chain, pairwise

from publisher.config.papers import PAPERS, PER_PAGE
from publisher.draw.marks import MM, Mark
from publisher.draw.panels import Panel
from publisher.draw.shapes import Diagram
from publisher.engine.board import Puzzle
from publisher.print.fitting import PENCIL_SIDE, Fit
from publisher.print.frame import SMALL_KEY_SIDE, SheetFrame
from publisher.support.errors import InputError

LARGEST_SIDE = 24 * MM
SMALL_KEY_COUNTS = (1, 2, 4, 6, 9, 12, 16, 20)


@dataclass(frozen=True)
class BoardPages:
    """The pages of these puzzles, or of their answers if the frame is a key's."""

    sheet: SheetFrame
    puzzles: Sequence[Puzzle]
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
        fits = self._page_fits(count)
        if not all(fit.allows() for fit in fits):
            raise InputError(self._refusal(count))
        drawn = (map(Panel.in_slot, fit.panels, *fit.arranged(LARGEST_SIDE)) for fit in fits)
        return [list(chain.from_iterable(page)) for page in drawn]

    def fits(self, count: int, least: float = 0) -> bool:
        return all(fit.allows(least) for fit in self._page_fits(count))

    def _most(self, counts: Sequence[int], least: float) -> int:
        for count, more in pairwise(counts):
            if count >= len(self.puzzles) or not self.fits(more, least):
                return count
        return counts[-1]

    def _refusal(self, count: int) -> str:
        sides = [side for fit in self._page_fits(count) for side in fit.sides]
        sheet, place = self.sheet, sides.index(min(sides))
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
            return replace(self, sheet=other).fits(count)

        flag, counts = (
            ("--answers-per-page", range(1, count)) if sheet.key else ("--per-page", PER_PAGE)
        )
        if fewer := next((n for n in reversed(counts) if n < count and self.fits(n)), None):
            yield f"{flag} {fewer}"
        if papers := [paper for paper in PAPERS if fits_on(replace(sheet, paper=paper))]:
            yield f"--paper {' or '.join(papers)}"
        if sheet.folded and fits_on(replace(sheet, folded=False)):
            yield "leaving out --booklet"
        if fits_on(replace(sheet, rules=False, name_line=False, handouts=False)):
            yield "leaving out --handouts" if sheet.handouts else "--no-rules and no --name-line"
        largest = self._page_fits(count)[place // count].largest_board()
        if largest > 1:
            yield f"boards up to {largest}×{largest}"
        elif not fewer:
            yield "a shorter heading"

    def _page_fits(self, count: int) -> list[Fit]:
        return [
            Fit(self._panels[start : start + count], self.sheet.area(page), count)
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
            Diagram(board, shaded, shading=sheet.shading, symbols=sheet.symbols),
            sheet.typeset,
            words("print.worksheet.puzzle", number=place + 1),
            detail,
        )
