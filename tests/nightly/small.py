"""The smallest publication that is worth building many times."""

import io
import os
import subprocess
import sys
from contextlib import redirect_stderr, redirect_stdout
from datetime import date
from pathlib import Path
from unittest.mock import patch

from publisher import cli
from publisher.config.publication import load_publication
from publisher.ledger.days import open_days
from tests.command import run, write_config

SETTINGS = {"sizes": [5], "paper": ["a4"], "pool_size": 1, "start": "2026-01-29"}


class Small:
    def __init__(self, folder, configure=True):
        self.folder = folder
        self.output = folder / "output"
        self.data = folder / "data"
        self.site = self.output / "site"
        self.config = folder / "config" / "publisher.yaml"
        if configure:
            self.configure()

    def configure(self, **settings):
        self.config = write_config(self.folder, **SETTINGS | settings)

    def build(self, date, *flags, **options):
        return run("build", "--config", self.config, "--date", date, *flags, **options)

    def verify(self, **options):
        return run("verify", "--config", self.config, **options)

    def on(self, today, command, *flags, status=0):
        """Run a command in this process, which is quicker, and return all that it printed."""
        arguments = [command, *flags, "--config", self.config]
        arguments += ["--jobs", 1] if command not in ("replace", "history") else []
        printed = io.StringIO()
        with (
            patch("sys.argv", ["hitori-publisher", *map(str, arguments)]),
            patch("signal.signal"),
            patch("publisher.cli.options.today_in", lambda _: date.fromisoformat(today)),
            redirect_stdout(printed),
            redirect_stderr(printed),
        ):
            try:
                cli.main()
            except SystemExit as stopped:
                assert stopped.code == status, printed.getvalue()
        return printed.getvalue()

    def start(self, *flags, command="build", **world):
        """A command under harness.py."""
        harness = Path(__file__).with_name("harness.py")
        return subprocess.Popen(
            [sys.executable, harness, command, "--config", self.config, *flags],
            env=os.environ | {name: str(value) for name, value in world.items()},
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            text=True,
        )

    def finish(self, *flags, status=0, **world):
        process = self.start(*flags, **world)
        renames, messages = process.communicate(timeout=300)
        assert process.returncode == status and "Traceback" not in messages, messages
        return renames.splitlines(), messages

    def days(self, today):
        """The publication's days as a command sees them, without writing."""
        config = load_publication(self.config)
        with open_days(config, date.fromisoformat(today), print, writes=False) as days:
            return days

    def ledger_file(self, day):
        return self.output / "ledger" / day[:4] / f"{day}.json"

    def stored_days(self):
        return sorted(path.stem for path in self.output.glob("ledger/*/*.json"))

    def public_days(self):
        return sorted(path.name for path in self.site.glob("daily/*"))


def contents(folder):
    return each_file(folder, Path.read_bytes)


def identities(folder):
    """Changes if a file is written again, even with the same bytes."""
    found = each_file(folder, lambda path: (path.stat().st_ino, path.stat().st_mtime_ns))
    return {name: identity for name, identity in found.items() if not name.startswith(".state")}


def each_file(folder, read):
    files = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): read(path) for path in files}


def differing(before, after):
    return sorted(name for name in before | after if before.get(name) != after.get(name))
