"""A booklet: its cover, rules and back, and the order in which its pages fall on the paper."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from math import ceil

from publisher.draw import marks
from publisher.draw.marks import MM, Block, Mark, Page, Rule
from publisher.draw.panels import side_for_type
from publisher.draw.shapes import Shading
from publisher.draw.teaching.examples import SHOWPIECE
from publisher.print.fitting import GAP, paginate
from publisher.print.frame import SheetFrame
from publisher.print.rules import numbered_rules, solved_example
from publisher.support.errors import InputError

PAGES_A_SHEET = 4
COVERS = 2
MOST_SHEETS_TO_FOLD = 15
RULED_LINE_PITCH = 10 * MM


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
        return self.sheet.rendered(sides)

    def _cover(self) -> list[Mark]:
        if self._cover_room < 0:
            raise InputError("the title is too long for this booklet's cover; shorten it")
        width = min(0.7 * self.sheet.inside_margins.width, self._cover_room - 2 * GAP)
        side = width / SHOWPIECE.board.width
        fits = side >= side_for_type(self.sheet.typeset.smallest)
        example = replace(SHOWPIECE, shading=self.shading, symbols=self.sheet.symbols)
        return self._on_cover(marks.figure(example, side) if fits else marks.space(0))

    @cached_property
    def _cover_with_rules(self) -> list[Mark]:
        """The cover with the rules on it, or nothing if they do not fit."""
        room = self._cover_room
        rules = marks.stack(self._rules())
        return self._on_cover(self._with_examples(rules, room)) if rules.height <= room else []

    @cached_property
    def _title(self) -> Block:
        sheet, width = self.sheet, self.sheet.inside_margins.width
        style = sheet.typeset.display(width / 8, sheet.title)
        style = style.shrunk(sheet.title, width, 3, max(14, sheet.typeset.smallest))
        return marks.paragraph(sheet.title, style, width, "centre")

    @property
    def _cover_room(self) -> float:
        """The height between the title and the name line."""
        taken = self._title.height + self.sheet.name_and_date().height + 2 * GAP
        return self.sheet.inside_margins.height - taken

    def _on_cover(self, body: Block) -> list[Mark]:
        frame, name = self.sheet.inside_margins, self.sheet.name_and_date()
        spare = self._cover_room - body.height
        whole = marks.stack([self._title, body], GAP + 0.15 * spare, "centre")
        return [
            *whole.at(frame.x, frame.y + 0.35 * spare),
            *name.at(frame.x, frame.bottom - name.height),
        ]

    def _heading(self, key: str) -> Block:
        text, width = self.sheet.words(key), self.sheet.inside_margins.width
        heading = marks.paragraph(text, self.sheet.typeset.display(18, text), width)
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
        pages[-1] = self._with_examples(pages[-1], area.height)
        return self.inside().placed(pages)

    def _with_examples(self, rules: Block, room: float) -> Block:
        sheet = self.sheet
        space = sheet.inside_margins.width, room - rules.height - GAP
        example = solved_example(sheet.words, sheet.typeset, *space, sheet.symbols, self.shading)
        return marks.stack([rules, example], GAP)

    def _ruled_page(self) -> list[Mark]:
        """A page to write on, which makes up a whole sheet."""
        area, heading = self.inside().later, self._heading("print.booklet.notes")
        top = area.y + heading.height
        lines = range(1, int((area.bottom - top) / RULED_LINE_PITCH) + 1)
        ruled = [Rule(area.x, top + n * RULED_LINE_PITCH, area.width, ink=0.6) for n in lines]
        return [*heading.at(area.x, area.y), *ruled]

    def _back(self) -> list[Mark]:
        sheet, frame = self.sheet, self.sheet.inside_margins
        texts = *sheet.small_print, sheet.words("print.booklet.folding")
        foot = marks.stack([sheet.in_small_print(text, 8.5) for text in texts], 6)
        if foot.height > frame.height:
            raise InputError("`footer` and `copyright` are too long for this booklet's back")
        return foot.at(frame.x, frame.bottom - foot.height)
