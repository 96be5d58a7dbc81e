"""Messages and progress, on standard error."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from threading import Event, Thread

from publisher.support.workers import Workers

SECONDS_BEFORE_A_BAR = 0.5
_UNCOUNTED = "Working", 0, None


def tell(*messages: str) -> None:
    for message in messages:
        print(message, file=sys.stderr)


def warn(message: str) -> None:
    """Shown even with --quiet, so that cron sends it by mail."""
    tell(f"warning: {message}")


@contextmanager
def open_workers(jobs: int | None, quiet: bool = False) -> Iterator[Workers]:
    """Workers, with a progress bar if the job lasts and someone is there to see it."""
    if quiet or not sys.stderr.isatty():
        yield Workers(jobs)
        return
    bar = _Bar()
    bar.start()
    try:
        yield Workers(jobs, bar.report)
    finally:
        bar.ended.set()
        bar.join()


class _Bar(Thread):
    """Shows the stage that a job is at. Between the stages that count their work, it pulses."""

    def __init__(self) -> None:
        super().__init__(daemon=True)
        self.ended = Event()
        self._stage: tuple[str, int, int | None] = _UNCOUNTED

    def report(self, label: str, done: int, total: int) -> None:
        self._stage = (label, done, total) if done < total else _UNCOUNTED

    def run(self) -> None:
        if self.ended.wait(SECONDS_BEFORE_A_BAR):
            return
        # Each file that an import reads must wait its turn behind the job: seconds in all.
        sys.setswitchinterval(0.0001)
        from rich.console import Console
        from rich.progress import Progress

        # Results that go to the terminal too are printed above the bar, and never wrapped.
        console, shares = Console(stderr=True, soft_wrap=True), sys.stdout.isatty()
        with Progress(console=console, transient=True, redirect_stdout=shares) as bars:
            task, shown = bars.add_task("", visible=False), None
            while not self.ended.wait(0.1):
                label, done, total = self._stage
                if label != shown:
                    bars.remove_task(task)
                    task, shown = bars.add_task(label, total=total, completed=done), label
                bars.update(task, completed=done)
