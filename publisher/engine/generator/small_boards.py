"""Boards with too little room to plan an own step. Chance supplies it, and the ladder checks."""

from publisher.engine.board import Board
from publisher.engine.chains import LONGEST_CHAIN, chains_of
from publisher.engine.generator.draft import Draft, Stall
from publisher.engine.generator.links import quiet_copies
from publisher.engine.layout import members
from publisher.engine.position import Position
from publisher.engine.stalls import each_stall, take_patterns


def link_at_random(draft: Draft) -> None:
    """Give every square any source at all, but see that an own step leads somewhere."""
    lines, chance = draft.layout.lines, draft.chance
    for square in members(draft.shaded):
        draft.links.add(square, chance.member(lines[square] & draft.unshaded))
    for step in draft.own_steps:
        draft.links.add(chance.member(step.leads_to), chance.member(step.keeps))


def stall_at_random(draft: Draft) -> bool:
    """Make half the shading or more wait on squares that only the same half can keep."""
    layout, chance, late = draft.layout, draft.chance, draft.shaded
    for _ in range(2 + chance.below(late.bit_count() // 2 - 1)):
        late ^= 1 << chance.member(late)
    still_open = draft.unshaded & ~layout.beside(draft.shaded ^ late)
    for gap in draft.gaps.lower:
        if not gap.wall & late:
            still_open &= ~(1 << gap.square)
    for square in members(late):
        kept_by_others = layout.beside(late ^ (1 << square)) | draft.gaps.squares
        choices = quiet_copies(layout)[square] & still_open & kept_by_others
        source = draft.links.pick_source(square, choices, chance)
        if source is None:
            return False
        draft.links.add(square, source)
        draft.other_sources[square] = still_open
    draft.stalls.append(Stall(late, still_open))
    return True


def shortest_chains_lie_together(board: Board) -> bool:
    """Whether the shortest chains at a master's first stall settle squares near one another.

    Chance chains often tie, and an explanation takes the first in reading order. Without this
    test, it would settle a square in the top half three times in four.
    """
    position = Position(board)
    take_patterns(position)
    for _ in each_stall(position, "master"):
        if refuted := chains_of(position).refuted(LONGEST_CHAIN):
            shortest, _ = min(refuted)
            squares = [claim.square for length, claim in refuted if length == shortest]
            named = position.layout.named(squares)
            rows, columns = [row for row, _ in named], [column for _, column in named]
            return max(rows) - min(rows) <= 1 and max(columns) - min(columns) <= 2
        break
    return False
