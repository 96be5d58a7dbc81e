"""`scores hide` and `scores report`, and what the commands say when they cannot run."""

import csv
import os
import socket
import subprocess
import sys

import pytest

from publisher import solve
from publisher.support.errors import InputError, PublisherError
from tests.command import run, stored
from tests.scores.leaderboard import DAY, PUBLIC_DAYS, key

TIMES = f"/v1/puzzles/{DAY}/5"

MARK = "\ufeff" if os.name == "nt" else ""
"""What a table starts with on this system, for Excel."""


def test_a_hidden_player_counts_nowhere_until_shown_again(leaderboard, client, send):
    send(1, 60_000, "Ann")
    alone = client.get(TIMES).json(), client.get("/v1/best/5/easy").json()
    send(2, 3_000, "Cheat")
    send(3, 4_000, "ＣＨＥＡＴ")
    for _ in range(2):
        assert (
            "2 players called 'cheat', with 2 times" in leaderboard.command("hide", "cheat").stderr
        )
    assert send(2, 3_000, "A new name", PUBLIC_DAYS[0]).json() == {"rank": 1, "count": 1}
    # They are not told: their own page shows them as before.
    own = client.get(f"/v1/player/solves/{DAY}/5", headers=key(2)).json()
    assert (own["rank"], own["count"], own["spread"]["counts"][0]) == (1, 2, 1)
    own = client.get(f"/v1/player/solves/{PUBLIC_DAYS[0]}/5", headers=key(2)).json()
    assert own["count"] == sum(own["spread"]["counts"]) == 1
    assert send(4, 5_000, "Cheat").status_code == 422
    assert client.delete("/v1/player", headers=key(3)).status_code == 204
    assert (client.get(TIMES).json(), client.get("/v1/best/5/easy").json()) == alone
    assert client.get(f"/v1/puzzles/{PUBLIC_DAYS[0]}/5").json()["top"] == []
    assert "cheat" not in leaderboard.command("report").stdout.lower()

    assert (
        "1 player called 'Cheat', with 2" in leaderboard.command("hide", "Cheat", "--undo").stderr
    )
    assert send(4, 5_000, "Cheat").json() == {"rank": 2, "count": 3}
    with pytest.raises(PublisherError, match="no player is called 'Nobody'"):
        leaderboard.command("hide", "Nobody")


def test_the_report_sets_times_beside_effort(leaderboard, send):
    def effort(day, place):
        return solve(stored(leaderboard.output, day)[place]["grid"]).effort

    small = sorted(effort(day, 0) for day in PUBLIC_DAYS)
    for day in PUBLIC_DAYS:
        send(1, 5_000 + 100 * effort(day, 0), "=SUM(A1);@B", day)
        send(2, 900_000 - 100 * effort(day, 1), "Bo, B", day, size=6)
    table = leaderboard.command("report", "--csv").stdout.removeprefix(MARK)
    easy, medium = csv.DictReader(table.splitlines())
    assert easy == {
        "size": "5",
        "level": "easy",
        "count": "4",
        "median_ms": str(5_000 + 50 * (small[1] + small[2])),
        "puzzles": "4",
        "median_effort": str(round((small[1] + small[2]) / 2)),
        "effort_correlation": "1.0",
        "best_ms": str(5_000 + 100 * small[0]),
        "best_name": "'=SUM(A1);'@B",
    }
    assert (medium["effort_correlation"], medium["best_name"]) == ("-1.0", "Bo, B")
    lines = leaderboard.command("report").stdout.splitlines()
    assert lines[2].split()[:3] == ["6×6", "medium", "4"] and " -1.00 " in lines[2]


def test_a_report_in_a_file_is_utf_8_whatever_the_code_page(on_sqlite, monkeypatch):
    with on_sqlite.client() as client:
        client.post("/v1/solves", json=on_sqlite.solve(name="ひとり"), headers=key(1))
    windows = os.environ | {"PYTHONIOENCODING": "cp1252"}
    printed = run("scores", "report", "--csv", *on_sqlite.flags, env=windows).stdout
    assert printed.startswith(f"{MARK}size,") and printed.endswith(",ひとり\n")
    monkeypatch.setattr("publisher.cli.scores.ON_WINDOWS", True)
    assert on_sqlite.command("report", "--csv").stdout == f"\ufeff{printed.removeprefix(MARK)}"


def test_one_puzzle_has_no_correlation(leaderboard, send):
    for player, ms in enumerate((61_000, 75_000, 500_000)):
        send(player, ms)
    cells = leaderboard.command("report").stdout.splitlines()[1].split()
    assert cells[:5] + cells[6:] == ["5×5", "easy", "3", "1:15", "1", "-", "1:01", "Ann"]


def test_only_a_server_makes_the_file(on_sqlite):
    assert on_sqlite.command("report").stdout == "No times have been sent yet.\n"
    with pytest.raises(PublisherError, match="no leaderboard here yet"):
        on_sqlite.command("hide", "Ann")
    assert not list(on_sqlite.output.glob("scores*"))


def test_a_database_that_cannot_be_used_is_named_without_its_password(on_sqlite, tmp_path):
    (tmp_path / "notes.txt").write_text("not a database, " * 99)
    for database, cause in {
        "mysql://me:secret@localhost/x": "needs an address like postgresql://",
        f"postgres://me:secret@/x?host={tmp_path}": "cannot be used: connection",
        f"{tmp_path}/notes.txt": "notes.txt: cannot be used: file is not a database",
        f"sqlite:///{on_sqlite.output}/site/s.db": "is inside the site",
    }.items():
        on_sqlite.database = database
        with pytest.raises(PublisherError, match=cause) as failure:
            on_sqlite.command("report")
        assert "secret" not in str(failure.value)


def test_a_port_in_use_and_a_bad_proxy(on_sqlite):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = str(taken.getsockname()[1])
        with pytest.raises(PublisherError, match="already in use; choose another"):
            on_sqlite.command("serve", "--port", port)
        with pytest.raises(InputError, match="--trust-proxy: 'nginx' is not an address"):
            on_sqlite.command("serve", "--port", port, "--trust-proxy", "nginx")


def test_without_the_extra_the_command_says_what_to_install():
    script = "import sys; sys.modules['fastapi'] = None; from publisher.cli import main; main()"
    done = subprocess.run(
        [sys.executable, "-c", script, "scores", "serve"], capture_output=True, text=True
    )
    assert (done.returncode, done.stderr.count("\n")) == (1, 1)
    assert '".[scores]"' in done.stderr
