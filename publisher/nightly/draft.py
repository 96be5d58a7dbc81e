"""The site as the next build would draw it, one file at a time and only in memory."""

from collections.abc import Callable, Iterator, Sequence
from datetime import date, timedelta
from functools import lru_cache
from itertools import product
from pathlib import Path
from typing import Any

from publisher.config.publication import Publication
from publisher.ledger.archive import Archive
from publisher.ledger.days import open_days
from publisher.ledger.pool import Batch, batch_count, make_pool
from publisher.ledger.schedule import FIRST_BACKFILL, days_between, store_missing
from publisher.nightly.sites import all_targets, open_sites
from publisher.site.game.pages import POOL_FOLDER, pool_targets
from publisher.support.errors import Warn
from publisher.support.targets import Target, placed
from publisher.support.workers import Workers


class DraftSite:
    """A draft writes nothing. With `shown`, it is the site as it will be on that day."""

    def __init__(
        self, config: Publication, today: date, warn: Warn, shown: date | None = None
    ) -> None:
        self._sites = open_sites(config, warn)
        self._archive = _archive(config, today, shown, warn)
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


def _archive(config: Publication, today: date, shown: date | None, warn: Warn) -> Archive:
    with open_days(config, today, warn, writes=False) as days:
        days.warn_of_mistakes(warn)
        last = shown or days.reach.through or today
        if shown:
            days.hand_set.refuse_mistakes(days.hand_set.held & {shown})
            first = days.first_day(shown) or min(today, shown) - FIRST_BACKFILL
        elif any(day <= last for day in days.ledger.days):
            return days.archive(last)
        else:
            # A publication that has not begun is shown as it will be on its second day.
            last = max(today, config.start + timedelta(days=1)) if config.start else today
            first = last - timedelta(days=1)
        store_missing(days, days_between(first, last), _Remembering(), lambda _: None)
        return days.archive(last)


class _Remembering(Workers):
    """Makes each order's puzzle only once, since every save of a file begins a new draft."""

    def map(self, label: str, work: Callable[[Any], Any], items: Sequence[Any]) -> Iterator[Any]:
        new = [order for order in items if order not in _MADE]
        _MADE.update(zip(new, super().map(label, work, new), strict=True))
        return map(_MADE.__getitem__, items)


_MADE: dict[Any, Any] = {}
