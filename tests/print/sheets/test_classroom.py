import json
import re

import pypdf
import pypdfium2
import pytest

from publisher.config.papers import PAPERS
from publisher.config.publication import load_publication
from publisher.draw.typeset import Typeset
from publisher.engine.board import Board
from publisher.fonts.typefaces import Fonts
from publisher.print.frame import SheetFrame
from publisher.print.sheets.worksheet import LEAST_TYPE, Choices, make_worksheets
from publisher.support.errors import InputError
from publisher.support.workers import Workers
from publisher.wording.words import Wording
from tests.command import run, write_config
from tests.print import reading
from tests.print.reading import MM, boards, content, texts, unshaded

FIRST_RULE = "Shade squares so that no number repeats"


@pytest.fixture(scope="module")
def lines():
    arguments = "--size", 6, "--level", "easy", "--count", 30, "--seed", "class"
    return run("generate", *arguments, "--format", "jsonl", "--jobs", 1).stdout.splitlines()


@pytest.fixture(scope="module")
def puzzles(lines):
    return list(map(json.loads, lines))


def make(puzzles, paper="a4", large=False, choices=None, title="Club", **frame):
    typeset = Typeset(Fonts.load(), large, LEAST_TYPE)
    sheet = SheetFrame(paper, typeset, Wording.load(), title, **frame)
    given = [Board(tuple(map(tuple, puzzle["grid"]))) for puzzle in puzzles]
    return make_worksheets(given, sheet, choices or Choices(), Workers(1))


def folded(pdf):
    """The halves of each side, as (side, is the right half), in the order that they are read.

    The reader opens the right half of each front and the left half of its back, inwards to the
    staples, and then the other halves on the way out.
    """
    inwards = [(side, side % 2 == 0) for side in range(len(pypdfium2.PdfDocument(pdf)))]
    return inwards + [(side, not right) for side, right in reversed(inwards)]


def read_booklet(pdf):
    """Each page's words and boards."""
    document, printed = pypdfium2.PdfDocument(pdf), boards(pdf)
    width, height = document[0].get_size()
    for side, right in folded(pdf):
        left = right * width / 2
        words = document[side].get_textpage().get_text_bounded(left, 0, left + width / 2, height)
        here = [b for b in printed if b.page == side + 1 and (b.edges[0] > width / 2) == right]
        yield " ".join(words.split()), here


@pytest.mark.parametrize(("count", "per_page"), [(1, 1), (2, 1), (3, 1), (4, 1), (13, None)])
def test_a_folded_booklet_reads_in_order(puzzles, count, per_page):
    chosen = puzzles[:count]
    pdf = make(chosen, choices=Choices(per_page), folded=True).puzzles
    pages = list(read_booklet(pdf))
    assert len(pages) % 4 == 0
    assert pages[0][0].startswith("Club")
    assert FIRST_RULE in pages[0][0] + pages[1][0]
    for number, (words, _) in enumerate(pages[1:-1], 2):
        assert f"Page {number} of {len(pages)}" in words
    numbered = [board for _, here in pages for board in here if board.above.startswith("Puzzle")]
    assert content(numbered) == unshaded(chosen) + content(chosen)
    assert "Answers" in pages[-2][0]
    assert "short edge" in pages[-1][0] and not pages[-1][1]
    assert sum("Notes" in words for words, _ in pages) < 3


def test_the_command_says_how_to_print_a_booklet(tmp_path, lines):
    output = tmp_path / "b.pdf"
    options = "--booklet", "--name-line", "--paper", "JIS B4", "--answers-per-page", 2, "--jobs", 1
    done = run("sheet", "-", "--output", output, *options, input="\n".join(lines[:4]))
    assert "flipping on the short edge" in done.stdout + done.stderr
    assert reading.page_size(output) == pytest.approx((364 * MM, 257 * MM), abs=0.01)
    assert pypdf.PdfReader(output).viewer_preferences["/Duplex"] == "/DuplexFlipShortEdge"
    pages = list(read_booklet(output))
    assert [("Name" in words) for words, _ in pages] == [True] + [False] * (len(pages) - 1)
    assert [len(here) for words, here in pages if "Answers" in words] == [2, 2]
    assert len(boards(tmp_path / "b-answers.pdf")) == 4


def test_every_handout_stands_alone_and_the_key_is_short(tmp_path, lines, puzzles):
    output = tmp_path / "h.pdf"
    run("sheet", "-", "--output", output, "--handouts", "--jobs", 1, input="\n".join(lines))
    pages = texts(output)
    assert len(pages) == 30
    for number, words in enumerate(pages, 1):
        assert words.startswith(f"Name Date Hitori Sheet {number} 1 {FIRST_RULE}")
    key = boards(tmp_path / "h-answers.pdf")
    assert content(key) == content(puzzles)
    assert key[-1].page == 2


