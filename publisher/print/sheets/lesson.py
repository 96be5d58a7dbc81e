"""One technique's lesson, in the site's words and the book's pictures, before the puzzles."""

from publisher.draw import marks
from publisher.draw.marks import Block, Mark
from publisher.draw.steps import PicturedStep
from publisher.draw.teaching.examples import examples_of
from publisher.draw.typeset import Style
from publisher.engine.chains import LONGEST_CHAIN
from publisher.engine.techniques import RUNG_OF
from publisher.print.flow import Chapter, Passage, Variant, flow
from publisher.print.frame import SheetFrame
from publisher.print.lessons import in_a_row, in_one_ink, picture_sides, step_passage
from publisher.support.errors import InputError
from publisher.wording.branding import check_wording_prints

TECHNIQUES = tuple(RUNG_OF)
FOLLOWING_THROUGH = "following-through"
LESSON_WORDING = (
    *("lessons.techniques", "lessons.key", "lessons.headings", "lessons.frames", "steps"),
    *(f"lessons.rungs.{FOLLOWING_THROUGH}.summary", "book.techniques"),
)
PICTURE_GROWTH = 2, 1.7, 1.4, 1.2, 1
THREE_PICTURES = "before", "otherwise", "after"
FEWER_PICTURES_COST = 0.3
"""The cost in pages of leaving out the picture of what would go wrong."""


def check_lesson(sheet: SheetFrame) -> None:
    if sheet.symbols != "numbers":
        raise InputError(
            "--lesson explains its pictures by their numbers, so it cannot go with --symbols "
            f"{sheet.symbols}; choose one"
        )
    check_wording_prints(sheet.words, sheet.typeset.fonts, LESSON_WORDING)


class Lesson:
    """It is the `TextDesign` of its own pages."""

    def __init__(self, technique: str, sheet: SheetFrame) -> None:
        self.technique, self.sheet = technique, sheet
        self.words, self.typeset = sheet.words, sheet.typeset
        self.area, self.measure = sheet.later, sheet.later.width
        self.body = sheet.typeset.regular(10 if sheet.narrow else 11.5)
        self._gap = marks.space(0.8 * self.body.size)

    def pages(self) -> list[list[Mark]]:
        """The pictures are as large as they can be without costing a page."""
        taken = self.area.height - self.sheet.area(1).height
        tried = (
            flow(self, [Chapter("", self._passages(side))], taken=taken)
            for side in picture_sides(self, PICTURE_GROWTH)
        )
        best = min(tried, key=lambda one: (len(one.pages), round(one.cost, 1)))
        return self.sheet.placed([Block(0, 0, page.marks) for page in best.pages])

    def _passages(self, side: float) -> list[Passage]:
        words, key = self.words, f"lessons.techniques.{self.technique}"
        name = words(f"common.techniques.{self.technique}")
        style = self.typeset.display(1.7 * self.body.size, name)
        title = marks.paragraph(name, style, self.measure)
        rule = words(f"{key}.rule", longest=LONGEST_CHAIN)
        passages = [
            self._prose(title, rule, self.typeset.bold(self.body.size + 1)),
            self._prose(marks.space(0), words("lessons.key"), self.typeset.regular(9)),
            *(self._example(shown, side) for shown in examples_of(self.technique, words)),
        ]
        parts = [(f"lessons.headings.{part}", f"{key}.{part}") for part in ("why", "spot")]
        # No board can be finished without these two steps, whichever technique it practises.
        if RUNG_OF[self.technique].name != FOLLOWING_THROUGH:
            rung = f"rungs.{FOLLOWING_THROUGH}"
            parts.append((f"common.{rung}", f"lessons.{rung}.summary"))
        for heading, text in parts:
            bold = marks.paragraph(words(heading), self.typeset.bold(self.body.size), self.measure)
            passages.append(self._prose(bold, words(text), self.body))
        return passages

    def _prose(self, heading: Block, text: str, style: Style) -> Passage:
        lines = marks.breakable(text, style, self.measure)
        return [Variant([*marks.headed(heading, lines), self._gap])]

    def _example(self, shown: PicturedStep, side: float) -> Passage:
        variants = list(step_passage(self, [], shown, side))
        if three := self._three_pictures(shown, side):
            variants = [each._replace(cost=each.cost + FEWER_PICTURES_COST) for each in variants]
            variants.append(Variant(three))
        return [Variant([*blocks, self._gap], cost) for blocks, cost in variants]

    def _three_pictures(self, shown: PicturedStep, side: float) -> list[Block]:
        """As on the site: before, if the square were shaded, and after."""
        if shown.order or not shown.otherwise:
            return []
        diagrams = shown.before, in_one_ink(shown.otherwise), shown.after
        captions = (self.words(f"lessons.frames.{name}.caption") for name in THREE_PICTURES)
        return in_a_row(self, shown, list(zip(diagrams, captions, strict=True)), side)
