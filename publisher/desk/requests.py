"""What packs and proofs both ask: which days, which of them are issues, and which must wait."""

from collections.abc import Sequence
from datetime import date, timedelta
from itertools import count

from publisher.config.publication import Publication
from publisher.ledger.days import Days
from publisher.ledger.schedule import days_between
from publisher.support.errors import InputError

MOST_DAYS = 400


def requested_days(first: date, last: date, kind: str) -> list[date]:
    if last < first:
        raise InputError(f"--to {last} is before --from {first}")
    if (days := (last - first).days + 1) > MOST_DAYS:
        raise InputError(
            f"{first} to {last} is {days:,} days; the limit for a {kind} is {MOST_DAYS}"
        )
    return days_between(first, last)


def is_issue(config: Publication, day: date) -> bool:
    return day.weekday() in config.weekdays and day not in config.holidays


def issue_before(config: Publication, day: date) -> date:
    earlier = (day - timedelta(days) for days in count(1))
    return next(then for then in earlier if is_issue(config, then))


def waiting_days(days: Days, dates: Sequence[date]) -> list[date]:
    """Those that cannot be given out until a mistake under `days` is mended."""
    unsettled = (day for day in dates if day not in days or day > days.today)
    return [day for day in unsettled if days.hand_set.mistakes.get(day)]


def ready_days(days: Days, dates: Sequence[date]) -> list[date]:
    """Those that are not waiting. With none, it raises their mistakes."""
    waiting = waiting_days(days, dates)
    if len(waiting) == len(dates):
        days.hand_set.refuse_mistakes(waiting)
    return [day for day in dates if day not in waiting]


def left_out(kind: str, waiting: Sequence[date]) -> list[str]:
    """A line for each day. Storing the others has already warned of the mistakes themselves."""
    return [f"the {kind} lacks {day}, which has a mistake named above." for day in waiting]
