"""Installing, playing with the server stopped, and the turn of the day."""

import json
import os
import shutil
import threading
from contextlib import contextmanager
from datetime import UTC, datetime

import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.browser import QuietHandler, axe_violations, launch_chromium, served
from tests.command import publish
from tests.site.hosts import clean_address_host

pytestmark = pytest.mark.slow

FIRST, DAY, NEXT = "2026-01-24", "2026-01-31", "2026-02-01"
NOON = datetime(2026, 1, 31, 12, tzinfo=UTC)
PATIENCE = 60_000
COPIES = """async () => Object.fromEntries(await Promise.all((await caches.keys()).map(async (name) => [
    name, (await (await caches.open(name)).keys()).map(({ url }) => url),
])))"""  # noqa: E501


@pytest.fixture(scope="module")
def editions(tmp_path_factory):
    """The site as it stands on two days in a row."""
    folder = tmp_path_factory.mktemp("editions")
    settings = {"sizes": [5], "levels": "easy", "pool_size": 2, "paper": ["a4"], "start": FIRST}
    for day in DAY, NEXT:
        shutil.copytree(publish(folder, day, **settings) / "site", folder / day)
    return folder


class Host:
    """A folder to serve. Its files are dated long ago, so a browser's own cache holds them."""

    def __init__(self, folder, editions):
        self.folder, self.editions, self.modified = folder, editions, 1e9
        self.deploy(DAY)

    def deploy(self, day, path="site"):
        shutil.rmtree(self.folder / path, ignore_errors=True)
        shutil.copytree(self.editions / day, self.folder / path)
        self.modified += 60
        for file in (self.folder / path).rglob("*"):
            os.utime(file, (self.modified, self.modified))


@pytest.fixture
def host(editions, tmp_path):
    return Host(tmp_path, editions)


@contextmanager
def reader(browser, **options):
    errors = []
    with browser.new_context(**options) as profile:
        profile.set_default_timeout(PATIENCE)
        profile.on("weberror", lambda error: errors.append(error.error))
        profile.clock.install(time=NOON)
        yield profile.new_page()
    assert errors == []


def settle(tab):
    """Wait until the host's present worker has made its copies and taken charge."""
    tab.evaluate("""async () => {
        const registration = await navigator.serviceWorker.register(
            new URL("../service-worker.js", document.querySelector("[src*='app.js']").src));
        await registration.update();
        const worker = registration.installing ?? registration.waiting ?? registration.active;
        while (!["activated", "redundant"].includes(worker.state)) {
            await new Promise((changed) => worker.addEventListener("statechange", changed));
        }
    }""")


def copies(tab, root):
    return {url.removeprefix(root) for url in tab.evaluate(COPIES)[f"hitori:{root}"]}


def kept_days(tab, root):
    return sorted({name.split("/")[1] for name in copies(tab, root) if name.startswith("daily/")})


def play_a_square(tab):
    # A daily page shows its squares before the script that hears a click has come.
    tab.wait_for_selector("[data-phase]")
    tab.get_by_role("gridcell").first.click()
    expect(tab.locator("[data-state=shaded]")).to_have_count(1)


def test_chromium_finds_the_site_installable(host, playwright):
    with (
        # The headless shell installs nothing, and so would find no fault in any site.
        launch_chromium(playwright, whole=True) as browser,
        served(host.folder) as address,
        reader(browser, service_workers="block") as tab,
    ):
        tab.goto(f"{address}site/daily/{DAY}/5x5.html")
        session = tab.context.new_cdp_session(tab)
        found = session.send("Page.getAppManifest")
        faults = session.send("Page.getInstallabilityErrors")["installabilityErrors"]
    assert {fault["errorId"] for fault in faults} <= {"in-incognito"}
    assert found["errors"] == []
    assert {found["manifest"][key] for key in ("id", "scope", "startUrl")} == {f"{address}site/"}
    for icon in json.loads(found["data"])["icons"]:
        assert icon["sizes"] == "{}x{}".format(*Image.open(host.folder / "site" / icon["src"]).size)


@pytest.mark.parametrize("serve", [served, clean_address_host])
def test_one_visit_is_enough_to_play_with_the_server_stopped(host, browser, serve):
    with reader(browser) as tab:
        with serve(host.folder) as address:
            tab.goto(f"{address}site/")
            tab.evaluate("navigator.serviceWorker.ready.then(() => {})")
        tab.context.new_cdp_session(tab).send("Network.clearBrowserCache")
        tab.goto(f"{address}site/")
        expect(tab.locator(".kicker").first).to_have_text("Today’s puzzles")
        assert tab.evaluate("document.fonts.load('700 1em \"Site Display\"').then(it => it.length)")
        tab.locator(".boards a").click()
        play_a_square(tab)
        for page in f"daily/{FIRST}/5x5.html", "daily/2026-01-29/5x5", "play#5-hard":
            tab.goto(f"{address}site/{page}")
            play_a_square(tab)

        tab.goto(f"{address}site/daily/{FIRST}/answers.html")
        expect(tab.locator("h1")).to_have_text("This page needs a signal")
        expect(tab.locator("body")).to_have_css("background-color", "rgb(251, 249, 244)")
        tab.clock.set_system_time(NOON.replace(month=2, day=1))
        tab.get_by_role("link", name="The latest puzzles").click()
        expect(tab.locator(".kicker").first).to_have_text("The latest puzzles")
        assert "Today" not in tab.title()


