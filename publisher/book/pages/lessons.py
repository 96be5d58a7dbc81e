"""How to play, a worked example, and the techniques that a book's levels need."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from itertools import chain

from publisher.book.pages.design import Design, UnplacedPage
from publisher.draw import marks
from publisher.draw.marks import Block, Text
from publisher.draw.panels import Panel, side_for_type
from publisher.draw.shapes import Diagram
from publisher.draw.steps import PicturedStep, pictured
from publisher.draw.teaching import boards
from publisher.draw.teaching.examples import SHOWPIECE, examples_of, read_picture
from publisher.engine.board import LEVELS
from publisher.engine.solver import climb
from publisher.engine.techniques import LADDER, RUNG_OF
from publisher.print.fitting import GAP
from publisher.print.flow import Passage, Variant, as_passages, flow
from publisher.print.lessons import LessonSetter
from publisher.print.rules import numbered_rules
from publisher.wording.narration import narrate
from publisher.wording.words import Wording

PICTURE_GROWTH = 1.6, 1.45, 1.3, 1.2, 1.1, 1
LONE_PICTURE_GROWTH = 1.7, 1.35
LONE_PICTURE_COST = 0.1
"""What it costs, in pages, for one large-print picture to outgrow the others and fill its page."""


class Lessons(LessonSetter):
    def __init__(self, design: Design) -> None:
        room = design.measure, design.area.height
        super().__init__(design.words, design.typeset, design.body, *room)
        self._design = design

    def pages(self) -> list[UnplacedPage]:
        if (wanted := self._design.book.lessons) == "none":
            return []
        chapters = [self._how_to_play()]
        if wanted == "all":
            large, side = self.typeset.large, self._best_side(self._techniques)
            # Where the worked example starts and ends decides how many of its steps a page holds.
            around = (chapters[0], self._techniques(side)) if large else ()
            worked = self._worked(self._best_side(self._worked, *around))
            chapters += worked, self._techniques(side, may_grow=large)
        # Large print has so few lessons to a page that its chapters must run on, to waste none.
        runs = [[*chain(*chapters)]] if self.typeset.large else chapters
        pages = [page for run in runs for page in self._design.flowed(run, stretch=True)]
        # A page holds each technique whose name is a title on it.
        names = {self.body.wrap(self._name(each), self.width)[0]: each for each in RUNG_OF}
        for page in pages:
            titles = (one.text for one in page.marks if isinstance(one, Text) and one.style.heading)
            page.holds = [names[title] for title in titles if title in names]
        return pages

    def _best_side(
        self,
        chapter: Callable[[float], list[Passage]],
        before: Sequence[Passage] = (),
        after: Sequence[Passage] = (),
    ) -> float:
        """Pictures grow into the room that is spare. `before` and `after` share its pages."""
        # Of equal costs, `min` takes the first, which has the largest pictures.
        return min(
            self.picture_sides(PICTURE_GROWTH),
            key=lambda side: round(flow([*before, *chapter(side), *after], self.height).cost, 1),
        )

    def _name(self, technique: str) -> str:
        return self.words(f"common.techniques.{technique}")

    def _opening(self, chapter: str) -> list[Passage]:
        title, intro = (self.words(f"book.{chapter}.{part}") for part in ("title", "intro"))
        return [*self._design.titled(title), self.prose(intro)]

    def _how_to_play(self) -> list[Passage]:
        words, width, em = self.words, self.width, self.body.size
        passages, bold = self._opening("how_to_play"), self.typeset.bold(em)
        for rule in numbered_rules(words, bold, bold, width):
            passages += as_passages(rule, marks.space(0.45 * em))
        squares = SHOWPIECE.board.width
        side = max(min(27, (width - GAP) / 2 / squares), side_for_type(self.typeset.smallest))
        pair = []
        for name, diagram in ("puzzle", Diagram(SHOWPIECE.board)), ("answer", SHOWPIECE):
            panel = Panel(diagram, self.typeset, words(f"book.how_to_play.{name}"), size=10)
            pair.append(panel.block(side, squares * side))
        both = marks.beside(pair, GAP)
        for picture in [both] if both.width <= width + 0.01 else pair:
            passages += as_passages(marks.space(0.7 * em), marks.widened(picture, width, "centre"))
        passages += as_passages(marks.space(1.3 * em))
        return [*passages, *map(self.prose, words.texts("book.how_to_play.advice"))]

    def _worked(self, side: float) -> list[Passage]:
        passages = self._opening("worked")
        for number, shown in enumerate(_worked_steps(self.words), 1):
            technique = self._name(shown.step.technique)
            title = self.words("book.worked.step", number=number, technique=technique)
            blocks = self.illustrated(self.picture(shown.after, side), title, shown.step.text)
            passages += [Variant(blocks)], [Variant([marks.space(self.body.size)])]
        return [*passages, self.prose(self.words("book.worked.done"))]

    def _techniques(self, side: float, may_grow: bool = False) -> list[Passage]:
        """Each in brief: its name, its idea and its plainest example."""
        words, body, passages = self.words, self.body, self._opening("techniques")
        highest = max(section.rank for section in self._design.sections)
        for rung in (rung for rung in LADDER if LEVELS.index(rung.level) <= highest):
            level = words("book.techniques.from", level=words.level(rung.level))
            heading = self._rung_heading(words(f"common.rungs.{rung.name}"), level)
            for name in rung.techniques:
                title = marks.stack([heading, self.title(self._name(name), self.width)])
                idea = marks.breakable(words(f"book.techniques.ideas.{name}"), body, self.width)
                opening = [*marks.headed(title, idea), marks.space(0.5 * body.size)]
                variants = self.step(opening, shown := examples_of(name, words)[0], side)
                for larger in self.picture_sides(LONE_PICTURE_GROWTH) if may_grow else ():
                    grown = self.step(opening, shown, max(side, larger))
                    variants += [one._replace(cost=one.cost + LONE_PICTURE_COST) for one in grown]
                passages.append(variants)
                passages += as_passages(marks.space(1.2 * body.size))
                heading = marks.space(0)
        return passages

    def _rung_heading(self, name: str, level: str) -> Block:
        style, plain, width = self.typeset.display(14, name), self.typeset.regular(9), self.width
        title = marks.paragraph(name, style, width)
        if style.width(name) + plain.width(level) + plain.size > width:
            title = marks.stack([title, marks.paragraph(level, plain, width)])
        else:
            tag = Text(width - plain.width(level), style.baseline, level, plain)
            title = Block(width, title.height, [*title.marks, tag])
        return marks.stack([title, marks.space(2), marks.rule(width), marks.space(10)])


@lru_cache(maxsize=1)
def _worked_steps(words: Wording) -> list[PicturedStep]:
    board = read_picture(boards.FIRST_SOLVE).board
    return list(pictured(narrate(board, climb(board).steps, words), board))
