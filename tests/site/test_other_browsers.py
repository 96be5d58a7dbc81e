"""The main paths in Firefox and WebKit. Everything else is tested in Chromium."""

import json
from pathlib import Path

import pytest
from selenium.common.exceptions import StaleElementReferenceException
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.support.wait import WebDriverWait

from publisher.engine.board import Board
from publisher.engine.prover import prove
from tests.browser import served
from tests.command import ROOT
from tests.site import other_browsers
from tests.site.other_browsers import virtual_screen, xdotool

pytestmark = pytest.mark.slow

DAILY = "daily/2026-01-26/5x5.html"
EXPORT = ROOT / "tests" / "fixtures" / "game" / "format-1" / "export.json"
# It passes the call on, so the browser's own checks and answer are the real ones.
WATCH_SHARING = """const share = navigator.share.bind(navigator);
navigator.share = (data) => {
    window.shared = { ...data, inTap: navigator.userActivation.isActive };
    return share(data).catch((error) => { shared.error = error.name; throw error; });
};"""


class Visitor:
    def __init__(self, driver, screen, downloads):
        self.driver, self.screen, self.downloads = driver, screen, downloads
        self.is_firefox = driver.name == "firefox"
        self.run = driver.execute_script

    def until(self, condition):
        patient = WebDriverWait(self.driver, 60, 0.1, [StaleElementReferenceException])
        return patient.until(lambda _: condition())

    def all(self, selector):
        return self.driver.find_elements("css selector", selector)

    def one(self, selector):
        return self.until(lambda: self.all(selector))[0]

    def reads(self, selector, text):
        self.until(lambda: text in self.one(selector).get_property("textContent"))

    def click(self, selector):
        element = self.one(selector)
        self.run("arguments[0].scrollIntoView({ block: 'center' })", element)
        element.click()

    def open_game(self, address):
        self.driver.get(address)
        self.one("[data-phase]")

    def squares(self, reading):
        return self.run(f"return [...document.querySelectorAll('[role=gridcell]')].map({reading})")

    def numbers(self):
        return self.squares("cell => Number(cell.textContent)")

    def marked(self, state):
        states = self.squares("cell => cell.dataset.state")
        return [square for square, found in enumerate(states) if found == state]

    def solve(self):
        numbers, cells = self.numbers(), self.all("[role=gridcell]")
        answer = prove(Board([numbers[at : at + 5] for at in range(0, 25, 5)])).shaded
        for square in {5 * row + column for row, column in answer} - set(self.marked("shaded")):
            cells[square].click()
        self.reads("#status", "Solved")


@pytest.fixture(scope="module", params=["firefox", "webkit"])
def visitor(request, tmp_path_factory):
    downloads = tmp_path_factory.mktemp("downloads")
    with (
        virtual_screen() as screen,
        getattr(other_browsers, request.param)(screen, downloads) as driver,
    ):
        driver.set_window_size(1100, 900)
        yield Visitor(driver, screen, downloads)


@pytest.fixture
def site(sample):
    """A new port is a new origin, with nothing stored."""
    with served(sample) as host:
        yield f"{host}site/"


def test_a_daily_puzzle_is_marked_kept_hinted_solved_and_shared(visitor, site):
    visitor.open_game(site + DAILY)
    first = visitor.one("[role=gridcell]")
    assert first.size["width"] == pytest.approx(first.size["height"], abs=1)
    first.click()
    ActionChains(visitor.driver).send_keys(Keys.ARROW_DOWN, Keys.ARROW_DOWN, Keys.SPACE).perform()
    assert visitor.marked("shaded") == [0, 10]
    visitor.driver.refresh()
    visitor.until(lambda: visitor.marked("shaded") == [0, 10])
    visitor.click("#undo")
    visitor.click("#undo")
    assert visitor.marked("shaded") == []
    visitor.click("#hint")
    visitor.reads("#status", "row")
    visitor.solve()

    if visitor.is_firefox:
        visitor.run(WATCH_SHARING)
    line = visitor.one("#share-line").get_property("textContent")
    assert line.endswith(site + DAILY)
    visitor.until(lambda: visitor.click("#share") or visitor.one("#share-note").text)
    if visitor.is_firefox:
        # Linux has no sheet, so Firefox takes the call as far as opening one.
        shared = {"text": line, "inTap": True, "error": "NotSupportedError"}
        assert visitor.run("return shared") == shared
        assert visitor.run("return String(getSelection())") == line
    else:
        visitor.run("document.body.appendChild(document.createElement('textarea')).focus()")
        ActionChains(visitor.driver).key_down(Keys.CONTROL).send_keys("v").key_up(
            Keys.CONTROL
        ).perform()
        visitor.until(lambda: visitor.one("textarea").get_property("value") == line)
    visitor.driver.get(f"{site}daily/2026-01-26/index.html")
    visitor.one("[data-puzzle='2026-01-26/5'][data-solved]")


