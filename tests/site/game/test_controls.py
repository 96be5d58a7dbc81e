"""Mouse, touch and keyboard."""

from playwright.sync_api import expect

from tests.site.game.player import PHONE, Finger, daily


def marks(player):
    return player.shaded(), player.circled()


def test_a_click_cycles_and_a_right_click_toggles_a_circle(visit):
    player = visit(daily())
    for expected in ([7], []), ([], [7]), ([], []):
        player.click(7)
        assert marks(player) == expected
    player.click(7, button="right")
    assert marks(player) == ([], [7])
    player.click(7, button="right")
    assert marks(player) == ([], [])
    player.click(7)
    player.click(7, button="right")
    assert marks(player) == ([], [7])


def test_a_drag_circles_one_line_round_shaded_squares_as_one_undo_step(visit):
    player = visit(daily(7))
    mouse = player.page.mouse
    player.click(9)
    mouse.move(*player.centre(7))
    mouse.down()
    mouse.move(*player.centre(13), steps=3)
    assert marks(player) == ([9], [7, 8, 10, 11, 12, 13])
    mouse.move(*player.centre(18), steps=2)  # Back a little, and off the row.
    mouse.up()
    assert marks(player) == ([9], [7, 8, 10, 11])
    player.press("Undo")
    assert marks(player) == ([9], [])

    x, y = player.centre(20)
    mouse.move(x, y)
    mouse.down()
    mouse.move(x, 1, steps=3)  # Up, and off the board.
    mouse.up()
    assert marks(player) == ([9], [6, 13, 20])

    mouse.move(*player.centre(30))
    mouse.down()
    mouse.move(*player.centre(32))
    mouse.move(*player.centre(30))
    mouse.up()
    assert marks(player) == ([9], [6, 13, 20])


def test_touch_taps_long_presses_and_drags(visit):
    player = visit(daily(12), **PHONE)
    finger = Finger(player.page)
    for expected in ([30], []), ([], [30]), ([], []):
        player.cells.nth(30).tap()
        assert marks(player) == expected

    for expected in [30], []:
        finger.down(*player.centre(30))
        player.wait(0.6)
        assert marks(player) == ([], expected)
        player.cells.nth(30).dispatch_event("contextmenu")  # As Android does.
        finger.up()
        assert marks(player) == ([], expected)

    finger.down(*player.centre(50))
    player.wait(0.6)
    finger.slide(player.centre(50), player.centre(14))
    finger.up()
    assert marks(player) == ([], [14, 26, 38, 50])
    assert player.page.evaluate("scrollY") == 0
    player.button("Undo").tap()
    assert marks(player) == ([], [])


def test_a_shaky_tap_over_a_border_is_still_a_tap(visit):
    player = visit(daily(12), **PHONE)
    x, y = player.centre(30)
    finger = Finger(player.page)
    finger.down(x + 9, y)
    finger.slide((x + 9, y), (x + 20, y + 3))
    finger.up()
    assert marks(player) == ([30], [])

    x, y = player.centre(60)
    player.page.mouse.move(x + 9, y)
    player.page.mouse.down()
    player.page.mouse.move(x + 20, y + 3)
    player.page.mouse.up()
    assert marks(player) == ([30, 60], [])


def test_the_cursor_moves_by_arrows_or_wasd_and_stops_at_the_edge(visit):
    player = visit(daily())
    route = {"ArrowDown": 5, "ArrowRight": 6, "s": 11, "D": 12, "w": 7, "a": 6, "End": 9}
    route |= {"d": 9, "ArrowUp": 4, "W": 4, "ArrowLeft": 3, "Home": 0}
    for key, square in route.items():
        player.keys(key)
        assert player.cursor() == [square], key
    player.cells.first.dispatch_event("keydown", {"key": "ы", "code": "KeyS"})
    assert player.cursor() == [5]
    # Hebrew has an apostrophe in W's place.
    player.cells.first.dispatch_event("keydown", {"key": "'", "code": "KeyW"})
    assert player.cursor() == [0]


def test_keys_mark_undo_and_redo(visit):
    player = visit(daily())
    for key, state in [
        *[("Space", "shaded"), ("Enter", "circled"), ("Space", "unmarked")],
        *[("x", "shaded"), ("x", "unmarked"), ("o", "circled"), ("X", "shaded")],
        *[("Backspace", "unmarked"), ("z", "shaded"), ("Control+z", "circled")],
        *[("y", "shaded"), ("Control+Shift+Z", "unmarked"), ("Control+x", "unmarked")],
    ]:
        player.keys(key)
        assert player.cells.first.get_attribute("data-state") == state, key


def test_space_presses_a_focused_button_and_letters_still_play(visit):
    player = visit(daily())
    player.click(3, 11)
    player.button("Undo").focus()
    player.keys("Space")
    assert marks(player) == ([3], [])
    player.keys("o")
    assert marks(player) == ([3], [11])
    player.page.get_by_role("link", name="Archive").focus()
    player.keys("x", "h")
    assert marks(player) == ([3], [11])


def test_restart_can_be_undone_and_a_new_move_ends_redo(visit):
    player = visit(daily())
    expect(player.button("Undo")).to_be_disabled()
    player.click(0, 12, 12)
    player.press("Restart")
    assert marks(player) == ([], [])
    player.press("Undo")
    player.press("Undo")
    assert marks(player) == ([0, 12], [])
    player.press("Redo")
    assert marks(player) == ([0], [12])
    player.click(24)
    expect(player.button("Redo")).to_be_disabled()


def test_a_large_board_scrolls_under_a_finger_or_fits_the_screen(visit):
    player = visit("daily/2026-02-01/25x25.html", site="odd", **PHONE)
    assert player.cells.first.bounding_box()["width"] >= 24
    assert player.page.evaluate("document.documentElement.scrollWidth") == 360
    finger = Finger(player.page)
    finger.down(*player.centre(26))
    player.wait(0.6)
    finger.slide(player.centre(26), player.centre(29))
    finger.up()
    assert marks(player) == ([], [26, 27, 28, 29])

    start, end = player.centre(135), player.centre(127)
    finger.down(*start)
    finger.slide(start, end)
    finger.up()
    expect(player.page.locator("#window")).not_to_have_js_property("scrollLeft", 0)
    assert marks(player) == ([], [26, 27, 28, 29])

    player.press("Zoom")
    assert player.centre(624)[0] < 360
