"""What a practice board must do for its technique. See docs/internals/ladder.md."""

from collections.abc import Iterator
from typing import Literal, get_args

from publisher.engine.board import Puzzle
from publisher.engine.conditions import count_patterns, fewest_patterns
from publisher.engine.layout import members
from publisher.engine.position import Position
from publisher.engine.techniques import OPENING, RUNG_OF, Rung, exhaust, rungs_up_to, take_patterns

Technique = Literal[
    "triple", "sandwich", "pair", "corner-pair", "last-exit", "pocket", "cut", "what-if"
]
TECHNIQUES: tuple[Technique, ...] = get_args(Technique)
PATTERNS = tuple(OPENING.techniques)
SMALLEST_SIZE = 5
TWICE_FROM_SIZE = 7

_ONE_BY_ONE = {
    name: Rung(name, rung.level, {name: find})
    for rung in rungs_up_to("master")
    for name, find in rung.techniques.items()
}


def fewest_uses(size: int) -> int:
    return 2 if size >= TWICE_FROM_SIZE else 1


def practice_shortfalls(puzzle: Puzzle, technique: Technique) -> Iterator[int]:
    """How many patterns, squares or uses a puzzle misses each condition by."""
    position, is_pattern = Position(puzzle.board), technique in PATTERNS
    if is_pattern:
        yield _other_patterns(position, technique)
        wanted = fewest_patterns(puzzle.size, "easy")
        yield wanted - count_patterns(position, wanted)
    take_patterns(position)
    yield not position.shaded | position.kept
    names = list(_ONE_BY_ONE)
    above = [_ONE_BY_ONE[name] for name in names[: 2 if is_pattern else names.index(technique)]]
    # Like an explanation, this takes one step of the technique at a time, and only when it must.
    uses = 0
    while not exhaust(position, above) and not is_pattern:
        step = next(RUNG_OF[technique].techniques[technique](position), None)
        if not step:
            break
        position.settle(step.shade, step.keep)
        uses += 1
    unsolved = position.shaded ^ position.layout.placed(puzzle.shaded)
    yield unsolved.bit_count() or not position.finished
    yield 0 if is_pattern else max(0, fewest_uses(puzzle.size) - uses)


def _other_patterns(position: Position, technique: Technique) -> int:
    """Even a pair that settles nothing counts, since a learner would stop to look at it."""
    count, copies = 0, position.copies
    for step in 1, position.layout.stride:
        pairs = position.equal_at(step)
        triples = pairs & (pairs >> step)
        sandwiches = position.equal_at(2 * step) & ~triples
        if step == 1:  # Two bits on from a row's last square is the next row's first.
            sandwiches &= position.layout.board >> 1
        # A fourth copy in a triple's line is shaded as by a pair.
        fourths = sum((copies[s] & copies[s + step]).bit_count() > 1 for s in members(triples))
        found = {
            "triple": triples.bit_count(),
            "sandwich": sandwiches.bit_count(),
            "pair": (pairs & ~(triples | triples << step)).bit_count() + fourths,
        }
        count += sum(found.values()) - found[technique]
    return count
