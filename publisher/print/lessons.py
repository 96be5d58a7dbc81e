"""What lessons are made of, in a book and on a worksheet alike: prose, and pictures of steps."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import accumulate
from math import ceil

from publisher.draw import marks
from publisher.draw.marks import Block, Disc, Mark, Text
from publisher.draw.panels import line_numbers, side_for_type
from publisher.draw.shapes import Diagram
from publisher.draw.steps import PicturedStep
from publisher.draw.typeset import NO_BREAK_SPACE, Style, Typeset, baseline_drop
from publisher.engine.board import Square
from publisher.print.flow import Passage, Variant
from publisher.wording.words import Wording

USUAL_SIZE = 5
"""The squares across most of the lessons' boards."""
PARAGRAPH_GAP = 0.8
SHORTEST_LINE = 8.2
"""The narrowest text that may stand beside a picture, in ems."""
ONE_PICTURE_COST = 0.3
"""The cost in pages of showing a technique's board only after the step, and not before it too."""
PARTED_COST = 0.6
"""The cost in pages of letting a page end between a picture and its sentence."""


@dataclass
class LessonSetter:
    """`width` and `height` are those of the room on a page."""

    words: Wording
    typeset: Typeset
    body: Style
    width: float
    height: float

    def picture_sides(self, growths: Sequence[float]) -> list[float]:
        """The squares to try: those with numbers as large as the text, grown as the page allows."""
        least = side_for_type(self.body.size)
        widest = max(least, self.width / (USUAL_SIZE + 1))
        return [growth * least for growth in growths if growth * least <= widest]

    def prose(self, text: str, heading: Block | None = None, style: Style | None = None) -> Passage:
        lines = marks.breakable(text, style or self.body, self.width)
        gap = marks.space(PARAGRAPH_GAP * self.body.size)
        return [Variant([*(marks.headed(heading, lines) if heading else lines), gap])]

    def title(self, text: str, width: float) -> Block:
        return marks.paragraph(text, self.typeset.bold(self.body.size + 0.5), width)

    def step(self, opening: Sequence[Block], shown: PicturedStep, side: float) -> list[Variant]:
        """A step's sentence with one picture, or with two where they fit."""
        words, step, before, after = self.words, shown.step, shown.before, shown.after
        if step.chain and (supposed := shown.otherwise):
            before, after = in_one_ink(supposed), replace(after, lit=())
        # The largest boards keep to the others' width, so long as their type stays large enough.
        side = max(side * USUAL_SIZE / after.board.width, side_for_type(self.body.size))

        alone = self.picture(before if step.chain else after, side, order=shown.order)
        cost = ONE_PICTURE_COST if self.typeset.large else 2
        variants = [Variant([*opening, *self.illustrated(alone, "", step.text)], cost)]
        if self.typeset.large:
            parted = self.illustrated(alone, "", step.text, together=False)
            variants.append(Variant([*opening, *parted], cost + PARTED_COST))

        first = "book.techniques.supposing" if step.chain else "book.techniques.before"
        captioned = (before, words(first)), (after, words("book.techniques.after"))
        if both := self.in_a_row(shown, captioned, side):
            variants.append(Variant([*opening, *both]))
        return variants

    def in_a_row(
        self, shown: PicturedStep, captioned: Sequence[tuple[Diagram, str]], side: float
    ) -> list[Block]:
        """A step's pictures side by side over its sentence, or nothing if they do not fit."""
        em, width, gaps = self.body.size, self.width, len(captioned) - 1
        squares = len(captioned) * shown.position.board.width
        # The pictures stand well apart, unless that would make their type too small.
        apart, close = ((width - gaps * ems * em) / squares for ems in (2.5, 1.45))
        side = min(side, close, max(apart, side_for_type(em)))
        if side < side_for_type(em):
            return []
        # They share the first one's row numbers.
        (first, caption), *others = captioned
        pictures = [self.picture(first, side, caption, order=shown.order)]
        pictures += [self.picture(each, side, text, rows=False) for each, text in others]
        gap = min(2 * em, (width - sum(picture.width for picture in pictures)) / gaps)
        row = marks.widened(marks.beside(pictures, gap), width, "centre")
        return self._over(row, _numbers_bound(shown.step.text)) if gap >= em / 2 else []

    def illustrated(
        self, picture: Block, title: str, sentence: str, together: bool = True
    ) -> list[Block]:
        """The words start beside the picture if there is room, and go on under it."""
        body, text, gap = self.body, _numbers_bound(sentence), min(1.2 * self.body.size, 14)
        room = self.width - picture.width - gap
        if room < SHORTEST_LINE * body.size:
            centred = marks.widened(picture, self.width, "centre")
            return self._over(marks.stack([self.title(title, self.width), centred]), text, together)
        heading, lines = self.title(title, room), body.prose(text, room)
        fitting = ceil((picture.height + 0.3 * body.size - heading.height) / body.leading)
        # One line more looks better at the side than alone under the picture.
        beside = lines if len(lines) <= fitting + 1 else lines[:fitting]
        words = marks.stack([heading, marks.lines(beside, body, room)])
        rest = _text_after(text, beside)
        below = marks.breakable(rest, body, self.width) if rest else []
        return [marks.beside([picture, words], gap), *below]

    def picture(
        self,
        diagram: Diagram,
        side: float,
        caption: str = "",
        rows: bool = True,
        order: Sequence[Square] = (),
    ) -> Block:
        """A picture with the numbers of its columns and rows, which the sentences count by."""
        style, board = self.typeset.regular(0.7 * self.body.size), diagram.board
        left, top, gap = rows * 0.9 * style.size, 1.2 * style.size, 0.4 * style.size
        numbers = line_numbers(left, top, side, rows * board.height, board.width, style, gap)
        grid = marks.figure(diagram, side)
        below = marks.paragraph(caption, self.typeset.bold(8.5), grid.width, "centre")
        whole = marks.stack([grid, below], 3)
        counted = Block(0, 0, self._chain_numbers(order, side)).at(left, top)
        drawn = [*numbers, *whole.at(left, top), *counted]
        return Block(left + whole.width, top + whole.height, drawn)

    def _chain_numbers(self, order: Sequence[Square], side: float) -> list[Mark]:
        """A chain's order, on its squares' corners, if type so small is allowed and fits there."""
        style, drawn = self.typeset.bold(7), list[Mark]()
        radius = 0.6 * style.size
        for count, (row, column) in enumerate(order if 4 * radius <= side else (), 1):
            x, y, text = column * side + 0.4 * radius, row * side + 0.4 * radius, str(count)
            drawn += [Disc(x, y, radius + 0.75, 0.0), Disc(x, y, radius, 1.0)]
            baseline = y + baseline_drop(style.font) * style.size
            drawn.append(Text(x - style.width(text) / 2, baseline, text, style))
        return drawn

    def _over(self, picture: Block, text: str, together: bool = True) -> list[Block]:
        """A picture, kept `together` with the start of its sentence if a page can hold both."""
        lines = marks.breakable(text, self.body, self.width)
        picture = marks.stack([picture, marks.space(0.6 * self.body.size)])
        fits = picture.height + lines[0].height <= self.height
        return marks.headed(picture, lines) if together and fits else [picture, *lines]


def in_one_ink(diagram: Diagram) -> Diagram:
    """A ring as well as a stroke would crowd a number, so a square that is wrong loses its ring."""
    return replace(diagram, circled=set(diagram.circled) - set(diagram.wrong))


def _text_after(text: str, lines: Sequence[str]) -> str:
    """What is left of a text when these lines of it are set."""
    used = sum(not letter.isspace() for line in lines for letter in line)
    counts = list(accumulate(int(not letter.isspace()) for letter in text))
    return text[counts.index(used) + 1 :].strip() if used else text


def _numbers_bound(sentence: str) -> str:
    """The sentence, with no place for a line to end between "row" and its number."""
    return re.sub(r" (?=\d)", NO_BREAK_SPACE, sentence)
