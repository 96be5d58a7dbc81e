"""A piece of an exact width: as deep as it needs to be, or fitted to a slot."""

from dataclasses import dataclass, replace
from math import ceil

from publisher.desk import slot
from publisher.desk.parts import GAP, LEAST_SIDE, NARROWEST_RULES, Parts
from publisher.desk.pieces import Piece
from publisher.draw import marks
from publisher.draw.marks import MM, Block
from publisher.wording.branding import Branding

EDGE = 1.0
"""Half of the heaviest frame, which is all the margin that a piece has."""
ANSWER_SHARE = 0.34
"""The previous answer takes this share of the column."""
FULL_PUZZLE, FULL_SIDE = 85 * MM, 6 * MM
"""A puzzle gives up no room to the previous answer until it and its squares are this wide."""
SMALL_SIZE, SMALL_BOARD_SIDE = 5, 10.5 * MM
"""A board up to this size needs only squares this wide."""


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

    def block(self, piece: Piece, height: float | None = None) -> Block:
        """A puzzle has exactly this `height`, and an answer has no more.

        If even the smallest boards leave the piece deeper, the result is as deep as that.
        """
        parts, room = Parts(piece, self.branding), self._room
        dated = self.dateline and piece.kind != "answer"
        dateline = parts.small_print(self.branding.words.date(piece.day) if dated else "", room)
        if height is None:
            body = slot.with_copyright(parts, room, self._unbounded(parts))
        else:
            body = slot.fitted(parts, room, height - 2 * EDGE - dateline.height, self.answer_below)
        dateline = slot.indented(dateline, body.marks[0].x, room)
        whole = edged(marks.stack([dateline, body]), self.width)
        if height is None or piece.kind == "answer":
            return whole
        return replace(whole, height=max(whole.height, height))

    @property
    def _room(self) -> float:
        return self.width - 2 * EDGE

    def _rules(self, parts: Parts, width: float) -> Block:
        return parts.rules(width, 9 if width > 120 * MM else 7.5)

    def _unbounded(self, parts: Parts) -> Block:
        room, size, answer = self._room, parts.piece.puzzle.size, parts.previous
        if parts.piece.kind != "with-previous":
            return slot.alone(parts, room, room)
        width = room if self.answer_below or not answer else _puzzle_width(room, size)
        top = [
            marks.widened(parts.main.block(width / size, room), room, "centre"),
            parts.note(room),
        ]
        if not answer:
            return marks.stack([*top, self._rules(parts, room)], GAP)
        if (spare := room - width - GAP) >= size * LEAST_SIDE - 1e-6:
            key = marks.widened(answer.block(spare / size, spare), spare, "right")
            return self._beside(parts, width, key)
        side = max(LEAST_SIDE, ANSWER_SHARE * room / size)
        key = answer.block(side, side * size)
        if (left := room - key.width - GAP) >= NARROWEST_RULES:
            rules = marks.widened(self._rules(parts, left), left)
            return marks.stack([*top, marks.beside([rules, key], GAP)], GAP)
        return marks.stack(
            [*top, self._rules(parts, room), marks.widened(key, room, "centre")], GAP
        )

    def _beside(self, parts: Parts, width: float, key: Block) -> Block:
        """The piece whose previous answer stands beside a puzzle of this width."""
        # The rules go above the answer, if that leaves them clear of the title.
        rules, below = self._rules(parts, key.width), [parts.note(self._room)]
        if key.width >= NARROWEST_RULES and rules.height + GAP + key.height <= width:
            key = marks.stack([rules, marks.space(width - rules.height - key.height), key])
        else:
            below.append(self._rules(parts, self._room))
        return marks.stack([slot.side_by_side(parts, self._room, width, key), *below], GAP)
