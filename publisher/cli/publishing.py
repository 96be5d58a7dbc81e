"""The commands that set up and run a daily publication."""

from pathlib import Path
from typing import Annotated

import typer

from publisher.cli import options
from publisher.cli.console import open_workers, tell, warn
from publisher.support.errors import InputError, counted, read_option
from publisher.support.files import for_shell
from publisher.support.workers import collect_less_garbage


def init(
    folder: Annotated[Path, typer.Argument(metavar="DIR", help="Where the publication will live.")],
) -> None:
    """Start a publication: write DIR/config/publisher.yaml, book.yaml and their schemas."""
    from publisher.config.published import refuse_if_published
    from publisher.config.starting import write_starting_files

    refuse_if_published("DIR", folder)
    for path, is_new in write_starting_files(folder):
        tell(f"Wrote {path}" if is_new else f"Kept {path}, which is already there.")
    tell(f"Next: hitori-publisher build --config {for_shell(folder / options.DEFAULT_CONFIG)}")


def schema(file: Annotated[str, typer.Argument(metavar="publisher|book")]) -> None:
    """Print the JSON Schema of publisher.yaml or book.yaml, for your editor."""
    from publisher.config.schemas import schema_text
    from publisher.config.starting import CONFIGS

    name = read_option("schema", Path(file).stem, options.one_of(CONFIGS))
    print(schema_text(name), end="")


def build(
    config: options.Config = options.DEFAULT_CONFIG,
    date: Annotated[
        str | None,
        typer.Option(metavar="YYYY-MM-DD", help="The last day to make. Default: today."),
    ] = None,
    output: options.Output = None,
    jobs: options.Jobs = None,
    publish_future: Annotated[
        bool, typer.Option("--publish-future", help="Put days after today on the site.")
    ] = False,
    withdraw: Annotated[
        bool,
        typer.Option(
            "--withdraw", help="Take days after today off the site; the ledger keeps them."
        ),
    ] = False,
    redraw: Annotated[
        bool, typer.Option("--redraw", help="Draw every file again, stale or not.")
    ] = False,
    keep_going: Annotated[
        bool,
        typer.Option("--keep-going", help="Exit with 0 if the site was built, even without a day."),
    ] = False,
    restore_from_site: Annotated[
        bool,
        typer.Option("--restore-from-site", help="Store public boards that the ledger has lost."),
    ] = False,
    quiet: options.Quiet = False,
) -> None:
    """Make every missing day, its PDFs and keys, and the site."""
    from publisher.nightly import run as nightly
    from publisher.site.advice import advice

    if withdraw and publish_future:
        raise InputError("--withdraw undoes --publish-future; give one or the other")
    publication, today = options.open_publication(config, output)
    last_day = today if date is None else read_option("--date", date, options.read_date)
    request = nightly.BuildRequest(
        today, last_day, publish_future, withdraw, redraw, restore_from_site, keep_going
    )
    # A build keeps most of what it makes, and has no large pictures to free.
    collect_less_garbage(500_000)
    with open_workers(jobs, quiet) as workers:
        report = nightly.build(publication, request, workers, warn)
    archive = report.archive
    if quiet:
        return
    if report.began_ledger and not publication.start:
        tell(f"No ledger was found, so one was begun: {publication.ledger_folder}")
    tell(
        f"Stored {counted(report.new_days, 'new day')} and wrote "
        f"{counted(report.files_written, 'file')}. The site shows "
        f"{counted(len(archive.days), 'day')}: {publication.site_folder / 'index.html'}"
    )
    if last_day > archive.public_through:
        tell(
            f"Days after {archive.public_through} stay off the site until their date "
            "(see --publish-future)."
        )
    if not publication.base_url:
        tell("No base_url is set, so there is no feed, sitemap, link preview or QR code.")
    tell(*advice(publication))


def verify(
    config: options.Config = options.DEFAULT_CONFIG,
    output: options.Output = None,
    jobs: options.Jobs = None,
    quiet: options.Quiet = False,
) -> None:
    """Prove every stored puzzle again, and check the site's files and links."""
    from publisher.nightly import verify

    publication, today = options.open_publication(config, output)
    with open_workers(jobs, quiet) as workers:
        proved, checked = verify.verify(publication, today, workers, warn)
    if not quiet:
        puzzles, files = counted(proved, "puzzle"), counted(checked, "file")
        print(f"Proved {puzzles}. Checked {files} and their links. All is well.")


def serve(
    config: options.Config = options.DEFAULT_CONFIG,
    output: options.Output = None,
    port: Annotated[
        int | None,
        typer.Option(min=0, max=65535, metavar="N", help="Default: the first free one from 8000."),
    ] = None,
    watch: Annotated[
        bool, typer.Option("--watch", help="Follow your edits, and change nothing that is built.")
    ] = False,
    date: Annotated[
        str | None,
        typer.Option(metavar="YYYY-MM-DD", help="With --watch, the site as it will be that day."),
    ] = None,
) -> None:
    """Preview the site on 127.0.0.1, with its leaderboard if scores_url is a path."""
    from publisher.cli.preview import serve_built, serve_draft

    if watch:
        serve_draft(config, output, port, options.read_if_given("--date", date, options.read_date))
    elif date is None:
        serve_built(config, output, port)
    else:
        raise InputError("--date needs --watch, which draws that day's site and stores nothing")


def translate(
    language: Annotated[
        str, typer.Argument(metavar="LANGUAGE", help="A code such as pl or pt-BR.")
    ],
    to_dir: Annotated[
        Path, typer.Option(metavar="DIR", help="The wording/ folder in your template folder.")
    ],
) -> None:
    """Write the wording files to fill in for a language, keeping what is filled."""
    from publisher.config.languages import read_language
    from publisher.config.published import refuse_if_published
    from publisher.wording.translating import how_to_use, write_translation

    refuse_if_published("--to-dir", to_dir)
    tag = read_option("LANGUAGE", language, read_language)
    made = write_translation(tag, to_dir)
    if not made.is_first:
        print(*(f"new: {key}\n" for key in made.new), sep="", end="")
    news = "" if made.is_first or not made.empty else f", {len(made.new):,} of them new"
    tell(f"{to_dir}: {len(made.empty):,} of {counted(made.total, 'key')} to fill in{news}.")
    if made.is_first:
        tell(how_to_use(tag, to_dir.resolve()))
