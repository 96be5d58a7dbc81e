"""Real nginx on loopback, for the manual's recipes."""

import shutil
import socket
import subprocess
import time
from contextlib import contextmanager, suppress

from tests.browser import need


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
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
            for _ in range(200):
                with suppress(OSError), socket.create_connection(("127.0.0.1", port)):
                    break
                time.sleep(0.05)
            yield
        finally:
            server.terminate()
