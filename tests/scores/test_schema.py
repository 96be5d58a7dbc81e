"""The stored format, and that the work for a request does not grow with it."""

import shutil
import sqlite3
from contextlib import closing
from datetime import date

import pytest
from alembic import command
from sqlalchemy import text

from benchmarks.scores_data import fill
from publisher.scores import players, standings
from publisher.scores.database import Database
from publisher.scores.puzzles import PublicPuzzles
from publisher.scores.tallies import count_times
from publisher.support.errors import PublisherError
from tests.command import ROOT
from tests.scores.leaderboard import DAY, Leaderboard, key

FIXTURE = ROOT / "tests/fixtures/scores/schema-1"


@pytest.mark.parametrize("schema", ["schema-1", "schema-2", "schema-3"])
def test_each_schema_opens_whole(on_sqlite, schema):
    shutil.rmtree(on_sqlite.output)
    shutil.copytree(FIXTURE / "ledger", on_sqlite.output / "ledger")
    on_sqlite.publish_through("2026-01-31")
    with closing(sqlite3.connect(on_sqlite.output / "scores.sqlite3")) as connection:
        connection.executescript((FIXTURE.with_name(schema) / "scores.sql").read_text("utf-8"))
    with on_sqlite.client() as client:
        top = [{"name": "ひとり", "ms": 41_000}, {"name": "Ann", "ms": 60_000}]
        times = client.get("/v1/puzzles/2026-01-31/5").json()
        assert times == {"count": 2, "median_ms": 50_500, "top": top}
        assert client.get("/v1/best/5/hard").json()["top"][0] == top[0] | {"date": "2026-01-31"}
        for player, name, status, rank in (1, "Ann", 200, 2), (4, "Bo", 201, 2):
            solve = on_sqlite.solve(50_000, name, "2026-01-31")
            reply = client.post("/v1/solves", json=solve, headers=key(player))
            assert (reply.status_code, reply.json()["rank"]) == (status, rank)
        on_sqlite.command("hide", "Cheat", "--undo")
        assert client.get("/v1/puzzles/2026-01-31/5").json()["top"][0]["name"] == "Cheat"
        # Of two names from before their age was kept, the asking key's stays.
        joined = client.put("/v1/player", json={"keys": [f"{1:032x}"]}, headers=key(2))
        assert joined.json()["name"] == "ひとり"
        assert client.get("/v1/puzzles/2026-01-31/5").json()["count"] == 3
    with on_sqlite.connection() as connection:
        assert connection.execute(text("PRAGMA foreign_key_check")).all() == []


def test_keys_and_times_of_schema_2_carry_over(leaderboard, monkeypatch):
    """Unlike the dumps, this also runs on PostgreSQL."""
    upgrade = command.upgrade
    with monkeypatch.context() as patch:
        patch.setattr(command, "upgrade", lambda config, _: upgrade(config, "2"))
        leaderboard.settings()
    puzzles = PublicPuzzles(leaderboard.output, leaderboard.output / "site", "UTC")
    puzzle = puzzles.find(date.fromisoformat(DAY), 5).id
    with leaderboard.connection() as connection:
        for statement in (
            "players (key_hash, name, folded_name, hidden)"
            f" VALUES ('{players.hash_key(f'{1:032x}')}', 'Ann', 'ann', false)",
            f"puzzles VALUES ({puzzle}, '{DAY}', 5, 'easy', 0, NULL)",
            f"solves (player_id, puzzle_id, ms, hidden) VALUES (1, {puzzle}, 60000, false)",
        ):
            connection.execute(text(f"INSERT INTO {statement}"))
        count_times(connection, {puzzle: 60_000}, +1)
    with leaderboard.client() as client:
        for player, status in (1, 200), (2, 201):
            reply = client.post(
                "/v1/solves", json=leaderboard.solve(name="Bo"), headers=key(player)
            )
            assert reply.status_code == status
        top = client.get(f"/v1/puzzles/{DAY}/5").json()["top"]
        assert [row["name"] for row in top] == ["Ann", "Bo"]


