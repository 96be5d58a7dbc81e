"""A web server for one person, on this machine only."""

from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from functools import partial
from http import HTTPStatus
from http.client import HTTPConnection
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from io import BytesIO
from os import PathLike
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Thread
from typing import Any, BinaryIO, NamedTuple
from urllib.parse import quote, unquote, urljoin, urlsplit

from publisher.cli.console import tell
from publisher.cli.watching import CHANGES, Mistake, Watcher
from publisher.config.loading import read_settings
from publisher.config.publication import Publication
from publisher.scores import check_installed
from publisher.support import addresses
from publisher.support.errors import PublisherError

MOST_BYTES_PASSED_ON = 1024 * 1024


class Leaderboard(NamedTuple):
    """Requests under `path` are passed to this port of 127.0.0.1, as nginx would pass them."""

    path: str
    port: int


class _Handler(SimpleHTTPRequestHandler):
    def __init__(self, *given: Any, directory: str, leaderboard: Leaderboard | None) -> None:
        self._leaderboard = leaderboard
        super().__init__(*given, directory=directory)

    def handle(self) -> None:
        # A page that reloads drops its requests.
        with suppress(ConnectionError):
            super().handle()

    def do_GET(self) -> None:
        if not self._passed_on():
            super().do_GET()

    def do_POST(self) -> None:
        if not self._passed_on():
            self.send_error(HTTPStatus.METHOD_NOT_ALLOWED)

    do_PUT = do_DELETE = do_POST

    def _passed_on(self) -> bool:
        if not self._leaderboard or not self.path.startswith(f"{self._leaderboard.path}v1/"):
            return False
        length = self.headers.get("Content-Length", "")
        body = (
            self.rfile.read(min(int(length), MOST_BYTES_PASSED_ON)) if length.isdecimal() else b""
        )
        key = {"Authorization": self.headers.get("Authorization", "")}
        route = quote(self.path.removeprefix(self._leaderboard.path), safe="/%?=&")
        with closing(HTTPConnection("127.0.0.1", self._leaderboard.port)) as connection:
            connection.request(self.command, f"/{route}", body, key)
            reply = connection.getresponse()
            self.send_response_only(reply.status)
            for name, value in reply.getheaders():
                self.send_header(name, value)
            super().end_headers()
            self.wfile.write(reply.read())
        return True

    def end_headers(self) -> None:
        self.send_header("Cache-Control", "no-store")
        super().end_headers()

    def send_error(self, code: int, message: str | None = None, explain: str | None = None) -> None:
        page = Path(self.directory, addresses.NOT_FOUND)
        if code == HTTPStatus.NOT_FOUND and page.is_file():
            self.error_message_format = page.read_text(encoding="utf-8").replace("%", "%%")
        super().send_error(code, message, explain)

    def list_directory(self, path: str | PathLike[str]) -> None:
        self.send_error(HTTPStatus.NOT_FOUND)

    def log_message(self, format: str, *arguments: object) -> None:
        pass


class _DraftHandler(_Handler):
    def __init__(self, *given: Any, watcher: Watcher, leaderboard: Leaderboard | None) -> None:
        self._watcher = watcher
        super().__init__(*given, directory="", leaderboard=leaderboard)

    def send_head(self) -> BinaryIO | None:
        url = urlsplit(self.path)
        address = unquote(url.path).removeprefix("/")
        if address == CHANGES:
            return self._send_changes()
        address += addresses.HOME if url.path.endswith("/") else ""
        try:
            if (data := self._watcher.file(address)) is not None:
                return self._send(HTTPStatus.OK, self.guess_type(address), data)
            if self._watcher.file(f"{address}/{addresses.HOME}"):
                self.send_response(HTTPStatus.FOUND)
                self.send_header("Location", f"{url.path}/")
                self.end_headers()
                return None
            page = self._watcher.file(addresses.NOT_FOUND) or b""
            return self._send(HTTPStatus.NOT_FOUND, "text/html", page)
        except Mistake as mistake:
            page = str(mistake).encode(errors="replace")
            return self._send(HTTPStatus.INTERNAL_SERVER_ERROR, "text/html", page)

    def _send(self, status: HTTPStatus, kind: str, data: bytes) -> BinaryIO:
        self.send_response(status)
        self.send_header("Content-Type", kind)
        self.send_header("Content-Length", str(len(data)))
        self.end_headers()
        return BytesIO(data)

    def _send_changes(self) -> BinaryIO | None:
        self.send_response(HTTPStatus.OK)
        self.send_header("Content-Type", "text/event-stream")
        self.end_headers()
        for version in self._watcher.versions():
            self.wfile.write(f"data: {version}\n\n".encode())
        return None


class _Server(ThreadingHTTPServer):
    # A page asks for all its files at once, and one that finds the queue full waits a second.
    request_queue_size = 64


def open_server(
    site: Path, port: int, leaderboard: Leaderboard | None = None
) -> ThreadingHTTPServer:
    if not (site / addresses.HOME).is_file():
        raise PublisherError(f"{site}: there is no site here; run `build` first")
    return _listen(port, partial(_Handler, directory=str(site), leaderboard=leaderboard))


def serve_draft(config: Path, output: Path | None, port: int) -> None:
    """Serve the site as the owner's files now describe it, until Ctrl+C."""
    if not config.exists():
        read_settings(config)  # Refuses it, with advice.
    with TemporaryDirectory() as scratch, suppress(KeyboardInterrupt):
        watcher = Watcher(config, output, Path(scratch))
        with (
            leaderboard_beside(watcher.config) as leaderboard,
            _listen(
                port, partial(_DraftHandler, watcher=watcher, leaderboard=leaderboard)
            ) as server,
        ):
            Thread(target=server.serve_forever, daemon=True).start()
            address = f"http://127.0.0.1:{server.server_port}/"
            watcher.watch(lambda: tell(f"Serving a preview at {address} (Ctrl+C stops it)"))


def _listen(port: int, handler: Callable[..., _Handler]) -> ThreadingHTTPServer:
    try:
        return _Server(("127.0.0.1", port), handler)
    except OSError as error:
        raise PublisherError(f"port {port}: {error.strerror}; choose another with --port") from None


@contextmanager
def leaderboard_beside(publication: Publication | None) -> Iterator[Leaderboard | None]:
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
    from publisher.scores.server import running_for_preview

    with running_for_preview(publication) as port:
        yield Leaderboard(urljoin("/", url), port)
