"""One attempt at each level: the order in which a draft gets its opening, stalls and finish."""

from collections.abc import Callable

from publisher.engine.board import Level
from publisher.engine.chance import Chance
from publisher.engine.generator.answer import Answer, Shading, draw_answer, draw_shading
from publisher.engine.generator.draft import Draft
from publisher.engine.generator.gates import Gate, find_gates
from publisher.engine.generator.layout import Layout, Squares
from publisher.engine.generator.locks import Lock, find_lock
from publisher.engine.generator.opening import print_patterns
from publisher.engine.generator.stalls import plan_gates, plan_lock, reach, spared_by
from publisher.engine.generator.traps import set_trap
from publisher.engine.generator.walls import LARGE

PIECES = {"medium": range(1, 2), "hard": range(2, LARGE), "expert": range(LARGE, LARGE + 1)}
"""The sizes of piece that each level's own wall step cuts off."""
TWO_STEPS_FROM = 9
BLANK_AT_LAST_STALL = 0.55
"""The share of shaded squares to aim for. Later than that, few numbers are left to them."""
DRAFTS_AN_ANSWER = 8


def attempt(layout: Layout, level: Level, chance: Chance) -> Draft | None:
    """Draw one answer, and try a few times to number it so that it earns a level."""
    shading = draw_shading(layout, chance)
    if level == "easy":
        answer = draw_answer(shading, chance)
        return _retry(lambda: _easy(answer, chance)) if answer else None
    if level == "master":
        return _attempt_master(shading, chance)
    return _attempt_gated(shading, PIECES[level], chance)


def _attempt_gated(shading: Shading, pieces: range, chance: Chance) -> Draft | None:
    gates = find_gates(shading, pieces)
    if len({gate.gap for gate in gates}) < _fewest_stalls(shading.layout.size):
        return None
    answer = draw_answer(shading, chance)
    return _retry(lambda: _gated(answer, gates, pieces, chance)) if answer else None


def _attempt_master(shading: Shading, chance: Chance) -> Draft | None:
    answer = draw_answer(shading, chance)
    if answer is None:
        return None
    if _fewest_stalls(shading.layout.size) == 1:
        return _retry(lambda: _master(answer, None, chance))
    lock = find_lock(answer, chance, longest_wall=len(answer.options) // 4)
    return _retry(lambda: _master(answer, lock, chance)) if lock else None


def _retry(make: Callable[[], Draft | None]) -> Draft | None:
    return next((draft for _ in range(DRAFTS_AN_ANSWER) if (draft := make())), None)


def _easy(answer: Answer, chance: Chance) -> Draft | None:
    draft, fewest = Draft(answer, chance, lower_piece=0), max(2, answer.layout.size // 3)
    printed = print_patterns(draft, fewest + chance.below(fewest), corners=False)
    return draft if printed >= fewest and draft.finish(largest_piece=0) else None


def _gated(answer: Answer, gates: list[Gate], pieces: range, chance: Chance) -> Draft | None:
    draft, size = Draft(answer, chance, lower_piece=pieces[0] - 1), answer.layout.size
    stalls = plan_gates(draft, gates, _most_stalls(size), room=max(4, len(answer.options) // 2))
    owed = _fewest_stalls(size)
    if len(stalls) < owed or not _open(draft, spared_by(stalls)):
        return None
    while len(stalls) >= max(owed, 1):
        if reach(draft, stalls, _blanks_at_next_stall(draft, len(stalls))):
            if owed == _fewest_stalls(size) and not _quarter_is_open(draft):
                return None
            owed -= 1
            # Take every step on offer, so that the next stall holds whichever a solver picks.
            draft.settle(draft.wall_steps(pieces[-1]))
        del stalls[0]
    return draft if owed <= 0 and draft.finish(pieces[-1]) else None


def _master(answer: Answer, lock: Lock | None, chance: Chance) -> Draft | None:
    draft, stalls = Draft(answer, chance, lower_piece=LARGE), _most_stalls(answer.layout.size)
    locked = plan_lock(draft, lock) if lock else None
    if not _open(draft):
        return None
    for left in range(stalls, 0, -1):
        blanks_left, is_first = _blanks_at_next_stall(draft, left), left == stalls
        if locked and is_first:
            if not reach(draft, [locked], blanks_left) or not _quarter_is_open(draft):
                return None
            draft.settle(locked.keys)
            continue
        draft.advance(draft.blank, len(draft.options) - blanks_left)
        if not draft.stall() or (is_first and not _quarter_is_open(draft)) or not set_trap(draft):
            return None
    return draft if draft.finish(LARGE) else None


def _fewest_stalls(size: int) -> int:
    return 1 if size < TWO_STEPS_FROM else 2


def _most_stalls(size: int) -> int:
    return 1 if size < TWO_STEPS_FROM else size // 4


def _open(draft: Draft, spared: Squares = 0) -> bool:
    size = draft.layout.size
    return print_patterns(draft, 1 + size // 10 + draft.chance.below(size // 4), spared) > 0


def _blanks_at_next_stall(draft: Draft, stalls_left: int) -> int:
    """Spaces the stalls evenly."""
    blanks, at_last = len(draft.options), int(len(draft.answer.options) * BLANK_AT_LAST_STALL)
    return blanks - (blanks - at_last) // stalls_left


def _quarter_is_open(draft: Draft) -> bool:
    return 4 * draft.unsolved.bit_count() >= len(draft.answer.options)
