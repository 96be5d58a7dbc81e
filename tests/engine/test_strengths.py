from collections import Counter
from functools import cache
from itertools import pairwise
from statistics import mean, median

import pytest

from publisher import LEVELS, STRENGTHS, generate, solve
from publisher.config.levels import DEFAULT_WEEK
from publisher.engine import generator
from publisher.engine.board import SIZES
from publisher.engine.conditions import count_patterns
from publisher.engine.effort import effort
from publisher.engine.order import Order
from publisher.engine.position import Position
from publisher.engine.solver import climb
from publisher.engine.strength import Band, band_of
from publisher.ledger.distinct import make
from tests.engine import plain_ladder


@cache
def boards(size, level, strength, count=9):
    return [generate(size, level, f"band {n}", strength=strength).board for n in range(count)]


@pytest.mark.parametrize("size", SIZES)
def test_no_band_overlaps_the_next_strength_or_the_next_day(size):
    rising = [[band_of(size, level, strength) for strength in STRENGTHS] for level in LEVELS]
    if size > 4:
        rising.append([band_of(size, level, strength) for strength, level in DEFAULT_WEEK])
    for bands in rising:
        assert all(one.least <= one.most < other.least for one, other in pairwise(bands))


@pytest.mark.parametrize("size", [5, 7, 9, pytest.param(12, marks=pytest.mark.slow)])
def test_the_default_week_rises_with_no_cliff(size):
    week = [boards(size, level, strength, 21) for strength, level in DEFAULT_WEEK]
    days = [list(map(effort, made)) for made in week]
    for before, after in pairwise(days):
        assert max(before) < min(after)
        rise = median(after) / median(before)
        assert 1.4 <= rise <= 3.5 if size >= 7 else rise >= 1.2


@pytest.mark.parametrize("level", LEVELS)
def test_tough_is_twice_the_work_of_gentle_and_solve_says_which_is_which(level):
    medians = {}
    for strength in STRENGTHS:
        solutions = list(map(solve, boards(7, level, strength)))
        assert {(each.level, each.strength) for each in solutions} == {(level, strength)}
        medians[strength] = median(each.effort for each in solutions)
    assert medians["tough"] >= 2 * medians["gentle"]


@pytest.mark.parametrize("level", ["medium", "hard", "expert"])
def test_a_gentle_board_stalls_less_and_has_more_ways_in_and_through(level):
    def measures(strength):
        patterns, stalls, ways = [], [], []
        for board in boards(9, level, strength):
            ladder = plain_ladder.Ladder(board.grid)
            stalled, _ = ladder.stalls(level)
            patterns.append(count_patterns(Position(board)))
            stalls.append(len(stalled))
            ways += [len({s for step in ladder.steps(at, level) for s in step}) for at in stalled]
        return mean(patterns), mean(stalls), mean(ways)

    gentle, tough = measures("gentle"), measures("tough")
    assert gentle[0] > tough[0] and gentle[1] < tough[1] and gentle[2] > tough[2] + 0.3


@pytest.mark.parametrize("level", ["hard", "expert", "master"])
def test_boards_of_one_kind_vary(level):
    made = boards(9, level, "usual", 80)
    solves = list(map(climb, made))
    assert len({len(each.stalls) for each in solves}) > 1
    assert len({each.runs for each in solves}) >= 30
    used = Counter(name for each in solves for name in {step.technique for step in each.steps})
    assert used["corner-pair"] >= 4
    assert mean(count_patterns(Position(board)) for board in made) > 5.5


def test_a_band_out_of_reach_gives_the_nearest_board_that_earns_its_level(monkeypatch):
    monkeypatch.setattr(generator, "band_of", lambda *_: Band(9_000, 9_999))
    monkeypatch.setattr(generator, "MOST_SEARCHES", 12)
    offered = []
    puzzle = generator.generate(Order(6, "hard", "far"), lambda board: not offered.append(board))
    assert effort(puzzle.board) == max(map(effort, offered)) > effort(offered[0])
    assert plain_ladder.faults(puzzle.board.grid, puzzle.shaded, "hard") == []


def test_a_spent_band_gives_way_to_the_other_boards_of_its_level():
    taken, band, misses = set(), band_of(4, "hard", "gentle"), []
    while sum(map(bool, misses)) < 2:
        puzzle = make(Order(4, "hard", str(len(taken)), strength="gentle"), taken, "daily")
        assert puzzle.board.fingerprint() not in taken and climb(puzzle.board).grade == "hard"
        taken.add(puzzle.board.fingerprint())
        misses.append(band.distance(effort(puzzle.board)))
    assert not misses[0] and max(misses) < 0.3


@pytest.mark.parametrize("grid", [[[1, 1, 1], [1, 2, 3], [2, 3, 1]], [[1, 2], [2, 1]]])
def test_a_board_with_no_bands_has_no_strength(grid):
    assert solve(grid).strength is None
