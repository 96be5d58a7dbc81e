"""The pages about days: each day's own, the front page, the archive and the things to print."""

from calendar import Calendar
from collections.abc import Iterator
from dataclasses import replace
from datetime import date, datetime, time, timedelta
from typing import NamedTuple
from zoneinfo import ZoneInfo

from publisher.config.publication import Publication
from publisher.draw.shapes import Diagram
from publisher.engine.board import Puzzle
from publisher.ledger.archive import Archive, Day, Month
from publisher.site.solution import ExplainedPuzzle
from publisher.site.theme import Theme
from publisher.support import addresses
from publisher.support.targets import Files, Target

EARLIER_DAYS = 7
"""How many days the front page lists under the latest."""
RECENT_MONTHS = 2
"""How many calendars the archive's own page shows."""


class Neighbours(NamedTuple):
    previous: date | None
    next: date | None


class MonthGrid(NamedTuple):
    """A month laid out in weeks."""

    first: date
    weekdays: list[int]
    weeks: list[list[int]]
    """Days of the month, with 0 for a blank."""
    days: dict[int, Day]


class Latest(NamedTuple):
    """The site's last day, by which a page that stands for today knows when it is out of date."""

    date: date | None
    ends: int
    """The publisher's next midnight, in milliseconds since 1970."""

    @classmethod
    def of(cls, config: Publication, archive: Archive) -> "Latest":
        day = archive.days[-1].date if archive.days else None
        following = (day or archive.public_through) + timedelta(days=1)
        midnight = datetime.combine(following, time(), ZoneInfo(config.timezone))
        return cls(day, 1000 * int(midnight.timestamp()))


def _neighbours(dates: list[date]) -> Iterator[Neighbours]:
    padded = [None, *dates, None]
    return map(Neighbours, padded, padded[2:])


def day_targets(config: Publication, theme: Theme, archive: Archive) -> Iterator[Target]:
    days = archive.days
    for day, around in zip(days, _neighbours([day.date for day in days]), strict=True):
        due = archive.answers_due(day)
        wait = None if due else archive.answers_after_days
        paths = [addresses.day(day.date), addresses.preview(day.date)]
        paths += [addresses.answers(day.date)] if due else []
        yield Target(f"day/{day.date}", _day_files, theme, day, around, wait, paths=paths)
    latest_key = next((day.date for day in reversed(days) if archive.answers_due(day)), None)
    recent = days[: -EARLIER_DAYS - 2 : -1]
    current = bool(days) and days[-1].date == archive.public_through
    latest = Latest.of(config, archive)
    yield Target(addresses.HOME, _front_page, theme, recent, current, latest, latest_key)


def _day_files(theme: Theme, day: Day, around: Neighbours, wait: int | None) -> Files:
    """`wait` is how long the answers are held back, or None once they are due."""
    from publisher.site import pictures

    words, puzzles, preview = theme.branding.words, day.puzzles, addresses.preview(day.date)
    context = {"day": day, "around": around, "preview": preview}
    shown = min(puzzles, key=lambda puzzle: puzzle.size)
    name = words("site.puzzle", size=words.size(shown.size), level=words.level(shown.level))
    caption = words.date(day.date), name
    files = {
        preview: pictures.preview(theme.branding, theme.accent, Diagram(shown.board), caption),
        **theme.page(
            "day.html", addresses.day(day.date), boards=_boards(puzzles), wait=wait, **context
        ),
    }
    if wait is None:
        solutions = [ExplainedPuzzle(puzzle, words, brisk=True) for puzzle in puzzles]
        address = addresses.answers(day.date)
        files |= theme.page("answers.html", address, solutions=solutions, **context)
    return files


def _front_page(
    theme: Theme, recent: tuple[Day, ...], current: bool, latest: Latest, latest_key: date | None
) -> Files:
    """`recent` is newest first, and `current` says that the first of them is today."""
    if not recent:
        return theme.page("soon.html", addresses.HOME, latest=latest)
    day, *earlier = recent
    return theme.page(
        "today.html",
        addresses.HOME,
        day=day,
        boards=_boards(day.puzzles),
        earlier=earlier,
        around=Neighbours(earlier[0].date if earlier else None, None),
        current=current,
        latest=latest,
        latest_key=latest_key,
        preview=addresses.preview(day.date),
    )


def _boards(puzzles: tuple[Puzzle, ...]) -> dict[int, Diagram]:
    """Each size's board, with no answer for a template to give away."""
    return {puzzle.size: Diagram(puzzle.board) for puzzle in puzzles}


def calendar_targets(theme: Theme, archive: Archive) -> Iterator[Target]:
    months, calendar = archive.months, Calendar(theme.branding.words.first_weekday())
    grids = [_grid(month, calendar) for month in months]
    around_each = _neighbours([month.first for month in months])
    for month, grid, around in zip(months, grids, around_each, strict=True):
        address = addresses.month(month.first)
        yield theme.target("month.html", address, month=month, grid=grid, around=around)

    years: dict[int, dict[int, date]] = {}
    for month in reversed(months):
        years.setdefault(month.first.year, {})[month.first.month] = month.first
    recent = grids[::-1][:RECENT_MONTHS]
    yield theme.target("archive.html", addresses.ARCHIVE, grids=recent, years=years)

    week = [(day, archive.answers_due(day)) for day in archive.days[:-8:-1]]
    # Without its days, a month is cheap to depend on.
    finished = [replace(month, days=()) for month in reversed(months) if month.finished]
    yield theme.target("printable.html", addresses.PRINTABLE, week=week, months=finished)


def _grid(month: Month, calendar: Calendar) -> MonthGrid:
    weeks = calendar.monthdayscalendar(month.first.year, month.first.month)
    days = {day.date.day: day for day in month.days}
    return MonthGrid(month.first, list(calendar.iterweekdays()), weeks, days)
