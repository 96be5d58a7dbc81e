"""A player in Chromium, against the real server. The slow tests go through nginx."""

import json
from contextlib import contextmanager
from datetime import timedelta

import pytest
from playwright.sync_api import expect

from tests.browser import axe_violations, served
from tests.nginx import free_port
from tests.nightly.small import Small
from tests.scores.leaderboard import DAY, Leaderboard, key
from tests.site.game.player import NOON, Player

PUZZLE = f"daily/{DAY}/5x5.html"
TIMES = f"/v1/puzzles/{DAY}/5"
ODD_NAME = "<img src=x>&amp;"


def built(folder, **settings):
    site, leaderboard = Small(folder), Leaderboard(folder, days=[DAY])
    leaderboard.configure(refused_names=["admin"], **settings)
    site.on(DAY, "build")
    return leaderboard


@pytest.fixture(scope="module")
def publication(tmp_path_factory):
    return built(tmp_path_factory.mktemp("shared"), answers_after_days=0)


@pytest.fixture
def server(publication, tmp_path, request):
    """A client for an empty leaderboard. `server.site` is the address of the site before it."""
    publication.database = str(tmp_path / "scores.sqlite3")
    is_slow = request.node.get_closest_marker("slow")
    with publication.behind_nginx() if is_slow else publication.with_site() as client:
        yield client


class Entrant(Player):
    """Also knows what their browser has asked the leaderboard."""

    def __init__(self, page):
        super().__init__(page)
        self.asked = []
        self.place = page.locator("#scores-place")
        page.on("request", lambda sent: "/v1/" in sent.url and self.asked.append(sent))

    def press(self, name):
        # With the clock stopped, the game would take two presses for a double tap.
        self.wait(1)
        super().press(name)

    def add_time(self, name=None):
        if name:
            self.page.get_by_label("Nickname", exact=True).fill(name)
        self.press("Add my time")

    def open_lists(self):
        self.page.locator("#scores").evaluate("details => details.open = true")

    def posts(self):
        return [sent for sent in self.asked if sent.method == "POST"]

    def rows(self, table):
        rows = self.page.locator(f"#{table} tbody tr").all()
        return [row.locator("td").all_text_contents() for row in rows]


@contextmanager
def visiting(browser, address, service_workers="block"):
    errors = []
    options = {"viewport": {"width": 375, "height": 553}, "service_workers": service_workers}
    with browser.new_context(timezone_id="UTC", reduced_motion="reduce", **options) as profile:
        profile.on("weberror", lambda error: errors.append(error.error))
        profile.clock.install(time=NOON - timedelta(hours=1))
        profile.clock.pause_at(NOON)
        player = Entrant(profile.new_page())
        player.page.goto(address)
        yield player.ready()
    assert errors == []


@pytest.fixture
def player(browser, server):
    with visiting(browser, server.site + PUZZLE) as entrant:
        yield entrant


