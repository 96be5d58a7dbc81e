"""Pieces of an exact width, set for newsprint: grey only, 7 pt or more, and no reversed type."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from datetime import date
from functools import cached_property
from math import ceil, inf
from typing import NamedTuple

from publisher.draw import marks
from publisher.draw.marks import MM, Block
from publisher.draw.panels import Panel, side_for_type
from publisher.draw.shapes import Diagram
from publisher.draw.typeset import Typeset
from publisher.engine.board import Puzzle
from publisher.print.rules import numbered_rules
from publisher.text.branding import Branding

LEAST_TYPE = 7.0
LEAST_SIDE = side_for_type(LEAST_TYPE)
EDGE = 1.0
"""Half of the heaviest frame, which is all the margin that a piece has."""
GAP = 3 * MM
NARROWEST_RULES = 26 * MM
ANSWER_SHARE = 0.34
"""Of the column, for the previous answer."""
SHRUNK_ANSWER_SHARE = 0.6
"""Of the puzzle's width, where that has shrunk to fit a height."""
FULL_PUZZLE, FULL_SIDE = 85 * MM, 6 * MM
"""A puzzle gives up no room to the previous answer until it and its squares are this wide."""
SMALL_SIZE, SMALL_BOARD_SIDE = 5, 10.5 * MM
"""A board up to this size needs only squares this wide."""
SHRINKING_STEP = 2 * MM
"""Small enough not to pass the width at which the previous answer can move beside the puzzle."""


def least_millimetres(size: int) -> int:
    return ceil((size * LEAST_SIDE + 2 * EDGE) / MM)


def _puzzle_width(room: float, size: int) -> float:
    """It never falls as the room grows: the answer moves beside it only into room that is spare."""
    beside_answer = room - GAP - max(size * LEAST_SIDE, ANSWER_SHARE * room)
    full = size * SMALL_BOARD_SIDE if size <= SMALL_SIZE else max(FULL_PUZZLE, size * FULL_SIDE)
    return max(min(room, full), beside_answer)


class Byline(NamedTuple):
    """The day's note, and who set this puzzle. Either may be empty."""

    note: str = ""
    setter: str = ""


