"""`export`: store the issues in a range of dates, and write a pack for each paper."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from datetime import date
from functools import cache
from pathlib import Path
from typing import NamedTuple

from publisher.config.clients import Client, load_client
from publisher.config.publication import Publication
from publisher.config.published import refuse_if_published
from publisher.config.yamlfile import did_you_mean
from publisher.desk.pack import Pack
from publisher.desk.requests import own_paper, requested_days
from publisher.ledger.days import open_days
from publisher.ledger.given_out import record_given_out
from publisher.support.errors import InputError, PublisherError, Warn
from publisher.support.workers import Workers


class Request(NamedTuple):
    first: date
    last: date
    folder: Path
    flags: Mapping[str, object]
    """Values for a client's keys, which win over its own."""
    client: str | None = None
    """If it is given, no other client's pack is made."""


def export_packs(
    config: Publication, request: Request, today: date, workers: Workers, warn: Warn
) -> tuple[list[Pack], list[str]]:
    """The packs that were written, and a message for each client that could not be made."""
    dates = requested_days(request.first, request.last, "pack")
    packs: dict[str, Pack] = {}
    failures = []

    @contextmanager
    def failing_alone(name: str) -> Iterator[None]:
        try:
            yield
        except PublisherError as error:
            if not name:
                raise
            packs.pop(name, None)
            failures.append(f"the client `{name}` was not made: {error}")

    for name in _names(config, request.client):
        with failing_alone(name):
            client = _client(config, name, request.folder) if name else own_paper(config)
            packs[name] = Pack(name, client, request.flags, request.folder / name, dates)
    # Every client meets the same mistakes under `days`.
    warn_once = cache(warn)
    with open_days(config, today, warn) as days:
        for name, pack in list(packs.items()):
            with failing_alone(name):
                pack.store(days, workers, warn_once)
        if given_out := [pack.given_out() for pack in packs.values() if pack.pieces]:
            record_given_out(config.data, given_out, today)
    for name, pack in list(packs.items()):
        with failing_alone(name):
            pack.write(days, workers, warn)
    return list(packs.values()), failures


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
