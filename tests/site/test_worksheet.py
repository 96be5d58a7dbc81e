"""worksheet.html, printed to PDF by a real browser and read back."""

import ctypes
import json
import re

import pypdfium2
import pytest
from playwright.sync_api import expect
from pypdfium2 import raw

from publisher import solve
from publisher.engine.board import Board
from publisher.engine.solver import climb
from publisher.engine.techniques import RUNG_OF
from publisher.wording.words import Wording
from tests.browser import axe_violations, served
from tests.command import ROOT, SAMPLE, publish
from tests.print.reading import MM, ODD_TITLE, boards, page_size, texts

POOL = 4


def built(folder, **settings):
    day = "2026-01-26"
    return publish(folder, day, start=day, paper=["a4"], **settings) / "site"


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("worksheet")
    return built(folder, sizes=[5, 9], pool_size=POOL, title=ODD_TITLE, translations={"de": {}})


@pytest.fixture
def page(browser):
    errors = []
    # A phone in the dark: neither may show on paper.
    with browser.new_context(
        viewport={"width": 375, "height": 553}, color_scheme="dark", service_workers="block"
    ) as context:
        opened = context.new_page()
        opened.on("pageerror", lambda error: errors.append(error))
        yield opened
    assert errors == []


def choose(page, size, level, number, large=False):
    page.get_by_label("Size").select_option(str(size))
    page.get_by_label("Level").select_option(level)
    page.get_by_label("Puzzles", exact=True).fill(str(number))
    page.get_by_label("Large type").set_checked(large)
    expect(page.get_by_role("status")).to_contain_text("Ready to print")


def printed(page, path, paper="A4"):
    """The puzzles and the key. Backgrounds are off, as in a print dialog."""
    page.pdf(path=path, format=paper)
    assert len(texts(path)) == page.locator(".sheet").count()
    found = boards(path)
    width, height = page_size(path)
    for left, right, top, bottom in (board.edges for board in found):
        assert min(left, width - right, height - top, bottom) > 12 * MM
    return [b for b in found if not b.shaded], [b for b in found if b.shaded]


def smallest_type(path):
    """A browser scales its text with a matrix."""
    sizes = []
    for sheet in pypdfium2.PdfDocument(path):
        for item in sheet.get_objects([raw.FPDF_PAGEOBJ_TEXT]):
            size = ctypes.c_float()
            raw.FPDFTextObj_GetFontSize(item, size)
            sizes.append(size.value * abs(item.get_matrix().d))
    return round(min(sizes), 1)


def fingerprints(puzzles):
    return {Board(puzzle.grid).fingerprint() for puzzle in puzzles}


@pytest.mark.parametrize(
    ("size", "level", "paper", "large"), [(9, "hard", "A4", False), (5, "medium", "Letter", True)]
)
def test_the_printed_boards_are_true_and_match_their_key(
    sample, page, tmp_path, size, level, paper, large
):
    page.goto((sample / "site" / "printable.html").as_uri())
    page.get_by_role("link", name="Make your own worksheet").click()
    count = SAMPLE["pool_size"]
    choose(page, size, level, count, large)
    puzzles, key = printed(page, tmp_path / "sheet.pdf", paper)
    assert len(fingerprints(puzzles)) == count and puzzles[-1].page < key[0].page
    for number, (puzzle, answer) in enumerate(zip(puzzles, key, strict=True), 1):
        solution = solve(puzzle.grid)
        assert (len(puzzle.grid), solution.level, answer.grid) == (size, level, puzzle.grid)
        assert answer.shaded == sorted(map(list, solution.shaded))
        assert puzzle.side >= 9 * MM and f"Puzzle {number}" in puzzle.above
    first = texts(tmp_path / "sheet.pdf")[0]
    assert SAMPLE["title"] in first and "no number repeats" in first and "Large type" not in first
    assert smallest_type(tmp_path / "sheet.pdf") >= (18 if large else 7)


@pytest.mark.slow
def test_a_reload_keeps_the_boards_and_the_next_visit_has_others(site, page, tmp_path):
    def visit():
        page.goto((site / "worksheet.html").as_uri())
        choose(page, 5, "master", 2)

    visit()
    first, _ = printed(page, tmp_path / "first.pdf")
    assert ODD_TITLE in texts(tmp_path / "first.pdf")[0]
    page.get_by_label("Answer key").uncheck()
    page.reload()
    expect(page.get_by_role("status")).to_have_text("Ready to print, on 1 page.")
    again, key = printed(page, tmp_path / "again.pdf")
    assert ([puzzle.grid for puzzle in again], key) == ([puzzle.grid for puzzle in first], [])
    page.goto((site / "rules.html").as_uri())
    visit()
    assert not fingerprints(first) & fingerprints(printed(page, tmp_path / "next.pdf")[0])


