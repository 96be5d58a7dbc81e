import json
from collections import Counter

import pytest

from tests.command import run, write_config
from tests.print import reading
from tests.print.reading import MM, ODD_TITLE, boards, content, texts, unshaded


def generated(size, count):
    arguments = "--size", size, "--level", "medium", "--count", count, "--seed", "sheets"
    return run("generate", *arguments, "--format", "jsonl", "--jobs", 1).stdout


@pytest.fixture(scope="module")
def seven():
    return generated(6, 7)


def sheet(folder, text, *options, status=0):
    return run("sheet", "-", "--output", folder / "w.pdf", *options, input=text, status=status)


@pytest.mark.parametrize(("count", "paper"), [(1, "a4"), (2, "a5"), (4, "letter"), (6, "a5")])
def test_piped_boards_and_their_key_come_back_in_order(tmp_path, seven, count, paper):
    sheet(tmp_path, seven, "--per-page", count, "--paper", paper, "--no-rules")
    puzzles = list(map(json.loads, seven.splitlines()))
    printed, key = boards(tmp_path / "w.pdf"), boards(tmp_path / "w-answers.pdf")
    assert content(printed) == unshaded(puzzles)
    assert content(key) == content(puzzles)
    assert [board.page for board in printed] == [1 + place // count for place in range(7)]
    assert [board.above for board in key] == [f"Puzzle {n} 6×6 Medium" for n in range(1, 8)]
    assert key[0].darkest < 80
    if count == 4:
        across = printed[1].edges[0] - printed[0].edges[1]
        assert across < printed[0].edges[3] - printed[2].edges[2] < 1.6 * across
    assert not {"Name", "Shade"} & set(texts(tmp_path / "w.pdf")[0].split())


def test_a_teachers_options(tmp_path, seven):
    sheet(tmp_path, seven, "--name-line", "--rules", "--ink-saving", "--title", ODD_TITLE)
    first, second = texts(tmp_path / "w.pdf")
    assert first.startswith(f"Name Date {ODD_TITLE} 1 Shade squares")
    assert second.startswith(f"Name Date {ODD_TITLE} Page 2 of 2")
    assert min(board.side for board in boards(tmp_path / "w.pdf")) >= 8 * MM
    key = boards(tmp_path / "w-answers.pdf")
    assert content(key) == content(map(json.loads, seven.splitlines()))
    assert min(board.darkest for board in key) > 170


def test_large_print_with_a_publications_title_and_footer(tmp_path, seven):
    config = write_config(tmp_path, footer="Free to copy.")
    sheet(tmp_path, seven, "--large-print", "--name-line", "--config", config)
    assert reading.smallest_type(tmp_path / "w.pdf") >= 18
    assert reading.smallest_type(tmp_path / "w-answers.pdf") >= 18
    assert "Daily Hitori" in (first := texts(tmp_path / "w.pdf")[0])
    assert "Free to copy." in first
    assert Counter(board.page for board in boards(tmp_path / "w.pdf"))[1] > 1


def test_a_plain_large_print_sheet_has_the_rules(tmp_path):
    sheet(tmp_path, generated(7, 6), "--large-print")
    first, _ = texts(tmp_path / "w.pdf")
    assert "no number repeats" in first and "in one area" in first
    assert len(boards(tmp_path / "w.pdf")) == 6
    assert reading.smallest_type(tmp_path / "w.pdf") >= 18


@pytest.mark.parametrize(("size", "count", "pages"), [(11, 1, 2), (5, 8, 3)])
def test_rules_that_would_crowd_the_boards_keep_a_page_with_an_example(
    tmp_path, size, count, pages
):
    sheet(tmp_path, generated(size, count), "--large-print", "--paper", "a5")
    first, *others = texts(tmp_path / "w.pdf")
    assert "no number repeats" in first and "Its answer" in first and 1 + len(others) == pages
    assert [board.page > 1 for board in boards(tmp_path / "w.pdf")] == [False] * 2 + [True] * count
    assert reading.smallest_type(tmp_path / "w.pdf") >= 18


def test_a_typed_rectangle(tmp_path):
    sheet(tmp_path, "11132\n42513\n14442\n")
    [key] = boards(tmp_path / "w-answers.pdf")
    assert key.above.startswith("Puzzle 1 5×3")
    assert key.shaded == [[0, 0], [0, 2], [0, 4], [2, 1], [2, 3]]


def test_large_print_that_cannot_fit_says_what_would(tmp_path):
    twelve = generated(12, 1)
    refusal = sheet(tmp_path, twelve, "--large-print", "--per-page", 4, status=2).stderr
    assert "board 1 is 12×12, and cannot have 18 pt numbers at 4 a page on A4" in refusal
    assert "--per-page 1, or boards up to 8×8" in refusal
    assert not list(tmp_path.iterdir())
    sheet(tmp_path, twelve, "--large-print", "--per-page", 1)
    sheet(tmp_path, generated(8, 4), "--large-print", "--per-page", 4)


def test_boards_without_one_answer_are_refused_by_number(tmp_path, seven):
    bad = '{"grid": [[1,2],[3,4]]}\n{"grid": [[1,1],[1,1]]}\n'
    refusal = sheet(tmp_path, seven + bad, status=1).stderr
    assert "board 8 has more than one answer\nboard 9 has no answer" in refusal
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (["--per-page", 3], "--per-page: '3' is not one of 1, 2, 4, 6"),
        (["--title", "一人"], "--title: the font cannot print '一'"),
        (["--booklet", "--handouts"], "choose one"),
        (["--answers-per-page", 0], "--answers-per-page: '0' is not a whole number from 1 to 48"),
        (["--output", "boards.txt"], "ends in .pdf"),
    ],
)
def test_bad_options_are_named(tmp_path, seven, options, message):
    assert message in sheet(tmp_path, seven, *options, status=2).stderr
