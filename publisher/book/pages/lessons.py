"""How to play, a worked example, and the techniques that a book's levels need."""

from collections.abc import Callable, Sequence
from functools import lru_cache

from publisher.book.pages.design import Design, UnplacedPage
from publisher.draw import marks
from publisher.draw.marks import Block, Text
from publisher.draw.panels import Panel, side_for_type
from publisher.draw.shapes import Diagram
from publisher.draw.steps import PicturedStep, pictured
from publisher.draw.teaching.examples import SHOWPIECE
from publisher.engine.board import LEVELS
from publisher.engine.solver import climb
from publisher.engine.techniques import LADDER, RUNG_OF
from publisher.print.fitting import GAP
from publisher.print.flow import Chapter, Variant, as_passages, flow
from publisher.print.lessons import (
    WORKED,
    illustrated,
    numbered_picture,
    numbers_bound,
    picture_sides,
    prose,
    technique_passage,
)
from publisher.print.rules import numbered_rules
from publisher.wording.narration import narrate
from publisher.wording.words import Wording

PICTURE_GROWTH = 1.6, 1.45, 1.3, 1.2, 1.1, 1
LONE_PICTURE_GROWTH = 1.7, 1.35
LONE_PICTURE_COST = 0.1
"""What it costs, in pages, for one large-print picture to outgrow the others and fill its page."""


def lesson_pages(design: Design) -> list[UnplacedPage]:
    if design.book.lessons == "none":
        return []
    chapters = [_how_to_play(design)]
    if design.book.lessons == "all":
        side = _best_side(design, _techniques)
        techniques = _techniques(design, side, may_grow=design.typeset.large)
        # Where the worked example starts and ends decides how many of its steps a page holds.
        around = (chapters, [_techniques(design, side)]) if design.typeset.large else ([], [])
        chapters = [*chapters, _worked(design, _best_side(design, _worked, *around)), techniques]
    # Large print has so few lessons to a page that its chapters must run on, to waste none.
    runs = [chapters] if design.typeset.large else [[chapter] for chapter in chapters]
    pages = [page for run in runs for page in design.flowed(run, spread=True)]
    # A page holds each technique whose name is a title on it.
    names = {
        design.body.wrap(design.words(f"common.techniques.{name}"), design.measure)[0]: name
        for name in RUNG_OF
    }
    for page in pages:
        titles = (mark.text for mark in page.marks if isinstance(mark, Text) and mark.style.heading)
        page.holds = [names[title] for title in titles if title in names]
    return pages


def _best_side(
    design: Design,
    chapter: Callable[[Design, float], Chapter],
    before: Sequence[Chapter] = (),
    after: Sequence[Chapter] = (),
) -> float:
    """Pictures grow into the room that is spare. `before` and `after` share its pages."""
    # Of equal costs, `min` takes the first, which has the largest pictures.
    return min(
        picture_sides(design, PICTURE_GROWTH),
        key=lambda side: round(flow(design, [*before, chapter(design, side), *after]).cost, 1),
    )


def _how_to_play(design: Design) -> Chapter:
    words, width, body = design.words, design.measure, design.body
    passages = prose(design, words("book.how_to_play.intro"))
    bold = design.typeset.bold(body.size)
    for rule in numbered_rules(words, bold, bold, width):
        passages += as_passages(rule, marks.space(0.45 * body.size))
    squares = SHOWPIECE.board.width
    side = max(min(27, (width - GAP) / 2 / squares), side_for_type(design.typeset.smallest))
    pair = [
        Panel(diagram, design.typeset, words(f"book.how_to_play.{name}"), size=10).block(
            side, squares * side
        )
        for name, diagram in (("puzzle", Diagram(SHOWPIECE.board)), ("answer", SHOWPIECE))
    ]
    both = marks.beside(pair, GAP)
    for picture in [both] if both.width <= width + 0.01 else pair:
        passages += as_passages(
            marks.space(0.7 * body.size), marks.widened(picture, width, "centre")
        )
    passages += as_passages(marks.space(1.3 * body.size))
    for advice in words.texts("book.how_to_play.advice"):
        passages += prose(design, advice)
    return Chapter(words("book.how_to_play.title"), passages)


def _worked(design: Design, side: float) -> Chapter:
    words, steps = design.words, _worked_steps(design.words)
    passages = prose(design, words("book.worked.intro"))
    for number, shown in enumerate(steps, 1):
        technique = words(f"common.techniques.{shown.step.technique}")
        title = words("book.worked.step", number=number, technique=technique)
        picture = numbered_picture(design, shown.after, side)
        passages.append(
            [Variant(illustrated(design, picture, title, numbers_bound(shown.step.text)))]
        )
        passages += as_passages(marks.space(design.body.size))
    passages += prose(design, words("book.worked.done"))
    return Chapter(words("book.worked.title"), passages)


@lru_cache(maxsize=1)
def _worked_steps(words: Wording) -> list[PicturedStep]:
    return list(pictured(narrate(WORKED, climb(WORKED).steps, words), WORKED))


def _techniques(design: Design, side: float, may_grow: bool = False) -> Chapter:
    words, highest = design.words, max(section.rank for section in design.sections)
    passages = prose(design, words("book.techniques.intro"))
    for rung in LADDER:
        if LEVELS.index(rung.level) > highest:
            break
        level = words("book.techniques.from", level=words.level(rung.level))
        heading = _rung_heading(design, words(f"common.rungs.{rung.name}"), level)
        for name in rung.techniques:
            variants = list(technique_passage(design, heading, name, side))
            for larger in picture_sides(design, LONE_PICTURE_GROWTH) if may_grow else ():
                grown = technique_passage(design, heading, name, max(side, larger))
                variants += [one._replace(cost=one.cost + LONE_PICTURE_COST) for one in grown]
            passages.append(variants)
            passages += as_passages(marks.space(1.2 * design.body.size))
            heading = marks.space(0)
    return Chapter(words("book.techniques.title"), passages)


def _rung_heading(design: Design, name: str, level: str) -> Block:
    style, plain, width = (
        design.typeset.display(14, name),
        design.typeset.regular(9),
        design.measure,
    )
    title = marks.paragraph(name, style, width)
    if style.width(name) + plain.width(level) + plain.size > width:
        title = marks.stack([title, marks.paragraph(level, plain, width)])
    else:
        tag = Text(width - plain.width(level), style.baseline, level, plain)
        title = Block(width, title.height, [*title.marks, tag])
    return marks.stack([title, marks.space(2), marks.rule(width), marks.space(10)])
