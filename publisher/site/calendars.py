"""The archive: a calendar for each month, the list of months, and the page of things to print."""

from calendar import Calendar
from collections.abc import Iterator
from datetime import date
from typing import NamedTuple

from publisher.config.publication import Publication
from publisher.ledger.archive import Archive, Day, Month
from publisher.site.days import Neighbours, Sheets, neighbours
from publisher.site.theme import Theme
from publisher.support import addresses
from publisher.support.targets import Files, Target

RECENT_MONTHS = 2
"""How many calendars the archive's own page shows."""


class MonthSummary(NamedTuple):
    """A month without its days, so that a page can depend on every month cheaply."""

    first: date
    finished: bool
    answers_due: bool


class MonthGrid(NamedTuple):
    """A month laid out in weeks."""

    first: date
    weekdays: list[int]
    weeks: list[list[int]]
    """Days of the month, with 0 for a blank."""
    days: dict[int, Day]


def calendar_targets(config: Publication, theme: Theme, archive: Archive) -> Iterator[Target]:
    sheets, months = Sheets.of(config), archive.months
    for month, around in zip(months, neighbours([month.first for month in months]), strict=True):
        yield Target(addresses.month(month.first), _month_page, theme, month, around, sheets)
    summaries = tuple(MonthSummary(m.first, m.finished, m.answers_due) for m in reversed(months))
    recent = months[::-1][:RECENT_MONTHS]
    yield Target(addresses.ARCHIVE, _archive_page, theme, recent, summaries)
    week = tuple((day, archive.answers_due(day)) for day in archive.days[:-8:-1])
    yield Target(addresses.PRINTABLE, _printable_page, theme, week, summaries, sheets)


def _month_page(theme: Theme, month: Month, around: Neighbours, sheets: Sheets) -> Files:
    address, grid = addresses.month(month.first), _grid(month, theme)
    return theme.page("month.html", address, month=month, grid=grid, around=around, sheets=sheets)


def _archive_page(
    theme: Theme, recent: tuple[Month, ...], months: tuple[MonthSummary, ...]
) -> Files:
    years: dict[int, dict[int, date]] = {}
    for month in months:
        years.setdefault(month.first.year, {})[month.first.month] = month.first
    grids = [_grid(month, theme) for month in recent]
    return theme.page("archive.html", addresses.ARCHIVE, grids=grids, years=years)


def _printable_page(
    theme: Theme,
    week: tuple[tuple[Day, bool], ...],
    months: tuple[MonthSummary, ...],
    sheets: Sheets,
) -> Files:
    """`week` is the latest days, newest first, each with whether its key is due."""
    finished = [month for month in months if month.finished]
    return theme.page(
        "printable.html", addresses.PRINTABLE, week=week, months=finished, sheets=sheets
    )


def _grid(month: Month, theme: Theme) -> MonthGrid:
    calendar = Calendar(theme.branding.words.first_weekday())
    weeks = calendar.monthdayscalendar(month.first.year, month.first.month)
    days = {day.date.day: day for day in month.days}
    return MonthGrid(month.first, list(calendar.iterweekdays()), weeks, days)
