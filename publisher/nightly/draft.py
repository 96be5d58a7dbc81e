"""The site as the next build would draw it, one file at a time and only in memory."""

import re
from collections.abc import Iterator
from datetime import date, timedelta
from functools import lru_cache
from pathlib import Path

from publisher.config.publication import Publication
from publisher.nightly.sites import Site, all_targets, open_sites
from publisher.site.game.pool import FOLDER, pool_targets
from publisher.store.archive import Archive
from publisher.store.days import open_days
from publisher.store.pool import Batch, batch_count, make_pool
from publisher.store.schedule import days_between, store_missing
from publisher.support import addresses
from publisher.support.errors import Warn
from publisher.support.files import digest
from publisher.support.targets import Target, placed
from publisher.support.workers import Workers

_DRAWN_TOGETHER = {
    r"daily/(.*)/.*\.pdf": r"sheets \1",
    r"daily/(.*)/.*-embed\.html": r"embed/\1",
    r"daily/(.*)/\d+x\d+\.html": r"play/\1",
    r"daily/(.*)/.*": r"day/\1",
    r"archive/(.*)/puzzles.*": r"collection \1-01",
    r"archive/(.*)/answers.*": r"collection \1-01 key",
    r"techniques/.*": addresses.TECHNIQUES,
}
"""The name of the target that draws such an address. Any other target is named for its file."""


class Draft:
    """It writes nothing outside `scratch`, where it makes two days if none is public yet."""

    def __init__(self, config: Publication, today: date, scratch: Path, warn: Warn) -> None:
        self._sites = open_sites(config, warn)
        self._archive = _archive(config, today, scratch, warn)
        targets = all_targets(self._sites, self._archive, [])
        self._targets = {target.name: target for target in targets}
        self._files: dict[str, bytes] = {}

    def file(self, address: str) -> bytes | None:
        path = f"site/{address}"
        for target in self._that_may_draw(address):
            if path not in self._files:
                self._files |= target.files()
        return self._files.get(path)

    def pictures(self) -> list[Path]:
        """Those in the owner's pages."""
        pages = (page for site in self._sites for page in site.theme.own_pages)
        return [path for page in pages for path in page.pictures.values()]

    def _that_may_draw(self, address: str) -> Iterator[Target]:
        site = next(each for each in self._sites[::-1] if address.startswith(each.config.root))
        root = site.config.root
        within = address.removeprefix(root)
        names = f"site/{address}", address, root + _target_name(within)
        yield from (self._targets[name] for name in names if name in self._targets)
        if within.startswith(f"{FOLDER}/"):
            yield from self._pool_targets(site, within)

    def _pool_targets(self, site: Site, address: str) -> Iterator[Target]:
        """A whole pool would take many seconds, so each batch has one board."""
        config = site.main
        for size in (size for size in config.sizes if address.startswith(f"{FOLDER}/{size}-")):
            pool = _small_pool(config.seed, size, batch_count(config, size), self._archive.today)
            targets = pool_targets(pool, site.theme.branding.words)
            yield from (placed(each, site.config.root) for each in targets if each.name == address)


def _target_name(address: str) -> str:
    for pattern, name in _DRAWN_TOGETHER.items():
        if found := re.fullmatch(pattern, address):
            return found.expand(name)
    return address


@lru_cache(maxsize=32)
def _small_pool(seed: str, size: int, boards: int, today: date) -> list[Batch]:
    config = Publication.model_construct(title="", seed=seed, sizes=(size,), pool_size=boards)
    return make_pool(config, today, Workers(1))


def _archive(config: Publication, today: date, scratch: Path, warn: Warn) -> Archive:
    with open_days(config, today, warn, writes=False) as days:
        days.warn_of_mistakes(warn)
        archive = days.archive(days.reach.through or today)
    if archive.days:
        return archive
    # A publication that has not begun is shown as it will be on its second day.
    last = max(today, config.start + timedelta(days=1)) if config.start else today
    settings = config.seed, config.sizes, config.levels, last
    folder = scratch / digest(repr(settings))
    trial = config.model_copy(update={"output": folder, "data": folder})
    with open_days(trial, last, _ignore) as days:
        store_missing(days, days_between(last - timedelta(days=1), last), Workers(1), _ignore)
        return days.archive(last)


def _ignore(warning: str) -> None:
    pass
