"""Which puzzles a date gets, and storing those that the ledger lacks."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from datetime import date, timedelta
from itertools import chain

from publisher.config.publication import Publication
from publisher.engine.order import Order
from publisher.ledger.days import Days
from publisher.ledger.distinct import make_while_any
from publisher.ledger.scarcity import scarcity_warnings
from publisher.support.errors import InputError, PublisherError, Warn, counted
from publisher.support.workers import Workers

MOST_NEW_DAYS = 7_500
FIRST_BACKFILL = timedelta(weeks=2)
"""With no `start`, a first build begins this long before today."""


def days_between(first: date, last: date) -> list[date]:
    """Both ends included."""
    return [first + timedelta(days) for days in range((last - first).days + 1)]


def days_named(days: Sequence[date]) -> str:
    return f"{days[0]} and {counted(len(days) - 1, 'later day')}" if days[1:] else str(days[0])


def orders_for(config: Publication, day: date) -> list[Order]:
    return [
        config.levels.difficulty(size, day.weekday()).order(size, f"{config.seed}\n{day}")
        for size in sorted(config.sizes)
    ]


def store_ahead(days: Days, dates: Sequence[date], workers: Workers, warn: Warn) -> int:
    """As `store_missing`, for an editor who needs every one of these days as it was meant."""
    start, missing = days.first_day(days.today), {day for day in dates if day not in days}
    if start and missing and min(missing) < start:
        raise InputError(f"{min(missing)} is before the publication's `start`, {start}")
    days.hand_set.refuse_mistakes(day for day in dates if day in missing or day > days.today)
    days.warn_of_mistakes(warn)
    stored = store_missing(days, dates, workers, warn)
    if unmade := [day for day in missing if day not in days]:
        raise PublisherError(f"no puzzle could be made for {min(unmade)}")
    return stored


def store_missing(days: Days, dates: Iterable[date], workers: Workers, warn: Warn) -> int:
    """Make and store each of these days that is not stored yet, and count those stored.

    A size that has run out of boards is left out of its day, and a day with none is not stored.
    Nor is a day that is held back by a mistake under `days`.
    """
    config, ledger, hand_set = days.config, days.ledger, days.hand_set
    missing = sorted(set(dates) - ledger.days.keys() - hand_set.held)
    if len(missing) > MOST_NEW_DAYS:
        raise InputError(
            f"{missing[0]} to {missing[-1]} needs {len(missing):,} new days; the limit for one run "
            f"is {MOST_NEW_DAYS:,} (about 20 years). Check `start` and the dates given."
        )
    if missing and not ledger.days:
        _warn_of_a_late_beginning(days, missing, warn)
    given = {day: {p.size: p for p in hand_set.puzzles.get(day, ())} for day in missing}
    orders = {
        day: [o for o in orders_for(config, day) if o.size not in given[day]] for day in missing
    }
    puzzles = make_while_any(list(chain(*orders.values())), days.taken, workers, "daily")
    lacking: dict[tuple[int, str], list[date]] = defaultdict(list)
    for day in missing:
        made = dict(given[day])
        for order, puzzle in zip(orders[day], puzzles, strict=False):
            if puzzle:
                made[order.size] = puzzle
            else:
                lacking[order.size, order.level].append(day)
        if made:
            setters = dict.fromkeys(given[day], hand_set.setter(day))
            ledger.add(day, [made[size] for size in sorted(made)], setters)
    for (size, level), without in lacking.items():
        warn(
            f"{level} {size}×{size} boards have run out, so there is none for "
            f"{days_named(without)}; change `sizes` or `levels`."
        )
    stored = [day for day in missing if day in ledger.days]
    for line in scarcity_warnings(ledger, config, stored):
        warn(line)
    return len(stored)


def _warn_of_a_late_beginning(days: Days, missing: Sequence[date], warn: Warn) -> None:
    """Nothing shows that there was a ledger, but a fresh checkout or `rm -r output` leaves none."""
    config = days.config
    first = config.start or (missing[0] if config.ledger_is_in_output else date.max)
    if first < min(days.today, missing[-1]):
        warn(
            f"no ledger was found at {days.ledger.folder}, so one was begun. If days since "
            f"{first} were published before, they may now get other puzzles: do not publish "
            "this site, and point `data` at the folder that holds their ledger."
        )
