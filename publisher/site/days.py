"""Each day's page, answers and preview picture, and the front page."""

from collections.abc import Iterable, Iterator
from datetime import date, datetime, time, timedelta
from typing import NamedTuple
from zoneinfo import ZoneInfo

from publisher.config.publication import Publication
from publisher.draw.shapes import Diagram
from publisher.engine.board import Puzzle
from publisher.ledger.archive import Archive, Day
from publisher.site.solution import ExplainedPuzzle
from publisher.site.theme import Theme
from publisher.support import addresses
from publisher.support.targets import Files, Target

EARLIER_DAYS = 7
"""How many days the front page lists under the latest."""


class Neighbours(NamedTuple):
    previous: date | None
    next: date | None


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


def neighbours(dates: list[date]) -> Iterator[Neighbours]:
    padded = [None, *dates, None]
    return map(Neighbours, padded, padded[2:])


def date_ranges(days: Iterable[Day]) -> list[tuple[date, date]]:
    """The first and last date of each run of days with no gap."""
    ranges: list[tuple[date, date]] = []
    for day in days:
        follows = ranges and (day.date - ranges[-1][1]).days == 1
        ranges.append((ranges.pop()[0] if follows else day.date, day.date))
    return ranges


def day_targets(config: Publication, theme: Theme, archive: Archive) -> Iterator[Target]:
    days = archive.days
    for day, around in zip(days, neighbours([day.date for day in days]), strict=True):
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
        solutions = [ExplainedPuzzle.of(puzzle, words, brisk=True) for puzzle in puzzles]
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
