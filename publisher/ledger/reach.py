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
from pathlib import Path
from typing import NamedTuple

from publisher.ledger.ledger_files import PUBLIC_FORMAT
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
    def __init__(self, data: Path, writes: bool = True) -> None:
        """Without `writes`, a move changes `through` and nothing on disk."""
        self._folder, self._writes = data / FOLDER, writes
        self._marks = sorted(_marks(self._folder))
        self._texts: dict[_Mark, str] = {}
        self.through = self._marks[-1].date if self._marks else None
        """The last day on the site. Only a withdrawal takes it back."""

    def day_in_pool(self, fingerprint: str) -> date | None:
        """When the site first offered this board among its unlimited ones, if it ever did."""
        wanted = fingerprint[:FINGERPRINT_LENGTH]
        return min((mark.date for mark in self._marks if wanted in self._text(mark)), default=None)

    def move_to(self, through: date, pool: Iterable[str]) -> None:
        """An earlier date than `self.through` is a withdrawal. `pool` has fingerprints."""
        withdrawals = self._marks[-1].withdrawals if self._marks else 0
        withdrawals += through < (self.through or through)
        recent = (mark for mark in self._marks if abs(mark.date - through) <= POOL_DAYS)
        known = {each for mark in recent for each in _FINGERPRINT.findall(self._text(mark))}
        new = sorted({each[:FINGERPRINT_LENGTH] for each in pool} - known)
        if new or through != self.through:
            record = {"format": PUBLIC_FORMAT, "date": str(through), "withdrawals": withdrawals}
            content = json.dumps(record | {"pool": new}, separators=(",", ":"))
            mark = _Mark(
                withdrawals, through, f"{through}-{withdrawals}-{digest(content)[:8]}.json"
            )
            if self._writes:
                write_whole(self._folder / mark.name, f"{content}\n".encode())
            self._marks.append(mark)
            self._texts[mark], self.through = content, through

    def _text(self, mark: _Mark) -> str:
        if mark not in self._texts:
            self._texts[mark] = (self._folder / mark.name).read_text("ascii", "replace")
        return self._texts[mark]


def _marks(folder: Path) -> Iterable[_Mark]:
    for name in os.listdir(folder) if folder.is_dir() else ():  # noqa: PTH208
        if named := _NAME.fullmatch(name):
            with suppress(ValueError):
                yield _Mark(int(named[2]), date.fromisoformat(named[1]), name)
