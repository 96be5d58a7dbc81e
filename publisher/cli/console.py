"""Messages and progress, on standard error."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager

from publisher.support.workers import Workers


def tell(*messages: str) -> None:
    for message in messages:
        print(message, file=sys.stderr)


def warn(message: str) -> None:
    """Shown even with --quiet, so that cron sends it by mail."""
    tell(f"warning: {message}")


@contextmanager
def open_workers(jobs: int | None, quiet: bool = False) -> Iterator[Workers]:
    """Workers, with a progress bar if someone is there to see it."""
    if quiet or not sys.stderr.isatty():
        yield Workers(jobs)
        return
    from rich.console import Console
    from rich.progress import Progress, TaskID

    with Progress(console=Console(stderr=True), transient=True, redirect_stdout=False) as bars:
        tasks: dict[str, TaskID] = {}

        def show(label: str, done: int, total: int) -> None:
            if label not in tasks:
                tasks[label] = bars.add_task(label)
            bars.update(tasks[label], completed=done, total=total)

        yield Workers(jobs, show)
