"""Solve a board a rung at a time, to see where it stalls. See docs/internals/ladder.md."""

from collections.abc import Iterator, Sequence

from publisher.engine.board import Level
from publisher.engine.position import Position
from publisher.engine.techniques import OPENING, Rung, rungs_below, rungs_up_to


def count_patterns(position: Position, enough: int | None = None) -> int:
    """The printed patterns, up to `enough`. Those that settle the same square count once."""
    count = shade = keep = 0
    for step in OPENING.steps(position):
        shades, keeps = position.marks_of([step])
        count += not (shades & shade or keeps & keep)
        if count == enough:
            break
        shade, keep = shade | shades, keep | keeps
    return count


def take_patterns(position: Position) -> None:
    position.mark(*OPENING.marks(position))


def each_stall(position: Position, level: Level) -> Iterator[None]:
    """Go on from the printed patterns as far as a level can, and pause at each stall."""
    lower = rungs_below(level)
    own = rungs_up_to(level)[len(lower) :]
    shaded_before = None
    while not exhaust(position, lower):
        if position.shaded != shaded_before:
            shaded_before = position.shaded
            yield
        shade = keep = 0
        for rung in own:
            shades, keeps = rung.marks(position)
            shade, keep = shade | shades, keep | keeps
        if not shade | keep:
            return
        position.mark(shade, keep)


def exhaust(position: Position, rungs: Sequence[Rung]) -> bool:
    """Take every step of some rungs until they have none, and say whether that finishes."""
    while position.repeated:
        for rung in rungs:
            shade, keep = rung.marks(position)
            if shade or keep:
                position.mark(shade, keep)
                break
        else:
            return False
    return True
