import shutil

import pytest

from tests.nightly.small import Small
from tests.support import made_once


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
