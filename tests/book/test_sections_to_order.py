import pytest

from publisher import solve
from publisher.support.errors import InputError
from tests.book.books import load_book, planned, write_book
from tests.book.test_stored_puzzles import puzzles_of
from tests.engine.test_orders import printed_patterns, reflected

PLAIN = {"size": 6, "level": "easy", "count": 3}
PRACTICE = {"size": 6, "technique": "sandwich", "count": 3}
TURNED = PLAIN | {"symmetry": "half-turn"}


def test_each_section_gets_its_own_kind_and_keeps_it(tmp_path):
    plain = puzzles_of(tmp_path, sections=[PLAIN])
    first = puzzles_of(tmp_path, sections=[PRACTICE, TURNED, PLAIN])
    assert all(list(printed_patterns(grid)) == ["sandwich"] for grid in first[:3])
    assert all(reflected(s := solve(grid).shaded, 6, "half-turn") == s for grid in first[3:6])
    assert first[6:] == plain
    assert puzzles_of(tmp_path, sections=[PLAIN, PRACTICE, TURNED], seed="new") == plain + first[:6]


def test_a_practice_section_is_named_after_its_technique(tmp_path):
    design = planned(tmp_path, sections=[PRACTICE]).design
    assert design.section_title(design.sections[0]) == "Sandwich 6×6"


@pytest.mark.parametrize(
    ("section", "said"),
    [
        (PRACTICE | {"level": "hard"}, "practise sandwich is easy, not hard"),
        (PRACTICE | {"strength": "tough"}, "strength.*cannot go with `technique`"),
        (PRACTICE | {"technique": "pokket"}, "is not one of triple[^\n]*pocket[^\n]*$"),
        (PLAIN | {"level": "hard", "symmetry": "mirror"}, "two middle columns"),
    ],
)
def test_a_section_that_cannot_be_made_is_refused_on_reading(tmp_path, section, said):
    with pytest.raises(InputError, match=said):
        load_book(write_book(tmp_path, sections=[section]))