@pytest.fixture
def address(site):
    with served(site) as root:
        yield f"{root}worksheet.html"


@pytest.mark.slow
def test_it_says_when_boards_repeat_or_do_not_load(site, address, page):
    page.goto(address)
    choose(page, 5, "hard", 999)
    expect(page.get_by_role("status")).to_contain_text(f"Only {POOL} puzzles of this kind")
    assert page.locator(".sheet-board").count() == 2 * 60
    page.route("**/pool/*", lambda route: route.abort())
    page.get_by_label("Size").select_option("9")
    expect(page.get_by_role("status")).to_contain_text("could not be loaded")
    assert page.locator(".sheet").count() == 0
    page.unroute("**/pool/*")
    page.get_by_label("Puzzles", exact=True).fill("1")
    page.evaluate("() => { window.print = () => (document.title = 'printed'); }")
    page.get_by_role("button", name="Print").click()
    expect(page).to_have_title("printed")
    assert page.evaluate("document.documentElement.scrollWidth") == 375
    assert axe_violations(page) == []
    assert "worksheet.html" in (site / "sitemap.xml").read_text()


@pytest.mark.slow
def test_large_type_holds_17_by_17_and_is_honest_beyond(page, tmp_path):
    page.goto(
        (built(tmp_path, sizes=[17, 18], pool_size=1, levels="easy") / "worksheet.html").as_uri()
    )
    choose(page, 17, "easy", 1, large=True)
    (puzzle,), _ = printed(page, tmp_path / "sheet.pdf", "Letter")
    assert len(puzzle.grid) == 17 and smallest_type(tmp_path / "sheet.pdf") >= 18
    choose(page, 18, "easy", 1, large=True)
    expect(page.get_by_role("status")).to_contain_text("its numbers are 17 point and not 18")


def codes(path):
    return {re.search(r"Set (\w{5})", text)[1] for text in texts(path)}


def grids(found):
    return [board.grid for board in found]


@pytest.mark.slow
def test_a_printed_set_keeps_its_boards_and_its_key_prints_on_a_later_visit(
    address, page, tmp_path
):
    first, again, other, later = (tmp_path / f"{name}.pdf" for name in "abcd")
    page.goto(address)
    choose(page, 5, "hard", 2)
    puzzles, key = printed(page, first)
    (code,) = codes(first)
    choose(page, 5, "easy", 2)
    page.reload()
    choose(page, 5, "hard", 2)
    assert grids(printed(page, again)[0]) == grids(puzzles) and codes(again) == {code}
    page.get_by_role("button", name="Other puzzles").click()
    expect(page.locator(".sheet-number").first).not_to_contain_text(code)
    printed(page, other)

    page.goto("about:blank")
    page.goto(address)
    expect(page.locator("#recent option:enabled")).to_contain_text([*codes(other), code])
    page.get_by_label("Printed before").select_option(code)
    page.get_by_label("Key only").check()
    expect(page.get_by_role("status")).to_have_text("Ready to print, on 1 page.")
    sheets, answers = printed(page, later)
    assert (sheets, codes(later)) == ([], {code})
    assert [(b.grid, b.shaded) for b in answers] == [(b.grid, b.shaded) for b in key]
    assert page.evaluate("document.documentElement.scrollWidth") == 375
    assert axe_violations(page) == []


@pytest.mark.slow
def test_stored_sets_keep_their_codes_and_a_full_browser_says_so(address, page):
    page.goto(address)
    stored = (ROOT / "tests/fixtures/worksheet/sheets-format-1.json").read_text()
    page.evaluate("text => localStorage.setItem('hitori:1:/#sheets', text)", stored)
    page.reload()
    page.get_by_label("Printed before").select_option("TMX3N")
    expect(page.get_by_label("Size")).to_have_value("7")
    expect(page.locator(".sheet-number")).to_contain_text(["Set TMX3N"] * 2)
    page.evaluate("() => { Storage.prototype.setItem = () => { throw new Error('Full'); }; }")
    page.pdf()
    expect(page.get_by_role("status")).to_contain_text("print the key before you leave")


@pytest.mark.slow
def test_a_host_that_hangs_leaves_no_old_pages_under_the_new_label(address, page):
    page.clock.install()
    page.goto(address)
    choose(page, 5, "easy", 1)
    page.route("**/pool/*", lambda route: None)
    page.get_by_label("Level").select_option("hard")
    expect(page.get_by_role("status")).to_contain_text("Fetching")
    assert page.locator(".sheet").count() == 0
    page.clock.run_for(21_000)
    assert "could not be loaded" in page.get_by_role("status").text_content()


