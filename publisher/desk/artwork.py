"""Pieces of an exact width, set for newsprint: grey only, 7 pt or more, and no reversed type."""

from dataclasses import dataclass, replace
from datetime import date
from functools import cached_property
from math import ceil, inf

from publisher.desk.pieces import Piece
from publisher.draw import marks
from publisher.draw.marks import MM, Block
from publisher.draw.panels import Panel, side_for_type
from publisher.draw.shapes import Diagram
from publisher.draw.typeset import Typeset
from publisher.engine.board import Puzzle
from publisher.print.rules import numbered_rules
from publisher.wording.branding import Branding

LEAST_TYPE = 7.0
LEAST_SIDE = side_for_type(LEAST_TYPE)
EDGE = 1.0
"""Half of the heaviest frame, which is all the margin that a piece has."""
GAP = 3 * MM
NARROWEST_RULES = 26 * MM
ANSWER_SHARE = 0.34
"""The previous answer takes this share of the column."""
SHRUNK_ANSWER_SHARE = 0.6
"""It takes no more than this share of the width of a puzzle that has shrunk to fit a height."""
FULL_PUZZLE, FULL_SIDE = 85 * MM, 6 * MM
"""A puzzle gives up no room to the previous answer until it and its squares are this wide."""
SMALL_SIZE, SMALL_BOARD_SIDE = 5, 10.5 * MM
"""A board up to this size needs only squares this wide."""
SHRINKING_STEP = 2 * MM
"""Small enough not to pass the width at which the previous answer can move beside the puzzle."""


def least_millimetres(size: int) -> int:
    return ceil((size * LEAST_SIDE + 2 * EDGE) / MM)


def edged(block: Block, width: float) -> Block:
    return Block(width, block.height + 2 * EDGE, block.at(EDGE, EDGE))


def _puzzle_width(room: float, size: int) -> float:
    """The width never falls as the room grows: the answer moves only into room that is spare."""
    beside_answer = room - GAP - max(size * LEAST_SIDE, ANSWER_SHARE * room)
    full = size * SMALL_BOARD_SIDE if size <= SMALL_SIZE else max(FULL_PUZZLE, size * FULL_SIDE)
    return max(min(room, full), beside_answer)


