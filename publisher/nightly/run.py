"""config → schedule → ledger → PDFs and site → files"""

from dataclasses import dataclass
from datetime import date

from publisher.config.publication import Publication
from publisher.nightly.writer import refresh
from publisher.print.sheets.daily import check_printable_sizes, print_targets
from publisher.site.game.pages import play_targets
from publisher.site.pages import page_targets, versioned_theme
from publisher.site.theme import Theme
from publisher.store.archive import Archive
from publisher.store.hand_set import HandSet
from publisher.store.ledger import Ledger, open_ledger
from publisher.store.notes import Note
from publisher.store.pool import Batch, make_pool
from publisher.store.published import note_published, public_through, published_through
from publisher.store.schedule import FIRST_BACKFILL, days_between, store_missing
from publisher.support.errors import Warn
from publisher.support.targets import Target
from publisher.support.workers import Workers
from publisher.text.branding import Branding


@dataclass(frozen=True)
class BuildResult:
    new_days: int
    files_written: int
    archive: Archive
    unmade: list[date]
    """Days that are due, but could not be stored."""
    awaits_mending: bool
    """A mistake under `days` is why."""


def build(
    config: Publication,
    last_day: date,
    last_public_day: date,
    workers: Workers,
    warn: Warn,
    redraw: bool = False,
    withdraw_after: date | None = None,
) -> BuildResult:
    """Store every day up to `last_day`, and show the public those up to `last_public_day`.

    Later days that are on the site stay there, unless they are after `withdraw_after`.
    """
    theme = Theme.of(config, Branding.of(config))
    theme.static_files().warn_of_files_left_out(warn)
    check_printable_sizes(config, theme.branding)
    with open_ledger(config.output) as ledger:
        reached = min(published_through(config.output) or date.min, withdraw_after or date.max)
        today = max(last_public_day, reached)
        start = config.start or _usual_start(ledger, today, last_public_day)
        days = days_between(start, last_day)
        hand_set = HandSet(config, ledger, public_through(config.output, last_public_day))
        hand_set.warn_of_mistakes(warn)
        new_days = store_missing(ledger, config, hand_set, days, last_public_day, workers, warn)
        stored = tuple(map(hand_set.shown, ledger.in_order()))
        archive = Archive(stored, today, config.answers_after_days)
        pool_note = Note(config.output, "pool")
        if redraw:
            pool_note.remove()
        targets = all_targets(config, theme, archive, make_pool(config, today, workers, pool_note))
        note_published(config.output, today)
        written = refresh(config.output, targets, workers, warn, redraw)
        unmade = [day for day in days if day <= last_public_day and day not in ledger.days]
        return BuildResult(new_days, written, archive, unmade, not hand_set.held.isdisjoint(unmade))


def all_targets(
    config: Publication, theme: Theme, archive: Archive, pool: list[Batch]
) -> list[Target]:
    theme = versioned_theme(config, theme)
    return [
        *print_targets(config, theme.branding, archive),
        *page_targets(config, theme, archive),
        *play_targets(config, theme, archive, pool),
    ]


def _usual_start(ledger: Ledger, published: date, today: date) -> date:
    # Days that were stored ahead of the first build are not where the archive starts.
    first = min(ledger.days, default=date.max)
    return first if first <= published else today - FIRST_BACKFILL
