"""A build stores the missing days, seals those that are due, and draws the site from them."""

from dataclasses import dataclass
from datetime import date

from publisher.config.publication import Publication
from publisher.ledger.archive import Archive
from publisher.ledger.days import Days, open_days
from publisher.ledger.pool import make_pool
from publisher.ledger.schedule import FIRST_BACKFILL, days_between, days_named, store_missing
from publisher.ledger.state import StateFile
from publisher.nightly.links import broken_own_links
from publisher.nightly.sites import all_targets, open_sites
from publisher.nightly.writer import refresh
from publisher.support.errors import InputError, PublisherError, Warn, first_of
from publisher.support.workers import Workers

LONGEST_QUIET_CATCH_UP = 7
"""In days. A longer one may come from a wrong clock."""


@dataclass(frozen=True)
class BuildRequest:
    today: date
    last_day: date
    """Days are stored up to this one."""
    publish_future: bool = False
    """The site shows up to `last_day`, even if that is after today."""
    withdraw: bool = False
    """Days after today leave the site. Otherwise a day that is on it stays."""
    redraw: bool = False
    restore: bool = False
    keep_going: bool = False
    """What goes wrong though the site is built is a warning, and is not raised."""

    @property
    def last_due(self) -> date:
        """The last day that this build must show."""
        return self.last_day if self.publish_future else min(self.last_day, self.today)


@dataclass(frozen=True)
class BuildResult:
    began_ledger: bool
    new_days: int
    files_written: int
    archive: Archive


def build(config: Publication, request: BuildRequest, workers: Workers, warn: Warn) -> BuildResult:
    sites = open_sites(config, warn)
    # Git drops a folder with its last file, and that must not stop the site.
    if config.public and not config.public.is_dir():
        warn(f"`public`: {config.public} is not a folder, so the site has no files of your own.")
    with open_days(config, request.today, warn, restore=request.restore) as days:
        had_days = bool(days.ledger.days)
        staying = min(
            days.reach.through or date.min, request.today if request.withdraw else date.max
        )
        public_through = max(request.last_due, staying)
        first = days.first_day(public_through) or request.last_due - FIRST_BACKFILL
        dates = days_between(first, request.last_day)
        days.warn_of_mistakes(warn)
        _warn_of_a_long_catch_up(days, min(request.last_day, request.today), warn)
        _release_held_days(days, dates, warn)
        new_days = store_missing(days, dates, workers, warn)
        pool_cache = StateFile(config.output, "pool")
        if request.redraw:
            pool_cache.remove()
        pool = make_pool(config, public_through, workers, pool_cache, days.taken)
        # The record comes first, so that nothing is ever public without it.
        days.ledger.seal_through(public_through)
        days.reach.move_to(public_through, (each for batch in pool for each in batch.fingerprints))
        archive = days.archive(public_through)
        targets = all_targets(sites, archive, pool)
        written = refresh(config.output, targets, workers, warn, request.redraw)
        if broken := broken_own_links(config.site_folder, sites):
            warn(first_of(broken))
    warn_if_ahead(public_through, max(request.today, request.last_due), warn)
    faults = days.lost_files()
    if unmade := [day for day in dates if day <= request.last_due and day not in days]:
        faults.append(f"the site was built without {days_named(unmade)}, for the reasons above")
    if faults and not request.keep_going:
        awaits_mending = days.hand_set.held.intersection(unmade)
        raise (InputError if awaits_mending else PublisherError)(first_of(faults))
    for fault in faults:
        warn(fault)
    return BuildResult(new_days > 0 and not had_days, new_days, written, archive)


def warn_if_ahead(reached: date | None, today: date, warn: Warn) -> None:
    if reached and reached > today:
        warn(
            f"the site already shows days up to {reached}, which is after today, so it will not "
            "change until then. A clock that ran ahead or --publish-future does this; "
            "`build --withdraw` takes those days off again."
        )


def _warn_of_a_long_catch_up(days: Days, due: date, warn: Warn) -> None:
    reached = days.reach.through
    if reached and (missed := (due - reached).days) > LONGEST_QUIET_CATCH_UP:
        warn(
            f"catching up {missed:,} days: the site stood at {reached}, and now goes to {due}. If "
            "the clock is wrong, set it right and run `build --withdraw`."
        )


def _release_held_days(days: Days, dates: list[date], warn: Warn) -> None:
    """When a live site comes to a faulty day, its readers get a generated board, not a hole."""
    for day in sorted(days.hand_set.held.intersection(dates)):
        if days.reach.through and days.reach.through < day <= days.today:
            days.hand_set.held.remove(day)
            warn(f"{day} has come, so it runs without the faulty `boards`, and never changes.")
