"""The real command, over real sockets on loopback."""

import shutil
import subprocess
import threading
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from itertools import count

import httpx
import pytest

from tests.command import COMMAND, run
from tests.scores.leaderboard import DAY, FUTURE_DAY, Leaderboard, key, started

TIMES = f"/v1/puzzles/{DAY}/5"


def post_all(addresses, solve, players):
    """At once, and each on a connection of its own, so that they reach every worker."""

    def post(turn):
        address = addresses[turn % len(addresses)].join("v1/solves")
        return client.post(address, json=solve, headers=key(players[turn])).status_code

    client = httpx.Client(headers={"Connection": "close"}, trust_env=False, timeout=60)
    with client, ThreadPoolExecutor(8) as threads:
        return Counter(threads.map(post, range(len(players))))


@pytest.mark.slow
def test_serve_previews_site_and_leaderboard_and_meets_the_next_build(on_sqlite):
    def build(day):
        run("build", "--config", on_sqlite.config, "--date", day, "--jobs", 1)

    build(DAY)
    with started([COMMAND, "serve", *on_sqlite.flags, "--port", "0"]) as (_, client):
        assert "<html" in client.get("/").text
        solve = on_sqlite.solve(day=FUTURE_DAY)
        assert client.post("/scores/v1/solves", json=solve, headers=key(1)).status_code == 404
        build(FUTURE_DAY)
        assert client.post("/scores/v1/solves", json=solve, headers=key(1)).status_code == 201
        assert client.get(f"/scores/v1/puzzles/{FUTURE_DAY}/5").json()["count"] == 1
        assert client.post("/scores/v1/solves", content=b" " * 20_000).status_code == 413
        assert client.delete("/scores/v1/player", headers=key(1)).status_code == 204
        assert client.get("/scores.sqlite3").status_code == 404
    assert not list(on_sqlite.folder.rglob("*.sqlite3*")), "a preview's times are thrown away"


@pytest.mark.slow
def test_workers_and_servers_share_one_limit_and_take_a_time_once(leaderboard):
    flags = "--writes-a-minute", 30
    with (
        leaderboard.serving(*flags, "--workers", 2) as (parent, one),
        leaderboard.serving(*flags) as (_, other),
    ):
        addresses = one.base_url, other.base_url
        assert post_all(addresses, leaderboard.solve(), [1] * 12) == {201: 1, 200: 11}
        assert post_all(addresses, leaderboard.solve(), range(2, 42)) == {201: 18, 429: 22}
        assert one.get(TIMES).json()["count"] == 19
        # The pipe closes only when the workers have followed their parent.
        parent.kill()
        assert "Traceback" not in parent.communicate(timeout=60)[1]


@pytest.mark.slow
def test_a_kill_under_load_loses_no_accepted_time(leaderboard):
    accepted, enough, numbers = [], threading.Event(), count(10_000)
    solve = leaderboard.solve()

    def post_until_it_dies(client):
        for ms in numbers:
            try:
                reply = client.post("/v1/solves", json=solve | {"ms": ms}, headers=key(ms))
            except httpx.TransportError:
                return
            assert reply.status_code == 201
            accepted.append(ms)
            if len(accepted) >= 50:
                enough.set()

    with leaderboard.serving("--writes-a-minute", 10**6) as (server, client):
        with ThreadPoolExecutor(4) as threads:
            senders = [threads.submit(post_until_it_dies, client) for _ in range(4)]
            enough.wait(60)
            server.kill()
        assert [sender.result() for sender in senders] and enough.is_set()
    stored = [row.ms for row in leaderboard.rows()["solves"]]
    assert set(accepted) <= set(stored) and len(stored) == len(set(stored))
    with leaderboard.client() as client:
        assert client.get(TIMES).json()["count"] == len(stored)


@pytest.mark.slow
def test_it_outlives_a_restart_of_postgresql(cluster, tmp_path):
    leaderboard = Leaderboard(tmp_path, cluster.new_database())
    with leaderboard.client() as client:
        assert client.get(TIMES).status_code == 200
        cluster.stop()
        cluster.start()
        assert (
            client.post("/v1/solves", json=leaderboard.solve(), headers=key(1)).status_code == 201
        )
        cluster.stop()
        try:
            down = client.get(TIMES)
        finally:
            cluster.start()
        assert (down.status_code, list(down.json())) == (503, ["error"])
        assert client.get(TIMES).json()["count"] == 1


@pytest.mark.slow
def test_schemathesis_finds_no_fault(leaderboard):
    # With a real puzzle and shading in most requests, the other fields reach the database.
    solve = leaderboard.solve()
    real = {name: solve[name] for name in ("date", "size", "shaded")}
    (leaderboard.folder / "hooks.py").write_text(
        "import schemathesis\n"
        "@schemathesis.hook\n"
        "def before_call(context, case, **options):\n"
        "    if isinstance(case.body, dict) and case.body.get('shaded'):\n"
        f"        case.body.update({real})\n"
    )
    checks = "not_a_server_error,status_code_conformance,content_type_conformance,"
    with leaderboard.serving("--writes-a-minute", 10**6) as (server, client):
        done = subprocess.run(
            [
                *(COMMAND.with_name("schemathesis"), "run", f"{client.base_url}openapi.json"),
                *("--checks", f"{checks}response_schema_conformance,unsupported_method"),
                *("--phases", "coverage,fuzzing", "--max-examples", "25", "--seed", "1"),
                *("--header", f"Authorization: {key(1)['Authorization']}", "--no-color"),
                *("--suppress-health-check", "all"),
            ],
            cwd=leaderboard.folder,
            env={"SCHEMATHESIS_HOOKS": "hooks", "PYTHONPATH": "."},
            capture_output=True,
            text=True,
            timeout=300,
        )
        server.terminate()
        assert "Traceback" not in server.communicate(timeout=60)[1]
    assert done.returncode == 0, done.stdout + done.stderr
    assert "Tested: 8" in done.stdout


@pytest.mark.windows
def test_a_plain_copy_of_a_running_servers_folder_holds_every_time(on_sqlite, tmp_path):
    with on_sqlite.serving() as (_, client):
        assert post_all([client.base_url], on_sqlite.solve(), range(5)) == {201: 5}
        shutil.copytree(on_sqlite.output, tmp_path / "copy")
    on_sqlite.database = str(tmp_path / "copy/scores.sqlite3")
    assert len(on_sqlite.rows()["solves"]) == 5
