import re
import shutil
import subprocess
from dataclasses import replace
from datetime import date

import pypdfium2
import pytest
import zxingcpp
from PIL import Image, ImageChops
from pypdf import PdfReader

from publisher.config.printers import PRINTERS, Specification
from tests.book.books import BRIEF, load_book, make, write_book
from tests.browser import need
from tests.print import reading

ISBN = "978-0-306-40615-7"
INGRAM = BRIEF | {"printer": "ingram", "spine_width": 0.41, "isbn": ISBN}
INGRAM["cover"] = {"picture": "art.png", "colour": "#000010"}


def rendered(path, dpi=150):
    return pypdfium2.PdfDocument(path)[0].render(dpi / 72).to_pil()


def barcodes(path):
    return [found.text for found in zxingcpp.read_barcodes(rendered(path, 200))]


@pytest.fixture(scope="module")
def ingram(tmp_path_factory):
    """Its picture runs through the darkest and the strongest colours."""
    folder = tmp_path_factory.mktemp("ingram") / "book"
    folder.mkdir()
    ramp = Image.linear_gradient("L")
    bands = ramp, ramp.rotate(90), Image.radial_gradient("L")
    art = Image.merge("RGB", bands).resize((600, 600))
    art.paste("black", (250, 250, 350, 350))
    art.save(folder / "art.png")
    return folder, make(folder, **INGRAM)


@pytest.mark.parametrize("name", ["interior.pdf", "cover.pdf"])
def test_ingrams_files_are_written_to_pdf_x(ingram, name):
    path = ingram[0] / name
    reader = PdfReader(path, strict=True)
    assert path.read_bytes().startswith(b"%PDF-1.3")
    assert dict(reader.metadata) == {
        "/Title": "Hitori",
        "/CreationDate": "D:20310506000000Z",
        "/ModDate": "D:20310506000000Z",
        "/Trapped": "/False",
        "/GTS_PDFXVersion": "PDF/X-1:2001",
        "/GTS_PDFXConformance": "PDF/X-1a:2001",
    }
    assert b"/Trapped /False" in path.read_bytes()
    [intent] = reader.root_object["/OutputIntents"]
    assert (intent["/S"], intent["/OutputConditionIdentifier"]) == ("/GTS_PDFX", "CGATS TR 001")
    assert b"RGB" not in re.sub(rb"(?s)stream\r?\n.*?endstream", b"", path.read_bytes())
    for page in reader.pages:
        assert "/TrimBox" in page
        assert not re.search(rb"\s(rg|RG)\s", page.get_contents().get_data())


def test_ingrams_last_page_is_blank_and_its_spine_is_the_users(ingram):
    folder, outcome = ingram
    pages = reading.texts(folder / "interior.pdf")
    assert (len(pages), pages[-1]) == (18, "")
    assert "A spine of 0.41 in is unusual for 18 pages." in " ".join(outcome.remarks)
    assert min(outcome.interior.margins) >= 36
    assert reading.page_size(folder / "cover.pdf") == pytest.approx((72 * 12.66, 72 * 9.25))


def test_ghostscript_finds_no_more_ink_than_the_limit_and_a_barcode_in_black_alone(
    ingram, tmp_path
):
    gs = need(shutil.which("gs"), "needs Ghostscript: `apt-get install ghostscript`")
    options = "-q", "-sDEVICE=tiffsep", "-r72", "-o", tmp_path / "all.tif"
    subprocess.run([gs, *options, ingram[0] / "cover.pdf"], check=True)
    plates = [
        ImageChops.invert(Image.open(tmp_path / f"all({ink}).tif"))
        for ink in ("Cyan", "Magenta", "Yellow", "Black")
    ]
    heaviest = 100 * max(map(sum, zip(*(plate.tobytes() for plate in plates), strict=True))) / 255
    assert 225 < heaviest <= 240
    assert ingram[1].cover.most_ink == pytest.approx(heaviest, abs=2)
    right, bottom = 72 * (0.125 + 6 - 0.25), 72 * (0.125 + 9 - 0.25)
    barcode = right - 124, bottom - 70, right - 2, bottom - 2
    assert [plate.crop(barcode).getextrema()[1] for plate in plates] == [0, 0, 0, 255]


