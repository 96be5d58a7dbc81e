import pypdfium2
import pytest
import zxingcpp
from PIL import Image
from reportlab.lib.utils import ImageReader
from reportlab.pdfgen.canvas import Canvas

from publisher.support.errors import InputError, PublisherError
from tests.book.books import BRIEF, make, with_crop_marks
from tests.print import reading

SETTINGS = BRIEF | {"spine_width": 0.25}
SHEET = 900, 666
TO_MAKE = r"For 24 pages, make it 12.5 × 9.25 in \(317.5 × 234.9 mm, or 3750 × 2775 pixels"


def art(width=1250, height=925):
    """A red back and a blue front."""
    image = Image.new("RGB", (width, height), "red")
    image.paste("blue", (width // 2, 0, width, height))
    return image


def write_pdf(path, size=SHEET, image=None, pages=1, text=""):
    canvas = Canvas(str(path), size)
    for _ in range(pages):
        canvas.drawImage(ImageReader(image or art()), 0, 0, *size)
        canvas.drawString(2, 300, text)
        canvas.showPage()
    canvas.save()


@pytest.mark.parametrize("name", ["own.png", "own.pdf", "marked.pdf", "cropped.pdf"])
def test_the_users_art_is_the_whole_cover_with_our_barcode_on_it(tmp_path, name):
    art().save(tmp_path / "own.png")
    write_pdf(tmp_path / "own.pdf")
    plain = (tmp_path / "own.pdf").read_bytes()
    (tmp_path / "marked.pdf").write_bytes(with_crop_marks(plain, bleed=9))
    (tmp_path / "cropped.pdf").write_bytes(with_crop_marks(plain, "CropBox"))
    barcode = {"isbn": "9780306406157", "specification": {"print_barcode": True}}
    outcome = make(tmp_path, cover={"whole": name}, **barcode, **SETTINGS)
    assert "prints at 100 dpi" in " ".join(outcome.remarks)
    assert reading.page_size(tmp_path / "cover.pdf") == SHEET
    image = pypdfium2.PdfDocument(tmp_path / "cover.pdf")[0].render(2.5).to_pil().convert("RGB")
    assert image.getpixel((1, 1)) == pytest.approx((255, 0, 0), abs=3)
    assert image.getpixel((2248, 1663)) == pytest.approx((0, 0, 255), abs=3)
    assert [found.text for found in zxingcpp.read_barcodes(image)] == [barcode["isbn"]]
    red, _, blue = Image.open(tmp_path / "cover.jpg").getextrema()
    assert red[1] < 10 < 245 < blue[0]


def test_the_report_does_not_call_a_pictures_barcode_area_clear(tmp_path):
    art().save(tmp_path / "own.png")
    report = make(tmp_path, cover={"whole": "own.png"}, **SETTINGS).summary
    assert "barcode area as you drew it" in report


def test_a_cover_that_does_not_fit_is_refused_with_the_size_to_make(tmp_path):
    art(1225).save(tmp_path / "no-spine.png")
    art(500, 370).save(tmp_path / "small.png")
    write_pdf(tmp_path / "front.pdf", (432, 648))
    write_pdf(tmp_path / "two.pdf", pages=2)
    write_pdf(tmp_path / "coarse.pdf", image=art(500, 370))
    for name, cause in (
        ("no-spine.png", "has 1225 × 925 pixels, which is not this cover's shape"),
        ("small.png", "has 500 × 370 pixels, too few to print"),
        ("front.pdf", "is 6 × 9 in"),
        ("two.pdf", "has 2 pages, but a whole cover is one"),
        ("coarse.pdf", "has a picture of 40 dpi, too coarse to print"),
    ):
        with pytest.raises(InputError, match=f"cover.whole: {name} {cause}. {TO_MAKE}"):
            make(tmp_path, cover={"whole": name}, **SETTINGS)
    assert not (tmp_path / "puzzles.jsonl").exists()


def test_the_users_pdf_goes_through_preflight_and_is_never_overwritten(tmp_path):
    write_pdf(tmp_path / "own.pdf", text="At the edge")
    with pytest.raises(PublisherError, match=r"page 1 \(own.pdf\): has text too near a trimmed"):
        make(tmp_path, cover={"whole": "own.pdf"}, **SETTINGS)
    (tmp_path / "own.pdf").replace(tmp_path / "cover.pdf")
    with pytest.raises(InputError, match=r"cover\.whole: cover\.pdf would be overwritten"):
        make(tmp_path, cover={"whole": "cover.pdf"}, **SETTINGS)
