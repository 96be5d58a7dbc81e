"""`export`: store the issues in a range of dates, and write a pack for each paper."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import date
from functools import cache
from pathlib import Path

from publisher.config.clients import Client, load_client
from publisher.config.publication import Publication
from publisher.config.published import refuse_if_published
from publisher.config.yamlfile import did_you_mean
from publisher.desk.pack import Pack, Request
from publisher.desk.requests import Outcome, own_paper
from publisher.ledger.days import open_days
from publisher.ledger.given_out import record_given_out
from publisher.support.errors import InputError, PublisherError, Warn
from publisher.support.workers import Workers


def export_packs(
    config: Publication, request: Request, today: date, workers: Workers, warn: Warn
) -> Outcome:
    names, dates = _names(config, request.client), request.dates
    outcome, packs, given_out = Outcome([], [], []), [], []

    @contextmanager
    def failing_alone(name: str) -> Iterator[None]:
        try:
            yield
        except PublisherError as error:
            if not name:
                raise
            outcome.failures.append(f"the client `{name}` was not made: {error}")

    # Every client meets the same mistakes under `days`.
    warn_once = cache(warn)
    with open_days(config, today, warn) as days:
        for name in names:
            with failing_alone(name):
                client = _client(config, name, request.folder) if name else own_paper(config)
                if any(map(client.has_issue, dates)):
                    pack = Pack(name, client, request, days)
                    given_out.append(pack.store(workers, warn_once))
                    packs.append(pack)
                elif name:
                    remark = f"{name}: There is no issue from {dates[0]} to {dates[-1]}."
                    outcome.remarks.append(remark)
                else:
                    raise InputError(
                        f"no day from {dates[0]} to {dates[-1]} is one of the configured "
                        "`weekdays`, outside the `holidays`"
                    )
        if given_out:
            record_given_out(config.data, given_out, today)
    for pack in packs:
        with failing_alone(pack.name):
            whose = pack.name and f"{pack.name}: "
            outcome.remarks.extend(whose + line for line in pack.write(workers, warn))
            outcome.missing.extend(whose + line for line in pack.missing)
    return outcome


def _client(config: Publication, name: str, folder: Path) -> Client:
    client = load_client(name, config.clients[name])
    refuse_if_published("--to-dir", folder / name, config.file, config.output)
    return client


def _names(config: Publication, only: str | None) -> list[str]:
    """A publication with no clients has one pack, whose name is empty."""
    if only is None:
        return list(config.clients) or [""]
    if only.lower() not in config.clients:
        hint = did_you_mean(only, config.clients)
        raise InputError(f"--client: {config.file} has no {only!r:.60} under `clients`{hint}")
    return [only.lower()]
