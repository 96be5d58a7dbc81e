"""The settings panel, and the theme on every page."""

import json

from playwright.sync_api import expect

from tests.browser import axe_violations
from tests.site.game.player import daily

LIGHT, DARK = "rgb(251, 249, 244)", "rgb(23, 22, 19)"
SWITCHES = "show-clock", "show-errors", "show-copies", "circle-first"
FIRST_GROUND = """new MutationObserver(() => {
    if (document.body) window.firstGround ??= getComputedStyle(document.body).backgroundColor;
}).observe(document, { childList: true, subtree: true })"""


def choose(player, *switches, theme=None):
    player.page.click("#settings")
    for switch in switches:
        player.page.click(f"#{switch}")
    if theme:
        player.page.select_option("#theme", theme)
    player.page.click("#settings")
    player.page.evaluate("scrollTo(0, 0)")


def chosen(player):
    on = [switch for switch in SWITCHES if player.page.is_checked(f"#{switch}")]
    return on, player.page.input_value("#theme")


def test_each_switch_works_at_once_and_none_affects_a_record(visit):
    player = visit(daily())
    assert chosen(player) == (["show-clock", "show-errors"], "system")
    player.click(0, 1)
    assert (player.having("[data-wrong]"), player.having("[data-copy]")) == ([0, 1], [])
    choose(player, *SWITCHES)
    expect(player.page.locator("#clock")).to_be_hidden()
    expect(player.status).to_be_empty()
    assert player.having("[data-wrong], [aria-label*=rule]") == []

    player.reload().press("Restart")
    square = player.answer()[0]
    for expected in ([], [square]), ([square], []), ([], []):
        player.click(square)
        assert (player.shaded(), player.circled()) == expected
    copies = sorted(row * 5 + column for row, column in player.board().copies(divmod(square, 5)))
    assert player.having("[data-copy]") == copies != []
    player.wait(25)
    player.click(*player.answer(), button="right")
    expect(player.status).to_contain_text("Solved in 0:25. A new best time!")


def test_a_lit_copy_keeps_a_hints_frame(visit):
    player = visit(daily())
    choose(player, "show-copies")
    player.keys("h")
    square = player.shaded()[0]
    frame = player.cells.nth(square).evaluate("cell => getComputedStyle(cell).boxShadow")
    row, column = next(iter(player.board().copies(divmod(square, 5))))
    player.cells.nth(row * 5 + column).focus()
    assert square in player.having("[data-copy]")
    assert player.cells.nth(square).evaluate("cell => getComputedStyle(cell).boxShadow") == frame


def test_the_keys_work_a_switch_and_then_play_on(visit):
    player = visit(daily())
    player.page.focus("#settings")
    player.keys("Enter", "Tab", "Space", "x")
    assert (chosen(player), player.shaded()) == ((["show-errors"], "system"), [0])


def test_settings_travel_in_an_export_even_with_no_game(visit):
    player = visit(daily())
    choose(player, "show-clock", "circle-first", theme="dark")
    backup = player.export()
    assert (backup["format"], backup["revision"]) == (2, 2)
    twin = visit(daily(), site="twin", beside=player)
    choose(twin, "show-copies")
    assert "imported" in twin.import_text(json.dumps(backup))
    assert chosen(twin) == (["show-errors", "show-copies", "circle-first"], "dark")
    twin.page.reload()
    expect(twin.page.locator("#status")).to_contain_text("once to circle")
    assert "damaged" in twin.import_entries({"settings": {"theme": "pink"}})


def test_the_theme_is_on_every_page_before_its_body_and_overrules_a_publishers_style(visit, host):
    player = visit(daily(), before=FIRST_GROUND, color_scheme="dark", real_time=True)
    own = "@media (prefers-color-scheme: dark) { h1 { color: rgb(1, 2, 3) } }"
    player.page.context.route(
        "**/theme.css*", lambda route: route.fulfill(body=route.fetch().text() + own)
    )
    other = visit("rules.html", beside=player)
    for system, theme, ground in ("light", "dark", DARK), ("dark", "light", LIGHT):
        for each in player, other:
            each.page.emulate_media(color_scheme=system)
        choose(player, theme=theme)
        for each in player, other:
            expect(each.page.locator("body")).to_have_css("background-color", ground)
        for address in "index.html", "techniques/index.html", "play.html":
            other.page.goto(f"{host}site/{address}")
            assert other.page.evaluate("firstGround") == ground
        is_own = other.page.locator("h1").evaluate("h1 => getComputedStyle(h1).color")
        assert (is_own == "rgb(1, 2, 3)") == (theme == "dark")
    choose(player, theme="system")
    expect(other.page.locator("h1")).to_have_css("color", "rgb(1, 2, 3)")
    player.page.click("#settings")
    assert axe_violations(player.page) == []


def test_the_theme_works_from_disk_and_paper_stays_white(visit, sample):
    player = visit((sample / "site" / daily()).as_uri(), color_scheme="dark")
    body = player.page.locator("body")
    choose(player, theme="light")
    expect(body).to_have_css("background-color", LIGHT)
    player.page.emulate_media(color_scheme="light")
    choose(player, theme="dark")
    expect(body).to_have_css("background-color", DARK)
    player.page.emulate_media(media="print")
    expect(body).to_have_css("background-color", "rgb(255, 255, 255)")
