"""A piece of an exact width: as deep as it needs to be, or fitted to a slot.

In a slot, each way of arranging the parts gets the largest puzzle that fits. The previous answer
and the type of the rules then grow into the room that is left, and the way that fills the slot best
wins.
"""

from bisect import bisect_left
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from math import ceil, inf

from publisher.desk.parts import GAP, LEAST_SIDE, LEAST_TYPE, NARROWEST_RULES, Parts
from publisher.desk.pieces import Piece
from publisher.draw import marks
from publisher.draw.marks import MM, Block, Box, Figure
from publisher.wording.branding import Branding

EDGE = 1.0
"""Half of the heaviest frame, which is all the margin that a piece has."""
ANSWER_SHARE = 0.34
"""With no slot, the previous answer takes this share of the column."""
FULL_PUZZLE, FULL_SIDE = 85 * MM, 6 * MM
"""A puzzle gives up no room to the previous answer until it and its squares are this wide."""
SMALL_SIZE, SMALL_BOARD_SIDE = 5, 10.5 * MM
"""A board up to this size needs only squares this wide."""
ANSWER_SHARES = 0.75, 0.7, 0.65, 0.6, 0.55, 0.5, 0.45, 0.4
"""The previous answer's width over the puzzle's, from the most wanted."""
RULE_SIZES = 14, 12, 11, 10, 9, 8, 7.5, LEAST_TYPE
LARGEST_RULES = 1 / 13
"""Their type size over the puzzle's width, so that they never outweigh it."""
NARROWEST_NOTE = 22 * MM
STEP = MM / 4
NO_ROOM = Block(0, inf)

Way = Callable[[Parts, float, float, float, float], Block]
"""Arranges the parts, given the widths of the slot, puzzle and answer, and the rules' type size."""


def least_millimetres(size: int) -> int:
    return ceil((size * LEAST_SIDE + 2 * EDGE) / MM)


def edged(block: Block, width: float) -> Block:
    return Block(width, block.height + 2 * EDGE, block.at(EDGE, EDGE))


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
        parts, room = Parts(piece, self.branding), self.width - 2 * EDGE
        dated = self.dateline and piece.kind != "answer"
        dateline = parts.small_print(self.branding.words.date(piece.day) if dated else "", room)
        if height is None:
            body = _unbounded(parts, room, self.answer_below)
        else:
            body = _fitted(parts, room, height - 2 * EDGE - dateline.height, self.answer_below)
        dateline = _indented(dateline, body.marks[0].x, room)
        whole = edged(marks.stack([dateline, body]), self.width)
        if height is None or piece.kind == "answer":
            return whole
        return replace(whole, height=max(whole.height, height))


def _unbounded(parts: Parts, room: float, answer_below: bool) -> Block:
    def rules(width: float) -> Block:
        return parts.rules(width, 9 if width > 120 * MM else 7.5)

    if parts.piece.kind != "with-previous":
        return _alone(parts, room, room)
    size, previous = parts.piece.puzzle.size, parts.previous
    board = room if answer_below or not previous else _puzzle_width(room, size)
    top, below = _centred(parts, room, board), [rules(room)]
    if previous and (spare := room - board - GAP) >= size * LEAST_SIDE - 1e-6:
        answer = marks.widened(previous.block(spare / size, spare), spare, "right")
        # The rules go above the answer, if that leaves them clear of the title.
        between = board - rules(spare).height - answer.height
        if spare >= NARROWEST_RULES and between >= GAP:
            answer, below = marks.stack([rules(spare), marks.space(between), answer]), []
        top = _side_by_side(parts, room, board, answer)
    elif previous:
        side = max(LEAST_SIDE, ANSWER_SHARE * room / size)
        answer = previous.block(side, side * size)
        if (left := room - answer.width - GAP) >= NARROWEST_RULES:
            below = [marks.beside([marks.widened(rules(left), left), answer], GAP)]
        else:
            below.append(marks.widened(answer, room, "centre"))
    return _with_copyright(parts, room, marks.stack([top, parts.note(room), *below], GAP))


def _puzzle_width(room: float, size: int) -> float:
    """The width never falls as the room grows: the answer moves only into room that is spare."""
    beside_answer = room - GAP - max(size * LEAST_SIDE, ANSWER_SHARE * room)
    full = size * SMALL_BOARD_SIDE if size <= SMALL_SIZE else max(FULL_PUZZLE, size * FULL_SIDE)
    return max(min(room, full), beside_answer)