def test_adding_a_time_renaming_and_leaving(publication, server, player):
    for other in range(1, 13):
        name = ODD_NAME if other == 1 else f"P{other}"
        server.post("/v1/solves", json=publication.solve(10_000 * other, name), headers=key(other))
    player.solve(seconds=35)
    expect(player.button("Add my time")).not_to_be_in_viewport()
    player.wait(1)
    for name in "Share", "Add my time":
        expect(player.button(name)).to_be_in_viewport(ratio=1)
    player.reload()
    expect(player.button("Add my time")).to_be_visible()
    assert player.asked == [] and not any("scores" in name for name in player.storage())

    player.add_time("Admin")
    expect(player.page.locator("#scores-name-note")).to_contain_text("cannot be used")
    expect(player.page.get_by_label("Nickname", exact=True)).to_be_focused()
    player.page.keyboard.press("Control+a")
    player.page.keyboard.type("Zoë shops\n")
    expect(player.place).to_have_text(
        "You are number 4 of 13 players. You were faster than 75% of the others."
    )
    expect(player.page.locator("#scores-top [aria-current]")).to_have_text("4Zoë shops0:35")
    assert player.rows("scores-top")[0] == ["1", ODD_NAME, "0:10"]
    assert player.rows("scores-best")[9] == ["10", "P9", "1:30", "30 January 2026"]
    expect(player.page.locator("#scores-spread [data-you]")).to_be_in_viewport(ratio=1)
    expect(player.status).to_contain_text("Solved")
    assert player.page.evaluate("document.documentElement.scrollWidth") == 375

    player.page.get_by_label("Your nickname", exact=True).fill("Zo")
    player.press("Rename")
    expect(player.page.locator("#scores-top [aria-current]")).to_have_text("4Zo0:35")
    player.press("Delete my times")
    player.page.clock.resume()
    assert axe_violations(player.page) == []
    player.press("Keep them")
    assert server.get(TIMES).json()["count"] == 13
    player.press("Delete my times")
    player.press("Delete them")
    expect(player.page.locator("#scores-notice")).to_contain_text("no longer holds")
    expect(player.page.locator("#scores-summary")).to_contain_text("12 players")
    assert not any("scores" in name for name in player.storage())


@pytest.mark.slow
def test_a_hinted_solve_is_not_offered_and_looking_sends_no_key(player):
    player.press("Hint")
    player.solve(seconds=30)
    player.open_lists()
    expect(player.page.locator("#scores-summary")).to_contain_text("Nobody has added a time")
    expect(player.button("Add my time")).to_be_hidden()
    assert {(sent.method, sent.header_value("Authorization")) for sent in player.asked} == {
        ("GET", None)
    }


@pytest.mark.slow
def test_a_time_made_offline_is_sent_later_and_once(server, player):
    player.page.context.set_offline(True)
    player.solve(seconds=30)
    player.add_time("Ann")
    expect(player.place).to_contain_text("will be sent later")

    # The server stores it, but the reply is lost; then the player moves on.
    player.page.route("**/v1/solves", lambda route: route.fetch() and route.abort(), times=1)
    with player.page.expect_event("requestfailed", lambda sent: sent.method == "POST"):
        player.page.context.set_offline(False)
    with player.page.expect_response("**/v1/solves") as repeat:
        player.go("play.html")
    assert repeat.value.status == 200
    player.open_lists()
    expect(player.page.locator("#scores-best")).to_contain_text("Ann")
    posts = len(player.posts())
    player.go(PUZZLE)
    expect(player.place).to_have_text("Yours is the first time for this puzzle.")
    assert len(player.posts()) == posts
    assert server.get(TIMES).json()["top"] == [{"name": "Ann", "ms": 30_000}]


@pytest.mark.slow
def test_a_silent_or_broken_server_never_holds_up_the_game(server, player):
    player.page.route("**/v1/**", lambda route: None)
    player.open_lists()
    player.solve(seconds=30)
    with player.page.expect_request("**/v1/player"):
        player.add_time("Ann")
    expect(player.place).to_have_text("Sending your time…")
    player.wait(10)
    expect(player.place).to_contain_text("will be sent later")
    expect(player.button("Try again")).to_be_visible()

    player.page.route("**/v1/**", lambda route: route.fulfill(body="<h1>Sign in to the Wi-Fi</h1>"))
    player.reload()
    expect(player.place).to_contain_text("will be sent later")
    player.page.unroute_all(behavior="ignoreErrors")
    player.wait(5)
    expect(player.place).to_contain_text("first time")


@pytest.mark.slow
def test_leaving_while_offline_is_carried_out_later(server, player):
    player.solve(seconds=30)
    player.add_time("Ann")
    expect(player.place).to_contain_text("first time")
    player.page.context.set_offline(True)
    player.press("Delete my times")
    player.press("Delete them")
    expect(player.page.locator("#scores-notice")).to_contain_text("will be deleted")
    player.page.context.set_offline(False)
    expect(player.page.locator("#scores-notice")).to_contain_text("no longer holds")
    assert server.get(TIMES).json()["count"] == 0


