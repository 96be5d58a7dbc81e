import gzip
import json
import subprocess
from io import BytesIO

import pypdfium2
import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.browser import axe_violations, node_module, served
from tests.command import stored
from tests.site.reading import all_pages, diagrams, page, read_diagram

DAY = "2026-01-31"
ANSWERS = f"daily/{DAY}/answers.html"
# 404.html needs a host, so test_strict_host.py opens it.
KINDS = [
    *("index.html", f"daily/{DAY}/index.html", ANSWERS, "archive/index.html"),
    *("archive/2026-01/index.html", "printable.html", "rules.html", "walkthrough.html"),
    *("techniques/index.html", "techniques/short-chains.html", "techniques/guessing.html"),
    "worksheet.html",
]
PHONE, DESK = {"width": 360, "height": 740}, {"width": 1280, "height": 800}


def on_disk(output, address):
    return (output / "site" / address).as_uri()


def showing(diagram):
    return read_diagram(diagram.evaluate("svg => svg.outerHTML"))


def test_every_page_is_valid_html(sample, tmp_path):
    rules = tmp_path / "rules.json"
    rules.write_text(json.dumps({"root": True, "extends": ["html-validate:standard"]}))
    # One day stands for the others, and the playable pages have tests of their own.
    ours = {name for name in all_pages(sample) if not name.startswith(("daily/", "play.html"))}
    command = [node_module(".bin") / "html-validate", "--config", rules, *ours.union(KINDS)]
    done = subprocess.run(command, cwd=sample / "site", capture_output=True, text=True, check=False)
    assert done.returncode == 0, done.stdout + done.stderr


@pytest.mark.parametrize(
    ("scheme", "screen"), [("light", PHONE), pytest.param("dark", DESK, marks=pytest.mark.slow)]
)
def test_every_kind_of_page_is_accessible_and_fits(sample, browser, scheme, screen):
    """On the phone from disk; on the desk from a server, under a sub-path."""
    faults = []
    with (
        served(sample) as host,
        browser.new_page(color_scheme=scheme, viewport=screen, service_workers="block") as tab,
    ):
        root = f"{host}site/" if screen is DESK else f"{(sample / 'site').as_uri()}/"
        tab.on("pageerror", lambda error: faults.append(str(error)))
        tab.on("request", lambda sent: sent.url.startswith(root) or faults.append(sent.url))
        tab.on("response", lambda got: got.status >= 400 and faults.append(got.url))
        # 404.html links from the host's root, so test_strict_host.py checks it.
        for address in KINDS[:-1]:
            tab.goto(root + address)
            tab.evaluate("document.querySelector('details')?.setAttribute('open', '')")
            assert tab.evaluate("document.documentElement.scrollWidth") == screen["width"], address
            assert (address, axe_violations(tab)) == (address, [])
        tab.evaluate("document.querySelector('main').append(document.createElement('button'))")
        assert axe_violations(tab) == [("button-name", ["<button></button>"])]
    assert faults == []


def test_the_front_page_keeps_its_shape_on_the_smallest_phone(sample, browser):
    with browser.new_page(viewport={"width": 320, "height": 640}) as tab:
        tab.goto(on_disk(sample, "index.html"))
        assert len({link.bounding_box()["y"] for link in tab.locator("header nav a").all()}) == 1
        boards = tab.locator(".boards a")
        expect(boards).to_contain_text(["Play"] * 4)
        assert (
            len({round(box.bounding_box()["width"]) for box in boards.locator(".frame").all()}) == 1
        )


def test_the_walkthrough_steps_through_the_pictures_of_the_plain_page(sample, browser):
    _, *frames = diagrams(page(sample, "walkthrough.html"))
    with browser.new_page(java_script_enabled=False) as tab:
        tab.goto(on_disk(sample, "walkthrough.html"))
        assert tab.locator("svg:visible").count() == len(frames)
        assert tab.locator("button:visible").count() == 0
        reasons = tab.locator("li .reason").all_text_contents()
    with browser.new_page() as tab:
        tab.goto(on_disk(sample, "walkthrough.html"))
        board, reason = tab.locator("svg:visible"), tab.locator(".stepper .reason")
        tab.get_by_role("button", name="Next").focus()
        said = []
        for frame in frames:
            drawn = showing(board)
            assert [drawn[ink] for ink in ("shade", "circle", "focus")] == [
                frame[ink] for ink in ("shade", "circle", "focus")
            ]
            assert drawn["lit"] - drawn["shade"] == frame["lit"]
            said.append(reason.text_content())
            tab.keyboard.press("Enter")
        assert said[1:-1] == reasons
        expect(tab.get_by_role("button", name="Next")).to_be_disabled()
        tab.get_by_role("button", name="Back").click()
        tab.keyboard.press("ArrowLeft")
        expect(reason).to_have_text(reasons[-2])


def test_an_answer_opens_solved_and_replays(sample, browser):
    answer = {tuple(square) for square in stored(sample, DAY)[-1]["shaded"]}
    with browser.new_page() as tab:
        tab.goto(on_disk(sample, ANSWERS) + "#all")
        part = tab.locator("#size-12")
        board, steps = part.locator(".solution > svg"), part.locator("li").count()
        assert showing(board)["shade"] == answer
        part.get_by_role("button", name="From the start").click()
        assert (showing(board)["shade"], board.locator(".light").count()) == (set(), 0)
        part.get_by_role("slider").fill(str(steps))
        assert showing(board)["shade"] == answer
        expect(part.locator(".kicker")).to_have_text(f"Step {steps} of {steps}")


def test_an_exercise_answers_a_click_on_the_drawn_square(sample, browser):
    with browser.new_page(viewport=PHONE) as tab:
        tab.goto(on_disk(sample, "techniques/sealed-pockets.html"))
        tab.locator(".pick").scroll_into_view_if_needed()
        for square, reply in {
            15: "With that 4 shaded, no pocket would be sealed",
            17: "That 5 is circled already",
            18: "Yes. Shading the 4 at row 4, column 4",
        }.items():
            box = tab.locator(".pick .number text").nth(square).bounding_box()
            tab.mouse.click(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
            expect(tab.get_by_role("status")).to_contain_text(reply)


def test_shading_is_dark_on_a_dark_screen_and_on_paper(sample, browser):
    puzzle = stored(sample, DAY)[0]

    def dark_squares(picture):
        side = picture.width / 5
        return [
            [row, column]
            for row in range(5)
            for column in range(5)
            if picture.getpixel(((column + 0.15) * side, (row + 0.5) * side)) < 100
        ]

    with browser.new_page(color_scheme="dark") as tab:
        tab.goto(on_disk(sample, ANSWERS) + "#all")
        screen = Image.open(BytesIO(tab.locator(".paper").first.screenshot())).convert("L")
        sheet = pypdfium2.PdfDocument(tab.pdf(print_background=False))[0]
    assert dark_squares(screen) == sorted(puzzle["shaded"])
    paths = (each.get_bounds() for each in sheet.get_objects([pypdfium2.raw.FPDF_PAGEOBJ_PATH]))
    left, bottom, right, top = next(
        box for box in paths if box[2] - box[0] == pytest.approx(box[3] - box[1], abs=1) != 0
    )
    height = sheet.get_height()
    printed = (
        sheet.render().to_pil().convert("L").crop((left, height - top, right, height - bottom))
    )
    assert dark_squares(printed) == sorted(puzzle["shaded"])


def test_the_style_sheet_is_small(sample):
    assert len(gzip.compress((sample / "site" / "static" / "site.css").read_bytes())) < 6 * 1024
