"""The clock, best times, the streak, solved marks, sharing, and export and import."""

import json

from playwright.sync_api import expect

from tests.site.game.player import ODD_TITLE, PHONE, daily

DAY = 24 * 60 * 60


def test_the_clock_runs_only_in_view_and_unpaused(visit):
    player = visit(daily())
    player.wait(5)
    expect(player.clock).to_have_text("0:05")
    player.set_hidden(True)
    player.wait(100)
    player.set_hidden(False)
    player.wait(2)
    expect(player.clock).to_have_text("0:07")

    player.click(6)
    player.keys("p")
    expect(player.cells.first).to_be_hidden()
    player.wait(100)
    player.keys("x", "h", "z")
    expect(player.reload().cells.first).to_be_hidden()
    expect(player.clock).to_have_text("0:07")
    player.page.locator("#resume").click()
    assert player.shaded() == [6]
    player.wait(3600)
    expect(player.clock).to_have_text("1:00:07")
    player.press("Pause")
    expect(player.cells.first).to_be_hidden()


def test_a_win_stops_the_clock_and_a_second_solve_sets_no_record(visit):
    player = visit(daily())
    assert player.text("expert") == "0:30"
    player.solve(seconds=25)
    won = "Solved in 0:25. A new best time! You beat the expert’s 0:30."
    player.wait(30)
    expect(player.reload().status).to_have_text(won)
    expect(player.clock).to_have_text("0:25")
    player.press("Restart")
    assert player.shaded() == []
    player.solve(seconds=3)
    expect(player.status).to_have_text("Solved in 0:03. A second solve sets no record.")
    assert player.text("best") == "0:25"


def test_the_experts_time_comes_from_the_configuration(visit):
    player = visit("daily/2026-02-01/4x4.html", site="odd")
    assert player.text("expert") == "0:20"
    player.solve(seconds=20)
    expect(player.status).not_to_contain_text("expert")
    assert player.go("daily/2026-02-01/25x25.html").text("expert") == "36:30"


def test_the_leaderboard_keeps_the_ten_fastest_of_each_size_and_level(visit):
    player = visit("play.html#9-easy")
    times = [50, 20, 40, 30, 21, 22, 23, 24, 25, 26, 59, 27]
    solves = [{"board": str(s), "on": "2026-01-01", "ms": 1000 * s} for s in times[:-1]]
    player.import_entries({"times:9-easy": solves})
    player.solve(times[-1])
    expect(player.status).to_contain_text("number 8 among")
    expect(player.page.locator("#times-rows [data-best] td").first).to_have_text("Best")
    expect(player.page.locator("#times-rows [aria-current] td").first).to_have_text("8")
    rows = player.page.locator("#times-rows td:nth-child(2)")
    assert rows.all_text_contents() == [f"0:{seconds}" for seconds in sorted(times)[:10]]
    assert player.go(daily(9, "easy")).text("best") == "0:20"
    assert player.go(daily(9, "hard")).text("best") == "–"
    assert player.go(daily(5, "easy")).text("best") == "–"
    assert player.text("streak") == "0"


def test_an_old_puzzle_a_day_makes_a_streak_on_the_players_calendar(visit):
    player = visit(daily(5, "easy"), timezone_id="Pacific/Kiritimati")  # It is 02:00 there.
    player.solve()
    player.go(daily(7, "easy")).solve(seconds=20 * 3600)
    assert player.text("streak") == "1"
    player.go(daily(5, "hard")).solve(seconds=3 * 3600)
    assert player.text("streak") == "2"
    for streak in "2", "0":
        player.wait(DAY)
        assert player.reload().text("streak") == streak


