"""Calling the database from a route, without holding up other requests."""

import asyncio
from collections import defaultdict
from collections.abc import Callable, Hashable
from typing import Any, TypeVar

from sqlalchemy.exc import DBAPIError

from publisher.scores.database import Database
from publisher.scores.names import name_refused

Result = TypeVar("Result")
UNTRANSLATABLE_CHARACTER = "22P05"
"""PostgreSQL's code for a character that the database's encoding, such as LATIN1, lacks."""


class DatabaseCalls:
    def __init__(self, database: Database) -> None:
        self._database = database
        # Writers take turns anyway, so they wait here and leave the connections to readers.
        self._writer = asyncio.Lock()
        # Each query has one connection, so that the reads that come meanwhile share its next run.
        self._readers: dict[Hashable, asyncio.Lock] = defaultdict(asyncio.Lock)
        self._waiting_reads: dict[Hashable, tuple[asyncio.Task[Any], list[str]]] = {}

    async def read(
        self, query: Callable[..., Result], *arguments: Hashable, key_hash: str | None = None
    ) -> Result:
        """Equal reads that wait together share a query. It starts after them, so is not stale.

        They may differ in `key_hash`: the query gets each one's, after the arguments.
        """
        key_hashes = [key_hash] if key_hash else []

        def run() -> Result:
            with self._database.reading() as connection:
                return query(connection, *arguments, *key_hashes)

        async def when_a_connection_is_free() -> Result:
            async with self._readers[query]:
                del self._waiting_reads[query, arguments]
                return await asyncio.to_thread(_reconnecting, run)

        if self._database.file:
            # A SQLite read never waits, and takes less time than handing it to a thread.
            return run()
        shared: asyncio.Task[Result]
        if waiting := self._waiting_reads.get((query, arguments)):
            shared, their_key_hashes = waiting
            their_key_hashes += key_hashes
        else:
            shared = asyncio.create_task(when_a_connection_is_free())
            self._waiting_reads[query, arguments] = shared, key_hashes
        return await asyncio.shield(shared)

    async def write(self, change: Callable[..., Result], *arguments: object) -> Result:
        def run() -> Result:
            with self._database.writing() as connection:
                return change(connection, *arguments)

        try:
            return await self.in_turn(run)
        except DBAPIError as error:
            # Of all that is stored, only a name can hold more than ASCII.
            if getattr(error.orig, "sqlstate", None) == UNTRANSLATABLE_CHARACTER:
                raise name_refused() from None
            raise

    async def in_turn(self, run: Callable[[], Result]) -> Result:
        async with self._writer:
            return await asyncio.to_thread(_reconnecting, run)


def _reconnecting(run: Callable[[], Result]) -> Result:
    """PostgreSQL may have restarted since the last request. Every change is safe to repeat."""
    try:
        return run()
    except DBAPIError as error:
        if not error.connection_invalidated:
            raise
    return run()
