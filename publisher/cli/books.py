"""The command that makes a book."""

from datetime import datetime
from pathlib import Path
from typing import Annotated

import typer

from publisher.cli import options
from publisher.cli.console import open_workers, tell, warn
from publisher.cli.languages import tell_of_wording


def book(
    output: Annotated[
        Path, typer.Option(metavar="DIR", help="The book's own folder, for its PDFs and puzzles.")
    ],
    config: Annotated[Path, typer.Option(metavar="FILE", help="The book's YAML file.")] = Path(
        "config/book.yaml"
    ),
    edition: Annotated[
        str | None, typer.Option(metavar="NAME", help="Make only this one of its `editions`.")
    ] = None,
    jobs: options.Jobs = None,
    quiet: options.Quiet = False,
) -> None:
    """Make a book's interior, cover and screen edition, and check them."""
    from publisher.book.job import make_book
    from publisher.config.published import refuse_if_published

    refuse_if_published("--output", output, config)
    with open_workers(jobs, quiet) as workers:
        outcome = make_book(config, output, workers, datetime.now(), edition)
    for warning in outcome.warnings:
        warn(warning)
    if not quiet:
        for remark in outcome.remarks:
            tell(remark)
        for made in outcome.editions:
            for remark in made.remarks:
                tell(remark)
            tell_of_wording(made.book, ("common", "steps", "book"))
            print(made.summary, flush=True)
    if outcome.failure:
        raise outcome.failure


COMMANDS = (book,)
