"""A publication's days as every command sees them: the ledger, with the configured `days`."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from datetime import date

from publisher.config.publication import Publication
from publisher.ledger import belonging, traces
from publisher.ledger.archive import Archive, Day
from publisher.ledger.hand_set import HandSet
from publisher.ledger.ledger import Ledger, LedgerFile
from publisher.ledger.migration import migrate, shown_without_seals
from publisher.ledger.reach import Reach
from publisher.ledger.state import BUSY, StateFile, lock_output
from publisher.support.errors import Warn, first_of
from publisher.support.folders import hold_lock

_PUT_BACK = (
    "Put the file back from git or a backup, or else run `build --restore-from-site`, which "
    "writes it again from the day's seal."
)


class Days:
    """There are two dates, and a day that is withdrawn or stored ahead is after both."""

    def __init__(self, config: Publication, ledger: Ledger, reach: Reach, today: date) -> None:
        self.config, self.ledger, self.reach = config, ledger, reach
        self.today = today
        """The date by the clock, in the publication's zone."""
        self.public_through = max(today, reach.through or today)
        """The last day that readers may see: today, unless the site has gone further."""
        self.hand_set = HandSet(config, ledger, reach, self.is_fixed)

    def is_fixed(self, day: date) -> bool:
        """Whether a day's puzzles can no longer change: it is public, or once was."""
        return day <= self.public_through or self.ledger.is_sealed(day)

    def first_day(self, through: date) -> date | None:
        """The archive's `start`, or else its first stored day, unless that is after `through`."""
        come = (day for day in self.ledger.days if day <= through)
        return self.config.start or min(come, default=None)

    def __contains__(self, day: date) -> bool:
        return day in self.ledger.days

    def __getitem__(self, day: date) -> Day:
        """A stored day as it runs, with its note and its setter."""
        return self.hand_set.shown(self.ledger.days[day])

    @property
    def taken(self) -> set[str]:
        """The fingerprints of the boards that no new puzzle may repeat."""
        return self.ledger.fingerprints | self.hand_set.reserved.keys()

    def archive(self, through: date) -> Archive:
        stored = tuple(map(self.hand_set.shown, self.ledger.in_order()))
        return Archive(stored, through, self.config.answers_after_days, self.hand_set.sizes())

    def lost_files(self) -> list[str]:
        """A line for each public day whose own file has gone, or holds other boards."""
        lines = []
        for day in filter(self.ledger.lacks_a_board_that_ran, self.ledger.days):
            if not self.ledger.days[day].record.get("replaced"):
                path = LedgerFile(str(day)).path(self.ledger.folder)
                fault = "holds other puzzles than it did" if path.exists() else "is now missing"
                lines.append(f"{path}: was stored, and {fault}. {_PUT_BACK}")
        return lines

    def warn_of_mistakes(self, warn: Warn) -> None:
        self.hand_set.warn_of_mistakes(warn)
        for line in first_of(list(self._late_changes())).splitlines():
            warn(line)

    def _late_changes(self) -> Iterator[str]:
        ledger = self.ledger
        for day, running in ledger.days.items():
            for file in ledger.late_replacements(day):
                yield (
                    f"{file.path(ledger.folder)}: this replacement came too late. {day} was "
                    "already public, so it keeps the board that it had. If a paper printed the "
                    "other, give the day a `note`. Delete the file to end this warning."
                )
            if ledger.lacks_a_board_that_ran(day) and running.record.get("replaced"):
                yield (
                    f"{ledger.folder}: a file for {day} was taken back too late. The day was "
                    f"already public, so its boards stay. {_PUT_BACK}"
                )


@contextmanager
def open_days(
    config: Publication, today: date, warn: Warn, writes: bool = True, restore: bool = False
) -> Iterator[Days]:
    """The one way to a publication's days. It refuses a ledger that is lost or out of date.

    With `writes`, no other command writes to these folders meanwhile. With `restore`, the ledger
    first stores again any public board that it has lost.
    """
    output = config.output
    with ExitStack() as locks:
        if writes:
            belonging.refuse_another_publication(config)
            locks.enter_context(lock_output(output))
            if config.data != output:
                locks.enter_context(hold_lock(config.data, BUSY, file=config.data / ".lock"))
        ledger = Ledger(config.ledger_folder, StateFile(output, "ledger"), writes=writes)
        reach = Reach(config.data, writes)
        shown = traces.boards_shown(output, ledger, today, shown_without_seals(config))
        if restore:
            traces.restore_from_site(output, ledger, shown, today)
        belonging.refuse_if_lost(config, ledger)
        traces.refuse_if_older(ledger, shown)
        if restore:
            for day in filter(ledger.lacks_a_board_that_ran, sorted(ledger.days)):
                ledger.restore(day, ledger.days[day].puzzles, ledger.days[day].hand_set, today)
        migrate(config, ledger, reach, shown)
        if writes:
            _warn_of_files_taken_back(ledger, warn)
        yield Days(config, ledger, reach, today)
        if writes:
            ledger.remember()
            belonging.record_owner(config, ledger)


def _warn_of_files_taken_back(ledger: Ledger, warn: Warn) -> None:
    """Until a day is public, an editor may take a file back, as `git revert` does."""
    lines = [
        f"{file.path(ledger.folder)}: has gone, or holds another board, since the last run. "
        f"{file.date} is not public yet, so it follows the files that are there now. Make any "
        "proof or pack of it again."
        for file, seen in ledger.last_seen.items()
        if not ledger.is_sealed(seen.date)
        and not (file in ledger.files and ledger.files[file].fingerprints == seen.fingerprints)
    ]
    for line in first_of(lines).splitlines():
        warn(line)
