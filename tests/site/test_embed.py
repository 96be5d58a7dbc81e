"""A puzzle in an article at another origin, put there with the manual's own line."""

import re
from http import HTTPStatus

import pytest
from playwright.sync_api import expect

from tests.browser import QuietHandler, served
from tests.command import ROOT, SAMPLE, SAMPLE_DATE, stored
from tests.nightly.small import Small

pytestmark = pytest.mark.slow

PATIENCE = 30_000
BLOCK_STORAGE = """if (self !== top) Object.defineProperty(window, "localStorage", {
    get() { throw new DOMException("Blocked", "SecurityError"); },
});"""


@pytest.fixture(scope="module")
def site(sample):
    with served(sample) as host:
        yield f"{host}site/"


@pytest.fixture(scope="module")
def line(site):
    manual = (ROOT / "docs/reference/site.md").read_text(encoding="utf-8")
    return re.search(r"```html\n(.*)\n```", manual)[1].replace(SAMPLE["base_url"], site)


@pytest.fixture
def article(browser, tmp_path):
    """Open a page that holds some HTML."""
    errors = []
    with served(tmp_path) as host, browser.new_context(reduced_motion="reduce") as profile:
        profile.on("weberror", lambda error: errors.append(error.error))
        profile.add_init_script(BLOCK_STORAGE)

        def article(html):
            style = "<style>* { box-sizing: border-box } body { margin: 0 }</style>"
            (tmp_path / "index.html").write_text(f"<!DOCTYPE html>{style}<p>News</p>{html}")
            tab = profile.new_page()
            tab.goto(host)
            return tab, tab.frame_locator("iframe").first

        yield article
    assert errors == []


def numbers(frame):
    frame.locator("[data-phase]").wait_for()
    return [int(text) for text in frame.get_by_role("gridcell").all_text_contents()]


def grid(sample, day, size):
    return next(each["grid"] for each in stored(sample, day) if len(each["grid"]) == size)


def assert_fits(tab):
    """The frame becomes just as tall as its content, and nothing scrolls sideways."""
    inside = tab.locator("iframe").first.element_handle().content_frame()
    inside.wait_for_function("Math.abs(innerHeight - document.body.offsetHeight) <= 1")
    assert inside.evaluate("document.documentElement.scrollWidth <= innerWidth")


def test_todays_puzzle_fits_any_width_and_is_solved_with_no_storage(article, line, sample):
    tab, frame = article(line)
    board = grid(sample, SAMPLE_DATE, 9)
    assert numbers(frame) == [number for row in board for number in row]
    expect(frame.locator(".masthead, .brand, .game-sizes")).to_have_count(0)
    for width in 1200, 600, 320, 700:
        tab.set_viewport_size({"width": width, "height": 700})
        tab.frames[1].wait_for_function(f"innerWidth === {width}")
        assert_fits(tab)
    frame.locator("#how summary").click()
    assert_fits(tab)
    cells = frame.get_by_role("gridcell")
    for row, column in stored(sample, SAMPLE_DATE)[2]["shaded"]:
        cells.nth(9 * row + column).click()
    expect(frame.locator("#status")).to_contain_text("Solved", timeout=PATIENCE)
    expect(frame.locator("#share")).to_have_css("background-color", "rgb(156, 43, 31)")
    expect(frame.locator("#share-line")).to_contain_text(f"site/daily/{SAMPLE_DATE}/9x9.html")
    assert_fits(tab)
    with tab.expect_popup():
        frame.locator(".game-links a").first.click()


@pytest.mark.parametrize("sandbox", ["", 'sandbox="allow-scripts"'])
def test_a_given_days_puzzle(article, line, sample, sandbox):
    tab, frame = article(line.replace('9x9.html"', f'5x5.html#2026-01-27" {sandbox}'))
    expect(frame.locator("h1")).to_contain_text("27 January", timeout=PATIENCE)
    assert numbers(frame) == [number for row in grid(sample, "2026-01-27", 5) for number in row]
    assert_fits(tab)
    expect(frame.locator(".masthead")).to_be_hidden()
    frame.get_by_role("gridcell").first.click()
    expect(frame.locator("[data-state=shaded]")).to_have_count(1)


