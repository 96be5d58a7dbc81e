"""Write a book's YAML file and make it."""

from datetime import UTC, date, datetime

import yaml

from publisher.book.job import make_book
from publisher.book.pages.plan import plan_book
from publisher.book.puzzles.sections import read_sections
from publisher.config.book import Book
from publisher.config.loading import read_settings, to_model
from publisher.draw.typeset import Typeset
from publisher.fonts.typefaces import Fonts
from publisher.support.workers import Workers
from publisher.wording.words import Wording

TODAY = date(2031, 5, 6)
NOW = datetime(2031, 5, 6, 12, tzinfo=UTC)
SMALL = {
    "title": "Hitori",
    "seed": "a book",
    "sections": [{"size": 5, "level": "easy", "count": 6}],
}
BRIEF = {"lessons": "none"}
"""Quicker to make."""


def sections(*triples):
    return [{"size": size, "level": level, "count": count} for size, level, count in triples]


def write_book(folder, **settings):
    folder.mkdir(parents=True, exist_ok=True)
    path = folder / "book.yaml"
    path.write_text(yaml.safe_dump(SMALL | settings, allow_unicode=True), encoding="utf-8")
    return path


def load_book(path):
    return to_model(read_settings(path), Book)


def make(folder, today=TODAY, output=".", **settings):
    """The main edition."""
    return make_all(folder, today, output, **settings).editions[0]


def make_all(folder, today=TODAY, output=".", only=None, **settings):
    """In this process, which spares each small case the command's start."""
    now = datetime.combine(today, NOW.timetz())
    return make_book(write_book(folder, **settings), folder / output, Workers(1), now, only)


def planned(folder, **settings):
    """The pages of a book, with no puzzle made."""
    book = load_book(write_book(folder, **settings))
    typeset = Typeset(Fonts.load(), book.large_print)
    return plan_book(
        book, read_sections(book, Workers(1), NOW), Wording.load(), typeset, TODAY.year
    )
