"""A publication's days, for a book that reprints them. Its ledger is only read."""

from collections.abc import Iterator
from datetime import date, datetime, timedelta
from typing import NamedTuple
from zoneinfo import ZoneInfo

from publisher.config.book_sections import PublishedDays
from publisher.config.loading import Mistakes
from publisher.config.publication import load_publication
from publisher.config.yamlfile import Place
from publisher.engine.board import Puzzle
from publisher.ledger.archive import Day
from publisher.ledger.days import open_days
from publisher.ledger.schedule import days_between
from publisher.support.errors import counted


class Dateline(NamedTuple):
    """What is printed with a puzzle that has run."""

    date: date
    setter: str = ""
    note: str = ""
    """A day's note goes with its first puzzle."""


def read_days(
    settings: PublishedDays, place: Place, now: datetime
) -> tuple[list[tuple[Puzzle, Dateline]], list[str]]:
    """The puzzles in date order, and remarks. Raises Mistakes."""
    config = load_publication(settings.publication, needs_seed=False)
    name = settings.publication.name
    today = now.astimezone(ZoneInfo(config.timezone)).date()
    remarks: list[str] = []
    with open_days(config, today, remarks.append, writes=False) as days:
        if not days.ledger.days:
            cause = f"{name} has no stored days in {config.data}; `build` makes them"
            raise Mistakes([((*place, "publication"), cause)])
        public = days.public_through
        first = settings.first or min(days.ledger.days)
        last = settings.last or max(first, min(public, max(days.ledger.days)))
        if last > public:
            early = max(first, public + timedelta(1))
            cause = f"{early} is not public yet; the last public day is {public}"
            raise Mistakes([((*place, "to" if first <= public else "from"), cause)])
        dates = days_between(first, last)
        ran = [one for day in dates if day in days for one in _chosen(days[day], settings)]
        # A note that the site left out for a mistake would be missing here too.
        remarks += [mistake for day in dates for mistake in days.hand_set.mistakes.get(day, ())]
        missing = [day for day in dates if day not in days]
    if not ran:
        which = " of those sizes and levels" if len(missing) < len(dates) else ""
        raise Mistakes([(place, f"{name} has no puzzles{which} from {first} to {last}")])
    if missing:
        remarks.append(
            f"{name} has no puzzles for {counted(len(missing), 'day')} from {first} to {last}; "
            f"the first is {missing[0]}"
        )
    unmet = [f"{n}×{n}" for n in settings.sizes if all(puzzle.size != n for puzzle, _ in ran)]
    unmet += [each for each in settings.levels if all(puzzle.level != each for puzzle, _ in ran)]
    remarks += [f"the book has no {each} puzzle of {name} from {first} to {last}" for each in unmet]
    return ran, remarks


def _chosen(day: Day, settings: PublishedDays) -> Iterator[tuple[Puzzle, Dateline]]:
    note, setters = day.note, day.setters
    for puzzle in sorted(day.puzzles, key=lambda puzzle: puzzle.size):
        right_size = not settings.sizes or puzzle.size in settings.sizes
        if right_size and (not settings.levels or puzzle.level in settings.levels):
            yield puzzle, Dateline(day.date, setters.get(puzzle.size, ""), note)
            note = ""
