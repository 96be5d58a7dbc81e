"""The ladder: every technique, lowest rung first. docs/internals/ladder.md defines them in words.

A technique yields the steps that it can take. Those above "Following through" count on that rung
having no step left: no open square has a shaded neighbour or a kept copy.

The table is frozen, because stored puzzles are labelled by it. Before you add to it, read "Adding
a technique" in docs/internals/ladder.md.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Final

from publisher.engine.board import LEVELS, Board, Level
from publisher.engine.chains import what_if, what_if_marks
from publisher.engine.layout import BIT, Squares, members
from publisher.engine.position import Position
from publisher.engine.rules import Breach
from publisher.engine.step import Step
from publisher.engine.walls import smallest_piece, wall_around

LARGEST_POCKET = 4

Finder = Callable[[Position], Iterator[Step]]
Marks = tuple[Squares, Squares]
"""The squares to shade, and those to keep."""


def triple(position: Position) -> Iterator[Step]:
    # A shaded middle would keep both ends, which repeat. So it stays, and its copies go.
    numbers, named = position.numbers, position.layout.named
    for first, middle, last in _equal_ends(position, 3):
        if numbers[first] == numbers[middle]:
            still_open = position.open
            shade = members(still_open & (BIT[first] | BIT[last]))
            keep = members(still_open & BIT[middle])
            if shade or keep:
                yield Step("triple", named(shade), named(keep), named((first, middle, last)))


def sandwich(position: Position) -> Iterator[Step]:
    # One of the two equal numbers is shaded, and the square between is its neighbour.
    named = position.layout.named
    for first, middle, last in _equal_ends(position, 3):
        if position.open & BIT[middle]:
            yield Step("sandwich", keep=named((middle,)), because=named((first, last)))


def pair(position: Position) -> Iterator[Step]:
    # The two cannot both be shaded, so one of them is the line's only survivor.
    copies, named = position.copies, position.layout.named
    for first, second in _equal_ends(position, 2):
        if shade := copies[first] & copies[second] & position.open:
            yield Step("pair", shade=named(members(shade)), because=named((first, second)))


def _sandwich_marks(position: Position) -> Marks:
    stride = position.layout.stride
    middles = (position.equal_at(2) << 1) | (position.equal_at(2 * stride) << stride)
    return 0, middles & position.open


def _pair_marks(position: Position) -> Marks:
    copies, shade = position.copies, 0
    for step in 1, position.layout.stride:
        for first in members(position.equal_at(step)):
            shade |= copies[first] & copies[first + step]
    return shade & position.open, 0


def _equal_ends(position: Position, length: int) -> list[range]:
    """Each stretch of a line that has the same number at both ends: across first, then down."""
    layout, stride, span = position.layout, position.layout.stride, length - 1
    across = members(position.equal_at(span) & (layout.board >> 1))
    down = sorted(members(position.equal_at(span * stride)), key=lambda first: first % stride)
    return [range(first, first + length) for first in across] + [
        range(first, first + length * stride, stride) for first in down
    ]


def neighbour(position: Position) -> Iterator[Step]:
    # Shaded squares share no side.
    layout, (_, keep) = position.layout, _neighbour_marks(position)
    for square in position.oldest_first(layout.beside(keep) & position.shaded):
        kept = layout.named(members(layout.neighbours[square] & keep))
        yield Step("neighbour", keep=kept, because=layout.named((square,)))


def _neighbour_marks(position: Position) -> Marks:
    return 0, (position.beside_shaded | position.kept) ^ position.kept


def copy(position: Position) -> Iterator[Step]:
    # No number repeats among the unshaded squares of a line.
    named = position.layout.named
    for square in position.oldest_first(position.kept & position.repeated):
        if shade := position.copies_in_order(square, position.undecided):
            yield Step("copy", shade=named(shade), because=named((square,)))


def _copy_marks(position: Position) -> Marks:
    copies, shade = position.copies, 0
    for square in members(position.kept & position.repeated):
        shade |= copies[square]
    return shade & position.undecided, 0


def corner_pair(position: Position) -> Iterator[Step]:
    # Shading the corner's other neighbour keeps both the corner and the diagonal square. That
    # shades this neighbour, a copy of one of them, and so shuts the corner in.
    numbers, named = position.numbers, position.layout.named
    for corner, near, twin, other in position.layout.corner_pairs:
        if numbers[near] == numbers[twin] and position.undecided & BIT[other]:
            yield Step(
                "corner-pair",
                keep=named((other,)),
                because=named((near, twin)),
                breach=Breach("split", named((corner,))),
            )


def _wall_technique(name: str, smallest: int, largest: int | None) -> Finder:
    """Keeps each square whose shading would leave a smallest piece within these sizes."""
    # The unshaded squares form one area, so no piece of any size may be cut off.

    def steps(position: Position) -> Iterator[Step]:
        layout, shaded = position.layout, position.shaded
        for square in members(position.walls.closing & position.undecided):
            piece = smallest_piece(layout, shaded, [square], largest or len(layout.squares))
            if piece.bit_count() >= smallest:
                yield Step(
                    name,
                    keep=layout.named((square,)),
                    because=layout.named(members(wall_around(layout, piece) & shaded)),
                    breach=Breach("split", layout.named(members(piece))),
                )

    return steps


last_exit = _wall_technique("last-exit", 1, 1)
pocket = _wall_technique("pocket", 2, LARGEST_POCKET)
cut = _wall_technique("cut", LARGEST_POCKET + 1, None)


def _last_exit_marks(position: Position) -> Marks:
    layout = position.layout
    return 0, layout.last_exits(layout.board ^ position.shaded) & position.undecided


def _pocket_marks(position: Position) -> Marks:
    layout, shaded, keep = position.layout, position.shaded, 0
    for square in members(position.walls.closing & position.undecided):
        if smallest_piece(layout, shaded, [square], LARGEST_POCKET):
            keep |= BIT[square]
    return 0, keep


def _cut_marks(position: Position) -> Marks:
    return 0, position.walls.closing & position.undecided


_QUICK_MARKS: Final[dict[str, Callable[[Position], Marks]]] = {
    "triple": lambda _: (0, 0),  # Its sandwich and its two pairs settle the same squares.
    "sandwich": _sandwich_marks,
    "pair": _pair_marks,
    "neighbour": _neighbour_marks,
    "copy": _copy_marks,
    "last-exit": _last_exit_marks,
    "pocket": _pocket_marks,
    "cut": _cut_marks,
    "what-if": what_if_marks,
}
"""What all the steps of a technique settle, without spelling them out. This need be right only
when no lower rung can settle an undecided square, and for a triple only with its whole rung."""


@dataclass(frozen=True)
class Rung:
    name: str
    """Also the address of its page."""
    level: Level
    """The lowest level that may use it."""
    techniques: dict[str, Finder]
    hardness: int = 1
    """What it costs to try one square, for a board's effort."""

    def steps(self, position: Position) -> Iterator[Step]:
        for find in self.techniques.values():
            yield from find(position)

    def marks(self, position: Position) -> Marks:
        """What all its steps in one position settle."""
        shade = keep = 0
        for name, find in self.techniques.items():
            quick = _QUICK_MARKS.get(name)
            shades, keeps = quick(position) if quick else position.marks_of(find(position))
            shade, keep = shade | shades, keep | keeps
        return shade, keep


