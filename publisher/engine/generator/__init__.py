"""Make boards that earn their level. docs/generator.md explains how."""

from publisher.engine.board import LEVELS, SIZES, Level, Puzzle
from publisher.engine.chance import Chance
from publisher.engine.generator.answer import Answer, draw_answer
from publisher.engine.generator.draft import Draft
from publisher.engine.generator.gates import Gate, find_gates, stall_at_gate
from publisher.engine.generator.layout import layout_of
from publisher.engine.generator.opening import print_patterns
from publisher.engine.generator.traps import one_mark_finishes, set_trap
from publisher.engine.generator.walls import LARGE
from publisher.engine.prover import prove
from publisher.errors import InputError, PublisherError

MOST_ANSWERS = 3000
DRAFTS_AN_ANSWER = 6
PIECES = {
    "easy": range(1, 1),
    "medium": range(1, 2),
    "hard": range(2, LARGE),
    "expert": range(LARGE, LARGE + 1),
    "master": range(LARGE + 1, LARGE + 1),
}


def generate(size: int, level: Level, seed: str) -> Puzzle:
    """The puzzle that a size, a level and a seed stand for."""
    if type(size) is not int or size not in SIZES:
        raise InputError(f"size must be from {SIZES[0]} to {SIZES[-1]}, not {size!r}")
    if level not in LEVELS:
        raise InputError(f"level must be one of {', '.join(LEVELS)}, not {level!r}")
    layout, chance = layout_of(size), Chance(f"{size} {level} {seed}")
    for _ in range(MOST_ANSWERS):
        answer = draw_answer(layout, chance)
        if answer is None:
            continue
        gates = find_gates(answer, PIECES[level]) if PIECES[level] else []
        if PIECES[level] and not gates:
            continue
        for _ in range(DRAFTS_AN_ANSWER):
            if draft := _attempt(answer, gates, level, chance):
                puzzle = Puzzle(draft.board(), layout.named(answer.shaded), level)
                proof = prove(puzzle.board)
                if proof.verdict == "unique" and proof.shaded == puzzle.shaded:
                    return puzzle
    raise PublisherError(f"found no {level} board of size {size}; try a larger size")


def _attempt(answer: Answer, gates: list[Gate], level: Level, chance: Chance) -> Draft | None:
    size, pieces, total = answer.layout.size, PIECES[level], len(answer.options)
    draft = Draft(answer, chance, pieces.start - 1, level != "easy")
    if level == "easy":
        fewest = max(2, size // 3)
        return (
            draft
            if print_patterns(draft, fewest + chance.below(fewest)) >= fewest and draft.finish(0)
            else None
        )
    if not print_patterns(draft, 1 + size // 8 + chance.below(size // 4 + 1)):
        return None
    stalls = 1 if size < 9 else size // 4
    first = None
    for left in range(stalls, 0, -1):
        stretch = int((len(draft.options) - total * 0.5) / left)
        if level == "master":
            draft.advance(-1, stretch)
            if not draft.stall(0):
                return None
            first = first or draft.copy()
            bait = set_trap(draft)
            if bait is None:
                return None
            draft.settle(1 << bait)
            draft.follow(LARGE)
        else:
            if not stall_at_gate(draft, gates, pieces, stretch, max(4, stretch + 2)):
                return None
            first = first or draft.copy()
            if not draft.unsolved:
                return None
            draft.settle(draft.wall_steps(pieces[-1]))
    assert first
    if 4 * first.unsolved.bit_count() < total or not draft.finish(
        pieces.stop - 1 if pieces else LARGE
    ):
        return None
    if level == "master" and size >= 9 and one_mark_finishes(draft, first):
        return None
    return draft
