"""What `serve` says, and the leaderboard that it runs beside the site."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import date
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Thread
from urllib.parse import urljoin

from publisher.cli.console import tell
from publisher.cli.options import today_in
from publisher.config.publication import Publication, load_publication
from publisher.nightly.preview import Leaderboard, open_server
from publisher.nightly.watching import Watcher
from publisher.scores import check_installed
from publisher.support.errors import PublisherError


def serve_built(config: Path, output: Path | None, port: int | None) -> None:
    """Serve the site as the last build left it, until Ctrl+C."""
    publication = None
    if output is None:
        publication = load_publication(config)
        output = publication.output
    else:
        # A folder can be previewed without its settings.
        with suppress(PublisherError):
            publication = load_publication(config, output)
    site = output / "site"
    with (
        _leaderboard_beside(publication) as leaderboard,
        open_server(site, port, leaderboard) as server,
        suppress(KeyboardInterrupt),
    ):
        tell(f"Serving {site} at http://127.0.0.1:{server.server_port}/ (Ctrl+C stops it)")
        server.serve_forever()


def serve_draft(config: Path, output: Path | None, port: int | None, shown: date | None) -> None:
    """Serve the site as the owner's files now describe it, until Ctrl+C."""
    with suppress(KeyboardInterrupt):
        watcher = Watcher(config, output, shown, today_in, tell)
        with (
            _leaderboard_beside(watcher.config) as leaderboard,
            open_server(watcher.file, port, leaderboard) as server,
        ):
            Thread(target=server.serve_forever, daemon=True).start()
            address = f"http://127.0.0.1:{server.server_port}/"
            watcher.watch(lambda: tell(f"Serving a preview at {address} (Ctrl+C stops it)"))


@contextmanager
def _leaderboard_beside(publication: Publication | None) -> Iterator[Leaderboard | None]:
    """Run a throwaway leaderboard, if the site is built and looks for one on its own host."""
    url = publication.scores_url if publication else None
    if not publication or not url or "://" in url or not (publication.output / "site").is_dir():
        yield None
        return
    try:
        check_installed()
    except PublisherError as error:
        tell(f"The preview has no leaderboard: {error}")
        yield None
        return
    from publisher.scores.server import running_beside, server_settings

    with TemporaryDirectory() as scratch:
        settings = server_settings(publication, str(Path(scratch, "scores.sqlite3")))
        with running_beside(settings) as port:
            yield Leaderboard(urljoin("/", url), port)