def test_the_copies_follow_the_days_and_stay_within_their_own_site(host, browser):
    host.deploy(DAY, "twin")
    with served(host.folder) as address, reader(browser) as tab:
        root, twin = f"{address}site/", f"{address}twin/"
        for site in twin, root:
            tab.goto(site)
            settle(tab)
        before = copies(tab, root)
        assert before == copies(tab, twin)
        assert kept_days(tab, root)[::7] == [FIRST, DAY]

        host.deploy(NEXT)
        scores = host.folder / "site" / "scores" / "v1" / "best"
        scores.parent.mkdir(parents=True)
        scores.write_text("{}")
        tab.goto(f"{root}rules.html")
        assert "Sunday 1 February" in tab.goto(root).text()
        settle(tab)
        assert kept_days(tab, root)[::7] == ["2026-01-25", NEXT]
        with tab.expect_response("**/v1/best") as asked:
            tab.evaluate("fetch('scores/v1/best').then(() => {})")
        assert not asked.value.from_service_worker
        for page in "archive/index.html", f"daily/{FIRST}/5x5.html", "rules.html?from=feed":
            tab.goto(root + page)
        assert len(copies(tab, root)) == len(before)

        # The last day is withdrawn.
        host.deploy(DAY)
        tab.goto(f"{root}rules.html")
        settle(tab)
        assert copies(tab, root) == copies(tab, twin) == before


def test_a_host_in_trouble_gives_way_to_the_copies(host, browser):
    in_trouble, over = threading.Event(), threading.Event()

    class Handler(QuietHandler):
        def do_GET(self):
            if not in_trouble.is_set():
                super().do_GET()
            elif self.path.endswith(".html"):
                self.send_error(502)
            else:
                over.wait()

    with served(host.folder, Handler) as address, reader(browser) as tab:
        tab.goto(f"{address}site/")
        settle(tab)
        in_trouble.set()
        try:
            # Pages fail, and the pool's boards never come.
            tab.goto(f"{address}site/play.html")
            play_a_square(tab)
        finally:
            over.set()


def troubled(trouble):
    """A host on which `trouble(path)` may wait, or give True to cut the connection."""

    class Handler(QuietHandler):
        def do_GET(self):
            if not trouble(self.path):
                super().do_GET()

    return Handler


def test_a_first_visit_keeps_all_that_came_and_the_next_fetches_the_rest(host, browser):
    lost, failing = "game/pool/5-hard-0.js", threading.Event()
    failing.set()
    handler = troubled(lambda path: failing.is_set() and lost in path)
    with served(host.folder, handler) as address, reader(browser) as tab:
        root = f"{address}site/"
        tab.goto(root)
        settle(tab)
        assert tab.evaluate("navigator.serviceWorker.controller !== null")
        first = copies(tab, root)
        failing.clear()
        tab.goto(f"{root}rules.html")
        wait_for_copies(tab, root, lambda kept: kept ^ first == {lost, "missed.json"})


@pytest.mark.parametrize("lost", ["static/site.css", f"daily/{DAY}/5x5.html", "game/game.css"])
def test_a_first_visit_that_is_cut_offers_nothing_that_it_has_only_part_of(host, browser, lost):
    handler = troubled(lambda path: lost in path)
    with reader(browser) as tab:
        with served(host.folder, handler) as address:
            tab.goto(f"{address}site/")
            settle(tab)
        tab.context.new_cdp_session(tab).send("Network.clearBrowserCache")
        for page in f"daily/{DAY}/5x5.html", "":
            tab.goto(f"{address}site/{page}")
            expect(tab.locator("h1")).to_have_text("This page needs a signal")
        offered = tab.locator("main .button").evaluate_all("all => all.map((it) => it.href)")
        assert offered == [f"{address}site/play.html"] * lost.startswith("daily")


def test_a_new_front_page_is_not_kept_until_its_puzzles_are(host, browser):
    handler = troubled(lambda path: f"{NEXT}/5x5" in path)
    with reader(browser) as tab:
        with served(host.folder, handler) as address:
            tab.goto(f"{address}site/")
            settle(tab)
            host.deploy(NEXT)
            assert "Sunday 1 February" in tab.goto(f"{address}site/").text()
            settle(tab)
        tab.context.new_cdp_session(tab).send("Network.clearBrowserCache")
        tab.goto(f"{address}site/")
        expect(tab.locator("h1")).to_have_text("Saturday 31 January 2026")
        tab.locator(".boards a").click()
        play_a_square(tab)