def test_a_later_run_gives_the_same_bytes_and_each_file_has_its_own_id(ingram):
    folder = ingram[0]
    before = {path.name: path.read_bytes() for path in folder.rglob("*.*")}
    make(folder, today=date(2040, 1, 1), **INGRAM)
    assert before == {path.name: path.read_bytes() for path in folder.rglob("*.*")}
    ids = {PdfReader(path).trailer["/ID"][0].original_bytes for path in folder.glob("*.pdf")}
    assert len(ids) == 3


def test_a_scanner_reads_the_isbn(ingram):
    assert barcodes(ingram[0] / "cover.pdf") == ["9780306406157"]
    assert f"ISBN {ISBN}" in reading.texts(ingram[0] / "cover.pdf")[0]


def test_lulu_has_bleed_all_round_its_own_spine_and_a_barcode_for_an_older_isbn(tmp_path):
    outcome = make(tmp_path, printer="lulu", isbn="0-8044-2957-X", lessons="all")
    pages = PdfReader(tmp_path / "interior.pdf").pages
    assert len(pages) == 32
    assert list(pages[0].mediabox) == [0, 0, 450, 666]
    assert list(pages[0].trimbox) == list(pages[1].trimbox) == [9, 9, 441, 657]
    greys = re.findall(rb"(0\.\d+) g\b", b" ".join(p.get_contents().get_data() for p in pages))
    assert max(map(float, greys)) == 0.8
    assert min(outcome.interior.margins) >= 36
    width = reading.page_size(tmp_path / "cover.pdf")[0] / 72
    assert width == pytest.approx(12.25 + 32 / 444 + 0.06, abs=1e-4)
    assert barcodes(tmp_path / "cover.pdf") == ["9780804429573"]
    assert "ISBN 978-0-8044-2957-3" in reading.texts(tmp_path / "cover.pdf")[0]


def test_kdp_takes_a5_has_no_bleed_at_the_gutter_and_adds_its_own_barcode(tmp_path):
    make(tmp_path, trim="a5", isbn=ISBN, specification={"interior_bleed": 0.125}, **BRIEF)
    right, left = PdfReader(tmp_path / "interior.pdf").pages[:2]
    width, height = 148 * reading.MM, 210 * reading.MM
    assert list(right.mediabox) == pytest.approx([0, 0, width + 9, height + 18], abs=0.01)
    assert (right.trimbox.left, left.trimbox.left) == (0, 9)
    assert barcodes(tmp_path / "cover.pdf") == []


@pytest.mark.parametrize(
    ("settings", "most", "thickness"),
    [
        ({"trim": "a5"}, 828, 0.002252),
        ({"trim": "4x6", "paper": "groundwood"}, 776, 0.00235),
        ({"trim": "8.4x11", "paper": "cream"}, 550, 0.0025),
        ({"trim": "8.5x11.69"}, 590, 0.002252),
    ],
)
def test_kdps_figures_for_any_trim(tmp_path, settings, most, thickness):
    demands = load_book(write_book(tmp_path, **settings)).demands
    assert (demands.most_pages, demands.page_thickness) == (most, thickness)


def test_lulus_gutters(tmp_path):
    book = load_book(write_book(tmp_path, printer="Lulu"))
    gutters = [book.least_inside(pages) for pages in (60, 62, 150, 152, 402, 602)]
    assert gutters == [0.5, 0.625, 0.625, 1, 1.125, 1.25]


def test_a_new_row_is_all_that_another_printer_needs(tmp_path, monkeypatch):
    row = replace(PRINTERS["lulu"], specification=Specification(least_pages=14, pdf_x=True))
    monkeypatch.setitem(PRINTERS, "local", row)
    outcome = make(tmp_path, printer="local", **BRIEF)
    assert outcome.interior.pages == 14
    assert "/OutputIntents" in PdfReader(tmp_path / "cover.pdf").root_object
    assert "The cover has no barcode, since there is no `isbn`." in " ".join(outcome.remarks)