@pytest.mark.parametrize(
    ("date", "why"),
    [("2026-02-02", "is not out"), ("2026-01-32", "is not valid"), ("2026-01-25", "was no puzzle")],
)
def test_a_date_with_no_puzzle_says_why_and_shows_no_other(article, line, date, why):
    tab, frame = article(line.replace("9x9.html", f"9x9.html#{date}"))
    expect(frame.get_by_text(why)).to_be_visible()
    expect(frame.get_by_role("grid")).to_be_hidden()
    assert_fits(tab)


def test_only_the_frame_itself_sets_its_height(article, line):
    # The script comes late, and the page has two frames of ours and one of its own.
    frame_alone, script = line.split("<script")
    tab, frame = article(f"{frame_alone}{frame_alone}<iframe srcdoc='Advert'></iframe>")
    numbers(frame)
    tab.add_script_tag(url=re.search(r'src="(.*?)"', script)[1])
    assert_fits(tab)
    frames = tab.locator("iframe")
    first, second, advert = (each.element_handle().content_frame() for each in frames.all())
    second.wait_for_function("Math.abs(innerHeight - document.body.offsetHeight) <= 1")
    before = frames.evaluate_all("all => all.map((frame) => frame.style.height)")

    tell = "height => parent.postMessage({ type: 'hitori:height', height }, '*')"
    tab.evaluate("() => { window.heard = 0; addEventListener('message', () => heard++); }")
    for sender, height in (tab, 50), (advert, 50), (first, "50"), (first, -1):
        sender.evaluate(tell, height)
    # The frame is still ours, but what it shows is not.
    second.goto(f"{tab.url}missing")
    second.evaluate(tell, 50)
    tab.wait_for_function("heard >= 5")
    assert frames.evaluate_all("all => all.map((frame) => frame.style.height)") == before


def test_a_frame_far_down_the_page_has_its_height_before_the_reader_gets_there(article, line):
    tab, _ = article(f'<div style="height:5000px"></div>{line.replace("9x9", "5x5")}')
    expect(tab.locator("iframe")).not_to_have_css("height", "900px", timeout=PATIENCE)


def test_the_clock_runs_while_the_board_is_in_view_with_no_tap(article, line):
    gap = '<div style="height:3000px"></div>'
    tab, frame = article(f"{gap}{line.replace('9x9', '5x5')}{gap}")
    numbers(frame)
    clock = frame.get_by_role("timer")
    tab.wait_for_timeout(1200)
    assert clock.text_content() == "0:00"
    tab.mouse.wheel(0, 3000)
    expect(clock).not_to_have_text("0:00")
    # The frame hears late that it is out of view. This observer hears just after the game's own.
    frame.locator("#window").evaluate(
        """(board) => new IntersectionObserver((changes) => {
            window.isOutOfView = !changes.at(-1).isIntersecting;
        }).observe(board)"""
    )
    tab.mouse.wheel(0, -3000)
    tab.wait_for_function("scrollY === 0")
    tab.frames[1].wait_for_function("window.isOutOfView", polling=50)
    stopped = clock.text_content()
    tab.wait_for_timeout(1200)
    assert clock.text_content() == stopped


def test_the_frame_fits_after_the_site_has_moved(article, line, site, tmp_path):
    class Moved(QuietHandler):
        def do_GET(self):
            self.send_response(HTTPStatus.MOVED_PERMANENTLY)
            self.send_header("Location", site + self.path.removeprefix("/old/"))
            self.end_headers()

    with served(tmp_path, Moved) as old_host:
        dated = line.replace("9x9.html", "5x5.html#2026-01-27")
        tab, frame = article(dated.replace(site, f"{old_host}old/"))
        expect(frame.locator("h1")).to_contain_text("27 January")
        assert_fits(tab)


def test_the_frame_fits_inside_a_shadow_root(article, line):
    tab, frame = article(f'<div><template shadowrootmode="open">{line}</template></div>')
    numbers(frame)
    assert_fits(tab)


def test_a_dated_frame_left_open_offers_its_day_and_opens_it(article, line, site, tmp_path):
    small = Small(tmp_path / "daily")
    small.on("2026-01-29", "build")
    with served(small.site) as host:
        tab, frame = article(line.replace(site, host).replace("9x9.html", "5x5.html#2026-01-30"))
        expect(frame.get_by_text("is not out")).to_be_visible()
        small.on("2026-01-30", "build")
        tab.frames[1].evaluate("dispatchEvent(new Event('focus'))")
        frame.get_by_role("link", name="Open them").click()
        expect(frame.locator("h1")).to_contain_text("30 January")
        expect(frame.get_by_role("grid")).to_be_visible()
        assert_fits(tab)
