"""In each of our translations, every word fits its place on a phone, and large text its page."""

import threading

import pytest

from publisher.config.publication import load_publication
from publisher.nightly import preview
from publisher.scores.server import running_beside, server_settings
from tests.command import publish
from tests.fonts.installed import noto_cjk
from tests.scores.test_in_browser import visiting
from tests.site.game.player import PHONE, Player
from tests.site.reading import all_pages
from tests.wording.wordings import ready_languages

pytestmark = pytest.mark.slow

# A long month name, and on the Sunday the longest hints.
DAYS = "2025-09-27", "2025-09-28"
MISFITS = r"""() => {
    document.querySelectorAll("details").forEach((panel) => (panel.open = true));
    const found = new Set();
    const { clientWidth, scrollWidth } = document.documentElement;
    if (scrollWidth > clientWidth) found.add("the page scrolls sideways");
    const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    const word = new Range();
    while (texts.nextNode()) {
        const text = texts.currentNode;
        let holder = text.parentElement;
        if (holder.closest("svg") || !holder.checkVisibility()) continue;
        while (/^(inline|contents)$/.test(getComputedStyle(holder).display))
            holder = holder.parentElement;
        const box = holder.getBoundingClientRect();
        // Text for screen readers alone has a box of one pixel.
        if (box.width <= 1) continue;
        // A shared line ends in an address, which may break anywhere.
        const [prose] = text.data.split("http://");
        for (const { 0: letters, index } of prose.matchAll(/\p{sc=Latin}{2,}|\p{L}/gu)) {
            word.setStart(text, index);
            word.setEnd(text, index + letters.length);
            const [first, ...more] = word.getClientRects();
            if (!first) continue;
            if (more.some((part) => part.top > first.top)) found.add(`${letters} is split`);
            if (first.left < box.left - 1 || first.right > Math.min(box.right, clientWidth) + 1)
                found.add(`${letters} sticks out`);
        }
    }
    document.documentElement.style.fontSize = "32px";
    if (document.documentElement.scrollWidth > clientWidth) found.add("large text is too wide");
    document.documentElement.style.fontSize = "";
    return [...found];
}"""
# The last hint wins, and a win has as much room as it needs.
HINTS_BELOW_THE_SCREEN = """() => {
    const status = document.getElementById("status");
    const found = [];
    while (status.dataset.tone !== "win") {
        if (status.getBoundingClientRect().bottom > innerHeight + 1) found.push(status.textContent);
        document.getElementById("hint").click();
    }
    return found;
}"""


@pytest.fixture(scope="module", params=ready_languages())
def output(request, tmp_path_factory):
    if request.param == "ja":
        noto_cjk()
    settings = {"sizes": [5, 7], "start": DAYS[0], "large_print": True, "pool_size": 1}
    folder = tmp_path_factory.mktemp(request.param)
    return publish(folder, DAYS[1], language=request.param, scores_url="scores/", **settings)


@pytest.fixture(scope="module")
def site(output):
    """Its address, with the leaderboard behind it."""
    publication = load_publication(output.parent / "config" / "publisher.yaml")
    with (
        running_beside(server_settings(publication, None)) as port,
        preview.open_server(output / "site", 0, preview.Leaderboard("/scores/", port)) as server,
    ):
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}/"
        server.shutdown()


def test_the_check_finds_each_kind_of_misfit(browser):
    with browser.new_page(**PHONE) as page:
        page.set_content(
            """<meta name="viewport" content="width=device-width">
            <p style="width: 30px">so Schwierigkeit</p>
            <p style="width: 30px; overflow-wrap: anywhere">Bestenliste</p>
            <hr style="width: 400px">"""
        )
        assert page.evaluate(MISFITS) == [
            "the page scrolls sideways",
            "Schwierigkeit sticks out",
            "Bestenliste is split",
            "large text is too wide",
        ]


def test_every_page_fits(output, site, browser):
    found = {}
    with browser.new_page(base_url=site, service_workers="block", **PHONE) as page:
        for path in all_pages(output):
            page.goto(path)
            if page.locator("#game").count():
                Player(page).ready()
            page.evaluate("document.fonts.ready")
            found[path] = page.evaluate(MISFITS)
    assert {path: misfits for path, misfits in found.items() if misfits} == {}


def test_the_menu_is_one_row(site, browser):
    with browser.new_page(service_workers="block", **PHONE) as page:
        page.goto(site)
        links = page.locator(".masthead nav a").all()
        assert len({link.bounding_box()["y"] for link in links}) == 1


def test_hints_stay_in_view(site, browser):
    with visiting(browser, f"{site}daily/{DAYS[1]}/7x7.html") as player:
        assert player.page.evaluate(HINTS_BELOW_THE_SCREEN) == []
        assert player.page.evaluate(MISFITS) == []


def test_a_win_the_records_and_the_leaderboard_fit(site, browser):
    with visiting(browser, f"{site}daily/{DAYS[1]}/5x5.html") as player:
        player.page.set_viewport_size(PHONE["viewport"])
        player.wait(35)
        player.activate(player.answer())
        player.page.fill("#scores-name", "Player")
        assert player.page.evaluate(MISFITS) == []
        player.keys("Enter")
        player.page.wait_for_selector("#scores-best td", state="attached")
        assert player.page.evaluate(MISFITS) == []
