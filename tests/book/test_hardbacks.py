from dataclasses import replace

import pypdfium2
import pytest

from publisher.book.cover import cover_requirements
from publisher.book.cover.layout import Layout
from publisher.book.preflight import preflight
from publisher.support.errors import InputError
from tests.book.books import BRIEF, make, planned
from tests.print import reading

CASE = {"width": 14.2, "height": 10.42, "spine": 0.62, "wrap": 0.591, "hinge": 0.394}
HARDBACK = BRIEF | {"case": CASE, "printer": "ingram", "isbn": "0306406152", "author": "A Name"}
HARDBACK["specification"] = {"spine_text_pages": 0}


@pytest.fixture(scope="module")
def cover(tmp_path_factory):
    folder = tmp_path_factory.mktemp("hardback") / "own"
    make(folder, cover={"design": "pattern"}, **HARDBACK)
    return folder / "cover.pdf"


def test_the_art_runs_through_the_wrap_and_the_text_keeps_to_the_boards_and_the_spine(cover):
    assert reading.page_size(cover) == pytest.approx((72 * 14.2, 72 * 10.42))
    assert reading.page_size(cover.with_name("screen.pdf")) == (432, 648)
    page = pypdfium2.PdfDocument(cover)[0]
    image = page.render().to_pil().convert("L")
    # The pattern's lines cross the front's hinge and its wrap.
    for strip in (535, 0, 560, 700), (985, 0, 1020, 700), (600, 0, 1000, 40):
        darkest, lightest = image.crop(strip).getextrema()
        assert 30 < lightest - darkest < lightest < 200
    areas = [(0.591, 6.396), (6.79, 7.41), (7.804, 13.609)]
    text, used = page.get_textpage(), set()
    for left, bottom, right, top in map(text.get_rect, range(text.count_rects())):
        [area] = [area for area in areas if area[0] < left / 72 < right / 72 < area[1]]
        assert 0.591 < bottom / 72 < top / 72 < 10.42 - 0.591
        used.add(area)
    assert len(used) == 3


def test_preflight_finds_text_and_a_barcode_on_a_hinge(cover, tmp_path):
    def requirements(**figures):
        plan = planned(tmp_path, **HARDBACK | {"case": CASE | figures})
        return cover_requirements(Layout(plan.design, plan.pages))

    wider = replace(requirements(hinge=1), barcode=requirements().barcode)
    assert preflight(cover.read_bytes(), wider).faults == [
        "page 1: has its barcode too near the wrap or a hinge",
        "page 1: has text too near the wrap or a hinge",
    ]


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ({"trim": "5.5x8.5"}, r"case.height: leaves 9.24 in for a board, but 5.5x8.5 pages need"),
        ({"trim": "6.14x9.21"}, "case.height: "),
        ({"case": CASE | {"width": 12.87}}, "case.width: leaves 5.53 in"),
        ({"case": CASE | {"hinge": None}}, "case.hinge: is required"),
        ({"trim": "a5"}, "trim: .* outside KDP's hardback sizes, 5.5x8.5, 6x9"),
    ],
)
def test_figures_that_cannot_belong_to_the_trim_are_refused(tmp_path, settings, message):
    with pytest.raises(InputError, match=message):
        make(tmp_path, **{"case": CASE} | settings)


def test_kdps_hardbacks_have_their_own_page_counts(tmp_path):
    plan = planned(tmp_path, case=CASE, **BRIEF)
    assert (plan.pages, plan.design.book.demands.most_pages) == (76, 550)
