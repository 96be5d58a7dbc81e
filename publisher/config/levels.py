"""`levels` and `expert_times`: each is given by size, by one other thing, or by both."""

import re
from collections.abc import Callable, Iterator
from typing import TypeVar

from publisher.config.loading import Mistakes
from publisher.config.plain import (
    Difficulty,
    read_difficulty,
    read_level,
    read_size,
    typed,
)
from publisher.config.values import read_weekday
from publisher.config.yamlfile import Place
from publisher.engine.board import Level

Other = TypeVar("Other")
Value = TypeVar("Value")

SHARE_OF_HARD = {"easy": 0.4, "medium": 0.75, "hard": 1, "expert": 1.4, "master": 2.5}
DEFAULT_WEEK = (
    Difficulty("gentle", "easy"),
    Difficulty("tough", "easy"),
    Difficulty("gentle", "medium"),
    Difficulty("usual", "medium"),
    Difficulty("usual", "hard"),
    Difficulty("usual", "expert"),
    Difficulty("usual", "master"),
)


class _Rules(dict[tuple[int | None, Other | None], Value]):
    """Each value, by the size and the weekday or level that it is for. None stands for any."""

    def closest(self, size: int, other: Other, usual: Value) -> Value:
        closest_first = (size, other), (size, None), (None, other), (None, None)
        return next((self[key] for key in closest_first if key in self), usual)


class LevelPlan(_Rules[int, Difficulty]):
    def difficulty(self, size: int, weekday: int) -> Difficulty:
        return self.closest(size, weekday, DEFAULT_WEEK[weekday])

    def level(self, size: int, weekday: int) -> Level:
        return self.difficulty(size, weekday).level

    @classmethod
    def read(cls, value: object) -> "LevelPlan":
        too_deep = "needs a level here: one size and one weekday are already given"
        return cls(_read_rules(value, read_weekday, read_difficulty, too_deep))


class ExpertTimes(_Rules[Level, int]):
    def seconds(self, size: int, level: Level) -> int:
        return self.closest(size, level, _usual_seconds(size, level))

    @classmethod
    def read(cls, value: object) -> "ExpertTimes":
        if not isinstance(value, dict):
            raise ValueError("needs a time for each size, like {5: 1:15, 7: 3:00}")
        too_deep = "needs a time here: it can have one size and one level"
        return cls(_read_rules(value, read_level, _read_seconds, too_deep))


def _usual_seconds(size: int, level: Level) -> int:
    """Hard is the curve through 1:15 at 5×5, 3:00 at 7×7 and 6:00 at 9×9, in quarter minutes."""
    return 15 * round(5 * float((size / 5) ** (8 / 3)) * SHARE_OF_HARD[level])


def _read_seconds(value: object) -> int:
    text = typed(value)
    if not re.fullmatch(r"\d{1,5}(:[0-5]\d){0,2}", text) or not text.strip("0:"):
        raise ValueError(f"{text!r:.40} is not a time in minutes and seconds, like 3:00")
    return sum(int(part) * 60**power for power, part in enumerate(reversed(text.split(":"))))


def _read_rules(
    setting: object,
    read_other: Callable[[object], Other],
    read_value: Callable[[object], Value],
    too_deep: str,
) -> _Rules[Other, Value]:
    """`too_deep` is the cause to give where two sizes, or two of the other, lead to one value."""
    rules = _Rules[Other, Value]()
    mistakes = []
    for place, value in _leaves(setting, ()):
        try:
            names = [str(name) for name in place if name != "default"]
            sizes = [read_size(name) for name in names if name[:1].isdigit()]
            others = [read_other(name) for name in names if not name[:1].isdigit()]
            if len(sizes) > 1 or len(others) > 1:
                raise ValueError(too_deep)
            key = sizes[0] if sizes else None, others[0] if others else None
            if key in rules:
                raise ValueError("is set twice")
            rules[key] = read_value(value)
        except ValueError as error:
            mistakes.append((place, str(error)))
    if mistakes:
        raise Mistakes(mistakes)
    return rules


def _leaves(value: object, place: Place) -> Iterator[tuple[Place, object]]:
    """Each value in nested mappings, with the keys that lead to it."""
    if isinstance(value, dict):
        for key, below in value.items():
            yield from _leaves(below, (*place, key))
    else:
        yield place, value
