"""A day's answers, as a stuck reader uses them."""

import pypdfium2
import pytest
from playwright.sync_api import expect

from publisher.engine.board import Board
from publisher.engine.solver import climb
from tests.command import SAMPLE_DATE, publish, stored
from tests.site.reading import read_diagram


@pytest.fixture(scope="module")
def masters(tmp_path_factory):
    settings = {"sizes": [5, 7], "levels": "master", "pool_size": 1, "paper": ["a4"]}
    folder = tmp_path_factory.mktemp("masters")
    return publish(folder, start=SAMPLE_DATE, answers_after_days=0, **settings)


@pytest.fixture(scope="module")
def puzzle(masters):
    return stored(masters, SAMPLE_DATE)[1]


@pytest.fixture(scope="module")
def usual_tab(browser):
    with browser.new_page() as tab:
        yield tab


@pytest.fixture
def tab(masters, usual_tab):
    """On the 7×7's answers, by way of that puzzle's own link."""
    usual_tab.goto((masters / "site" / "daily" / SAMPLE_DATE / "7x7.html").as_uri())
    usual_tab.get_by_role("link", name="Answers").click()
    expect(usual_tab.get_by_role("slider")).to_be_visible(timeout=30_000)
    return usual_tab


def board(tab, size=7):
    return tab.locator(f"#size-{size} .solution > svg")


def showing(tab, size=7):
    return read_diagram(board(tab, size).evaluate("svg => svg.outerHTML"))


def press(tab, name):
    tab.get_by_role("button", name=name).click()


def test_a_puzzles_link_opens_its_board_at_the_start_and_shows_no_other(tab, masters):
    expect(tab.locator("svg:visible")).to_have_count(1)
    expect(board(tab)).to_be_in_viewport(ratio=1)
    assert showing(tab)["shade"] == set()
    tab.get_by_role("link", name="5×5", exact=True).click()
    expect(board(tab)).to_be_hidden()
    expect(tab.get_by_role("slider")).to_have_value("0")
    assert showing(tab, 5)["shade"] == set()
    tab.get_by_role("link", name="Every answer").click()
    expect(tab.get_by_role("slider").first).to_have_attribute("aria-valuetext", "The answer")
    for each in stored(masters, SAMPLE_DATE):
        expect(board(tab, len(each["grid"]))).to_be_visible()
        assert showing(tab, len(each["grid"]))["shade"] == set(map(tuple, each["shaded"]))


def test_back_and_reload_keep_the_board_and_the_slider_together(tab):
    tab.get_by_role("slider").fill("6")
    press(tab, "Next")
    before = showing(tab)
    tab.get_by_role("link", name="Rules").click()
    for come_back in tab.go_back, tab.reload:
        come_back()
        expect(tab.get_by_role("slider")).to_have_value("7")
        expect(tab.locator("#size-7 .stepper .kicker")).to_contain_text("Step 7 of")
        assert showing(tab) == before


