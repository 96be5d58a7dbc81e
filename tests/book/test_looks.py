"""What makes a book fit to give as a present."""

import pytest

from publisher.book.cover import Cover
from publisher.book.cover.layout import CREAM
from publisher.draw.marks import Figure, Patch, Text
from publisher.draw.shapes import Diagram
from publisher.draw.teaching.examples import SHOWPIECE
from publisher.fonts.typefaces import Fonts
from publisher.wording.punctuation import typographic
from publisher.wording.words import Wording
from tests.book.books import BRIEF, make, planned, sections
from tests.print.reading import MM, texts

LETTER = BRIEF | {"trim": "8.5x11"}


def front(folder, **settings):
    plan = planned(folder, **BRIEF, **settings)
    return Cover(plan).front_alone().marks


def test_a_small_board_alone_on_a_large_page_fills_most_of_its_width(tmp_path):
    chosen = [{"size": 6, "level": "easy", "count": 1, "per_page": 1}]
    [pages] = planned(tmp_path, sections=chosen, **LETTER).puzzle_pages
    assert 6 * pages[0].sides[0] > 0.7 * 612


def test_in_large_print_smaller_boards_never_have_smaller_numbers_or_nearly_touch(tmp_path):
    chosen = sections(*((size, "easy", 4) for size in (4, 6, 8, 9, 12)))
    plan = planned(tmp_path, large_print=True, sections=chosen, **LETTER)
    sides = [pages[0].sides[0] for pages in plan.puzzle_pages]
    assert sides == sorted(sides, reverse=True)
    for size in 7, 8:
        alone = sections((size, "easy", 4))
        own = planned(tmp_path, large_print=True, sections=alone, **LETTER)
        [pages] = own.puzzle_pages
        slots = pages[0].slots
        assert slots[1].y > slots[0].y or slots[1].x - slots[0].right > 13.9 * MM


@pytest.mark.parametrize("design", ["classic", "band", "pattern"])
def test_only_the_title_is_larger_on_a_cover_than_large_print(tmp_path, design):
    names = {"subtitle": "For a calm hour", "author": "A Name", "cover": {"design": design}}
    drawn = front(tmp_path, large_print=True, **names)
    lines = sorted((mark for mark in drawn if isinstance(mark, Text)), key=lambda m: -m.style.size)
    assert [line.text for line in lines[:2]] == ["Hitori", "Large print"]
    assert any(isinstance(mark, Figure) for mark in drawn)


@pytest.mark.parametrize("title", ["Rätselvergnügen", "Hitori für Genießer"])
def test_a_title_is_in_the_middle_of_a_band_that_suits_it(tmp_path, title):
    drawn = front(tmp_path, title=title, cover={"design": "band"})
    band = next(mark for mark in drawn if isinstance(mark, Patch) and mark.ink == CREAM)
    lines = [mark for mark in drawn if isinstance(mark, Text) and mark.text in title]
    above, below = lines[0].y - 0.7 * lines[0].style.size, band.y + band.height - lines[-1].y
    assert len(lines) == min(2, len(title.split()))
    assert above < 100
    assert above == pytest.approx(below, abs=25)


@pytest.mark.parametrize(
    ("language", "typed", "printed"),
    [
        ("en", "Rock 'n' roll's '90s", "Rock ’n’ roll’s ’90s"),
        ("en", "The 'Don't guess' book", "The ‘Don’t guess’ book"),
        ("en", 'A "calm" hour, 6" by 9"', 'A “calm” hour, 6" by 9"'),
        ("de", 'Die "stille" Stunde', "Die „stille“ Stunde"),
    ],
)
def test_straight_quotation_marks_are_curled(language, typed, printed):
    assert typographic(typed, Wording.load(None, language), Fonts.load()) == printed


def test_a_title_has_a_true_apostrophe_and_each_puzzle_a_line_for_the_date_and_time(tmp_path):
    make(tmp_path, title="Grandma's Hitori", time_line=True, **BRIEF)
    inside, [outside] = " ".join(texts(tmp_path / "interior.pdf")), texts(tmp_path / "cover.pdf")
    assert "Grandma’s" in outside
    assert "'" not in inside
    assert inside.count("Date Time") == 6


@pytest.mark.parametrize(("trim", "size", "to_a_page"), [("6x9", 9, 2), ("8.5x11", 9, 4)])
def test_large_print_answers_fill_their_pages(tmp_path, trim, size, to_a_page):
    sections = [{"size": size, "level": "easy", "count": 12}]
    plan = planned(tmp_path, **BRIEF | {"large_print": True, "trim": trim, "sections": sections})
    assert len(plan.key_pages) == 12 / to_a_page


def test_the_stroke_on_a_broken_rule_leaves_its_number_clear():
    [strokes] = (
        layer.shapes
        for layer in Diagram(SHOWPIECE.board, wrong=[(0, 0)]).layers()
        if layer.ink == "wrong"
    )
    assert all(max(line.x1, line.x2) < 0.3 or min(line.x1, line.x2) > 0.7 for line in strokes)
