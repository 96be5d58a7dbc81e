"""The runs that follow the stalls, planned from the last to the first.

A run's squares need sources that are open at its stall, and those are scarcest at the end of a
solve. So the last run has the first choice of squares. Each square that a run takes is one fewer
solved before it, which leaves more squares open for it and for the runs before.
"""

from publisher.engine.conditions import longest_first_run
from publisher.engine.generator.draft import Draft, Stall
from publisher.engine.generator.links import quiet_copies
from publisher.engine.layout import BIT, Squares, members

STALLS_A_RETRY = 4
"""The more runs a plan has, the more it pays to try a failed one again, and not the whole plan."""
LEAST_SHARE, MOST_SHARE = 0.6, 1.1
"""A run's length over an even share of what is left, at the least pressure and the most."""
LENGTH_SPREAD = 0.6


def plan_later_runs(draft: Draft, longest: int) -> bool:
    """Give each of a draft's own steps its stall, and the run that follows."""
    for step in draft.own_steps:
        for repeater, source in step.links:
            draft.links.add(repeater, source)
    walled = draft.gaps.squares
    for place in reversed(range(len(draft.own_steps))):
        run = _plan_run(draft, place, walled, longest)
        if run is None:
            return False
        draft.links, walled = run.links, run.walled
        draft.stalls.insert(0, run.stall())
    return True


