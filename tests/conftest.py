import os
import sys

import pytest

from tests.browser import CHROMIUM_FLAGS, find_chromium
from tests.support import made_once, publish

# Many containers set this, and then every command that a test starts compiles our source again.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
sys.dont_write_bytecode = False


@pytest.fixture(scope="session")
def sample(tmp_path_factory):
    """The output folder of a small finished build. Read it; never change it."""
    return made_once(tmp_path_factory, "sample", publish) / "output"


@pytest.fixture(scope="session")
def browser():
    from playwright.sync_api import sync_playwright

    path = find_chromium()
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=CHROMIUM_FLAGS)
