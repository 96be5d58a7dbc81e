"""How to play, a worked example, and the techniques that a book's levels need."""

from collections.abc import Sequence

from publisher.book import examples
from publisher.book.design import Design, Leaf
from publisher.diagram.shapes import Diagram
from publisher.engine.board import LEVELS
from publisher.engine.techniques import LADDER
from publisher.narrate import Narrator
from publisher.pdf import marks
from publisher.pdf.marks import Block
from publisher.pdf.panels import GAP, Panel, side_for_type
from publisher.pdf.stationery import numbered_rules

GOOD_LINE, SHORTEST_LINE = 14, 9
"""Of text beside a picture, in ems. In between, only a short text stays beside it."""


def how_to_play(design: Design) -> list[Leaf]:
    words, width, body = design.words, design.measure, design.body
    blocks = _prose(design, words("book.how_to_play.intro"))
    bold = design.typeset.bold(body.size)
    for rule in numbered_rules(words, bold, bold, width):
        blocks += [rule, marks.space(0.45 * body.size)]
    puzzle = examples.worked_puzzle()
    side = max(min(27, (width - GAP) / 2 / puzzle.size), side_for_type(design.typeset.smallest))
    pair = [
        Panel(diagram, design.typeset, words(f"book.how_to_play.{name}"), size=10).block(
            side, puzzle.size * side
        )
        for name, diagram in (
            ("puzzle", Diagram(puzzle.board)),
            ("answer", Diagram(puzzle.board, puzzle.shaded)),
        )
    ]
    both = marks.beside(pair, GAP)
    for picture in [both] if both.width <= width + 0.01 else pair:
        blocks += [marks.space(body.size), marks.widened(picture, width, "centre")]
    blocks.append(marks.space(1.8 * body.size))
    for advice in words.texts("book.how_to_play.advice"):
        blocks += _prose(design, advice)
    return design.chapter(words("book.how_to_play.title"), blocks)


def worked(design: Design) -> list[Leaf]:
    words, narrator = design.words, Narrator(examples.WORKED, design.words)
    blocks = _prose(design, words("book.worked.intro"))
    steps = list(examples.pictured_steps(examples.WORKED))
    for number, (step, diagram) in enumerate(steps, 1):
        technique = words(f"common.techniques.{step.technique}")
        ending = [words("book.worked.done")] if number == len(steps) else []
        title = words("book.worked.step", number=number, technique=technique)
        blocks += _illustrated(design, diagram, title, [narrator.text(step), *ending])
    return design.chapter(words("book.worked.title"), blocks)


def techniques(design: Design) -> list[Leaf]:
    words = design.words
    highest = max(LEVELS.index(section.level) for section in design.book.sections)
    blocks = _prose(design, words("book.techniques.intro"))
    for rung in LADDER:
        if LEVELS.index(rung.level) > highest:
            break
        entries = []
        for technique in rung.techniques:
            step, diagram = examples.example_of(technique)
            texts = [
                words(f"book.techniques.ideas.{technique}"),
                Narrator(diagram.board, words).text(step),
            ]
            entries += _illustrated(design, diagram, words(f"common.techniques.{technique}"), texts)
        level = words("book.techniques.from", level=words.level(rung.level))
        blocks += marks.headed(
            _rung_heading(design, words(f"common.rungs.{rung.name}"), level), entries
        )
    return design.chapter(words("book.techniques.title"), blocks)


def _prose(design: Design, text: str) -> list[Block]:
    return [*marks.breakable(text, design.body, design.measure), marks.space(design.body.size)]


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
        tag = marks.Text(width - plain.width(level), style.baseline, level, plain)
        title = Block(width, title.height, [*title.marks, tag])
    return marks.stack([title, marks.space(2), marks.rule(width), marks.space(10)])


def _illustrated(design: Design, diagram: Diagram, title: str, texts: Sequence[str]) -> list[Block]:
    body, bold = design.body, design.typeset.bold(design.body.size + 0.5)
    side = side_for_type(body.size if design.typeset.large else 1.1 * body.size)
    picture = marks.figure(diagram, side)
    gap, after = 0.9 * body.size, marks.space(1.35 * body.size)
    room = design.measure - picture.width - 1.5 * gap
    if room >= SHORTEST_LINE * body.size:
        prose = marks.stack([marks.paragraph(text, body, room) for text in texts], 0.4 * body.size)
        words = marks.stack([marks.paragraph(title, bold, room), prose], 1)
        # The first line's capitals stand level with the top of the picture.
        raised = Block(room, words.height - 0.3 * body.size, words.at(0, -0.3 * body.size))
        tallest = (
            0.8 * design.area.height if room >= GOOD_LINE * body.size else 1.3 * picture.height
        )
        if raised.height < tallest:
            return [marks.beside([picture, raised], 1.5 * gap), after]
    blocks = [marks.stack([marks.paragraph(title, bold, design.measure), picture], gap / 3)]
    for text in texts:
        blocks += [marks.space(gap / 2), *marks.breakable(text, body, design.measure)]
    whole = marks.stack(blocks)
    return [whole, after] if whole.height < 0.8 * design.area.height else [*blocks, after]
