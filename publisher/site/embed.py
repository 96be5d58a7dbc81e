"""A puzzle for a frame in another site's page: the latest of each size, and embed.js."""

from collections.abc import Iterator
from datetime import date, timedelta

from publisher.config.publication import Publication
from publisher.ledger.archive import Archive, Day
from publisher.site.assets import text_target
from publisher.site.days import Latest, date_ranges
from publisher.site.game.pages import daily_context
from publisher.site.theme import Theme
from publisher.support import addresses
from publisher.support.targets import Files, Target


def embed_targets(config: Publication, theme: Theme, archive: Archive) -> Iterator[Target]:
    yield text_target(addresses.EMBED_SCRIPT, theme.static_files().joined("static/embed.js"))
    # Articles hold a size before its first day, and after the config has dropped it.
    stored = {size for day in archive.stored for size, _ in day.labels}
    sizes = sorted({*config.sizes, *stored, *archive.guest_sizes})
    days_by_size: dict[int, list[Day]] = {size: [] for size in sizes}
    for day in archive.days:
        for size, _ in day.labels:
            days_by_size[size].append(day)
    latest = Latest.of(config, archive)
    for size, days in days_by_size.items():
        address = addresses.embed(size)
        if days:
            due, ranges = archive.answers_due(days[-1]), date_ranges(days)
            yield Target(address, _page, theme, size, days[-1], due, ranges, latest)
        else:
            passed = latest.date or archive.public_through - timedelta(days=1)
            yield theme.target("play/embed-soon.html", address, latest=latest, passed=passed)


def _page(
    theme: Theme, size: int, day: Day, due: bool, ranges: list[tuple[date, date]], latest: Latest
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
        **daily_context(theme, day, puzzle, due),
    )
