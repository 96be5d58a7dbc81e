"""Nothing that a player has done is lost, and no state of the storage stops play."""

import json
import shutil

import pytest
from playwright.sync_api import expect

from tests.command import publish
from tests.site.game.player import FORMAT_1, FORMAT_2, daily

BLOCKED = """Object.defineProperty(window, "localStorage", {
    get() { throw new DOMException("denied", "SecurityError"); },
})"""
FULL = """for (let length = 2 ** 23, count = 0; length >= 1; ) {
    try { localStorage.setItem(`filler ${count++}`, "x".repeat(length)); } catch { length >>= 1; }
}"""
SET_ALL = "items => Object.entries(items).forEach((item) => localStorage.setItem(...item))"


def test_a_reload_after_midnight_keeps_marks_history_and_time(visit):
    player = visit(daily())
    player.click(0, 12, 12, 24)
    player.keys("z")
    player.wait(13 * 3600)
    player.reload()
    assert (player.shaded(), player.circled()) == ([0], [12])
    expect(player.clock).to_have_text("13:00:00")
    player.keys("y")
    assert player.shaded() == [0, 24]
    player.keys("z", "z")
    assert player.shaded() == [0, 12]


def test_a_tab_discarded_without_warning_loses_nothing(visit):
    player = visit(daily())
    player.click(6)
    player.wait(20)
    player.set_hidden(True)
    elsewhere = visit("rules.html")
    elsewhere.page.evaluate(SET_ALL, player.storage())
    restored = visit(daily(), beside=elsewhere)
    assert restored.shaded() == [6]
    expect(restored.clock).to_have_text("0:20")


def test_two_tabs_share_one_game(visit):
    first = visit(daily())
    second = visit(daily(), beside=first)
    first.click(0)
    expect(second.cells.first).to_have_attribute("data-state", "shaded")
    second.click(12)
    expect(first.cells.nth(12)).to_have_attribute("data-state", "shaded")
    first.keys("z")
    expect(second.cells.nth(12)).to_have_attribute("data-state", "unmarked")


def test_a_frozen_tab_does_not_write_over_a_newer_game(visit):
    deaf = "addEventListener('storage', (event) => event.stopImmediatePropagation())"
    stale = visit(daily(), before=deaf)
    fresh = visit(daily(), beside=stale)
    fresh.click(0)
    stale.page.wait_for_function('Object.values(localStorage).join().includes(\'"marks":"1\')')
    assert stale.shaded() == []
    stale.click(12)
    assert stale.shaded() == [0, 12]


def test_puzzles_and_publications_on_one_host_keep_apart(visit):
    player = visit(daily())
    player.solve(seconds=5)
    twin = visit(daily(), site="twin", beside=player)
    assert (twin.numbers(), twin.shaded(), twin.text("best")) == (player.numbers(), [], "–")
    twin.click(1)
    assert visit(daily(5, "hard"), beside=player).shaded() == []
    expect(player.reload().status).to_contain_text("Solved")


@pytest.mark.slow
def test_from_disk_saves_outlive_a_new_title_and_seed_but_not_a_new_board(visit, tmp_path):
    settings = {"sizes": [7], "start": "2026-02-01", "pool_size": 1, "paper": "a4"}
    output = publish(tmp_path, **settings)
    player = visit((output / "site/daily/2026-02-01/7x7.html").as_uri())
    player.click(8)
    publish(tmp_path, title="Renamed", seed="another seed altogether", **settings)
    assert player.reload().shaded() == [8]
    assert "Renamed" in player.page.title()
    shutil.rmtree(output)
    (tmp_path / "config" / ".publisher.yaml.has-ledger").unlink()
    publish(tmp_path, seed="another seed altogether", **settings)
    assert player.reload().shaded() == []


@pytest.mark.parametrize("before", [BLOCKED, FULL], ids=["blocked", "full"])
@pytest.mark.parametrize("address", [daily(), "play.html#5-easy"])
def test_a_game_without_storage_is_playable_and_says_so(visit, before, address):
    player = visit(address, before=before)
    player.click(0, 0, 0)
    expect(player.page.get_by_text("not saving your progress")).to_be_visible()
    player.solve(seconds=8)
    assert player.text("best") == "0:08"
    assert "times:5-easy" in player.export()["entries"]


def test_a_reload_without_storage_tells_the_players_own_board_from_a_friends(visit):
    player = visit("play.html#5-easy", before=BLOCKED, real_time=True)
    numbers = player.numbers()
    assert player.reload().reload().numbers() == numbers
    assert player.text("status") == "A new 5×5 Easy board."
    friend = visit(player.page.url, beside=player)
    assert "shared with you" in friend.reload().text("status")


def garblings(storage):
    for junk in "{", "null", "[null]", '"text"', "-1":
        yield dict.fromkeys(storage, junk)
    for spoilt in [
        *[{"marks": "12"}, {"marks": "9" * 25}, {"ms": "long"}, {"ms": -1}],
        *[
            {"undo": [[[99, 0, 1]]]},
            {"redo": [7]},
            {"hint": {"text": "", "steps": [7]}, "result": 1},
            {"dealt": {"numbers": [1], "level": "easy"}},
        ],
    ]:
        saves = {key: json.loads(value) for key, value in storage.items() if "#game:" in key}
        yield {key: json.dumps(save | spoilt) for key, save in saves.items()}


