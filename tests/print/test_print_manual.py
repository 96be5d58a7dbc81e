import re

import pytest

from publisher.book.job import make_book
from publisher.config.book import Book, Case, Cover, Series
from publisher.config.book_sections import NewPuzzles, OwnBoards, PublishedDays
from publisher.config.printers import PRINTERS, Specification
from publisher.support.workers import Workers
from tests.book.books import NOW
from tests.command import ROOT
from tests.manual import examples, follow

BOOK_PAGES = "docs/reference/books.md", "docs/reference/covers.md", "docs/reference/printers.md"


@pytest.mark.slow
def test_the_examples_run(tmp_path):
    follow("docs/reference/newspaper.md", tmp_path)
    assert (tmp_path / "art/003-answer.png").exists()
    [book] = examples("docs/reference/printers.md", "yaml")
    (tmp_path / "custom.yaml").write_text(book)
    made = make_book(tmp_path / "custom.yaml", tmp_path, Workers(1), NOW)
    assert made.editions[0].interior.pages % 4 == 0


def test_every_key_and_trim_is_documented():
    text = "".join((ROOT / page).read_text(encoding="utf-8") for page in BOOK_PAGES)
    keys = set(re.findall(r"`(\w+)`", text))
    for model in Book, NewPuzzles, OwnBoards, PublishedDays, Series, Cover, Case, Specification:
        assert keys >= {field.alias or name for name, field in model.model_fields.items()}
    assert all(str(trim) in text for trim in PRINTERS["kdp"].listed_trims)