@dataclass(frozen=True)
class Column:
    """A newspaper's column, of `width` points."""

    branding: Branding
    width: float
    answer_below: bool = False
    dateline: bool = False
    widest_board: float = inf

    def fitted(self, piece: Callable[["Column"], Block], size: int, height: float) -> Block:
        """A piece of exactly this height. Its boards shrink, and its words keep their size.

        If even the smallest boards leave it deeper, the result is as deep as that.
        """
        widest, least = self._room, size * LEAST_SIDE
        while True:
            block = piece(replace(self, widest_board=widest))
            if (excess := block.height - height) <= 1e-6:
                return replace(block, height=height)
            if widest <= least:
                return block
            widest = max(least, widest - min(max(excess, 0.1), SHRINKING_STEP))

    def least_height(self, piece: Callable[["Column"], Block], size: int) -> float:
        return piece(replace(self, widest_board=size * LEAST_SIDE)).height

    def bare(self, puzzle: Puzzle, solved: bool) -> Block:
        diagram = Diagram(puzzle.board, puzzle.shaded if solved else (), shading="tint")
        return self._edged(marks.figure(diagram, self._room / puzzle.board.width))

    def puzzle(self, puzzle: Puzzle, day: date, byline: Byline) -> Block:
        main = self._centred(self._panel(puzzle, byline), self._room)
        note = self._note(byline)
        # Under a board that has shrunk, a note starts with it, or is centred if it is wider.
        note = marks.beside([Block(min(main.marks[0].x, (self._room - note.width) / 2), 0), note])
        return self._edged(marks.stack([main, note], GAP / 2), day)

    def answer(self, puzzle: Puzzle, day: date) -> Block:
        return self._edged(self._centred(self._key(puzzle, self._dated(day), 9), self._room))

    def with_previous(
        self, puzzle: Puzzle, day: date, previous: tuple[date, Puzzle] | None, byline: Byline
    ) -> Block:
        return self._edged(marks.stack(self._parts(puzzle, day, previous, byline), GAP), day)

    def _parts(
        self, puzzle: Puzzle, day: date, previous: tuple[date, Puzzle] | None, byline: Byline
    ) -> list[Block]:
        """The piece with the previous answer, from the top down."""
        room, size = self._room, puzzle.size
        width = room if self.answer_below or not previous else _puzzle_width(room, size)
        width = min(width, self.widest_board)
        panel, note = self._panel(puzzle, byline), self._note(byline)
        main = self._centred(panel, width)
        if not previous:
            return [main, note, self._rules(room)]
        then, solved = previous
        words = self.branding.words
        weekday = words.tree("common.weekdays")[then.weekday()]
        recent = (day - then).days < 7
        label = words("print.pack.previous", weekday=weekday) if recent else self._dated(then)
        answer = self._key(solved, label, 7.5)
        side = max(LEAST_SIDE, min(ANSWER_SHARE * room, SHRUNK_ANSWER_SHARE * width) / size)
        spare = room - width - GAP
        if spare >= size * LEAST_SIDE - 1e-6 and not self.answer_below:
            beside = min(spare / size, side if width == self.widest_board else inf)
            key = marks.widened(answer.block(beside, spare), spare, "right")
            # A long title runs on above the answer, where that is short enough to clear it.
            main = panel.block(width / size, room if key.height <= width else width)
            boards = self._panel(puzzle, Byline()).block(width / size, main.width)
            # The rules go above the answer, if that leaves them clear of the title.
            rules = self._rules(spare)
            if spare >= NARROWEST_RULES and rules.height + GAP + key.height <= width:
                between = marks.space(width - rules.height - key.height)
                key, below = marks.stack([rules, between, key]), [note]
            else:
                below = [note, self._rules(room)]
            drop = marks.space(max(0, boards.height - key.height))
            top = marks.beside([marks.widened(main, width), marks.stack([drop, key])], GAP)
            return [top, *below]
        key = answer.block(side, side * size)
        if (left := room - key.width - GAP) >= NARROWEST_RULES:
            foot = marks.beside([marks.widened(self._rules(left), left), key], GAP)
            return [main, note, foot]
        centred = marks.widened(key, room, "centre")
        return [main, note, self._rules(room), centred]

    @property
    def _room(self) -> float:
        return self.width - 2 * EDGE

    @cached_property
    def _typeset(self) -> Typeset:
        return Typeset(self.branding.fonts, least=LEAST_TYPE)

    def _centred(self, panel: Panel, width: float) -> Block:
        side = min(width, self.widest_board) / panel.diagram.board.width
        return marks.widened(panel.block(side, self._room), self._room, "centre")

    def _edged(self, block: Block, day: date | None = None) -> Block:
        """With the dateline of `day`, if the column has one."""
        if day and self.dateline:
            style = self._typeset.regular(LEAST_TYPE)
            line = marks.paragraph(self.branding.words.date(day), style, self._room)
            # It starts where the title does, which is further in above a centred board.
            start = min(block.marks[0].x, self._room - line.width)
            block = marks.stack([Block(self._room, line.height, line.at(start, 0)), block])
        return Block(self.width, block.height + 2 * EDGE, block.at(EDGE, EDGE))

    def _dated(self, day: date) -> str:
        words = self.branding.words
        return words("print.pack.previous_dated", date=words.date(day, "short"))

    def _panel(self, puzzle: Puzzle, byline: Byline) -> Panel:
        words = self.branding.words
        size, level = words.size(puzzle.size), words.level(puzzle.level)
        detail = words("print.pack.detail", size=size, level=level)
        credit = byline.setter and words("common.set_by", name=byline.setter)
        title = self.branding.title
        return Panel(Diagram(puzzle.board), self._typeset, title, detail, credit, size=10)

    def _note(self, byline: Byline) -> Block:
        return marks.paragraph(byline.note, self._typeset.bold(9), self._room)

    def _key(self, puzzle: Puzzle, label: str, size: float) -> Panel:
        diagram = Diagram(puzzle.board, puzzle.shaded, shading="tint")
        return Panel(diagram, self._typeset, label, size=size)

    def _rules(self, width: float) -> Block:
        size = 9 if width > 120 * MM else 7.5
        bold, plain = self._typeset.bold(size), self._typeset.regular(size)
        return marks.stack(numbered_rules(self.branding.words, bold, plain, width), 1)
