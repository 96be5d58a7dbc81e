from io import BytesIO

import pytest
from PIL import Image, ImageChops
from pypdf import PdfReader, PdfWriter
from pypdf.generic import NameObject
from reportlab.lib.utils import ImageReader
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas

from publisher.draw.marks import Rule, Text
from publisher.fonts.typefaces import Fonts
from publisher.support.errors import InputError, PublisherError
from tests.book.books import BRIEF, make, planned, with_crop_marks
from tests.photos import PRIVATE, photo
from tests.print import reading
from tests.print.reading import ODD_TITLE, texts

PREFACE = f"""---
tags: [draft]
---
# A word first

Some *slow* and **careful** words on {ODD_TITLE}, at [our site](https://example.org/hitori).
<!-- a note to self -->

## What you need

- A pencil
  1. soft
  2. sharp

> {"Many quoted words. " * 30}

![A square](square.png)
"""


def users_pdf(draw=None, size=(432, 648), pages=2):
    """As a word processor writes one: greys in RGB, an unused font, a link, a white ground."""
    font = Fonts.load().regular.path.with_name("SourceSansPro-Light.ttf")
    if "own face" not in pdfmetrics.getRegisteredFontNames():
        pdfmetrics.registerFont(TTFont("own face", font))
    canvas = Canvas(BytesIO(), size)
    canvas.setFillColorRGB(1, 1, 1)
    canvas.rect(0, 0, *size, stroke=0, fill=1)
    canvas.beginForm("words")
    canvas.setFillColorRGB(0, 0, 0)
    canvas.setFont("own face", 6)
    canvas.drawString(0, 2, "Also by this author")
    canvas.endForm()
    canvas.saveState()
    canvas.transform(2, 0, 0, 2, 100, 400)
    canvas.doForm("words")
    canvas.restoreState()
    canvas.drawImage(ImageReader(Image.new("RGB", (8, 8), "#ccc")), 100, 200, 50, 50)
    canvas.linkURL("https://example.org", (100, 400, 200, 412))
    canvas.setFillGray(0)
    canvas.setFont("own face", 12)
    if draw:
        draw(canvas)
    for _ in range(pages):
        canvas.showPage()
    return canvas.getpdfdata()


@pytest.fixture(scope="module")
def own(tmp_path_factory):
    folder = tmp_path_factory.mktemp("own")
    (folder / "dedication.md").write_text("For R,\r\nwho *never* guessed.\r\n", encoding="utf-16")
    (folder / "preface.md").write_text(PREFACE)
    (folder / "about.md").write_text(
        "---\nbook-title: Draft\n---\n## About us\n\n<!-- <a@example.org> -->\nWe like puzzles."
    )
    Image.new("RGB", (90, 90), "red").save(folder / "square.png")
    (folder / "also-by.pdf").write_bytes(users_pdf())
    settings = BRIEF | {"printer": "ingram", "spine_width": 0.2}
    settings |= {"specification": {"interior_bleed": 0.125}, "lessons": "rules"}
    settings |= {"front_pages": "dedication.md, preface.md"}
    settings |= {"back_pages": ["also-by.pdf", "about.md"]}
    return folder, make(folder, **settings), settings


def test_markdown_is_set_in_the_books_style_and_listed_in_the_contents(own):
    folder, outcome, _ = own
    pages = texts(folder / "interior.pdf")
    assert pages[2:4] == ["For R, who never guessed.", ""]
    about = next(n for n, page in enumerate(pages, 1) if page.startswith("About us We like"))
    assert pages[4].startswith("Contents A word first 6 How to play 7 Easy")
    assert pages[4].endswith(f"About us {about} 5")
    assert pages[5].startswith(
        f"A word first Some slow and careful words on {ODD_TITLE}, at our site "
        "(example.org/hitori). What you need • A pencil 1. soft 2. sharp Many"
    )
    assert pages[5].count("Many quoted words.") == 30
    assert len(PdfReader(folder / "interior.pdf").pages[5].images) == 1
    assert "SourceSansPro-It" in outcome.interior.fonts


def test_a_pdf_goes_in_on_a_right_hand_page_in_its_place_and_passes_preflight(own):
    folder, outcome, _ = own
    pages = texts(folder / "interior.pdf")
    number = pages.index("Also by this author") + 1
    assert (number % 2, pages[number]) == (1, "")
    printed = reading.picture(folder / "interior.pdf", number).crop((0, 9, 432, 657))
    assert ImageChops.difference(printed, reading.picture(folder / "also-by.pdf")).getbbox() is None
    assert "SourceSansPro-Light" in outcome.interior.fonts
    on_screen = texts(folder / "screen.pdf")
    assert "Also by this author" in on_screen
    assert all(on_screen)


