"""`days` in publisher.yaml: a date's note, its own boards and their setter.

A mistake here is kept with its day and not raised, since it must not stop the other days.
"""

import re
from collections.abc import Callable
from dataclasses import dataclass, replace
from datetime import date
from pathlib import Path
from typing import Any

from pydantic import TypeAdapter, ValidationError

from publisher.config import values
from publisher.config.fonts import Fonts
from publisher.config.notes import as_printed, without_lacking_symbols
from publisher.config.yamlfile import Document, did_you_mean

MOST_NOTE = 300
MOST_NAME = 60
KEYS = {
    "note": f"A line for that day's pages and sheets, of up to {MOST_NOTE} characters.",
    "boards": "A file of your own boards, at most one of each size.",
    "setter": f"Who set those boards, in up to {MOST_NAME} characters.",
}
_EXAMPLE = "2027-12-24: {note: Merry Christmas, boards: christmas.txt, setter: A name}"


@dataclass(frozen=True)
class DaySettings:
    date: date | None
    """None if it could not be read."""
    note: str = ""
    """As the fonts can print it."""
    boards: Path | None = None
    setter: str = ""
    mistakes: tuple[str, ...] = ()
    """Each names its file and line."""
    boards_in_doubt: bool = False
    """A mistake may hide which boards were meant, so the day must not be stored yet."""
    whole_note: str = ""
    """As it was typed, for the site."""


def take_days(document: Document) -> Document:
    """Move `days`, with any mistakes in its YAML, into a document of its own."""
    within = re.compile(rf"{re.escape(str(document.path))}:\d+: days\.")
    mistakes = [mistake for mistake in document.mistakes if within.match(mistake[1])]
    document.mistakes = [mistake for mistake in document.mistakes if mistake not in mistakes]
    return replace(document, data=document.data.pop("days", None), mistakes=mistakes)


def read_days(days: Document, fonts: Fonts, has_boards: bool = True) -> tuple[DaySettings, ...]:
    """A translation's days have no boards of their own."""
    if not isinstance(days.data, dict):
        days.fault(("days",), f"needs a line under it for each date, like `{_EXAMPLE}`")
        return (DaySettings(None, mistakes=tuple(text for _, text in days.mistakes)),)
    seen: set[date] = set()
    return tuple(_read_day(days, key, fonts, seen, has_boards) for key in days.data)


def read_line(value: object, most: int, fonts: Fonts) -> str:
    """A note or a name, on one line."""
    text = _one_line(value, most)
    values.check_printable(text, fonts)
    return text


def _one_line(value: object, most: int) -> str:
    text = re.sub(r"[ \t\r\n]+", " ", values.read_text(value))
    if len(text) > most:
        raise ValueError(f"has {len(text):,} characters; the limit is {most:,}")
    if control := re.search(r"[\x00-\x1f\x7f-\x9f\ufffe\uffff]", text):
        raise ValueError(f"holds a control character (U+{ord(control[0]):04X})")
    return text


def _read_day(
    days: Document, key: str, fonts: Fonts, seen: set[date], has_boards: bool
) -> DaySettings:
    found = replace(days)
    found.mistakes = [m for m in days.mistakes if re.search(rf": days\.{re.escape(key)}[.:]", m[1])]
    in_doubt, day = bool(found.mistakes), None
    try:
        if (day := values.read_date(key)) in seen:
            in_doubt = True
            raise ValueError("is set twice")
        seen.add(day)
    except ValueError as error:
        found.fault(("days", key), str(error))
    given = days.data[key] or {}
    if not isinstance(given, dict):
        found.fault(("days", key), f"needs `key: value` pairs, like `{_EXAMPLE}`")
        in_doubt, given = True, {}
    readers: dict[str, Callable[[object], Any]] = {
        "note": lambda value: _one_line(value, MOST_NOTE),
        "setter": lambda value: read_line(value, MOST_NAME, fonts),
        "boards": lambda value: _read_path(value, days.path),
    }
    read = {}
    for name, value in given.items():
        try:
            if name not in readers:
                hint = "; between { and }, put text that has a comma in quotes" * (value is None)
                raise ValueError(f"unknown key{did_you_mean(name, KEYS) or hint}")
            if name == "boards" and not has_boards:
                raise ValueError(
                    "every language has the same puzzles; set it under the main `days`"
                )
            if value is not None:
                read[name] = readers[name](value)
        except ValueError as error:
            found.fault(("days", key, name), str(error))
            in_doubt |= name not in ("note", "setter") and (value is not None or ":" in name)
    # A comma may have cut the text short, and half a note is worse than none.
    if any(name not in readers and value is None for name, value in given.items()):
        read = {name: value for name, value in read.items() if name == "boards"}
    if note := read.get("note"):
        read |= {"whole_note": note, "note": as_printed(note, fonts)}
        try:
            values.check_printable(without_lacking_symbols(note, fonts), fonts)
        except ValueError as error:
            found.fault(("days", key, "note"), f"{error}. Until then, only the site shows the note")
    mistakes = tuple(text for _, text in sorted(found.mistakes))
    return DaySettings(day, **read, mistakes=mistakes, boards_in_doubt=in_doubt)


def _read_path(value: object, config: Path) -> Path:
    try:
        return _PATH.validate_python(value, context={"folder": config.absolute().parent})
    except ValidationError as invalid:
        raise ValueError(invalid.errors()[0]["msg"].removeprefix("Value error, ")) from None


_PATH: TypeAdapter[Path] = TypeAdapter(values.AnyPath)
