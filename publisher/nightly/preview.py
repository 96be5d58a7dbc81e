"""A web server for one person, on this machine only."""

import os
from collections.abc import Callable, Iterator
from contextlib import closing, suppress
from functools import partial
from http import HTTPStatus
from http.client import HTTPConnection
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from io import BytesIO
from pathlib import Path
from typing import Any, BinaryIO, NamedTuple
from urllib.parse import quote, unquote, urlsplit

from publisher.support import addresses
from publisher.support.errors import PublisherError
from publisher.support.files import length_of

USUAL_PORTS = range(8000, 8100)
MOST_BYTES_PASSED_ON = 1024 * 1024


class Leaderboard(NamedTuple):
    """Requests under `path` are passed to this port of 127.0.0.1, as nginx would pass them."""

    path: str
    port: int


class Mistake(Exception):
    """The site cannot be drawn. The exception's text is the page that says why."""


Source = Callable[[str], bytes | Path | Iterator[str] | None]
"""Gives what a site has at an address: bytes, a file, a stream of events, or nothing."""


def _built_file(folder: Path, address: str) -> Path | None:
    # `..` is worked out without following links, since a folder of the site may be one.
    path = Path(os.path.normpath(folder / address))
    return path if path.is_relative_to(folder) and os.path.isfile(path) else None  # noqa: PTH113


class _Handler(SimpleHTTPRequestHandler):
    def __init__(self, *given: Any, source: Source, leaderboard: Leaderboard | None) -> None:
        self._source, self._leaderboard = source, leaderboard
        super().__init__(*given)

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

    def log_message(self, format: str, *arguments: object) -> None:
        pass

    def send_head(self) -> BinaryIO | None:
        url = urlsplit(self.path)
        address = unquote(url.path).removeprefix("/")
        address += addresses.HOME if url.path.endswith("/") else ""
        try:
            if (data := self._source(address)) is not None:
                return self._send(HTTPStatus.OK, self.guess_type(address), data)
            if self._source(f"{address}/{addresses.HOME}"):
                self.send_response(HTTPStatus.FOUND)
                self.send_header("Location", f"{url.path}/")
                self.end_headers()
                return None
            page = self._source(addresses.NOT_FOUND) or b""
            return self._send(HTTPStatus.NOT_FOUND, "text/html", page)
        except Mistake as mistake:
            page = str(mistake).encode(errors="replace")
            return self._send(HTTPStatus.INTERNAL_SERVER_ERROR, "text/html", page)

    def _send(
        self, status: HTTPStatus, kind: str, data: bytes | Path | Iterator[str]
    ) -> BinaryIO | None:
        self.send_response(status)
        if isinstance(data, bytes | Path):
            self.send_header("Content-Type", kind)
            self.send_header("Content-Length", str(length_of(data)))
            self.end_headers()
            return data.open("rb") if isinstance(data, Path) else BytesIO(data)
        self.send_header("Content-Type", "text/event-stream")
        self.end_headers()
        for event in data:
            self.wfile.write(f"data: {event}\n\n".encode())
        return None


class _Server(ThreadingHTTPServer):
    # A page asks for all its files at once, and one that finds the queue full waits a second.
    request_queue_size = 64
    # On Windows this would let two servers have one port.
    allow_reuse_address = os.name != "nt"


def open_server(
    site: Path | Source, port: int | None, leaderboard: Leaderboard | None = None
) -> ThreadingHTTPServer:
    """With no `port`, it takes the first of the usual ones that is free."""
    if isinstance(site, Path):
        if not (site / addresses.HOME).is_file():
            raise PublisherError(f"{site}: there is no site here; run `build` first")
        site = partial(_built_file, site.resolve())
    handler = partial(_Handler, source=site, leaderboard=leaderboard)
    for each in USUAL_PORTS if port is None else [port]:
        try:
            return _Server(("127.0.0.1", each), handler)
        except OSError as error:
            cause = error.strerror
    raise PublisherError(f"port {each}: {cause}; choose another with --port")
