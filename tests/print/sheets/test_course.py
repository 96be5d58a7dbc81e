"""The six-week course, read back from the site's PDFs."""

import hashlib
import re
from datetime import date

import pytest

from publisher import solve
from publisher.config.publication import load_publication
from publisher.engine.board import Board, Puzzle
from publisher.engine.practice import practice_shortfalls
from publisher.nightly.run import BuildRequest, build
from publisher.print.sheets import course
from publisher.support.workers import Workers
from publisher.wording.words import Wording
from tests.command import publish, run, write_config
from tests.print.reading import boards, page_size, texts

WEEKS = "triple", "sandwich", "pair", "corner-pair", "last-exit", "pocket"
DAY = "2026-01-26"
SMALL = {"start": DAY, "sizes": [5], "pool_size": 1}
RELEASED_BOARDS = "3fa1acc299dc"


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    settings = {**SMALL, "paper": ["a4", "letter"], "translations": {"de": {}}}
    return publish(tmp_path_factory.mktemp("course"), DAY, **settings) / "site"


@pytest.mark.parametrize(("language", "paper", "width"), [("en", "a4", 595), ("de", "letter", 612)])
def test_each_week_has_its_lesson_and_four_boards_that_need_it(site, language, paper, width):
    root, words = site / language.replace("en", ""), Wording.load(language=language)
    sheets, key = root / f"course-{paper}.pdf", root / f"course-{paper}-answers.pdf"
    links = re.findall(r'href="(course-[^"]+)"', (root / "printable.html").read_text("utf-8"))
    assert len(links) == 4 and {sheets.name, key.name} <= {*links}
    assert round(page_size(sheets)[0]) == round(page_size(key)[0]) == width
    pages, printed, answers = texts(sheets), boards(sheets), boards(key)
    assert all(rule in pages[0] for rule in words.texts("common.rules"))
    for number, (technique, key_page) in enumerate(zip(WEEKS, texts(key), strict=True), 1):
        name = words(f"common.techniques.{technique}")
        week = words("print.course.week", number=number, technique=name)
        lesson, *_, last = (n for n, text in enumerate(pages, 1) if n > 1 and week in text)
        assert words(f"lessons.techniques.{technique}.rule") in pages[lesson - 1]
        own = [answer for answer in answers if answer.page == number]
        assert week in key_page and len(own) == 4
        assert [(b.grid, b.shaded) for b in printed if b.page == last] == [
            (answer.grid, []) for answer in own
        ]
        for answer in own:
            solution = solve(answer.grid)
            assert answer.shaded == sorted(map(list, solution.shaded))
            puzzle = Puzzle(Board(answer.grid), frozenset(solution.shaded), solution.level)
            assert not any(practice_shortfalls(puzzle, technique))
    assert len({Board(answer.grid).fingerprint() for answer in answers}) == 24
    # A key must fit the sheets that a teacher printed from an earlier release.
    grids = repr([answer.grid for answer in answers]).encode()
    assert hashlib.sha256(grids).hexdigest()[:12] == RELEASED_BOARDS


def test_a_later_night_does_not_draw_it_again(tmp_path, monkeypatch):
    drawn, draw = [], course._course_files
    monkeypatch.setattr(course, "_course_files", lambda *given: drawn.append(1) or draw(*given))
    config = load_publication(write_config(tmp_path, **SMALL, paper=["a4"]))
    for day in date(2026, 1, 31), date(2026, 2, 1):
        assert build(config, BuildRequest(day, day), Workers(1), lambda _: None).new_days
        assert len(drawn) == 1


def test_a_lesson_that_the_font_cannot_print_costs_only_the_course(tmp_path):
    (tmp_path / "own" / "wording").mkdir(parents=True)
    (tmp_path / "own/wording/lessons.yaml").write_text("key: Look closely 🦉", encoding="utf-8")
    config = write_config(tmp_path, **SMALL, templates="../own")
    said = run("build", "--config", config, "--date", DAY, "--jobs", 1).stderr
    assert "the six-week course is left out" in said and "lessons.yaml" in said
    site = tmp_path / "output" / "site"
    assert not list(site.glob("course-*"))
    assert "course" not in (site / "printable.html").read_text("utf-8")
    assert (site / "daily" / DAY / "puzzles-a4.pdf").exists()
