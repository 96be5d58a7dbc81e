"""The site under the manual's Content-Security-Policy."""

import re
from base64 import b64encode
from contextlib import contextmanager
from hashlib import sha256
from http import HTTPStatus
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser import QuietHandler, axe_violations, served
from tests.command import ROOT
from tests.manual import examples
from tests.site.game.player import Player
from tests.site.hosts import clean_address_host
from tests.site.test_own_pages import pages_of

HEADER, POLICY = examples("docs/reference/site.md", "http")[0].strip().split(": ")
HASHED = re.search(r"`(script-src .*?)`", (ROOT / "docs/reference/site.md").read_text("utf-8"))[1]


class Strict(QuietHandler):
    def end_headers(self):
        self.send_header(HEADER, POLICY)
        super().end_headers()

    def send_error(self, code, *reasons):
        page = Path(self.directory, "404.html").read_text("utf-8")
        self.error_message_format = page.replace("%", "%%")
        super().send_error(HTTPStatus.NOT_FOUND)


@contextmanager
def watchful_tab(browser, **options):
    faults = []
    with browser.new_context(reduced_motion="reduce", **options) as profile:
        profile.on("weberror", lambda error: faults.append(error.error))
        profile.on("console", lambda said: "Security Policy" in said.text and faults.append(said))
        yield profile.new_page()
    assert faults == []


def test_no_page_holds_a_style_or_a_script_but_the_two_that_stand_by(owned):
    for address, html in pages_of(owned.site).items():
        assert not re.search(r"<style|<[^<>]* (style|on[a-z]+)=\"|\"data:", html), address
        scripts = re.findall(r"(?s)<script(?![^>]*(?:src=|json))[^>]*>(.*?)</script>", html)
        if not address.endswith("404.html"):
            (digest,) = (b64encode(sha256(each.encode()).digest()).decode() for each in scripts)
            assert f"'sha256-{digest}'" in HASHED, address
    assert not any("data:" in path.read_text("utf-8") for path in owned.site.rglob("*.css"))


@pytest.mark.slow
def test_every_kind_of_page_works(owned, browser):
    with served(owned.site, Strict) as host, watchful_tab(browser) as tab:
        for address in pages_of(owned.site):
            if not address.startswith("de/") and "02-01" not in address:
                tab.goto(host + address)
        for address in "daily/2026-01-31/5x5.html", "play.html":
            tab.goto(host + address)
            player = Player(tab).ready()
            tab.locator("#hint").click()
            player.solve()
            expect(tab.locator("#status")).to_contain_text("Solved")
        tab.goto(f"{host}daily/2026-01-31/answers.html#size-5")
        tab.get_by_role("button", name="Next").click()
        expect(tab.locator(".stepper .kicker")).to_contain_text("1")
        tab.goto(f"{host}worksheet.html")
        expect(tab.locator("main svg").first).to_be_visible()
        tab.goto(f"{host}de/daily/no/such.html")
        expect(tab.locator(".brand")).to_have_text("Hitori des Tages")
        expect(tab.locator("body")).to_have_css("background-color", "rgb(251, 249, 244)")


@pytest.mark.slow
def test_the_404_page_is_accessible_and_fits(owned, browser):
    phone = {"viewport": {"width": 360, "height": 740}, "bypass_csp": True}
    with served(owned.site, Strict) as host, browser.new_page(**phone) as tab:
        tab.goto(f"{host}no/such.html")
        assert tab.evaluate("document.documentElement.scrollWidth") == 360
        assert axe_violations(tab) == []


@pytest.mark.slow
@pytest.mark.parametrize("has_head_html", [False, True])
def test_a_dated_embed_shows_its_own_day(sample, owned, browser, tmp_path, has_head_html):
    site = owned.site if has_head_html else sample / "site"
    with served(site, Strict) as host, served(tmp_path) as paper, watchful_tab(browser) as tab:
        (tmp_path / "index.html").write_text(f'<iframe src="{host}embed/5x5.html#2026-01-31">')
        tab.goto(paper)
        frame = tab.frame_locator("iframe")
        expect(frame.locator("h1")).to_contain_text("31 January")
        frame.locator("[data-phase]").wait_for()
        expect(frame.locator(".masthead")).to_be_hidden()
        expect(frame.locator("[name=proof]")).to_have_count(0)


@pytest.mark.slow
@pytest.mark.parametrize("options", [{}, {"trailingSlash": True}])
def test_the_manuals_hash_serves_a_host_that_changes_slashes(sample, browser, options):
    headers = [{"source": "**", "headers": [{"key": HEADER, "value": f"{POLICY}; {HASHED}"}]}]
    with (
        clean_address_host(sample, headers=headers, **options) as host,
        watchful_tab(browser, service_workers="block") as tab,
    ):
        for address in "index.html", "daily/2026-01-31/index.html", "rules.html":
            assert tab.goto(f"{host}site/{address}").header_value(HEADER)
            expect(tab.locator("body")).to_have_css("background-color", "rgb(251, 249, 244)")