def _fitted(parts: Parts, width: float, depth: float, answer_below: bool) -> Block:
    """If nothing fits, this is the shallowest that the piece can be."""
    least = parts.piece.puzzle.size * LEAST_SIDE
    widest = max(least, min(width, depth))
    boards = [*(widest - STEP * n for n in range(int((widest - least) / STEP))), least]

    def largest(draw: Callable[[float], Block]) -> float:
        return boards[bisect_left(boards[:-1], True, key=lambda b: draw(b).height <= depth)]

    def answer(board: float, share: float = ANSWER_SHARES[-1]) -> float:
        return max(least, share * board)

    def filled(way: Way) -> Block:
        draw = partial(way, parts, width)
        board = largest(lambda board: draw(board, answer(board), LEAST_TYPE))
        smallest = draw(board, answer(board), LEAST_TYPE)
        if smallest.height > depth:
            return smallest
        keys = (answer(board, share) for share in ANSWER_SHARES)

        def fits(block: Block) -> bool:
            return block.height <= depth and _overhang(block) <= _overhang(smallest) + 1e-6

        # The answer grows only while the rules stay easy to read.
        key = next((key for key in keys if fits(draw(board, key, 7.5))), answer(board))
        sizes = (size for size in RULE_SIZES if size <= LARGEST_RULES * board)
        return next(filter(fits, (draw(board, key, size) for size in sizes)), smallest)

    if parts.piece.kind != "with-previous":
        return _alone(parts, width, largest(partial(_alone, parts, width)))
    ways = [_under] if answer_below else [_under, _under_title, _above_rules, _strip, _beside]
    return min(
        map(filled, ways), key=lambda block: (max(block.height, depth), -_merit(block, depth))
    )


def _alone(parts: Parts, width: float, board: float) -> Block:
    """A piece that has one board and no rules."""
    main = _centred(parts, width, board)
    if parts.piece.kind != "answer":
        main = marks.stack([main, _indented(parts.note(width), main.marks[0].x, width)], GAP / 2)
    return _with_copyright(parts, width, main)


def _with_copyright(parts: Parts, width: float, block: Block) -> Block:
    line = parts.small_print(parts.branding.copyright, width)
    left = min((mark.x for mark in block.marks), default=0)
    return marks.stack([block, _indented(line, left, width)], GAP / 3)


def _side_by_side(parts: Parts, width: float, board: float, answer: Block) -> Block:
    """The puzzle under its caption, and the answer at the right, level with its foot."""
    panel, side = parts.main, board / parts.piece.puzzle.size
    # A long title runs on above the answer, where that is short enough to clear it.
    main = panel.block(side, width if answer.height <= board else width - answer.width - GAP)
    to_boards_foot = replace(panel, footnote="").block(side, main.width).height
    answer = marks.stack([marks.space(max(0, to_boards_foot - answer.height)), answer])
    return marks.beside([marks.widened(main, board), marks.widened(answer, width - board, "right")])


def _indented(words: Block, left: float, width: float) -> Block:
    """The words start where a centred board does, or are centred too if they are wider."""
    return Block(width, words.height, words.at(min(left, (width - words.width) / 2), 0))


def _boards(block: Block) -> list[Box]:
    """The puzzle's place, and then any answer's."""
    figures = (mark for mark in block.marks if isinstance(mark, Figure))
    return [Box(f.x, f.y, side := f.side * f.diagram.board.width, side) for f in figures]


def _overhang(block: Block) -> float:
    """How far an answer beside the puzzle reaches below it, which leaves a hole."""
    boards = _boards(block)
    beside = (key for key in boards[1:] if key.x > boards[0].right)
    return max((key.bottom - boards[0].bottom for key in beside), default=0)


def _merit(block: Block, depth: float) -> float:
    """The area of the puzzle, and a little for that of the answer, less what is left blank."""
    areas = (weight * box.width**2 for weight, box in zip((1, 0.2), _boards(block), strict=False))
    return sum(areas) - block.width * (_overhang(block) + (depth - block.height) / 2)


def _centred(parts: Parts, width: float, board: float) -> Block:
    return marks.widened(parts.main.block(board / parts.piece.puzzle.size, width), width, "centre")


