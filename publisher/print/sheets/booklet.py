"""A booklet: its cover, rules and back, and the order in which its pages fall on the paper."""

from collections.abc import Sequence
from dataclasses import replace
from math import ceil

from publisher.draw import marks
from publisher.draw.marks import MM, Block, Mark, Page, Rule
from publisher.draw.panels import side_for_type
from publisher.print.fitting import GAP, paginate
from publisher.print.frame import SheetFrame
from publisher.print.sheets.lesson import headed_rules, heading, showpiece, solved_example
from publisher.support.errors import InputError

PAGES_A_SHEET = 4
COVERS = 2
MOST_SHEETS_TO_FOLD = 15
RULED_LINE_PITCH = 10 * MM


class Booklet:
    def __init__(self, sheet: SheetFrame) -> None:
        """`sheet` is folded, and has the title, name line and small print for the covers."""
        self.sheet, self._name_line = sheet, sheet.name_and_date()
        self.inside = replace(sheet, name_line=False, small_print=())
        self.key = replace(self.inside, key=True)

        _, _, width, height = sheet.inside_margins
        style = sheet.typeset.display(width / 8, sheet.title)
        style = style.shrunk(sheet.title, width, 3, max(14, sheet.typeset.smallest))
        self._title = marks.paragraph(sheet.title, style, width, "centre")
        self._cover_room = height - (self._title.height + self._name_line.height + 2 * GAP)
        """The height between the title and the name line."""

        rules = headed_rules(sheet, 12 if width > 100 * MM else 10)
        self._rules, room = marks.stack(rules), self.inside.later.height
        *full, last = map(marks.stack, paginate(rules, lambda rule: rule.height, room, room))
        self._rules_pages = self.inside.placed([*full, self._with_example(last, room)])

    def sheets(self, board_pages: int) -> int:
        """The sheets of paper for so many pages of puzzles and answers."""
        rules = 0 if self._rules.height <= self._cover_room else len(self._rules_pages)
        return ceil((COVERS + rules + board_pages) / PAGES_A_SHEET)

    def pages(self, puzzles: Sequence[list[Mark]], answers: Sequence[list[Mark]]) -> list[Page]:
        """The pages in reading order. No answer is on the back, where it would be seen."""
        count = PAGES_A_SHEET * self.sheets(len(puzzles) + len(answers))
        spare = count - COVERS - len(puzzles) - len(answers)
        # The rules go on the cover only where that saves a sheet.
        rules = self._rules_pages if spare >= len(self._rules_pages) else []
        cover = self._emblem() if rules else self._with_example(self._rules, self._cover_room)
        ruled = [self._ruled_page()] * (spare - len(rules))
        framed = [(self.inside, page) for page in (*rules, *puzzles, *ruled)]
        framed += [(self.key, page) for page in answers]
        inside = [frame.page(page, n, count) for n, (frame, page) in enumerate(framed, 2)]
        return [Page(self._cover(cover)), *inside, Page(self._back())]

    def pdf(self, pages: Sequence[Page]) -> bytes:
        """Two pages to each side of the paper, so that the folded sheets nest in order."""
        width, height = self.sheet.size
        sides = []
        for early in range(len(pages) // 2):
            outer = pages[-1 - early], pages[early]
            left, right = reversed(outer) if early % 2 else outer
            sides.append(Page([*left.marks, *Block(width, height, right.marks).at(width, 0)]))
        return self.sheet.rendered(sides)

    def _emblem(self) -> Block:
        if self._cover_room < 0:
            raise InputError("the title is too long for this booklet's cover; shorten it")
        example = showpiece(self.sheet)
        width = min(0.7 * self.sheet.inside_margins.width, self._cover_room - 2 * GAP)
        side = width / example.board.width
        fits = side >= side_for_type(self.sheet.typeset.smallest)
        return marks.figure(example, side) if fits else marks.space(0)

    def _cover(self, body: Block) -> list[Mark]:
        frame, name = self.sheet.inside_margins, self._name_line
        spare = self._cover_room - body.height
        whole = marks.stack([self._title, body], GAP + 0.15 * spare, "centre")
        return [
            *whole.at(frame.x, frame.y + 0.35 * spare),
            *name.at(frame.x, frame.bottom - name.height),
        ]

    def _with_example(self, rules: Block, room: float) -> Block:
        return marks.stack([rules, solved_example(self.sheet, room - rules.height - GAP)], GAP)

    def _ruled_page(self) -> list[Mark]:
        """A page to write on, which makes up a whole sheet."""
        area, title = self.inside.later, heading(self.sheet, "print.booklet.notes")
        top = area.y + title.height
        lines = range(1, int((area.bottom - top) / RULED_LINE_PITCH) + 1)
        ruled = [Rule(area.x, top + n * RULED_LINE_PITCH, area.width, ink=0.6) for n in lines]
        return [*title.at(area.x, area.y), *ruled]

    def _back(self) -> list[Mark]:
        sheet, frame = self.sheet, self.sheet.inside_margins
        texts = *sheet.small_print, sheet.words("print.booklet.folding")
        foot = marks.stack([sheet.in_small_print(text, 8.5) for text in texts], 6)
        if foot.height > frame.height:
            raise InputError("`footer` and `copyright` are too long for this booklet's back")
        return foot.at(frame.x, frame.bottom - foot.height)
