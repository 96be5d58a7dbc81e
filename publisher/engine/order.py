"""What to ask the generator for."""

from dataclasses import dataclass, field
from typing import Literal, get_args

from publisher.engine.board import LEVELS, SIZES, Level
from publisher.support.errors import InputError

Strength = Literal["gentle", "usual", "tough"]
STRENGTHS: tuple[Strength, ...] = get_args(Strength)


@dataclass(frozen=True)
class Order:
    """An order stands for one board, the same on every machine."""

    size: int
    level: Level
    seed: str
    strength: Strength = field(default="usual", kw_only=True)

    def __post_init__(self) -> None:
        if type(self.size) is not int or self.size not in SIZES:
            raise InputError(f"the size must be from {SIZES[0]} to {SIZES[-1]}, not {self.size!r}")
        _check_choice("level", self.level, LEVELS)
        _check_choice("strength", self.strength, STRENGTHS)


def _check_choice(name: str, value: object, choices: tuple[str, ...]) -> None:
    if value not in choices:
        raise InputError(f"the {name} must be one of {', '.join(choices)}, not {value!r}")
