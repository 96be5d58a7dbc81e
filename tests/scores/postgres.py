"""A throwaway PostgreSQL cluster, reached through a socket in its own folder."""

import os
import shutil
import subprocess
import tempfile
from contextlib import contextmanager
from itertools import count
from pathlib import Path

import psycopg


def find_programs():
    """Debian keeps them off PATH."""
    found = shutil.which("initdb") or max(
        Path("/usr/lib/postgresql").glob("*/bin/initdb"), default=None
    )
    return found and Path(found).resolve().parent


class Cluster:
    def __init__(self, programs, folder):
        self.programs, self.folder = programs, folder
        self._numbers = count(1)

    def run(self, program, *arguments):
        # PostgreSQL refuses to run as root.
        user = "postgres" if os.geteuid() == 0 else None
        command = [self.programs / program, "--pgdata", self.folder / "data", *arguments]
        subprocess.run(command, user=user, cwd=self.folder, check=True, stdout=subprocess.DEVNULL)

    def start(self):
        options = f"-c listen_addresses= -k {self.folder}"
        self.run("pg_ctl", "--log", self.folder / "log", "--options", options, "--wait", "start")

    def stop(self):
        self.run("pg_ctl", "--mode", "fast", "--wait", "stop")

    def address(self, name):
        return f"postgresql://postgres@/{name}?host={self.folder}"

    def new_database(self, encoding="UTF8"):
        name = f"scores_{next(self._numbers)}"
        with psycopg.connect(self.address("postgres"), autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name} TEMPLATE template0 ENCODING {encoding}")
        return self.address(name)


@contextmanager
def running_cluster(programs):
    # Not under pytest's folders, which only their owner may enter.
    with tempfile.TemporaryDirectory(prefix="hitori-postgres-") as folder:
        if os.geteuid() == 0:
            shutil.chown(folder, "postgres")
        cluster = Cluster(programs, Path(folder))
        cluster.run("initdb", "-U", "postgres", "-A", "trust", "-E", "UTF8", "--no-locale", "-N")
        cluster.start()
        try:
            yield cluster
        finally:
            cluster.stop()
