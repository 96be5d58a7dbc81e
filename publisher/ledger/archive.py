"""The stored days, and which of them the public may see."""

import json
from collections.abc import Mapping, Set
from dataclasses import dataclass, field, replace
from datetime import date
from functools import cached_property
from itertools import groupby
from typing import Any, NamedTuple

from publisher.engine.board import Grade, Puzzle
from publisher.engine.records import record_puzzle
from publisher.support.files import digest


class Label(NamedTuple):
    size: int
    level: Grade


@dataclass(frozen=True, repr=False)
class Day:
    """A checked day of the ledger. `labels` is at hand; `puzzles` parses its content."""

    date: date
    labels: tuple[Label, ...]
    digest: str
    content: bytes = field(compare=False)
    fingerprints: Mapping[int, str] = field(default_factory=dict, compare=False)
    """By size."""
    note: str = ""
    names: Mapping[int, str] = field(default_factory=dict, compare=False)
    """By size, a setter's name from the configuration, which overrides the stored one."""

    @property
    def record(self) -> Any:
        """The JSON that is stored."""
        return json.loads(self.content)

    @property
    def hand_set(self) -> dict[int, str]:
        """The size of each puzzle that was set by hand, with its stored setter or ""."""
        # Ten years of days are asked each night, and few need parsing.
        records = self.record["puzzles"] if b'"setter"' in self.content else ()
        return {len(record["grid"]): record["setter"] for record in records if "setter" in record}

    @property
    def setters(self) -> dict[int, str]:
        """By size, whom to credit."""
        names = {size: self.names.get(size, name) for size, name in self.hand_set.items()}
        return {size: name for size, name in names.items() if name}

    @property
    def puzzles(self) -> tuple[Puzzle, ...]:
        return tuple(map(record_puzzle, self.record["puzzles"]))

    def reworded(self, note: str, names: Mapping[int, str]) -> "Day":
        """The day with this note, and with these setters' names over those that it has."""
        names = {**self.names, **names}
        if note == self.note and names == self.names:
            return self
        together = digest(self.digest, repr((note, names)))
        return replace(self, note=note, names=names, digest=together)

    def __repr__(self) -> str:
        return f"Day({self.digest})"


@dataclass(frozen=True)
class Month:
    first: date
    days: tuple[Day, ...]
    """Those on the site."""
    finished: bool
    """Its last day is on the site, so it has a collection."""
    answers_due: bool
    """It is finished and all its answers are due, so the collection has a key."""


@dataclass(frozen=True)
class Archive:
    stored: tuple[Day, ...]
    """Oldest first, future days included. Only the operator's own copies may use those."""
    public_through: date
    """The last date that the public may see."""
    answers_after_days: int
    guest_sizes: Set[int] = frozenset()
    """Those of the boards under `days`, which may not be stored yet."""

    @cached_property
    def days(self) -> tuple[Day, ...]:
        """The days on the site, oldest first. There are none before the start, and may be gaps."""
        return tuple(day for day in self.stored if self.is_public(day))

    @cached_property
    def months(self) -> tuple[Month, ...]:
        months = []
        for first, run in groupby(self.days, lambda day: day.date.replace(day=1)):
            days = tuple(run)
            following = date(first.year + first.month // 12, first.month % 12 + 1, 1)
            finished = (following - self.public_through).days <= 1
            months.append(Month(first, days, finished, finished and self.answers_due(days[-1])))
        return tuple(months)

    def is_public(self, day: Day) -> bool:
        return day.date <= self.public_through

    def answers_due(self, day: Day) -> bool:
        return (self.public_through - day.date).days >= self.answers_after_days
