"""A booklet: its cover, rules and back, and the order in which its pages fall on the paper."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from math import ceil

from publisher.draw import marks
from publisher.draw.marks import MM, Block, Mark, Page, Rule
from publisher.draw.panels import Panel, side_for_type
from publisher.draw.pdf import render
from publisher.draw.shapes import Diagram, Shading
from publisher.draw.teaching.examples import SHOWPIECE
from publisher.print.fitting import GAP, paginate
from publisher.print.frame import SheetFrame
from publisher.print.rules import numbered_rules
from publisher.support.errors import InputError

PAGES_A_SHEET = 4
COVERS = 2
MOST_SHEETS_TO_FOLD = 15
RULED_LINE_PITCH = 10 * MM
LARGEST_EXAMPLE_SIDE = 14 * MM


@dataclass(frozen=True)
class Booklet:
    """`sheet` is folded, and has the title, name line and small print for the covers."""

    sheet: SheetFrame
    shading: Shading

    def inside(self, key: bool = False) -> SheetFrame:
        """The frame of the pages that hold puzzles, or answers."""
        return replace(self.sheet, key=key, name_line=False, small_print=())

    def sheets(self, board_pages: int) -> int:
        """The sheets of paper for so many pages of puzzles and answers."""
        rules = 0 if self._cover_with_rules else len(self._rules_pages)
        return ceil((COVERS + rules + board_pages) / PAGES_A_SHEET)

    def pages(self, puzzles: Sequence[list[Mark]], answers: Sequence[list[Mark]]) -> list[Page]:
        """The pages in reading order. No answer is on the back, where it would be seen."""
        count = PAGES_A_SHEET * self.sheets(len(puzzles) + len(answers))
        spare = count - COVERS - len(puzzles) - len(answers)
        # The rules go on the cover only where that saves a sheet.
        rules = self._rules_pages if spare >= len(self._rules_pages) else []
        cover = self._cover() if rules else self._cover_with_rules
        ruled = [self._ruled_page()] * (spare - len(rules))
        plain, key = self.inside(), self.inside(key=True)
        framed = [(plain, page) for page in (*rules, *puzzles, *ruled)]
        framed += [(key, page) for page in answers]
        inside = [frame.page(page, n, count) for n, (frame, page) in enumerate(framed, 2)]
        return [Page(cover), *inside, Page(self._back())]

    def pdf(self, pages: Sequence[Page]) -> bytes:
        """Two pages to each side of the paper, so that the folded sheets nest in order."""
        width, height = self.sheet.size
        sides = []
        for early in range(len(pages) // 2):
            outer = pages[-1 - early], pages[early]
            left, right = reversed(outer) if early % 2 else outer
            sides.append(Page([*left.marks, *Block(width, height, right.marks).at(width, 0)]))
        return render(
            sides,
            (2 * width, height),
            self.sheet.typeset.fonts,
            {"Title": self.sheet.title},
            language=self.sheet.words("common.language"),
            preferences={"Duplex": "DuplexFlipShortEdge"},
        )

    def _cover(self) -> list[Mark]:
        frame, title = self.sheet.inside_margins, self._title()
        room = self._room_under(title)
        if room < 0:
            raise InputError("the title is too long for this booklet's cover; shorten it")
        squares = SHOWPIECE.board.width
        side = min(0.7 * frame.width, room - 2 * GAP) / squares
        fits = side >= side_for_type(self.sheet.typeset.smallest)
        return self._on_cover(
            title, marks.figure(self._example(), side) if fits else marks.space(0)
        )

    @cached_property
    def _cover_with_rules(self) -> list[Mark]:
        """The cover with the rules on it, or nothing if they do not fit."""
        title, rules = self._title(), marks.stack(self._rules())
        room = self._room_under(title) - rules.height
        if room < 0:
            return []
        return self._on_cover(title, marks.stack([rules, self._examples(room - GAP)], GAP))

    def _title(self) -> Block:
        sheet, width = self.sheet, self.sheet.inside_margins.width
        style = sheet.typeset.display(width / 8, sheet.title)
        style = style.shrunk(sheet.title, width, 3, max(14, sheet.typeset.smallest))
        return marks.paragraph(sheet.title, style, width, "centre")

    def _room_under(self, title: Block) -> float:
        return (
            self.sheet.inside_margins.height
            - title.height
            - self.sheet.name_and_date().height
            - 2 * GAP
        )

    def _on_cover(self, title: Block, body: Block) -> list[Mark]:
        frame, name = self.sheet.inside_margins, self.sheet.name_and_date()
        spare = self._room_under(title) - body.height
        whole = marks.stack([title, body], GAP + 0.15 * spare, "centre")
        return [
            *whole.at(frame.x, frame.y + 0.35 * spare),
            *name.at(frame.x, frame.bottom - name.height),
        ]

    def _heading(self, key: str) -> Block:
        text = self.sheet.words(key)
        heading = marks.paragraph(
            text, self.sheet.typeset.display(18, text), self.sheet.inside_margins.width
        )
        return marks.stack([heading, marks.space(3 * MM)])

    def _rules(self) -> list[Block]:
        sheet, width = self.sheet, self.sheet.inside_margins.width
        size = 12 if width > 100 * MM else 10
        bold, plain = sheet.typeset.bold(size), sheet.typeset.regular(size)
        rules = numbered_rules(sheet.words, bold, plain, width, sheet.symbols)
        spaced = [marks.stack([rule, marks.space(size / 2)]) for rule in rules]
        return marks.headed(self._heading("print.booklet.rules"), spaced)

    @cached_property
    def _rules_pages(self) -> list[list[Mark]]:
        area = self.inside().later
        parted = paginate(self._rules(), lambda rule: rule.height, area.height, area.height)
        pages = [marks.stack(page) for page in parted]
        pages[-1] = marks.stack(
            [pages[-1], self._examples(area.height - pages[-1].height - GAP)], GAP
        )
        return [page.at(area.x, area.y) for page in pages]

    def _example(self, solved: bool = True) -> Diagram:
        shaded = SHOWPIECE.shaded if solved else ()
        return Diagram(SHOWPIECE.board, shaded, shading=self.shading, symbols=self.sheet.symbols)

    def _examples(self, height: float) -> Block:
        """A puzzle beside its answer, or nothing if there is no room for them."""
        words, typeset = self.sheet.words, self.sheet.typeset
        panels = (
            Panel(self._example(solved=False), typeset, words("print.booklet.example")),
            Panel(self._example(), typeset, words("print.booklet.example_answer")),
        )
        width = (self.sheet.inside_margins.width - GAP) / 2
        side = min(LARGEST_EXAMPLE_SIDE, *(panel.side_within(width, height) for panel in panels))
        if side < side_for_type(max(9, typeset.smallest)):
            return marks.space(0)
        return marks.beside([panel.block(side, width) for panel in panels], GAP)

    def _ruled_page(self) -> list[Mark]:
        """A page to write on, which makes up a whole sheet."""
        area, heading = self.inside().later, self._heading("print.booklet.notes")
        top = area.y + heading.height
        lines = range(1, int((area.bottom - top) / RULED_LINE_PITCH) + 1)
        ruled = [Rule(area.x, top + n * RULED_LINE_PITCH, area.width, ink=0.6) for n in lines]
        return [*heading.at(area.x, area.y), *ruled]

    def _back(self) -> list[Mark]:
        sheet, frame = self.sheet, self.sheet.inside_margins
        align: marks.Align = "left" if sheet.typeset.large else "centre"
        texts = *sheet.small_print, sheet.words("print.booklet.folding")
        style = sheet.typeset.regular(8.5)
        foot = marks.stack([marks.paragraph(t, style, frame.width, align) for t in texts], 6)
        if foot.height > frame.height:
            raise InputError("`footer` and `copyright` are too long for this booklet's back")
        return foot.at(frame.x, frame.bottom - foot.height)
