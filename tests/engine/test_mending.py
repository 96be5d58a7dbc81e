import random
from itertools import combinations, product

import pytest

from publisher import LEVELS, InputError, generate, mend, solve
from publisher.engine import prover
from tests.engine import oracle
from tests.engine.plain_ladder import Ladder, shaded_in


def spoilt(size, count, seed):
    chance = random.Random(seed)
    grid = [list(row) for row in generate(size, "medium", seed).board.grid]
    for _ in range(count):
        grid[chance.randrange(size)][chance.randrange(size)] = chance.randint(1, size)
    return grid


def with_changes(grid, changes):
    grid = [list(row) for row in grid]
    for row, column, old, new in changes:
        assert grid[row][column] == old != new
        grid[row][column] = new
    return grid


def every_way(grid, count):
    numbers = range(1, max(len(grid), len(grid[0])) + 1)
    squares = [(r, c, old) for r, row in enumerate(grid) for c, old in enumerate(row)]
    for chosen, news in product(combinations(squares, count), product(numbers, repeat=count)):
        if all(square[2] != new for square, new in zip(chosen, news, strict=True)):
            yield [(*square, new) for square, new in zip(chosen, news, strict=True)]


def is_fit(grid, level, answer):
    solution = solve(grid)
    right_level = solution.level in ([level] if level else LEVELS)
    return right_level and answer in (None, solution.shaded)


@pytest.mark.slow
@pytest.mark.parametrize("level", [None, "easy", "medium"])
def test_no_fewer_changes_would_do_on_small_boards(level):
    counts = set()
    for grid in [*(spoilt(4, 3, seed) for seed in range(8)), *oracle.random_grids(12, "mend")]:
        answers = oracle.answers(grid)
        answer = answers[0] if len(answers) == 1 else None
        found = mend(grid, level) if level is None or len(grid) * len(grid[0]) > 8 else None
        if not found:
            continue
        count = len(found.changes) if found.puzzle else 3
        counts.add(count)
        for way in (way for fewer in range(min(count, 3)) for way in every_way(grid, fewer)):
            assert not is_fit(with_changes(grid, way), level, answer), (grid, way)
        if found.puzzle:
            mended = with_changes(grid, found.changes)
            assert mended == found.to_json()["grid"]
            assert oracle.answers(mended) == [answer or found.puzzle.shaded]
            assert Ladder(mended).grade() == found.puzzle.level == (level or found.puzzle.level)
    assert {1, 2} <= counts


def guessing_board():
    boards = (spoilt(6, 2, seed) for seed in range(5_000))
    return next(grid for grid in boards if solve(grid).level == "guessing")


@pytest.mark.slow
def test_a_guessing_board_keeps_its_answer_and_the_most_of_its_solve():
    def steps(grid):
        return {(step.technique, step.shade, step.keep) for step in solve(grid).steps}

    grid = guessing_board()
    answer, found = solve(grid).shaded, mend(grid)
    assert len(found.changes) == 1 and found.surely_fewest
    assert shaded_in(Ladder(found.puzzle.board.grid).solve("master")) == answer
    others = [with_changes(grid, way) for way in every_way(grid, 1)]
    kept = [len(steps(grid) & steps(other)) for other in others if is_fit(other, None, answer)]
    assert len(steps(grid) & steps(found.puzzle.board)) == max(kept) > min(kept)


def test_several_slips_in_a_larger_board_take_no_more_changes_than_slips():
    grid = spoilt(8, 4, "slips")
    found = mend(grid)
    assert solve(grid).verdict == "none" and 1 < len(found.changes) <= 4
    assert shaded_in(Ladder(found.puzzle.board.grid).solve("master")) == found.puzzle.shaded


def test_two_slips_are_not_blamed_on_one_square_that_leaves_many_answers():
    rows = (
        "862948571 418675329 831525986 145463827 936837453 521468713 694157891 372384134 317892685"
    )
    found = mend([list(map(int, row)) for row in rows.split()])
    assert (found.verdict, len(found.changes), found.surely_fewest) == ("none", 2, True)


def test_a_fit_board_needs_nothing_and_a_hopeless_one_gets_no_grid():
    puzzle = generate(6, "hard", 1)
    assert (mend(puzzle.board).puzzle, mend(puzzle.board, "hard").changes) == (puzzle, ())
    nothing = {"grid": None, "shaded": None, "level": None, "changes": []}
    assert mend([[1] * 9] * 9).to_json() == nothing
    with pytest.raises(InputError, match="level must be one of"):
        mend(puzzle.board, "guessing")


@pytest.mark.parametrize("most", [1, 3, 6])
def test_counting_by_groups_allows_just_the_counts_that_can_be_met(most):
    chance, variables = random.Random(most), list(range(1, 11))
    for _ in range(60):
        clauses = [chance.sample(variables, chance.randint(1, 3)) for _ in range(8)]
        fewest = next(
            count
            for count in range(11)
            for chosen in combinations(variables, count)
            if all(set(chosen) & set(clause) for clause in clauses)
        )
        with prover._solver() as sat:
            sat.append_formula([*clauses, variables])
            more_than = prover._count_true(sat, variables, most)
            met = [count for count, above in more_than.items() if sat.solve([-above])]
        assert met == list(range(fewest, most + 1)), clauses


@pytest.mark.parametrize(
    "rows", ["2344671 1527726 3456712 3234662", "416714 234567 123456 527321 345631 671234 772441"]
)
def test_a_board_with_many_answers_may_be_cured_at_a_settled_square(rows):
    found = mend([list(map(int, row)) for row in rows.split()])
    assert (found.verdict, len(found.changes), found.surely_fewest) == ("multiple", 2, True)
