"""The engine's steps, cut to size for a player who need not follow the engine's order."""

from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from publisher.engine.board import Puzzle, Square
from publisher.engine.rules import Breach
from publisher.engine.solver import climb
from publisher.engine.step import Step
from publisher.engine.techniques import LADDER, RUNG_OF

OPENING, FOLLOWING = LADDER[:2]
_PLACES = {technique: LADDER.index(rung) for technique, rung in RUNG_OF.items()}


class Hint(NamedTuple):
    """`step` settles `square` once the player has marked the squares in `needs`."""

    square: Square
    needs: tuple[Square, ...]
    step: Step


@lru_cache(maxsize=64)  # Each language packs the same few boards in turn.
def hints_for(puzzle: Puzzle) -> list[Hint]:
    """All hints, easiest first. One that keeps a square is given only if it shades a copy next."""
    steps = climb(puzzle.board).steps
    solving_order = [square for step in steps for square in step.shade]
    own_steps = [step for step in steps if RUNG_OF[step.technique] is not FOLLOWING]
    hints = [hint for step in own_steps for hint in _square_by_square(_whole_area(step, puzzle))]
    hints += _following_through(puzzle, solving_order)
    useful = puzzle.shaded.union(hint.needs[0] for hint in hints if hint.step.technique == "copy")
    return sorted((hint for hint in hints if hint.square in useful), key=_difficulty)


def _whole_area(step: Step, puzzle: Puzzle) -> Step:
    """Widen what a step would seal off to all that lies behind its wall, shaded by now or not.

    The player may have shaded more there than the engine had, or less, so the script does the
    counting. A square that stays comes first, since a sentence may name it.
    """
    if not step.breach or step.breach.rule != "split":
        return step
    area, neighbours = set(step.breach.squares), puzzle.board.neighbours
    shaded = puzzle.shaded.difference(link.square for link in step.chain)
    beside = shaded.intersection(near for square in area for near in neighbours(square))
    area.update([square for square in beside if area.issuperset(neighbours(square))])
    squares = sorted(area, key=lambda square: (square in puzzle.shaded, square))
    return replace(step, breach=Breach("split", tuple(squares)))


def _square_by_square(step: Step) -> Iterator[Hint]:
    from_numbers_alone = RUNG_OF[step.technique] is OPENING or step.technique == "corner-pair"
    supposed = {link.square for link in step.chain}
    needs = () if from_numbers_alone else tuple(s for s in step.because if s not in supposed)
    for square in *step.shade, *step.keep:
        yield Hint(square, needs, step)


def _following_through(puzzle: Puzzle, shaded: list[Square]) -> Iterator[Hint]:
    """Every step that follows through, even one that the engine did not take: a player may jump."""
    board = puzzle.board
    kept: dict[Square, None] = {}
    for square in shaded:
        for copy in board.copies(square):
            if copy not in puzzle.shaded:
                kept[copy] = None
                yield _following("copy", square, copy)
    for square in kept:
        for neighbour in board.neighbours(square):
            if neighbour in puzzle.shaded:
                yield _following("neighbour", square, neighbour)


@lru_cache(maxsize=4096)
def _following(technique: str, square: Square, cause: Square) -> Hint:
    shade, keep = ((square,), ()) if technique == "copy" else ((), (square,))
    return Hint(square, (cause,), Step(technique, shade, keep, (cause,)))


def _difficulty(hint: Hint) -> tuple[int, bool]:
    """A pattern that only keeps a square waits until the player's own marks are followed up."""
    place, keeps = _PLACES[hint.step.technique], hint.square in hint.step.keep
    if place == _PLACES["sandwich"] and keeps:
        return _PLACES["copy"] + 1, False
    return place, keeps
