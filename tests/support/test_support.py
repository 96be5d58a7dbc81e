"""Replacing a set of files, making folders, and starting workers."""

import errno
import os
import signal
import threading
from concurrent.futures import ThreadPoolExecutor
from itertools import count
from pathlib import Path
from types import SimpleNamespace

import pytest

from publisher.support import workers
from publisher.support.errors import PublisherError
from publisher.support.files import make_folder
from publisher.support.folders import lock_folder
from tests.nightly.small import contents, identities

OLD = {"a.pdf": b"old a", "b.pdf": b"old b", "gone.pdf": b"old", "mine.txt": b"mine"}
NEW = {"a.pdf": b"new a", "b.pdf": b"new b", "c.pdf": b"new c", "mine.txt": b"mine"}


def filled(folder):
    folder.mkdir(exist_ok=True)
    for name, data in OLD.items():
        (folder / name).write_bytes(data)
    return folder


def replace(folder):
    with lock_folder(folder) as locked:
        locked.replace({name: NEW[name] for name in NEW if "pdf" in name}, remove=["gone.pdf"])


def fail_at(patch, step, fail):
    """Call `fail` in place of that flush, rename or deletion, counted from 1."""
    steps = count(1)
    for owner, name in (os, "fsync"), (Path, "replace"), (Path, "unlink"), (os, "rmdir"):

        def failing(*arguments, real=getattr(owner, name), **named):  # noqa: B008
            return fail() if next(steps) == step else real(*arguments, **named)

        patch.setattr(owner, name, failing)


@pytest.mark.filterwarnings("ignore:.*fork")
def test_a_kill_at_any_step_mixes_nothing_and_the_next_lock_leaves_a_whole_set(tmp_path):
    for step in count(1):
        folder = filled(tmp_path / str(step))
        if not (child := os.fork()):
            try:
                fail_at(pytest.MonkeyPatch(), step, lambda: os.kill(os.getpid(), signal.SIGKILL))
                replace(folder)
            finally:
                os._exit(0)
        killed = os.waitpid(child, 0)[1]
        shown = {item for item in contents(folder).items() if not item[0].startswith(".")}
        assert shown <= OLD.items() or shown <= NEW.items()
        with lock_folder(folder):
            pass
        assert contents(folder) in (OLD, NEW)
        if not killed:
            break
    assert step > 12 and sorted(path.name for path in folder.iterdir()) == sorted(NEW)


@pytest.mark.parametrize("error", [OSError(errno.ENOSPC, "No space"), KeyboardInterrupt()])
@pytest.mark.parametrize("step", range(2, 14))
def test_a_failure_at_any_step_leaves_the_old_set(tmp_path, monkeypatch, step, error):
    def fail():
        raise error

    filled(tmp_path)
    fail_at(monkeypatch, step, fail)
    with pytest.raises((PublisherError, KeyboardInterrupt)):
        replace(tmp_path)
    assert contents(tmp_path) == OLD


def test_old_files_that_cannot_go_back_at_once_are_kept_for_the_next_run(tmp_path, monkeypatch):
    move = Path.replace

    def nothing_moves_in(path, to):
        if to.parent == tmp_path:
            raise OSError(errno.EIO, "Input/output error")
        return move(path, to)

    filled(tmp_path)
    with monkeypatch.context() as patch, pytest.raises((PublisherError, OSError)):
        patch.setattr(Path, "replace", nothing_moves_in)
        replace(tmp_path)
    with lock_folder(tmp_path):
        pass
    assert contents(tmp_path) == OLD


def test_another_process_may_make_a_folder_at_the_same_moment(tmp_path, monkeypatch):
    is_dir = Path.is_dir

    def looks_just_too_soon(path):
        found = is_dir(path)
        os.makedirs(path, exist_ok=True)  # noqa: PTH103
        return found

    monkeypatch.setattr(Path, "is_dir", looks_just_too_soon)
    make_folder(tmp_path / "site/archive")
    assert is_dir(tmp_path / "site/archive")


def test_files_that_are_the_same_are_left_alone(tmp_path):
    replace(tmp_path)
    before = identities(tmp_path)
    replace(tmp_path)
    assert identities(tmp_path) == before


def test_a_folder_is_never_replaced_by_a_file(tmp_path):
    filled(tmp_path)
    filled(tmp_path / "c.pdf")
    before = contents(tmp_path)
    with pytest.raises(PublisherError, match=r"c\.pdf: cannot be written: a folder has that name"):
        replace(tmp_path)
    assert contents(tmp_path) == before


def test_a_second_run_is_refused_or_waits(tmp_path):
    entered = threading.Event()

    def wait_for_it():
        with lock_folder(tmp_path, wait=True):
            entered.set()

    with lock_folder(tmp_path):
        with pytest.raises(PublisherError, match="another run is already writing here"):
            replace(tmp_path)
        waiter = threading.Thread(target=wait_for_it)
        waiter.start()
        assert not entered.wait(0.05)
    waiter.join()
    assert entered.is_set() and not any(tmp_path.iterdir())


@pytest.mark.parametrize(
    ("seconds", "started"),
    [([0.3] * 4 + [0.01] * 70, []), ([0.3] * 20, [2]), ([0.3] * 33, [5]), ([0.3] * 900, [16])],
)
def test_only_as_many_workers_start_as_repay_it(monkeypatch, seconds, started):
    spent = []
    monkeypatch.setattr(workers, "time", SimpleNamespace(process_time=lambda: sum(spent)))
    monkeypatch.setattr(workers, "_map_in_workers", lambda work, items, jobs, batch: [jobs])
    assert list(filter(None, workers.Workers(16).map("", spent.append, seconds))) == started


def test_windows_gets_no_more_workers_than_it_allows(monkeypatch):
    asked = []

    def pool(jobs, *_):
        asked.append(jobs)
        return ThreadPoolExecutor(1)

    monkeypatch.setattr("concurrent.futures.ProcessPoolExecutor", pool)
    assert list(workers._map_in_workers(abs, [-1, -2], jobs=128, batch=1)) == [1, 2]
    assert asked == [61]
