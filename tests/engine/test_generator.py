import json
import os
import subprocess
import sys
from collections import Counter
from dataclasses import replace
from hashlib import sha256
from pathlib import Path

import pytest

from publisher import STRENGTHS, generate
from publisher.engine import generator
from publisher.engine.audit import fault_in
from publisher.engine.board import LEVELS, SIZES, Board, Puzzle
from publisher.engine.chains import what_if
from publisher.engine.chance import Chance
from publisher.engine.conditions import count_patterns, fewest_patterns, shortfalls
from publisher.engine.position import Position
from publisher.engine.prover import Proof, prove
from publisher.engine.records import record_puzzle
from publisher.engine.solver import climb
from publisher.engine.techniques import RUNG_OF
from publisher.support.errors import InputError, PublisherError
from tests.engine import plain_ladder


def faults(puzzle, level):
    return plain_ladder.faults(puzzle.board.grid, puzzle.shaded, level)


def picture(puzzle):
    return [
        " ".join(f"{n}{'#' if (r, c) in puzzle.shaded else '.'}" for c, n in enumerate(row))
        for r, row in enumerate(puzzle.board.grid)
    ]


def digest(sizes):
    puzzles = [generate(size, level, "golden") for size in sizes for level in LEVELS]
    return sha256(repr([picture(puzzle) for puzzle in puzzles]).encode()).hexdigest()[:16]


def assert_earns(size, level, seed, strength="usual"):
    puzzle = generate(size, level, seed, strength=strength)
    assert (puzzle.board.height, puzzle.board.width, puzzle.level) == (size, size, level)
    assert faults(puzzle, level) == [], seed
    assert climb(puzzle.board).grade == level, seed


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize(
    "size", [pytest.param(n, marks=pytest.mark.slow) if n > 15 else n for n in SIZES]
)
def test_every_size_earns_every_level(size, level):
    # A slip shows soonest on small boards, which are also quick to check.
    for seed in range(6 if size <= 9 else 2 if size <= 12 else 1):
        assert_earns(size, level, f"earns {seed}", STRENGTHS[(size + seed) % 3])


@pytest.mark.slow
@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize(("size", "boards"), [(5, 60), (7, 40), (8, 20), (9, 25), (14, 3), (15, 3)])
def test_many_boards_earn_their_level_where_the_conditions_change(size, boards, level):
    for seed in range(boards):
        assert_earns(size, level, f"many {seed}")


@pytest.mark.parametrize("level", LEVELS)
def test_small_boards_are_plentiful_and_never_lean_on_the_proof(level, monkeypatch):
    verdicts = Counter()

    def counting(board):
        proof = prove(board)
        verdicts[proof.verdict] += 1
        return proof

    monkeypatch.setattr(generator, "prove", counting)
    fingerprints = {generate(5, level, f"supply {seed}").board.fingerprint() for seed in range(100)}
    assert verdicts == {"unique": 100}
    assert len(fingerprints) >= 98


@pytest.mark.parametrize(("size", "level"), [(5, "expert"), (9, "master")])
def test_most_plans_earn_their_level(size, level, monkeypatch):
    earned, proposals = [], generator.proposals

    def counting(*arguments):
        for puzzle in proposals(*arguments):
            earned.append(not any(shortfalls(puzzle, level)))
            yield puzzle

    monkeypatch.setattr(generator, "proposals", counting)
    for seed in range(60):
        generate(size, level, seed)
    assert sum(earned) > len(earned) / 2


@pytest.mark.parametrize("strength", ["mild", "Tough", None])
def test_a_bad_strength_is_refused(strength):
    with pytest.raises(InputError, match="gentle, usual, tough"):
        generate(9, "hard", "seed", strength=strength)


@pytest.mark.parametrize(("row", "patterns"), [("1213", 1), ("1212", 2), ("1112", 1), ("1123", 0)])
def test_patterns_that_settle_the_same_square_count_once(row, patterns):
    assert count_patterns(Position(Board([list(map(int, row)), [5, 6, 7, 8]]))) == patterns


def chains_of_three(position):
    """A technique that the generator knows nothing of."""
    return (replace(step, technique="added") for step in what_if(position, longest=3))


def test_a_technique_added_to_the_table_cannot_give_a_mislabelled_board(monkeypatch):
    seeds = [f"added {seed}" for seed in range(30)]
    made_before = [generate(4, "master", seed) for seed in seeds]
    larger_made_before = [generate(7, "master", seed) for seed in seeds[:10]]
    monkeypatch.setitem(RUNG_OF["cut"].techniques, "added", chains_of_three)
    monkeypatch.setitem(RUNG_OF, "added", RUNG_OF["cut"])
    assert "is labelled master, but is expert" in map(fault_in, made_before)
    assert min(len(climb(puzzle.board).stalls) for puzzle in larger_made_before) < 2
    for seed in seeds[:10]:
        assert fault_in(generate(4, "master", seed)) is None
        solve = climb(generate(7, "master", seed).board)
        assert solve.grade == "master" and len(solve.stalls) >= 2