def _under(parts: Parts, width: float, board: float, key: float, size: float) -> Block:
    """All else is under the puzzle."""
    rest = _rules_and_answer(parts, width, key, size)
    whole = marks.stack([_centred(parts, width, board), parts.note(width), rest], GAP)
    return _with_copyright(parts, width, whole)


def _beside(parts: Parts, width: float, board: float, key: float, size: float) -> Block:
    """The puzzle has the whole depth, and all else is in a column beside it."""
    if (column := width - board - GAP) < NARROWEST_RULES:
        return NO_ROOM
    top = marks.stack([parts.heading(column, size), parts.note(column)])
    rest = _rules_and_answer(parts, column, key, size, board - top.height - GAP / 3)
    puzzle = _with_copyright(parts, board, _bare_puzzle(parts, board))
    return marks.beside([puzzle, marks.stack([top, rest], GAP / 3)], GAP)


def _strip(parts: Parts, width: float, board: float, key: float, size: float) -> Block:
    """A board at each end has the whole depth, and the words are midway between them."""
    margin = board / 6
    if (column := width - 2 * (board + margin)) < board:
        return NO_ROOM
    puzzle, answer = _with_copyright(parts, board, _bare_puzzle(parts, board)), marks.space(0)
    if parts.previous:
        side = max(LEAST_SIDE, parts.previous.side_within(board, board))
        answer = marks.widened(parts.previous.block(side, board), board, "right")
    else:
        column += board
    words = [parts.heading(column, size), parts.note(column), parts.rules(column, size)]
    middle = marks.stack(words, GAP / 2)
    lowered = marks.stack([marks.space(max(0, board - middle.height) / 2), middle])
    return marks.beside([puzzle, marks.widened(lowered, column), answer], margin)


def _under_title(parts: Parts, width: float, board: float, key: float, size: float) -> Block:
    """The title and the note span the slot, and the rules and answer are beside the puzzle."""
    if (column := width - board - GAP) < NARROWEST_RULES:
        return NO_ROOM
    rest = _rules_and_answer(parts, column, key, size, board)
    boards = marks.beside([_bare_puzzle(parts, board), rest], GAP)
    titled = marks.stack([parts.heading(width, size), boards])
    return _with_copyright(parts, width, marks.stack([titled, parts.note(width)], GAP / 2))


def _above_rules(parts: Parts, width: float, board: float, key: float, size: float) -> Block:
    """Two boards of much the same size stand side by side, above the rules."""
    between = width - board - key - 2 * GAP
    if not parts.previous or between < -GAP - 1e-6 or key < 0.7 * board:
        return NO_ROOM
    answer = parts.previous.block(key / parts.piece.puzzle.size, key)
    boards, rules = _side_by_side(parts, width, board, answer), parts.rules(width, size)
    # The note and the copyright line go between the boards, if there is room.
    if between >= NARROWEST_NOTE:
        words = _with_copyright(parts, between, parts.note(between))
        if words.height <= board:
            placed = words.at(board + GAP, _boards(boards)[0].bottom - words.height)
            return marks.stack([replace(boards, marks=[*boards.marks, *placed]), rules], GAP / 2)
    return _with_copyright(parts, width, marks.stack([boards, parts.note(width), rules], GAP / 2))


def _bare_puzzle(parts: Parts, board: float) -> Block:
    """With its setter's name, but no caption."""
    puzzle = marks.figure(parts.main.diagram, board / parts.piece.puzzle.size)
    return marks.stack([puzzle, parts.small_print(parts.main.footnote, board)], GAP / 3, "right")


def _rules_and_answer(
    parts: Parts, width: float, key: float, size: float, depth: float = 0
) -> Block:
    """Side by side or one above the other. The answer stands on `depth`, if that is deeper."""
    if not parts.previous:
        return parts.rules(width, size)
    if key > width + 1e-6:
        return NO_ROOM
    answer = parts.previous.block(key / parts.piece.puzzle.size, key)
    rules = parts.rules(width, size)
    lowered = marks.space(max(GAP / 2, depth - rules.height - answer.height))
    ways = [marks.stack([rules, lowered, marks.widened(answer, width, "centre")])]
    if (left := width - key - GAP) >= NARROWEST_RULES * size / LEAST_TYPE:
        lowered = marks.stack([marks.space(max(0, depth - answer.height)), answer])
        ways.append(marks.beside([marks.widened(parts.rules(left, size), left), lowered], GAP))
    return min(ways, key=lambda way: round(way.height, 3))
