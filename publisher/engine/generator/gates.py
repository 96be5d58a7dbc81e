"""Stalls that only a wall step gets past: the hard steps of medium, hard and expert boards."""

from itertools import combinations

from publisher.engine.generator.answer import Answer
from publisher.engine.generator.draft import Draft
from publisher.engine.generator.layout import Squares, members
from publisher.engine.generator.walls import smallest_piece

Gate = tuple[int, Squares]
"""An unshaded square, and the shaded squares of the wall that it would close."""


def find_gates(answer: Answer, pieces: range) -> list[Gate]:
    """The answer's gates whose smallest piece has one of these sizes."""
    layout, shaded = answer.layout, answer.shaded
    # Walls have no loops, so they are trees. `path` leads from a square to the root of its tree,
    # and `tip` gives a path's far end. The border is one root, and a spare bit stands for it.
    border = 1 << layout.size
    path: dict[int, Squares] = {}
    tip = {border: border}
    unseen = shaded
    while unseen:
        on_edge = unseen & layout.edge
        roots = on_edge or unseen & -unseen
        unseen ^= roots
        tree = [(square, border if on_edge else 0) for square in members(roots)]
        for square, above in tree:
            path[square] = here = above | 1 << square
            tip[here] = 1 << square
            if below := layout.diagonals[square] & unseen:
                unseen ^= below
                tree += [(other, here) for other in members(below)]
    gates = []
    for square in members(answer.closing):
        ends = [path[other] for other in members(layout.diagonals[square] & shaded)]
        if layout.edge >> square & 1:
            ends.append(border)
        for one, other in combinations(ends, 2):
            if one & other:
                wall = (one ^ other | tip[one & other]) & shaded
                if (
                    not wall & layout.neighbours[square]
                    and smallest_piece(layout, wall, square) in pieces
                ):
                    gates.append((square, wall))
    return gates


def stall_at_gate(draft: Draft, gates: list[Gate], pieces: range, stretch: int, room: int) -> bool:
    """Solve about `stretch` squares, among them a gate's wall of at most `room`, and stall there."""
    layout = draft.layout
    for square, wall in draft.chance.shuffled(gates):
        if draft.settled >> square & 1 or not 0 < (wall & draft.unsolved).bit_count() <= room:
            continue
        heirs = find_heirs(draft, square, ~wall)
        if not heirs:
            continue
        heir = draft.chance.pick(heirs)
        witnesses = draft.witnesses(heir, square)
        spare = layout.beside(witnesses) & ~wall | 1 << heir
        goal = len(draft.options) - stretch
        while missing := wall & draft.blank:
            if not draft.solve_some(missing, room) and not draft.advance(~spare, 1):
                return False
        draft.advance(~spare, len(draft.options) - goal)
        draft.follow(draft.free_piece)
        if draft.settled & witnesses or wall & draft.unsolved:
            stretch = len(draft.options) - goal
            continue
        return draft.stall(spare)
    return False


def find_heirs(draft: Draft, square: int, among: Squares) -> list[int]:
    """The blank squares that could copy an open square, and be shaded only once that is kept."""
    heirs = []
    for heir in members(draft.layout.lines[square] & draft.blank & among):
        witnesses = draft.witnesses(heir, square)
        if not witnesses & draft.settled and not witnesses & draft.layout.two_away[heir]:
            heirs.append(heir)
    return heirs
