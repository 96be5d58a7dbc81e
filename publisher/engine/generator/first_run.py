"""The first run: the printed patterns, and every shaded square that no later run took."""

from publisher.engine.generator.draft import Draft
from publisher.engine.generator.links import corner_twins, quiet_copies
from publisher.engine.layout import BIT, Squares, members

SANDWICH_SHARE = 0.5
TRIPLE_SHARE = 0.15
MASTER_CORNER_PAIR_SHARE = 0.5
"""Hard and expert boards get one wherever it fits. On a master it may spoil a stall."""
TRIES = 6


def plan_first_run(draft: Draft, fewest_patterns: int, most_patterns: int) -> bool:
    for _ in range(TRIES):
        run = _FirstRun(draft, most_patterns)
        printed = run.print_patterns()
        if printed >= fewest_patterns and run.finish():
            draft.links, draft.kept_by_patterns = run.links, run.kept_by_patterns
            draft.lone |= run.lone
            return True
        if printed == 0 or printed < fewest_patterns - 1:
            break  # Another try would not make up so many.
    return False


class _FirstRun:
    """One try at the first run. A later run's square may join a pattern, but keeps its run."""

    def __init__(self, draft: Draft, patterns_wanted: int) -> None:
        self.draft, self.layout, self.chance = draft, draft.layout, draft.chance
        self.links, self.quiet = draft.links.clone(), quiet_copies(draft.layout)
        self.patterns_wanted = patterns_wanted
        self.dead_ends_allowed = patterns_wanted // (2 if self.layout.width <= 6 else 3)
        """How many more patterns may keep a square that has no copy."""
        self.late = draft.late
        self.squares = self.unsolved = draft.shaded ^ self.late
        self.beside = self.layout.beside(self.squares)
        self.beside_two = self.layout.beside_two(self.squares)
        self.kept: Squares = 0
        self.kept_by_patterns: Squares = 0
        self.solved: list[int] = []
        self.lone: Squares = 0
        self.in_patterns: Squares = 0
        self.must_stay_open = sum(step.keeps for step in draft.own_steps)
        if draft.stalls:
            self.must_stay_open |= draft.stalls[0].open & self.links.sources

    @property
    def unlinked(self) -> Squares:
        return self.squares & ~self.links.repeaters

    def print_patterns(self) -> int:
        """Print patterns, no two of which settle the same square, and count them."""
        count, chance = 0, self.chance
        gaps = self.draft.gaps
        if gaps.lower and (gaps.own or chance.fraction() < MASTER_CORNER_PAIR_SHARE):
            self._corner_pair()
        for square in chance.in_turn(members(self.draft.shaded)):
            sources = self._sources_for(square)
            two_away = sources & self.layout.two_away[square]
            beside = sources & self.layout.neighbours[square]
            if not two_away | beside:
                continue
            kind, only = chance.fraction(), self.draft.only_pattern
            if only == "sandwich":
                count += self._sandwich(square, two_away)
            elif only:
                count += self._pair(square, beside, only == "triple")
            elif kind < SANDWICH_SHARE:
                count += self._sandwich(square, two_away) or self._pair(square, beside, False)
            else:
                triple = kind > 1 - TRIPLE_SHARE
                count += self._pair(square, beside, triple) or self._sandwich(square, two_away)
            if count == self.patterns_wanted:
                break
        return count

    def finish(self) -> bool:
        """Solve the rest by `copy`; False if some are out of reach."""
        self._follow()
        waiting = self.chance.shuffled(members(self.unlinked))
        while waiting:
            still_waiting = [square for square in waiting if not self._solve(square, self.kept)]
            if len(still_waiting) == len(waiting):
                break
            waiting = still_waiting
        return not self.unsolved

    def _sources_for(self, square: int) -> Squares:
        """The sources with no other repeater that would solve a square in its own run."""
        links, bit = self.links, BIT[square]
        if bit & self.late & ~self.in_patterns:
            others = self.draft.other_sources.get(square, 0)
            source = links.source_of[square]
            present = BIT[source] if links.repeaters_of[source] == bit else 0
            return present | (others & ~(self.kept_by_patterns | links.sources | links.repeaters))
        if bit & links.repeaters:
            return 0
        kept_by_others = self.beside_two | (self.beside ^ self.layout.neighbours[square])
        return (kept_by_others | self.kept_by_patterns | links.sources) ^ links.sources

    def _sandwich(self, square: int, sources: Squares) -> bool:
        for source in self.chance.in_turn(members(sources)):
            middle = (square + source) // 2
            if (self.kept | self.must_stay_open) & BIT[middle]:
                continue
            repeaters = self.quiet[middle] & self.unlinked & ~BIT[square]
            if not repeaters and middle not in self.links.repeaters_of:
                if not self.dead_ends_allowed:
                    continue
                self.dead_ends_allowed -= 1
            self._link_in_pattern(square, source)
            self._keep_by_pattern(middle, repeaters)
            return True
        return False

    def _keep_by_pattern(self, kept: int, repeaters: Squares) -> None:
        self.kept_by_patterns |= BIT[kept]
        self.kept |= BIT[kept]
        if repeaters:
            self._solve(self.chance.member(repeaters), BIT[kept])

    def _corner_pair(self) -> None:
        """Plan a needed corner pair, by giving a later run's square a second copy there."""
        layout, links = self.layout, self.links
        busy = self.must_stay_open | layout.beside(self.squares)
        for _, near, twin, other in self.chance.in_turn(layout.corner_pairs):
            square, copy = (near, twin) if self.late & BIT[near] else (twin, near)
            repeaters = self.quiet[other] & self.unlinked
            if not self.late & BIT[square] or busy & BIT[other] or not repeaters:
                continue
            # The copy must stay open until the square's own run, or it would solve it too soon.
            *_, stall = (stall for stall in self.draft.stalls if stall.unsolved & BIT[square])
            source = links.source_of[square]
            in_line = (links.repeaters_of[source] | BIT[source]) & layout.lines[copy]
            if (stall.open & ~links.sources) & BIT[copy] and in_line == BIT[square]:
                self._link_in_pattern(square, source)
                links.add(copy, source)
                self.must_stay_open |= BIT[copy]
                self._keep_by_pattern(other, repeaters)
                self.lone = links.repeaters_of[other]
                return

    def _pair(self, square: int, sources: Squares, triple: bool) -> bool:
        layout, twins = self.layout, corner_twins(self.layout)
        for source in self.chance.in_turn(members(sources & ~twins[square])):
            thirds = layout.lines[square] & layout.lines[source] & self.unlinked & ~twins[source]
            thirds &= layout.neighbours[source] if triple else ~layout.neighbours[source]
            if self.draft.only_pattern == "pair":
                thirds &= ~(layout.two_away[source] | layout.two_away[square])
            if thirds:
                third = self.chance.member(thirds)
                self._link_in_pattern(square, source)
                self._link_in_pattern(third, source)
                self._shade(third)
                return True
        return False

    def _link_in_pattern(self, square: int, source: int) -> None:
        self.links.add(square, source)
        self.in_patterns |= BIT[square]
        if self.late & BIT[square]:
            self.must_stay_open |= BIT[source]

    def _solve(self, square: int, sources: Squares) -> bool:
        choices = self.quiet[square] & sources
        if self.draft.only_pattern:
            choices &= ~self.layout.neighbours[square]
        if not choices:
            return False
        if self.chance.fraction() < self.draft.pace.pressure:
            # With the source that is kept last, each step waits for the one before.
            for earlier in self.solved:
                choices = choices & ~self.layout.neighbours[earlier] or choices
        source = self.links.pick_source(square, choices, self.chance)
        if source is None:
            return False
        self.links.add(square, source)
        self._shade(square)
        self._follow()
        return True

    def _follow(self) -> None:
        """Shade each square whose source is kept."""
        source_of = self.links.source_of
        while waiting := self.unsolved & self.links.repeaters:
            for square in members(waiting):
                if self.kept >> source_of[square] & 1:
                    self._shade(square)
            if self.unsolved & waiting == waiting:
                return

    def _shade(self, square: int) -> None:
        self.unsolved &= ~BIT[square]
        self.solved.append(square)
        self.kept |= self.layout.neighbours[square]
        for gap, wall, is_lower in self.draft.gaps.through.get(square, ()):
            if is_lower and not wall & (self.unsolved | self.late):
                self.kept |= BIT[gap]