@pytest.mark.slow
def test_keys_travel_in_an_export_and_none_is_lost(browser, server, player):
    player.solve(seconds=30)
    player.add_time("Ann")
    expect(player.place).to_contain_text("first time")
    with visiting(browser, f"{server.site}daily/{DAY}/6x6.html") as laptop:
        laptop.solve(seconds=50)
        laptop.add_time("Ann at work")
        expect(laptop.place).to_contain_text("first time")
        laptop.import_text(json.dumps(player.export()))
        laptop.go(PUZZLE)
        expect(laptop.place).to_contain_text("first time")
        laptop.open_lists()
        laptop.press("Delete my times")
        laptop.press("Delete them")
        expect(laptop.page.locator("#scores-notice")).to_contain_text("no longer holds")
    assert [server.get(f"/v1/puzzles/{DAY}/{size}").json()["count"] for size in (5, 6)] == [0, 0]
    expect(player.reload().button("Add my time")).to_be_visible()


@pytest.mark.slow
def test_keys_do_not_pile_up_until_the_server_refuses_their_list(publication, server, player):
    """Each name that is typed with a time brings a key, and 16 KB holds about 460."""
    keys = [f"{number:032x}" for number in range(1, 401)]
    server.post("/v1/solves", json=publication.solve(size=6), headers=key(400))
    sent = {"key": keys[-1], "date": DAY, "size": 6, "ms": 60_000, "shaded": [], "state": "sent"}
    saved = {"keys": keys, "joined": 0, "name": "Ann", "named": 0}
    player.import_entries({"scores:player": saved, f"scores:time:{DAY}/6": sent})
    player.solve(seconds=30)
    player.add_time("Owl")
    expect(player.place).to_contain_text("first time")
    assert len(player.page.evaluate("HITORI.store.read('scores:player', () => true).keys")) < 50
    player.go(f"daily/{DAY}/6x6.html")
    expect(player.place).to_contain_text("first time")
    assert server.get("/v1/player", headers=key(400)).json() == {"name": "Owl"}


def test_without_scores_url_the_site_has_nothing_of_it(sample):
    files = [
        path for path in (sample / "site").rglob("*") if path.suffix in (".js", ".css", ".html")
    ]
    assert files and not [path for path in files if b"scores" in path.read_bytes().lower()]


@pytest.mark.slow
def test_an_installed_site_takes_a_time_with_no_signal(browser, server):
    with visiting(browser, f"{server.site}play.html", service_workers="allow") as player:
        player.page.clock.resume()
        player.page.wait_for_function("() => navigator.serviceWorker.controller")
        player.page.context.set_offline(True)
        player.go(PUZZLE).solve(seconds=30)
        player.add_time("Ann")
        expect(player.place).to_contain_text("will be sent later")
        player.page.context.set_offline(False)
        expect(player.place).to_contain_text("first time")


@pytest.mark.slow
def test_a_server_on_another_origin_that_is_down_at_first(browser, tmp_path):
    port = free_port()
    with served(tmp_path / "output" / "site") as site:
        leaderboard = built(tmp_path, base_url=site, scores_url=f"http://127.0.0.1:{port}/")
        with visiting(browser, site + PUZZLE) as player:
            player.solve(seconds=30)
            player.add_time("admin")
            expect(player.place).to_contain_text("will be sent later")
            with leaderboard.serving("--port", port):
                player.press("Try again")
                expect(player.page.locator("#scores-name-note")).to_contain_text("cannot be used")
                player.add_time("Ann")
                expect(player.place).to_contain_text("first time")
                player.press("Delete my times")
                player.press("Delete them")
                expect(player.page.locator("#scores-notice")).to_contain_text("no longer holds")
