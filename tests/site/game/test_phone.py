"""The game on a small screen: what is in view, what stays put, and what is said."""

import io
import re

import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.browser import node_module
from tests.site.game.player import PHONE, SMALL_PHONE, daily

SIDEWAYS = PHONE | {"viewport": {"width": 667, "height": 331}}
BOXES = """selector => [...document.querySelectorAll(selector)]
    .filter((element) => element.offsetParent)
    .map((element) => element.getBoundingClientRect().toJSON())"""
FIXED = ".game-tools button, #pause, #new, .game-sizes a, .game-bar select, #window"
# Takes hints to the end, and notes what each showed.
HINTS = f"""() => {{
    const status = document.getElementById("status");
    const boxes = {BOXES};
    const shown = [];
    while (!status.textContent.includes("Solved")) {{
        document.getElementById("hint").click();
        shown.push({{
            fixed: boxes("{FIXED}"),
            status: boxes("#status")[0],
            conclusion: status.querySelector(".conclusion").getBoundingClientRect().toJSON(),
            text: status.textContent,
            hatched: [...document.querySelectorAll("[role=gridcell]")]
                .filter((cell) => getComputedStyle(cell).backgroundImage !== "none").length,
        }});
    }}
    return shown;
}}"""


@pytest.mark.parametrize(
    "screen",
    [SMALL_PHONE, *(pytest.param(other, marks=pytest.mark.slow) for other in (PHONE, SIDEWAYS))],
    ids=["375x553", "360x740", "sideways"],
)
def test_board_tools_and_status_stay_in_view_and_in_place(visit, screen):
    # The length of a hint depends on how the unlimited board is turned and renumbered.
    player = visit("index.html", before="Math.random = () => 0.4", **screen)
    height = screen["viewport"]["height"]
    for address in daily(7, "master"), "play.html#7-expert":
        before = player.go(address).page.evaluate(BOXES, FIXED)
        assert all(box["top"] > -1 and box["bottom"] <= height for box in before)
        for hint in player.page.evaluate(HINTS)[:-1]:
            assert hint["fixed"] == before
            assert hint["status"]["bottom"] < height + 1
            assert hint["status"]["top"] <= hint["conclusion"]["top"], hint["text"]
            assert hint["conclusion"]["bottom"] < hint["status"]["bottom"] + 1, hint["text"]
        assert player.page.evaluate(BOXES, FIXED) == before
        expect(player.status.locator("strong")).to_be_in_viewport(ratio=1)

        player.page.locator("details").evaluate_all("all => all.forEach(it => it.open = true)")
        for box in player.page.evaluate(
            BOXES, "#game :is(button, select, summary, nav a, .button)"
        ):
            assert min(box["width"], box["height"]) >= 44


def test_the_warning_that_nothing_is_saved_is_in_view_and_moves_nothing(visit):
    full = "Storage.prototype.setItem = () => { throw new Error('full') }"
    player = visit(daily(7, "master"), before=full, **SMALL_PHONE)
    before = player.page.evaluate(BOXES, FIXED)
    player.activate(player.answer()[:1])
    expect(player.page.locator("#unsaved")).to_be_in_viewport(ratio=1)
    for hint in player.page.evaluate(HINTS)[:-1]:
        assert hint["fixed"] == before
        assert hint["conclusion"]["bottom"] < 554, hint["text"]


def test_large_text_leaves_every_control_on_the_screen(visit):
    player = visit("index.html", **PHONE)
    sizes = {"fontSizes": {"standard": 32}}
    player.page.context.new_cdp_session(player.page).send("Page.setFontSizes", sizes)
    for address in daily(7), "play.html", "../odd/daily/2026-02-01/4x4.html":
        player.go(address).keys("t", "h")
        expect(player.page.locator("html")).to_have_css("font-size", "32px")
        player.page.click("#settings")
        boxes = player.page.evaluate(BOXES, "#game :is(button, select, input), #window")
        assert max(box["right"] for box in boxes) <= 360
        assert player.page.evaluate("document.documentElement.scrollWidth") == 360
        clock, pause = player.page.evaluate(BOXES, "#clock, #pause")
        assert pause["top"] < clock["bottom"]


def test_large_text_leaves_the_status_in_view_every_size_at_hand_and_a_zoom(visit):
    player = visit("index.html", **PHONE)
    sizes = {"fontSizes": {"standard": 32}}
    player.page.context.new_cdp_session(player.page).send("Page.setFontSizes", sizes)
    for size in 5, 12:
        player.go(daily(size))
        for tab in player.page.evaluate(BOXES, ".game-sizes a"):
            assert tab["left"] >= 0 and tab["right"] <= 360
        player.keys("h")
        board, status = player.page.evaluate(BOXES, "#window, #status")
        assert board["top"] >= 0 and status["top"] + 7 * 34 <= 740
        player.solve()
        expect(player.status).to_be_in_viewport(ratio=1)
    for side in 26, 52:
        assert player.cells.first.bounding_box()["width"] == pytest.approx(side, abs=2)
        player.press("Zoom")
    player.go(daily(5))
    expect(player.page.locator("#zoom")).to_be_hidden()


