import shutil
from pathlib import Path

import pytest

from tests.nightly.small import Small


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """Nearly every test in this folder runs whole builds."""
    for item in items:
        if item.path.is_relative_to(Path(__file__).parent):
            item.add_marker(pytest.mark.slow)


@pytest.fixture(scope="session")
def two_days(tmp_path_factory):
    small = Small(tmp_path_factory.mktemp("two-days"))
    small.build("2026-01-30")
    return small


@pytest.fixture
def small(two_days, tmp_path):
    """A publication of one's own to spoil, built for 29 and 30 January 2026."""
    return Small(shutil.copytree(two_days.folder, tmp_path / "small"))


@pytest.fixture
def unbuilt(tmp_path):
    return Small(tmp_path)
