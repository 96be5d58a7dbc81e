"""Each writer draws a line as Chromium does, with the same font."""

import base64
from io import BytesIO

import pypdf
import pytest
from PIL import Image, ImageChops, ImageFilter

from publisher.draw import pdf, png, svg
from publisher.draw.marks import Block, Figure, Page, Text
from publisher.draw.shapes import Diagram
from publisher.draw.typeset import Style
from publisher.engine.board import Board
from publisher.fonts.typefaces import Fonts
from publisher.support.errors import InputError
from tests.fonts.installed import dejavu, noto_cjk
from tests.print.reading import picture, texts

WIDTH, HEIGHT, SIZE, BASELINE = 900, 90, 48, 60


def as_pdf(text, fonts):
    mark = Text(10, BASELINE, text, Style(fonts.regular, SIZE))
    return pdf.render([Page([mark])], (WIDTH, HEIGHT), fonts)


def difference(one, other):
    blurred = (image.convert("L").filter(ImageFilter.BoxBlur(3)) for image in (one, other))
    return ImageChops.difference(*blurred).getextrema()[1]


@pytest.fixture(scope="module")
def tab(browser):
    page = browser.new_page(viewport={"width": WIDTH, "height": HEIGHT})
    yield page
    page.close()


def screenshot(tab, html):
    tab.set_content(f'<body style="margin: 0">{html}')
    return Image.open(BytesIO(tab.screenshot()))


@pytest.mark.parametrize(
    ("text", "font", "family", "direction"),
    [
        ("חִידָה יומית (2027) Hitori!", dejavu, "DejaVu Sans", "rtl"),
        ("ألغاز السَّلام اليومية ١٢", dejavu, "DejaVu Sans", "rtl"),
        ("Hitori: لغز اليوم 12, no. 3", dejavu, "DejaVu Sans", "ltr"),
        ("今日の直角、骨。", noto_cjk, "Noto Sans CJK JP", "ltr"),
    ],
)
def test_pdf_svg_and_png_match_the_browser(tab, text, font, family, direction):
    fonts = Fonts.load(font())
    mark = Text(10, BASELINE, text, Style(fonts.regular, SIZE))
    anchor = "end" if direction == "rtl" else "start"
    expected = screenshot(
        tab,
        f'<svg width="{WIDTH}" height="{HEIGHT}" lang="ja"><text x="10" y="{BASELINE}" '
        f'font-size="{SIZE}" font-family="{family}" direction="{direction}" '
        f'text-anchor="{anchor}" text-rendering="geometricPrecision">{text}</text></svg>',
    )
    painted = Image.new("L", (WIDTH, HEIGHT), 255)
    png.write(painted, mark)
    data = base64.b64encode(svg.document(Block(WIDTH, HEIGHT, [mark]), fonts, "")).decode()
    outlined = screenshot(tab, f'<img width="{WIDTH}" src="data:image/svg+xml;base64,{data}">')
    for drawn in picture(as_pdf(text, fonts)), painted, outlined:
        assert difference(drawn, expected) < 80
    assert difference(picture(as_pdf(text[::-1], fonts)), expected) > 130


@pytest.mark.parametrize(
    ("text", "font"), [("חידה יומית", dejavu), ("لغز اليوم", dejavu), ("𠮟る一人", noto_cjk)]
)
def test_the_text_can_be_copied_as_it_was_typed(text, font):
    file = as_pdf(text, Fonts.load(font()))
    assert pypdf.PdfReader(BytesIO(file)).pages[0].extract_text() == text


def test_a_soft_hyphen_is_not_drawn_in_a_line():
    assert texts(as_pdf("Puz\xadzles", Fonts.load())) == ["Puzzles"]


def test_a_soft_hyphen_is_left_out_of_a_title_and_a_bookmark():
    page, about = Page([], [(0, "Puz\xadzles")]), {"Title": "Puz\xadzles"}
    made = pdf.render([page], (WIDTH, HEIGHT), Fonts.load(), about, navigable=True)
    reader = pypdf.PdfReader(BytesIO(made))
    assert reader.metadata.title == reader.outline[0].title == "Puzzles"


@pytest.mark.parametrize("text", ["Done ✅", "שלום"])
def test_no_writer_draws_a_box_for_a_missing_letter(text):
    fonts = Fonts.load()
    mark = Text(0, 9, text, Style(fonts.regular, 9))
    for draw in (
        lambda: as_pdf(text, fonts),
        lambda: svg.document(Block(9, 9, [mark]), fonts, ""),
        lambda: png.write(Image.new("L", (9, 9)), mark),
    ):
        with pytest.raises(InputError, match="the font cannot print"):
            draw()


@pytest.mark.parametrize("font", [dejavu, noto_cjk])
def test_a_fonts_tall_digits_sit_in_the_middle_of_their_square(font, tmp_path):
    fonts, side = Fonts.load(font()), 400
    painted = Image.new("L", (side, side), 255)
    diagram = Diagram(Board(((1, 2), (2, 1))))
    png.paint(painted, diagram, 0, 0, side, fonts.regular)
    path = tmp_path / "square.pdf"
    path.write_bytes(pdf.render([Page([Figure(0, 0, side, diagram)])], (side, side), fonts))
    for image in painted, picture(path):
        inside = image.crop((40, 40, side - 40, side - 40))
        _, top, _, bottom = ImageChops.invert(inside).getbbox()
        assert abs(top - (inside.height - bottom)) <= 3
