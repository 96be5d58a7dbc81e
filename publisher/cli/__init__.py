"""The command line: arguments, today's date and the exit status.

Each command imports its heavy libraries itself, so that the others start quickly.
"""

import io
import os
import signal
import sys
from pathlib import Path
from typing import Annotated

import typer

from publisher.cli import boards, newspaper, printing, publishing, scores
from publisher.cli.console import tell
from publisher.support.errors import InputError, PublisherError
from publisher.support.version import __version__
from publisher.support.workers import collect_less_garbage

app = typer.Typer(
    add_completion=False,
    no_args_is_help=True,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
    context_settings={"help_option_names": ["-h", "--help"]},
)
for command in (
    *(publishing.init, publishing.build, publishing.serve, publishing.verify, publishing.schema),
    *(boards.generate, boards.solve, boards.mend),
    *(printing.sheet, printing.artwork, printing.book),
    *(newspaper.export, newspaper.proof, newspaper.replace, newspaper.history),
    publishing.translate,
):
    app.command()(command)
app.add_typer(scores.app, name="scores")


def _show_version(asked: bool) -> None:
    if asked:
        print(f"hitori-publisher {__version__}")
        raise typer.Exit


@app.callback()
def _options(
    version: Annotated[
        bool, typer.Option("--version", callback=_show_version, help="Show the version.")
    ] = False,
) -> None:
    """Publish Hitori puzzles: a daily site, print sheets and whole books."""


def main() -> None:
    collect_less_garbage()
    for name, mode in ("stdin", "r"), ("stdout", "w"), ("stderr", "w"):
        # A scheduler may start us with a stream closed.
        if getattr(sys, name) is None:
            setattr(sys, name, Path(os.devnull).open(mode))  # noqa: SIM115
    for stream in sys.stdout, sys.stderr:
        if isinstance(stream, io.TextIOWrapper):
            # In a file or a pipe, a code page would lose most letters of a result or a log.
            is_data = not stream.isatty() and (stream is sys.stdout or sys.platform == "win32")
            # Cron's locale may have no × or curly quote.
            stream.reconfigure(encoding="utf-8" if is_data else None, errors="replace")
    # Leave as after Ctrl+C: workers stopped, staging removed, the terminal's cursor back.
    signal.signal(signal.SIGTERM, lambda number, _: sys.exit(128 + number))
    try:
        try:
            app(prog_name="hitori-publisher")
        finally:
            sys.stdout.flush()
    except PublisherError as error:
        tell(f"error: {error}")
        sys.exit(2 if isinstance(error, InputError) else 1)
    except OSError as error:
        if not isinstance(error, BrokenPipeError):
            tell(f"error: {error.filename or 'output'}: {error.strerror or error}")
        # Python would try to flush again as it exits, and complain.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        sys.exit(1)
