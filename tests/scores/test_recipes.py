"""The recipes in docs/reference/leaderboard.md, as they are printed there."""

import configparser
import os
import shlex
import shutil
import ssl
import subprocess

import httpx
import pytest

from tests.browser import need
from tests.command import COMMAND
from tests.manual import examples
from tests.nginx import free_port, running_nginx
from tests.scores.leaderboard import DAY, key, started

PAGE = "docs/reference/leaderboard.md"
TIMES = f"v1/puzzles/{DAY}/5"


def at_home(recipe, folder):
    recipe = recipe.replace("/srv/hitori/venv/bin/hitori-publisher", str(COMMAND))
    # These publications name their output folder, so their data is in it.
    recipe = recipe.replace("/srv/hitori/data", "/srv/hitori/output")
    return recipe.replace("/srv/hitori", str(folder))


def service(folder, *flags):
    """Run the unit's command, with the unit's environment alone."""
    unit = configparser.ConfigParser()
    unit.read_string(at_home(examples(PAGE, "ini")[0], folder))
    command = shlex.split(unit["Service"]["ExecStart"].replace("8001", "0"))
    return started([*command, *flags], env=dict([unit["Service"]["Environment"].split("=")]))


def shell(script, **environment):
    subprocess.run(["sh", "-ec", script], env=os.environ | environment, check=True)


def test_systemd_accepts_the_unit(tmp_path):
    analyze = need(shutil.which("systemd-analyze"), "needs systemd: `apt-get install systemd`")
    unit = tmp_path / "hitori-scores.service"
    unit.write_text(at_home(examples(PAGE, "ini")[0], tmp_path))
    done = subprocess.run([analyze, "verify", unit], capture_output=True, text=True)
    assert done.returncode == 0 and unit.name not in done.stderr, done.stderr


@pytest.mark.slow
def test_behind_nginx_each_player_has_their_own_limit(on_sqlite):
    on_sqlite.configure(seed="${HITORI_SEED}")
    port = free_port()

    def post(player, source):
        transport = httpx.HTTPTransport(local_address=source)
        headers = key(player) | {"X-Forwarded-For": f"192.0.2.{player}"}
        with httpx.Client(transport=transport, trust_env=False, timeout=60) as client:
            address = f"http://127.0.0.1:{port}/hitori/scores/v1/solves"
            return client.post(address, json=on_sqlite.solve(), headers=headers).status_code

    with service(on_sqlite.folder, "--writes-a-minute", "1") as (server, direct):
        location = examples(PAGE, "nginx")[0].replace("8001", str(direct.base_url.port))
        with running_nginx(
            on_sqlite.folder, port, f"server {{ listen 127.0.0.1:{port}; {location} }}"
        ):
            assert [post(1, "127.0.0.2"), post(2, "127.0.0.2"), post(3, "127.0.0.3")] == [
                201,
                429,
                201,
            ]
        server.terminate()
        assert "127.0.0." not in server.communicate(timeout=60)[1]
        assert server.returncode == 143


@pytest.mark.slow
def test_for_a_site_hosted_elsewhere(on_sqlite, tmp_path_factory):
    need(shutil.which("openssl"), "needs openssl: `apt-get install openssl`")
    on_sqlite.configure(seed="${HITORI_SEED}", scores_url="https://scores.example.org/")
    clone, port = tmp_path_factory.mktemp("clone"), free_port()
    commit = "git -c user.name=test -c user.email=test@example.org commit -qm Store"
    shell(
        f"cd {on_sqlite.folder}; git init -q; git add config output/ledger/2026/2026-01-29.json;"
        f"{commit}; git clone -q . {clone}; git add output/ledger; {commit}; cd {clone};"
        "openssl req -x509 -newkey rsa:2048 -nodes -subj /CN=test -days 2 -keyout privkey.pem"
        " -addext subjectAltName=IP:127.0.0.1 -out fullchain.pem 2>/dev/null"
    )
    with service(clone) as (_, direct):
        host = examples(PAGE, "nginx")[1].replace("8001", str(direct.base_url.port))
        host = host.replace("443", f"127.0.0.1:{port}")
        host = host.replace("/etc/letsencrypt/live/scores.example.org", str(clone))
        client = httpx.Client(
            base_url=f"https://127.0.0.1:{port}/",
            headers=key(1) | {"Origin": "https://example.org"},
            verify=ssl.create_default_context(cafile=clone / "fullchain.pem"),
            trust_env=False,
            timeout=60,
        )
        with running_nginx(clone, port, host), client:
            assert client.post("v1/solves", json=on_sqlite.solve()).status_code == 404
            shell(at_home(examples(PAGE, "crontab")[0].split(maxsplit=5)[5], clone))
            reply = client.post("v1/solves", json=on_sqlite.solve())
    assert reply.status_code == 201
    assert reply.headers["Access-Control-Allow-Origin"] == "https://example.org"


def test_a_backup_while_running_restores(leaderboard, send, request):
    for_sqlite, for_postgresql = (at_home(r, leaderboard.folder) for r in examples(PAGE, "sh"))
    send(1)
    if leaderboard.database:
        cluster = request.getfixturevalue("cluster")
        path = f"{cluster.programs}:{os.environ['PATH']}"
        shell(for_postgresql, HITORI_DATABASE=leaderboard.database, PATH=path)
        leaderboard.database = cluster.new_database()
        shell(f"pg_restore -d '{leaderboard.database}' {leaderboard.folder}/scores.dump", PATH=path)
    else:
        need(shutil.which("sqlite3"), "needs sqlite3: `apt-get install sqlite3`")
        shell(for_sqlite)
        (leaderboard.database,) = map(str, leaderboard.folder.glob("scores-*.sqlite3"))
    send(2)
    with leaderboard.client() as restored:
        assert restored.get(TIMES).json()["count"] == 1
        reply = restored.post("v1/solves", json=leaderboard.solve(), headers=key(3))
        assert reply.json() == {"rank": 1, "count": 2}
