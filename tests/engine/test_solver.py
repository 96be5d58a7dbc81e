from collections import Counter

import pysolvers
import pytest

import publisher
from publisher import Board
from publisher.engine.position import Position
from publisher.engine.prover import prove
from publisher.engine.rules import breaches
from publisher.engine.solver import climb
from publisher.engine.techniques import LADDER, RUNG_OF
from tests.engine import oracle


def test_verdicts_answers_and_steps_agree_with_brute_force():
    verdicts = Counter()
    for grid in oracle.random_grids(1500, seed=1):
        expected, solution = oracle.answers(grid), publisher.solve(grid)
        assert solution.verdict == {0: "none", 1: "unique"}.get(len(expected), "multiple"), grid
        verdicts[solution.verdict] += 1
        assert (solution.level is not None) == (len(expected) == 1)
        if expected:
            assert solution.shaded in expected
            assert not breaches(solution.board, solution.shaded)
        if len(expected) > 1:
            assert solution.other in set(expected) - {solution.shaded}
        for step in solution.steps:
            assert expected[0].issuperset(step.shade) and expected[0].isdisjoint(step.keep), grid
    assert min(verdicts[verdict] for verdict in ("none", "unique", "multiple")) > 100


def test_a_search_that_runs_out_is_undecided():
    board = publisher.generate(9, "expert", 1).board
    assert prove(board, most_models=1).verdict == "undecided"


def position(picture):
    """Rows of squares: `#4` is shaded, `(4` is kept, and `.` is a number with no copy."""
    rows = [line.split() for line in picture.split("/")]
    marked = {"#": [], "(": []}
    grid = []
    for r, row in enumerate(rows):
        grid.append([int(cell.strip("#(.") or 100 + r * 10 + c) for c, cell in enumerate(row)])
        for c, cell in enumerate(row):
            marked.get(cell[0], []).append((r, c))
    return Position(Board(grid), marked["#"], marked["("])


def found(technique, picture):
    steps = RUNG_OF[technique].techniques[technique](position(picture))
    return [(list(step.shade), list(step.keep)) for step in steps]


@pytest.mark.parametrize(
    ("technique", "picture", "shade", "keep"),
    [
        ("triple", "1 1 1 . / . . . .", [(0, 0), (0, 2)], [(0, 1)]),
        ("sandwich", "1 . / . . / 1 .", [], [(1, 0)]),
        ("pair", "1 1 . 1 / 1 . . .", [(0, 3)], []),
        ("neighbour", "# . / . .", [], [(0, 1), (1, 0)]),
        ("copy", "(1 . 1 / 1 1 .", [(0, 2), (1, 0)], []),
        ("corner-pair", "1 1 . / 2 . 2 / . . .", [], [(1, 0)]),
        ("corner-pair", ". 1 . . / 2 1 . 2 / . . . .", [], [(1, 0)]),
        ("last-exit", "( # ( . / 2 ( . 2 / . . . .", [], [(1, 0)]),
        ("pocket", "( ( # ( / ( # ( . / 2 ( . 2 / . . . .", [], [(2, 0)]),
        ("cut", ". ( # ( . / . . ( # ( / . . 2 ( 2", [], [(2, 2)]),
    ],
)
def test_a_technique_fires(technique, picture, shade, keep):
    assert found(technique, picture)[0] == (shade, keep)


@pytest.mark.parametrize(
    ("technique", "picture"),
    [
        ("triple", "1 1 . 1 / . . . ."),
        ("sandwich", "1 . . 1 / . . . ."),
        ("pair", "1 . 1 . 1 / . . . . ."),
        ("pair", "1 1 . / 1 . ."),
        ("copy", "(1 . / . 1"),
        # Keeping a square that has no copy would lead nowhere.
        ("corner-pair", "1 1 . / . . . / . . ."),
        ("last-exit", "( # ( . / . ( . . / . . . ."),
        ("pocket", "( # ( . / 2 ( . 2 / . . . ."),
        ("cut", "( ( # ( / ( # ( . / 2 ( . 2 / . . . ."),
        ("what-if", "1 . . 1 / . . . . / . . . ."),
    ],
)
def test_a_technique_does_not_fire(technique, picture):
    assert found(technique, picture) == []


def test_a_rungs_quick_marks_are_those_of_its_steps():
    used = set()
    for level in publisher.LEVELS:
        for seed in range(4):
            board = publisher.generate(8, level, seed).board
            position = Position(board)
            for step in climb(board).steps:
                for rung in LADDER[: LADDER.index(RUNG_OF[step.technique]) + 1]:
                    assert rung.marks(position) == position.marks_of(rung.steps(position))
                used.add(RUNG_OF[step.technique].name)
                position.settle(step.shade, step.keep)
    assert len(used) == len(LADDER)


def test_every_chain_is_short_and_each_link_follows_from_an_earlier_one():
    chains = 0
    for seed in range(30):
        solution = publisher.solve(publisher.generate(8, "master", seed).board)
        board = solution.board
        for step in (step for step in solution.steps if step.chain):
            chains += 1
            assert len({link.square for link in step.chain}) == len(step.chain) <= 6
            first = step.chain[0]
            assert (step.keep if first.mark == "shaded" else step.shade) == (first.square,)
            for place, link in enumerate(step.chain[1:], 1):
                reach = board.neighbours if link.mark == "kept" else board.copies
                earlier = {e.square for e in step.chain[:place] if e.mark != link.mark}
                assert earlier & set(reach(link.square))
    assert chains >= 30


def test_each_technique_has_a_sentence_that_counts_from_one():
    told = {}
    for level in publisher.LEVELS:
        for seed in range(25):
            for step in publisher.solve(publisher.generate(6, level, seed).board).steps:
                told[step.technique] = step.text
                assert "{" not in step.text and step.text[0].isupper() and step.text[-1] == "."
                if step.technique not in ("triple", "neighbour"):
                    for row, column in step.shade + step.keep:
                        assert f"row {row + 1}, column {column + 1}" in step.text
    assert told.keys() == RUNG_OF.keys()


def test_a_fingerprint_ignores_turns_mirrors_and_numbering_and_nothing_else():
    grid = [list(row) for row in publisher.generate(6, "easy", 1).board.grid]
    turned = [[7 - number for number in row] for row in zip(*grid[::-1], strict=True)]
    same = {Board(rows).fingerprint() for rows in (grid, turned, grid[::-1], turned[::-1])}
    assert len(same) == 1
    grid[2][3] = grid[2][3] % 6 + 1
    assert Board(grid).fingerprint() not in same


def test_ctrl_c_inside_the_sat_solver_is_an_ordinary_interrupt(monkeypatch):
    def interrupted(solver, assumptions, catches_ctrl_c):
        assert not catches_ctrl_c, "its own handler is unsafe on Windows"
        raise KeyboardInterrupt

    monkeypatch.setattr(pysolvers, "cadical153_solve_lim", interrupted)
    with pytest.raises(KeyboardInterrupt):
        prove(Board(((1, 2), (2, 1))))
