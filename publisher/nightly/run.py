"""config → schedule → ledger → PDFs and site → files"""

from dataclasses import dataclass
from datetime import date

from publisher.config.publication import Publication
from publisher.nightly.sites import all_targets, open_sites
from publisher.nightly.writer import refresh
from publisher.store.archive import Archive
from publisher.store.days import Days, open_days
from publisher.store.notes import Note
from publisher.store.pool import make_pool
from publisher.store.schedule import FIRST_BACKFILL, days_between, store_missing
from publisher.support.errors import Warn
from publisher.support.workers import Workers


@dataclass(frozen=True)
class BuildResult:
    new_days: int
    files_written: int
    archive: Archive
    unmade: list[date]
    """Days that are due, but could not be stored."""
    awaits_mending: bool
    """A mistake under `days` is why."""
    lost_files: list[str]


def build(
    config: Publication,
    last_day: date,
    last_public_day: date,
    workers: Workers,
    warn: Warn,
    redraw: bool = False,
    withdraw_after: date | None = None,
    restore: bool = False,
) -> BuildResult:
    """Store every day up to `last_day`, and show the public those up to `last_public_day`.

    Later days that are on the site stay there, unless they are after `withdraw_after`.
    """
    sites = open_sites(config, warn)
    # Git drops a folder with its last file, and that must not stop the site.
    if config.public and not config.public.is_dir():
        warn(f"`public`: {config.public} is not a folder, so the site has no files of your own.")
    with open_days(config, last_public_day, warn, restore=restore) as days:
        reached = min(days.reach.through or date.min, withdraw_after or date.max)
        today = max(last_public_day, reached)
        dates = days_between(config.start or _usual_start(days, today, last_public_day), last_day)
        days.warn_of_mistakes(warn)
        new_days = store_missing(days, dates, workers, warn)
        pool_note = Note(config.output, "pool")
        if redraw:
            pool_note.remove()
        pool = make_pool(config, today, workers, pool_note, days.taken)
        # The record comes first, so that nothing is ever public without it.
        days.seal_through(today)
        days.reach.move_to(today, (each for batch in pool for each in batch.fingerprints))
        archive = days.archive(today)
        targets = all_targets(sites, archive, pool)
        written = refresh(config.output, targets, workers, warn, redraw)
        unmade = [day for day in dates if day <= last_public_day and day not in days]
        awaits_mending = not days.hand_set.held.isdisjoint(unmade)
        return BuildResult(new_days, written, archive, unmade, awaits_mending, days.lost_files())


def _usual_start(days: Days, published: date, today: date) -> date:
    # Days that were stored ahead of the first build are not where the archive starts.
    first = min(days.ledger.days, default=date.max)
    return first if first <= published else today - FIRST_BACKFILL
