"""Each check fails on a file made to break it, with nothing but reportlab and pypdf."""

from dataclasses import replace
from io import BytesIO

import pytest
from PIL import Image
from pypdf import PdfWriter
from reportlab.lib.utils import ImageReader
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas

from publisher.book.pages import design
from publisher.book.preflight import Edges, Requirements, preflight
from publisher.config.printers import Specification
from publisher.draw.marks import Box
from publisher.fonts.typefaces import Fonts
from publisher.support.errors import PublisherError
from tests.book.books import make

DEMANDS = Requirements((432, 648), range(4, 9, 2), Specification(), margins=Edges(36, 18, 18, 18))
FONT = "test face"


def pdf(spoil=None, pages=4, blank=(), change=None):
    """Sound pages, of which `spoil` draws on the second."""
    light = Fonts.load().regular.path.with_name("SourceSansPro-Light.ttf")
    if FONT not in pdfmetrics.getRegisteredFontNames():
        pdfmetrics.registerFont(TTFont(FONT, light))
    canvas = Canvas(BytesIO(), (432, 648), initialFontName=FONT, initialFontSize=9)
    for number in range(1, pages + 1):
        if number not in blank:
            canvas.drawString(100, 300, "1 0 0 rg is only text here")
            canvas.line(100, 290, 200, 290)
        if number == 2 and spoil:
            spoil(canvas)
        canvas.showPage()
    writer = PdfWriter(clone_from=BytesIO(canvas.getpdfdata()))
    writer.metadata = None
    if change:
        change(writer)
    writer.write(stream := BytesIO())
    return stream.getvalue()


def in_a_form(canvas):
    canvas.beginForm("form")
    canvas.setFillColorRGB(1, 0, 0)
    canvas.rect(100, 100, 50, 50, fill=1)
    canvas.endForm()
    canvas.doForm("form")


def picture(mode):
    image = ImageReader(Image.new(mode, (4, 4)))
    return lambda canvas: canvas.drawImage(image, 100, 100, mask="auto")


def test_a_sound_file_passes_and_is_measured():
    report = preflight(pdf(), DEMANDS)
    assert report.faults == []
    assert (report.pages, report.smallest_type, report.thinnest_line) == (4, 9, 1)
    assert report.fonts == {"SourceSansPro-Light"}


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda c: c.setPageSize((432, 640)), "is 6 × 8.8889 in, not 6 × 9 in"),
        (lambda c: (c.setFont("Helvetica", 9), c.drawString(99, 99, "a")), "Helvetica is not embe"),
        (lambda c: (c.setFillColorRGB(0, 0, 0), c.drawString(99, 99, "a")), "uses colour"),
        (lambda c: (c.setStrokeColorCMYK(1, 0, 0, 0), c.line(99, 99, 200, 99)), "uses colour"),
        (in_a_form, "uses colour"),
        (picture("RGB"), "a picture in colour"),
        (picture("LA"), "a picture with transparency"),
        (lambda c: (c.setFontSize(6.5), c.drawString(99, 99, "a")), "has 6.5 pt type"),
        (lambda c: (c.scale(0.5, 0.5), c.drawString(200, 200, "a")), "has 4.5 pt type"),
        (lambda c: (c.setLineWidth(0.5), c.line(99, 99, 200, 99)), "has a 0.5 pt line"),
        (lambda c: (c.scale(0.25, 0.25), c.line(400, 400, 800, 400)), "has a 0.25 pt line"),
        (lambda c: c.rect(99, 99, 100, 0.3, stroke=0, fill=1), "has a 0.3 pt line"),
        (lambda c: (c.setFillGray(0.95), c.rect(99, 99, 9, 9, fill=1)), "has a 5% grey"),
        (lambda c: (c.setFillAlpha(0.5), c.rect(99, 99, 9, 9, fill=1)), "uses transparency"),
        (lambda c: c.drawString(400, 99, "a"), "the inside margin is 0.3"),
        (lambda c: c.drawString(10, 99, "a"), "the outside margin is 0.1"),
        (lambda c: c.drawString(99, 630, "a"), "the top margin"),
        (lambda c: c.line(99, 10, 200, 10), "the bottom margin"),
        (lambda c: (c.bookmarkPage("a"), c.linkRect("", "a", (99, 99, 120, 120))), "has links"),
    ],
)
def test_a_fault_is_reported_with_its_page(spoil, cause):
    faults = preflight(pdf(spoil), DEMANDS).faults
    assert any(fault.startswith("page 2: ") and cause in fault for fault in faults), faults


@pytest.mark.parametrize(
    ("how", "fault"),
    [
        ({"pages": 2}, "the page count is 2; it must be 4 to 8, and a multiple of 2"),
        ({"pages": 5}, "the page count is 5"),
        ({"pages": 10}, "the page count is 10"),
        ({"blank": (2, 3, 4)}, "page 2: starts 3 blank pages in a row"),
        (
            {"change": lambda w: w.add_outline_item(title="a", page_number=0)},
            "the file has bookmarks",
        ),
        ({"change": lambda w: w.add_metadata({"/Title": "a"})}, "the file has metadata"),
        ({"change": lambda w: w.encrypt("", "owner")}, "the file is encrypted"),
    ],
)
def test_a_fault_of_the_whole_file(how, fault):
    [found] = preflight(pdf(**how), DEMANDS).faults
    assert found.startswith(fault)


def test_the_gutter_is_on_the_right_of_an_even_page():
    assert preflight(pdf(lambda c: c.drawString(20, 99, "a")), DEMANDS).faults == []


def test_a_covers_text_keeps_off_the_folds_and_the_barcode():
    cover = replace(DEMANDS, text_areas=[Box(9, 9, 300, 630)], clear_area=Box(50, 500, 144, 86))
    assert preflight(pdf(), cover).faults == []
    [fold] = preflight(pdf(lambda c: c.drawString(300, 300, "over the fold")), cover).faults
    [barcode] = preflight(pdf(lambda c: c.drawString(60, 100, "a")), cover).faults
    assert "too near a trimmed edge or a fold" in fold
    assert "barcode" in barcode


def test_a_book_that_fails_never_replaces_the_printers_file(tmp_path, monkeypatch):
    make(tmp_path)
    sound = (tmp_path / "interior.pdf").read_bytes()
    with monkeypatch.context() as patch:
        patch.setattr(design, "OVERHANG", -30)
        with pytest.raises(PublisherError, match=r"rejected-interior.pdf: page \d+: the outside"):
            make(tmp_path)
    assert (tmp_path / "interior.pdf").read_bytes() == sound
    make(tmp_path)
    assert not (tmp_path / "rejected-interior.pdf").exists()
