"""Lengths and page sizes as people write them, read into inches."""

import re
from typing import NamedTuple

from pydantic import BeforeValidator

from publisher.config.plain import typed

_NUMBER = r"(\d{1,5}(?:[.,]\d{1,9})?|\.\d{1,9})"
_UNIT = r"""(mm|cm|pt|inches|inch|in|"|′′)?\.?"""
_TO_AN_INCH = {"mm": 25.4, "cm": 2.54, "pt": 72.0}
_NAMED_TRIMS = {"a4": "210x297mm", "a5": "148x210mm", "letter": "8.5x11"}
SHORTEST_TRIM, LONGEST_TRIM = 4, 17


class Trim(NamedTuple):
    width: float
    height: float

    def __str__(self) -> str:
        return f"{round(self.width, 2):g}x{round(self.height, 2):g}"


def read_length(value: object, least: float, most: float, unit: str = "in") -> float:
    """The length in inches. `unit` is that of a bare number, and of the limits."""
    text = typed(value)
    if not (match := re.fullmatch(f"{_NUMBER} *{_UNIT}", text.lower())):
        raise ValueError(f"{text!r:.40} is not a length like 0.5in, 12mm, 1.2cm or 36pt")
    inches = _inches(match[1], match[2] or unit)
    if not least <= round(inches * _TO_AN_INCH.get(unit, 1), 6) <= most:
        hint = "" if match[2] else "; write the unit if you meant another"
        raise ValueError(f"{text} is outside the limits of {least:g} to {most:g} {unit}{hint}")
    return inches


def length(least: float, most: float) -> BeforeValidator:
    return BeforeValidator(lambda value: read_length(value, least, most))


def points(least: float, most: float) -> BeforeValidator:
    return BeforeValidator(lambda value: round(72 * read_length(value, least, most, "pt"), 6))


def read_trim(value: object) -> Trim:
    text = typed(value).lower().replace("”", '"')
    sides = f"{_NUMBER} *{_UNIT} *(?:x|×|\\*|by) *{_NUMBER} *{_UNIT}"
    if not (match := re.fullmatch(sides, _NAMED_TRIMS.get(text, text))):
        raise ValueError(f"{text!r:.40} is not a page size like 6x9, 148x210mm or a5")
    width, width_unit, height, height_unit = match.groups()
    trim = Trim(
        _inches(width, width_unit or height_unit), _inches(height, height_unit or width_unit)
    )
    if min(trim) < SHORTEST_TRIM or max(trim) > LONGEST_TRIM:
        raise ValueError(
            f"{text} has a side outside the limits of {SHORTEST_TRIM} to {LONGEST_TRIM} inches; "
            "for millimetres, write it like 148x210mm"
        )
    return trim


def _inches(number: str, unit: str | None) -> float:
    return float(number.replace(",", ".")) / _TO_AN_INCH.get(unit or "in", 1)
