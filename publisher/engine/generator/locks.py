"""The first hard step of a large master board, which no step elsewhere can get round.

A *lock* is two shaded squares, each beside the other's witnesses. No other shaded square is beside
those witnesses and no other wall keeps them, so only a `what-if` on these very squares settles it.
Suppose one of the two kept: its witnesses are shaded, the other is kept, and its witnesses are
shaded too. That is at most six squares, and a lock is chosen so that they break a rule.
"""

from collections.abc import Iterator
from typing import NamedTuple

from publisher.engine.chance import Chance
from publisher.engine.generator.answer import Answer, Entry
from publisher.engine.generator.layout import Squares, members
from publisher.engine.generator.patterns import joint_marks
from publisher.engine.generator.walls import dividing_wall


class Lock(NamedTuple):
    halves: tuple[Entry, Entry]
    wall: Squares
    """The other shaded squares that the broken rule rests on."""


def find_lock(answer: Answer, chance: Chance, longest_wall: int) -> Lock | None:
    layout = answer.layout
    for one, other in _facing_halves(answer, chance):
        witnesses = one[1] | other[1]
        rest = answer.shaded ^ 1 << one[0] ^ 1 << other[0]
        breach = layout.beside(witnesses) & witnesses or dividing_wall(layout, rest | witnesses)
        if not breach or (breach & rest).bit_count() > longest_wall:
            continue
        if joint_marks(answer, answer.holders, (one, other)):
            continue
        doubtful = members(witnesses & answer.closing)
        if not any(dividing_wall(layout, rest | 1 << witness) for witness in doubtful):
            return Lock((one, other), breach & rest)
    return None


def _facing_halves(answer: Answer, chance: Chance) -> Iterator[tuple[Entry, Entry]]:
    """Pairs of entries in which each square is the only guard of the other's witnesses."""
    layout = answer.layout
    facing: dict[tuple[int, int], list[Squares]] = {}
    for square in chance.shuffled(answer.options):
        others = answer.shaded ^ 1 << square
        for witnesses in answer.options[square]:
            first, last = (witnesses & -witnesses).bit_length() - 1, witnesses.bit_length() - 1
            guards = (layout.neighbours[first] | layout.neighbours[last]) & others
            if guards.bit_count() == 1 and not witnesses & layout.two_away[square]:
                guard = guards.bit_length() - 1
                facing.setdefault((square, guard), []).append(witnesses)
                for theirs in facing.get((guard, square), ()):
                    yield (square, witnesses), (guard, theirs)
