"""The `what-if` technique: the shortest supposition that breaks a rule."""

from collections.abc import Iterator

from publisher.engine.position import KEPT, SHADED, Position
from publisher.engine.rules import Breach
from publisher.engine.step import Link, Step

LONGEST_CHAIN = 6

Claim = tuple[int, int]
"""A square and a mark supposed for it."""


def what_if(position: Position, longest: int = LONGEST_CHAIN) -> Iterator[Step]:
    # Every link is forced by an earlier one, so if a rule breaks the supposition was false.
    search = _Search(position)
    bounds = {claim: search.fewest_squares(claim, longest) for claim in search.forces}
    refuted = set()
    for length in range(2, longest + 1):
        for claim, bound in bounds.items():
            if bound <= length and claim not in refuted and (chain := search.chain(claim, length)):
                refuted.add(claim)
                yield _step(position, chain)


class _Trial:
    """Marks supposed on top of a position."""

    def __init__(self, search: "_Search") -> None:
        self._search = search
        self.marks: dict[int, int] = {}
        self._joined: dict[int, int] = {}

    def copy(self) -> "_Trial":
        trial = _Trial(self._search)
        trial.marks, trial._joined = self.marks.copy(), self._joined.copy()
        return trial

    def breaks_with(self, claim: Claim) -> bool:
        """Add a mark, and say whether that breaks a rule."""
        square, mark = claim
        marks, position = self.marks, self._search.position
        if marks.setdefault(square, mark) != mark:
            return True
        rivals = position.copies if mark == KEPT else position.geometry.neighbours
        for other in rivals[square]:
            if marks.get(other) == mark:
                return True
        return mark == SHADED and self._closes_loop(square)

    def _closes_loop(self, square: int) -> bool:
        diagonals = self._search.position.geometry.diagonals[square]
        supposed = [other for other in diagonals if self.marks.get(other) == SHADED]
        for wall in self._search.walls[square] + supposed:
            while wall in self._joined:
                wall = self._joined[wall]
            if wall == square:
                return True
            self._joined[wall] = square
        return False


class _Search:
    def __init__(self, position: Position) -> None:
        self.position = position
        self.walls = {square: position.walls_at(square) for square in position.undecided()}
        self.forces: dict[Claim, list[Claim]] = {}
        for square in self.walls:
            neighbours, copies = position.geometry.neighbours[square], position.copies[square]
            self.forces[square, SHADED] = [(n, KEPT) for n in neighbours if n in self.walls]
            self.forces[square, KEPT] = [(c, SHADED) for c in copies if c in self.walls]

    def fewest_squares(self, supposition: Claim, longest: int) -> int:
        """A quick lower bound: a chain is at least as long as its deepest link."""
        trial, seen, layer = _Trial(self), {supposition}, [supposition]
        for depth in range(1, longest + 1):
            following = []
            for claim in layer:
                if trial.breaks_with(claim):
                    return depth
                for forced in self.forces[claim]:
                    if forced not in seen:
                        seen.add(forced)
                        following.append(forced)
            layer = following
        return longest + 1

    def chain(self, supposition: Claim, length: int) -> list[Claim]:
        """A chain of at most `length` squares that breaks a rule, or an empty list."""
        return self._extend(_Trial(self), [supposition], {supposition}, length)

    def _extend(
        self, trial: _Trial, next_up: list[Claim], seen: set[Claim], room: int
    ) -> list[Claim]:
        # Chains branch, so this tries each set of links once, rather than each path.
        for place, claim in enumerate(next_up):
            longer = trial.copy()
            if longer.breaks_with(claim):
                return [*trial.marks.items(), claim]
            if room > 1:
                fresh = [forced for forced in self.forces[claim] if forced not in seen]
                rest = next_up[place + 1 :] + fresh
                if chain := self._extend(longer, rest, seen.union(fresh), room - 1):
                    return chain
        return []


def _step(position: Position, chain: list[Claim]) -> Step:
    named, (first, supposed) = position.named, chain[0]
    breach, wall = _breach(position, chain)
    return Step(
        "what-if",
        shade=named((first,)) if supposed == KEPT else (),
        keep=named((first,)) if supposed == SHADED else (),
        because=named([square for square, _ in chain[1:]] + wall),
        chain=tuple(
            Link(*position.geometry.squares[square], "shaded" if mark == SHADED else "kept")
            for square, mark in chain
        ),
        breach=breach,
    )


def _breach(position: Position, chain: list[Claim]) -> tuple[Breach, list[int]]:
    """The rule that a chain's last link breaks, and any earlier shading that this rests on."""
    last, mark = chain[-1]
    alike = [square for square, other_mark in chain if other_mark == mark]
    rivals = position.copies if mark == KEPT else position.geometry.neighbours
    for other in rivals[last]:
        if other in alike:
            return Breach("repeat" if mark == KEPT else "touch", position.named((other, last))), []
    piece = position.smallest_piece(alike, at_most=len(position.numbers))
    return Breach("split", position.named(piece)), position.wall_around(piece, alike)
