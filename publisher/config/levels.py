"""The `levels` setting: one level, or levels by weekday, by size, or by both in either order."""

import re
from dataclasses import dataclass
from typing import NamedTuple

from publisher.config.nested_rules import Rules, closest_rule, read_rules
from publisher.config.values import read_choice, read_level, read_weekday, typed
from publisher.engine.board import LEVELS, Level
from publisher.engine.order import STRENGTHS, Order, Strength


class Difficulty(NamedTuple):
    strength: Strength
    level: Level

    def order(self, size: int, seed: str) -> Order:
        return Order(size, self.level, seed, strength=self.strength)


DEFAULT_WEEK = (
    Difficulty("gentle", "easy"),
    Difficulty("tough", "easy"),
    Difficulty("gentle", "medium"),
    Difficulty("usual", "medium"),
    Difficulty("usual", "hard"),
    Difficulty("usual", "expert"),
    Difficulty("usual", "master"),
)


@dataclass(frozen=True)
class LevelPlan:
    rules: Rules[int, Difficulty] = ()

    def difficulty(self, size: int, weekday: int) -> Difficulty:
        return closest_rule(self.rules, size, weekday, DEFAULT_WEEK[weekday])

    def level(self, size: int, weekday: int) -> Level:
        return self.difficulty(size, weekday).level

    @classmethod
    def read(cls, value: object) -> "LevelPlan":
        too_deep = "needs a level here: one size and one weekday are already given"
        return cls(read_rules(value, read_weekday, read_difficulty, too_deep))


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
