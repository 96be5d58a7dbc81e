"""The readers of plain values, which `generate` and `solve` need too, so pydantic is kept out."""

import re
import unicodedata
from collections.abc import Sequence
from typing import NamedTuple, TypeVar

from publisher.config.yamlfile import CutText, did_you_mean
from publisher.engine.board import LEVELS, SIZES, Level
from publisher.engine.order import STRENGTHS, Order, Strength

Word = TypeVar("Word", bound=str)
WEEKDAYS = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")


def typed(value: object) -> str:
    """One short value, with full-width letters and stray quotes made plain."""
    if value is None or isinstance(value, list | dict):
        raise ValueError("needs one plain value")
    return unicodedata.normalize("NFKC", str(value)).strip().strip("“”‘’").strip()


def read_choice(value: object, choices: Sequence[Word]) -> Word:
    word = typed(value)
    for choice in choices:
        if choice == word.lower():
            return choice
    hint = did_you_mean(word, choices)
    raise ValueError(f"{word!r:.40} is not one of {', '.join(choices)}{hint}")


def read_level(value: object) -> Level:
    return read_choice(value, LEVELS)


def read_size(value: object) -> int:
    text = typed(value)
    match = re.fullmatch(r"(\d{1,9})(?:\.0+)?(?: *[xX×*] *(\d{1,9}))?", text)
    if not match or int(match[1]) not in SIZES or int(match[2] or match[1]) != int(match[1]):
        raise ValueError(f"{text!r:.40} is not a square size from {SIZES[0]} to {SIZES[-1]}")
    return int(match[1])


def read_text(value: object) -> str:
    if isinstance(value, CutText):
        whole = f"{value} {value.rest}".strip()
        raise ValueError(
            f"YAML reads {value.rest!r:.40} as a comment; if it belongs to the text, write "
            f'"{whole}" in quotes, and otherwise put the comment on a line of its own'
        )
    if not isinstance(value, str):
        raise ValueError("needs text; put it in quotes if it starts with [ or {")
    return unicodedata.normalize("NFC", value).strip()


class Difficulty(NamedTuple):
    strength: Strength
    level: Level

    def order(self, size: int, seed: str) -> Order:
        return Order(size, self.level, seed, strength=self.strength)


def read_strength(value: object) -> Strength:
    return read_choice(value, STRENGTHS)


def read_difficulty(value: object, unless_given: Strength = "usual") -> Difficulty:
    """A level, with or without a strength before it: `hard`, or `tough hard`."""
    if isinstance(value, list):
        raise ValueError("needs one level, or pairs like `mon: easy` with no dashes")
    text = typed(value)
    match re.split(r"[\s_-]+", text.lower()):
        case [strength] if strength in STRENGTHS:
            raise ValueError(f"{text!r} is a strength; put a level after it, as in {strength} hard")
        case [level, strength] if level in LEVELS and strength in STRENGTHS:
            raise ValueError(f"the strength comes before the level: write {strength} {level}")
        case [strength, level] if strength and level:
            return Difficulty(read_strength(strength), read_level(level))
    return Difficulty(unless_given, read_level(text))
