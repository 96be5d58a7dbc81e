"""The archive: a calendar for each month, the list of months, and the page of things to print."""

from calendar import Calendar
from collections.abc import Iterator
from dataclasses import replace
from datetime import date
from typing import NamedTuple

from publisher.ledger.archive import Archive, Day, Month
from publisher.site.days import neighbours
from publisher.site.theme import Theme
from publisher.support import addresses
from publisher.support.targets import Target

RECENT_MONTHS = 2
"""How many calendars the archive's own page shows."""


class MonthGrid(NamedTuple):
    """A month laid out in weeks."""

    first: date
    weekdays: list[int]
    weeks: list[list[int]]
    """Days of the month, with 0 for a blank."""
    days: dict[int, Day]


def calendar_targets(theme: Theme, archive: Archive) -> Iterator[Target]:
    months, calendar = archive.months, Calendar(theme.branding.words.first_weekday())
    grids = [_grid(month, calendar) for month in months]
    around_each = neighbours([month.first for month in months])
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
