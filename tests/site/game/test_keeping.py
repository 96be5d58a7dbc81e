"""No tap loses a game, a result or a mark."""

import time

import pytest
from playwright.sync_api import expect

from tests.site.game.player import SMALL_PHONE, Finger, daily

BACK = "Back to the last board"


def position(player):
    return player.numbers(), player.shaded()


def test_new_board_keeps_the_game_through_a_second_tap_a_reload_and_another_size(visit):
    player = visit("play.html#7-easy")
    player.click(3)
    player.wait(30)
    begun = position(player)
    player.new_board()
    player.new_board()
    player.reload().new_board(size=5)
    player.new_board(size=7)
    assert player.shaded() == []
    player.press(BACK)
    assert position(player) == begun
    expect(player.clock).to_have_text("0:30")


def test_going_back_visits_every_unfinished_board_and_loses_none(visit):
    player, games = visit("play.html#7-easy"), []
    for square in 3, 10, None:
        player.activate([square] if square else [])
        games.append(position(player))
        if square:
            player.new_board()
    for expected in games[1], games[0], games[2], games[1]:
        player.press(BACK)
        assert position(player) == expected
    assert position(player.reload()) == games[1]


@pytest.mark.slow
def test_a_frozen_tab_does_not_write_its_board_over_a_newer_one(visit):
    deaf = "addEventListener('storage', (event) => event.stopImmediatePropagation())"
    stale = visit("play.html#7-easy", before=deaf)
    fresh = visit("play.html#7-easy", beside=stale)
    fresh.new_board()
    fresh.activate([5])
    newer = position(fresh)
    fresh.page.close()
    stale.activate([9])
    older = position(stale)
    assert position(stale.reload()) == older
    stale.press(BACK)
    assert position(stale) == newer


def test_restart_after_a_win_can_be_undone(visit):
    player = visit(daily())
    player.solve(seconds=70)
    won = player.status.text_content(), player.text("share-line"), player.shaded()
    player.button("Restart").dblclick()
    player.activate([0])
    player.wait(9)
    player.reload().keys("z", "z", "z")
    assert (player.status.text_content(), player.text("share-line"), player.shaded()) == won
    expect(player.clock).to_have_text("1:10")


@pytest.fixture
def double_tap():
    def double_tap(player, target, arrived):
        """The second tap comes once `arrived` is on the page. The player's clock stands still."""
        box = target.bounding_box()
        point = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
        player.page.touchscreen.tap(*point)
        player.page.wait_for_selector(arrived)
        # Whatever the layout, put the board under the finger.
        player.page.evaluate(
            """([x, y]) => {
                const { top, height } = document.getElementById("board").getBoundingClientRect();
                document.body.style.translate = `0 ${y - top - height / 2}px`;
            }""",
            point,
        )
        player.page.touchscreen.tap(*point)
        assert player.shaded() == []
        player.wait(1)
        player.page.touchscreen.tap(*point)
        assert len(player.shaded()) == 1

    return double_tap


def test_the_second_half_of_a_double_tap_shades_nothing(visit, double_tap):
    player = visit(daily(), **SMALL_PHONE)
    player.keys("p")
    double_tap(player, player.page.locator("#resume"), "[data-phase=playing]")
    player.press("Restart")
    for _ in "from a daily page", "on the unlimited page":
        player.page.evaluate("document.body.style.translate = ''")
        player.activate(player.shaded() * 2)
        player.solve()
        another = player.page.get_by_role("link", name="Play another")
        another.scroll_into_view_if_needed()
        double_tap(player, another, "[data-phase=playing] #new")


def test_a_second_tap_that_a_busy_page_hears_late_is_still_dropped(visit):
    player = visit(daily(), real_time=True)
    player.keys("p")
    box = player.page.locator("#resume").bounding_box()
    at = {"x": box["x"] + 9, "y": box["y"] + 9, "button": "left", "clickCount": 1}
    session, start = player.page.context.new_cdp_session(player.page), time.time()
    for happened, shaded in (0, 0), (0.2, 0), (0.7, 1):
        for kind in "mousePressed", "mouseReleased":
            event = at | {"type": kind, "timestamp": start + happened}
            session.send("Input.dispatchMouseEvent", event)
        assert len(player.shaded()) == shaded
        player.page.wait_for_timeout(600)


def test_a_swipe_up_scrolls_and_a_swipe_across_circles(visit):
    player = visit(daily(9), **SMALL_PHONE)
    finger, top = Finger(player.page), player.page.evaluate("scrollY")
    finger.swipe(player.centre(9), player.centre(12), player.centre(48))
    assert player.circled() == [9, 10, 11, 12]
    finger.swipe(player.centre(70), player.centre(25))
    player.page.wait_for_function(f"scrollY > {top}")
    assert (player.shaded(), player.circled()) == ([], [9, 10, 11, 12])
