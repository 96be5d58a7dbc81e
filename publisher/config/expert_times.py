"""The `expert_times` setting: the time to beat by size, by level, or by both in either order."""

import re
from dataclasses import dataclass

from publisher.config.nested_rules import Rules, closest_rule, read_rules
from publisher.config.values import read_level, typed
from publisher.engine.board import Level

SHARE_OF_HARD = {"easy": 0.4, "medium": 0.75, "hard": 1, "expert": 1.4, "master": 2.5}


@dataclass(frozen=True)
class ExpertTimes:
    rules: Rules[Level, int] = ()

    def seconds(self, size: int, level: Level) -> int:
        return closest_rule(self.rules, size, level, _usual_seconds(size, level))

    @classmethod
    def read(cls, value: object) -> "ExpertTimes":
        if not isinstance(value, dict):
            raise ValueError("needs a time for each size, like {5: 1:15, 7: 3:00}")
        too_deep = "needs a time here: it can have one size and one level"
        return cls(read_rules(value, read_level, _read_seconds, too_deep))


def _usual_seconds(size: int, level: Level) -> int:
    """Hard is the curve through 1:15 at 5×5, 3:00 at 7×7 and 6:00 at 9×9, in quarter minutes."""
    return 15 * round(5 * float((size / 5) ** (8 / 3)) * SHARE_OF_HARD[level])


def _read_seconds(value: object) -> int:
    text = typed(value)
    if not re.fullmatch(r"\d{1,5}(:[0-5]\d){0,2}", text) or not text.strip("0:"):
        raise ValueError(f"{text!r:.40} is not a time in minutes and seconds, like 3:00")
    return sum(int(part) * 60**power for power, part in enumerate(reversed(text.split(":"))))