@pytest.mark.parametrize("how", ["TrimBox", "CropBox", "cropped later", "in a form", "turned"])
def test_a_pdf_with_crop_marks_is_cut_to_its_box(tmp_path, how):
    (tmp_path / "clean.pdf").write_bytes(users_pdf())
    (tmp_path / "a.pdf").write_bytes(with_crop_marks(users_pdf(), how))
    make(tmp_path, back_pages=["a.pdf"], **BRIEF)
    pages = texts(tmp_path / "interior.pdf")
    printed = reading.picture(tmp_path / "interior.pdf", pages.index("Also by this author") + 1)
    assert ImageChops.difference(printed, reading.picture(tmp_path / "clean.pdf")).getbbox() is None
    assert all(texts(tmp_path / "screen.pdf"))


def test_they_give_the_same_bytes_again(own):
    folder, _, settings = own
    before = [(folder / name).read_bytes() for name in ("interior.pdf", "screen.pdf")]
    make(folder, **settings)
    assert before == [(folder / name).read_bytes() for name in ("interior.pdf", "screen.pdf")]


def test_no_file_of_a_book_holds_a_photos_metadata(tmp_path):
    (tmp_path / "a.jpg").write_bytes(photo("JPEG", 6, Image.new("RGB", (900, 600), "red")))
    (tmp_path / "grey.jpg").write_bytes(photo("JPEG", image=Image.new("L", (300, 300), 99)))
    (tmp_path / "a.md").write_text("![](a.jpg)")
    drawn = users_pdf(lambda canvas: canvas.drawImage(tmp_path / "grey.jpg", 200, 200, 50, 50))
    writer = PdfWriter(clone_from=BytesIO(drawn))
    for part in writer.pages[0]["/Resources"]["/XObject"].values():
        part.get_object()[NameObject("/PieceInfo")] = NameObject(f"/{PRIVATE.decode()}")
    writer.write(tmp_path / "a.pdf")
    settings = {"logo": "a.jpg", "cover": {"picture": "a.jpg"}, "back_pages": ["a.md", "a.pdf"]}
    make(tmp_path, output="book", **BRIEF | settings)
    assert PRIVATE not in (tmp_path / "book/cover.jpg").read_bytes()
    for name in "interior", "screen", "cover":
        reader = PdfReader(path := tmp_path / f"book/{name}.pdf")
        parts = [reader.get_object(number) for number in reader.xref[0]]
        pictures = [part.get_data() for part in parts if "'/Image'" in repr(part)]
        assert pictures and PRIVATE not in b"".join([path.read_bytes(), *pictures])


@pytest.mark.parametrize("length", ["plain", "long", "to the end"])
def test_a_jpeg_2000_in_a_pdf_loses_its_metadata(tmp_path, length):
    image = Image.linear_gradient("L")
    image.save(saved := BytesIO(), "JPEG2000")
    start = (data := saved.getvalue()).index(b"jp2c") - 4
    head, pixels = data[:start], data[start + 8 :]
    exif = (8 + len(PRIVATE)).to_bytes(4) + b"uuid" + PRIVATE
    boxes = {
        "plain": data[start:] + exif,
        "long": b"\0\0\0\1jp2c" + (16 + len(pixels)).to_bytes(8) + pixels + exif,
        "to the end": b"\0\0\0\0jp2c" + pixels,
    }
    drawn = users_pdf(lambda canvas: canvas.drawImage(ImageReader(image), 200, 200, 50, 50))
    writer = PdfWriter(clone_from=BytesIO(drawn))
    parts = (each.get_object() for each in writer.pages[0]["/Resources"]["/XObject"].values())
    (part,) = (each for each in parts if each.get("/Width") == image.width)
    part[NameObject("/Filter")], part._data = NameObject("/JPXDecode"), head + exif + boxes[length]
    writer.write(tmp_path / "a.pdf")
    make(tmp_path, output="book", back_pages=["a.pdf"], **BRIEF)
    reader = PdfReader(path := tmp_path / "book/interior.pdf")
    shown = [picture.image.tobytes() for page in reader.pages for picture in page.images]
    assert PRIVATE not in path.read_bytes() and image.tobytes() in shown