def test_the_archive_and_the_day_show_what_is_solved(visit):
    archive = visit("archive/2026-01/index.html")
    day = archive.page.locator("[data-day='2026-01-26']")
    expect(day.locator(".solved-mark")).to_be_empty()
    player = visit(daily(5), beside=archive)
    player.activate(player.answer()[:1])
    expect(day.locator(".solved-mark")).to_have_text("begun")
    player.solve()
    expect(day).to_have_attribute("data-solved", "some")
    expect(day.locator(".solved-mark")).to_have_text("1/4 1 of 4 solved")

    page = visit("daily/2026-01-26/index.html", beside=archive).page
    expect(page.locator("[data-solved=all]")).to_have_attribute("data-puzzle", "2026-01-26/5")
    expect(page.locator("[data-solved=all] .solved-mark")).to_have_text("✓ solved")
    front = visit("index.html", beside=archive).page
    expect(front.get_by_text("streak: 1 day.")).to_be_visible()
    player.go(daily(7, "master")).activate([0])
    player.go(daily(5, "master")).solve()
    expect(front.locator(".boards .solved-mark")).to_have_text(["✓ solved", "begun", "", ""])

    for size in 7, 9, 12:
        player.go(daily(size)).solve()
    expect(day).to_have_attribute("data-solved", "all")


def test_the_line_to_share_names_no_square(visit, host):
    address = "daily/2026-02-01/4x4.html"
    player = visit(address, site="odd", permissions=["clipboard-read", "clipboard-write"])
    expect(player.button("Share")).to_be_hidden()
    player.solve(seconds=83)
    player.press("Share")
    expect(player.page.get_by_text("Copied.")).to_be_visible()
    line = f"{ODD_TITLE}, 1 February 2026 · 4×4 Easy · Solved in 1:23, no hints {host}odd/{address}"
    assert player.page.evaluate("navigator.clipboard.readText()") == line
    assert player.text("share-line") == line
    assert player.page.title().endswith(ODD_TITLE)


def test_sharing_uses_a_phones_share_sheet_or_else_selects_the_line(visit):
    phone = visit(daily(), before="navigator.share = async (it) => { window.sent = it }", **PHONE)
    phone.solve()
    phone.press("Share")
    assert phone.page.evaluate("sent.text") == phone.text("share-line")

    plain = visit(daily(), before="delete Navigator.prototype.clipboard")
    plain.solve()
    plain.press("Share")
    assert plain.page.evaluate("String(getSelection())") == plain.text("share-line")


def test_an_export_merges_into_another_browser(visit):
    home = visit(daily(5, "easy"))
    home.solve(seconds=30)
    home.go(daily(7)).click(3, 10, 10)
    home.go("play.html#9-hard").click(4)
    backup = json.dumps(home.export())

    away = visit("daily/2026-01-27/5x5.html")
    away.solve(seconds=40)
    away.go(daily(7))
    came_in = "3 games came in. 1 solved daily puzzle came in. 1 time joined your fastest."
    assert away.import_text(backup) == f"Your games and records are imported. {came_in}"
    assert "already has all" in away.import_text(backup)
    assert (away.shaded(), away.circled()) == ([3], [10])
    expect(away.go(daily(5)).status).to_contain_text("Solved in 0:30.")
    expect(away.page.locator("#times-rows td:nth-child(2)")).to_have_text(["0:30", "0:40"])
    assert (away.go("play.html").numbers(), away.shaded()) == (home.numbers(), [4])


def test_a_bad_import_changes_nothing(visit):
    player = visit(daily())
    player.solve(seconds=9)
    backup, before = player.export(), player.storage()
    spoilt = {name: {"on": "soon", "marks": 3} for name in [*backup["entries"], "__proto__"]}
    for text, words in [
        ("not JSON", "not a file of exported"),
        ("null", "not a file of exported"),
        (json.dumps(backup)[:-9], "not a file of exported"),
        (json.dumps(backup | {"entries": None}), "not a file of exported"),
        (json.dumps(backup | {"format": 3}), "newer version"),
        (json.dumps(backup | {"entries": spoilt}), "3 damaged entries were left out"),
        (json.dumps(backup | {"entries": {}}), "holds no games or records"),
        ("", "not a file of exported"),
    ]:
        assert words in player.import_text(text)
        assert player.storage() == before
