import json
import os
import re
import signal
import subprocess
import sys
from contextlib import suppress
from datetime import date
from select import select
from time import monotonic

import pytest

from publisher import Board, from_sketch, generate, practice
from publisher.engine.records import puzzle_record
from publisher.ledger.ledger import read_day
from tests.command import run, write_config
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
    done = run(
        "generate", "--level", "expert", "--seed", 1, "--sketch", "-", input=sketch, status=1
    )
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
    boards = "1 1 1 1 1 1 1\n" * 7 + f"\n{TWO_ANSWERS}\n1 2 3\n2 3 1\n\n1 2\n2 1\n\n{sound}"
    records = run("mend", "-", "--json", input=boards, status=1).stdout.splitlines()
    mended = run("mend", "-", input=boards, status=1)
    # A pipe swallows both the report and the status.
    assert "1 of 5 boards could not be mended: board 1" in mended.stderr
    solved = run("solve", "-", "--json", input=mended.stdout)
    grids = [json.loads(line)["grid"] for line in solved.stdout.splitlines()]
    assert grids == [json.loads(line)["grid"] for line in records[1:]] and not solved.stderr

    printed, config = run("mend", "-", input=TWO_ANSWERS).stdout, write_config(tmp_path, sizes=[5])
    run("replace", "2126-01-03", "--size", 4, "--with", "-", "--config", config, input=printed)
    stored = read_day(tmp_path / "output/ledger", date(2126, 1, 3))
    assert Board(grids[0]) in [puzzle.board for puzzle in stored.puzzles]


def test_one_board_that_cannot_be_mended_fails_the_run_but_not_the_others():
    boards = "1 1 1 1 1 1 1\n" * 7 + f"\n{TWO_ANSWERS}"
    lines = run("mend", "-", "--json", input=boards, status=1).stdout.splitlines()
    assert [json.loads(line)["grid"] is None for line in lines] == [True, False]


@pytest.mark.parametrize("command", ["solve -", "sheet - --output a.pdf", "artwork - --to-dir a"])
def test_a_refusal_names_mend(command, tmp_path):
    done = run(*command.split(), input=TWO_ANSWERS, status=1, cwd=tmp_path)
    assert "hitori-publisher mend" in done.stdout + done.stderr


def shown_on_a_terminal(command, text):
    """The job waits at its first report, as a long one would, until the bar has been seen."""
    script = """
import signal
from publisher import cli
report, waits = cli.console._Bar.report, iter([True])
def wait(bar, *stage):
    report(bar, *stage)
    if next(waits, False):
        signal.sigwait([signal.SIGUSR1])
signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGUSR1])
cli.console._Bar.report = wait
cli.main()
"""
    ours, theirs = os.openpty()
    arguments, shown = [sys.executable, "-c", script, *command.split()], b""
    streams = {"stdin": subprocess.PIPE, "stdout": theirs, "stderr": theirs}
    job = subprocess.Popen(arguments, env=os.environ | {"TERM": "xterm"}, **streams)
    os.close(theirs)
    job.stdin.write(text.encode())
    job.stdin.close()
    with suppress(OSError), os.fdopen(ours, "rb", buffering=0) as terminal:
        # A bar with no percentage pulses for ever, so silence is not the only way to be stuck.
        deadline = monotonic() + 60
        while select([terminal], [], [], 30)[0] and monotonic() < deadline:
            if not (more := terminal.read(10_000)):
                break
            shown += more
            if b"%" in more:
                job.send_signal(signal.SIGUSR1)
    job.kill()
    job.wait()
    return shown


@pytest.mark.parametrize(
    ("command", "text", "expected"),
    [
        ("mend -", TWO_ANSWERS, b"Mending.*Its answer, with a . after each change"),
        ("generate --level easy --seed s --sketch -", JUBILEE, b"Search.*0%"),
        ("solve -", f"{TWO_ANSWERS}\n\n{TWO_ANSWERS}", b"Solving.*50%.*Board 2"),
        ("generate --size 12 --level easy --count 2 --format singles", "", rb"50%.*12x12:\w{144}"),
    ],
)
def test_a_long_job_shows_progress_on_a_terminal_above_its_results(command, text, expected):
    assert re.search(expected, shown_on_a_terminal(command, text), re.DOTALL)


def test_replace_shows_progress_too(tmp_path):
    command = f"replace 2099-01-01 --size 5 --config {write_config(tmp_path, sizes=[5, 6])}"
    assert re.search(b"Making puzzles.*50%", shown_on_a_terminal(command, ""), re.DOTALL)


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
    boards = run(
        "generate", "--size", 6, "--technique", technique, "--count", 4, "--seed", 1
    ).stdout
    run("sheet", "-", "--lesson", technique, "--output", tmp_path / "week.pdf", input=boards)
    assert name in texts(tmp_path / "week.pdf")[0]
    assert (tmp_path / "week-answers.pdf").exists()
