"""What packs and proofs both ask: which days, for which paper, and which of them must wait."""

from collections.abc import Sequence
from datetime import date

from publisher.config.clients import INHERITED_KEYS, Client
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


def own_paper(config: Publication) -> Client:
    """A publication with no clients is its own. Its copyright line is for the site and sheets."""
    keys = set(INHERITED_KEYS) - {"copyright", "start"}
    return Client.model_construct(**{key: getattr(config, key) for key in keys})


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
