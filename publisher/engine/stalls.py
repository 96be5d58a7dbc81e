"""Take the printed patterns, and then some rungs until they stall. See docs/internals/ladder.md."""

from collections.abc import Sequence

from publisher.engine.position import Position
from publisher.engine.techniques import OPENING, Rung


def count_patterns(position: Position, enough: int | None = None) -> int:
    """The printed patterns, up to `enough`. Those that settle the same square count once."""
    # Unless it is a triple's middle, each square that is kept has a sandwich of its own.
    if enough:
        shade, keep = OPENING.marks(position)
        if (keep & ~position.layout.beside(shade)).bit_count() >= enough:
            return enough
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
