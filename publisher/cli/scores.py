"""The commands of the shared leaderboard, whose libraries are an optional extra."""

import ipaddress
import sys
from contextlib import suppress
from functools import partial
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from publisher.cli import options
from publisher.cli.console import counted, open_workers, tell
from publisher.support.errors import InputError, PublisherError

if TYPE_CHECKING:
    from sqlalchemy import URL

    from publisher.config.publication import Publication
    from publisher.scores.app import Settings

LIBRARIES = "alembic", "fastapi", "sqlalchemy", "uvicorn"
WRITES_A_MINUTE = 120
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


def check_installed(*libraries: str) -> None:
    if missing := [name for name in libraries or LIBRARIES if not find_spec(name)]:
        raise PublisherError(
            f"the leaderboard needs the `scores` extra ({missing[0]} is not installed); "
            "install it with pip install '.[scores]' in a clone, or with [scores] after "
            "the name of the wheel"
        )


def server_settings(
    publication: "Publication",
    database: str | None = None,
    writes_a_minute: int = WRITES_A_MINUTE,
    trusted_proxies: tuple[str, ...] = (),
) -> "Settings":
    """The settings of a server, whose database is made or brought up to date."""
    url = _database_url(database, publication)
    from publisher.scores.app import Settings
    from publisher.scores.database import open_database

    with open_database(url):
        return Settings(
            data=publication.data,
            site=publication.site_folder,
            database=url,
            today=partial(options.today_in, publication.timezone),
            writes_a_minute=writes_a_minute,
            base_url=publication.base_url,
            refused_names=publication.refused_names,
            trusted_proxies=trusted_proxies,
        )


@app.command()
def serve(
    config: options.Config = options.DEFAULT_CONFIG,
    output: options.Output = None,
    database: DatabaseAddress = None,
    host: Annotated[str, typer.Option(metavar="H", help="The address to listen on.")] = "127.0.0.1",
    port: Annotated[
        int, typer.Option(min=0, max=65535, metavar="N", help="0 takes any free port.")
    ] = 8001,
    workers: Annotated[int, typer.Option(min=1, max=64, metavar="N", help="Processes.")] = 1,
    writes_a_minute: Annotated[
        int, typer.Option(min=1, metavar="N", help="The limit for each address.")
    ] = WRITES_A_MINUTE,
    trust_proxy: Annotated[
        list[str] | None,
        typer.Option(
            metavar="ADDRESS",
            help="Believe X-Forwarded-For from this address or network. Can be repeated.",
        ),
    ] = None,
) -> None:
    """Serve the leaderboard."""
    check_installed()
    from publisher.config.publication import load_publication
    from publisher.scores import server

    proxies = tuple(
        options.read_option("--trust-proxy", proxy, _read_network) for proxy in trust_proxy or ()
    )
    publication = load_publication(config, output)
    with server.listen(host, port) as listener, suppress(KeyboardInterrupt):
        settings = server_settings(publication, database, writes_a_minute, proxies)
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
    from publisher.config.publication import load_publication
    from publisher.scores.database import is_unmade, open_database
    from publisher.scores.players import set_hidden

    url = _database_url(database, load_publication(config, output))
    if is_unmade(url):
        raise PublisherError(f"{url.database}: there is no leaderboard here yet")
    # Bytes that are not text can match no name, and no database would take them.
    name = name.encode(errors="replace").decode()
    with open_database(url) as opened, opened.writing() as connection:
        found = set_hidden(connection, name, hidden=not undo)
    if not found.players and not found.name_was_hidden:
        raise PublisherError(
            f"no player is called {name!r:.60}; to keep a name out, add it to refused_names"
        )
    whom = (
        f"{counted(found.players, 'player')} called {name!r}, with {counted(found.times, 'time')}"
    )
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
    from publisher.config.publication import load_publication
    from publisher.scores.database import is_unmade, open_database
    from publisher.scores.report import Report, make_report, text_lines, write_csv

    publication = load_publication(config, output)
    url, made = _database_url(database, publication), Report([], {})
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


def _database_url(address: str | None, publication: "Publication") -> "URL":
    check_installed()
    from publisher.scores.database import database_url

    url = database_url(address, publication.data)
    if url.get_backend_name() == "postgresql":
        check_installed("psycopg")
    elif Path(str(url.database)).resolve().is_relative_to(publication.site_folder.resolve()):
        raise InputError(
            f"--database: {url.database} is inside the site, where anyone could get it"
        )
    return url


def _read_network(text: str) -> str:
    try:
        return str(ipaddress.ip_network(text, strict=False))
    except ValueError:
        raise ValueError(f"{text!r:.60} is not an address like 127.0.0.1 or 10.0.0.0/8") from None
