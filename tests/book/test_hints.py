"""The hints, read back out of the book and tried against the ladder."""

import re
from collections import defaultdict

import pypdfium2
import pytest
from PIL import Image
from pypdf import PdfReader

from publisher import generate
from publisher.book.puzzles.nudges import Nudge, hints_for
from publisher.engine.board import LEVELS
from publisher.engine.effort import stalling
from publisher.engine.position import Position
from publisher.engine.records import record_puzzle
from publisher.engine.techniques import OPENING, RUNG_OF, exhaust, rungs_below, take_patterns
from publisher.support.errors import InputError
from publisher.wording.words import Wording
from tests.book.books import BRIEF, make, make_all, planned, sections
from tests.print.reading import boards, json_lines, texts

EVERY_LEVEL = sections(*((7, level, 3) for level in LEVELS))
NAMES = {Wording.load()(f"common.techniques.{name}"): name for name in RUNG_OF}


def steps_at(position, technique, square):
    steps = RUNG_OF[technique].techniques[technique](position)
    return [step for step in steps if square in step.shade + step.keep]


def check_against_the_ladder(puzzle, hints):
    ladder = Position(puzzle.board)
    if puzzle.level == "easy":
        [[(technique, square)]] = hints
        steps = OPENING.techniques[technique](ladder)
        found = [step for step in steps if square in step.keep + step.because]
        assert any(step.shade or puzzle.board.copies(step.keep[0]) for step in found)
        assert technique == "pair" or square not in puzzle.shaded
        return
    take_patterns(ladder)
    reader, lower = ladder.clone(), rungs_below(puzzle.level)
    for ladder, hint in zip(stalling(puzzle.board, puzzle.level).stalls, hints, strict=True):
        # A reader who has only followed the hints is at the same stall.
        assert not exhaust(reader, lower)
        assert reader.shaded == ladder.shaded
        for technique, square in hint:
            assert RUNG_OF[technique].level == puzzle.level
            step = steps_at(ladder, technique, square)[0]
            reader.settle(step.shade, step.keep)
    assert exhaust(reader, lower)


@pytest.mark.parametrize("level", LEVELS)
def test_each_hint_applies_at_its_stall_and_together_they_finish_the_puzzle(level):
    for size, strength in (5, "usual"), (9, "gentle"), (8, "tough"):
        for seed in range(3):
            puzzle = generate(size, level, seed, strength=strength)
            check_against_the_ladder(puzzle, hints_for(puzzle))


@pytest.fixture(scope="module")
def book(tmp_path_factory):
    folder = tmp_path_factory.mktemp("hints") / "book"
    make(folder, hints=True, sections=EVERY_LEVEL)
    return folder


def printed_hints(path):
    """By puzzle: the page and the nudges of each hint."""
    found, stall = defaultdict(list), 0
    for number, page in enumerate(PdfReader(path).pages, 1):
        # PDFium runs some of a table's rows together, so they are found by where they stand.
        lines = page.extract_text(extraction_mode="layout").splitlines()
        middle = next((line.rindex("No.") - 2 for line in lines if line.count("No.") == 2), 999)
        for spaced in [line[:middle] for line in lines] + [line[middle:] for line in lines]:
            line = " ".join(spaced.split())
            if title := re.fullmatch(r"Hint (\d+)", line):
                stall = int(title[1])
            elif row := re.fullmatch(r"(\d* ?)(\D+) (R\d+ C\d+.*)", line) if stall else None:
                if row[1]:
                    (hints := found[int(row[1])]).append((number, []))
                assert len(hints) == stall
                squares = re.findall(r"R(\d+) C(\d+)", row[3])
                hints[-1][1].extend((NAMES[row[2]], (int(r) - 1, int(c) - 1)) for r, c in squares)
    return found


def line_numbers(path, board):
    """The digits to the left of a board, and those above it."""
    text = pypdfium2.PdfDocument(path)[board.page - 1].get_textpage()
    left, right, top, bottom = board.edges
    boxes = (left - 26, bottom, left - 1, top), (left, top + 1, right, top + 12)
    return ["".join(text.get_text_bounded(*box).split()) for box in boxes]


def test_the_printed_hints_are_true_and_each_puzzle_gives_the_page_of_its_first(book):
    puzzles = list(map(record_puzzle, json_lines(book / "puzzles.jsonl")))
    hints, pages = printed_hints(book / "interior.pdf"), texts(book / "interior.pdf")
    first = next(n for n, text in enumerate(pages, 1) if "Hint on page" in text)
    printed = boards(book / "interior.pdf", first)
    for number, puzzle in enumerate(puzzles, 1):
        check_against_the_ladder(puzzle, [hint for _, hint in hints[number]])
        board = printed[number - 1]
        assert board.below.startswith(f"Hint on page {hints[number][0][0]} ")
        assert hints[number][-1][0] < printed[len(puzzles)].page
        assert line_numbers(book / "interior.pdf", board) == ["1234567"] * 2


