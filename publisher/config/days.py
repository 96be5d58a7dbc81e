"""`days` in publisher.yaml: a date's note, its own boards and their setter.

A mistake here is kept with its day and not raised, since it must not stop the other days.
"""

import re
import unicodedata
from dataclasses import dataclass, replace
from datetime import date
from pathlib import Path
from typing import Annotated, TypeVar

from pydantic import BeforeValidator, ValidationError

from publisher.config import values
from publisher.config.loading import Model, record_mistakes, to_model
from publisher.config.overrides import Variant
from publisher.config.titled import Titled
from publisher.config.yamlfile import Document
from publisher.fonts.typefaces import Fonts

MOST_NOTE = 300
MOST_NAME = 60
_JOINS_EMOJI = "\u200d\ufe0f\u20e3"
_EXAMPLE = "2027-12-24: {note: Merry Christmas, boards: christmas.txt, setter: A name}"

Dated = TypeVar("Dated", bound=Titled)


def read_setter(value: object, fonts: Fonts) -> str:
    name = values.read_line(value, MOST_NAME)
    values.check_printable(name, fonts)
    return name


class DayKeys(Model):
    """What may be set for one date."""

    note: Annotated[str, values.line(MOST_NOTE)] = ""
    """A line for that day's pages and sheets, of up to 300 characters."""
    boards: values.AnyPath | None = None
    """A file of your own boards, at most one of each size."""
    setter: Annotated[
        str, BeforeValidator(lambda value, info: read_setter(value, info.context["fonts"]))
    ] = ""
    """Who set those boards, in up to 60 characters."""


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


def to_model_with_days(document: Document, model: type[Dated]) -> Dated:
    """As `to_model`, but `days` is read apart, with any mistakes in its YAML."""
    within = re.compile(rf"{re.escape(str(document.path))}:\d+: days\.")
    mistakes = [mistake for mistake in document.mistakes if within.match(mistake[1])]
    document.mistakes = [mistake for mistake in document.mistakes if mistake not in mistakes]
    days = replace(document, data=document.data.pop("days", None), mistakes=mistakes)
    loaded = to_model(document, model)
    if not days.data:
        return loaded
    fonts = Fonts.load(loaded.font, loaded.bold_font, loaded.language)
    return loaded.model_copy(update={"days": _read_days(days, fonts)})


def _read_days(days: Document, fonts: Fonts) -> tuple[DaySettings, ...]:
    if not isinstance(days.data, dict):
        days.fault(("days",), f"needs a line under it for each date, like `{_EXAMPLE}`")
        return (DaySettings(None, mistakes=tuple(text for _, text in days.mistakes)),)
    seen: set[date] = set()
    return tuple(_read_day(days, key, fonts, seen) for key in days.data)


def _read_day(days: Document, key: str, fonts: Fonts, seen: set[date]) -> DaySettings:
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
    keys, hides_boards = _sound_keys(found, key, fonts)
    is_translation = isinstance(days, Variant)
    if keys.boards and is_translation:
        cause = "every language and client has the same puzzles; set it under the main `days`"
        found.fault(("days", key, "boards"), cause)
    try:
        note = _printable_note(keys.note, fonts)
    except ValueError as error:
        note = ""
        found.fault(("days", key, "note"), f"{error}. Until then, only the site shows the note")
    return DaySettings(
        date=day,
        note=note,
        whole_note=keys.note,
        boards=None if is_translation else keys.boards,
        setter=keys.setter,
        mistakes=tuple(text for _, text in sorted(found.mistakes)),
        boards_in_doubt=in_doubt or hides_boards,
    )


def _sound_keys(days: Document, key: str, fonts: Fonts) -> tuple[DayKeys, bool]:
    """A date's keys without those that are wrong, and whether one of those may mean boards."""
    given = days.data[key] or {}
    if not isinstance(given, dict):
        days.fault(("days", key), f"needs `key: value` pairs, like `{_EXAMPLE}`")
        return DayKeys(), True
    context = {"folder": days.path.absolute().parent, "fonts": fonts}
    try:
        return DayKeys.model_validate(given, context=context), False
    except ValidationError as invalid:
        record_mistakes(days, invalid, DayKeys, ("days", key))
        wrong = {str(error["loc"][0]) for error in invalid.errors()}
    words = {"note", "setter"}
    hides_boards = any(given[name] is not None or ":" in name for name in wrong - words)
    # A comma may have cut the text short, and half a note is worse than none.
    wrong |= words if any(given[name] is None for name in wrong) else set()
    sound = {name: value for name, value in given.items() if name not in wrong}
    return DayKeys.model_validate(sound, context=context), hides_boards


def as_printed(text: str, fonts: Fonts) -> str:
    """The printable text, or nothing if the fonts lack a letter: half is worse than none."""
    try:
        return _printable_note(text, fonts)
    except ValueError:
        return ""


def _printable_note(note: str, fonts: Fonts) -> str:
    """The note without the emoji and symbols that the fonts lack. A lacking letter is raised."""
    kept, dropping = "", False
    for letter in note:
        # An emoji that is newer than Python has no category yet.
        is_symbol = unicodedata.category(letter) in ("So", "Sk", "Cn", "Cf", "Me")
        lacking = is_symbol and bool(fonts.unprintable(letter))
        dropping = lacking or (dropping and letter in _JOINS_EMOJI)
        kept += "" if dropping else letter
    values.check_printable(kept, fonts)
    return " ".join(filter(None, kept.split(" ")))
