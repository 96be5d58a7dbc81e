"""A trial's marks look different, and are kept or dropped whole."""

import pytest
from playwright.sync_api import expect

from tests.browser import axe_violations
from tests.site.game.player import FORMAT_2_1, SMALL_PHONE, daily

OUTLINES = """cells => cells.map((cell) => {
    const { content, borderTopStyle } = getComputedStyle(cell, "::before");
    return content === "none" ? "none" : borderTopStyle;
})"""


def position(player):
    """What is shaded, circled and on trial, and whether there is a trial to end."""
    in_trial = player.page.locator("#trial-drop").is_visible()
    return player.shaded(), player.circled(), player.having("[data-trial]"), in_trial


def test_a_trial_is_dropped_whole_and_undo_passes_through_it(visit):
    player = visit(daily(7), real_time=True, **SMALL_PHONE)
    player.activate([0, 2, 4, 4])
    before, board = position(player), player.page.locator("#board").bounding_box()
    player.page.click("#trial")
    player.activate([10, 12, 12, 0, 0])
    tried = [2, 10], [4, 12], [0, 10, 12], True
    assert position(player) == tried
    assert player.page.locator("#board").bounding_box() == board
    expect(player.page.locator("#trial-drop")).to_be_in_viewport(ratio=0.9)
    outlines = player.cells.evaluate_all(OUTLINES)
    assert [outlines[at] for at in (2, 10, 4, 12)] == ["none", "dashed", "solid", "dashed"]
    assert player.cells.nth(10).get_attribute("aria-label").endswith("shaded, on trial")
    assert axe_violations(player.page) == []

    assert position(player.reload()) == tried
    player.page.click("#trial-drop")
    assert position(player) == before
    expect(player.status).to_contain_text(f"with the {player.numbers()[10]} at row 2, column 4.")
    player.reload().keys("z")
    assert position(player) == tried
    player.keys(*"zzzzz")
    assert position(player) == (*before[:3], True)
    player.keys("z")
    assert position(player) == before
    player.keys(*"yyyyyy")
    assert position(player) == tried


def test_the_keys_keep_drop_and_restart_a_trial_and_another_tab_follows(visit):
    player = visit(daily(7))
    other = visit(daily(7), beside=player)
    player.keys("k", "q", "t", "t", "x")
    expect(other.cells.first).to_have_attribute("data-trial", "")
    player.keys("k")
    assert position(player) == ([0], [], [], False)
    player.keys("t", "d", "d", "o", "p", "q", "p")
    assert position(player) == ([0], [2], [2], True)
    player.press("Restart")
    assert position(player) == ([], [], [], False)
    player.keys("z")
    player.page.focus("#trial-drop")
    player.keys("Enter")
    assert (position(player), player.cursor()) == (([0], [], [], False), [2])


def test_a_trial_that_solves_the_board_is_a_win_like_any_other(visit):
    player = visit(daily())
    player.keys("t")
    player.solve(seconds=40)
    assert position(player) == (player.answer(), [], [], False)
    assert player.text("best") == "0:40"


def test_a_trial_is_over_if_a_page_of_release_1_1_solved_its_board(visit):
    player = visit(daily())
    player.solve()
    name = "game:2026-01-26/5"
    save = player.export()["entries"][name] | {"trial": "0" * 25}
    assert position(player.keep({name: save})) == (player.answer(), [], [], False)


def test_a_hint_is_dropped_with_its_trial_and_still_counts(visit):
    player = visit(daily())
    player.keys("t", "h", "q")
    assert position(player) == ([], [], [], False)
    assert player.having("[data-hint]") == []
    player.solve()
    assert "with 1 hint" in player.text("status")


@pytest.mark.parametrize("way", ["storage", "export"])
def test_revision_1_of_format_2_is_still_read(visit, way):
    player = visit("daily/2026-01-31/5x5.html", site="odd")
    player.load_fixture(FORMAT_2_1, way)
    assert position(player) == ([0, 12], [14], [12, 14], True)
    expect(player.page.locator("html")).to_have_attribute("data-theme", "dark")
    player.keys("q", "z", "z", "z", "z")
    assert position(player) == ([0], [], [], False)


def test_drop_does_not_restore_a_mark_that_a_hint_called_wrong(visit):
    player = visit(daily())
    right = player.answer()[0]
    wrong = min(set(range(25)) - set(player.answer()))
    player.activate([right, wrong])
    player.keys("t", "h")
    expect(player.status).to_contain_text("should not be shaded")
    assert position(player) == ([right], [], [], True)
    player.reload().keys("q")
    assert position(player) == ([right], [], [], False)
    player.keys("z", "z", "z", "y", "y", "q")
    assert player.shaded() == [right]
    # A mark that is made again is the player's own choice.
    player.activate([wrong])
    player.keys("t", "q")
    assert player.shaded() == sorted([right, wrong])
