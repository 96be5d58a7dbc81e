"""`sections` in book.yaml: new puzzles, a file of boards, or a publication's days."""

import re
from dataclasses import replace
from typing import Annotated, Literal, Self, get_args

from pydantic import BeforeValidator, ConfigDict, Field, ValidationInfo, model_validator

from publisher.config import plain, values
from publisher.config.loading import Mistakes, Model
from publisher.config.papers import PER_PAGE
from publisher.config.values import NotEmpty, Words, one_of, printed, whole_number
from publisher.config.yamlfile import Place, did_you_mean
from publisher.engine.order import STRENGTHS, Order, Strength
from publisher.engine.practice import TECHNIQUES, Technique
from publisher.engine.symmetry import SYMMETRIES, Symmetry
from publisher.engine.techniques import LADDER, RUNG_OF

MOST_PUZZLES = 5_000
MOST_SECTIONS = 110
_EXAMPLE = "{size: 7, level: easy, count: 40}"

SectionStrength = Literal["rising", Strength]
Grouping = Literal["date", "month"]


def read_per_page(value: object) -> int:
    return int(plain.read_choice(value, [str(count) for count in PER_PAGE]))


def read_numbers(text: str) -> set[int]:
    """Puzzles' numbers, as `--replace` takes them."""
    if not re.fullmatch(r"[ ,]*(\d{1,9}([ ,]+|$))+", text):
        raise ValueError(f"{text!r:.40} is not a list of puzzles' numbers, like 12,40")
    return set(map(int, re.findall(r"\d+", text)))


class Section(Model):
    title: Annotated[str, printed(60)] = ""
    """The section's heading; by default, its level and size."""
    per_page: Annotated[int, BeforeValidator(read_per_page)] | None = None
    """How many puzzles share a page: 1, 2, 4 or 6."""


class NewPuzzles(Section):
    model_config = ConfigDict(json_schema_extra={"required": ["size", "count"]})

    size: values.Size
    """The side of each board, from 4 to 25."""
    level: values.LevelName
    """The level of each puzzle; not needed with `technique`."""
    count: Annotated[int, whole_number(1, MOST_PUZZLES)]
    """How many puzzles to make."""
    strength: Annotated[SectionStrength, one_of("rising", *STRENGTHS)] = "rising"
    """Where in their level the puzzles lie; `rising` runs from gentle to tough."""
    technique: Annotated[Technique, one_of(*TECHNIQUES)] | None = None
    """Makes practice boards, which need this technique and no later one."""
    symmetry: Annotated[Symmetry, one_of(*SYMMETRIES)] | None = None
    """Each answer is the same when turned half way round, or mirrored left to right."""

    def order(self, seed: str, strength: Strength) -> Order:
        plain = Order(self.size, self.level, seed, strength="usual" if self.technique else strength)
        return replace(plain, technique=self.technique, symmetry=self.symmetry)

    @model_validator(mode="before")
    @classmethod
    def _level_of_technique(cls, given: dict[str, object]) -> dict[str, object]:
        if "technique" not in given:
            return given
        # A misspelt technique has a message of its own, and needs none about the level.
        rung = RUNG_OF.get(str(given["technique"]).strip().lower(), LADDER[0])
        return {"level": rung.level} | given

    @model_validator(mode="after")
    def _can_be_made(self) -> Self:
        if self.technique and self.strength != "rising":
            raise Mistakes([(("strength",), "cannot go with `technique`")])
        self.order("", "usual")
        return self


class OwnBoards(Section):
    boards: values.File
    """A file of your own boards, which are printed in its order."""


class PublishedDays(Section):
    publication: values.File
    """The publisher.yaml whose daily puzzles are reprinted."""
    first: values.Date | None = Field(None, alias="from")
    """The first day; by default, the publication's first."""
    last: values.Date | None = Field(None, alias="to")
    """The last day, which must be public; by default, the latest that is."""
    sizes: Annotated[tuple[values.Size, ...], Words, NotEmpty] = ()
    """Only boards of these sizes."""
    levels: Annotated[tuple[values.LevelName, ...], Words, NotEmpty] = ()
    """Only puzzles of these levels."""
    by: Annotated[Grouping, one_of(*get_args(Grouping))] = "date"
    """`date` for one run of days, or `month` for a chapter for each month."""

    @model_validator(mode="after")
    def _in_order(self) -> Self:
        if self.first and self.last and self.last < self.first:
            raise Mistakes([(("to",), f"{self.last} is before `from`, {self.first}")])
        return self


AnySection = NewPuzzles | OwnBoards | PublishedDays
_TOLD_BY: dict[str, type[AnySection]] = {"publication": PublishedDays, "boards": OwnBoards}
"""A section with neither of these keys asks for new puzzles."""


def _keys(*kinds: type[Section]) -> set[str]:
    return {field.alias or name for kind in kinds for name, field in kind.model_fields.items()}


def _read_section(value: object, info: ValidationInfo) -> AnySection:
    if not isinstance(value, dict):
        raise ValueError(f"needs `key: value` pairs, like `{_EXAMPLE}`")
    known = _keys(*get_args(AnySection))
    given = {key: each for key, each in value.items() if each is not None or key not in known}
    source = next((key for key in _TOLD_BY if key in given), "")
    kind = _TOLD_BY.get(source, NewPuzzles)
    mistakes: list[tuple[Place, str]] = []
    for key in given.keys() - _keys(kind):
        hint = did_you_mean(key, _keys(kind))
        if key not in known:
            cause = f"unknown key{hint or did_you_mean(key, known)}"
        elif source:
            cause = f"cannot go with `{source}`{hint}"
        else:
            cause = f"goes only with `publication`{hint}"
        mistakes.append(((key,), cause))
    if mistakes:
        raise Mistakes(mistakes)
    return kind.model_validate(given, context=info.context)


Sections = Annotated[
    tuple[Annotated[AnySection, BeforeValidator(_read_section)], ...],
    values.entries(_EXAMPLE, "sections", MOST_SECTIONS),
    NotEmpty,
]