LADDER: tuple[Rung, ...] = (
    Rung("printed-patterns", "easy", {"triple": triple, "sandwich": sandwich, "pair": pair}),
    Rung("following-through", "easy", {"neighbour": neighbour, "copy": copy}),
    Rung("corners-and-edges", "medium", {"corner-pair": corner_pair, "last-exit": last_exit}, 5),
    Rung("sealed-pockets", "hard", {"pocket": pocket}, 5),
    Rung("cutting-the-board", "expert", {"cut": cut}, 6),
    Rung("short-chains", "master", {"what-if": what_if}, 10),
)
OPENING = LADDER[0]
RUNG_OF = {technique: rung for rung in LADDER for technique in rung.techniques}


@cache
def rungs_up_to(level: Level) -> list[Rung]:
    """The rungs that a level may use after the opening. Marks never make a new printed pattern."""
    return [rung for rung in LADDER[1:] if LEVELS.index(rung.level) <= LEVELS.index(level)]


@cache
def rungs_below(level: Level) -> list[Rung]:
    """The rungs that run between a level's stalls. For easy, that is all it has."""
    return rungs_up_to(LEVELS[max(0, LEVELS.index(level) - 1)])


def take_patterns(position: Position) -> None:
    position.mark(*OPENING.marks(position))


def advance(position: Position, rungs: Sequence[Rung]) -> bool:
    """Take every step of the lowest rung that has one, and say whether any has."""
    for rung in rungs:
        shade, keep = rung.marks(position)
        if shade or keep:
            position.mark(shade, keep)
            return True
    return False


def exhaust(position: Position, rungs: Sequence[Rung]) -> bool:
    """Take every step of some rungs until they have none, and say whether that finishes."""
    while position.repeated:
        if not advance(position, rungs):
            return False
    return True


def first_stall(board: Board, level: Level) -> Position:
    """As far as the printed patterns and the rungs below a level can go."""
    position = Position(board)
    take_patterns(position)
    exhaust(position, rungs_below(level))
    return position
