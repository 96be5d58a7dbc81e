"""The steps of a level's own rung that a shading could have, and what each demands of a solve."""

from collections.abc import Iterator, Sequence

from publisher.engine.chance import Chance
from publisher.engine.generator.links import Link, quiet_copies
from publisher.engine.generator.shading import Gaps, pocket_rims, single_rims
from publisher.engine.layout import BIT, Squares, members


class OwnStep:
    """A step that could get past a stall."""

    def __init__(
        self,
        gaps: Gaps,
        square: int,
        wall: Squares,
        links: Sequence[Link] = (),
        also_open: Squares = 0,
    ) -> None:
        layout, shaded = gaps.layout, gaps.shaded
        self._gaps = gaps
        self.keeps = BIT[square]
        """The unshaded square that it keeps, or one for each of several steps joined."""
        self.wall = wall
        """The shaded squares that it rests on."""
        self.links = links
        """The equal numbers that it rests on."""
        self.uses = BIT[square]
        """Its own square, and those of its links."""
        for repeater, source in links:
            self.uses |= BIT[repeater] | BIT[source]
        self.leads_to = quiet_copies(layout)[square] & shaded & ~(self.uses | wall)
        """The shaded squares that could repeat its square."""
        self.offering_walls = [wall, *gaps.walls.get(square, ())]
        """Once any of these is solved, the step is on offer or needless."""
        must_be_open = also_open | BIT[square]
        self.spoiling_squares = layout.beside(must_be_open) & shaded
        """If any of these is solved before the stall, a lower rung gets there first."""
        self.spoiling_walls: list[Squares] = []
        """A lower rung also gets there first if any of these is solved whole."""
        for walled in members(must_be_open & gaps.squares):
            self.spoiling_walls += gaps.lower_walls.get(walled, ())
        self.awkwardness = (
            (self.spoiling_squares & ~self.uses).bit_count()
            + len(self.spoiling_walls) / 2
            + wall.bit_count() / 4
            - min(2, (self.leads_to & gaps.sole_keepers).bit_count())
        )
        """A rough measure of how likely the run after it is to fail."""

    def joined(self, other: "OwnStep") -> "OwnStep":
        """Both steps as one, so that they come on offer at the same stall."""
        both = OwnStep(self._gaps, self.keeps.bit_length() - 1, self.wall | other.wall)
        both.keeps = self.keeps | other.keeps
        both.uses = self.uses | other.uses
        both.leads_to = self.leads_to | other.leads_to
        both.spoiling_squares = self.spoiling_squares | other.spoiling_squares
        both.links = [*self.links, *other.links]
        both.offering_walls = self.offering_walls + other.offering_walls
        both.spoiling_walls = self.spoiling_walls + other.spoiling_walls
        return both


def corner_pair_steps(gaps: Gaps) -> list[OwnStep]:
    """Corner pairs rest on no wall, so only the first stall can use one."""
    layout, shaded, steps = gaps.layout, gaps.shaded, []
    for _, near, twin, other in layout.corner_pairs:
        repeater, source = (near, twin) if shaded & BIT[near] else (twin, near)
        if shaded & BIT[repeater] and layout.neighbours[source] & (shaded ^ BIT[repeater]):
            steps.append(OwnStep(gaps, other, 0, [Link(repeater, source)]))
    return steps


