"""The kinds of value that settings take, each read as people type it.

The `read_*` functions raise ValueError with a cause, and serve the command line too.
"""

import os
import re
from collections.abc import Callable
from datetime import date
from functools import partial
from pathlib import Path
from typing import Annotated, Any

from pydantic import AfterValidator, BeforeValidator, ValidationInfo

from publisher.config.papers import PAPERS, PaperSize
from publisher.config.plain import WEEKDAYS, read_choice, read_level, read_size, read_text, typed
from publisher.config.yamlfile import BACKSLASH_HINT, CutText, did_you_mean
from publisher.engine.board import Level
from publisher.fonts.files import REGULAR, Font, characters
from publisher.fonts.typefaces import Fonts, check_font_prints
from publisher.support.files import as_stored


def read_paper(value: object) -> PaperSize:
    text = re.sub(r"(?i)^(us|iso|din)[- _]?", "", typed(value))
    if jis := re.fullmatch(r"(?i)jis[- _]?(b\d)|(b\d)[- _]?\(?jis\)?", text):
        text = f"jis-{jis[1] or jis[2]}"
    return read_choice(text, list(PAPERS))


def read_weekday(value: object) -> int:
    """0 for Monday."""
    word = typed(value).lower().rstrip(".")
    for number, name in enumerate(WEEKDAYS):
        if len(word) >= 2 and name.startswith(word):
            return number
    raise ValueError(f"{word!r:.40} is not a day of the week{did_you_mean(word, WEEKDAYS)}")


def read_date(value: object) -> date:
    text = typed(value)
    match = re.fullmatch(r"(\d{4})[-/.](\d\d?)[-/.](\d\d?)(?:[T ]00:00(?::00)?Z?)?", text)
    if not match:
        raise ValueError(f"{text!r:.40} is not a date written year first, like 2027-01-31")
    try:
        day = date(*map(int, match.groups()))
    except ValueError:
        raise ValueError(f"there is no such day as {text}") from None
    if not 1900 <= day.year <= 2999:
        raise ValueError(f"{text} is outside the limit of the years 1900 to 2999")
    return day


def read_line(value: object, most: int, paragraphs: bool = False) -> str:
    """Text of limited length with its lines joined. With `paragraphs`, blank lines stay."""
    parts = re.split(r"\n\s*\n", read_text(value)) if paragraphs else [read_text(value)]
    text = "\n\n".join(re.sub(r"[ \t\r\n]+", " ", part) for part in parts)
    if len(text) > most:
        raise ValueError(f"has {len(text):,} characters; the limit is {most:,}")
    if control := re.search(r"[\x00-\x09\x0b-\x1f\x7f-\x9f\ufffe\uffff]", text):
        raise ValueError(f"holds a control character (U+{ord(control[0]):04X})")
    return text


def line(most: int) -> BeforeValidator:
    return BeforeValidator(lambda value: read_line(value, most))


def _read_seed(value: object) -> str:
    seed = read_text(value)
    if variable := re.fullmatch(r"\$\{(\w+)\}|\$([A-Z_][A-Z0-9_]*)", seed):
        name = variable[1] or variable[2]
        seed = read_text(os.environ.get(name, ""))
        if not seed:
            raise ValueError(f"comes from the environment variable {name}, which is not set")
    elif re.search(r"\$\{.*\}", seed):
        # Taken as it stands, this would be a seed that anyone could guess.
        raise ValueError("to come from the environment, it must be exactly like ${HITORI_SEED}")
    if not seed:
        raise ValueError("needs some text")
    return " ".join(seed.split())


def read_whole_number(value: object, least: int, most: int) -> int:
    text = typed(value)
    match = re.fullmatch(r"\+?(\d{1,9})(?:\.0)?", text)
    if not match or not least <= int(match[1]) <= most:
        raise ValueError(f"{text!r:.40} is not a whole number from {least} to {most:,}")
    return int(match[1])


def whole_number(least: int, most: int) -> BeforeValidator:
    return BeforeValidator(partial(read_whole_number, least=least, most=most))


def one_of(*choices: str) -> BeforeValidator:
    return BeforeValidator(lambda value: read_choice(value, choices))


def entries(example: str, plural: str, most: int) -> BeforeValidator:
    """A list of at most so many sets of pairs. One alone needs no dash."""

    def read(value: object) -> object:
        listed = [value] if isinstance(value, dict) else value
        if not isinstance(listed, list):
            raise ValueError(f"needs a list of lines like `- {example}`")
        if len(listed) > most:
            raise ValueError(f"has {len(listed):,} {plural}; the limit is {most}")
        return listed

    return BeforeValidator(read)


