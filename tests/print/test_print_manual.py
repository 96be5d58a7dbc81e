import re
import subprocess

import pytest

from publisher.config.book import Book, Case, Cover, Series
from publisher.config.book_sections import NewPuzzles, OwnBoards, PublishedDays
from publisher.config.printers import PRINTERS, Specification
from publisher.print.book.job import make_book
from publisher.support.workers import Workers
from tests.manual import examples
from tests.print.book.books import NOW
from tests.support import COMMAND, ROOT

BOOK_PAGES = "docs/reference/books.md", "docs/reference/covers.md", "docs/reference/printers.md"
PAGES = "docs/reference/sheets.md", *BOOK_PAGES, "docs/reference/newspaper.md"


@pytest.mark.slow
def test_the_examples_run(tmp_path):
    # The example's dates are fixed, so its publication has to start before them.
    start = "hitori-publisher init .", "echo 'start: 2027-01-01' >> config/publisher.yaml"
    scripts = [script for page in PAGES for script in examples(page, "sh")]
    done = subprocess.run(
        ["bash", "-euo", "pipefail", "-c", "\n".join([*start, *scripts])],
        cwd=tmp_path,
        env={"PATH": f"{COMMAND.parent}:/usr/bin:/bin"},
        capture_output=True,
        text=True,
    )
    assert done.returncode == 0, done.stderr
    for name in "club-answers.pdf", "volume-1/cover.pdf", "pack/2027-01-04-9x9-with-previous.svg":
        assert (tmp_path / name).exists()
    [book] = examples("docs/reference/printers.md", "yaml")
    (tmp_path / "custom.yaml").write_text(book)
    made = make_book(tmp_path / "custom.yaml", tmp_path, Workers(1), NOW)
    assert made.editions[0].interior.pages % 4 == 0


def test_every_key_and_trim_is_documented():
    text = "".join((ROOT / page).read_text(encoding="utf-8") for page in BOOK_PAGES)
    keys = set(re.findall(r"`(\w+)`", "".join(re.findall(r"(?m)^\|[^|]*", text))))
    for model in Book, NewPuzzles, OwnBoards, PublishedDays, Series, Cover, Case, Specification:
        assert keys >= {field.alias or name for name, field in model.model_fields.items()}
    assert all(str(trim) in text for trim in PRINTERS["kdp"].listed_trims)
