import base64
import json
from io import BytesIO
from xml.etree import ElementTree

import pytest
from PIL import Image, ImageChops, ImageFilter
from pypdf import PdfReader

from publisher.book.preflight import Requirements, preflight
from publisher.config.printers import Specification
from tests.command import ROOT, run, stored, write_config
from tests.print import reading
from tests.print.reading import MM, ODD_TITLE, boards, content, texts, unshaded

FIXTURE = ROOT / "tests" / "fixtures" / "print" / "manifest-format-1.json"
PAPER = {
    "title": ODD_TITLE,
    "start": "2126-01-03",
    "sizes": [5, 12],
    "levels": "easy",
    "weekdays": ["mon", "tue", "wed", "thu", "fri"],
    "pool_size": 1,
}
THURSDAY, FRIDAY, MONDAY, TUESDAY = "2126-01-03", "2126-01-04", "2126-01-07", "2126-01-08"


def export(folder, first, last, *options, status=0, **settings):
    config = write_config(folder, **PAPER | settings)
    dates = "--from", first, "--to", last, "--to-dir", folder / "pack", "--jobs", 1
    return run("export", "--config", config, *dates, *options, status=status)


def manifest(folder):
    return json.loads((folder / "pack" / "manifest.json").read_text(encoding="utf-8"))


@pytest.fixture(scope="module")
def week(tmp_path_factory):
    folder = tmp_path_factory.mktemp("pack")
    export(folder, "2126-01-05", TUESDAY)
    return folder


def test_monday_carries_fridays_answer_and_all_agree_with_the_ledger(week):
    output = week / "output"
    assert sorted(p.stem for p in (output / "ledger").rglob("*.json")) == [FRIDAY, MONDAY, TUESDAY]
    for day, before, name in (MONDAY, FRIDAY, "Friday"), (TUESDAY, MONDAY, "Monday"):
        for puzzle, previous in zip(stored(output, day), stored(output, before), strict=True):
            size = len(puzzle["grid"])
            stem = week / "pack" / f"{day}-{size}x{size}"
            assert content(boards(f"{stem}-puzzle.pdf")) == unshaded([puzzle])
            assert content(boards(f"{stem}-answer.pdf")) == content([puzzle])
            both = boards(f"{stem}-with-previous.pdf")
            assert content(both) == unshaded([puzzle]) + content([previous])
            assert both[1].above == f"{name}’s answer"
            assert ODD_TITLE in texts(f"{stem}-with-previous.pdf")[0]


def test_every_piece_has_its_exact_width_and_suits_newsprint(week):
    pieces = manifest(week)["pieces"]
    listed = {name for piece in pieces for name in piece["files"].values()}
    assert {path.name for path in (week / "pack").iterdir()} == listed | {"manifest.json"}
    assert len(listed) == 2 * 2 * 3 * 3
    for piece in pieces:
        pdf, svg, png = (week / "pack" / piece["files"][kind] for kind in ("pdf", "svg", "png"))
        demands = Requirements((85 * MM, piece["height_mm"] * MM), range(1, 2), Specification())
        assert preflight(pdf.read_bytes(), demands).faults == []
        assert min(board.darkest for board in boards(pdf)) >= 0.7 * 255
        with Image.open(png) as image:
            assert (image.mode, image.width, list(image.size)) == ("L", 1004, piece["pixels"])
            assert image.info["dpi"] == pytest.approx((300, 300), abs=0.01)
        root = ElementTree.parse(svg).getroot()
        assert root.get("width") == "85mm"
        assert root.findtext("{*}title") == piece["alt"]
        assert piece["kind"] == "answer" or root.findtext("{*}text") == ODD_TITLE


def test_the_svg_looks_like_the_png_without_any_font(week, browser):
    stem = week / "pack" / f"{MONDAY}-5x5-with-previous"
    root = ElementTree.parse(f"{stem}.svg").getroot()
    for text in root.findall("{*}text"):
        root.remove(text)
    data = base64.b64encode(ElementTree.tostring(root)).decode()
    page = browser.new_page()
    page.set_content(f'<img width="1004" src="data:image/svg+xml;base64,{data}">')
    drawn = Image.open(BytesIO(page.locator("img").screenshot())).convert("L")
    page.close()
    with Image.open(f"{stem}.png") as png:
        blurred = (image.filter(ImageFilter.BoxBlur(6)) for image in (png, drawn.resize(png.size)))
        assert ImageChops.difference(*blurred).getextrema()[1] < 50


def test_exported_days_stay_off_the_site_and_unchanged(week):
    before = stored(week / "output", MONDAY)
    run("build", "--config", week / "config" / "publisher.yaml", "--date", TUESDAY, "--jobs", 1)
    assert stored(week / "output", MONDAY) == before
    assert not list((week / "output" / "site").rglob("2126*"))


