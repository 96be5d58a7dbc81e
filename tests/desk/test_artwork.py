"""`artwork`, and numbers of three digits in each kind of file."""

import base64
from io import BytesIO
from xml.etree import ElementTree

import pytest
from PIL import Image

import publisher
from publisher.draw import png, svg
from publisher.draw.shapes import Diagram
from publisher.fonts.typefaces import Fonts
from tests.command import run
from tests.nightly.test_days import GUESSING
from tests.print.reading import MM, boards, content, page_size, smallest_type

OBLONG = [[1, 1, 1, 2], [1, 2, 3, 4]]
LONG = [
    [(0, 100, 888, 200, 444)[n] for n in row] for row in publisher.generate(4, "easy", 1).board.grid
]


def artwork(folder, grids, *options, status=0):
    text = "\n\n".join("\n".join(" ".join(map(str, row)) for row in grid) for grid in grids)
    arguments = "artwork", "-", "--to-dir", folder, "--jobs", 1, *options
    return run(*arguments, input=text, status=status).stderr


def test_each_board_and_its_answer_stand_alone_at_the_width_given(tmp_path):
    grids = [OBLONG, [list(row) for row in GUESSING.grid]]
    said = artwork(tmp_path, grids, "--format", "pdf", "--width", "2in")
    assert "board 2 has one answer, but needs guessing" in said and "board 1" not in said
    assert len(list(tmp_path.iterdir())) == 4
    for number, grid in enumerate(grids, 1):
        answer = publisher.solve(grid).to_json()
        assert content(boards(tmp_path / f"00{number}.pdf")) == [(grid, [])]
        assert content(boards(tmp_path / f"00{number}-answer.pdf")) == content([answer])
    assert page_size(tmp_path / "001.pdf") == (144, 73)
    drawn = publisher.artwork(OBLONG, "pdf", width="2in")
    assert drawn.answer == (tmp_path / "001-answer.pdf").read_bytes()
    (tmp_path / "003.pdf").write_text("The user's own, with no answer beside it")
    assert "warning" not in artwork(tmp_path, [OBLONG], "--format", "pdf")
    assert {path.stem for path in tmp_path.iterdir()} == {"001", "001-answer", "003"}

    artwork(tmp_path, [OBLONG])
    root = ElementTree.parse(tmp_path / "001.svg").getroot()
    assert root.get("width") == "85mm" and "1 1 1 2; 1 2 3 4" in root.findtext("{*}title")
    artwork(tmp_path, [OBLONG], "--format", "png", "--width", "2in", "--dpi", 100)
    with Image.open(tmp_path / "001-answer.png") as image:
        assert image.width == 200


@pytest.mark.parametrize(
    ("grid", "options", "status", "message"),
    [
        ([[1, 2], [2, 1]], [], 1, "board 2 has more than one answer"),
        ([[1, 1], [1, 1]], [], 1, "board 2 has no answer"),
        ([[1] * 30] * 2, [], 2, "board 2 is 30 squares wide, and needs 125mm"),
        ([[1, 2]] * 50, ["--format", "png"], 2, "pixels down"),
        (OBLONG, ["--format", "eps"], 2, "not one of pdf, svg, png"),
    ],
)
def test_a_refusal_writes_nothing(tmp_path, grid, options, status, message):
    assert message in artwork(tmp_path / "art", [OBLONG, grid], *options, status=status)
    assert not list(tmp_path.iterdir())


def test_the_library_names_its_arguments_and_no_flag():
    for grid, settings in ([[1] * 50] * 2, {}), (OBLONG, {"width": "20in", "dpi": 2400}):
        with pytest.raises(publisher.InputError, match=r"^width(: board| and dpi) "):
            publisher.artwork(grid, "png", **settings)


def clear_share(image):
    """Of a square's side, the least white between a number and the lines beside it."""
    side, gaps = image.width / len(LONG), []
    for row, column in publisher.Board(LONG).squares():
        box = column + 0.06, row + 0.2, column + 0.94, row + 0.8
        inside = image.convert("L").crop([round(side * n) for n in box])
        left, _, right, _ = inside.point(lambda grey: 255 * (grey < 128)).getbbox()
        gaps += [left, inside.width - right]
    return 0.06 + min(gaps) / side


def test_three_digits_stay_clear_of_the_lines_and_keep_their_size(browser):
    def shown(html):
        page = browser.new_page()
        page.set_content(f'<div style="width: 600px; line-height: 0">{html}</div>')
        picture = Image.open(BytesIO(page.locator("div").screenshot()))
        page.close()
        return picture

    diagram, painted = Diagram(publisher.Board(LONG)), Image.new("L", (600, 600), 255)
    png.paint(painted, diagram, 0, 0, 150, Fonts.load().regular)
    data = base64.b64encode(publisher.artwork(LONG).puzzle).decode()
    pictures = {
        "painted": painted,
        "pdf": Image.open(BytesIO(publisher.artwork(LONG, "png").puzzle)),
        "svg": shown(f'<img width="600" src="data:image/svg+xml;base64,{data}">'),
        "inline": shown(svg.inline(diagram, "")),
    }
    assert {name: clear_share(p) > 0.15 for name, p in pictures.items()} == dict.fromkeys(
        pictures, True
    )
    pdf = publisher.artwork(LONG, "pdf").puzzle
    assert boards(pdf)[0].grid == LONG
    assert smallest_type(pdf) == pytest.approx(0.6 * (85 * MM - 2) / 4, abs=0.01)
