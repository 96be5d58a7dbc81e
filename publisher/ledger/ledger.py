"""Which boards run on each day. A file is only ever added, so that two copies merge in git.

A day has its own file, and one for each replacement. When it first becomes public it is *sealed*:
a copy of its puzzles as they then stand is added, and from then on that copy is what runs.
"""

import json
import os
import re
from collections.abc import Mapping, Sequence
from datetime import date
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from publisher.engine.board import Puzzle
from publisher.engine.records import record_puzzle
from publisher.ledger.archive import Day, Label
from publisher.ledger.ledger_files import (
    NOT_A_DAY,
    SEAL,
    checked_puzzles,
    file_bytes,
    record_with_setter,
)
from publisher.ledger.state import StateFile
from publisher.support.errors import PublisherError, first_of
from publisher.support.files import digest, write_whole

MOST_BYTES = 1024 * 1024
RESTORE = (
    'Restore it from your backup or from git; see "A damaged ledger" in '
    "docs/reference/deploying.md."
)

_NAME = re.compile(r"(\d{4}-\d\d-\d\d)(?:-replacement-([1-9]\d{0,5})|(-public))?\.json")
_label = cache(Label)


class LedgerFile(NamedTuple):
    """The name of one file of the ledger."""

    date: str
    number: int = 0
    """0 for the day's own file, from 1 for its replacements, and SEAL for its seal."""

    @classmethod
    def named(cls, file_name: str) -> "LedgerFile | None":
        found = _NAME.fullmatch(file_name)
        return found and cls(found[1], SEAL if found[3] else int(found[2] or 0))

    def __str__(self) -> str:
        if self.number == SEAL:
            return f"{self.date}-public"
        return f"{self.date}-replacement-{self.number}" if self.number else self.date

    def path(self, folder: Path) -> Path:
        above = folder / "public" if self.number == SEAL else folder
        return above / self.date[:4] / f"{self}.json"


class Ledger:
    """Reading checks every file, and raises PublisherError naming each one that is damaged."""

    def __init__(
        self,
        folder: Path,
        cache: StateFile | None = None,
        only: date | None = None,
        writes: bool = True,
    ) -> None:
        """`cache` has summaries from an earlier run. With `only`, no other day is read.

        Without `writes`, whatever is added stays in memory.
        """
        self.folder, self.writes = folder, writes
        self.days: dict[date, Day] = {}
        """As they run."""
        self.files: dict[LedgerFile, Day] = {}
        """What each file holds, whether it runs or not."""
        self.fingerprints: set[str] = set()
        """Of every board ever stored."""
        self.last_seen = {
            file: _summarised(file, *summary)
            for name, summary in (cache.read() if cache else {}).items()
            if (file := LedgerFile.named(f"{name}.json"))
        }
        """What each file held at the last run, but for its `content`."""
        self._cache = cache
        self._histories: dict[date, dict[LedgerFile, Day]] = {}
        faults = []
        for file, path in files_of(folder, only):
            try:
                self._enter(file, self._read(file, path))
            except OSError as error:
                faults.append(f"{path}: cannot be read: {error.strerror}")
            except ValueError as error:
                faults.append(f"{path}: {error}")
        if faults:
            raise PublisherError(f"{first_of(faults)}\nNothing was changed. {RESTORE}")

    def in_order(self) -> tuple[Day, ...]:
        return tuple(self.days[day] for day in sorted(self.days))

    def history(self, day: date) -> dict[LedgerFile, Day]:
        """What a day's own file and its replacements hold, oldest first."""
        return self._histories.get(day, {})

    def is_sealed(self, day: date) -> bool:
        return LedgerFile(str(day), SEAL) in self.files

    def late_replacements(self, day: date) -> list[LedgerFile]:
        """Those that the seal does not count, since they were not there when it was made."""
        settled, late = set[int](), []
        for file, held in reversed(self.history(day).items()):
            if held.fingerprints.items() <= self.days[day].fingerprints.items():
                settled.update(held.fingerprints)
            elif file.number and settled.isdisjoint(held.fingerprints):
                late.append(file)
        return late[::-1]

    def lacks_a_board_that_ran(self, day: date) -> bool:
        """Whether a sealed day has a board that is in none of its other files."""
        return not self.ever_stored(day).issuperset(self.days[day].fingerprints.values())

    def ever_stored(self, day: date) -> set[str]:
        """The fingerprints in a day's own file and its replacements."""
        return {each for held in self.history(day).values() for each in held.fingerprints.values()}

    def add(
        self, day: date, puzzles: Sequence[Puzzle], setters: Mapping[int, str] | None = None
    ) -> None:
        """`setters` has the size of each puzzle that was set by hand, with a name or ""."""
        records = [record_with_setter(each, (setters or {}).get(each.size)) for each in puzzles]
        self._write(LedgerFile(str(day)), records)

    def next_replacement(self, day: date) -> int:
        return max(file.number for file in self.history(day)) + 1

    def replace(self, day: date, puzzle: Puzzle, setter: str | None, today: date) -> None:
        """Give a stored day this puzzle, in place of any of its size."""
        number, old = self.next_replacement(day), self.days[day].fingerprints.get(puzzle.size)
        file, records = LedgerFile(str(day), number), [record_with_setter(puzzle, setter)]
        self._write(file, records, replacement=number, made=str(today), replaces=old)

    def restore(
        self, day: date, puzzles: Sequence[Puzzle], setters: Mapping[int, str], today: date
    ) -> None:
        """Add the files that the day needs in order to hold these puzzles."""
        if puzzles and LedgerFile(str(day)) not in self.files:
            self.add(day, puzzles, setters)
        for puzzle in puzzles:
            if puzzle.board.fingerprint() not in self.ever_stored(day):
                self.replace(day, puzzle, setters.get(puzzle.size), today)

    def seal_through(self, through: date) -> None:
        for day in sorted(self.days):
            if day <= through and not self.is_sealed(day):
                self.seal(day, shown={})

    def seal(self, day: date, shown: Mapping[int, str]) -> None:
        """Fix a day's puzzles for good. `shown` has, by size, any fingerprint that readers saw.

        A replacement that differs from what they saw came too late, and is left out.
        """
        held = [
            stored
            for file, stored in self.history(day).items()
            if not file.number
            or all(shown.get(size, one) == one for size, one in stored.fingerprints.items())
        ]
        records = _applied(held).record["puzzles"]
        self._write(LedgerFile(str(day), SEAL), records, replaced=len(held) > 1)

    def remember(self) -> None:
        """Keep a summary of each file, so that the next run need not parse the same bytes."""
        if self._cache and self.files != self.last_seen:
            self._cache.write(
                {
                    str(file): [held.digest, held.labels, list(held.fingerprints.values())]
                    for file, held in self.files.items()
                }
            )

    def _write(self, file: LedgerFile, records: list[dict[str, Any]], **details: Any) -> None:
        data = file_bytes(file.date, file.number, records, **details)
        if self.writes:
            if (path := file.path(self.folder)).exists():
                raise PublisherError(f"{path}: is already stored, and is never written again")
            write_whole(path, data)
        self._enter(file, _holding(file, data, list(map(record_puzzle, records))))

    def _read(self, file: LedgerFile, path: str) -> Day:
        # A Path object and a buffer would each double a night's read.
        with open(path, "rb", buffering=0) as stream:  # noqa: PTH123
            data = stream.read(min(MOST_BYTES, os.fstat(stream.fileno()).st_size))
        if (seen := self.last_seen.get(file)) and seen.digest == digest(data):
            return Day(seen.date, seen.labels, seen.digest, data, seen.fingerprints)
        day = date.fromisoformat(file.date)
        return _holding(file, data, checked_puzzles(data, day, file.number))

    def _enter(self, file: LedgerFile, held: Day) -> None:
        day = held.date
        self.files[file] = held
        self.fingerprints.update(held.fingerprints.values())
        if file.number == SEAL:
            self.days[day] = held
            return
        self._histories[day] = dict(sorted([*self.history(day).items(), (file, held)]))
        # Replacements whose day's own file has gone wait until that is stored again.
        if LedgerFile(file.date) in self.files and not self.is_sealed(day):
            self.days[day] = _applied(list(self.history(day).values()))