def test_the_first_issue_has_no_previous_answer_and_options_are_exact(tmp_path):
    done = export(tmp_path, THURSDAY, THURSDAY, "--sizes", "5x5", "--width", "2in", "--dpi", 600)
    assert "carries no previous answer for 5×5" in done.stderr
    assert [path.stem for path in (tmp_path / "output").rglob("2126*.json")] == [THURSDAY]
    pieces = manifest(tmp_path)["pieces"]
    assert [(p["size"], p["pixels"][0], p["answer_date"]) for p in pieces] == [
        (5, 1200, None),
        (5, 1200, THURSDAY),
        (5, 1200, None),
    ]
    both = tmp_path / "pack" / pieces[2]["files"]["pdf"]
    assert (len(boards(both)), reading.page_size(both)[0]) == (1, 144)


@pytest.mark.parametrize(
    ("width", "detail"), [("64mm", ""), pytest.param("80mm", " 5×5 Easy", marks=pytest.mark.slow)]
)
def test_a_long_title_takes_the_whole_width_of_the_column(tmp_path, width, detail):
    title = "The Daily Hitori of the Evening Paper"
    export(tmp_path, FRIDAY, FRIDAY, "--width", width, sizes=[5], title=title)
    page = PdfReader(tmp_path / "pack" / f"{FRIDAY}-5x5-with-previous.pdf").pages[0]
    assert page.extract_text().splitlines()[0] == title + detail


def test_a_size_that_a_stored_day_lacks(tmp_path):
    export(tmp_path, THURSDAY, THURSDAY, sizes=[5])
    refusal = export(tmp_path, THURSDAY, FRIDAY, "--sizes", 6, sizes=[5, 6], status=2).stderr
    assert f"{THURSDAY} was stored with only 5, so it has no 6×6" in refusal
    done = export(tmp_path, THURSDAY, FRIDAY, "--answer-below", sizes=[5, 6])
    assert f"{FRIDAY} carries no previous answer for 6×6" in done.stderr
    puzzle, answer = boards(tmp_path / "pack" / f"{FRIDAY}-5x5-with-previous.pdf")
    assert puzzle.side * 5 > 84 * MM > answer.side * 10


@pytest.mark.parametrize(
    ("first", "last", "options", "message"),
    [
        (FRIDAY, THURSDAY, [], "is before --from"),
        ("2126-01-01", FRIDAY, [], "before the publication's `start`"),
        (FRIDAY, "2999-01-01", [], "the limit for a pack is 400"),
        ("2126-01-05", "2126-01-06", [], "configured `weekdays`"),
        (FRIDAY, FRIDAY, ["--width", "40mm"], "a 12×12 board needs 51mm"),
        (FRIDAY, FRIDAY, ["--to-dir", "{}/output/site/pack"], "in the public site"),
        (FRIDAY, FRIDAY, ["--to-dir", "{}/config/publisher.yaml/pack"], "publisher.yaml is a file"),
    ],
)
def test_a_refusal_stores_nothing(tmp_path, first, last, options, message):
    options = [option.format(tmp_path) for option in options]
    assert message in export(tmp_path, first, last, *options, status=2).stderr
    assert not list(tmp_path.rglob("*.json"))


def test_a_new_paper_with_no_start_prints_no_answer_to_a_puzzle_that_it_never_ran(tmp_path):
    for day in MONDAY, TUESDAY:
        export(tmp_path, day, day, "--pieces", "with-previous", start=None, sizes=[5])
    assert [piece["answer_date"] for piece in manifest(tmp_path)["pieces"]] == [None, MONDAY]


def test_a_mistyped_year_does_not_move_the_start_of_an_archive(tmp_path):
    export(tmp_path, "2026-01-05", "2026-01-05", start=None)
    refusal = export(tmp_path, "2025-01-06", "2025-01-06", start=None, status=2).stderr
    assert "before the publication's `start`, 2026-01-05" in refusal
    assert not (tmp_path / "output" / "ledger" / "2025").exists()


def test_the_manifest_keeps_format_1(tmp_path):
    """The fixture is this export, from the ledger files beside it."""
    year = tmp_path / "output" / "ledger" / "2126"
    year.mkdir(parents=True)
    for day in FIXTURE.parent.glob("2126-*.json"):
        (year / day.name).write_bytes(day.read_bytes())
    export(tmp_path, MONDAY, MONDAY, title="Daily Hitori", seed="not the one that made them")
    assert manifest(tmp_path) == json.loads(FIXTURE.read_text(encoding="utf-8"))
