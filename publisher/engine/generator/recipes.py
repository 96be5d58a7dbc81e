"""One attempt at a board: a shading, its own steps, its runs and its numbers."""

from collections.abc import Iterator

from publisher.engine.board import Board, Level, Puzzle
from publisher.engine.chains import shortest_what_ifs
from publisher.engine.chance import Chance
from publisher.engine.conditions import fewest_patterns, longest_run
from publisher.engine.generator.draft import Draft, Pace, Stall
from publisher.engine.generator.first_run import plan_first_run
from publisher.engine.generator.later_runs import plan_later_runs
from publisher.engine.generator.links import quiet_copies
from publisher.engine.generator.numbering import number_draft
from publisher.engine.generator.own_steps import corner_pair_steps
from publisher.engine.generator.shading import Gaps, Shading
from publisher.engine.generator.step_order import StepChooser
from publisher.engine.layout import BIT, members, set_of
from publisher.engine.order import Order
from publisher.engine.practice import PATTERNS, fewest_uses
from publisher.engine.techniques import first_stall

DRAFTS_A_SHADING = 12
PLANNED_RUNS_FROM_SIZE = 5
PLANNED_CHAINS_FROM_SIZE = 7
"""A smaller board has no room to plan these. Chance supplies them, and the ladder checks."""


def proposals(order: Order, shading: Shading, pace: Pace, chance: Chance) -> Iterator[Puzzle]:
    """Number a shading a few times, so that it is likely to earn the order's level."""
    size, level, layout = order.size, order.level, shading.layout
    if level == "expert" and pace.stalls > 2 and order.is_plain:
        # With few gaps that could be cuts, a fresh shading is cheaper than a try at a plan.
        cuts = shading.closing & ~layout.last_exits(layout.board ^ shading.shaded)
        if cuts.bit_count() <= pace.stalls:
            return
    gaps = Gaps(shading, level)
    if order.technique == "corner-pair":
        yield from _with_corner_pairs(order, gaps, pace, chance)
        return
    chance_chains = level == "master" and size < PLANNED_CHAINS_FROM_SIZE
    chooser = None if chance_chains or level == "easy" else StepChooser(gaps, pace, chance)
    for _ in range(1 if level == "easy" else DRAFTS_A_SHADING):
        steps = chooser.choose() if chooser else []
        if chooser and len(steps) < max(1, pace.stalls - 1):
            return
        offered = sum(step.keeps.bit_count() for step in steps)
        if chooser and (len(steps) < pace.stalls or offered < pace.fewest_steps):
            continue
        draft = Draft(gaps, pace, chance, steps)
        draft.only_pattern = order.technique if order.technique in PATTERNS else None
        if size < PLANNED_RUNS_FROM_SIZE:
            _link_at_random(draft)
        elif not _plan_runs(draft, level, chance_chains):
            if chooser and (unplanned := len(steps) - len(draft.stalls)):
                chooser.rule_out(unplanned - 1, steps[unplanned - 1])
            continue
        # The smallest boards are too few to refuse any for this, and the pool's are dealt turned.
        may_lean = chance_chains and size >= PLANNED_RUNS_FROM_SIZE and not order.any_strength
        for puzzle in _numbered(order, draft):
            if not may_lean or _shortest_chains_lie_together(puzzle.board):
                yield puzzle


def unplanned(order: Order, shading: Shading, pace: Pace, chance: Chance) -> Iterator[Puzzle]:
    """Any numbers that make a shading an answer, for a sketch that leaves no room for a plan."""
    draft = Draft(Gaps(shading, "easy"), pace, chance, [])
    _link_at_random(draft)
    return _numbered(order, draft)


def _with_corner_pairs(order: Order, gaps: Gaps, pace: Pace, chance: Chance) -> Iterator[Puzzle]:
    """Each corner pair opens a run of its own, and no wall is needed."""
    steps, wanted = corner_pair_steps(gaps), fewest_uses(order.size)
    for _ in range(DRAFTS_A_SHADING if len(steps) >= wanted else 0):
        draft = Draft(gaps, pace, chance, chance.shuffled(steps)[:wanted])
        first, *others = (step.uses for step in draft.own_steps)
        if first & sum(others) or not plan_later_runs(draft, draft.shaded.bit_count()):
            continue
        if plan_first_run(draft, fewest_patterns(order.size, order.level), order.size):
            yield from _numbered(order, draft)


def _numbered(order: Order, draft: Draft) -> Iterator[Puzzle]:
    if board := number_draft(draft, order.numbers):
        yield Puzzle(board, frozenset(draft.layout.named(members(draft.shaded))), order.level)


def _plan_runs(draft: Draft, level: Level, chance_chains: bool) -> bool:
    size, total = draft.layout.width, draft.shaded.bit_count()
    longest, fewest = longest_run(size, level, total), fewest_patterns(size, level)
    stalled = _stall_at_random(draft) if chance_chains else plan_later_runs(draft, longest)
    if not stalled or not 0 < total - draft.late.bit_count() <= longest:
        return False
    pressure, fraction = draft.pace.pressure, draft.chance.fraction
    most = fewest + round(size * (1 - pressure) * fraction()) if level == "easy" else size
    # Before a stall, the numbering nearly always adds a sandwich.
    if not plan_first_run(draft, max(1, fewest - bool(draft.stalls)), most):
        return False
    # A chance copy is a short cut on an easy board. At a stall it is one more square to try, and
    # at a master's it may make a chain that skips the next stall.
    lone_share = {"easy": pressure, "master": not chance_chains}.get(level, 1 - pressure)
    draft.lone |= set_of(s for s in members(draft.late or draft.shaded) if fraction() < lone_share)
    return True


def _link_at_random(draft: Draft) -> None:
    """Give every square any source at all, but see that an own step leads somewhere."""
    lines, chance = draft.layout.lines, draft.chance
    for square in members(draft.shaded):
        draft.links.add(square, chance.member(lines[square] & draft.unshaded))
    for step in draft.own_steps:
        draft.links.add(chance.member(step.leads_to), chance.member(step.keeps))


def _stall_at_random(draft: Draft) -> bool:
    """Make half the shading or more wait on squares that only the same half can keep."""
    layout, chance, late = draft.layout, draft.chance, draft.shaded
    for _ in range(2 + chance.below(late.bit_count() // 2 - 1)):
        late ^= 1 << chance.member(late)
    still_open = draft.unshaded & ~layout.beside(draft.shaded ^ late)
    for gap, wall in draft.gaps.lower:
        if not wall & late:
            still_open &= ~BIT[gap]
    for square in members(late):
        kept_by_others = layout.beside(late ^ BIT[square]) | draft.gaps.squares
        choices = quiet_copies(layout)[square] & still_open & kept_by_others
        source = draft.links.pick_source(square, choices, chance)
        if source is None:
            return False
        draft.links.add(square, source)
        draft.other_sources[square] = still_open
    draft.stalls.append(Stall(late, still_open))
    return True


def _shortest_chains_lie_together(board: Board) -> bool:
    """Whether the shortest chains at a master's first stall settle squares near one another.

    Chance chains often tie, and an explanation takes the first in reading order. Without this
    test, it would settle a square in the top half three times in four.
    """
    position = first_stall(board, "master")
    _, shade, keep = shortest_what_ifs(position)
    named = position.layout.named(members(shade | keep))
    rows, columns = [row for row, _ in named], [column for _, column in named]
    return bool(named) and max(rows) - min(rows) <= 1 and max(columns) - min(columns) <= 2
