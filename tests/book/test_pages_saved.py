"""Every page costs royalty."""

import pytest

from publisher.draw.marks import Figure
from tests.book.books import make, planned, sections
from tests.print import reading
from tests.print.reading import json_lines, texts


@pytest.mark.parametrize(
    ("trim", "large_print", "sizes"),
    [
        ("6x9", True, (7, 9, 12)),
        ("8.5x11", True, (5, 9, 16)),
        ("5x8", True, (9,)),
        ("6x9", False, (4, 6)),
        ("8.5x11", False, (5, 7, 12)),
        ("5x8", False, (25,)),
    ],
)
def test_compact_answers_take_at_most_a_quarter_of_the_puzzles_pages(
    tmp_path, trim, large_print, sizes
):
    chosen = sections(*((size, "easy", 200 // len(sizes)) for size in sizes))
    settings = {"trim": trim, "large_print": large_print, "lessons": "none"}
    plan = planned(tmp_path, answers="compact", sections=chosen, **settings)
    assert 4 * len(plan.key_pages) <= sum(map(len, plan.puzzle_pages))
    if large_print:
        puzzles = [part.stand_ins[0] for part in plan.design.sections for _ in part.numbers]
        drawn = (page.draw(puzzles, plan.page_of) for page in plan.key_pages)
        sides = [mark.side for page in drawn for mark in page if isinstance(mark, Figure)]
        assert min(sides) > 3 * reading.MM


def test_compact_answers_are_the_shading_alone(tmp_path):
    chosen = sections((5, "easy", 3), (8, "medium", 2))
    make(tmp_path, answers="compact", lessons="none", large_print=True, sections=chosen)
    pages = texts(tmp_path / "interior.pdf")
    number = next(n for n, page in enumerate(pages, 1) if page.startswith("Answers"))
    assert pages[number - 1] == (
        f"Answers Puzzle 1 Puzzle 2 Puzzle 3 Answers: Medium 8×8 Puzzle 4 Puzzle 5 {number}"
    )
    assert " ".join(pages).count(f"Answer on page {number}") == 5
    keys = reading.boards(tmp_path / "interior.pdf", number)
    stored = json_lines(tmp_path / "puzzles.jsonl")
    assert [key.shaded for key in keys] == [puzzle["shaded"] for puzzle in stored]
    assert "How to play" not in " ".join(pages)
    assert "rules" not in texts(tmp_path / "cover.pdf")[0]


def test_lessons_can_be_cut_to_the_rules(tmp_path):
    make(tmp_path, lessons="rules")
    pages = texts(tmp_path / "interior.pdf")
    assert pages[2].startswith("Contents How to play 4 Easy 5×5")
    assert pages[3].startswith("How to play")
    assert pages[4].startswith("Easy 5×5")
    assert "The rules are at the front" in texts(tmp_path / "cover.pdf")[0]


def bottom(mark):
    return mark.y + (mark.side * mark.diagram.board.height if isinstance(mark, Figure) else 0)


@pytest.mark.parametrize(("trim", "most"), [("5x8", 26), ("6x9", 18), ("7x10", 15), ("8.5x11", 12)])
def test_large_print_lessons_fill_their_pages(tmp_path, trim, most):
    plan = planned(tmp_path, trim=trim, large_print=True, sections=sections((7, "master", 1)))
    height, lessons = plan.design.area.height, plan.lessons
    filled = [max(map(bottom, page.marks)) / height for page in lessons]
    assert len(lessons) <= most
    assert min(filled[:-1]) > 0.6
    assert sum(filled) / len(filled) > 0.8
