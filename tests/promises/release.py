"""What each release left in tests/fixtures, unpacked as its user had it."""

import json
import shutil
import tarfile
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta

import pytest

from tests.browser import served
from tests.command import ROOT, run
from tests.site.game.player import Player

FIXTURES = ROOT / "tests" / "fixtures"
NEXT_DAY = "2026-02-02"
AFTER_THE_SAVES = datetime(2026, 2, 1, 18, tzinfo=UTC)


@dataclass(frozen=True)
class Release:
    version: str

    def __str__(self):
        return self.version

    @property
    def folder(self):
        return FIXTURES / f"release-{self.version}"

    def recorded(self, name):
        return json.loads((self.folder / name).read_text(encoding="utf-8"))

    def archived(self, name):
        """The bytes of each file in `output` or `templates`, by its path there."""
        files = _files_in(self.folder / f"{name}.tar.xz")
        return {path.removeprefix(f"{name}/"): data for path, data in files.items()}

    def templates(self, wording=False):
        """Either its wording files, or all the rest of its template folder."""
        files = self.archived("templates")
        if self.version == "1.0":
            files |= _files_in(FIXTURES / "static-1.0.tar.xz")
        return {n: data for n, data in files.items() if n.startswith("wording/") == wording}

    def unpack(self, folder, own=None):
        """The publication in `folder`, after the changelog's steps, or with `own` as templates."""
        for name in "config", "book":
            shutil.copytree(self.folder / name, folder / name)
        write_files(folder / "output", self.archived("output"))
        if own is None:
            shutil.copytree(self.folder / "own", folder / "own")
            if self.version != "1.2":
                # Its whole copy of the game's page lacks buttons that the scripts now need.
                (folder / "own" / "play" / "game.html").unlink()
        else:
            write_files(folder / "own", own)
        return folder


RELEASES = RELEASE_1_0, RELEASE_1_1, RELEASE_1_2 = [Release(v) for v in ("1.0", "1.1", "1.2")]


def _files_in(path):
    with tarfile.open(path) as archive:
        return {each.name: archive.extractfile(each).read() for each in archive if each.isfile()}


def since(first):
    """Run a test only for the releases that had what it checks."""
    later = RELEASES[RELEASES.index(first) :]
    return pytest.mark.parametrize("release", later, ids=str, indirect=True)


def write_files(folder, files):
    for name, data in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data)


def command(name, folder, *flags, status=0):
    config = folder / "config" / ("book.yaml" if name == "book" else "publisher.yaml")
    return run(name, "--config", config, "--jobs", 1, *flags, status=status)


@contextmanager
def player_at(browser, folder, storage=None):
    """A player at the 31 January puzzle, on a host that has the site at /hitori/."""
    host = folder / "host"
    if not host.exists():
        host.mkdir()
        (host / "hitori").symlink_to(folder / "output" / "site")
    errors = []
    with (
        served(host) as address,
        browser.new_context(timezone_id="UTC", service_workers="block") as profile,
    ):
        profile.on("weberror", lambda error: errors.append(error.error))
        profile.clock.install(time=AFTER_THE_SAVES - timedelta(hours=1))
        profile.clock.pause_at(AFTER_THE_SAVES)
        page = profile.new_page()
        page.goto(f"{address}hitori/static/theme.css")
        page.evaluate("items => { Object.assign(localStorage, items) }", storage or {})
        page.goto(f"{address}hitori/daily/2026-01-31/5x5.html")
        yield Player(page).ready()
    assert errors == [], errors
