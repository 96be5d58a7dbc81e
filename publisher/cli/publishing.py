"""The commands that run a daily publication."""

from typing import Annotated

import typer

from publisher.cli import options
from publisher.cli.console import counted, crew, tell


def build(
    config: options.Config = options.DEFAULT_CONFIG,
    date: Annotated[
        str | None,
        typer.Option(metavar="YYYY-MM-DD", help="The last day to make. Default: today."),
    ] = None,
    output: options.Output = None,
    jobs: options.Jobs = None,
    publish_future: Annotated[
        bool, typer.Option("--publish-future", help="Put days after today on the site, for good.")
    ] = False,
    redraw: Annotated[
        bool, typer.Option("--redraw", help="Draw every file again, stale or not.")
    ] = False,
    quiet: options.Quiet = False,
) -> None:
    """Make every missing day, its PDFs and keys, and the site."""
    from publisher.build import nightly
    from publisher.config.publication import load_publication
    from publisher.config.values import read_date

    publication = load_publication(config, output)
    today = options.today_in(publication.timezone)
    last_day = today if date is None else options.read_option("--date", date, read_date)
    last_public_day = last_day if publish_future else min(last_day, today)
    with crew(jobs, quiet) as workers:
        report = nightly.build(publication, last_day, last_public_day, workers, redraw)
    if quiet:
        return
    archive = report.archive
    tell(
        f"Stored {counted(report.new_days, 'new day')} and wrote "
        f"{counted(report.files_written, 'file')}. The site shows "
        f"{counted(len(archive.days), 'day')}: {publication.output / 'site' / 'index.html'}"
    )
    if last_day > archive.today:
        tell(
            f"Days after {archive.today} stay off the site until their date (see --publish-future)."
        )
    if not publication.base_url:
        tell("No base_url is set, so there is no feed, sitemap, link preview or QR code.")
