"""Choose an own step for each stall, such that they can come on offer one after another."""

from collections.abc import Iterable, Iterator
from itertools import islice

from publisher.engine.chance import Chance
from publisher.engine.conditions import longest_first_run, longest_run
from publisher.engine.generator.draft import Pace
from publisher.engine.generator.own_steps import ChainSteps, OwnStep, corner_pair_steps
from publisher.engine.generator.shading import Gaps
from publisher.engine.layout import Squares

CORNER_PAIR_SHARE = 0.3
TOUCHING_SHARE = 0.4
CHAINS_A_STALL = 8
"""How many chains of each length to choose from."""
RANKING_NOISE = 3
"""Added at random to each step's awkwardness, so that awkward ones are rarer but not absent."""


class StepChooser:
    def __init__(self, gaps: Gaps, pace: Pace, chance: Chance) -> None:
        level, total = gaps.level, gaps.shaded.bit_count()
        longest = longest_run(gaps.layout.width, level, total)
        self._chance, self._pace, self._shaded = chance, pace, gaps.shaded
        # A run has other squares to solve than its wall, and the first leaves a quarter open.
        self._room = longest - 2 if pace.stalls > 1 else longest_first_run(level, longest, total)
        self._usual = [OwnStep(gaps, square, wall) for square, wall in gaps.own]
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
        self._failed: list[Squares] = [0] * pace.stalls
        """By stall, the squares of the steps that no run could follow there."""

    def rule_out(self, place: int, step: OwnStep) -> None:
        """A step whose run has failed at some stall hardly ever does better on another try."""
        self._failed[place] |= step.keeps

    def choose(self) -> list[OwnStep]:
        """A step for each stall that is wanted, or for as many as can have one."""
        usual, long = self._ranked(self._usual), self._ranked(self._long)
        choices = self._ranked(self._first_only) + (long if self._starts_long else usual)
        steps: list[OwnStep] = []
        while len(steps) < self._pace.stalls:
            if not (step := next(self._able_to_follow(steps, choices), None)):
                break
            steps.append(step)
            long_first = long and self._chance.fraction() < self._pace.pressure
            choices = long + usual if long_first else usual + long
        for _ in range(self._pace.ways - 1):
            for place in range(len(steps)):
                steps = self._with_another_way(steps, place, usual)
        return steps

    def _ranked(self, steps: list[OwnStep]) -> list[OwnStep]:
        fraction = self._chance.fraction
        return sorted(steps, key=lambda step: step.awkwardness + RANKING_NOISE * fraction())

    def _with_another_way(
        self, steps: list[OwnStep], place: int, choices: list[OwnStep]
    ) -> list[OwnStep]:
        """Join one more step to that of a stall, if the stalls can then still come in order."""
        used = sum(step.uses for step in steps)
        unused = (step for step in choices if not step.uses & used)
        for way in self._able_to_follow(steps[:place], unused):
            trial = [*steps[:place], steps[place].joined(way), *steps[place + 1 :]]
            places = range(place, len(trial))
            if all(any(self._able_to_follow(trial[:at], [trial[at]])) for at in places):
                return trial
        return steps

    def _able_to_follow(
        self, earlier: list[OwnStep], choices: Iterable[OwnStep]
    ) -> Iterator[OwnStep]:
        """The choices that can be the way through the stall after some others."""
        solved, used, failed = 0, 0, self._failed[len(earlier)]
        for step in earlier:
            solved, used = solved | step.wall, used | step.uses
        taken, unsolved = solved | used, self._shaded ^ solved
        for step in choices:
            if step.uses & taken or step.wall & used or step.keeps & failed:
                continue
            before, offering = taken | step.wall, step.offering_walls if earlier else []
            if (
                not step.spoiling_squares & before
                and step.leads_to & before != step.leads_to
                and (step.wall & unsolved).bit_count() <= self._room
                and all(wall & before != wall for wall in step.spoiling_walls)
                and all(wall & unsolved for wall in offering)
            ):
                yield step
