"""`export`: store the issues in a range of dates, and write a pack for each paper."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import date
from functools import cache

from publisher.config.publication import Publication
from publisher.config.yamlfile import did_you_mean
from publisher.desk.pack import Pack
from publisher.desk.recipient import Recipient, Request
from publisher.desk.requests import Outcome
from publisher.ledger.days import open_days
from publisher.ledger.given_out import record_given_out
from publisher.support.errors import InputError, PublisherError, Warn
from publisher.support.workers import Workers


def export_packs(
    config: Publication, request: Request, today: date, workers: Workers, warn: Warn
) -> Outcome:
    names, dates = _names(config, request.client), request.dates
    outcome, recipients, packs, given_out = Outcome([], [], []), [], [], []

    @contextmanager
    def failing_alone(name: str) -> Iterator[None]:
        try:
            yield
        except PublisherError as error:
            if not name:
                raise
            outcome.failures.append(f"the client `{name}` was not made: {error}")

    for name in names:
        with failing_alone(name):
            if (recipient := Recipient(config, name, request)).issues:
                recipients.append(recipient)
            elif name:
                outcome.remarks.append(f"{name}: There is no issue from {dates[0]} to {dates[-1]}.")
            else:
                raise InputError(
                    f"no day from {dates[0]} to {dates[-1]} is one of the configured `weekdays`, "
                    "outside the `holidays`"
                )
    # Every client meets the same mistakes under `days`.
    warn_once = cache(warn)
    with open_days(config, today, warn) as days:
        for recipient in recipients:
            with failing_alone(recipient.name):
                pack = Pack(recipient, days)
                given_out.append(pack.store(workers, warn_once))
                packs.append(pack)
        if given_out:
            record_given_out(config.data, given_out, today)
    for pack in packs:
        with failing_alone(pack.name):
            whose = pack.name and f"{pack.name}: "
            outcome.remarks.extend(whose + line for line in pack.write(workers, warn))
            outcome.missing.extend(whose + line for line in pack.missing)
    return outcome


def _names(config: Publication, only: str | None) -> list[str]:
    """A publication with no clients has one pack, whose name is empty."""
    if only is None:
        return list(config.clients) or [""]
    if only.lower() not in config.clients:
        hint = did_you_mean(only, config.clients)
        raise InputError(f"--client: {config.file} has no {only!r:.60} under `clients`{hint}")
    return [only.lower()]
