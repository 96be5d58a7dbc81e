import pytest

from publisher.draw.marks import Box
from publisher.draw.panels import Panel
from publisher.draw.shapes import Diagram
from publisher.draw.typeset import Typeset
from publisher.fonts.typefaces import Fonts
from publisher.print.fitting import Fit, paginate
from publisher.print.proving import stand_in
from tests.nightly.small import Small
from tests.print.reading import boards, texts


def fit(size, area, per_page):
    board = stand_in(size, size, "easy").board
    return Fit([Panel(Diagram(board), Typeset(Fonts.load(), large=True), "1")], area, per_page)


@pytest.mark.parametrize("per_page", [1, 2, 4, 6])
@pytest.mark.parametrize("area", [Box(0, 0, 500, 700), Box(30, 40, 700, 350)])
def test_the_largest_board_that_is_offered_fits_and_the_next_does_not(area, per_page):
    largest = fit(25, area, per_page).largest_board()
    assert not fit(largest + 1, area, per_page).allows()
    assert fit(largest, area, per_page).allows()
    slots, [side] = fit(largest, area, per_page).arranged(most=100)
    assert side >= 30 and len(slots) == per_page
    assert all(area.holds(slot, 0.01) for slot in slots)
    assert not any(one.meets(other) for n, one in enumerate(slots) for other in slots[:n])


@pytest.mark.parametrize(
    ("heights", "first", "pages"),
    [
        ([4, 5, 4, 6], 10, [[4, 5], [4], [6]]),
        ([4, 5], 3, [[], [4, 5]]),
        ([12, 1, 12], 10, [[12], [1], [12]]),
    ],
)
def test_pages_take_whole_items_with_a_gap_only_between_them(heights, first, pages):
    assert paginate(heights, float, first, 10, gap=1) == pages


def test_a_usual_day_takes_one_page_of_a_proof_and_every_page_warns_of_its_answers(tmp_path):
    paper, today, pdf = Small(tmp_path), "2026-12-01", tmp_path / "proof.pdf"
    paper.configure(start=today, sizes=[5, 7, 9, 12], levels="easy")
    paper.on(today, "proof", "--from", today, "--to", "2026-12-02", "--to-file", pdf)
    assert [board.page for board in boards(pdf)] == [1] * 8 + [2] * 8
    assert all("Not for publication" in page for page in texts(pdf))