def printed(most: int, paragraphs: bool = False) -> BeforeValidator:
    """Text of limited length that the fonts can print.

    The model must list `language`, `font` and `bold_font` above any such field.
    """

    def read(value: object, info: ValidationInfo) -> str:
        text = read_line(value, most, paragraphs)
        # A font that failed is missing from `data`, and has its own message.
        keys = "font", "bold_font", "language"
        if info.data.keys() >= set(keys):
            check_printable(text, Fonts.load(*(info.data[key] for key in keys)))
        return text

    return BeforeValidator(read)


def check_printable(text: str, fonts: Fonts) -> None:
    for font in fonts.regular, fonts.bold:
        check_font_prints(text, font)


def _not_empty(value: Any) -> Any:
    if not value:
        raise ValueError("cannot be empty")
    return value


def _as_list(value: object) -> object:
    """One value, or several parted by commas, where a list is expected."""
    if isinstance(value, str):
        return re.split(r"\s*[,;]\s*", value.strip(" ,;"))
    if isinstance(value, dict):
        raise ValueError("needs a list, like [a, b]")
    return value


def _as_words(value: object) -> object:
    """A list whose values a space may part too, except in `9 x 9`, `US Letter` and `JIS B5`."""
    values = _as_list(value)
    if isinstance(values, list) and len(values) == 1 and isinstance(values[0], str):
        word = r"(?i)(?:(?:us|iso|din|jis)\s+)?\S+(?:\s+\(jis\)|\s+jis$)?"
        return re.findall(word, re.sub(r"(?i)\s*([x×*])\s*", r"\1", values[0])) or values
    return values


def _no_repeats(values: tuple[Any, ...]) -> tuple[Any, ...]:
    for place, value in enumerate(values):
        if value in values[:place]:
            raise ValueError(f"lists {value} twice")
    return values


def _read_path(value: object, info: ValidationInfo) -> Path:
    return path_from(info.context["folder"] if info.context else Path.cwd(), value)


def path_from(folder: Path, value: object) -> Path:
    text = _not_empty(read_text(str(value) if isinstance(value, Path) else value))
    text = text.replace("\\", "/")
    if text.startswith("$"):
        raise ValueError("a path cannot use environment variables; write it out, or start with ~")
    # YAML has read the `\n` of "site\new" as a line break.
    if re.search("[\0-\x1f\x85\u2028\u2029]", text):
        raise ValueError(f"is not a path: {BACKSLASH_HINT}")
    return Path(os.path.realpath(as_stored(folder / os.path.expanduser(text))))  # noqa: PTH111


def _existing(kind: str, test: Callable[[Path], bool]) -> AfterValidator:
    def check(path: Path) -> Path:
        if not test(path):
            raise ValueError(f"there is no {kind} at {path}")
        return path

    return AfterValidator(check)


def _usable_font(path: Path) -> Path:
    if not characters(Font.nearest(path, REGULAR)).issuperset("0123456789"):
        raise ValueError(f"{path} has no digits")
    return path


def _read_colour(value: object) -> str:
    if isinstance(value, CutText) and not value:
        value = value.rest.split()[0]
    text = typed(value).lower()
    match = re.fullmatch(r"#?([0-9a-f]{6}|[0-9a-f]{3})", text)
    if not match:
        raise ValueError(f'{text!r:.40} is not a colour like "#336699"')
    return "#" + (match[1] if len(match[1]) == 6 else "".join(digit * 2 for digit in match[1]))


NotEmpty = AfterValidator(_not_empty)
Listed = BeforeValidator(_as_list)
Words = BeforeValidator(_as_words)
NoRepeats = AfterValidator(_no_repeats)

Seed = Annotated[str, BeforeValidator(_read_seed)]
Size = Annotated[int, BeforeValidator(read_size)]
LevelName = Annotated[Level, BeforeValidator(read_level)]
PaperSizeName = Annotated[PaperSize, BeforeValidator(read_paper)]
Weekday = Annotated[int, BeforeValidator(read_weekday)]
Date = Annotated[date, BeforeValidator(read_date)]
Colour = Annotated[str, BeforeValidator(_read_colour)]
AnyPath = Annotated[Path, BeforeValidator(_read_path)]
File = Annotated[AnyPath, _existing("file", os.path.isfile)]
Folder = Annotated[AnyPath, _existing("folder", os.path.isdir)]
FontFile = Annotated[File, AfterValidator(_usable_font)]
