"""The feed, the sitemap and robots.txt. All need `base_url`."""

from collections.abc import Iterable, Iterator
from datetime import date, datetime, time, timedelta
from html import escape
from itertools import chain, groupby, islice
from typing import NamedTuple
from urllib.parse import urlsplit
from zoneinfo import ZoneInfo

from publisher.config.contents import OUR_PAGES
from publisher.config.publication import Publication
from publisher.ledger.archive import Archive, Day
from publisher.site.assets import text_target
from publisher.site.days import date_ranges
from publisher.site.theme import Theme
from publisher.support import addresses
from publisher.support.targets import Files, Target

FEED_DAYS = 20
ROBOTS_HEADING = "# Written by hitori-publisher. A robots.txt of your own goes in `public`.\n"
MOST_SITEMAP_ADDRESSES = 50_000
"""The protocol's limit. Past it the oldest pages are left to be found through the archive."""


class Stretch(NamedTuple):
    """Days in a row that have the same pages. Ten years are usually two of these."""

    first: date
    last: date
    sizes: tuple[int, ...]
    answered: bool


def discovery_targets(config: Publication, theme: Theme, archive: Archive) -> Iterator[Target]:
    if config.base_url:
        recent = archive.days[: -FEED_DAYS - 1 : -1]
        updated = recent[0].date if recent else archive.public_through
        yield Target(addresses.FEED, _feed, theme, recent, updated, config.timezone)
    # The main site's sitemap has every language.
    if config.base_url and not config.root:
        months = tuple(month.first for month in reversed(archive.months))
        yield Target(addresses.SITEMAP, _sitemap, theme, months, _stretches(archive))
        # A crawler looks for this only at the host's root.
        if urlsplit(config.base_url).path == "/":
            rules = f"User-agent: *\nAllow: /\n\nSitemap: {theme.absolute(addresses.SITEMAP)}\n"
            yield text_target(addresses.ROBOTS, ROBOTS_HEADING + rules)


def _feed(theme: Theme, days: tuple[Day, ...], updated: date, zone: str) -> Files:
    def midnight(day: date) -> str:
        return datetime.combine(day, time(), ZoneInfo(zone)).isoformat()

    return theme.page("feed.xml", addresses.FEED, days=days, updated=updated, midnight=midnight)


def _stretches(archive: Archive) -> tuple[Stretch, ...]:
    """The public days as stretches, newest first."""

    def pages(day: Day) -> tuple[tuple[int, ...], bool]:
        return tuple([size for size, _ in day.labels]), archive.answers_due(day)

    return tuple(
        Stretch(first, last, sizes, answered)
        for (sizes, answered), days in groupby(archive.days, pages)
        for first, last in date_ranges(days)
    )[::-1]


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
        for back in range((stretch.last - stretch.first).days + 1):
            day = stretch.last - timedelta(back)
            yield addresses.day(day)
            yield from (addresses.puzzle(day, size) for size in stretch.sizes)
            if stretch.answered:
                yield addresses.answers(day)
