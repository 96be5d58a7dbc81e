"""Connecting to SQLite or PostgreSQL. The rest of the package writes SQL that both understand."""

import re
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from sqlalchemy import URL, Connection, create_engine, event, make_url
from sqlalchemy.exc import ArgumentError, DBAPIError

from publisher.config.publication import Publication
from publisher.config.published import copied_folders, is_inside
from publisher.scores import check_installed
from publisher.support.errors import InputError, PublisherError
from publisher.support.files import cannot_write, make_folder

FILE_NAME = "scores.sqlite3"
MIGRATIONS = Path(__file__).with_name("migrations")
CONNECTIONS = 4
"""For each worker: one for writes, and one for each of the three kinds of read."""
WAIT_SECONDS = 20
"""How long a writer waits for its turn."""
WRITE_LOCK = int.from_bytes(b"hitori")
"""The number of PostgreSQL's advisory lock."""
SQLITE_OPTIONS = {"timeout": WAIT_SECONDS}
# Left to the database's own encoding, psycopg would return bytes from one in SQL_ASCII.
POSTGRESQL_OPTIONS = {"connect_timeout": WAIT_SECONDS, "client_encoding": "UTF8"}


def database_url(address: str | None, publication: Publication) -> URL:
    """Read `--database`: a PostgreSQL address, a SQLite address or a file's path."""

    def file(path: Path) -> URL:
        published = publication.site_folder, *copied_folders(publication).values()
        if any(is_inside(path, folder) for folder in published):
            raise InputError(f"--database: {path} is inside the site, where anyone could get it")
        return URL.create("sqlite", database=str(path.absolute()))

    if not address or not re.match(r"\w[\w+]+:", address):
        return file(Path(address).expanduser() if address else publication.data / FILE_NAME)
    try:
        url = make_url(address)
    except (ArgumentError, ValueError):
        url = URL.create("unknown")
    if url.get_backend_name() in ("postgres", "postgresql"):
        check_installed("psycopg")
        return url.set(drivername="postgresql+psycopg")
    if url.get_backend_name() == "sqlite" and url.database not in (None, "", ":memory:"):
        return file(Path(str(url.database)))
    # The address may hold a password, so it is not repeated.
    raise InputError(
        "--database: needs an address like postgresql://user@host/name, or a SQLite file's path"
    )


def is_unmade(url: URL) -> bool:
    """A SQLite file that only a server should make."""
    return url.get_backend_name() == "sqlite" and not Path(str(url.database)).exists()


class Database:
    def __init__(self, url: URL) -> None:
        self.file = Path(str(url.database)) if url.get_backend_name() == "sqlite" else None
        shown = url.set(drivername="postgresql").difference_update_query(["password"])
        self.name = str(self.file or shown.render_as_string(hide_password=True))
        self.engine = create_engine(
            url,
            # A read is one statement, so only `writing` begins a transaction.
            isolation_level="AUTOCOMMIT",
            pool_size=CONNECTIONS,
            pool_reset_on_return=None,
            connect_args=SQLITE_OPTIONS if self.file else POSTGRESQL_OPTIONS,
            hide_parameters=True,
        )
        if self.file:
            event.listen(self.engine, "connect", _set_up_sqlite)

    def reading(self) -> Connection:
        return self.engine.connect()

    @contextmanager
    def writing(self) -> Iterator[Connection]:
        """A transaction. One runs at a time, however many workers and servers there are."""
        with self.engine.connect() as connection:
            connection.exec_driver_sql("BEGIN IMMEDIATE" if self.file else "BEGIN")
            try:
                if not self.file:
                    connection.exec_driver_sql(f"SET LOCAL lock_timeout = '{WAIT_SECONDS}s'")
                    connection.exec_driver_sql(f"SELECT pg_advisory_xact_lock({WRITE_LOCK})")
                yield connection
                connection.exec_driver_sql("COMMIT")
            except BaseException:
                # The driver's own rollback, which knows whether a transaction is still open.
                connection.rollback()
                raise

    def erase_deleted_rows(self) -> None:
        """Empty SQLite's log, which holds deleted rows. A long read, like a backup, defers it."""
        if self.file:
            with self.engine.connect() as connection:
                connection.exec_driver_sql("PRAGMA busy_timeout = 200")
                try:
                    connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)").all()
                finally:
                    connection.exec_driver_sql(f"PRAGMA busy_timeout = {1000 * WAIT_SECONDS}")

    def migrate(self) -> None:
        """Make the tables, or bring them up to this version's schema."""
        from alembic import command
        from alembic.config import Config
        from alembic.runtime.migration import MigrationContext
        from alembic.script import ScriptDirectory

        if self.file and not self.file.exists():
            try:
                make_folder(self.file.parent)
                self.file.touch(mode=0o600)
            except OSError as error:
                raise cannot_write(self.file, error) from None
        config = Config()
        config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
        known = [script.revision for script in ScriptDirectory.from_config(config).walk_revisions()]
        with self.writing() as connection:
            found = MigrationContext.configure(connection).get_current_revision()
            if found and found not in known:
                raise PublisherError(
                    f"{self.name}: has schema {found}, from a newer version of hitori-publisher; "
                    f"this one reads schema {known[0]}, so upgrade it"
                )
            config.attributes["connection"] = connection
            command.upgrade(config, "head")

    def close(self) -> None:
        self.engine.dispose()


@contextmanager
def open_database(url: URL) -> Iterator[Database]:
    """An up-to-date database for a command. Its failures become messages."""
    database = Database(url)
    try:
        database.migrate()
        yield database
    except DBAPIError as error:
        raise PublisherError(f"{database.name}: cannot be used: {cause_of(error)}") from None
    finally:
        database.close()


def cause_of(error: Exception) -> str:
    return str(getattr(error, "orig", error)).strip().partition("\n")[0]


def _set_up_sqlite(connection: sqlite3.Connection, _record: object) -> None:
    # Readers never wait for the writer, and a commit is on the disk before it returns.
    for setting in "journal_mode=WAL", "synchronous=FULL", "foreign_keys=ON", "secure_delete=ON":
        connection.execute(f"PRAGMA {setting}")
