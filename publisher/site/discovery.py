"""The feed, the sitemap and robots.txt. All need `base_url`."""

from collections.abc import Iterator
from datetime import date, datetime, time
from html import escape
from itertools import chain, islice
from urllib.parse import urlsplit
from zoneinfo import ZoneInfo

from publisher.config.contents import OUR_PAGES
from publisher.config.publication import Publication
from publisher.ledger.archive import Archive, Day
from publisher.site.assets import Bulky, text_target
from publisher.site.theme import Theme
from publisher.support import addresses
from publisher.support.targets import Files, Target

FEED_DAYS = 20
ROBOTS_HEADING = "# Written by hitori-publisher. A robots.txt of your own goes in `public`.\n"
MOST_SITEMAP_ADDRESSES = 50_000
"""The protocol's limit. Past it the oldest pages are left to be found through the archive."""

ListedDays = list[tuple[date, list[int], bool]]
"""Each day's date, its sizes, and whether its answers are out."""


def discovery_targets(config: Publication, theme: Theme, archive: Archive) -> Iterator[Target]:
    if config.base_url:
        recent = archive.days[: -FEED_DAYS - 1 : -1]
        updated = recent[0].date if recent else archive.public_through
        yield Target(addresses.FEED, _feed, theme, recent, updated, config.timezone)
    # The main site's sitemap has every language.
    if config.base_url and not config.root:
        months = [month.first for month in reversed(archive.months)]
        days = [
            (day.date, [size for size, _ in day.labels], archive.answers_due(day))
            for day in reversed(archive.days)
        ]
        yield Target(addresses.SITEMAP, _sitemap, theme, months, Bulky(days))
        # A crawler looks for this only at the host's root.
        if urlsplit(config.base_url).path == "/":
            rules = f"User-agent: *\nAllow: /\n\nSitemap: {theme.absolute(addresses.SITEMAP)}\n"
            yield text_target(addresses.ROBOTS, ROBOTS_HEADING + rules)


def _feed(theme: Theme, days: tuple[Day, ...], updated: date, zone: str) -> Files:
    def midnight(day: date) -> str:
        return datetime.combine(day, time(), ZoneInfo(zone)).isoformat()

    return theme.page("feed.xml", addresses.FEED, days=days, updated=updated, midnight=midnight)


def _sitemap(theme: Theme, months: list[date], days: Bulky[ListedDays]) -> Files:
    # No template: it has no words in it, and is remade nightly with tens of thousands of lines.
    navigation = theme.navigation
    standing = [page.address for page in navigation.pages()]
    roots = [""]
    for language in navigation.languages[1:]:
        roots.append(language.root)
        standing += [language.root + page.address for page in OUR_PAGES]
        standing += [language.root + address for address in language.own_pages]
    # A dated address needs no quoting, so only its root is made whole.
    roots = [escape(theme.absolute(root)) for root in roots]
    urls = chain(
        (escape(theme.absolute(page)) for page in standing),
        (root + page for page in _dated_pages(months, days.value) for root in roots),
    )
    lines = (
        '<?xml version="1.0" encoding="utf-8"?>',
        '<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">',
        *(f"<url><loc>{url}</loc></url>" for url in islice(urls, MOST_SITEMAP_ADDRESSES)),
        "</urlset>\n",
    )
    return {addresses.SITEMAP: "\n".join(lines).encode()}


def _dated_pages(months: list[date], days: ListedDays) -> Iterator[str]:
    yield from map(addresses.month, months)
    for day, sizes, answered in days:
        yield addresses.day(day)
        yield from (addresses.puzzle(day, size) for size in sizes)
        if answered:
            yield addresses.answers(day)