def test_each_stall_is_one_press_away_and_shows_its_numbered_chain(tab, puzzle):
    solve = climb(Board(puzzle["grid"]))
    assert solve.stalls
    expect(tab.locator("#size-7 li .stall")).to_have_count(len(solve.stalls))
    for place, index in enumerate(solve.stalls, 1):
        press(tab, f"Stall {place},")
        heading = f"Step {index + 1} of {len(solve.steps)} · Stall {place} of {len(solve.stalls)}"
        expect(tab.locator("#size-7 .stepper .kicker")).to_have_text(heading)
        step, drawn = solve.steps[index], showing(tab)
        discs = board(tab).locator(".order circle").all()
        numbered = [tuple(int(disc.get_attribute(a)) // 20 for a in ("cy", "cx")) for disc in discs]
        assert numbered == [link.square for link in step.chain]
        assert all(
            (link.square in drawn["shade"]) == (link.mark == "shaded") for link in step.chain
        )
        assert drawn["wrong"] == set(step.breach.squares)
    press(tab, "Answer")
    assert (showing(tab)["shade"], showing(tab)["wrong"]) == (
        set(map(tuple, puzzle["shaded"])),
        set(),
    )
    expect(board(tab).locator(".order")).to_have_count(0)


def test_a_page_printed_mid_solve_is_the_page_printed_at_the_answer(tab):
    def printed(page):
        (sheet,) = pypdfium2.PdfDocument(page.pdf())
        return sheet.render().to_pil().tobytes()

    press(tab, "Stall 1,")
    midway, on_screen = printed(tab), showing(tab)
    expect(board(tab).locator(".order")).to_be_visible()
    with tab.context.browser.new_page(java_script_enabled=False) as plain:
        plain.goto(tab.url)
        assert midway == printed(plain)
    assert showing(tab) == on_screen


def test_the_board_its_buttons_and_its_reason_fit_a_phone(tab):
    tab.get_by_role("slider").fill("1")
    panel = tab.locator("#size-7 .stepper")
    for width, height in (568, 320), (844, 390), (360, 640):
        tab.set_viewport_size({"width": width, "height": height})
        tab.evaluate("document.querySelector(':target').scrollIntoView()")
        for part in board(tab), *panel.locator(".buttons, input, .stalls, .kicker").all():
            expect(part).to_be_in_viewport(ratio=0.99)
        expect(panel.locator(".reason")).to_be_in_viewport(ratio=0.4)
        assert tab.evaluate("document.documentElement.scrollWidth") == width


def test_each_what_if_fits_a_small_phone_with_its_board(tab):
    tab.set_viewport_size({"width": 375, "height": 553})
    for stall in tab.locator("#size-7 .stalls button").all():
        stall.click()
        parts = board(tab), tab.locator("#size-7 .stepper .reason")
        for part in parts:
            expect(part).to_be_in_viewport(ratio=0.99)
        above, below = (part.bounding_box() for part in parts)
        assert 230 < above["height"] <= below["y"] - above["y"]


def test_a_lessons_what_if_fits_a_small_phone_with_its_reason(tab, masters):
    tab.set_viewport_size({"width": 375, "height": 553})
    tab.goto((masters / "site" / "techniques" / "short-chains.html").as_uri())
    row, column = (
        int(tab.locator("#try [data-row]").first.get_attribute(f"data-{way}")) + 1
        for way in ("row", "column")
    )
    press(tab, f"row {row}, column {column}")
    parts = tab.locator(".example:has(.chain), #try").all()
    assert len(parts) == 3
    for part in parts:
        above, below = (
            part.locator(it).first.bounding_box() for it in (".chain, .pick", ".reason")
        )
        assert above["width"] > 220 and below["y"] + below["height"] - above["y"] <= 553


def test_a_days_link_opens_every_board_unsolved(tab, masters):
    tab.goto((masters / "site" / "daily" / SAMPLE_DATE / "index.html").as_uri())
    tab.get_by_role("link", name="See each answer").click()
    expect(tab.get_by_role("slider")).to_have_count(2)
    assert tab.url.endswith("answers.html")
    assert showing(tab, 5)["shade"] == showing(tab, 7)["shade"] == set()
    expect(tab.get_by_text("is not ranked").first).to_be_in_viewport(ratio=1)
    tab.get_by_role("link", name="Every answer").click()
    expect(tab.get_by_role("slider").first).to_have_attribute("aria-valuetext", "The answer")


def test_an_exercise_calls_a_square_right_that_leads_nowhere(tab, masters):
    tab.goto((masters / "site" / "techniques" / "short-chains.html").as_uri())
    square = tab.get_by_role("button", name="row 3, column 4")
    square.click()
    expect(square).to_have_attribute("data-verdict", "right")
    expect(tab.get_by_role("status")).to_contain_text("leads nowhere")
