import pytest

import publisher
from publisher.config.papers import PAPERS
from publisher.draw.marks import Box, Disc, Figure, Text
from publisher.draw.teaching.examples import examples_of
from publisher.draw.typeset import Typeset
from publisher.engine.chains import LONGEST_CHAIN
from publisher.print.frame import SheetFrame
from publisher.print.sheets.lesson import TECHNIQUES, Lesson
from publisher.print.sheets.worksheet import LEAST_TYPE, Choices
from publisher.wording.branding import Branding
from publisher.wording.words import Wording
from tests.command import run
from tests.fonts.installed import noto_cjk
from tests.print.reading import boards, smallest_type, texts
from tests.print.sheets.test_classroom import make, read_booklet

WORDS = Wording.load()
GRIDS = [[list(row) for row in publisher.generate(5, "easy", n).board.grid] for n in range(3)]
PUZZLES = [{"grid": grid} for grid in GRIDS]


def rule(technique):
    return WORDS(f"lessons.techniques.{technique}.rule", longest=LONGEST_CHAIN)


@pytest.mark.parametrize("technique", TECHNIQUES)
def test_a_lesson_teaches_its_own_technique_on_the_page_before_the_puzzles(technique):
    made = make(PUZZLES, choices=Choices(lesson=technique), rules=True, name_line=True)
    lesson, _ = texts(made.puzzles)
    assert [name for name in TECHNIQUES if rule(name) in lesson] == [technique]
    assert all(WORDS(f"lessons.techniques.{technique}.{p}") in lesson for p in ("why", "spot"))
    printed = boards(made.puzzles)
    for shown in examples_of(technique, WORDS):
        assert shown.step.text in lesson
        grid = [list(row) for row in shown.position.board.grid]
        assert sum(b.page == 1 and len(b.grid) == len(grid) for b in printed) >= 2
        assert shown.order or grid in [b.grid for b in printed]
    assert [b.grid for b in printed if b.page == 2] == GRIDS
    assert [b.grid for b in boards(made.answers)] == GRIDS


@pytest.mark.parametrize(
    "language",
    ["de", *(pytest.param(tag, marks=pytest.mark.slow) for tag in ("en", "es", "fr", "ja"))],
)
@pytest.mark.parametrize("folded", [False, True])
def test_a_lesson_stays_inside_every_page_in_large_print(language, folded):
    if language == "ja":
        noto_cjk()
    branding = Branding.plain(language)
    typeset = Typeset(branding.fonts, True, LEAST_TYPE)
    for paper in PAPERS:
        sheet = SheetFrame(paper, typeset, branding.words, "Club", rules=True, folded=folded)
        for technique in "cut", "what-if":
            for number, page in enumerate(Lesson(technique, sheet).pages(), 1):
                for mark in (mark for mark in page if not isinstance(mark, Disc)):
                    if isinstance(mark, Figure):
                        side = mark.side * mark.diagram.board.width
                        box, size = Box(mark.x, mark.y, side, side), 0.6 * mark.side
                    else:
                        assert isinstance(mark, Text)
                        box = Box(mark.x, mark.y, mark.style.width(mark.text), 0)
                        size = mark.style.size
                    assert sheet.area(number).holds(box, 1), (paper, technique, mark)
                    assert size >= 18 - 1e-6


def test_a_lesson_takes_no_handouts_number_and_follows_a_booklets_rules():
    choices = Choices(1, lesson="pair")
    lesson, *handouts = texts(make(PUZZLES, choices=choices, handouts=True).puzzles)
    assert rule("pair") in lesson and "Sheet" not in lesson
    assert [f"Sheet {n}" in page for n, page in enumerate(handouts, 1)] == [True] * 3
    pages = [
        words for words, _ in read_booklet(make(PUZZLES, choices=choices, folded=True).puzzles)
    ]
    assert len(pages) == 8
    assert "How to play" in pages[1] and rule("pair") in pages[2] and "Puzzle 1" in pages[3]


def test_the_command_prints_a_lesson_or_says_why_not(tmp_path):
    def sheet(*options, status):
        arguments = "sheet", "-", "--output", tmp_path / "s.pdf", "--jobs", 1, *options
        return run(*arguments, input=str(GRIDS[0]), status=status).stderr

    assert "did you mean" in sheet("--lesson", "sandwiches", status=2).lower()
    assert "--symbols shapes" in sheet("--lesson", "cut", "--symbols", "shapes", status=2)
    assert not list(tmp_path.iterdir())
    sheet("--lesson", "Sandwich", "--large-print", status=0)
    assert rule("sandwich") in texts(tmp_path / "s.pdf")[0]
    assert smallest_type(tmp_path / "s.pdf") >= 18


def test_the_library_prints_a_lesson_alone():
    (page,) = texts(publisher.lesson("pocket", paper="letter"))
    assert rule("pocket") in page
    with pytest.raises(publisher.InputError, match=r"technique: .*not one of triple"):
        publisher.lesson("luck")
