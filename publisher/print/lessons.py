"""A technique's lesson and the pictures of a step, for a book and a worksheet alike."""

import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import accumulate
from math import ceil

from publisher.draw import marks
from publisher.draw.marks import Block, Disc, Mark, Text
from publisher.draw.panels import side_for_type
from publisher.draw.shapes import Diagram
from publisher.draw.steps import PicturedStep
from publisher.draw.teaching import boards
from publisher.draw.teaching.examples import examples_of, read_picture
from publisher.draw.typeset import NO_BREAK_SPACE, baseline_drop
from publisher.engine.board import Square
from publisher.print.flow import Passage, TextDesign, Variant

WORKED = read_picture(boards.FIRST_SOLVE).board
SHORTEST_LINE = 8.2
"""The narrowest text that may stand beside a picture, in ems."""
ONE_PICTURE_COST = 0.3
"""The cost in pages of showing a technique's board only after the step, and not before it too."""
PARTED_COST = 0.6
"""The cost in pages of letting a page end between a picture and its sentence."""


def picture_sides(design: TextDesign, growths: Sequence[float]) -> list[float]:
    """The squares to try: those with numbers as large as the text, grown as the page allows."""
    least = side_for_type(design.body.size)
    widest = max(least, design.measure / (WORKED.width + 1))
    return [growth * least for growth in growths if growth * least <= widest]


def in_one_ink(diagram: Diagram) -> Diagram:
    """A ring as well as a stroke would crowd a number, so a square that is wrong loses its ring."""
    return replace(diagram, circled=set(diagram.circled) - set(diagram.wrong))


def prose(design: TextDesign, text: str) -> list[Passage]:
    lines = marks.breakable(text, design.body, design.measure)
    return [[Variant([*lines, marks.space(0.8 * design.body.size)])]]


def technique_passage(design: TextDesign, heading: Block, name: str, side: float) -> Passage:
    """A technique in brief: its name, its idea and its plainest example."""
    words, body, width = design.words, design.body, design.measure
    title = marks.stack([heading, _title(design, words(f"common.techniques.{name}"), width)])
    idea = marks.breakable(words(f"book.techniques.ideas.{name}"), body, width)
    opening = [*marks.headed(title, idea), marks.space(0.5 * body.size)]
    return step_passage(design, opening, examples_of(name, words)[0], side)


def step_passage(
    design: TextDesign, opening: Sequence[Block], shown: PicturedStep, side: float
) -> Passage:
    """A step's sentence with one picture, or with two where they fit."""
    words, body = design.words, design.body
    step, before, after = shown.step, shown.before, shown.after
    if step.chain and (supposed := shown.otherwise):
        before, after = in_one_ink(supposed), replace(after, lit=())
    # The largest boards keep to the width of the others, so long as their type stays large enough.
    side = max(side * WORKED.width / after.board.width, side_for_type(body.size))

    sentence = numbers_bound(step.text)
    alone = numbered_picture(design, before if step.chain else after, side, order=shown.order)
    cost = ONE_PICTURE_COST if design.typeset.large else 2
    variants = [Variant([*opening, *illustrated(design, alone, "", sentence)], cost)]
    if design.typeset.large:
        parted = illustrated(design, alone, "", sentence, together=False)
        variants.append(Variant([*opening, *parted], cost + PARTED_COST))

    first = "book.techniques.supposing" if step.chain else "book.techniques.before"
    captioned = (before, words(first)), (after, words("book.techniques.after"))
    if both := in_a_row(design, shown, captioned, side):
        variants.append(Variant([*opening, *both]))
    return variants


def in_a_row(
    design: TextDesign, shown: PicturedStep, captioned: Sequence[tuple[Diagram, str]], side: float
) -> list[Block]:
    """A step's pictures side by side over its sentence, or nothing if they do not fit."""
    em, width, gaps = design.body.size, design.measure, len(captioned) - 1
    squares = len(captioned) * shown.position.board.width
    # The pictures stand well apart, unless that would make their type too small.
    apart, close = ((width - gaps * ems * em) / squares for ems in (2.5, 1.45))
    side = min(side, close, max(apart, side_for_type(em)))
    if side < side_for_type(em):
        return []
    # They share the first one's row numbers.
    (first, caption), *others = captioned
    pictures = [numbered_picture(design, first, side, caption, order=shown.order)]
    pictures += [numbered_picture(design, each, side, text, rows=False) for each, text in others]
    gap = min(2 * em, (width - sum(picture.width for picture in pictures)) / gaps)
    row = marks.widened(marks.beside(pictures, gap), width, "centre")
    return _over(design, row, numbers_bound(shown.step.text)) if gap >= em / 2 else []


