"""Running the app under uvicorn."""

import errno
import multiprocessing
import os
import signal
import socket
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial

import uvicorn
from starlette.types import ASGIApp
from uvicorn.supervisors import Multiprocess

from publisher.config.publication import Publication
from publisher.scores import LOOPBACK, WRITES_A_MINUTE
from publisher.scores.app import Settings, make_app
from publisher.scores.database import database_url, open_database
from publisher.support.errors import PublisherError

BACKLOG = 2048
SECONDS_TO_FINISH = 5


def server_settings(
    publication: Publication,
    database: str | None = None,
    writes_a_minute: int = WRITES_A_MINUTE,
    trusted_proxies: tuple[str, ...] = LOOPBACK,
) -> Settings:
    """The settings of a server, whose database is made or brought up to date."""
    with open_database(url := database_url(database, publication)):
        return Settings(
            data=publication.data,
            site=publication.site_folder,
            database=url,
            timezone=publication.timezone,
            writes_a_minute=writes_a_minute,
            base_url=publication.base_url,
            refused_names=publication.refused_names,
            trusted_proxies=trusted_proxies,
        )


def listen(host: str, port: int) -> socket.socket:
    """Requests queue here from now on, so a command can print the address before it serves."""
    try:
        family, _, _, _, address = socket.getaddrinfo(host, port, type=socket.SOCK_STREAM)[0]
        listener = socket.create_server(address, family=family, backlog=BACKLOG)
    except (OSError, UnicodeError) as error:
        is_taken = isinstance(error, OSError) and error.errno == errno.EADDRINUSE
        cause = "it is already in use" if is_taken else error
        raise PublisherError(
            f"{host} port {port}: {cause}; choose another with --host or --port"
        ) from None
    # Connections inherit this. Without it, each reply's body waits 40 ms behind its headers.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def address_of(listener: socket.socket) -> str:
    host, port = listener.getsockname()[:2]
    return f"http://{f'[{host}]' if ':' in host else host}:{port}/"


def run(settings: Settings, listener: socket.socket, workers: int) -> None:
    """Serve until a signal says to stop."""
    config = _config(settings, workers)
    if workers == 1:
        uvicorn.Server(config).run([listener])
    else:
        Multiprocess(config, sockets=[listener]).run()


@contextmanager
def running_beside(settings: Settings) -> Iterator[int]:
    """Serve from a thread of this process, on a free port of 127.0.0.1, and give the port."""
    server = uvicorn.Server(_config(settings, workers=1))
    with listen("127.0.0.1", 0) as listener:
        thread = threading.Thread(target=server.run, args=[[listener]], daemon=True)
        thread.start()
        try:
            yield listener.getsockname()[1]
        finally:
            server.should_exit = True
            thread.join()


def _config(settings: Settings, workers: int) -> uvicorn.Config:
    return uvicorn.Config(
        partial(_start_worker, settings),
        factory=True,
        workers=workers,
        backlog=BACKLOG,
        log_level="warning",
        # The access log would hold addresses.
        access_log=False,
        # The app itself decides which proxies to believe.
        proxy_headers=False,
        server_header=False,
        ws="none",
        timeout_graceful_shutdown=SECONDS_TO_FINISH,
        # A worker cannot answer while it is still importing, which is slow on a busy machine.
        timeout_worker_healthcheck=60,
    )


def _start_worker(settings: Settings) -> ASGIApp:
    if parent := multiprocessing.parent_process():

        def stop_with_parent() -> None:
            parent.join()
            os.kill(os.getpid(), signal.SIGTERM)

        # Left running after a kill, a worker would keep the port from the next server.
        threading.Thread(target=stop_with_parent, daemon=True).start()
    return make_app(settings)