def test_a_trial_and_the_theme_survive_a_reload(visitor, site):
    def ground():
        return visitor.run("return getComputedStyle(document.body).backgroundColor")

    visitor.open_game(site + DAILY)
    light = ground()
    visitor.click("#trial")
    visitor.click("[role=gridcell]")
    visitor.click("#settings")
    visitor.click("#theme [value=dark]")
    visitor.until(lambda: ground() != light)
    visitor.driver.refresh()
    visitor.one("[data-trial]")
    visitor.click("#trial-drop")
    assert visitor.marked("shaded") == []
    visitor.driver.get(f"{site}rules.html")
    assert ground() != light


def test_a_file_is_imported_through_the_picker(visitor, site):
    visitor.open_game(site + DAILY)
    visitor.click("#records summary")
    if visitor.is_firefox:
        visitor.click("#import")
        search = "search", "--onlyvisible", "--name", "File Upload"
        (picker,) = visitor.until(lambda: xdotool(visitor.screen, *search))
        xdotool(visitor.screen, "windowfocus", "--sync", picker, "key", "ctrl+l", "type", EXPORT)
        visitor.until(
            lambda: xdotool(visitor.screen, "key", "Return") or visitor.one("#import-note").text
        )
    else:
        # Under automation WebKit opens no picker, and takes the driver's file in its place.
        visitor.one("#import-file").send_keys(str(EXPORT))
    names = [name for name in json.loads(EXPORT.read_text())["entries"] if "solved:" in name]
    assert names
    visitor.until(
        lambda: all(
            name in visitor.run("return String(Object.keys(localStorage))") for name in names
        )
    )
    if visitor.is_firefox:
        visitor.click("#export")
        saved = visitor.until(
            lambda: "".join(map(Path.read_text, visitor.downloads.glob("*.json")))
        )
        assert set(names) <= json.loads(saved)["entries"].keys()


def test_unlimited_boards_are_dealt_with_the_server_stopped(visitor, sample):
    with served(sample) as host:
        visitor.driver.get(f"{host}site/index.html")
        visitor.until(lambda: visitor.run("return !!navigator.serviceWorker.controller"))
    visitor.open_game(f"{host}site/play.html#5-easy")
    visitor.solve()
    visitor.click("#size option[value='7']")
    visitor.until(lambda: len(visitor.numbers()) == 49)
    visitor.open_game(f"{host}site/{DAILY}")
    visitor.solve()


def test_from_disk_a_puzzle_leads_to_its_own_answer(visitor, sample):
    visitor.open_game((sample / "site" / "daily" / "2026-01-30" / "7x7.html").as_uri())
    visitor.click("a[href*=answers]")
    visitor.click("#size-7 .stalls button")
    assert not visitor.one("#size-5").is_displayed()
    heading = visitor.one("#size-7 .stepper .kicker").get_property("textContent")
    assert "Stall 1" in heading
    visitor.click(".brand")
    visitor.one(".boards")
    visitor.driver.back()
    visitor.reads("#size-7 .stepper .kicker", heading)
    assert f"Step {visitor.one('#size-7 input').get_property('value')} of" in heading


def test_an_embedded_puzzle_fits_and_plays(visitor, site, tmp_path):
    frame = f'<iframe src="{site}embed/5x5.html#2026-01-26" width="500"></iframe>'
    (tmp_path / "index.html").write_text(f'{frame}<script src="{site}embed.js"></script>')
    with served(tmp_path) as article:
        visitor.driver.get(article)
        visitor.until(lambda: visitor.one("iframe").size["height"] > 500)
        visitor.driver.switch_to.frame(visitor.one("iframe"))
        visitor.one("[data-phase]")
        visitor.solve()
        assert not visitor.one(".masthead").is_displayed()
        visitor.until(
            lambda: visitor.run("return Math.abs(innerHeight - document.body.offsetHeight) <= 1")
        )
        visitor.driver.switch_to.default_content()
