"""The site as the next build would draw it, one file at a time and only in memory."""

from datetime import date, timedelta
from functools import lru_cache
from itertools import product
from pathlib import Path

from publisher.config.publication import Publication
from publisher.ledger.archive import Archive
from publisher.ledger.days import open_days
from publisher.ledger.pool import Batch, batch_count, make_pool
from publisher.ledger.schedule import days_between, store_missing
from publisher.nightly.sites import all_targets, open_sites
from publisher.site.game.pages import POOL_FOLDER, pool_targets
from publisher.support.errors import Warn
from publisher.support.files import digest
from publisher.support.targets import Target, placed
from publisher.support.workers import Workers


class DraftSite:
    """A draft writes nothing outside `scratch`, where it makes two days if none is public yet."""

    def __init__(self, config: Publication, today: date, scratch: Path, warn: Warn) -> None:
        self._sites = open_sites(config, warn)
        self._archive = _archive(config, today, scratch, warn)
        targets = all_targets(self._sites, self._archive, [])
        self._targets = {path: target for target in targets for path in target.paths}
        self._files: dict[str, bytes | Path] = {}

    def file(self, address: str) -> bytes | Path | None:
        """What is at this address. A file of the `public` folder is given as its path."""
        path = f"site/{address}"
        if path not in self._files and (target := self._targets.get(path) or self._pool(address)):
            self._files |= target.files()
        return self._files.get(path)

    def linked_files(self) -> list[Path]:
        """The pictures and files that the owner's pages publish."""
        pages = (page for site in self._sites for page in site.theme.own_pages)
        return [path for page in pages for path in page.files.values()]

    def _pool(self, address: str) -> Target | None:
        """The target of a pool's file, with one board: a whole pool would take many seconds."""
        for site, size in product(self._sites, self._sites[0].main.sizes):
            config, root = site.main, site.config.root
            if address.startswith(f"{root}{POOL_FOLDER}/{size}-"):
                batches = batch_count(config, size)
                pool = _small_pool(config.seed, size, batches, self._archive.public_through)
                for target in pool_targets(pool, site.theme.branding.words):
                    if root + target.name == address:
                        return placed(target, root)
        return None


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