def illustrated(
    design: TextDesign, picture: Block, title: str, text: str, together: bool = True
) -> list[Block]:
    """The words start beside the picture if there is room, and go on under it."""
    body, gap = design.body, min(1.2 * design.body.size, 14)
    room = design.measure - picture.width - gap
    if room < SHORTEST_LINE * body.size:
        centred = marks.widened(picture, design.measure, "centre")
        titled = marks.stack([_title(design, title, design.measure), centred])
        return _over(design, titled, text, together)
    heading, lines = _title(design, title, room), body.prose(text, room)
    fitting = ceil((picture.height + 0.3 * body.size - heading.height) / body.leading)
    # One line more looks better at the side than alone under the picture.
    beside = lines if len(lines) <= fitting + 1 else lines[:fitting]
    words = marks.stack([heading, marks.lines(beside, body, room)])
    rest = _text_after(text, beside)
    below = marks.breakable(rest, body, design.measure) if rest else []
    return [marks.beside([picture, words], gap), *below]


def _text_after(text: str, lines: Sequence[str]) -> str:
    """What is left of a text when these lines of it are set."""
    used = sum(not letter.isspace() for line in lines for letter in line)
    counts = list(accumulate(int(not letter.isspace()) for letter in text))
    return text[counts.index(used) + 1 :].strip() if used else text


def _over(design: TextDesign, picture: Block, text: str, together: bool = True) -> list[Block]:
    """A picture, kept `together` with the start of its sentence if a page can hold both."""
    lines = marks.breakable(text, design.body, design.measure)
    picture = marks.stack([picture, marks.space(0.6 * design.body.size)])
    fits = picture.height + lines[0].height <= design.area.height
    return marks.headed(picture, lines) if together and fits else [picture, *lines]


def _title(design: TextDesign, text: str, width: float) -> Block:
    return marks.paragraph(text, design.typeset.bold(design.body.size + 0.5), width)


def numbers_bound(sentence: str) -> str:
    """The sentence, with no place for a line to end between "row" and its number."""
    return re.sub(r" (?=\d)", NO_BREAK_SPACE, sentence)


def numbered_picture(
    design: TextDesign,
    diagram: Diagram,
    side: float,
    caption: str = "",
    rows: bool = True,
    order: Sequence[Square] = (),
) -> Block:
    """A picture with the numbers of its columns and rows, which the sentences count by."""
    style, board = design.typeset.regular(0.7 * design.body.size), diagram.board
    left, top = rows * 0.9 * style.size, 1.2 * style.size
    places = [(n, left + (n - 0.5) * side, 0.8 * style.size) for n in range(1, board.width + 1)]
    if rows:
        first = top - side / 2 + baseline_drop(style.font) * style.size
        places += [(n, 0.25 * style.size, first + n * side) for n in range(1, board.height + 1)]
    numbers = [Text(x - style.width(str(n)) / 2, y, str(n), style) for n, x, y in places]
    grid = marks.figure(diagram, side)
    below = marks.paragraph(caption, design.typeset.bold(8.5), grid.width, "centre")
    whole = marks.stack([grid, below], 3)
    counted = Block(0, 0, _chain_numbers(design, order, side)).at(left, top)
    return Block(left + whole.width, top + whole.height, [*numbers, *whole.at(left, top), *counted])


def _chain_numbers(design: TextDesign, order: Sequence[Square], side: float) -> list[Mark]:
    """A chain's order, on its squares' corners, if type so small is allowed and fits there."""
    style, drawn = design.typeset.bold(7), list[Mark]()
    radius = 0.6 * style.size
    for count, (row, column) in enumerate(order if 4 * radius <= side else (), 1):
        x, y, text = column * side + 0.4 * radius, row * side + 0.4 * radius, str(count)
        drawn += [Disc(x, y, radius + 0.75, 0.0), Disc(x, y, radius, 1.0)]
        baseline = y + baseline_drop(style.font) * style.size
        drawn.append(Text(x - style.width(text) / 2, baseline, text, style))
    return drawn
