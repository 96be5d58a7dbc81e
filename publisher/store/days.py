"""A publication's days as every command sees them: the ledger, with the configured `days`."""

from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from datetime import date

from publisher.config.publication import Publication
from publisher.store import ledger_files, traces
from publisher.store.archive import Archive, Day
from publisher.store.hand_set import HandSet
from publisher.store.ledger import Entry, Ledger
from publisher.store.ledger_files import SEAL
from publisher.store.notes import Note, lock_output
from publisher.store.reach import Reach
from publisher.support.errors import Warn, first_of

_PUT_BACK = (
    "Put the file back from git or a backup, or else run `build --restore-from-site`, which "
    "writes it again from the day's seal."
)


class Days:
    def __init__(self, config: Publication, ledger: Ledger, reach: Reach, today: date) -> None:
        self.config, self.ledger, self.reach, self.today = config, ledger, reach, today
        sealed = (day for day in ledger.days if day > today and ledger.is_sealed(day))
        self.public_through = max(today, reach.furthest, *sealed)
        """The last day that readers may have seen, on the site or in print."""
        self.hand_set = HandSet(config, ledger, reach, self.public_through)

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
        return Archive(stored, through, self.config.answers_after_days)

    def seal_through(self, through: date) -> None:
        for day in sorted(self.ledger.days):
            if day <= through and not self.ledger.is_sealed(day):
                self.ledger.seal(day)

    def lost_files(self) -> list[str]:
        """A line for each public day whose own file has gone, or holds other boards."""
        lines = []
        for day in filter(self.ledger.lacks_a_board_that_ran, self.ledger.days):
            if not ledger_files.was_replaced(self.ledger.days[day].content):
                path = Entry(str(day)).path(self.ledger.folder)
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
            for entry in ledger.late_replacements(day):
                yield (
                    f"{entry.path(ledger.folder)}: this replacement came too late. {day} was "
                    "already public, so it keeps the board that it had. If a paper printed the "
                    "other, give the day a `note`. Delete the file to end this warning."
                )
            if ledger.lacks_a_board_that_ran(day) and ledger_files.was_replaced(running.content):
                yield (
                    f"{ledger.folder}: a file for {day} was taken back too late. The day was "
                    f"already public, so its boards stay. {_PUT_BACK}"
                )


@contextmanager
def open_days(
    config: Publication, today: date, warn: Warn, writes: bool = True, restore: bool = False
) -> Iterator[Days]:
    """The one way to a publication's days. It refuses a ledger that is older than its site.

    With `writes`, no other command writes to this output folder meanwhile. With `restore`, the
    ledger first stores again any public board that it has lost.
    """
    output = config.output
    with lock_output(output) if writes else nullcontext():
        ledger = Ledger(config.ledger_folder, Note(output, "ledger"))
        reach = Reach(config.data, output)
        shown = traces.boards_shown(output, ledger, today, reach.furthest_noted)
        if restore:
            traces.restore_from_site(output, ledger, shown, today)
        traces.refuse_if_older(ledger, shown)
        if restore:
            for day in filter(ledger.lacks_a_board_that_ran, sorted(ledger.days)):
                ledger.restore(day, ledger.days[day].puzzles, ledger.days[day].hand_set, today)
        if writes:
            for day in sorted(shown):
                if not ledger.is_sealed(day) and shown[day]:
                    traces.seal_as_shown(ledger, day, shown[day])
            _warn_of_files_taken_back(ledger, warn)
        days = Days(config, ledger, reach, today)
        if writes:
            days.seal_through(reach.furthest_noted)
            reach.take_in_notes()
        yield days
        if writes:
            ledger.remember()


def _warn_of_files_taken_back(ledger: Ledger, warn: Warn) -> None:
    """Until a day is public, an editor may take a file back, as `git revert` does."""
    lines = [
        f"{entry.path(ledger.folder)}: has gone, or holds another board, since the last run. "
        f"{entry.date} is not public yet, so it follows the files that are there now. Make any "
        "proof or pack of it again."
        for entry, noted in ledger.noted.items()
        if Entry(entry.date, SEAL) not in ledger.files
        and noted.fingerprints != getattr(ledger.summaries.get(entry), "fingerprints", None)
    ]
    for line in first_of(lines).splitlines():
        warn(line)