@dataclass(frozen=True)
class Column:
    """A newspaper's column, of `width` points."""

    branding: Branding
    width: float
    answer_below: bool = False
    dateline: bool = False
    widest_board: float = inf

    def block(self, piece: Piece, height: float | None = None) -> Block:
        """To reach an exact `height`, the boards shrink and the words keep their size.

        If even the smallest boards leave the piece deeper, the result is as deep as that.
        """
        if height is None:
            return self._whole(piece)
        widest, least = self._room, piece.puzzle.size * LEAST_SIDE
        while True:
            block = replace(self, widest_board=widest)._whole(piece)
            if (excess := block.height - height) <= 1e-6:
                return replace(block, height=height)
            if widest <= least:
                return block
            widest = max(least, widest - min(max(excess, 0.1), SHRINKING_STEP))

    def least_height(self, piece: Piece) -> float:
        return replace(self, widest_board=piece.puzzle.size * LEAST_SIDE)._whole(piece).height

    def _whole(self, piece: Piece) -> Block:
        if piece.kind == "answer":
            key = self._key(piece.puzzle, self._dated(piece.day), 9)
            return edged(self._centred(key, self._room), self.width)
        if piece.kind == "puzzle":
            main, note = self._centred(self._panel(piece), self._room), self._note(piece)
            # Under a board that has shrunk, a note starts with it, or is centred if it is wider.
            indent = Block(min(main.marks[0].x, (self._room - note.width) / 2), 0)
            block = marks.stack([main, marks.beside([indent, note])], GAP / 2)
        else:
            block = marks.stack(self._with_previous(piece), GAP)
        return edged(self._under_dateline(block, piece.day) if self.dateline else block, self.width)

    def _with_previous(self, piece: Piece) -> list[Block]:
        """The parts of the piece that has the rules and the previous answer, from the top down."""
        room, size = self._room, piece.puzzle.size
        width = room if self.answer_below or not piece.previous else _puzzle_width(room, size)
        width = min(width, self.widest_board)
        main, note = self._centred(self._panel(piece), width), self._note(piece)
        if not piece.previous:
            return [main, note, self._rules(room)]
        then, solved = piece.previous
        words = self.branding.words
        weekday = words.tree("common.weekdays")[then.weekday()]
        recent = (piece.day - then).days < 7
        label = words("print.pack.previous", weekday=weekday) if recent else self._dated(then)
        answer = self._key(solved, label, 7.5)
        side = max(LEAST_SIDE, min(ANSWER_SHARE * room, SHRUNK_ANSWER_SHARE * width) / size)
        spare = room - width - GAP
        if spare >= size * LEAST_SIDE - 1e-6 and not self.answer_below:
            side = min(spare / size, side if width == self.widest_board else inf)
            return self._beside(
                piece, width, marks.widened(answer.block(side, spare), spare, "right")
            )
        key = answer.block(side, side * size)
        if (left := room - key.width - GAP) >= NARROWEST_RULES:
            return [main, note, marks.beside([marks.widened(self._rules(left), left), key], GAP)]
        return [main, note, self._rules(room), marks.widened(key, room, "centre")]

    def _beside(self, piece: Piece, width: float, key: Block) -> list[Block]:
        """The parts, where the previous answer stands beside a puzzle of this width."""
        panel, side = self._panel(piece), width / piece.puzzle.size
        # A long title runs on above the answer, where that is short enough to clear it.
        main = panel.block(side, self._room if key.height <= width else width)
        to_boards_foot = replace(panel, footnote="").block(side, main.width).height
        # The rules go above the answer, if that leaves them clear of the title.
        rules, below = self._rules(key.width), [self._note(piece)]
        if key.width >= NARROWEST_RULES and rules.height + GAP + key.height <= width:
            key = marks.stack([rules, marks.space(width - rules.height - key.height), key])
        else:
            below.append(self._rules(self._room))
        key = marks.stack([marks.space(max(0, to_boards_foot - key.height)), key])
        return [marks.beside([marks.widened(main, width), key], GAP), *below]

    @property
    def _room(self) -> float:
        return self.width - 2 * EDGE

    @cached_property
    def _typeset(self) -> Typeset:
        return Typeset(self.branding.fonts, least=LEAST_TYPE)

    def _centred(self, panel: Panel, width: float) -> Block:
        side = min(width, self.widest_board) / panel.diagram.board.width
        return marks.widened(panel.block(side, self._room), self._room, "centre")

    def _under_dateline(self, block: Block, day: date) -> Block:
        style = self._typeset.regular(LEAST_TYPE)
        line = marks.paragraph(self.branding.words.date(day), style, self._room)
        # It starts where the title does, which is further in above a centred board.
        start = min(block.marks[0].x, self._room - line.width)
        return marks.stack([Block(self._room, line.height, line.at(start, 0)), block])

    def _dated(self, day: date) -> str:
        words = self.branding.words
        return words("print.pack.previous_dated", date=words.date(day, "short"))

    def _panel(self, piece: Piece) -> Panel:
        words, puzzle = self.branding.words, piece.puzzle
        size, level = words.size(puzzle.size), words.level(puzzle.level)
        detail = words("print.pack.detail", size=size, level=level)
        credit = piece.setter and words("common.set_by", name=piece.setter)
        title = self.branding.title
        return Panel(Diagram(puzzle.board), self._typeset, title, detail, credit, size=10)

    def _note(self, piece: Piece) -> Block:
        return marks.paragraph(piece.note, self._typeset.bold(9), self._room)

    def _key(self, puzzle: Puzzle, label: str, size: float) -> Panel:
        diagram = Diagram(puzzle.board, puzzle.shaded, shading="tint")
        return Panel(diagram, self._typeset, label, size=size)

    def _rules(self, width: float) -> Block:
        size = 9 if width > 120 * MM else 7.5
        bold, plain = self._typeset.bold(size), self._typeset.regular(size)
        return marks.stack(numbered_rules(self.branding.words, bold, plain, width), 1)
