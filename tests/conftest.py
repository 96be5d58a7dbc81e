import os
import shutil
import sys

import pytest

from tests.browser import launch_chromium
from tests.command import ON_WINDOWS, made_once, publish
from tests.nightly.small import Small

# Many containers set this, and then every command that a test starts compiles our source again.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
sys.dont_write_bytecode = False

pytest_plugins = ["tests.windows"] if ON_WINDOWS else []


@pytest.fixture(scope="session")
def sample(tmp_path_factory):
    """The output folder of a small finished build. Read it; never change it."""
    return made_once(tmp_path_factory, "sample", publish) / "output"


@pytest.fixture(scope="session")
def playwright():
    from playwright.sync_api import expect, sync_playwright

    # Only a failing test waits this long, and a busy machine can need more than the usual 5 s.
    expect.set_options(timeout=30_000)
    with sync_playwright() as started:
        yield started


@pytest.fixture(scope="session")
def browser(playwright):
    return launch_chromium(playwright)


@pytest.fixture(scope="session")
def two_days(tmp_path_factory):
    def build(folder):
        Small(folder).build("2026-01-30")

    return Small(made_once(tmp_path_factory, "two-days", build), configure=False)


@pytest.fixture
def small(two_days, tmp_path):
    """A publication of one's own to spoil, built for 29 and 30 January 2026."""
    return Small(shutil.copytree(two_days.folder, tmp_path / "small"))


@pytest.fixture
def unbuilt(tmp_path):
    return Small(tmp_path)


@pytest.fixture
def undrawn(tmp_path, monkeypatch):
    """A publication whose builds keep the record, but draw nothing."""
    monkeypatch.setattr("publisher.nightly.run.all_targets", lambda *_: [])
    return Small(tmp_path)