def test_a_front_page_whose_puzzle_was_withdrawn_is_not_shown(host, browser):
    with reader(browser) as tab:
        with served(host.folder) as address:
            tab.goto(f"{address}site/")
            settle(tab)
            (host.folder / f"site/daily/{DAY}/5x5.html").unlink()
            tab.evaluate(f"fetch('daily/{DAY}/5x5.html').then(() => {{}})")
            wait_for_copies(tab, f"{address}site/", lambda it: f"daily/{DAY}/5x5.html" not in it)
        tab.goto(f"{address}site/")
        expect(tab.locator("h1")).to_have_text("This page needs a signal")


def wait_for_copies(tab, root, are_ready):
    for _ in range(PATIENCE // 100):
        if are_ready(copies(tab, root)):
            return
        tab.wait_for_timeout(100)
    pytest.fail(f"the copies are still {copies(tab, root)}")


@pytest.mark.parametrize("cut", ["dropped", "hanging"])
def test_a_renewal_that_is_cut_leaves_the_new_days_puzzle_playable(host, browser, cut):
    """While the new worker hangs, the old one is in charge, and its plan lacks the new day."""
    renewing, no_signal, over = (threading.Event() for _ in range(3))

    def trouble(path):
        if renewing.is_set() and "/techniques/" in path:
            return cut == "dropped" or over.wait()
        return no_signal.is_set()

    with served(host.folder, troubled(trouble)) as address, reader(browser) as tab:
        root = f"{address}site/"
        tab.goto(root)
        settle(tab)
        host.deploy(NEXT)
        renewing.set()
        try:
            tab.goto(root)
            tab.evaluate("navigator.serviceWorker.ready.then((it) => void it.update())")
            wait_for_copies(tab, root, lambda kept: f"daily/{NEXT}/index.html" in kept)
            if cut == "dropped":
                # The new worker takes charge at once, and a click during the handover may hang.
                settle(tab)
            # The browser's own cache would answer in the worker's place.
            tab.context.new_cdp_session(tab).send("Network.clearBrowserCache")
            no_signal.set()
            tab.goto(root)
            expect(tab.locator("h1")).to_have_text("Sunday 1 February 2026")
            tab.locator(".boards a").click()
            play_a_square(tab)
        finally:
            over.set()


def test_only_a_front_page_whose_day_is_over_waits_long_for_a_host_that_hangs(host, browser):
    hanging, over = threading.Event(), threading.Event()
    handler = troubled(lambda path: hanging.is_set() and path == "/site/" and over.wait())
    with served(host.folder, handler) as address, reader(browser) as tab:
        tab.goto(f"{address}site/")
        settle(tab)
        (worker,) = tab.context.service_workers
        # The worker notes each wait that it would make, and makes none.
        worker.evaluate(
            "self.waits = []; self.setTimeout = (end, ms) => end(void waits.push(ms)); 0"
        )
        hanging.set()
        try:
            for now, seconds in (NOON, 3), (NOON.replace(month=2, day=1), 15):
                worker.evaluate(f"waits = []; Date.now = () => {now.timestamp() * 1000}; 0")
                tab.goto(f"{address}site/")
                assert worker.evaluate("waits[0]") == seconds * 1000
        finally:
            over.set()


def test_with_no_worker_a_front_page_from_the_browsers_cache_is_replaced(host, browser):
    with served(host.folder) as address, reader(browser, service_workers="block") as tab:
        tab.goto(f"{address}site/index.html")
        tab.get_by_role("link", name="Rules", exact=True).click()
        host.deploy(NEXT)
        tab.get_by_role("link", name="Today", exact=True).click()
        expect(tab.locator("h1")).to_have_text("Sunday 1 February 2026", timeout=PATIENCE)


@pytest.mark.parametrize("page", ["index.html", f"daily/{DAY}/5x5.html"])
def test_a_tab_left_open_overnight_offers_the_new_day(host, browser, page):
    with served(host.folder) as address, reader(browser, service_workers="block") as tab:
        with tab.expect_response("**/latest.json") as first:
            tab.goto(f"{address}site/{page}")
        first.value.finished()
        place = tab.locator("h1").bounding_box()
        expect(tab.locator(".new-day")).to_have_count(0)
        host.deploy(NEXT)
        tab.clock.fast_forward("12:02:00")
        expect(tab.get_by_role("alert")).to_have_text("The puzzles for 1 February are out.")
        assert tab.locator("h1").bounding_box() == place
        assert "Today’s" not in tab.locator("main").inner_text()
        assert axe_violations(tab) == []
        tab.get_by_role("link", name="Open them").click()
        expect(tab.locator("h1")).to_have_text("Sunday 1 February 2026", timeout=PATIENCE)
        expect(tab.locator(".kicker").first).to_have_text("Today’s puzzles")
