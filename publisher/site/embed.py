"""A puzzle for a frame in another site's page: the latest of each size, and embed.js."""

from collections.abc import Iterator
from datetime import date, timedelta

from publisher.config.publication import Publication
from publisher.ledger.archive import Archive, Day
from publisher.site.assets import Joined
from publisher.site.days import Latest
from publisher.site.game.pages import daily_context
from publisher.site.theme import Theme
from publisher.support import addresses
from publisher.support.targets import Files, Target

DateRange = tuple[date, date]


def embed_targets(config: Publication, theme: Theme, archive: Archive) -> Iterator[Target]:
    yield Joined.of(theme.static_files(), "static/embed.js").target(addresses.EMBED_SCRIPT)
    # A size that the config has dropped keeps its page, since articles still hold it.
    days_by_size: dict[int, list[Day]] = {size: [] for size in config.sizes}
    for day in archive.days:
        for size, _ in day.labels:
            days_by_size.setdefault(size, []).append(day)
    # A given day's frame shows that day's own page, unless that has the owner's `head_html`.
    for day in archive.days if theme.head_html else ():
        due = archive.answers_due(day)
        paths = [addresses.embedded_puzzle(day.date, size) for size, _ in day.labels]
        yield Target(f"embed/{day.date}", _day_pages, theme, day, config.paper, due, paths=paths)
    latest = Latest.of(config, archive)
    for size, days in days_by_size.items():
        address = addresses.embed(size)
        if days:
            due, ranges = archive.answers_due(days[-1]), _ranges(days)
            yield Target(address, _page, theme, size, days[-1], config.paper, due, ranges, latest)
        else:
            yield Target(address, _empty_page, theme, size, latest, archive.public_through)


def _ranges(days: list[Day]) -> list[DateRange]:
    """The first and last date of each stretch with no gap."""
    ranges: list[DateRange] = []
    for day in days:
        follows = ranges and ranges[-1][1] + timedelta(days=1) == day.date
        ranges.append((ranges.pop()[0] if follows else day.date, day.date))
    return ranges


def _page(
    theme: Theme,
    size: int,
    day: Day,
    papers: tuple[str, ...],
    answers_due: bool,
    ranges: list[DateRange],
    latest: Latest,
) -> Files:
    puzzle = next(puzzle for puzzle in day.puzzles if puzzle.size == size)
    dated = f"{addresses.puzzle(day.date, size)}#embed"
    if theme.head_html:
        dated = addresses.embedded_puzzle(day.date, size)
    return theme.page(
        "play/embed.html",
        addresses.embed(size),
        ranges=[[str(first), str(last)] for first, last in ranges],
        latest=latest,
        dated_page=dated.replace(str(day.date), "DATE"),
        **daily_context(theme, day, puzzle, papers, answers_due),
    )


def _day_pages(theme: Theme, day: Day, papers: tuple[str, ...], answers_due: bool) -> Files:
    files: dict[str, bytes] = {}
    for puzzle in day.puzzles:
        context = daily_context(theme, day, puzzle, papers, answers_due)
        address = addresses.embedded_puzzle(day.date, puzzle.size)
        files |= theme.page("play/embed.html", address, ranges=[], **context)
    return files


def _empty_page(theme: Theme, size: int, latest: Latest, today: date) -> Files:
    passed = latest.date or today - timedelta(days=1)
    return theme.page("play/embed-soon.html", addresses.embed(size), latest=latest, passed=passed)