@pytest.mark.slow
def test_a_long_footer_and_paper_turned_sideways_leave_each_board_whole(address, page, tmp_path):
    page.goto(address)
    clearance = """() => Math.min(...[...document.querySelectorAll(".sheet figure")].map((figure) =>
        figure.closest(".sheet").querySelector(".sheet-foot").getBoundingClientRect().top
        - figure.getBoundingClientRect().bottom))"""
    for words in range(2, 40, 3):
        page.locator("#page").evaluate(
            "(page, text) => (page.content.querySelector('.sheet-foot span').textContent = text)",
            "Copyright " * words,
        )
        choose(page, 9, "easy", 1 + words % 2, large=True)
        assert page.evaluate(clearance) > 0, words
    expect(page.get_by_text("Print upright")).to_be_visible()
    path = tmp_path / "sideways.pdf"
    for is_kept_upright in True, False:
        if not is_kept_upright:
            page.add_style_tag(content="@page { size: auto; }")
        page.pdf(path=path, format="Letter", landscape=True)
        assert len(texts(path)) == page.locator(".sheet").count()
        assert {"Puzzle" in board.above for board in boards(path)} == {True}
        assert (smallest_type(path) >= 18) == is_kept_upright


def ready(page):
    expect(page.get_by_role("status")).to_contain_text("Ready to print")


def shown_signs(page):
    """What the boards on the pages show, square by square."""
    return page.locator(".sheet-board").evaluate_all("""all => all.flatMap((board) => [
        ...board.querySelectorAll("text, polygon")
    ].map((sign) => sign.getAttribute("points") ?? sign.textContent))""")


def test_a_title_so_many_to_a_page_and_letters_or_shapes(address, page, tmp_path):
    path = tmp_path / "sheet.pdf"
    page.goto(address)
    page.locator("#sheet-title").fill("Class <b>4</b> & co")
    page.locator("#per-page").select_option("2")
    choose(page, 5, "easy", 3)
    puzzles, _ = printed(page, path)
    assert [puzzle.page for puzzle in puzzles] == [1, 1, 2]
    assert all("Class <b>4</b> & co" in text for text in texts(path))
    numbers = shown_signs(page)
    for symbols, rule in ("letters", "no letter repeats"), ("shapes", "no shape repeats"):
        page.locator("#symbols").select_option(symbols)
        expect(page.locator(".sheet-rules")).to_contain_text(rule)
        signs = shown_signs(page)
        assert len({*zip(numbers, signs, strict=True)}) == len({*signs}) == 5
        assert ({*signs} == {*"ABCDE"}) == (symbols == "letters") and not {*signs} & {*numbers}
    page.locator("#per-page").select_option("6")
    choose(page, 9, "easy", 3, large=True)
    expect(page.get_by_role("status")).to_contain_text("Shapes go up to 6×6")
    expect(page.get_by_role("status")).to_contain_text("Only 1 of these puzzles fits on a page")
    assert {*shown_signs(page)} == {*"ABCDEFGHI"}


@pytest.mark.slow
@pytest.mark.parametrize("large", [False, True])
def test_each_lesson_comes_whole_before_boards_that_use_it(address, page, tmp_path, large):
    path, words = tmp_path / "sheet.pdf", Wording.load()
    page.goto(address)
    choose(page, 9, "easy", 2, large)
    page.locator("#symbols").select_option("letters")
    taught = []
    for technique, rung in RUNG_OF.items():
        page.locator("#lesson").select_option(technique)
        expect(page.locator("#level")).to_have_value(rung.level)
        status = page.get_by_role("status")
        expect(status).to_contain_text(re.compile("so these puzzles have numbers|has no"))
        if "has no" in status.text_content():
            continue
        taught.append(technique)
        page.pdf(path=path, format="Letter")
        pages = texts(path)
        puzzles = [b for b in boards(path) if "Puzzle" in b.above and not b.shaded]
        lesson = " ".join(pages[: puzzles[0].page - 1])
        assert words(f"lessons.techniques.{technique}.spot") in lesson
        assert "no number repeats" in pages[0] and len(puzzles) == 2
        for puzzle in puzzles:
            assert technique in {step.technique for step in climb(Board(puzzle.grid)).steps}
        assert not large or smallest_type(path) >= 18
        clipped = "all => all.some((area) => area.scrollHeight > area.clientHeight)"
        assert not page.locator(".sheet-lesson").evaluate_all(clipped)
    # A level's boards all need its rung, so only a rung with several techniques may lack one.
    assert {"pocket", "cut", "what-if"} < {*taught}


