"""Write a short chain into a stalled draft, so that a `what-if` gets past the stall.

Suppose the *bait* shaded. That keeps a neighbour, the *link*, which shades a copy, the *end*; link
and end are an *arm*. One arm breaks a rule if its end closes a wall with the bait. Two arms do if
their ends touch, or close a wall together. So a chain has three to five squares.
"""

from collections.abc import Iterator
from typing import NamedTuple

from publisher.engine.generator.answer import Entry
from publisher.engine.generator.draft import Draft
from publisher.engine.generator.layout import members
from publisher.engine.generator.patterns import joint_marks


class Arm(NamedTuple):
    end: int
    entry: Entry
    """Whichever of link and end is shaded in the answer copies the other."""


def set_trap(draft: Draft) -> bool:
    """Write a chain, and an heir for its bait; then keep the bait, as a solver will."""
    open_unshaded = draft.layout.board & ~(draft.answer.shaded | draft.settled)
    for bait in draft.chance.shuffled(members(open_unshaded)):
        heirs = draft.heirs(bait, among=draft.blank)
        if not heirs:
            continue
        for chain in _chains(draft, bait):
            for heir in heirs:
                if _write_quietly(draft, [heir, *chain]):
                    draft.settle(1 << bait)
                    return True
    return False


def _chains(draft: Draft, bait: int) -> Iterator[list[Entry]]:
    arms, walls = _arms(draft, bait), draft.walls.plus(bait)
    for place, arm in enumerate(arms):
        if walls.closing >> arm.end & 1:
            yield [arm.entry]
            continue
        fatal = walls.plus(arm.end).closing | draft.layout.neighbours[arm.end]
        for other in arms[:place]:
            if other.end != arm.end and fatal >> other.end & 1:
                yield [arm.entry, other.entry]


def _arms(draft: Draft, bait: int) -> list[Arm]:
    layout, blank, arms = draft.layout, draft.blank, []
    unshaded = ~(draft.answer.shaded | draft.settled | 1 << bait)
    for link in members(layout.neighbours[bait] & (blank | unshaded)):
        link_is_blank = blank >> link & 1
        for end in members(layout.lines[link] & (unshaded if link_is_blank else blank)):
            square, copied = (link, end) if link_is_blank else (end, link)
            witnesses = draft.witnesses(square, copied)
            if not witnesses & draft.settled and draft.guards(square, witnesses):
                arms.append(Arm(end, (square, witnesses)))
    return draft.chance.shuffled(arms)


def _write_quietly(draft: Draft, entries: list[Entry]) -> bool:
    """Write entries, unless two want one square or they make a pattern that ends the stall."""
    if len({square for square, _ in entries}) < len(entries):
        return False
    if joint_marks(draft.answer, draft.holders, entries) & draft.no_pattern:
        return False
    for entry in entries:
        draft.write_ahead(*entry)
    return True
