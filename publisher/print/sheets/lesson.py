"""What sheets teach before the puzzles: the rules, a solved example, and a technique's lesson."""

from dataclasses import replace

from publisher.draw import marks
from publisher.draw.marks import MM, Block, Mark
from publisher.draw.panels import Panel, side_for_type
from publisher.draw.shapes import Diagram
from publisher.draw.steps import PicturedStep
from publisher.draw.teaching.examples import SHOWPIECE, examples_of
from publisher.engine.chains import LONGEST_CHAIN
from publisher.engine.techniques import RUNG_OF
from publisher.print.fitting import GAP, share
from publisher.print.flow import Passage, Variant, flow
from publisher.print.frame import SheetFrame
from publisher.print.lessons import PARAGRAPH_GAP, LessonSetter, in_one_ink
from publisher.print.rules import numbered_rules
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
LARGEST_EXAMPLE_SIDE = 14 * MM


def heading(sheet: SheetFrame, key: str) -> Block:
    text, width = sheet.words(key), sheet.inside_margins.width
    title = marks.paragraph(text, sheet.typeset.display(18, text), width)
    return marks.stack([title, marks.space(3 * MM)])


def headed_rules(sheet: SheetFrame, size: float) -> list[Block]:
    bold, plain = sheet.typeset.bold(size), sheet.typeset.regular(size)
    rules = numbered_rules(sheet.words, bold, plain, sheet.inside_margins.width, sheet.symbols)
    spaced = [marks.stack([rule, marks.space(size / 2)]) for rule in rules]
    return marks.headed(heading(sheet, "print.booklet.rules"), spaced)


def showpiece(sheet: SheetFrame) -> Diagram:
    return replace(SHOWPIECE, shading=sheet.shading, symbols=sheet.symbols)


def solved_example(sheet: SheetFrame, height: float) -> Block:
    """A puzzle beside its answer, or nothing if the room is too small for them."""
    answer, half = showpiece(sheet), share(sheet.inside_margins.width, 2, GAP)
    panels = (
        Panel(replace(answer, shaded=()), sheet.typeset, sheet.words("print.booklet.example")),
        Panel(answer, sheet.typeset, sheet.words("print.booklet.example_answer")),
    )
    side = min(LARGEST_EXAMPLE_SIDE, *(panel.side_within(half, height) for panel in panels))
    if side < side_for_type(max(9, sheet.typeset.smallest)):
        return marks.space(0)
    return marks.beside([panel.block(side, half) for panel in panels], GAP)


def check_lesson(sheet: SheetFrame) -> None:
    if sheet.symbols != "numbers":
        raise InputError(
            "--lesson explains its pictures by their numbers, so it cannot go with --symbols "
            f"{sheet.symbols}; choose one"
        )
    check_wording_prints(sheet.words, sheet.typeset.fonts, LESSON_WORDING)


class Lesson(LessonSetter):
    def __init__(self, technique: str, sheet: SheetFrame) -> None:
        body = sheet.typeset.regular(10 if sheet.narrow else 11.5)
        super().__init__(sheet.words, sheet.typeset, body, sheet.later.width, sheet.later.height)
        self.technique, self.sheet = technique, sheet

    def pages(self) -> list[list[Mark]]:
        """The pictures are as large as they can be without costing a page."""
        taken, sides = self.height - self.sheet.area(1).height, self.picture_sides(PICTURE_GROWTH)
        tried = (flow(self._passages(side), self.height, taken) for side in sides)
        best = min(tried, key=lambda one: (len(one.pages), round(one.cost, 1)))
        return self.sheet.placed([marks.stack(page) for page in best.pages])

    def _passages(self, side: float) -> list[Passage]:
        words, key, em = self.words, f"lessons.techniques.{self.technique}", self.body.size
        name = words(f"common.techniques.{self.technique}")
        title = marks.paragraph(name, self.typeset.display(1.7 * em, name), self.width)
        rule = words(f"{key}.rule", longest=LONGEST_CHAIN)
        passages = [
            self.prose(rule, title, self.typeset.bold(em + 1)),
            self.prose(words("lessons.key"), style=self.typeset.regular(9)),
            *(self._example(shown, side) for shown in examples_of(self.technique, words)),
        ]
        parts = [(f"lessons.headings.{part}", f"{key}.{part}") for part in ("why", "spot")]
        # No board can be finished without these two steps, whichever technique it practises.
        if RUNG_OF[self.technique].name != FOLLOWING_THROUGH:
            rung = f"rungs.{FOLLOWING_THROUGH}"
            parts.append((f"common.{rung}", f"lessons.{rung}.summary"))
        for label, text in parts:
            bold = marks.paragraph(words(label), self.typeset.bold(em), self.width)
            passages.append(self.prose(words(text), bold))
        return passages

    def _example(self, shown: PicturedStep, side: float) -> Passage:
        """Best as on the site: before, if the square were shaded, and after."""
        variants, gap = self.step([], shown, side), marks.space(PARAGRAPH_GAP * self.body.size)
        if not shown.order and (otherwise := shown.otherwise):
            diagrams = shown.before, in_one_ink(otherwise), shown.after
            captions = (self.words(f"lessons.frames.{name}.caption") for name in THREE_PICTURES)
            if three := self.in_a_row(shown, list(zip(diagrams, captions, strict=True)), side):
                fewer = [Variant(blocks, cost + FEWER_PICTURES_COST) for blocks, cost in variants]
                variants = [*fewer, Variant(three)]
        return [Variant([*blocks, gap], cost) for blocks, cost in variants]