def _plan_run(draft: Draft, place: int, walled: Squares, longest: int) -> "_LaterRun | None":
    pressure, left = draft.pace.pressure, (draft.shaded ^ draft.late).bit_count()
    # Long early runs leave few squares undecided at the stalls, which makes those cheaper.
    share = left / (place + 2) * (LEAST_SHARE + (MOST_SHARE - LEAST_SHARE) * pressure)
    first_run = longest_first_run(draft.gaps.level, longest, draft.shaded.bit_count())
    shortest = max(1, left - first_run - longest * place)
    for _ in range(1 + len(draft.own_steps) // STALLS_A_RETRY):
        length = round(share * (1 + LENGTH_SPREAD * (2 * draft.chance.fraction() - 1)))
        run = _LaterRun(draft, place, walled)
        if run.grow(max(length, shortest), longest) and shortest <= run.length <= longest:
            return run
        if run.length <= 1:
            break  # It had next to no choice, so another try would go the same way.
    return None


class _LaterRun:
    """One try at the run after one stall. It takes its squares in the order of the solve."""

    def __init__(self, draft: Draft, place: int, walled: Squares) -> None:
        self.draft, self.links, self.quiet = draft, draft.links.clone(), quiet_copies(draft.layout)
        self.step = step = draft.own_steps[place]
        self.earlier_steps = draft.own_steps[:place]
        self.later = draft.late
        """The squares of the runs after this one."""
        self.later_sources = draft.links.sources
        self.unsolved = draft.late
        """The squares of this run and of those after it."""
        self.length = 0
        self.walled = walled
        """The unshaded squares that a wall keeps before this run."""
        self.must_precede = step.wall
        """The shaded squares that must be solved before this run."""
        self.step_links = list(step.links)
        self.earlier_squares = self.spoiling_earlier = 0
        for earlier in self.earlier_steps:
            self.must_precede |= earlier.wall
            self.earlier_squares |= earlier.keeps
            self.spoiling_earlier |= earlier.spoiling_squares
            self.step_links += earlier.links
        self.unfinished_walls = step.spoiling_walls.copy()
        """Each of these must have a square that is unsolved at the stall."""
        for following in draft.own_steps[place + 1 : place + 2]:
            self.unfinished_walls += following.offering_walls
        self.kept = step.keeps
        """What this run keeps, whether it was open at the stall or not."""
        self.kept_without_walls = self.kept
        self.sources = self.kept
        """What this run keeps that was open at the stall."""
        self.in_reach: Squares = 0
        """The squares that could repeat one of its sources."""
        for square in members(step.keeps):
            self.in_reach |= self.quiet[square]

    def grow(self, length: int, longest: int) -> bool:
        """Take the squares that the stall needs, and others up to a length."""
        draft = self.draft
        while True:
            needed, free = self._needed(), self._free()
            choices = self.in_reach & free
            if not choices or self.length >= (longest if needed else min(length, longest)):
                return not needed
            # A way through a stall is no way unless its square has a copy.
            idle = self.step.keeps & ~self.links.sources
            if idle:
                choices = choices & self.quiet[idle.bit_length() - 1] or choices
            square = draft.chance.member(choices & needed or self._helpful(choices, needed & free))
            sources = self.quiet[square] & idle or self.quiet[square] & self.sources
            if needed:
                sources = sources & self.kept_without_walls or sources
            source = self.links.pick_source(square, sources, draft.chance)
            if source is None or self._skips_a_stall(square, source):
                self.in_reach ^= BIT[square]
                continue
            draft.other_sources[square] = self.sources & self.kept_without_walls
            self.links.add(square, source)
            self._take(square, source)

    def stall(self) -> Stall:
        open_later = self.draft.stalls[0].open if self.draft.stalls else 0
        return Stall(self.unsolved, self._open() | open_later | self.step.keeps)

    def _skips_a_stall(self, square: int, source: int) -> bool:
        """At a master's first stall, no chain may keep a source of a run after the next."""
        if self.draft.gaps.level != "master":
            return False
        starts = self.links.sources | BIT[source] if self.earlier_steps else self.later_sources
        return self.links.makes_chain(square, source, starts)

    def _open(self) -> Squares:
        draft = self.draft
        kept = draft.layout.beside(draft.shaded ^ self.unsolved) | self.walled
        return draft.unshaded ^ (kept | self.earlier_squares)

    def _needed(self) -> Squares:
        """The squares that spoil the stall, or finish a wall too soon, if solved before it."""
        needed = (self.step.spoiling_squares | self.unsolved) ^ self.unsolved
        for wall in self.unfinished_walls:
            if not wall & self.unsolved:
                needed |= wall
        return needed

    def _free(self) -> Squares:
        free = self.draft.shaded ^ (self.links.repeaters | self.must_precede)
        for earlier in self.earlier_steps:
            if (earlier.leads_to & free).bit_count() == 1:
                free &= ~earlier.leads_to
        return free

    def _helpful(self, choices: Squares, needed: Squares) -> Squares:
        """The choices that bring a needed square within reach, or at least keep the run going."""
        if not needed and choices.bit_count() > 2:
            return choices & self.spoiling_earlier or choices
        layout, solved = self.draft.layout, self.draft.shaded ^ self.unsolved
        nearly_open = layout.beside(solved) & ~(layout.beside_two(solved) | self.walled)
        in_line = 0
        for square in members(needed):
            in_line |= self.quiet[square]
        return (
            choices & layout.beside(nearly_open & in_line)
            or choices & layout.beside(nearly_open)
            or choices
        )

    def _take(self, square: int, source: int) -> None:
        if not self.kept_without_walls & BIT[source]:
            # The rest of the wall that keeps the source must not come after its repeater.
            walls = self.draft.gaps.lower_walls[source]
            self.must_precede |= next(wall for wall in walls if not wall & self.later)
        self.unsolved |= BIT[square]
        self.length += 1
        self.kept_without_walls |= self.draft.layout.neighbours[square]
        self.kept |= self.kept_without_walls
        self._update_walls(square)
        for opened in members(self._open() & self.kept & ~self.sources):
            self.sources |= BIT[opened]
            self.in_reach |= self.quiet[opened]
        for repeater, its_source in self.step_links:
            if self.kept & BIT[its_source] and self._is_due(repeater, its_source):
                self._take(repeater, its_source)

    def _update_walls(self, square: int) -> None:
        gaps, unsolved = self.draft.gaps, self.unsolved
        spoiling = (self.step.spoiling_squares | unsolved) ^ unsolved
        for gap, wall, is_lower in gaps.through.get(square, ()):
            if wall & self.later:
                continue
            if is_lower and not wall & spoiling:
                self.kept |= BIT[gap]
            for other in gaps.walls[gap]:
                if not other & unsolved:
                    break
            else:
                self.walled &= ~BIT[gap]

    def _is_due(self, repeater: int, source: int) -> bool:
        """This run must solve the repeater if no earlier run keeps its source."""
        solved = self.draft.shaded & ~(self.unsolved | BIT[repeater])
        if self.unsolved & BIT[repeater] or self.draft.layout.neighbours[source] & solved:
            return False
        return all(wall & ~solved for wall in self.draft.gaps.walls.get(source, ()))