@pytest.mark.parametrize(
    "address", [daily(), pytest.param("play.html#5-easy", marks=pytest.mark.slow)]
)
def test_garbled_storage_leaves_a_playable_game(visit, address):
    player = visit(address)
    player.keys("r")
    player.solve(seconds=8)
    for garbled in garblings(player.storage()):
        player.page.evaluate(SET_ALL, garbled)
        player.page.evaluate("Storage.prototype.setItem = () => {}; 0")  # Not even on leaving.
        player.reload().solve()


@pytest.mark.parametrize("way", ["storage", "export"])
def test_format_1_is_still_read(visit, way):
    player = visit("daily/2026-01-31/5x5.html", site="odd")
    player.load_fixture(FORMAT_1, way)
    expect(player.status).to_contain_text("Solved in 1:01. A new best time!")
    assert player.text("streak") == "1"

    unlimited = visit("play.html", site="odd", beside=player)
    expect(unlimited.status).to_have_text("Your 4×4 Hard board, as you left it.")
    expect(unlimited.clock).to_have_text("0:12")
    expect(unlimited.button("Repeats")).to_have_attribute("aria-pressed", "true")
    assert (unlimited.shaded(), unlimited.circled()) == ([0], [10])
    unlimited.keys("z")
    assert unlimited.shaded() == [0, 10]
    unlimited.keys(*"h" * 10)
    expect(unlimited.status).to_contain_text("Solved")


@pytest.mark.parametrize("way", ["storage", "export"])
def test_format_2_is_still_read(visit, way):
    player = visit("daily/2026-01-31/5x5.html", site="odd")
    text = (FORMAT_2 / f"{way}.json").read_text()
    if way == "export":
        player.import_text(text)
    else:
        player.page.evaluate("Storage.prototype.setItem = () => {}; 0")
        player.page.evaluate("items => Object.assign(localStorage, items)", json.loads(text))
        player.reload()
    player.press("Undo")
    expect(player.status).to_contain_text("Solved in 1:01. A new best time!")
    assert (player.text("daily-total"), player.text("unlimited-total")) == ("1", "1")

    player.go("play.html#4-hard")
    assert len(player.shaded()) == 2
    expect(player.button("Close the hint")).to_be_visible()
    player.press("Back to the last board")
    assert player.shaded() == [0]


@pytest.mark.slow
def test_old_saves_make_room_and_no_record_or_mark_is_lost(visit):
    player = visit(daily())
    player.keys("h")
    player.solve(seconds=9)
    player.go(daily(7)).activate([3])
    long_game = json.loads(player.storage()["hitori:1:/site/#game:2026-01-26/7"])
    long_game |= {"undo": long_game["undo"] * 1000, "changed": 1}
    old = {
        f"game:2020-01-{day:02}/{size}": long_game for day in range(1, 29) for size in range(4, 16)
    }
    stored = player.go(daily(9)).keep(old).storage()
    assert sum(len(key + value) for key, value in stored.items()) < 510_000
    assert all(f"hitori:1:/site/#{name}" in stored for name in old)
    assert "hitori:1:/site/#game:2026-01-26/5" not in stored
    expect(player.go(daily()).status).to_contain_text("Solved in 0:09, with 1 hint.")
    player.go(daily(7)).keys("z")
    assert player.shaded() == []


@pytest.mark.slow
def test_a_win_asks_the_browser_to_keep_the_storage_but_does_not_nag(visit):
    player = visit("play.html#5-easy")
    player.page.evaluate("window.asked = 0; navigator.storage.persist = async () => ++asked; 0")
    for _ in range(2):
        player.solve()
        assert player.page.evaluate("asked") == 1
        player.new_board()
    assert "Safari may clear them" in player.text("records")
    assert "starts empty, so export your records here first" in player.text("records")


def test_a_later_script_hears_of_a_first_solve_and_its_values_travel(visit):
    player = visit(daily())
    player.page.evaluate(
        """() => {
            HITORI.onDraw((view) => (window.view = view));
            HITORI.addSaved("own", { isSound: Number.isInteger, merge: Math.max });
            HITORI.store.write("own:count", 2);
        }"""
    )
    player.solve(seconds=7)
    shaded = [list(divmod(square, 5)) for square in player.shaded()]
    assert player.page.evaluate("view.firstSolve") == {"ms": 7000, "shaded": shaded}
    player.press("Restart")
    player.solve()
    assert player.page.evaluate("view.firstSolve") is None
    player.import_entries({"own:count": 5})
    assert player.export()["entries"]["own:count"] == 5


def test_an_import_that_the_browser_cannot_keep_says_so_each_time(visit):
    player = visit(daily(), before=FULL)
    for _ in range(2):
        said = player.import_text((FORMAT_2 / "export.json").read_text())
        assert said.startswith("This browser could not save all that is in that file.")


def test_an_export_has_the_time_since_the_last_move_and_the_clock_runs_on(visit):
    player = visit(daily())
    player.activate([0])
    player.wait(40)
    assert player.export()["entries"]["game:2026-01-26/5"]["ms"] == 40_000
    player.wait(5)
    expect(player.clock).to_have_text("0:45")
