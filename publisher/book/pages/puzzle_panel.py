"""A puzzle as it stands on its page, with its number and whatever else is printed with it."""

from dataclasses import dataclass

from publisher.book.pages.design import Design
from publisher.book.pages.punctuation import typographic
from publisher.book.puzzles.annual import Dateline
from publisher.book.puzzles.sections import shape
from publisher.draw import marks
from publisher.draw.marks import Block, Mark, Rule, Text
from publisher.draw.panels import Panel
from publisher.draw.shapes import Diagram
from publisher.engine.board import Puzzle

LEAST_BLANK = 2.5
"""The shortest line to write on, in ems."""


@dataclass(frozen=True)
class PuzzlePanel(Panel):
    date: str = ""
    paragraphs: tuple[str, ...] = ()
    """A setter's credit and a day's note."""
    blanks: tuple[str, ...] = ()
    """The label of each line to write on."""

    def block(self, side: float, room: float) -> Block:
        panel = super().block(side, room)
        if not (self.date or self.paragraphs or self.blanks):
            return panel
        style = self.typeset.regular(9)
        below = [marks.paragraph(text, style, panel.width) for text in self.paragraphs]
        date = marks.paragraph(self.date, style, room)
        return marks.stack([date, panel, *below, self._lines_to_write_on(panel.width)], 1)

    def side_within(self, width: float, height: float) -> float:
        side = super().side_within(width, height)
        # A smaller board has narrower paragraphs, which may then need another line.
        while side > 0 and (over := self.block(side, width).height - height) > 0.01:
            side -= over / self.diagram.board.height
        return side

    def _lines_to_write_on(self, width: float) -> Block:
        """Side by side, or one under another where that would leave too little to write on."""
        style, rows = self.typeset.regular(8.5), []
        height, gap = style.leading + 5, 0.8 * style.size
        needed = sum(style.width(label) + LEAST_BLANK * style.size + gap for label in self.blanks)
        for labels in [self.blanks] if needed <= width else [(one,) for one in self.blanks]:
            spare = width + gap - sum(style.width(label) + gap for label in labels)
            drawn, x = list[Mark](), 0.0
            for label in labels:
                end, length = x + style.width(label), spare / len(labels)
                drawn += [Text(x, height - 3, label, style), Rule(end + 3, height - 2, length - 3)]
                x = end + length + gap
            rows.append(Block(width, height * bool(labels), drawn))
        return marks.stack(rows)


def puzzle_panel(
    design: Design, puzzle: Puzzle, number: int, key_page: int, ran: Dateline | None = None
) -> PuzzlePanel:
    words = design.words
    texts = (ran.setter and words("common.set_by", name=ran.setter), ran.note) if ran else ()
    return PuzzlePanel(
        Diagram(puzzle.board),
        design.typeset,
        words("book.puzzle", number=number),
        words("book.detail", size=words.size(*shape(puzzle)), level=words.level(puzzle.level)),
        words("book.answer_on", page=key_page),
        key_page,
        date=words.date(ran.date) if ran else "",
        paragraphs=tuple(typographic(text, words, design.typeset.fonts) for text in texts if text),
        blanks=(words("book.date"), words("book.time")) if design.book.time_line else (),
    )
