"""One config and one ledger, in several languages."""

import re
import shutil
from contextlib import ExitStack
from urllib.parse import unquote

import pytest
import zxingcpp
from playwright.sync_api import expect
from pypdf import PdfReader

from publisher.config.publication import load_publication
from publisher.site.advice import advice
from publisher.support.errors import InputError
from tests.browser import axe_violations, served
from tests.command import write_config
from tests.nightly.small import Small, contents
from tests.print.reading import picture
from tests.site.conftest import OWNED
from tests.site.game.player import Player
from tests.site.test_own_pages import pages_of


def printed(path):
    return " ".join(PdfReader(path).pages[0].extract_text().split())


def numbers(page):
    return re.search(r'"numbers":(\[.*?\])', page.read_text(encoding="utf-8"))[1]


def test_a_translation_has_the_same_puzzles_in_its_own_words(owned):
    site, day = owned.site, "daily/2026-01-31"
    assert numbers(site / day / "5x5.html") == numbers(site / "de" / day / "5x5.html")
    pages = pages_of(site)
    assert "Well 👩‍👧 done" in pages[f"{day}/index.html"]
    assert "Gut gemacht 🎄" in pages[f"de/{day}/index.html"]
    assert "For all" in pages["de/index.html"]
    assert "Well done" in printed(site / day / "puzzles-a4.pdf")
    german = owned.output / "print/de/2026-01-31/puzzles-a4.pdf"
    assert "Hitori des Tages" in printed(german) and "Gut gemacht" in printed(german)
    [code] = zxingcpp.read_barcodes(picture(german, dpi=150))
    assert code.text == f"https://example.org/de/{day}/index.html"
    assert "<id>https://example.org/de/feed.xml</id>" in (site / "de/feed.xml").read_text("utf-8")
    assert '"url":"../scores/"' in (site / "de/game/site.js").read_text()
    # The German site lacks these pages, so its links lead to the English ones.
    assert '<a href="../about.html">About</a>' in pages["de/rules.html"]
    assert '<a href="../privacy.html">Datenschutz' in pages["de/über-uns.html"]
    assert "All is well" in owned.on("2026-02-01", "verify")


def test_every_page_names_its_versions_and_is_in_the_sitemap(owned):
    def address(url):
        path = unquote(url).removeprefix("https://example.org/")
        return path if path.endswith(".html") else f"{path}index.html"

    pages = pages_of(owned.site)
    listed = re.findall("<loc>(.*?)<", (owned.site / "sitemap.xml").read_text())
    indexed = {name: html for name, html in pages.items() if "noindex" not in html}
    assert sorted(map(address, listed)) == sorted(indexed)
    for name, html in indexed.items():
        english = name.removeprefix("de/")
        meant = {"en": english, "de": f"de/{english}"}
        named = dict(re.findall(r'<link rel="alternate" hreflang="(..)" href="(.*?)"', html))
        assert {tag: address(url) for tag, url in named.items()} == {
            tag: page for tag, page in meant.items() if page in pages
        }


@pytest.mark.parametrize(
    ("translations", "message"),
    [
        ({"de": {"sizes": [9]}}, r"yaml:\d+: translations.de.sizes: is the same in every language"),
        ({"de": {"language": "de"}}, "translations.de.language: is not needed"),
        ({"English": {}}, "translations.english: the site is already in en"),
        ({"de": {}, "german": {}}, "already in de"),
        ({"jp": {}}, "translations.jp: 'jp' is not a language's code.*did you mean 'ja'"),
        ({"de": {"pages": ["gone.md"]}}, r"translations.de.pages\[1\]: there is no file"),
        ({"de": {"menu": [{"title": "A", "link": "x"}]}}, r"translations.de.menu\[1\].link: 'x' l"),
    ],
)
def test_a_mistake_is_named_within_its_translation(tmp_path, translations, message):
    with pytest.raises(InputError, match=message):
        load_publication(write_config(tmp_path, translations=translations))


def test_a_tagline_stays_in_its_own_language(tmp_path):
    translations = {"de": {}, "en-US": {}, "fr": {"tagline": "Chaque jour"}}
    config = load_publication(write_config(tmp_path, tagline="Daily", translations=translations))
    assert [site.tagline for site in config.sites] == ["Daily", "", "Daily", "Chaque jour"]


@pytest.mark.slow
@pytest.mark.parametrize("notes_lost", [False, True])
def test_changes_reach_every_language_and_a_removed_one_leaves_nothing(owned, tmp_path, notes_lost):
    small = Small(shutil.copytree(owned.folder, tmp_path / "copy"), configure=False)

    def build(*flags):
        if notes_lost:
            shutil.rmtree(small.output / ".state")
        return small.on("2026-02-01", "build", *flags)

    small.on("2026-02-01", "build", "--date", "2026-02-03")
    sheet = small.output / "print/de/2026-02-03/puzzles-a4.pdf"
    before = sheet.read_bytes()
    small.on("2026-02-01", "replace", "2026-02-03", "--size", 5)
    assert sheet.read_bytes() != before
    build("--date", "2026-02-02", "--publish-future")
    assert (small.site / "de/daily/2026-02-02/5x5.html").exists()
    build("--withdraw")
    assert not list(small.site.rglob("2026-02-02"))

    for name in "de/500.html", "de/static/mine.png", "fr/index.html":
        (small.site / name).parent.mkdir(exist_ok=True)
        (small.site / name).write_text("mine")
    removed = dict.fromkeys(["translations", "menu", "head_html"])
    small.configure(**OWNED | removed | {"pages": ["privacy.md"]})
    build()
    assert not (small.site / "de").exists() and not (small.site / "fr").exists()
    assert list(contents(small.output / "set-aside").values()).count(b"mine") == 3
    assert (small.output / "print/de").exists() == notes_lost
    assert not (small.site / "about.html").exists() and not list(small.site.rglob("our-map*"))
    assert not list(small.site.rglob("*-embed.html"))
    assert "All is well" in small.on("2026-02-01", "verify")