def test_on_screen_a_hint_leads_to_its_puzzle_its_lesson_and_the_next(book):
    reader, pages = PdfReader(book / "screen.pdf"), texts(book / "screen.pdf")
    hints, seen = printed_hints(book / "screen.pdf"), set()
    for place in {page for each in hints.values() for page, _ in each}:
        text, puzzle = pypdfium2.PdfDocument(book / "screen.pdf")[place - 1].get_textpage(), None
        for link in (one.get_object() for one in reader.pages[place - 1]["/Annots"]):
            left, bottom, right, top = link["/Rect"]
            label = text.get_text_bounded(left, bottom + 3, right, top - 3).strip()
            target = reader.get_page_number(link["/Dest"][0].get_object()) + 1
            if label in NAMES:
                idea = Wording.load()(f"book.techniques.ideas.{NAMES[label]}")
                assert f"{label} {idea[:25]}" in pages[target - 1]
                seen.add("lesson")
            elif f"Puzzle {label} " in pages[target - 1]:
                puzzle = int(label)
                seen.add("puzzle")
            else:
                assert int(label) == target in [page for page, _ in hints[puzzle][1:]]
                seen.add("next")
    assert seen == {"puzzle", "lesson", "next"}


def test_with_no_lessons_the_hints_say_what_each_technique_is(tmp_path):
    make(tmp_path, hints=True, sections=sections((5, "master", 1)), **BRIEF)
    assert any("What if Suppose that the square" in t for t in texts(tmp_path / "interior.pdf"))


def test_hints_cost_a_page_none_of_its_puzzles(tmp_path):
    plan = planned(tmp_path, hints=True, sections=sections((9, "easy", 8)), **BRIEF)
    assert len(plan.puzzle_pages[0]) == 4


def test_a_large_print_board_that_fills_the_page_has_its_rows_numbered_too(tmp_path):
    settings = {"large_print": True, "sections": sections((12, "easy", 1))}
    made = make(tmp_path, hints=True, **settings, **BRIEF)
    board = next(one for one in boards(tmp_path / "interior.pdf") if "Hint on" in one.below)
    assert line_numbers(tmp_path / "interior.pdf", board) == ["123456789101112"] * 2
    assert made.interior.smallest_type == pytest.approx(18)
    assert "at least 18 point" in (tmp_path / "listing/description.txt").read_text("utf-8")


@pytest.mark.slow
@pytest.mark.parametrize("language", ["en", "de", "es", "fr", "ja"])
def test_large_print_hints_pass_preflight_on_a_narrow_page(tmp_path, language):
    settings = {"language": language, "trim": "5x8", "sections": sections((7, "medium", 6))}
    made = make(tmp_path, hints=True, large_print=True, **settings, **BRIEF)
    assert made.interior.smallest_type == pytest.approx(18)


def test_hints_count_towards_a_given_spine_and_the_printers_limits(tmp_path):
    thin = BRIEF | {"printer": "custom", "spine_width": 0.05}
    pages = make(tmp_path, **thin).interior.pages
    with pytest.raises(InputError, match=f"given for {pages} pages, but there are now {pages + 2}"):
        make(tmp_path, hints=True, **thin)
    with pytest.raises(InputError, match=f"need at least {pages + 2} pages"):
        make_all(tmp_path, hints=True, specification={"most_pages": pages}, **thin)


def test_a_whole_cover_is_measured_against_the_book_with_its_hints(tmp_path):
    settings = BRIEF | {"hints": True, "printer": "custom"}
    settings["specification"] = {"page_thickness": 0.02}
    pages = make(tmp_path, **settings).interior.pages
    size = round(150 * (12.25 + 0.02 * pages)), round(150 * 9.25)
    Image.new("RGB", size, "white").save(tmp_path / "whole.png")
    assert make(tmp_path, cover={"whole": "whole.png"}, **settings).interior.pages == pages


def test_a_hint_that_is_longer_than_a_column_runs_on(tmp_path, monkeypatch):
    squares = [(row, column) for row in range(5) for column in range(5)]
    long = [[Nudge("corner-pair", square) for square in squares]]
    monkeypatch.setattr("publisher.book.job.hints_for", lambda _: long)
    settings = {"trim": "4x6", "large_print": True, "sections": sections((5, "medium", 1))}
    make(tmp_path, hints=True, **settings, **BRIEF)
    pages = texts(tmp_path / "interior.pdf")
    printed = [re.findall(r"R(\d) C(\d)", text) if "No." in text else [] for text in pages]
    assert [(int(r) - 1, int(c) - 1) for page in printed for r, c in page] == squares
    first = next(number for number, page in enumerate(printed, 1) if page)
    assert any(f"Hint on page {first} " in text for text in pages)


def test_hints_that_thicken_the_book_widen_its_inside_margin(tmp_path):
    plan = planned(tmp_path, hints=True, sections=sections((7, "medium", 230)), **BRIEF)
    thick = plan.with_hints(lambda: [[[Nudge("last-exit", (0, 0))]] * 6] * 230)
    assert plan.pages <= 150 < thick.pages
    assert thick.design.margins.inside - plan.design.margins.inside == pytest.approx(0.125 * 72)