def read_day(folder: Path, day: date) -> Day | None:
    """One day as it runs, or None if it is not stored. It needs no lock and no other day."""
    return Ledger(folder, only=day).days.get(day)


def files_of(folder: Path, only: date | None = None) -> list[tuple[LedgerFile, str]]:
    """The ledger's files, or one day's: oldest first, and each with its path."""
    years, start = ("[0-9]" * 4, "") if only is None else (f"{only.year:04}", str(only))
    return sorted(
        (file, found.path)
        for above in (folder, folder / "public")
        for year in above.glob(f"{years}/")
        for prefix in [start or year.name]
        for found in os.scandir(year)
        if found.name.startswith(prefix)
        and (file := LedgerFile.named(found.name))
        and file.date != NOT_A_DAY
        and (file.number == SEAL) == (above != folder)
    )


def _applied(held: Sequence[Day]) -> Day:
    """A day's own file, with its replacements applied in order."""
    if len(held) == 1:
        return held[0]
    labels = {label.size: label for each in held for label in each.labels}
    records = {len(one["grid"]): one for each in held for one in each.record["puzzles"]}
    content = json.dumps({"puzzles": [records[size] for size in sorted(records)]}).encode()
    together = digest(*(each.digest for each in held))
    fingerprints = {size: one for each in held for size, one in each.fingerprints.items()}
    return Day(held[0].date, tuple(sorted(labels.values())), together, content, fingerprints)


def _holding(file: LedgerFile, data: bytes, puzzles: Sequence[Puzzle]) -> Day:
    labels = tuple(Label(puzzle.size, puzzle.level) for puzzle in puzzles)
    fingerprints = {puzzle.size: puzzle.board.fingerprint() for puzzle in puzzles}
    return Day(date.fromisoformat(file.date), labels, digest(data), data, fingerprints)


def _summarised(file: LedgerFile, of_bytes: str, labels: Any, fingerprints: list[str]) -> Day:
    labels = tuple([_label(size, level) for size, level in labels])
    by_size = {label.size: each for label, each in zip(labels, fingerprints, strict=True)}
    return Day(date.fromisoformat(file.date), labels, of_bytes, b"", by_size)
