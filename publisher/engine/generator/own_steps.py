"""The steps of a level's own rung that a shading could have, and what each demands of a solve."""

from collections.abc import Sequence
from copy import copy

from publisher.engine.generator.gaps import Gaps
from publisher.engine.generator.links import Link, quiet_copies
from publisher.engine.layout import Squares, members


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
        layout, shaded = gaps.shading.layout, gaps.shading.shaded
        self.keeps = 1 << square
        """The unshaded square that it keeps, or one for each of several steps joined."""
        self.wall = wall
        """The shaded squares that it rests on."""
        self.links = links
        """The equal numbers that it rests on."""
        self.uses = 1 << square
        """Its own square, and those of its links."""
        for repeater, source in links:
            self.uses |= (1 << repeater) | (1 << source)
        self.leads_to = quiet_copies(layout)[square] & shaded & ~(self.uses | wall)
        """The shaded squares that could repeat its square."""
        self.offering_walls = [wall, *gaps.walls.get(square, ())]
        """Once any of these is solved, the step is on offer or needless."""
        must_be_open = also_open | (1 << square)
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
        both = copy(self)
        both.keeps |= other.keeps
        both.wall |= other.wall
        both.uses |= other.uses
        both.leads_to |= other.leads_to
        both.spoiling_squares |= other.spoiling_squares
        both.links = [*self.links, *other.links]
        both.offering_walls = self.offering_walls + other.offering_walls
        both.spoiling_walls = self.spoiling_walls + other.spoiling_walls
        return both


def wall_steps(gaps: Gaps) -> list[OwnStep]:
    return [OwnStep(gaps, gap.square, gap.wall) for gap in gaps.own]


def corner_pair_steps(gaps: Gaps) -> list[OwnStep]:
    """Corner pairs rest on no wall, so only the first stall can use one."""
    layout, shaded, steps = gaps.shading.layout, gaps.shading.shaded, []
    for _, near, twin, other in layout.corner_pairs:
        repeater, source = (near, twin) if shaded >> near & 1 else (twin, near)
        if shaded >> repeater & 1 and layout.neighbours[source] & (shaded ^ (1 << repeater)):
            steps.append(OwnStep(gaps, other, 0, [Link(repeater, source)]))
    return steps
