"""The feed, the sitemap and robots.txt. All need `base_url`."""

from collections.abc import Iterable, Iterator
from datetime import date, datetime, time, timedelta
from html import escape
from itertools import chain, islice
from typing import NamedTuple
from urllib.parse import urlsplit
from zoneinfo import ZoneInfo

from publisher.config.contents import OUR_PAGES
from publisher.config.publication import Publication
from publisher.ledger.archive import Archive, Day
from publisher.site.days import Sheets
from publisher.site.theme import Theme
from publisher.support import addresses
from publisher.support.targets import Files, Target

FEED_DAYS = 20
ROBOTS_HEADING = "# Written by hitori-publisher. A robots.txt of your own goes in `public`.\n"
MOST_SITEMAP_ADDRESSES = 50_000
"""The protocol's limit. Past it the oldest pages are left to be found through the archive."""


class Stretch(NamedTuple):
    """Days in a row that have the same pages. Ten years are usually two of these."""

    last: date
    length: int
    sizes: tuple[int, ...]
    answered: bool


def discovery_targets(config: Publication, theme: Theme, archive: Archive) -> Iterator[Target]:
    if config.base_url:
        recent = archive.days[: -FEED_DAYS - 1 : -1]
        updated = recent[0].date if recent else archive.public_through
        sheets = Sheets.of(config)
        yield Target(addresses.FEED, _feed, theme, recent, updated, config.timezone, sheets)
    # The main site's sitemap has every language.
    if config.base_url and not config.root:
        months = tuple(month.first for month in reversed(archive.months))
        yield Target(addresses.SITEMAP, _sitemap, theme, months, _stretches(archive))
        # A crawler looks for this only at the host's root.
        if urlsplit(config.base_url).path == "/":
            yield Target(addresses.ROBOTS, _robots, theme.absolute(addresses.SITEMAP))


def _robots(sitemap: str) -> Files:
    text = f"{ROBOTS_HEADING}User-agent: *\nAllow: /\n\nSitemap: {sitemap}\n"
    return {addresses.ROBOTS: text.encode()}


def _feed(theme: Theme, days: tuple[Day, ...], updated: date, zone: str, sheets: Sheets) -> Files:
    def midnight(day: date) -> str:
        return datetime.combine(day, time(), ZoneInfo(zone)).isoformat()

    context = {"days": days, "updated": updated, "midnight": midnight, "sheets": sheets}
    return theme.page("feed.xml", addresses.FEED, **context)


def _stretches(archive: Archive) -> tuple[Stretch, ...]:
    """The public days as stretches, newest first."""
    stretches: list[Stretch] = []
    for day in archive.days:
        stretch = Stretch(
            day.date, 1, tuple([size for size, _ in day.labels]), archive.answers_due(day)
        )
        follows = stretches and (day.date - stretches[-1].last).days == 1
        if follows and (stretches[-1].sizes, stretches[-1].answered) == (
            stretch.sizes,
            stretch.answered,
        ):
            stretch = Stretch(
                stretch.last, stretches.pop().length + 1, stretch.sizes, stretch.answered
            )
        stretches.append(stretch)
    return tuple(reversed(stretches))


def _sitemap(theme: Theme, months: tuple[date, ...], stretches: tuple[Stretch, ...]) -> Files:
    # No template: it has no words in it, and is remade nightly with tens of thousands of lines.
    navigation = theme.navigation
    standing = [page.address for page in navigation.pages()]
    roots = [""]
    for language in navigation.languages[1:]:
        roots.append(language.root)
        standing += [language.root + page.address for page in OUR_PAGES]
        standing += [language.root + address for address in language.own_pages]
    dated = (root + page for page in _dated_pages(months, stretches) for root in roots)
    pages = islice(chain(standing, dated), MOST_SITEMAP_ADDRESSES)
    lines = (
        '<?xml version="1.0" encoding="utf-8"?>',
        '<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">',
        *(f"<url><loc>{escape(theme.absolute(page))}</loc></url>" for page in pages),
        "</urlset>\n",
    )
    return {addresses.SITEMAP: "\n".join(lines).encode()}


def _dated_pages(months: Iterable[date], stretches: Iterable[Stretch]) -> Iterator[str]:
    yield from map(addresses.month, months)
    for stretch in stretches:
        for back in range(stretch.length):
            day = stretch.last - timedelta(back)
            yield addresses.day(day)
            yield from (addresses.puzzle(day, size) for size in stretch.sizes)
            if stretch.answered:
                yield addresses.answers(day)
