"""The ledger against what earlier runs left in `site/`, `print/` and `.state/`.

These are a check and never the record: they show when a ledger is older than its site.
"""

import json
import os
import re
from collections.abc import Iterator
from contextlib import suppress
from datetime import date
from pathlib import Path

from publisher.engine.audit import puzzle_or_fault
from publisher.engine.board import Board
from publisher.ledger.ledger import Ledger, LedgerFile
from publisher.ledger.ledger_files import SEAL
from publisher.support import addresses
from publisher.support.errors import InputError, PublisherError, first_of

Shown = dict[date, dict[int, str]]
"""For each day that was public, the fingerprint of the board that it had at each size."""

_NUMBERS = re.compile(rb'"numbers":(\[[\d,]+\])')
_ADVICE = (
    "Nothing was changed, since the ledger seems older than the site. Restore the newer files of "
    "{ledger} from your backup or from git. With no such copy, `build --restore-from-site` stores "
    "the boards that the site shows. If this folder is only an editor's clone, delete its site/, "
    'print/ and .state/ instead. See "A damaged ledger" in docs/reference/deploying.md.'
)


def boards_shown(output: Path, ledger: Ledger, today: date, unsealed_through: date) -> Shown:
    """What the traces say of each day, unless an earlier run checked the same seal.

    `unsealed_through` is how far a release that made no seals had published.
    """
    shown: Shown = {}
    for file, seen in sorted(ledger.last_seen.items()):
        was_public = file.number == SEAL or seen.date <= unsealed_through
        if was_public and not _was_checked(ledger, file.date):
            shown.setdefault(seen.date, {}).update(seen.fingerprints)
    daily = output / "site" / addresses.DAILY
    # `print/` also has days that were never public, and whose files an editor may take back.
    folder, last = (daily, date.max) if daily.is_dir() else (output / "print", today)
    for day in _drawn_days(folder, ledger):
        if day <= last:
            boards = {each.width: each.fingerprint() for each in _site_boards(output, day)}
            shown.setdefault(day, {}).update(boards)
    return shown


def refuse_if_older(ledger: Ledger, shown: Shown) -> None:
    if faults := [fault for day in sorted(shown) for fault in _faults(ledger, day, shown[day])]:
        raise PublisherError(f"{first_of(faults)}\n{_ADVICE.format(ledger=ledger.folder)}")


def days_on_site(output: Path) -> list[date]:
    days = []
    for page in (output / "site" / addresses.DAILY).glob("*/index.html"):
        with suppress(ValueError):
            days.append(date.fromisoformat(page.parent.name))
    return days


def restore_from_site(output: Path, ledger: Ledger, shown: Shown, today: date) -> None:
    """Store each board that the site shows for an unsealed day, if the ledger lacks it."""
    for day in sorted(day for day in shown if not ledger.is_sealed(day)):
        proved = map(puzzle_or_fault, _site_boards(output, day))
        puzzles = [p for p in proved if not isinstance(p, str) and p.level != "guessing"]
        ledger.restore(day, sorted(puzzles, key=lambda puzzle: puzzle.size), {}, today)


def _faults(ledger: Ledger, day: date, boards: dict[int, str]) -> Iterator[str]:
    file = LedgerFile(str(day), SEAL if ledger.is_sealed(day) else 0)
    path = file.path(ledger.folder)
    if day not in ledger.days:
        yield f"{path}: was stored, and is now missing"
        return
    held = ledger.days[day].fingerprints.values() if file.number else ledger.ever_stored(day)
    advice = "; if the site is right, first move this seal away" if file.number else ""
    for size in sorted(size for size, fingerprint in boards.items() if fingerprint not in held):
        yield f"{path}: does not have the {size}×{size} that was public on {day}{advice}"


def _was_checked(ledger: Ledger, day: str) -> bool:
    seal = LedgerFile(day, SEAL)
    return seal in ledger.last_seen and ledger.last_seen[seal] == ledger.files.get(seal)


def _drawn_days(folder: Path, ledger: Ledger) -> Iterator[date]:
    for name in os.listdir(folder) if folder.is_dir() else ():  # noqa: PTH208
        if not _was_checked(ledger, name) and any((folder / name).glob("puzzles-*.pdf")):
            with suppress(ValueError):
                yield date.fromisoformat(name)


def _site_boards(output: Path, day: date) -> Iterator[Board]:
    for page in (output / "site" / addresses.day(day)).parent.glob("*[0-9]x[0-9]*.html"):
        # A page that is cut short or was edited by hand shows nothing.
        with suppress(OSError, ValueError, InputError):
            if found := _NUMBERS.search(page.read_bytes()):
                numbers, size = json.loads(found[1]), int(page.stem.partition("x")[0])
                if len(numbers) == size**2:
                    yield Board(tuple(numbers[at : at + size] for at in range(0, size**2, size)))
