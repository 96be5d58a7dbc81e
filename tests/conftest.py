import os
import sys

import pytest

from tests.browser import launch_chromium
from tests.support import made_once, publish

# Many containers set this, and then every command that a test starts compiles our source again.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
sys.dont_write_bytecode = False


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