@pytest.mark.parametrize(("large", "mark"), [(False, "1"), (True, "[1]")])
def test_markdown_from_an_editor_is_set_with_curled_marks(tmp_path, large, mark):
    Image.new("L", (90, 90)).save(tmp_path / "my photo.png")
    (tmp_path / "a.md").write_text(
        "![[my photo.png]]\n\n# Ann's note\n\n\"*Ann*'s **set**\" costs ~~five~~ four.[^a] "
        "Type `'a'`, see [this](#note) or www.example.org.\n\n[^a]: Post is extra."
    )
    plan = planned(tmp_path, large_print=large, front_pages=["a.md"], **BRIEF)
    [page] = plan.own_front[0]
    shown = [each for each in page.marks if isinstance(each, Text)]
    expected = f"Ann’s note “Ann’s set” costs five four.{mark} Type 'a', see this or "
    expected += "www.example.org. 1. Post is extra."
    assert "".join(each.text for each in shown).replace(" ", "") == expected.replace(" ", "")
    [five] = (each for each in shown if each.text == "five")
    [stroke] = (each for each in page.marks if isinstance(each, Rule) and each.x == five.x)
    assert five.y - five.style.size / 2 < stroke.y < five.y


def test_large_print_has_no_italics(tmp_path):
    (tmp_path / "a.md").write_text("# Note\n\nA *slanted* word.")
    outcome = make(tmp_path, large_print=True, front_pages=["a.md"], **BRIEF)
    assert outcome.interior.fonts == {"SourceSansPro-Regular", "SourceSansPro-Semibold"}


def test_a_pdfs_faults_are_named_by_its_own_page(tmp_path):
    def spoil(canvas):
        canvas.drawString(5, 300, "in the gutter")
        canvas.setFont("Helvetica", 5)
        canvas.setFillColorRGB(1, 0, 0)
        canvas.drawString(100, 300, "red")
        canvas.drawImage(ImageReader(Image.new("RGB", (8, 8), "red")), 200, 200)

    (tmp_path / "a.pdf").write_bytes(users_pdf(spoil))
    with pytest.raises(PublisherError) as refusal:
        make(tmp_path, front_pages=["a.pdf"], **BRIEF)
    causes = "the inside margin", "the font Helvetica is not", "uses colour", "has 5 pt type"
    for cause in *causes, "has a picture in colour":
        assert f"page 3 (page 1 of a.pdf): {cause}" in str(refusal.value)
    assert not (tmp_path / "interior.pdf").exists()


def encrypted():
    writer = PdfWriter(clone_from=BytesIO(users_pdf()))
    writer.encrypt("secret")
    writer.write(stream := BytesIO())
    return stream.getvalue()


def drawn_too_often(canvas):
    for depth in range(30):
        canvas.beginForm(f"form{depth}")
        for _ in range(2 * bool(depth)):
            canvas.doForm(f"form{depth - 1}")
        canvas.endForm()
    canvas.doForm("form29")


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("a.md", "", "a.md: is empty"),
        ("a.md", "word " * 50_000, "a.md: is larger than the limit of 200 KB"),
        ("a.md", "Fine.\n\nNot 一.", "a.md:3: the font cannot print '一'"),
        ("a.md", "# A\n\n![](https://example.org/a.png)", "a.md:3: .*pictures are not fetched"),
        ("a.md", "![](lost.png)", "a.md:1: there is no picture at lost.png"),
        ("a.md", "![](book.yaml)", "a.md:1: book.yaml is not a JPEG"),
        ("a.md", "![](a.png)" * 31, "limit of 30 pictures"),
        ("a.md", "# A\n\n| a | b |\n|---|---|\n| 1 | 2 |", "a.md:3: a table cannot be set"),
        ("a.md", "> " * 500 + "deep", "a.md:1: .* only 3 deep"),
        ("a.md", "*a " * 500 + "b* " * 500, "a.md:1: has too many"),
        ("a.md", "# " + "long " * 30, "a.md:1: a heading needs 1 to 120"),
        ("a.pdf", "not a PDF", "a.pdf: is not a PDF that can be read"),
        ("a.pdf", lambda: users_pdf()[:900], "a.pdf: is not a PDF that can be read"),
        ("a.pdf", encrypted, "a.pdf: is encrypted"),
        ("a.pdf", lambda: users_pdf(size=(612, 792)), "page 1: is 8.5 × 11 in, but the book is 6"),
        ("a.pdf", lambda: users_pdf(pages=101), "a.pdf: has 101 pages"),
        ("a.pdf", lambda: users_pdf(drawn_too_often), "a.pdf: has more than the limit of 3 MB"),
        ("cover.pdf", users_pdf, r"back_pages\[1\]: cover.pdf would be overwritten"),
    ],
    ids=range(18),
)
def test_a_file_that_cannot_be_used_is_refused_before_anything_is_made(
    tmp_path, name, content, message
):
    (tmp_path / name).write_bytes(content() if callable(content) else content.encode())
    with pytest.raises(InputError, match=message):
        make(tmp_path, back_pages=[name])
    assert not (tmp_path / "puzzles.jsonl").exists()
