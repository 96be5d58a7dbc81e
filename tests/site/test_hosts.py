"""Links lead to the right place on any host, and the 404 page leads home."""

import socket
import threading
import urllib.error
import urllib.request

import pytest
from playwright.sync_api import expect

from publisher.nightly.preview import open_server
from tests.browser import served
from tests.command import publish
from tests.site.hosts import clean_address_host

PAGE_COLOUR = "rgb(251, 249, 244)"
# From each kind of folder and page to the next, and home again.
TOUR = [
    (".pager [rel=prev]", "Saturday 31 January 2026"),
    (".rail a[href*='answers.html']", "Answers for 31 January 2026"),
    (".masthead a[href*=archive]", "Archive"),
    ("main a[href*='2026-01/index']", "January 2026"),
    ("[data-day='2026-01-26']", "Monday 26 January 2026"),
    (".boards a", "5×5 Easy"),
    (".brand", "Sunday 1 February 2026"),
]


@pytest.fixture(scope="module")
def without_base_url(tmp_path_factory):
    small = {"sizes": [5], "pool_size": 1, "paper": ["a4"], "base_url": None}
    return publish(tmp_path_factory.mktemp("plain"), date="2026-01-26", **small)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("path", "scripts", "options"),
    [("", False, {}), ("site/", True, {}), ("site/", True, {"trailingSlash": True})],
)
def test_links_work_where_addresses_are_cleaned(sample, browser, path, scripts, options):
    folder = sample if path else sample / "site"
    with (
        clean_address_host(folder, **options) as host,
        browser.new_page(java_script_enabled=scripts, service_workers="block") as tab,
    ):
        tab.goto(f"{host}{path}index.html?from=feed#main")
        for link, heading in TOUR:
            tab.locator(link).first.click()
            expect(tab.locator("h1")).to_contain_text(heading, ignore_case=True)
            expect(tab.locator("body")).to_have_css("background-color", PAGE_COLOUR)
            assert ".html" not in tab.url
            if scripts and "Easy" in heading:
                tab.wait_for_load_state()
                tab.reload()
                tab.get_by_role("gridcell").first.click()
                expect(tab.locator("[data-state=shaded]")).to_have_count(1)


@pytest.mark.parametrize("has_base_url", [False, True])
@pytest.mark.slow
def test_the_404_page_finds_the_site_from_any_depth(
    sample, without_base_url, browser, has_base_url
):
    output = sample if has_base_url else without_base_url
    with served(output) as host, browser.new_page(service_workers="block") as tab:
        lost = f"{host}site/daily/1999-01-01/no/such.html"
        tab.route(lost, lambda route: route.fulfill(status=404, path=output / "site" / "404.html"))
        tab.goto(lost)
        expect(tab.locator("body")).to_have_css("background-color", PAGE_COLOUR)
        today = tab.get_by_role("link", name="Today’s puzzles")
        expect(today).to_have_attribute("href", f"{host}site/index.html", timeout=60_000)
        today.click()
        expect(tab.locator(".boards")).to_be_visible(timeout=60_000)


@pytest.fixture(scope="module")
def preview(without_base_url):
    with open_server(without_base_url / "site", 0) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}/"
        server.shutdown()


def test_the_404_page_leads_home_without_scripts(preview, browser):
    with browser.new_page(java_script_enabled=False) as tab:
        assert tab.goto(f"{preview}daily/1999-01-01/index.html").status == 404
        tab.get_by_role("link", name="Today’s puzzles").click()
        expect(tab.locator(".boards")).to_be_visible()


@pytest.mark.parametrize("folder", ["daily/", "daily", "static/", "game/pool/"])
def test_the_preview_lists_no_folder(preview, without_base_url, folder):
    direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
    with pytest.raises(urllib.error.HTTPError) as missing:
        direct.open(preview + folder)
    assert missing.value.code == 404
    assert missing.value.read() == (without_base_url / "site" / "404.html").read_bytes()


def test_the_preview_says_nothing_when_a_reader_leaves_before_the_reply(tmp_path, capsys):
    (tmp_path / "index.html").write_text("Puzzles")
    ours, theirs = socket.socketpair()
    with open_server(tmp_path, 0) as server, ours:
        with theirs:
            theirs.sendall(b"GET / HTTP/1.0\r\n\r\n")
        server.process_request_thread(ours, ("127.0.0.1", 0))
    assert capsys.readouterr().err == ""
