"""Screen readers, small screens, dark rooms, printers, and browsers without scripts."""

import gzip
import io
import re
import subprocess
from collections import Counter
from urllib.parse import urlsplit

import pypdfium2
import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.browser import axe_violations, node_module
from tests.site.game.player import PHONE, daily

ANIMATIONS = "document.getAnimations().length"


def brightness(player, square):
    """Of a square's ground as drawn, from 0 to 255."""
    picture = Image.open(io.BytesIO(player.cells.nth(square).screenshot())).convert("L")
    return picture.getpixel((picture.width // 5, picture.height // 5))


def test_a_screen_reader_hears_each_square_and_each_change(visit):
    player = visit(daily())
    name = f"Row 2, column 3: {player.numbers()[7]}"
    grid = player.page.get_by_role("grid", name="Hitori board, 5×5")
    assert grid.get_by_role("row").count() == 5
    spoken = player.page.locator("#spoken[aria-live]")
    expect(player.cells.nth(7)).to_have_accessible_name(f"{name}, unmarked")
    for state in "shaded", "circled":
        player.activate([7])
        expect(player.cells.nth(7)).to_have_accessible_name(f"{name}, {state}")
        expect(spoken).to_have_text(f"{name}, {state}")
    player.activate([0])
    player.press("Restart")
    player.press("Undo")
    expect(spoken).to_have_text("2 squares changed.")


def test_the_board_is_one_tab_stop_with_a_visible_cursor_that_pausing_keeps(visit):
    player = visit(daily())
    player.click(7)
    player.button("Pause").focus()
    player.keys("Tab")
    assert player.cursor() == [7]
    expect(player.cells.nth(7)).to_have_css("outline-style", "solid")
    player.keys("p")
    expect(player.page.locator("#resume")).to_be_focused()
    player.keys("Enter")
    assert (player.cursor(), player.shaded()) == ([7], [7])
    player.keys("Tab")
    expect(player.button("Undo")).to_be_focused()


@pytest.mark.parametrize(
    ("address", "options"),
    [(daily(), {"color_scheme": "light"}), ("play.html#5-easy", {"color_scheme": "dark", **PHONE})],
    ids=["daily-light", "unlimited-dark"],
)
def test_axe_finds_nothing_in_any_state(visit, address, options):
    player = visit(address, real_time=True, **options)
    player.page.locator("details").evaluate_all("all => all.forEach(it => it.open = true)")
    player.keys("r", "h")
    assert axe_violations(player.page) == []
    player.press("Restart")
    player.activate([1, 5, 6, 18, 18])
    assert axe_violations(player.page) == []
    player.keys("p")
    assert axe_violations(player.page) == []
    player.keys("p")
    player.press("Restart")
    player.activate(player.answer())
    assert axe_violations(player.page) == []


@pytest.mark.parametrize("motion", ["reduce", "no-preference"])
def test_the_win_moves_only_for_those_who_allow_it(visit, motion):
    player = visit(daily(), reduced_motion=motion)
    moving = player.cells.evaluate_all(
        f"(cells, answer) => (answer.forEach(at => cells[at].click()), {ANIMATIONS})",
        player.answer(),
    )
    assert (moving > 0) == (motion == "no-preference")


@pytest.mark.parametrize("options", [{"color_scheme": "dark"}, {"forced_colors": "active"}])
def test_a_shaded_square_is_the_dark_one_in_any_colours(visit, options):
    player = visit(daily(), **options)
    player.activate([12])
    assert brightness(player, 12) < 60 < 180 < brightness(player, 0)


@pytest.mark.parametrize("address", [daily(12), "play.html#12-easy"])
def test_a_12x12_and_its_buttons_fit_a_360_px_screen(visit, address):
    player = visit(address, **PHONE)
    assert player.page.evaluate("document.documentElement.scrollWidth") == 360
    expect(player.button("Zoom")).to_be_hidden()
    for target in player.cells.last, *map(player.button, ("Undo", "Hint", "Pause")):
        expect(target).to_be_in_viewport(ratio=1)
        assert min(target.bounding_box()[side] for side in ("width", "height")) >= 24


def test_the_shading_is_printed_on_one_page(visit):
    player = visit(daily(), color_scheme="dark")

    def ink():
        [sheet] = pypdfium2.PdfDocument(player.page.pdf(print_background=False))
        return sum(sheet.render().to_pil().convert("L").histogram()[:70])

    blank = ink()
    player.activate([0, 12])
    assert ink() - blank > 2 * 40 * 40


def test_every_line_of_the_grid_is_printed(visit):
    [sheet] = pypdfium2.PdfDocument(visit(daily(9)).page.pdf())
    picture = sheet.render().to_pil().convert("L")
    rows = (picture.crop((0, y, picture.width, y + 1)).tobytes() for y in range(picture.height))
    # Between two rows of numbers, the only ink is the frame and the lines inside it.
    crossings = Counter(len(re.findall(rb"[\0-\xe0]+", row)) for row in rows)
    del crossings[0]
    assert crossings.most_common(1)[0][0] == 10


def test_without_scripts_the_page_shows_the_board_and_links_its_sheets(visit):
    player = visit(daily(7), java_script_enabled=False)
    assert player.numbers() == visit(daily(7)).numbers()
    expect(player.cells.last).to_be_visible()
    assert player.page.get_by_role("button").count() == 0
    sheet = player.page.get_by_role("link", name="A4 PDF")
    expect(sheet).to_have_attribute("href", "puzzles-a4.pdf")
    page = visit("play.html", java_script_enabled=False).page
    expect(page.locator("noscript a")).to_be_visible()


@pytest.mark.parametrize("address", [daily(12, "master"), "play.html#12-master"])
def test_script_and_style_stay_under_70_kb_gzipped(visit, sample, address):
    page = visit(address, real_time=True).page
    loaded = page.evaluate("performance.getEntriesByType('resource').map(it => it.name)")
    files = [sample / urlsplit(url).path[1:] for url in loaded]
    files = [file for file in files if file.suffix in (".js", ".css")]
    assert {"site.css", "site.js", "play.js"} < {file.name for file in files}
    assert sum(len(gzip.compress(file.read_bytes())) for file in files) < 70_000


def test_the_pages_are_valid_html_as_served_and_as_played(visit, sample, odd, tmp_path):
    player = visit(daily())
    player.keys("h")
    player.solve()
    (tmp_path / "played.html").write_text(player.page.content(), encoding="utf-8")
    pages = [sample / "site" / daily(), sample / "site/play.html", tmp_path / "played.html"]
    pages.append(odd / "site/daily/2026-02-01/25x25.html")
    command = [node_module(".bin/html-validate"), "--preset", "standard", *pages]
    done = subprocess.run(command, capture_output=True, text=True, check=False)
    assert done.returncode == 0, done.stdout + done.stderr
