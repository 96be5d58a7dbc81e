"""Plan where the lower rungs will stall, and steer a draft there."""

from dataclasses import dataclass

from publisher.engine.generator.draft import Draft
from publisher.engine.generator.gates import Gate
from publisher.engine.generator.layout import Squares, members
from publisher.engine.generator.locks import Lock


@dataclass(frozen=True)
class Stall:
    wall: Squares
    """The shaded squares that the hard step rests on."""
    keys: Squares
    """The squares that must be open until the hard step."""
    guards: Squares = 0
    """The shaded squares beside a key."""
    latch: Squares = 0
    """A square of the wall that stays open until the stall before this one is past."""


def plan_gates(draft: Draft, gates: list[Gate], wanted: int, room: int) -> list[Stall]:
    """Choose gates that can be reached one after another, with `room` squares in their walls.

    Each gets an heir, so that the step through it leads somewhere.
    """
    stalls: list[Stall] = []
    walls = keys = guards = 0
    for gap, wall in draft.chance.shuffled(gates):
        early = walls | wall
        if early == walls or early.bit_count() > room:
            continue
        for heir, witnesses in draft.heirs(gap, among=~(early | guards)):
            own_guards, marks = draft.guards(heir, witnesses), draft.pattern_marks(heir, witnesses)
            harmless = draft.layout.beside(wall) & ~(keys | witnesses)
            if witnesses & keys or own_guards & (early | ~draft.blank) or marks & ~harmless:
                continue
            draft.write_ahead(heir, witnesses)
            draft.settle(marks)
            draft.no_pattern |= 1 << heir | witnesses
            latch = 1 << draft.chance.pick(members(wall & ~walls))
            stalls.append(Stall(wall, witnesses, own_guards, latch))
            walls, keys, guards = early, keys | witnesses, guards | own_guards
            break
        if len(stalls) == wanted:
            break
    return stalls


def plan_lock(draft: Draft, lock: Lock) -> Stall:
    keys = 0
    for square, witnesses in lock.halves:
        draft.write_ahead(square, witnesses)
        keys |= 1 << square | witnesses
    draft.no_pattern |= keys
    return Stall(lock.wall, keys)


def spared_by(stalls: list[Stall]) -> Squares:
    """The shaded squares that must stay open until the first of some stalls."""
    spared = stalls[0].guards
    for later in stalls[1:]:
        spared |= later.guards | later.latch
    return spared


def reach(draft: Draft, stalls: list[Stall], blanks_left: int) -> bool:
    """Solve the first stall's wall, go on until about `blanks_left`, and stall there."""
    stall, spared = stalls[0], spared_by(stalls)
    while missing := stall.wall & draft.unsolved:
        if not draft.solve_some(missing, len(draft.options)) and not draft.advance(~spared, 1):
            return False
    draft.advance(~spared, len(draft.options) - blanks_left)
    return draft.stall(spared, stall.keys)
