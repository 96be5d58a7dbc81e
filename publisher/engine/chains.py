"""The `what-if` technique: the shortest supposition that breaks a rule."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from publisher.engine.layout import BIT, Layout, Squares, members, set_of
from publisher.engine.position import Position
from publisher.engine.rules import Breach
from publisher.engine.step import ChainSquare, Step
from publisher.engine.walls import Walls, smallest_piece, wall_around

LONGEST_CHAIN = 6

Arm = tuple[Squares, int]
"""A kept square and a copy that it shades. The first is a set of one, if that square is a *fork*
with several copies, which can lengthen a chain by just one square. Otherwise it is empty."""


class Claim(NamedTuple):
    """A square and a mark supposed for it."""

    square: int
    shaded: bool


class Chains:
    """The suppositions of one position, and how few squares refute each.

    Only a chain's shaded squares need watching: if it keeps two equal numbers, the same squares
    make a chain in which one of those is shaded and touches the square that kept the other.

    A square's *contacts* are the bits of its four corner points and of the walls that it would
    join. Shaded squares touch, or split the board, just when their contacts make a loop.
    """

    def __init__(
        self, layout: Layout, copies: Sequence[Squares], undecided: Squares, walls: Walls
    ) -> None:
        squares, neighbours = members(undecided), layout.neighbours
        self._closing = walls.closing & undecided
        self._searched: tuple[int, list[tuple[int, Claim]]] = 0, []
        """The greatest length that has been looked for, and what was found."""
        corner_points = 0b11 | (0b11 << layout.stride)
        self._contacts = contacts = {square: corner_points << square for square in squares}
        wall_bit = 1 << (len(layout.places) + layout.stride)
        for reach in walls.reaches:
            for square in members(reach & undecided):
                contacts[square] |= wall_bit
            wall_bit <<= 1
        self._if_kept: dict[int, list[Arm]] = {}
        self._if_shaded: dict[int, list[Arm]] = {square: [] for square in squares}
        for square in squares:
            ends = members(copies[square] & undecided)
            fork = BIT[square] if len(ends) > 1 else 0
            self._if_kept[square] = arms = [(fork, end) for end in ends]
            for neighbour in members(neighbours[square] & undecided):
                self._if_shaded[neighbour] += arms

    def refuted(self, longest: int) -> list[tuple[int, Claim]]:
        """Each claim that a chain of at most `longest` squares refutes, after that length."""
        if self._searched[0] < longest:
            self._searched = longest, self._search(longest)
        return [(length, claim) for length, claim in self._searched[1] if length <= longest]

    def by_length(self, longest: int = LONGEST_CHAIN) -> Iterator[tuple[int, list[Claim]]]:
        """Each length that refutes some claims, and those claims, the shortest first."""
        for length in range(1, longest + 1):
            # Long chains cost far more to find, so the search goes to 3, 5 and then 6.
            refuted = self.refuted(min(longest, max(3, length | 1)))
            if claims := [claim for its_length, claim in refuted if its_length == length]:
                yield length, claims

    def _search(self, longest: int) -> list[tuple[int, Claim]]:
        lengths = {square: self._length_if_shaded(square, longest) for square in self._contacts}
        found = []
        for square, arms in self._if_kept.items():
            if lengths[square] <= longest:
                found.append((lengths[square], Claim(square, True)))
            # With a single copy, the chain is that copy's own and one square more.
            if len(arms) == 1:
                length = lengths[arms[0][1]] + 1
            else:
                length = self._shortest([], arms, 0, BIT[square], 1, longest + 1)
            if length <= longest:
                found.append((length, Claim(square, False)))
        return found

    def _length_if_shaded(self, square: int, longest: int) -> int:
        """The length of the shortest chain; `longest + 1` if there is none that short."""
        if self._closing & BIT[square]:
            return 1
        arms = self._if_shaded[square]
        if not arms:
            return longest + 1
        return self._shortest([self._contacts[square]], arms, BIT[square], 0, 1, longest + 1)

    def with_shaded(self, groups: list[int], square: int) -> list[int] | None:
        """The contacts of each group of joined squares, with one more; None if a rule breaks."""
        if self._closing & BIT[square]:
            return None
        joined = contacts = self._contacts[square]
        apart = []
        for group in groups:
            shared = group & contacts
            if not shared:
                apart.append(group)
            elif shared.bit_count() > 1:
                return None
            else:
                joined |= group
        apart.append(joined)
        return apart

    def _shortest(
        self, groups: list[int], arms: list[Arm], shaded: int, forks: int, length: int, best: int
    ) -> int:
        # Chains branch, so this tries each set of arms once, rather than each path.
        contacts_of, closing = self._contacts, self._closing
        for place, (fork, end) in enumerate(arms, 1):
            longer = length + (1 if fork and forks & fork else 2)
            if longer >= best:
                continue
            # This is the test in `with_shaded`. Most arms are a chain's last, and need no more.
            contacts, breaks = contacts_of[end], closing and closing & BIT[end]
            for group in groups:
                if shared := group & contacts:
                    breaks |= shared & (shared - 1)
            if breaks:  # An end that the chain has already shaded seems to break a rule too.
                best = best if shaded & BIT[end] else longer
            elif longer + (1 if forks or fork else 2) < best:
                joined, rest = self.with_shaded(groups, end), arms[place:] + self._if_shaded[end]
                if joined and rest:
                    best = self._shortest(
                        joined, rest, shaded | BIT[end], forks | fork, longer, best
                    )
        return best


def what_if(position: Position, longest: int = LONGEST_CHAIN) -> Iterator[Step]:
    # Every mark is forced by an earlier one, so if a rule breaks the supposition was false.
    chains = chains_of(position)
    for length, claims in chains.by_length(longest):
        for claim in claims:
            yield _step(position, _spelt_out(position, chains, [], [], [claim], {claim}, length))


def what_if_marks(position: Position, longest: int = LONGEST_CHAIN) -> tuple[Squares, Squares]:
    return _opposites([claim for _, claim in chains_of(position).refuted(longest)])


def shortest_what_ifs(position: Position) -> tuple[int, Squares, Squares]:
    """The length of the shortest chains, what they shade, and what they keep."""
    for length, claims in chains_of(position).by_length():
        return length, *_opposites(claims)
    return 0, 0, 0


def _opposites(false: list[Claim]) -> tuple[Squares, Squares]:
    shade = set_of(claim.square for claim in false if not claim.shaded)
    return shade, set_of(claim.square for claim in false if claim.shaded)


def chains_of(position: Position) -> Chains:
    undecided, copies = position.undecided, [0] * len(position.copies)
    for square in members(undecided):
        copies[square] = position.copies[square] & undecided
    return _chains(position.layout, tuple(copies), undecided, position.shaded)


@lru_cache(maxsize=32)
def _chains(layout: Layout, copies: Sequence[Squares], undecided: int, shaded: int) -> Chains:
    # The conditions and the effort meet the same stalls, as do boards that differ by a square.
    return Chains(layout, copies, undecided, Walls(layout).plus(shaded))


def _spelt_out(
    position: Position,
    chains: Chains,
    chain: list[Claim],
    groups: list[int],
    next_up: list[Claim],
    seen: set[Claim],
    length: int,
) -> list[Claim]:
    """The first way to extend a chain so that it breaks a rule within `length`; empty if none."""
    kept = set_of(claim.square for claim in chain if not claim.shaded)
    for place, claim in enumerate(next_up, 1):
        square, longer = claim.square, [*chain, claim]
        joined = chains.with_shaded(groups, square) if claim.shaded else groups
        if joined is None or (not claim.shaded and position.copies[square] & kept):
            return longer
        if len(longer) < length:
            fresh = [forced for forced in _forced_by(position, claim) if forced not in seen]
            rest, known = next_up[place:] + fresh, seen.union(fresh)
            if found := _spelt_out(position, chains, longer, joined, rest, known, length):
                return found
    return []


def _forced_by(position: Position, claim: Claim) -> list[Claim]:
    if claim.shaded:
        neighbours = position.layout.neighbours[claim.square] & position.undecided
        return [Claim(square, False) for square in members(neighbours)]
    return [Claim(c, True) for c in position.copies_in_order(claim.square, position.undecided)]


def _step(position: Position, chain: list[Claim]) -> Step:
    squares = position.layout.named(claim.square for claim in chain)
    breach, wall = _breach(position, chain)
    return Step(
        "what-if",
        shade=() if chain[0].shaded else squares[:1],
        keep=squares[:1] if chain[0].shaded else (),
        because=squares[1:] + position.layout.named(members(wall)),
        chain=tuple(
            ChainSquare(*square, "shaded" if claim.shaded else "kept")
            for square, claim in zip(squares, chain, strict=True)
        ),
        breach=breach,
    )


def _breach(position: Position, chain: list[Claim]) -> tuple[Breach, Squares]:
    """The rule that a chain's last mark breaks, and any earlier shading that this rests on."""
    layout, last = position.layout, chain[-1]
    alike = [claim.square for claim in chain if claim.shaded == last.shaded]
    if not last.shaded:
        other = position.copies_in_order(last.square, set_of(alike))[0]
        return Breach("repeat", layout.named((other, last.square))), 0
    if touching := members(layout.neighbours[last.square] & set_of(alike)):
        return Breach("touch", layout.named((touching[0], last.square))), 0
    piece = smallest_piece(layout, position.shaded, alike, at_most=len(layout.squares))
    wall = wall_around(layout, piece) & position.shaded
    return Breach("split", layout.named(members(piece))), wall