def test_puzzles_stored_under_earlier_conditions_keep_their_labels():
    fixtures = Path(__file__).parents[1] / "fixtures"
    days = [json.loads(day.read_text()) for day in fixtures.glob("**/format-1/**/20*.json")]
    stored = [record_puzzle(record) for day in days for record in day["puzzles"]]
    assert any(any(shortfalls(puzzle, puzzle.level)) for puzzle in stored)
    assert not any(map(fault_in, stored))


def test_golden_boards():
    assert picture(generate(5, "expert", "golden")) == [
        "3# 1. 2. 4. 3.",
        "2. 5. 5# 3. 1#",
        "5. 2# 1. 2. 4.",
        "5# 3. 5. 4# 2.",
        "4. 2. 1# 5. 1.",
    ]
    assert digest([*range(4, 13), 16, 25]) == "fb0a50cfbbde3d3d"


def test_boards_do_not_depend_on_the_hash_seed():
    script = "from tests.engine.test_generator import digest; print(digest([5, 9]))"
    for hash_seed in "1", "2":
        run = subprocess.run(
            [sys.executable, "-c", script],
            env=os.environ | {"PYTHONHASHSEED": hash_seed},
            cwd=Path(__file__).parents[2],
            capture_output=True,
            text=True,
            check=True,
        )
        assert run.stdout.strip() == digest([5, 9])


def test_any_text_is_a_seed():
    seeds = ["", " ", "1", "01", "ひとり", "\udcff", "x" * 10_000]
    assert len({generate(7, "easy", seed).board for seed in seeds}) == len(seeds)


@pytest.mark.parametrize("size", [3, 26, 0, -5, 9.0, "9", True, None])
def test_a_bad_size_is_refused(size):
    with pytest.raises(InputError, match="size must be from 4 to 25"):
        generate(size, "easy", "seed")


@pytest.mark.parametrize("level", ["guessing", "Hard", "", None, ["easy"]])
def test_a_bad_level_is_refused(level):
    with pytest.raises(InputError, match="easy, medium, hard, expert, master"):
        generate(9, level, "seed")


@pytest.mark.parametrize(
    "disagreeing",
    [
        lambda board: Proof("multiple", prove(board).shaded, frozenset()),
        lambda board: Proof("undecided", prove(board).shaded),
        lambda board: Proof("unique", frozenset()),
    ],
    ids=["two answers", "undecided", "another answer"],
)
def test_an_unproved_board_is_never_returned(disagreeing, monkeypatch):
    monkeypatch.setattr(generator, "prove", disagreeing)
    monkeypatch.setattr(generator, "BUDGET", 0)
    monkeypatch.setattr(generator, "LEAST_BUDGET", 50)
    with pytest.raises(PublisherError, match="no easy 7×7 board was found") as error:
        generate(7, "easy", "seed")
    assert not isinstance(error.value, InputError)


def blindly_numbered(size, chance):
    """A generated answer whose shaded squares copy at random: of any level, and seldom earned."""
    puzzle = generate(size, "easy", f"blind {chance.fraction()}")
    grid = [list(row) for row in puzzle.board.grid]
    unshaded = [square for square in puzzle.board.squares() if square not in puzzle.shaded]
    for row, column in sorted(puzzle.shaded):
        copied = chance.pick([(r, c) for r, c in unshaded if r == row or c == column])
        grid[row][column] = puzzle.board[copied]
    return Board(grid), puzzle.shaded


@pytest.fixture(scope="module")
def blind_boards():
    chance = Chance("blind")
    boards = [blindly_numbered(size, chance) for size in [4, 5, 6, 7] * 200 + [9] * 60]
    return [
        (board, shaded, climb(board).grade)
        for board, shaded in boards
        if prove(board).verdict == "unique"
    ]


def test_the_solver_and_the_plain_ladder_agree(blind_boards):
    assert {grade for _, _, grade in blind_boards} == {*LEVELS, "guessing"}
    for board, _, grade in blind_boards:
        assert plain_ladder.grade(board.grid) == grade, board.grid


def test_counting_only_enough_patterns_gives_the_same_count(blind_boards):
    for board, _, _ in blind_boards:
        count = count_patterns(Position(board))
        for enough in count, count + 1:
            assert count_patterns(Position(board), enough or None) == count, board.grid


def test_both_ladders_refuse_the_same_unearned_boards(blind_boards):
    found, earned = set(), 0
    for board, shaded, grade in blind_boards:
        if grade != "guessing":
            plain = plain_ladder.faults(board.grid, shaded, grade)
            unmet = any(shortfalls(Puzzle(board, shaded, grade), grade))
            enough = count_patterns(Position(board)) >= fewest_patterns(board.width, grade)
            # Each counts patterns that overlap in a cautious way of its own.
            if plain != ["not: enough patterns"] and enough:
                assert unmet == bool(plain), board
            found.update(plain)
            earned += not plain
    assert earned > 50
    assert found == {
        "not: opens with a pattern",
        "not: enough patterns",
        "not: a quarter open",
        "not: enough stalls",
        "not: short runs",
        "not: a long chain",
    }


@pytest.mark.parametrize("level", LEVELS)
def test_the_plain_ladder_accepts_no_other_level(level):
    puzzle = generate(9, level, "other")
    assert [other for other in LEVELS if not faults(puzzle, other)] == [level]