@pytest.mark.slow
def test_a_player_takes_their_game_into_the_other_language_and_offline(owned, browser):
    phone = {"viewport": {"width": 320, "height": 640}}
    with browser.new_context(**phone) as profile, ExitStack() as server:
        host, tab = server.enter_context(served(owned.output)), profile.new_page()
        tab.goto(f"{host}site/daily/2026-02-01/5x5.html")
        tab.get_by_role("gridcell").first.click()
        tab.get_by_role("link", name="Deutsch").click()
        expect(tab).to_have_url(f"{host}site/de/daily/2026-02-01/5x5.html")
        expect(tab.get_by_role("gridcell").first).to_have_attribute("data-state", "shaded")
        keys = tab.evaluate("Object.keys(localStorage)")
        assert keys and all(key.startswith("hitori:1:/site/#") for key in keys)

        tab.wait_for_function("navigator.serviceWorker.controller?.scriptURL.includes('/de/')")
        tab.goto(f"{host}site/de/daily/2026-01-31/answers.html#size-5")
        tab.get_by_role("link", name="English").click()
        expect(tab).to_have_url(f"{host}site/daily/2026-01-31/answers.html#size-5")
        tab.goto(f"{host}site/about.html")
        assert tab.evaluate("document.documentElement.scrollWidth") == 320
        assert axe_violations(tab) == []

        tab.wait_for_function("navigator.serviceWorker.controller")
        server.close()
        tab.goto(f"{host}site/de/über-uns.html")
        assert tab.locator("main img").evaluate("picture => picture.naturalWidth") == 900
        tab.get_by_role("link", name="Datenschutz").click()
        expect(tab.locator("h1")).to_have_text("Privacy")


@pytest.mark.slow
def test_an_unlimited_board_and_the_theme_cross_over_and_hints_change_language(owned, browser):
    with served(owned.output) as host, browser.new_page(service_workers="block") as tab:
        tab.goto(f"{host}site/play.html")
        player = Player(tab).ready()
        tab.click("#settings")
        tab.select_option("#theme", "dark")
        player.press("Hint")
        before = player.numbers(), player.shaded()
        tab.get_by_role("link", name="Deutsch").click()
        expect(player.status).to_contain_text("wie Sie es verlassen haben")
        assert (player.numbers(), player.shaded()) == before
        expect(tab.locator("html")).to_have_attribute("data-theme", "dark")
        player.press("Tipp")
        expect(player.status).to_contain_text("Zeile")


@pytest.mark.slow
@pytest.mark.parametrize("page", ["walkthrough.html", "daily/2026-01-31/answers.html#size-5"])
def test_on_a_phone_a_step_is_in_view_and_crosses_over_from_the_top(owned, browser, page):
    phone = {"viewport": {"width": 360, "height": 640}, "service_workers": "block"}
    with served(owned.output) as host, browser.new_page(**phone) as tab:
        tab.goto(f"{host}site/{page}")
        assert tab.locator(".languages").evaluate("switcher => switcher.offsetTop") == 0
        next_step, places = tab.get_by_role("button", name="Next"), []
        next_step.evaluate("button => button.scrollIntoView(false)")
        for _ in range(3):
            next_step.click()
            expect(tab.locator(".stepper .reason")).to_be_in_viewport(ratio=0.99)
            places.append(next_step.bounding_box())
        assert places == places[:1] * 3
        tab.get_by_role("link", name="Deutsch").click()
        expect(tab).to_have_url(f"{host}site/de/{page}")
        expect(tab.get_by_role("slider")).to_have_value("3")
        tab.reload()
        tab.get_by_role("link", name="English").click()
        expect(tab).to_have_url(f"{host}site/{page}")
        expect(tab.get_by_role("slider")).to_have_value("3")


def test_a_base_of_the_owners_that_lacks_the_switch_is_named(tmp_path):
    small = Small(tmp_path)
    (own := small.config.parent / "own").mkdir()
    small.configure(templates="own", translations={"de": {}})
    for part in "site-links", "languages":
        (own / "base.html").write_text(f'{{% include "parts/{part}.html" %}}')
        said = " ".join(advice(load_publication(small.config)))
        assert ("replaces ours whole" in said) == (part == "site-links")


@pytest.mark.slow
def test_the_404_page_speaks_the_language_of_the_missing_address(owned, browser):
    with served(owned.output) as host, browser.new_page(service_workers="block") as tab:
        lost = f"{host}site/de/daily/no/such.html"
        tab.route(lost, lambda route: route.fulfill(status=404, path=owned.site / "404.html"))
        tab.goto(lost)
        expect(tab.locator(".brand")).to_have_text("Hitori des Tages")
        expect(tab.locator(".brand")).to_have_attribute("href", f"{host}site/de/index.html")
        english = tab.get_by_role("link", name="English")
        expect(english).to_have_attribute("href", f"{host}site/index.html")
