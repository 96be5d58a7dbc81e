"""The commands of the shared leaderboard, whose libraries are an optional extra."""

import ipaddress
import sys
from contextlib import suppress
from typing import Annotated

import typer

from publisher.cli import options
from publisher.cli.console import open_workers, tell
from publisher.scores import LOOPBACK, WRITES_A_MINUTE, check_installed
from publisher.support.errors import PublisherError, counted, read_option

ON_WINDOWS = sys.platform == "win32"

app = typer.Typer(
    help="Run and moderate the leaderboard that players share.",
    no_args_is_help=True,
    rich_markup_mode=None,
)

DatabaseAddress = Annotated[
    str | None,
    typer.Option(
        metavar="URL",
        envvar="HITORI_DATABASE",
        help="A PostgreSQL address, or a SQLite file. Default: data/scores.sqlite3.",
    ),
]


@app.command()
def serve(
    config: options.Config = options.DEFAULT_CONFIG,
    output: options.Output = None,
    database: DatabaseAddress = None,
    host: Annotated[str, typer.Option(metavar="H", help="The address to listen on.")] = "127.0.0.1",
    port: options.Port = 8001,
    workers: Annotated[int, typer.Option(min=1, max=64, metavar="N", help="Processes.")] = 1,
    writes_a_minute: Annotated[
        int, typer.Option(min=1, metavar="N", help="The limit for each address.")
    ] = WRITES_A_MINUTE,
    trust_proxy: Annotated[
        list[str] | None,
        typer.Option(
            metavar="ADDRESS",
            help="Believe X-Forwarded-For from this address or network. Can be repeated. "
            "Default: this machine.",
        ),
    ] = None,
) -> None:
    """Serve the leaderboard."""
    check_installed()
    from publisher.scores import server

    proxies = tuple(
        read_option("--trust-proxy", proxy, _read_network) for proxy in trust_proxy or ()
    )
    publication, _ = options.open_publication(config, output)
    with server.listen(host, port) as listener, suppress(KeyboardInterrupt):
        settings = server.server_settings(
            publication, database, writes_a_minute, proxies or LOOPBACK
        )
        tell(f"Serving the leaderboard at {server.address_of(listener)} (Ctrl+C stops it)")
        if not publication.ledger_folder.is_dir():
            tell(f"{publication.data} has no ledger, so no time is taken until `build` has run.")
        if not publication.scores_url:
            tell("No scores_url is set, so the site does not show this leaderboard.")
        elif "://" in publication.scores_url and not publication.base_url:
            tell("No base_url is set, so browsers on another origin cannot call this leaderboard.")
        server.run(settings, listener, workers)


@app.command()
def hide(
    name: Annotated[str, typer.Argument(metavar="NAME", help="A nickname, in any case.")],
    config: options.Config = options.DEFAULT_CONFIG,
    output: options.Output = None,
    database: DatabaseAddress = None,
    undo: Annotated[bool, typer.Option("--undo", help="Show them again.")] = False,
) -> None:
    """Take everyone with this nickname off the leaderboard, and let nobody else take it."""
    check_installed()
    from publisher.scores.database import database_url, is_unmade, open_database
    from publisher.scores.players import set_hidden

    publication, _ = options.open_publication(config, output)
    url = database_url(database, publication)
    if is_unmade(url):
        raise PublisherError(f"{url.database}: there is no leaderboard here yet")
    with open_database(url) as opened, opened.writing() as connection:
        times = set_hidden(connection, name, hidden=not undo)
    whom = f"{counted(len(times), 'player')} called {name!r}, with {counted(sum(times), 'time')}"
    tell(f"Showing {whom}." if undo else f"Hid {whom}. --undo shows them again.")


@app.command()
def report(
    config: options.Config = options.DEFAULT_CONFIG,
    output: options.Output = None,
    database: DatabaseAddress = None,
    csv: Annotated[bool, typer.Option("--csv", help="Print CSV, with times in ms.")] = False,
    jobs: options.Jobs = None,
) -> None:
    """Give the count and median time for each size and level, and how well effort predicts them."""
    check_installed()
    from publisher.scores.database import database_url, is_unmade, open_database
    from publisher.scores.report import Report, make_report, text_lines, write_csv

    publication, _ = options.open_publication(config, output)
    url, made = database_url(database, publication), Report([], {})
    if is_unmade(url):
        tell(f"{url.database}: there is no leaderboard here yet.")
    else:
        with open_database(url) as opened, opened.reading() as read, open_workers(jobs) as workers:
            made = make_report(read, publication.ledger_folder, workers)
    if csv:
        if ON_WINDOWS and not sys.stdout.isatty():
            # Without a byte order mark, Excel would read UTF-8 as the system's code page.
            sys.stdout.write("\ufeff")
        write_csv(made, sys.stdout)
    else:
        print(*text_lines(made), sep="\n")


def _read_network(text: str) -> str:
    try:
        return str(ipaddress.ip_network(text, strict=False))
    except ValueError:
        raise ValueError(f"{text!r:.60} is not an address like 127.0.0.1 or 10.0.0.0/8") from None