def test_names_hidden_under_schema_1_stay_hidden_and_can_be_shown(leaderboard, monkeypatch):
    upgrade = command.upgrade
    with monkeypatch.context() as patch:
        patch.setattr(command, "upgrade", lambda config, _: upgrade(config, "1"))
        leaderboard.settings()
    with leaderboard.connection() as connection:
        for name, hidden in ("Zoë B", True), ("Zoe-B.", True), ("がく", False):
            row = {"name": name, "folded": name.lower(), "hidden": hidden}
            columns = "players (key_hash, name, folded_name, hidden)"
            connection.execute(
                text(f"INSERT INTO {columns} VALUES (:name, :name, :folded, :hidden)"), row
            )
        connection.execute(text("INSERT INTO hidden_names VALUES ('zoë b'), ('zoe-b.')"))
    with leaderboard.client() as client:
        rows = leaderboard.rows()
        assert (rows["alembic_version"], rows["hidden_names"]) == ([("3",)], [("zoeb",)])
        assert [row.name for row in rows["players"]] == ["Zoë B", "Zoe-B.", "がく"]
        solve = leaderboard.solve(name="Zoe B")
        assert client.post("/v1/solves", json=solve, headers=key(1)).status_code == 422
        assert "2 players" in leaderboard.command("hide", "Zoë B", "--undo").stderr
        assert "1 player" in leaderboard.command("hide", "がく").stderr
        assert client.post("/v1/solves", json=solve, headers=key(1)).status_code == 201


def test_a_newer_schema_is_refused(leaderboard):
    leaderboard.settings()
    with leaderboard.connection() as connection:
        connection.execute(text("UPDATE alembic_version SET version_num = '99'"))
    with pytest.raises(PublisherError, match="has schema 99, from a newer version"):
        leaderboard.settings()


@pytest.mark.slow
@pytest.mark.parametrize(("encoding", "status"), [("SQL_ASCII", 201), ("LATIN1", 422)])
def test_postgresql_in_another_encoding_keeps_each_name_that_it_can(
    tmp_path, cluster, encoding, status
):
    leaderboard = Leaderboard(tmp_path, cluster.new_database(encoding))
    with leaderboard.client() as client:
        client.post("/v1/solves", json=leaderboard.solve(name="Zoë"), headers=key(1))
        reply = client.post("/v1/solves", json=leaderboard.solve(name="ひとり"), headers=key(2))
        assert reply.status_code == status
        names = [row["name"] for row in client.get(f"/v1/puzzles/{DAY}/5").json()["top"]]
        assert names == (["Zoë", "ひとり"] if status == 201 else ["Zoë"])
        renamed = client.put("/v1/player", json={"name": "ふたり"}, headers=key(1))
        assert renamed.status_code == (200 if status == 201 else 422)


def test_a_failed_write_leaves_nothing(leaderboard):
    leaderboard.settings()
    database = Database(leaderboard.url)
    with pytest.raises(KeyError), database.writing() as connection:
        connection.execute(text("INSERT INTO hidden_names VALUES ('half')"))
        raise KeyError
    with database.writing() as connection:
        connection.execute(text("INSERT INTO hidden_names VALUES ('whole')"))
    database.close()
    assert leaderboard.rows()["hidden_names"] == [("whole",)]


def test_twenty_times_the_solves_are_not_twice_the_work(tmp_path):
    """Work is counted in the instructions of SQLite's virtual machine."""

    def work(solves):
        leaderboard = Leaderboard(tmp_path / str(solves))
        puzzle = PublicPuzzles(leaderboard.output, leaderboard.output / "site", "UTC").find(
            date.fromisoformat(DAY), 5
        )
        database = Database(leaderboard.url)
        database.migrate()
        fill(database, {puzzle: solves})
        steps = []
        with database.writing() as connection:
            connection.connection.set_progress_handler(lambda: steps.append(1), 1)
            players.add_solve(connection, "new", "New", puzzle, 200_000)
            assert standings.standings_of(connection, puzzle, "new")["new"].count == solves + 1
            standings.puzzle_times(connection, puzzle)
            standings.best_times(connection, 5, "easy", date.max)
            players.set_hidden(connection, "New", True)
            players.delete(connection, "new")
        database.close()
        return len(steps)

    assert work(20_000) < 2 * work(1_000)