def test_answers_name_their_handout_and_any_number_go_on_a_page(puzzles):
    key = boards(make(puzzles[:9], choices=Choices(2, 7), handouts=True).answers)
    assert [board.page for board in key] == [1] * 7 + [2] * 2
    assert key[4].above == "Puzzle 5 Sheet 3"
    assert key[0].side > 8 * MM


@pytest.mark.parametrize("scale", [1, 11])
def test_letters_stand_for_the_numbers(puzzles, scale):
    grid = puzzles[0]["grid"]
    scaled = {"grid": [[scale * number for number in row] for row in grid]}
    made = make([scaled], symbols="letters", rules=True)
    assert "no letter repeats" in texts(made.puzzles)[0]
    order = sorted({number for row in grid for number in row}) if scale > 1 else range(1, 7)
    letters = "".join("ABCDEF"[order.index(number)] for row in grid for number in row)
    for pdf in made.puzzles, made.answers:
        assert texts(pdf)[0].replace(" ", "").endswith(letters)


def test_squares_look_alike_just_where_their_numbers_are_alike(puzzles):
    pdf = make(puzzles[:1], symbols="shapes", rules=True).puzzles
    assert "no shape repeats" in texts(pdf)[0]
    assert texts(pdf)[0].endswith("6×6 Easy")
    page = pypdfium2.PdfDocument(pdf)[0]
    xs, ys = next(reading._grids(page))
    image, side = reading.picture(pdf, dpi=144), xs[1] - xs[0]
    looks = []
    for y, row in zip(ys, puzzles[0]["grid"], strict=False):
        for x, number in zip(xs, row, strict=False):
            left, top = 2 * (x + 0.1 * side), 2 * (page.get_height() - y + 0.1 * side)
            box = left, top, left + 1.6 * side, top + 1.6 * side
            looks.append((number, image.resize((12, 12), box=box).tobytes()))
    for number, look in looks:
        for other, seen in looks:
            apart = max(abs(a - b) for a, b in zip(look, seen, strict=True))
            assert (apart < 50) == (number == other)


@pytest.mark.parametrize(
    ("grid", "symbols", "message"),
    [
        ([[1] * 7] * 7, "shapes", "board 1 is 7×7, and shapes go up to 6×6. Use --symbols letters"),
        ([[1, 2, 3, 4], [5, 6, 7, 7]], "shapes", "7 different numbers"),
        ([range(1, 15), range(15, 29)], "letters", "only 26 letters"),
    ],
)
def test_a_board_with_too_many_numbers_for_the_symbols_is_refused(grid, symbols, message):
    with pytest.raises(InputError, match=message):
        make([{"grid": grid}], symbols=symbols)


@pytest.mark.parametrize("kind", ["folded", "handouts"])
@pytest.mark.parametrize("paper", PAPERS)
def test_large_print_stays_large_and_on_the_paper(puzzles, paper, kind):
    frame = {kind: True, "rules": True, "name_line": True, "small_print": ("Free to copy.",)}
    made = make(puzzles[:3], paper, True, title="The Tuesday Club", symbols="letters", **frame)
    for pdf in made.puzzles, made.answers:
        size = reading.page_size(pdf)
        assert sorted(size) == pytest.approx([side * MM for side in PAPERS[paper][1:3]], abs=0.01)
        assert reading.smallest_type(pdf) >= 18
        for page in pypdfium2.PdfDocument(pdf):
            for item in page.get_objects():
                left, bottom, right, top = item.get_bounds()
                assert min(left, bottom, size[0] - right, size[1] - top) > 6 * MM


def test_a_refusal_names_the_flag_that_would_help(puzzles):
    with pytest.raises(InputError, match=r"in the key on A4. .*: --answers-per-page (\d)") as error:
        make(puzzles[:12], large=True, choices=Choices(1, 12))
    fewer = int(re.search(r"--answers-per-page (\d)", str(error.value))[1])
    assert make(puzzles[:12], large=True, choices=Choices(1, fewer)).pages == 12
    with pytest.raises(InputError, match=r"on folded A4.*leaving out --booklet"):
        make(puzzles[:4], large=True, choices=Choices(4), folded=True)


@pytest.mark.parametrize(
    ("typed", "papers"),
    [
        ("B5 JIS B5 us letter", ("b5", "jis-b5", "letter")),
        ("b4 (JIS), ISO B4, b5-jis", ("jis-b4", "b4", "jis-b5")),
        ("B5 JIS", ("jis-b5",)),
    ],
)
def test_papers_as_people_type_them(tmp_path, typed, papers):
    assert load_publication(write_config(tmp_path, paper=typed)).paper == papers
