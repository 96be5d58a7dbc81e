"""A reader who follows a guide to the letter gets what it promises."""

import re

import pytest

from tests.command import ROOT
from tests.manual import examples, follow
from tests.print.reading import texts

pytestmark = pytest.mark.windows

GUIDES = sorted((ROOT / "docs/guides").glob("*.md"))


@pytest.mark.parametrize("guide", GUIDES, ids=lambda guide: guide.name)
def test_the_commands_can_be_pasted_into_any_shell(guide):
    for line in "".join(examples(guide, "sh")).splitlines():
        assert re.fullmatch(r'(hitori-publisher|cd)( [\w./-]+| "[\w ]+"| >)+', line)


@pytest.mark.slow
def test_a_daily_site(tmp_path):
    printed = follow("docs/guides/daily-site.md", tmp_path)
    assert "All is well" in printed and "warning" not in printed
    assert "four new puzzles" in (tmp_path / "daily/output/site/about.html").read_text("utf-8")
    assert (tmp_path / "daily/data/ledger").is_dir()


@pytest.mark.slow
def test_a_book(tmp_path):
    assert "warning" not in follow("docs/guides/book.md", tmp_path)
    for edition in tmp_path / "press/volume-1", tmp_path / "press/volume-1/large":
        assert "never guesses" in "".join(texts(edition / "interior.pdf")[:4])
        assert (edition / "cover.pdf").exists() and (edition / "screen.pdf").exists()


@pytest.mark.slow
def test_a_newspaper(tmp_path):
    assert "week.pdf" in follow("docs/guides/newspaper.md", tmp_path)
    week = tmp_path / "paper/week"
    assert "Merry Christmas" in texts(week / "2040-12-24-9x9-puzzle.pdf")[0]
    assert "Monday’s answer" in texts(week / "2040-12-27-9x9-with-previous.pdf")[0]
    assert "Set by A reader" in texts(week / "2040-12-28-9x9-puzzle.pdf")[0]


@pytest.mark.slow
def test_a_classroom(tmp_path):
    assert "warning" not in follow("docs/guides/classroom.md", tmp_path)
    for name in "club", "large", "booklet", "class", "triple":
        assert (tmp_path / f"{name}-answers.pdf").exists()
    assert len(texts(tmp_path / "class.pdf")) == 30
    assert "Triple" in texts(tmp_path / "triple.pdf")[0]