class ChainSteps:
    """A master's own steps: chains that refute shading one unshaded square, the *start*.

    Shading the start keeps a neighbour, which shades its copy, an *end* of the chain. Whichever of
    those two is shaded in the answer repeats the other. One end makes a chain of three squares, and
    a second, reached from the start or the first end, makes a chain of five.
    """

    def __init__(self, gaps: Gaps, chance: Chance) -> None:
        layout, shaded = gaps.layout, gaps.shaded
        self._gaps, self._chance, self._layout = gaps, chance, layout
        self._shaded, self._unshaded = shaded, layout.board ^ shaded
        self._beside_two = layout.beside_two(shaded)
        """These are harder to leave open, so they are a second choice."""
        self._linkable = _linkable(gaps)
        self._ends_from: dict[int, Squares] = {}
        rims = single_rims(layout) + pocket_rims(layout)
        self._loops = [rim for rim in rims if 2 <= (rim & self._unshaded).bit_count() <= 3]
        """Sets of squares that would split the board, and that a chain could finish shading."""
        self._loops += [wall | BIT[square] for square, wall in gaps.lower]

    def splitting(self, end_count: int) -> Iterator[OwnStep]:
        """Chains whose shaded squares split the board."""
        unshaded, size = self._unshaded, end_count + 1
        fitting = [
            loop
            for loop in self._loops
            if (loop & unshaded).bit_count() <= size <= loop.bit_count()
        ]
        for loop in self._chance.in_turn(fitting):
            start = self._chance.member(loop & unshaded & ~self._beside_two or loop & unshaded)
            if ends := self._ends_in(loop ^ BIT[start], start, end_count):
                yield from self._step(start, ends, loop)

    def touching(self) -> Iterator[OwnStep]:
        """Chains whose ends touch. They rest on no wall, so only the first stall can use one."""
        layout, chance = self._layout, self._chance
        for start in chance.in_turn(members(self._unshaded & ~self._beside_two)):
            ends = self._ends(start)
            if touching := ends & layout.beside(ends):
                first = chance.member(touching)
                second = chance.member(ends & layout.neighbours[first])
                yield from self._step(start, [first, second], loop=0)

    def _ends(self, shaded: int) -> Squares:
        """The squares that could be the copy of one of a square's neighbours."""
        if shaded not in self._ends_from:
            ends = 0
            for neighbour in members(self._layout.neighbours[shaded]):
                ends |= self._linkable[neighbour]
            self._ends_from[shaded] = ends & ~BIT[shaded]
        return self._ends_from[shaded]

    def _ends_in(self, rest: Squares, start: int, count: int) -> list[int]:
        """Ends that take in every unshaded square of the rest of a loop; or none."""
        ends, in_reach = [start], 0
        for left in range(count, 0, -1):
            in_reach |= self._ends(ends[-1])
            missing = rest & self._unshaded
            choices = in_reach & (missing if missing.bit_count() == left else rest)
            if not choices:
                return []
            ends.append(self._chance.member(choices))
            rest ^= BIT[ends[-1]]
        return ends[1:]

    def _step(self, start: int, ends: list[int], loop: Squares) -> Iterator[OwnStep]:
        """The step with these ends, if links can be found for them."""
        neighbours, links = self._layout.neighbours, []
        taken = BIT[start] | BIT[ends[0]] | BIT[ends[-1]]
        kept, repeaters, sources = neighbours[start], 0, 0
        for end in ends:
            choices = kept & self._linkable[end] & ~taken
            if not choices:
                return
            between = self._chance.member(choices & ~self._beside_two or choices)
            link = Link(end, between) if self._shaded & BIT[end] else Link(between, end)
            links.append(link)
            repeaters, sources = repeaters | BIT[link.repeater], sources | BIT[link.source]
            taken |= BIT[between]
            if loop:
                kept |= neighbours[end]
        # Two repeaters that are each beside the other's source would wait for one another.
        if not all(neighbours[source] & (repeaters ^ BIT[own]) for own, source in links):
            yield OwnStep(self._gaps, start, loop & ~taken, links, also_open=sources)


def _linkable(gaps: Gaps) -> list[Squares]:
    """By square, those that it could be linked to, such that a third square keeps the source."""
    layout, shaded = gaps.layout, gaps.shaded
    neighbours, quiet = layout.neighbours, quiet_copies(layout)
    beside_one, beside_two = layout.beside(shaded), layout.beside_two(shaded)
    linkable = [0] * len(quiet)
    for square in layout.squares:
        if shaded & BIT[square]:
            linkable[square] = quiet[square] & (beside_two | (beside_one & ~neighbours[square]))
        elif beside_two & BIT[square]:
            linkable[square] = quiet[square] & shaded
        elif beside_one & BIT[square]:
            linkable[square] = quiet[square] & shaded & ~neighbours[square]
    return linkable
