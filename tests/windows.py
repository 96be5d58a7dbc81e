"""On Windows, a test is skipped if it uses a browser, a link or a call that only Unix has.

`need` skips those that use another program. Any other that relies on Unix is marked `unix`.
"""

import inspect
import os
import signal
from pathlib import Path

import pytest

TESTS = Path(__file__).parent


def pytest_configure():
    # Tests may read files without naming an encoding. This reaches the workers that `-n` starts.
    os.environ["PYTHONUTF8"] = "1"


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    # The command must get by in the system's code page.
    os.environ.pop("PYTHONUTF8", None)
    for item in items:
        if "playwright" in item.fixturenames or item.get_closest_marker("unix"):
            item.add_marker(pytest.mark.skip("needs a browser or Unix"))


@pytest.fixture(autouse=True, scope="session")
def _no_links():
    def refuse(*_, **__):
        # pytest makes links too, and does without them.
        if TESTS in Path(inspect.currentframe().f_back.f_code.co_filename).parents:
            pytest.skip("needs a symbolic link")
        raise OSError("Windows lets only an administrator make links")

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Path, "symlink_to", refuse)
        yield


@pytest.hookimpl(wrapper=True)
def pytest_runtest_call():
    try:
        return (yield)
    except AttributeError as error:
        # The same mistake in the program itself is a failure.
        caller = pytest.ExceptionInfo.from_exception(error).traceback[-1].path
        if error.obj in (os, signal) and TESTS in Path(caller).parents:
            pytest.skip(f"needs Unix, for {error.name}")
        raise
