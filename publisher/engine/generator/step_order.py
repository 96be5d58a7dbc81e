"""Choose an own step for each stall, such that they can come on offer one after another."""

from copy import copy
from itertools import islice

from publisher.engine.board import Level
from publisher.engine.chance import Chance
from publisher.engine.conditions import longest_run
from publisher.engine.generator.chain_steps import ChainSteps
from publisher.engine.generator.gaps import Gaps
from publisher.engine.generator.own_steps import OwnStep, corner_pair_steps, wall_steps
from publisher.engine.generator.pace import Pace
from publisher.engine.layout import Squares

CORNER_PAIR_SHARE = 0.3
TOUCHING_SHARE = 0.4
CHAINS_A_STALL = 8
"""How many chains of each length to choose from."""
RANKING_NOISE = 3
"""Added at random to each step's awkwardness, so that awkward ones are rarer but not absent."""


class StepChooser:
    def __init__(self, gaps: Gaps, level: Level, pace: Pace, chance: Chance) -> None:
        size, total = gaps.shading.layout.width, gaps.shading.shaded.bit_count()
        self._chance, self._pace = chance, pace
        # A run has other squares to solve than its wall, and the first leaves a quarter open.
        self._room = longest_run(size, level, total) - 2 if pace.stalls > 1 else 3 * total // 4
        self._usual = wall_steps(gaps)
        self._long: list[OwnStep] = []
        self._first_only: list[OwnStep] = []
        if level == "medium" and chance.fraction() < CORNER_PAIR_SHARE:
            self._first_only = corner_pair_steps(gaps)
        if level == "master":
            chains, later_stalls = ChainSteps(gaps, chance), pace.stalls - 1
            if chance.fraction() < TOUCHING_SHARE:
                self._first_only = list(islice(chains.touching(), CHAINS_A_STALL))
            long_count = CHAINS_A_STALL + CHAINS_A_STALL * later_stalls // 3
            self._long = list(islice(chains.splitting(end_count=2), long_count))
            self._usual = list(islice(chains.splitting(end_count=1), CHAINS_A_STALL * later_stalls))
        self._starts_long = level == "master"

    def choose(self) -> list[OwnStep]:
        """A step for each stall that is wanted, or for as many as can have one."""
        chosen = _Succession(self._room)
        usual, long = self._ranked(self._usual), self._ranked(self._long)
        choices = self._ranked(self._first_only) + (long if self._starts_long else usual)
        while len(chosen.steps) < self._pace.stalls and chosen.add_first_that_fits(choices):
            long_first = long and self._chance.fraction() < self._pace.pressure
            choices = long + usual if long_first else usual + long
        for _ in range(self._pace.ways - 1):
            for place in range(len(chosen.steps)):
                chosen.add_way(place, usual)
        return chosen.steps

    def _ranked(self, steps: list[OwnStep]) -> list[OwnStep]:
        fraction = self._chance.fraction
        return sorted(steps, key=lambda step: step.awkwardness + RANKING_NOISE * fraction())


class _Succession:
    """The own steps chosen so far, one for each stall."""

    def __init__(self, room: int) -> None:
        self.steps: list[OwnStep] = []
        self._room = room
        """How many squares of a wall one run can solve."""
        self._walls: Squares = 0
        self._used: Squares = 0

    def add_first_that_fits(self, steps: list[OwnStep]) -> bool:
        for step in steps:
            if not (step.uses | step.wall) & self._used and self._fits(step):
                self.steps.append(step)
                self._walls |= step.wall
                self._used |= step.uses
                return True
        return False

    def add_way(self, place: int, steps: list[OwnStep]) -> None:
        """Join one more step to that of a stall, if the stalls can then still come in order."""
        before, after = _Succession(self._room), self.steps[place + 1 :]
        for earlier in self.steps[:place]:
            before.add_first_that_fits([earlier])
        for step in steps:
            if step.uses & self._used or not before._fits(step):
                continue
            trial = copy(before)
            trial.steps = before.steps.copy()
            if all(
                trial.add_first_that_fits([s]) for s in (self.steps[place].joined(step), *after)
            ):
                self.steps, self._walls, self._used = trial.steps, trial._walls, trial._used
                return

    def _fits(self, step: OwnStep) -> bool:
        solved = self._walls
        free = ~(solved | step.wall | self._used)
        if step.uses & solved or step.spoiling_squares & ~free or not step.leads_to & free:
            return False
        return (
            (step.wall & ~solved).bit_count() <= self._room
            and all(wall & free for wall in step.spoiling_walls)
            and (not self.steps or all(wall & ~solved for wall in step.offering_walls))
        )
