"""What lets the site install to a home screen, play with no signal, and notice a new day."""

from collections.abc import Iterator, Sequence
from datetime import date
from urllib.parse import quote

from publisher.config.publication import Publication
from publisher.engine.board import LEVELS
from publisher.ledger.archive import Archive, Day
from publisher.ledger.pool import batch_count
from publisher.site.accent import PAPER
from publisher.site.assets import ICONS, text_target
from publisher.site.days import EARLIER_DAYS, Latest
from publisher.site.game.packing import script_json
from publisher.site.game.pages import batch_address
from publisher.site.navigation import OwnPage
from publisher.site.theme import Theme
from publisher.support import addresses
from publisher.support.files import digest
from publisher.support.targets import Files, Target

WORKER_SCRIPT = "static/worker.js"


def offline_targets(config: Publication, theme: Theme, archive: Archive) -> Iterator[Target]:
    latest = _latest(theme, Latest.of(config, archive))
    yield text_target(addresses.MANIFEST, f"{script_json(_manifest(theme))}\n")
    yield text_target(addresses.LATEST, f"{script_json(latest)}\n")
    batches = {size: batch_count(config, size) for size in config.sizes}
    recent = archive.days[-EARLIER_DAYS - 1 :]
    inputs = theme, recent, archive.public_through, batches, theme.own_pages
    yield Target(addresses.SERVICE_WORKER, _service_worker, *inputs)


def _manifest(theme: Theme) -> dict[str, object]:
    branding = theme.branding
    # With no `id`, a browser goes by `start_url`, which tells publications on one host apart.
    return {
        "name": branding.title,
        "description": branding.tagline or branding.words("site.description"),
        "lang": branding.words("common.language"),
        "start_url": "./",
        "scope": "./",
        "display": "standalone",
        "background_color": f"#{bytes(PAPER).hex()}",
        "theme_color": theme.accent.on_light,
        "icons": [
            {
                "src": icon.address,
                "sizes": f"{icon.side}x{icon.side}",
                "type": "image/png",
                "purpose": icon.purpose,
            }
            for icon in ICONS
        ],
    }


def _latest(theme: Theme, latest: Latest) -> dict[str, object]:
    """The file that static/app/new-day.js reads."""
    words, day = theme.branding.words, latest.date
    return {
        "format": 1,
        "date": str(day or ""),
        "ends": latest.ends,
        "words": {
            "text": words("site.new_day.text", date=words.date(day, "short")) if day else "",
            "open": words("site.new_day.open"),
            "close": words("site.new_day.close"),
        },
    }


def _service_worker(
    theme: Theme,
    recent: Sequence[Day],
    today: date,
    batches: dict[int, int],
    own_pages: Sequence[OwnPage],
) -> Files:
    """A worker serves only its own folder, so this is at the root. Any change renews the cache."""
    days = [address for day in reversed(recent) for address in _pages_of(day)]
    # The signal may drop part way, so the front page and its puzzles come first.
    first = [addresses.HOME, *(address for day in recent[-1:] for address in _pages_of(day))]
    standing = [quote(page.address) for page in theme.navigation.pages() if page.offline]
    pages = dict.fromkeys([*first, *standing, *days])
    pool = {
        batch_address(size, level, number): number
        for size, count in batches.items()
        for level in LEVELS
        for number in range(count)
    }
    (notice,) = theme.page("offline.html", addresses.OFFLINE).values()
    # A day's digest would also change with its ledger file's line ends.
    shown = [
        (day.date, [puzzle.board.grid for puzzle in day.puzzles], day.note, day.setters)
        for day in recent
    ]
    plan = {
        "edition": digest(theme.digest, repr((shown, today, own_pages))),
        # A newcomer is dealt from the first batch of each kind.
        "always": [*pages, *(name for name in pool if pool[name] == 0)],
        "onceUsed": [name for name in pool if pool[name] > 0],
        "translations": [language.root for language in theme.navigation.languages[1:]],
        "notice": notice.decode(),
    }
    script = script_json(theme.versioned(WORKER_SCRIPT))
    text = f"const PLAN = {script_json(plan)};\nimportScripts({script});\n"
    return {addresses.SERVICE_WORKER: text.encode()}


def _pages_of(day: Day) -> list[str]:
    return [*(addresses.puzzle(day.date, size) for size, _ in day.labels), addresses.day(day.date)]
