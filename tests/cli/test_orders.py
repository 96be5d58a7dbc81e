import json
import os
import pty
import re
import subprocess
from datetime import date

import pytest

from publisher import Board, from_sketch, generate, practice
from publisher.engine.records import puzzle_record
from publisher.ledger.ledger import read_day
from tests.command import COMMAND, run, write_config
from tests.engine.test_orders import JUBILEE
from tests.manual import follow
from tests.print.reading import texts

TWO_ANSWERS = "1 2 3 4\n2 2 4 1\n3 4 1 1\n4 1 2 3\n"


def test_the_command_and_the_library_give_the_same_boards(tmp_path):
    (sketch := tmp_path / "sketch.txt").write_text(JUBILEE, encoding="utf-16")
    for flags, puzzle in {
        ("--size", 6, "--technique", "pocket"): practice(6, "pocket", "s"),
        ("--size", 7, "--level", "hard", "--symmetry", "mirror"): generate(
            7, "hard", "s", symmetry="mirror"
        ),
        ("--level", "easy", "--sketch", sketch): from_sketch(JUBILEE, "easy", "s"),
    }.items():
        printed = run("generate", *flags, "--seed", "s", "--format", "jsonl").stdout
        assert json.loads(printed) == puzzle_record(puzzle)


@pytest.mark.parametrize(
    ("flags", "said"),
    [
        ("--size 6", "give --level, or a --technique"),
        ("--level easy", "give --size"),
        ("--size 6 --technique pocket --level easy", "practise pocket is hard, not easy"),
        ("--size 6 --technique pocket --strength tough", "has no strength"),
        ("--size 6 --technique copy", "--technique: 'copy' is not one of triple"),
        ("--size 4 --technique pair", "a size of 5 or more"),
        ("--size 6 --level expert --symmetry mirror", "two middle columns cannot be shaded"),
        ("--sketch - --technique pair", "cannot go with a technique"),
        ("--sketch - --level easy --size 9", "the sketch is 7×7"),
    ],
)
def test_options_that_cannot_go_together(flags, said):
    assert said in run("generate", *flags.split(), input=JUBILEE, status=2).stderr


@pytest.mark.slow
def test_a_sketch_that_cannot_be_finished_gets_advice():
    sketch = "# . . #\n. . . .\n# . . #\n. . . .\n"
    done = run("generate", "--level", "expert", "--sketch", "-", input=sketch, status=1)
    assert "To loosen it" in done.stderr


def test_mend_shows_its_changes_and_leaves_the_file_alone(tmp_path):
    (path := tmp_path / "setter.txt").write_text(TWO_ANSWERS)
    changes = json.loads(run("mend", path, "--json").stdout)["changes"]
    printed = run("mend", path).stdout
    assert changes
    for row, column, old, new in changes:
        assert f"Row {row + 1}, column {column + 1}: change {old} to {new}." in printed
    assert path.read_text() == TWO_ANSWERS


def test_what_mend_prints_reads_back_as_the_mended_boards(tmp_path):
    sound = "\n".join(" ".join(map(str, row)) for row in generate(5, "easy", 1).board.grid)
    boards = "1 1 1 1 1 1 1\n" * 7 + f"\n{TWO_ANSWERS}\n1 2 3\n2 3 1\n\n{sound}"
    records = run("mend", "-", "--json", input=boards, status=1).stdout.splitlines()
    printed = run("mend", "-", input=boards, status=1).stdout
    solved = run("solve", "-", "--json", input=printed)
    grids = [json.loads(line)["grid"] for line in solved.stdout.splitlines()]
    assert grids == [json.loads(line)["grid"] for line in records[1:]] and not solved.stderr

    printed, config = run("mend", "-", input=TWO_ANSWERS).stdout, write_config(tmp_path, sizes=[5])
    run("replace", "2126-01-03", "--size", 4, "--with", "-", "--config", config, input=printed)
    assert read_day(tmp_path / "output/ledger", date(2126, 1, 3)).puzzle(4).board == Board(grids[0])


def test_one_board_that_cannot_be_mended_fails_the_run_but_not_the_others():
    boards = "1 1 1 1 1 1 1\n" * 7 + f"\n{TWO_ANSWERS}"
    lines = run("mend", "-", "--json", input=boards, status=1).stdout.splitlines()
    assert [json.loads(line)["grid"] is None for line in lines] == [True, False]


@pytest.mark.parametrize("command", ["solve -", "sheet - --output a.pdf", "artwork - --to-dir a"])
def test_a_refusal_names_mend(command, tmp_path):
    done = run(*command.split(), input=TWO_ANSWERS, status=1, cwd=tmp_path)
    assert "hitori-publisher mend" in done.stdout + done.stderr


@pytest.mark.parametrize(
    ("command", "text", "label"),
    [
        ("mend -", TWO_ANSWERS, b"(?s)Mending.*Its answer, with a . after each change"),
        ("generate --level easy --sketch -", JUBILEE, b"Search"),
    ],
)
def test_a_search_shows_progress_on_a_terminal(command, text, label):
    ours, theirs = pty.openpty()
    streams = {"input": text.encode(), "stdout": theirs, "stderr": theirs}
    subprocess.run([COMMAND, *command.split()], env={"TERM": "xterm"}, check=True, **streams)
    assert re.search(label, os.read(ours, 100_000))
    os.close(ours)
    os.close(theirs)


@pytest.mark.slow
def test_the_manuals_examples_run(tmp_path):
    follow("docs/reference/orders.md", tmp_path)
    assert (tmp_path / "mended.pdf").exists()


@pytest.mark.slow
@pytest.mark.parametrize(
    "name", ["Triple", "Sandwich", "Pair", "Corner pair", "Last exit", "Pocket"]
)
def test_each_week_of_the_course_prints(tmp_path, name):
    technique = name.lower().replace(" ", "-")
    boards = run("generate", "--size", 6, "--technique", technique, "--count", 4).stdout
    run("sheet", "-", "--lesson", technique, "--output", tmp_path / "week.pdf", input=boards)
    assert name in texts(tmp_path / "week.pdf")[0]
    assert (tmp_path / "week-answers.pdf").exists()
