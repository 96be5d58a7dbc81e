"""What packs and proofs both ask: which days, for which paper, and which of them must wait."""

from collections.abc import Sequence
from datetime import date
from typing import NamedTuple

from publisher.config.clients import INHERITED_KEYS, Client
from publisher.config.publication import Publication
from publisher.ledger.days import Days
from publisher.ledger.schedule import days_between
from publisher.support.errors import InputError

MOST_DAYS = 400


class Outcome(NamedTuple):
    remarks: list[str]
    missing: list[str]
    """A line for each thing that a mistake under `days` kept out."""
    failures: list[str]
    """A message for each client that could not be made."""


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


def is_waiting(days: Days, day: date) -> bool:
    """Whether the day cannot be given out until a mistake under `days` is mended."""
    return bool(days.hand_set.mistakes.get(day)) and (day not in days or day > days.today)


def ready_days(days: Days, dates: Sequence[date], kind: str) -> tuple[list[date], list[str]]:
    """Those that are not waiting, and a line for each that is. With none, it raises their mistakes.

    Storing the ready days warns of the mistakes themselves.
    """
    waiting = [day for day in dates if is_waiting(days, day)]
    if len(waiting) == len(dates):
        days.hand_set.refuse_mistakes(waiting)
    missing = [f"the {kind} lacks {day}, which has a mistake named above." for day in waiting]
    return [day for day in dates if day not in waiting], missing