def test_the_days_note_is_just_above_the_board_whose_squares_are_never_translated(visit):
    player = visit("daily/2026-02-01/4x4.html", site="odd", **SMALL_PHONE)
    note, board = player.page.evaluate(BOXES, "#window, .day-note")[::-1]
    assert 0 < board["top"] - note["bottom"] < 80
    assert player.having("[translate=no]") == list(range(16))


@pytest.mark.slow
def test_the_count_of_squares_cut_off_is_the_count_of_those_hatched(visit):
    player, counted = visit("index.html"), 0
    for size, level in (7, "hard"), (9, "hard"), (9, "expert"), (12, "expert"), (9, "master"):
        for hint in player.go(daily(size, level)).page.evaluate(HINTS)[:-1]:
            if said := re.search(r"(\d+) squares", hint["text"]):
                assert 1 < int(said[1]) == hint["hatched"], hint["text"]
                counted += 1
    assert counted


def test_a_hint_and_the_numbers_of_its_lines_stay_until_it_is_closed(visit):
    player = visit(daily(7))
    player.keys("h")
    reason, lit, [settled, *_] = (
        player.status.text_content(),
        player.having("[data-hint]"),
        player.shaded(),
    )
    player.click(next(at for at in range(49) if at not in player.answer()), button="right")
    player.keys("p", "p")
    assert (player.reload().status.text_content(), player.having("[data-hint]")) == (reason, lit)

    x, y = player.centre(settled)
    row, column = divmod(settled, 7)
    for axis, line, place, side in ("rows", row, y, "y"), ("columns", column, x, "x"):
        box = player.page.locator(f".game-axis.{axis} b", has_text=str(line + 1)).bounding_box()
        assert abs(box[side] + box["height" if side == "y" else "width"] / 2 - place) < 3

    player.press("Close the hint")
    expect(player.status).to_be_empty()
    assert player.having("[data-hint]") == player.page.locator(".game-axis *").all() == []
    assert len(player.cursor()) == 1
    for key in "z", "Escape":
        player.keys("h", key)
        expect(player.status).to_be_empty()


def test_a_full_board_on_which_a_number_repeats_says_so(visit):
    player = visit(daily())
    first, *others = answer = player.answer()
    player.click(*(at for at in range(25) if at not in answer), button="right")
    player.activate(others)
    expect(player.status).to_be_empty()
    player.click(first, button="right")
    number = player.numbers()[first]
    expect(player.status).to_contain_text(f"Every square is marked, but the {number} still repeats")


@pytest.mark.parametrize("script", ["play.js", "site.js"])
def test_a_script_that_fails_to_load_says_so(browser, host, script):
    with browser.new_context(service_workers="block") as profile:
        profile.route(f"**/{script}*", lambda route: route.abort())
        page = profile.new_page()
        page.goto(f"{host}site/play.html")
        expect(page.get_by_role("status")).to_contain_text("The game could not be loaded")
        assert page.locator("#game :is(button, select):enabled").count() == 0


def test_the_focus_is_never_lost(visit):
    player = visit("play.html#5-easy")

    def press_with_keys(selector, key="Enter"):
        player.page.locator(selector).first.focus()
        player.keys(key)
        player.page.wait_for_selector("#game :focus")

    player.keys("h")
    press_with_keys("#status a", "h")
    press_with_keys("#undo", "p")
    press_with_keys("#resume")
    for _ in range(8):
        press_with_keys("#pause", "h")
    player.solve()
    press_with_keys("#another")
    expect(player.page.locator("[data-phase=playing] [role=gridcell]:focus")).to_have_count(1)
    player.page.evaluate("location.hash = '7-hard'")
    expect(player.cells).to_have_count(49)
    assert player.cursor() == [0]


def brightnesses(target):
    """The darkest, the commonest and the lightest grey in a picture of it."""
    counts = Image.open(io.BytesIO(target.screenshot())).convert("L").histogram()
    present = [grey for grey, count in enumerate(counts) if count]
    return present[0], counts.index(max(counts)), present[-1]


@pytest.mark.slow
@pytest.mark.parametrize("way", ["automatic", "Dark Reader"])
def test_shading_and_icons_stay_plain_on_a_page_that_is_darkened(visit, way):
    player = visit(daily(), real_time=True)
    player.activate([12])
    if way == "automatic":
        session = player.page.context.new_cdp_session(player.page)
        session.send("Emulation.setAutoDarkModeOverride", {"enabled": True})
    else:
        player.page.add_script_tag(path=node_module("darkreader") / "darkreader.js")
        player.page.evaluate("DarkReader.enable({})")
        expect(player.page.locator("h1")).not_to_have_css("color", "rgb(27, 26, 23)")
    _, ground, icon = brightnesses(player.button("Pause"))
    assert ground < 60 < 160 < icon
    darkest, unshaded, lightest = brightnesses(player.cells.nth(6))
    assert unshaded - brightnesses(player.cells.nth(12))[1] > 100
    assert max(unshaded - darkest, lightest - unshaded) > 120
