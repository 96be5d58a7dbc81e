"""A book and its `editions`: the same puzzles, each time with settings and a folder of its own."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from publisher.config.book import Book
from publisher.config.loading import Mistakes, read_settings, to_model
from publisher.config.overrides import take_variants
from publisher.config.yamlfile import Document, did_you_mean
from publisher.support.errors import InputError

SHARED = dict.fromkeys(
    ("seed", "sections", "exclude"), "cannot differ, since every edition has the same puzzles"
)
_FOLDER_NAME = re.compile(r"\w[\w-]{0,39}")


class Edition(NamedTuple):
    name: str
    """Empty for the book as the top of its file describes it."""
    document: Document
    folder: Path
    inherited: frozenset[str] = frozenset()
    """The keys that it takes from the top of the file."""


def read_editions(config: Path, folder: Path) -> tuple[Book, list[Edition]]:
    """The book is the first edition. The others' settings are checked only as each is made."""
    document = read_settings(config)
    editions = [Edition("", document, folder)]
    for variant in take_variants(document, "editions", SHARED, "large: {large_print: true}"):
        if not _FOLDER_NAME.fullmatch(variant.name):
            variant.fault((), "names a folder, so use up to 40 letters, digits and hyphens")
        # An ISBN stands for one edition.
        variant.data["isbn"] = variant.overrides.get("isbn")
        inherited = frozenset(document.data.keys() - variant.overrides.keys())
        editions.append(Edition(variant.name, variant, folder / variant.name, inherited))
    return to_model(document, Book), editions


def named(editions: list[Edition], name: str) -> Edition:
    others = {edition.name: edition for edition in editions[1:]}
    if (found := others.get(name.strip().lower())) is None:
        hint = f"it has {', '.join(others)}" if others else "it has no `editions`"
        raise InputError(
            f"--edition: {editions[0].document.path} has no edition {name!r:.40}; "
            f"{hint}{did_you_mean(name, others)}"
        )
    return found


@contextmanager
def naming_lines(document: Document) -> Iterator[None]:
    """Raise Mistakes as an InputError that has the line of each."""
    try:
        yield
    except Mistakes as mistakes:
        for place, cause in mistakes.found:
            document.fault(place, cause)
        document.refuse_if_faulty()
