"""Spread work over the cores, with results in order."""

import atexit
import gc
import os
import signal
import sys
import threading
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from typing import TypeVar

from publisher.support.errors import PublisherError

Item = TypeVar("Item")
Result = TypeVar("Result")

SECONDS_A_WORKER = 1.5
"""A worker imports the program and loads its fonts, so with less work it would not repay that."""
BATCH_SECONDS = 0.05
MOST_JOBS = 61
"""Windows can wait on only so many processes at once, and Python refuses a larger pool."""


@dataclass(frozen=True)
class Workers:
    """How many processes may work (None for one a core), and who is told how far they are."""

    jobs: int | None = None
    progress: Callable[[str, int, int], None] = lambda *_: None

    def map(
        self, label: str, work: Callable[[Item], Result], items: Sequence[Item]
    ) -> Iterator[Result]:
        """`work` and the items must be picklable."""
        for done, result in enumerate(_map(work, items, self.jobs or _cores()), 1):
            self.progress(label, done, len(items))
            yield result


def collect_less_garbage(new_objects: int = 10_000) -> None:
    """For a process of our own. We make few cycles, and looking for them took a fifth of a run."""
    gc.set_threshold(new_objects)
    atexit.register(gc.freeze)


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def _map(work: Callable[[Item], Result], items: Sequence[Item], jobs: int) -> Iterator[Result]:
    spent = 0.0
    for done, item in enumerate(items, 1):
        started = time.process_time()
        result = work(item)
        spent += time.process_time() - started
        yield result
        each, left = spent / done, len(items) - done
        useful = min(jobs, left, int(each * left / SECONDS_A_WORKER))
        # The first items are often the slowest, so they are a poor guide to the rest.
        if useful > 1 and spent > SECONDS_A_WORKER:
            batch = max(1, int(BATCH_SECONDS / each))
            yield from _map_in_workers(work, items[done:], useful, batch)
            return


def _map_in_workers(
    work: Callable[[Item], Result], items: Sequence[Item], jobs: int, batch: int
) -> Iterator[Result]:
    from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
    from multiprocessing import get_context

    # A forked worker would inherit the build's lock, and could hold it after the build died.
    pool = ProcessPoolExecutor(min(jobs, MOST_JOBS), get_context("spawn"), _follow_parent)
    try:
        with _interrupts_held():
            results = pool.map(work, items, chunksize=batch)
        yield from results
    except BrokenExecutor:
        raise PublisherError("a worker process was killed, perhaps for lack of memory") from None
    finally:
        pool.shutdown(cancel_futures=True)


@contextmanager
def _interrupts_held() -> Iterator[None]:
    """A worker started meanwhile never hears Ctrl+C, not even while it is still importing."""
    if sys.platform == "win32":
        from ctypes import windll

        windll.kernel32.SetConsoleCtrlHandler(None, True)
        restore = partial(windll.kernel32.SetConsoleCtrlHandler, None, False)
    else:
        before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
        restore = partial(signal.pthread_sigmask, signal.SIG_SETMASK, before)
    try:
        yield
    finally:
        restore()


def _follow_parent() -> None:
    """Leave Ctrl+C to the parent, and die with it."""
    from multiprocessing import parent_process

    collect_less_garbage()
    signal.signal(signal.SIGINT, signal.SIG_IGN)

    def wait() -> None:
        if parent := parent_process():
            parent.join()
            os._exit(1)

    threading.Thread(target=wait, daemon=True).start()
