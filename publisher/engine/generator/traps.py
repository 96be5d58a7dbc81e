"""Stalls that only a `what-if` gets past: the hard steps of master boards."""

from publisher.engine.generator.draft import Draft
from publisher.engine.generator.gates import find_heirs
from publisher.engine.generator.layout import Squares, members
from publisher.engine.generator.progress import Progress
from publisher.engine.generator.walls import LARGE

Arm = tuple[int, int, Squares]
"""A square that the supposition would shade; and the blank square and witnesses that do so."""


def set_trap(draft: Draft) -> int | None:
    """At a stall, number squares so that a short chain keeps one square, and return that."""
    for bait in draft.chance.shuffled(
        members(draft.layout.board & ~draft.answer.shaded & ~draft.settled)
    ):
        heirs = find_heirs(draft, bait, -1)
        if not heirs:
            continue
        heir = draft.chance.pick(heirs)
        witnesses = draft.witnesses(heir, bait)
        chain = _breaking_arms(draft, bait, _arms(draft, bait, heir))
        if chain:
            for blank, copied in [(heir, witnesses), *[arm[1:] for arm in chain]]:
                if not draft.is_quiet(blank, copied):
                    return None
                draft.write_ahead(blank, copied)
            return bait
    return None


def _arms(draft: Draft, bait: int, heir: int) -> list[Arm]:
    layout, arms = draft.layout, []
    blank = draft.blank & ~(1 << heir)
    unshaded = ~draft.answer.shaded & ~draft.settled & ~(1 << bait)
    for link in members(layout.neighbours[bait] & (blank | unshaded)):
        link_is_blank = blank >> link & 1
        for end in members(layout.lines[link] & (unshaded if link_is_blank else blank)):
            square, copied = (link, end) if link_is_blank else (end, link)
            witnesses = draft.witnesses(square, copied)
            if not witnesses & (draft.settled | layout.two_away[square]) and draft.can_wait(
                square, witnesses
            ):
                arms.append((end, square, witnesses))
    return draft.chance.shuffled(arms)


def _breaking_arms(draft: Draft, bait: int, arms: list[Arm]) -> list[Arm]:
    neighbours = draft.layout.neighbours
    walls = draft.walls.copy()
    walls.add(bait)
    for place, arm in enumerate(arms):
        end = arm[0]
        if neighbours[bait] >> end & 1:
            continue
        if walls.closing >> end & 1:
            return [arm]
        longer = walls.copy()
        longer.add(end)
        fatal = longer.closing | neighbours[end]
        for other in arms[:place]:
            if fatal >> other[0] & 1 and other[1] != arm[1] and other[0] != end:
                return [arm, other]
    return []


def one_mark_finishes(draft: Draft, stall: Progress) -> bool:
    """Whether the lower rungs finish the board from a stall, given any one more square."""
    stall.waiting = [entry for entry in draft.numbered if not stall.settled >> entry[0] & 1]
    harmless = stall.settled
    for square, witnesses in stall.waiting:
        for mark in *members(witnesses), square:
            if not harmless >> mark & 1:
                trial = stall.copy()
                trial.settle(1 << mark)
                trial.follow(LARGE)
                if not trial.unsolved:
                    return True
                harmless |= trial.settled
    return False
