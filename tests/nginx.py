"""Real nginx on loopback, for the manual's recipes."""

import shutil
import socket
import subprocess
import time
from contextlib import contextmanager, suppress

from tests.browser import need


def free_port():
    """For a minute the system gives it to nobody else, but a server may ask for it by number."""
    with socket.create_server(("127.0.0.1", 0)) as probe:
        with socket.create_connection(probe.getsockname()):
            # The end that closes first keeps its port in TIME_WAIT.
            probe.accept()[0].close()
        return probe.getsockname()[1]


@contextmanager
def running_nginx(folder, port, server_block):
    program = shutil.which("nginx") or shutil.which("/usr/sbin/nginx")
    need(program, "needs nginx: `apt-get install nginx-light`")
    shutil.copy("/etc/nginx/mime.types", folder)
    kinds = "client_body", "proxy", "fastcgi", "uwsgi", "scgi"
    (folder / "nginx.conf").write_text(
        "daemon off; master_process off; pid nginx.pid; events {} http { access_log off;"
        + "".join(f"{kind}_temp_path temp;" for kind in kinds)
        # As in Debian's own nginx.conf.
        + "include mime.types; default_type application/octet-stream; gzip on;"
        + f"{server_block} }}"
    )
    with subprocess.Popen([program, "-p", folder, "-c", "nginx.conf", "-e", "log"]) as server:
        try:
            deadline = time.monotonic() + 60
            while True:
                with suppress(OSError), socket.create_connection(("127.0.0.1", port)):
                    break
                assert server.poll() is None and time.monotonic() < deadline, "nginx did not start"
                time.sleep(0.05)
            yield
        finally:
            server.terminate()
