"""A small publication's leaderboard, in this process or as the real command."""

import os
import re
import signal
import subprocess
import threading
from contextlib import contextmanager, suppress
from datetime import date
from functools import cache

import httpx
from sqlalchemy import inspect, text
from typer.testing import CliRunner

from publisher import generate
from publisher.cli import app
from publisher.config.publication import load_publication
from publisher.ledger.ledger import Ledger
from publisher.ledger.reach import Reach
from publisher.nightly import preview
from publisher.scores import WRITES_A_MINUTE
from publisher.scores.database import Database, database_url
from publisher.scores.server import running_beside, server_settings
from tests.command import COMMAND, ON_WINDOWS, stored, write_config
from tests.manual import examples
from tests.nginx import free_port, running_nginx

PUBLIC_DAYS = "2026-01-27", "2026-01-28", "2026-01-29", "2026-01-30"
DAY, FUTURE_DAY = PUBLIC_DAYS[-1], "2026-01-31"


def key(player):
    return {"Authorization": f"Bearer {player:032x}"}


def flag(region):
    """Such as `gbwls` for Wales."""
    return "🏴" + "".join(chr(0xE0000 + ord(letter)) for letter in f"{region}\x7f")


def client_for(port, path="/"):
    # There is no TLS here, and loading the certificates would take longer than most tests.
    address = f"http://127.0.0.1:{port}{path}"
    return httpx.Client(base_url=address, verify=False, trust_env=False, timeout=60)


@cache
def _puzzles(day):
    return [generate(5, "easy", day), generate(6, "medium", day)]


class Leaderboard:
    """An easy 5×5 and a medium 6×6 each day, and one stored day that is not yet public."""

    def __init__(self, folder, database=None, days=(*PUBLIC_DAYS, FUTURE_DAY)):
        self.folder, self.output, self.database = folder, folder / "output", database
        self.configure()
        ledger = Ledger(self.output / "ledger")
        for day in days:
            ledger.add(date.fromisoformat(day), _puzzles(day))
        self.publish_through(DAY)

    def configure(self, **settings):
        usual = {
            "sizes": [5],
            "paper": ["a4"],
            "pool_size": 1,
            "start": DAY,
            "scores_url": "scores/",
        }
        self.config = write_config(self.folder, **usual | settings)

    def publish_through(self, day):
        (self.output / "site").mkdir(exist_ok=True)
        Reach(self.output).move_to(date.fromisoformat(day), ())

    @property
    def flags(self):
        return [
            "--config",
            str(self.config),
            *(["--database", self.database] * bool(self.database)),
        ]

    @property
    def url(self):
        return database_url(self.database, load_publication(self.config))

    def settings(self, **changes):
        """This makes or migrates the database."""
        return server_settings(load_publication(self.config), self.database, **changes)

    @contextmanager
    def client(self, **changes):
        """For a server in a thread of this process."""
        with running_beside(self.settings(**changes)) as port, client_for(port) as client:
            yield client

    @contextmanager
    def with_site(self, **changes):
        """As `client`, and `client.site` is the address of the built site before that server."""
        with self.client(**changes) as client:
            behind = preview.Leaderboard("/scores/", client.base_url.port)
            with preview.open_server(self.output / "site", 0, behind) as site:
                threading.Thread(target=site.serve_forever, args=[0.01], daemon=True).start()
                client.site = f"http://127.0.0.1:{site.server_port}/"
                yield client
                site.shutdown()

    @contextmanager
    def behind_nginx(self, writes_a_minute=WRITES_A_MINUTE):
        """As `with_site`, with two workers behind the manual's recipes."""
        port = free_port()
        with self.serving("--workers", 2, "--writes-a-minute", writes_a_minute) as (_, direct):
            direct.get("/v1/health")
            pages = "docs/reference/deploying.md", "docs/reference/leaderboard.md"
            recipes = "".join(examples(page, "nginx")[0] for page in pages)
            recipes = recipes.replace("8001", str(direct.base_url.port))
            recipes = recipes.replace("/srv/hitori", str(self.folder))
            host = f"server {{ listen 127.0.0.1:{port}; {recipes} }}"
            with (
                running_nginx(self.folder, port, host),
                client_for(port, "/hitori/scores/") as client,
            ):
                client.site = f"http://127.0.0.1:{port}/hitori/"
                yield client

    def solve(self, ms=60_000, name="Ann", day=DAY, size=5, **changes):
        (shaded,) = [p["shaded"] for p in stored(self.output, day) if len(p["grid"]) == size]
        return {"date": day, "size": size, "ms": ms, "shaded": shaded, "name": name} | changes

    def command(self, *arguments):
        """In this process. A failure is raised."""
        return CliRunner().invoke(app, ["scores", *arguments, *self.flags], catch_exceptions=False)

    @contextmanager
    def connection(self):
        database = Database(self.url)
        with database.reading() as connection:
            yield connection
        database.close()

    def rows(self):
        """All that is stored, by table."""
        with self.connection() as connection:
            tables = inspect(connection).get_table_names()
            return {
                name: sorted(connection.execute(text(f"SELECT * FROM {name}"))) for name in tables
            }

    def serving(self, *flags):
        return started([COMMAND, "scores", "serve", *self.flags, "--port", "0", *map(str, flags)])


@contextmanager
def started(command, **options):
    """A server's process, and a client for the address that it prints."""
    with subprocess.Popen(
        command, stderr=subprocess.PIPE, text=True, start_new_session=True, **options
    ) as process:
        try:
            line = process.stderr.readline()
            address = re.search(r"http://127\.0\.0\.1:(\d+)/", line)
            assert address, line
            with client_for(address[1]) as client:
                yield process, client
        finally:
            if ON_WINDOWS:
                process.kill()
            else:
                with suppress(ProcessLookupError):
                    os.killpg(process.pid, signal.SIGKILL)
