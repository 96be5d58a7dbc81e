"""How far the site has reached, and which unlimited boards it has offered.

A build adds a file whenever either moves on. Its name has the date, the number of withdrawals so
far, and a digest of its content, so that two copies of the ledger never disagree about a name.
The site shows up to the latest date among the files with the most withdrawals.
"""

import json
import os
import re
from collections.abc import Iterable
from contextlib import suppress
from datetime import date, timedelta
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from publisher.store.ledger_files import PUBLIC_FORMAT
from publisher.store.notes import Note
from publisher.support import addresses
from publisher.support.files import digest, write_whole

FOLDER = "ledger/public/reached"
POOL_DAYS = timedelta(10)
"""No board stays longer in the pool."""
FINGERPRINT_LENGTH = 12

_NAME = re.compile(r"(\d{4}-\d\d-\d\d)-(\d{1,6})-\w+\.json")
_FINGERPRINT = re.compile(rf'"([0-9a-f]{{{FINGERPRINT_LENGTH}}})"')


class _Mark(NamedTuple):
    withdrawals: int
    date: date
    name: str


class Reach:
    def __init__(self, data: Path, output: Path | None = None) -> None:
        self._data, self._output = data, (output := output or data)
        self._marks = sorted(_marks(data / FOLDER))
        # Releases 1.0 and 1.1 kept all this in their notes.
        noted = Note(output, "published").read()
        self._earlier = {key: date.fromisoformat(day) for key, day in noted.items()}
        marked = self._marks[-1].date if self._marks else None
        self.through = marked or self._earlier.get("through") or self._last_day_on_site()
        """The last day that the public may see. Only a withdrawal takes it back."""

    @property
    def furthest(self) -> date:
        """The same, counting days that were withdrawn."""
        marked = [mark.date for mark in self._marks]
        return max([*marked, *self._earlier.values(), self.through or date.min])

    @property
    def furthest_noted(self) -> date:
        """As far as release 1.0 or 1.1 noted, until that is taken in."""
        return max(self._earlier.values(), default=date.min)

    def day_in_pool(self, fingerprint: str) -> date | None:
        """When the site first offered this board among its unlimited ones, if it ever did."""
        wanted = fingerprint[:FINGERPRINT_LENGTH]
        if not self._marks and wanted in self._earlier_pool():
            return self.through
        return min((mark.date for mark, text in self._texts if wanted in text), default=None)

    def move_to(self, through: date, pool: Iterable[str]) -> None:
        """An earlier date than `self.through` is a withdrawal. `pool` has fingerprints."""
        withdrawals = self._marks[-1].withdrawals if self._marks else 0
        withdrawals += through < (self.through or through)
        recent = (mark for mark in self._marks if abs(mark.date - through) <= POOL_DAYS)
        known = {each for mark in recent for each in _FINGERPRINT.findall(self._text(mark))}
        new = sorted({each[:FINGERPRINT_LENGTH] for each in pool} - known)
        if new or not self._marks or through != self.through:
            record = {"format": PUBLIC_FORMAT, "date": str(through), "withdrawals": withdrawals}
            content = json.dumps(record | {"pool": new}, separators=(",", ":"))
            name = f"{through}-{withdrawals}-{digest(content)[:8]}.json"
            write_whole(self._data / FOLDER / name, f"{content}\n".encode())
            self._marks.append(_Mark(withdrawals, through, name))
            self.through = through

    def take_in_notes(self) -> None:
        """Record what release 1.0 or 1.1 noted. The days that they showed must be sealed first."""
        if self.through and not self._marks:
            self.move_to(self.through, self._earlier_pool())
        if self._earlier:
            Note(self._output, "published").remove()

    @cached_property
    def _texts(self) -> list[tuple[_Mark, str]]:
        return [(mark, self._text(mark)) for mark in self._marks]

    def _text(self, mark: _Mark) -> str:
        return (self._data / FOLDER / mark.name).read_text("ascii", "replace")

    def _last_day_on_site(self) -> date | None:
        days = []
        for page in (self._output / "site" / addresses.DAILY).glob("*/index.html"):
            with suppress(ValueError):
                days.append(date.fromisoformat(page.parent.name))
        return max(days, default=None)

    def _earlier_pool(self) -> set[str]:
        records = Note(self._output, "pool").read().values()
        return {fingerprint[:FINGERPRINT_LENGTH] for *_, fingerprint in records}


def _marks(folder: Path) -> Iterable[_Mark]:
    for name in os.listdir(folder) if folder.is_dir() else ():  # noqa: PTH208
        if named := _NAME.fullmatch(name):
            with suppress(ValueError):
                yield _Mark(int(named[2]), date.fromisoformat(named[1]), name)
