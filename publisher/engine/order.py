"""What to ask the generator for."""

import secrets
from dataclasses import dataclass, field, replace
from typing import Literal, get_args

from publisher.engine.board import LEVELS, SIZES, Level, Square
from publisher.engine.practice import SMALLEST_SIZE, TECHNIQUES, Technique
from publisher.engine.sketch import Sketch
from publisher.engine.symmetry import SYMMETRIES, WHY_NONE, Symmetry
from publisher.engine.techniques import RUNG_OF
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
    technique: Technique | None = field(default=None, kw_only=True)
    """For a practice board, whose level is the technique's own."""
    symmetry: Symmetry | None = field(default=None, kw_only=True)
    sketch: Sketch | None = field(default=None, kw_only=True)
    any_strength: bool = field(default=False, kw_only=True)
    """The plan aims at `strength`, but any effort from gentle to tough will do."""

    def __post_init__(self) -> None:
        if type(self.size) is not int or self.size not in SIZES:
            raise InputError(f"the size must be from {SIZES[0]} to {SIZES[-1]}, not {self.size!r}")
        check_choice("level", self.level, LEVELS)
        check_choice("strength", self.strength, STRENGTHS)
        if self.technique is not None:
            self._check_practice(self.technique)
        if self.symmetry is not None:
            check_choice("symmetry", self.symmetry, SYMMETRIES)
            if why := WHY_NONE.get((self.size, self.symmetry, self.level)):
                raise InputError(f"there is no {self.kind}: {why}. Choose another size or level.")
        if self.sketch:
            if self.sketch.size != self.size:
                size = self.sketch.size
                raise InputError(f"the sketch is {size}×{size}, so the size cannot be {self.size}")
            self.sketch.position(self.symmetry)

    @property
    def kind(self) -> str:
        """Such as "hard 9×9 board with mirror symmetry"."""
        shape = f"{self.size}×{self.size} board"
        name = (
            f"{shape} to practise {self.technique}" if self.technique else f"{self.level} {shape}"
        )
        return f"{name} with {self.symmetry} symmetry" if self.symmetry else name

    @property
    def is_plain(self) -> bool:
        """Whether it asks only for a size, level and strength. Any other board is *to order*."""
        return not (self.technique or self.symmetry or self.sketch)

    @property
    def numbers(self) -> tuple[tuple[Square, int], ...]:
        """The numbers that a sketch fixes."""
        return self.sketch.numbers if self.sketch else ()

    def series(self, count: int) -> list["Order"]:
        """This order, then others like it. A longer series starts with the same orders."""
        return [self, *(replace(self, seed=f"{self.seed}\n#{n}") for n in range(1, count))]

    def _check_practice(self, technique: Technique) -> None:
        if (level := level_of(technique)) != self.level:
            raise InputError(f"a board to practise {technique} is {level}, not {self.level}")
        if self.size < SMALLEST_SIZE:
            raise InputError(f"a practice board needs a size of {SMALLEST_SIZE} or more")
        if self.strength != "usual":
            raise InputError("a practice board has no strength; a larger size is more work")
        if self.sketch:
            raise InputError("a sketch cannot go with a technique; give it a level")


def seed_text(seed: str | int | None) -> str:
    """With no seed, each call gives a new one."""
    return secrets.token_hex() if seed is None else str(seed)


def level_of(technique: Technique) -> Level:
    check_choice("technique", technique, TECHNIQUES)
    return RUNG_OF[technique].level


def check_choice(name: str, value: object, choices: tuple[str, ...]) -> None:
    if value not in choices:
        raise InputError(f"the {name} must be one of {', '.join(choices)}, not {value!r}")