def test_it_says_when_no_board_uses_the_lesson(address, page):
    page.goto(address)
    page.locator("#lesson").select_option("pocket")
    ready(page)
    page.get_by_label("Level").select_option("easy")
    expect(page.get_by_role("status")).to_contain_text("no 5×5 Easy puzzles that use “Pocket”")
    assert page.locator(".sheet").count() == 0


def test_large_type_uses_the_room_that_the_rules_leave_free(address, page, tmp_path):
    page.goto(address)
    choose(page, 9, "easy", 2, large=True)
    (first, second), _ = printed(page, tmp_path / "sheet.pdf")
    assert first.page == 1 and 9 * second.side > 175 * MM > 9 * first.side
    page.locator("#per-page").select_option("4")
    choose(page, 5, "easy", 7, large=True)
    puzzles, _ = printed(page, tmp_path / "sheet.pdf")
    assert [puzzle.page for puzzle in puzzles] == [1, 1, 1, 1, 2, 2, 2]
    choose(page, 5, "easy", 5, large=True)
    (*others, last), _ = printed(page, tmp_path / "sheet.pdf")
    assert last.page == 2 and last.side > 1.2 * others[0].side


def form_values(page):
    fields = page.locator("#choices :is(input, select):not(#recent)")
    return fields.evaluate_all("all => all.map((field) => [field.value, field.checked])")


@pytest.mark.parametrize("modifiers", [[], ["ControlOrMeta"]], ids=["here", "in a new tab"])
def test_a_change_of_language_keeps_the_set_and_the_choices(address, page, modifiers):
    page.goto(address)
    page.locator("#sheet-title").fill("Room 9")
    page.locator("#per-page").select_option("2")
    page.locator("#lesson").select_option("cut")
    choose(page, 9, "expert", 3, large=True)
    before = form_values(page), shown_signs(page)
    link = page.get_by_role("link", name="Deutsch")
    if modifiers:
        with page.context.expect_page() as opened:
            link.click(modifiers=modifiers)
        page = opened.value
    else:
        link.click()
    for _ in "arrival", "reload":
        expect(page.get_by_role("status")).to_contain_text("Bereit zum Drucken")
        assert (form_values(page), shown_signs(page)) == before
        page.reload()
    page.goto(address)
    ready(page)
    expect(page.locator("#sheet-title")).to_have_value("")


@pytest.mark.slow
def test_a_kept_set_opens_with_its_own_choices_and_an_older_one_with_none(address, page):
    folder = ROOT / "tests/fixtures/worksheet"
    names = "sheets-format-1-for-a-class.json", "sheets-format-1.json"
    sets = [json.loads((folder / name).read_text())["sets"][0] for name in names]
    page.goto(address)
    stored = json.dumps({"format": 1, "sets": sets})
    page.evaluate("text => localStorage.setItem('hitori:1:/#sheets', text)", stored)
    page.reload()
    fields = "#sheet-title", "#per-page", "#symbols", "#lesson"
    for place, values in (1, ("Room 9", "2", "letters", "pocket")), (2, ("", "", "numbers", "")):
        page.get_by_label("Printed before").select_option(index=place)
        ready(page)
        assert tuple(page.input_value(field) for field in fields) == values
        numbers = sets[place - 1]["boards"][0]["numbers"]
        assert shown_signs(page) == list(map(str, numbers)) * 2


def test_a_set_is_carried_to_another_language_only_in_a_known_format(address, page):
    stored = (ROOT / "tests/fixtures/worksheet/sheet-carried-format-1.json").read_text()
    for text, title in (stored.replace('"format":1', '"format":2'), ""), (stored, "Room 9"):
        page.goto(address.replace("worksheet", "printable"))
        page.evaluate("text => localStorage.setItem('hitori:1:/#sheet-carried', text)", text)
        page.goto(address)
        ready(page)
        assert page.input_value("#sheet-title") == title


def test_a_lessons_boards_are_never_turned_since_that_can_change_their_solve(address, page):
    page.goto(address)
    page.locator("#lesson").select_option("pocket")
    choose(page, 9, "hard", 6 * POOL)
    expect(page.get_by_role("status")).to_contain_text("repeated with other numbers")
    shadings = page.locator(".shading").evaluate_all("all => all.map((s) => s.getAttribute('d'))")
    assert 0 < len({*shadings} - {""}) <= POOL
