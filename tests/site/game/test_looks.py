"""A look at a daily puzzle's answer is called a look, before the solve and after it."""

import pytest
from playwright.sync_api import expect

from tests.site.game.player import FORMAT_2_2, daily

WARNING = "You have looked at the answer, so this solve will not be ranked or set a record."
RESULT = "Solved in 0:09. A solve after a look at the answer sets no record."


def open_key(reader, folder):
    """Click on the key in this folder. The PDF itself is not fetched."""
    reader.page.evaluate("addEventListener('click', (click) => click.preventDefault())")
    reader.page.locator(f"a[href*='{folder}/answers-']").first.click()


def test_a_look_is_named_in_an_open_game_its_result_its_record_and_its_line(visit):
    player = visit(daily())
    reader = visit("daily/2026-01-26/answers.html", beside=player)
    reader.page.locator("#size-5 summary").click()
    expect(player.status).to_have_text(WARNING)
    expect(player.reload().status).to_have_text(WARNING)
    player.solve(seconds=9)
    expect(player.status).to_have_text(RESULT)
    assert "Solved in 0:09, after a look at the answer http" in player.text("share-line")
    assert player.text("best") == "–"
    player.page.evaluate("localStorage.removeItem('hitori:1:/site/#game:2026-01-26/5')")
    expect(player.reload().status).to_have_text(RESULT)


def test_a_key_on_the_printable_page_counts_for_its_own_day(visit):
    reader = visit("printable.html")
    open_key(reader, "2026-01-26")
    player = visit(daily(7), beside=reader)
    expect(player.status).to_have_text(WARNING)
    expect(player.go(daily(7, "medium")).status).to_contain_text("Shade squares")


@pytest.mark.parametrize("address", ["printable.html", "archive/2026-01/index.html"])
def test_a_months_key_counts_for_its_days_but_spoils_no_earlier_solve(visit, address):
    player = visit(daily())
    player.solve(seconds=9)
    open_key(visit(address, beside=player), "2026-01" if "printable" in address else "")
    expect(player.reload().status).to_contain_text("A new best time!")
    expect(player.go(daily(5, "hard")).status).to_have_text(WARNING)
    expect(player.go(daily(5, "master")).status).to_contain_text("Shade squares")


def test_an_import_prefers_the_solve_without_a_look(visit):
    player = visit(daily())
    player.solve(seconds=9)
    entries = player.export()["entries"]
    names = "game:2026-01-26/5", "solved:2026-01-26/5"
    player.import_entries({name: entries[name] | {"ms": 1000, "looked": True} for name in names})
    assert player.export()["entries"] == entries


@pytest.mark.parametrize("way", ["storage", "export"])
def test_revision_2_of_format_2_is_still_read(visit, way):
    player = visit("daily/2026-01-31/5x5.html", site="odd")
    player.load_fixture(FORMAT_2_2, way)
    player.keys("q")
    assert player.shaded() == []
    player.solve()
    expect(player.status).to_contain_text("with 1 hint. A solve after a look")
    assert player.go("play.html#4-easy").shaded() == [0]
