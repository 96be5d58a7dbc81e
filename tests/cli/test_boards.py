import json
import os
import random
import re
import subprocess
import sys

import pytest

import publisher
from tests.command import run


def solve(text, *flags, status=0):
    return run("solve", "-", *flags, input=text, status=status).stdout


@pytest.mark.parametrize("form", ["text", "jsonl", "singles", "puzzlink"])
def test_what_generate_writes_solve_reads(form):
    made = run(*f"generate --size 11x11 --level Expert --count 3 --seed 7 --format {form}".split())
    assert made.stderr == ""
    solved = [json.loads(line) for line in solve(made.stdout, "--json").splitlines()]
    assert [(board["verdict"], board["level"]) for board in solved] == [("unique", "expert")] * 3
    assert len({str(board["grid"]) for board in solved}) == 3
    first = publisher.generate(11, "expert", 7)
    assert publisher.Board(solved[0]["grid"]) == first.board
    assert {tuple(square) for square in solved[0]["shaded"]} == first.shaded
    assert solved[0]["steps"][0].keys() == {"technique", "shade", "keep", "because", "text"}


def test_generate_is_the_same_whatever_the_jobs_and_hash_seed():
    # So little work would start no workers, unless they are said to cost nothing.
    script = "from publisher import cli, support; support.workers.SECONDS_A_WORKER = 1e-9; "
    command = [sys.executable, "-c", f"{script}cli.main()", "generate", "--size", "12"]
    command += ["--level", "master", "--count", "16", "--seed", "s", "--jobs"]
    outputs = {
        subprocess.check_output([*command, jobs], env=os.environ | {"PYTHONHASHSEED": jobs})
        for jobs in "13"
    }
    assert [output.count(b"Hitori") for output in outputs] == [16]


def test_with_no_seed_boards_differ():
    assert len({run("generate", "--size", 9, "--level", "easy").stdout for _ in range(2)}) == 2


def test_two_answers_are_shown_with_where_they_differ():
    record = json.loads(solve("1 2\n2 1", "--json", status=1))
    assert (record["verdict"], record["level"]) == ("multiple", None)
    (row, column), *_ = {*map(tuple, record["shaded"])} ^ {*map(tuple, record["other"])}
    assert f"row {row + 1}, column {column + 1}" in solve("1 2\n2 1", status=1)


def test_no_answer():
    assert "no answer" in solve("1 1\n1 1", status=1)


def test_a_rectangle_with_no_single_answer_may_have_lost_a_row():
    assert "read as 2 rows of 3" in solve("1 2 3\n2 3 1", status=1)


@pytest.mark.unix
def test_closed_streams_are_empty_ones():
    assert "holds no board" in run("solve", "-", status=2, preexec_fn=lambda: os.close(0)).stderr
    run("generate", "--size", 5, "--level", "easy", preexec_fn=lambda: os.close(1))


def guessing_board():
    chance = random.Random(1)
    for seed in range(500):
        puzzle = publisher.generate(7, "master", seed)
        grid = [list(row) for row in puzzle.board.grid]
        for row, column in chance.sample(sorted(puzzle.shaded), 4):
            grid[row][column] = chance.randint(1, 7)
            if publisher.solve(grid).level == "guessing":
                return grid
    raise AssertionError("no board needs guessing")


def test_guessing_gives_the_answer_and_says_where_logic_stops():
    grid = guessing_board()
    text, solution = solve(json.dumps(grid)), publisher.solve(grid)
    assert "Level: guessing" in text and f"Logic stops after {len(solution.steps)} step" in text
    assert text.partition("The answer:")[2].count("#") == 2 * len(solution.shaded)


def test_explain_tells_every_step_and_draws_the_board():
    flags = "--size", 6, "--level", "master", "--seed", 1, "--format", "puzzlink"
    address = run("generate", *flags).stdout
    text = run("solve", address.strip(), "--explain").stdout
    for step in publisher.solve(publisher.parse(address)[0]).steps:
        assert step.text in " ".join(text.split())
    assert "After step" in text and "\033" not in text


def test_explain_marks_each_stall_just_above_its_step():
    solution = publisher.solve(publisher.generate(9, "expert", 1).board)
    grid = json.dumps(solution.board.grid)
    text, record = solve(grid, "--explain"), json.loads(solve(grid, "--json"))
    marked = re.findall(r"^Stall \d+ of \d+: .*\n *(\d+)\. ", text, re.MULTILINE)
    assert [int(number) - 1 for number in marked] == record["stalls"] == [*solution.stalls] != []
    assert sum(record["runs"]) == len(record["shaded"])
    assert f"Effort: {record['effort']}, usual for an expert 9×9 (the usual band is" in text


def test_an_effort_between_two_bands_is_not_said_to_lie_in_one():
    text = solve("233341/315614/544462/231526/456245/142653")
    assert "Effort: 10, nearest to usual for an easy 6×6 (the usual band is 11 to 18)" in text


def test_solve_names_the_strength_that_generate_was_asked_for():
    made = run(
        *["generate", "--size", "9", "--level", "medium", "--strength", "Tough", "--seed", "1"]
    ).stdout
    assert publisher.parse(made) == [publisher.generate(9, "medium", 1, strength="tough").board]
    assert made == run("generate", "--size", 9, "--level", "tough medium", "--seed", 1).stdout
    assert made.startswith("Hitori 9x9, medium\n") and "tough for a medium 9×9" in solve(made)


@pytest.mark.parametrize(
    ("level", "strength", "message"),
    [("hard", "mild", "not one of gentle, usual, tough"), ("tough hard", "gentle", "--level says")],
)
def test_a_mistaken_strength_is_refused(level, strength, message):
    flags = "--size", 9, "--level", level, "--strength", strength
    assert message in run("generate", *flags, status=2).stderr


def test_the_largest_board_as_an_argument():
    cells = "".join("12"[(row + column) % 2] for row in range(50) for column in range(50))
    assert "50×50: no answer" in run("solve", f"50x50:{cells}", status=1).stdout


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("generate --size 3 --level easy", "--size: '3' is not a square size from 4 to 25"),
        ("generate --size 9 --level hrad", "did you mean 'hard'"),
        ("generate --size 9 --level easy --count 5000000", "10000"),
        ("generate --size 9 --level easy --format pdf", "--format"),
        ("solve missing.txt", "missing.txt: cannot be read"),
        ("solve .", "cannot be read"),
        ("solve 5x5:123", "cut off in row 1"),
        ("build --config missing.yaml", "hitori-publisher init"),
    ],
)
def test_bad_usage_exits_with_2(arguments, message):
    done = run(*arguments.split(), status=2)
    assert message in done.stderr and done.stdout == ""


@pytest.mark.parametrize("module", ["cli.report", "config.plain"])
def test_generate_and_solve_import_no_heavy_library(module):
    script = f"import sys, publisher.cli, publisher.{module}; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert {"pydantic", "reportlab", "PIL", "jinja2", "rich", "multiprocessing"}.isdisjoint(loaded)
