"""A guest's board may hold numbers of three digits."""

import pytest

import publisher
from tests.command import SAMPLE_DATE, publish
from tests.site.game.player import PHONE

WIDEST = """() => Math.max(...[...document.querySelectorAll("[role=gridcell]")].map((cell) => {
    const text = document.createRange();
    text.selectNodeContents(cell);
    return text.getBoundingClientRect().width / cell.getBoundingClientRect().width;
}))"""


@pytest.mark.slow
def test_three_digits_fit_inside_a_circle(tmp_path, visit):
    rows = publisher.generate(5, "easy", 1).board.grid
    grid = [[{1: 100, 2: 888}.get(number, number) for number in row] for row in rows]
    (tmp_path / "guest.txt").write_text(str(grid))
    days = {SAMPLE_DATE: {"boards": "../guest.txt"}}
    publish(tmp_path, start=SAMPLE_DATE, sizes=[5], paper="a4", pool_size=1, days=days)
    page = tmp_path / f"output/site/daily/{SAMPLE_DATE}/5x5.html"
    player = visit(page.as_uri(), **PHONE)
    assert 888 in player.numbers()
    assert player.page.evaluate(WIDEST) < 0.68
