"""The keys that one browser holds become one player."""

import pytest

from tests.scores.leaderboard import DAY, PUBLIC_DAYS, key
from tests.scores.test_trust import refused

TIMES = f"/v1/puzzles/{DAY}/5"
MINUTE = 60_000


@pytest.fixture
def change(client):
    def put(*players, **body):
        keys = [f"{player:032x}" for player in players]
        reply = client.put("/v1/player", json={"keys": keys, **body}, headers=key(players[0]))
        return reply.json()["name"], [int(gone, 16) for gone in reply.json()["deleted"]]

    return put


@pytest.mark.parametrize("keys", [(1, 2), (2, 1)])
def test_the_later_name_stays_and_the_first_time_for_each_puzzle(
    leaderboard, client, send, change, keys
):
    send(1, 60_000, "Ann")
    send(2, 20_000, "Ann")
    send(2, 40_000, "Ann", PUBLIC_DAYS[0])
    send(3, 50_000, "Cy")
    change(2, name="Owl")
    for _ in range(2):
        assert change(*keys) == ("Owl", [])
        top = [{"name": "Cy", "ms": 50_000}, {"name": "Owl", "ms": 60_000}]
        assert client.get(TIMES).json() == {"count": 2, "median_ms": 55_000, "top": top}
        best = client.get("/v1/best/5/easy").json()["top"]
        assert [(row["name"], row["ms"]) for row in best] == [("Owl", 40_000), ("Cy", 50_000)]
    for player in keys:
        assert send(player, name=None).json() == {"rank": 2, "count": 2}
        standing = client.get(f"/v1/player/solves/{PUBLIC_DAYS[0]}/5", headers=key(player))
        assert standing.json()["ms"] == 40_000
    client.delete("/v1/player", headers=key(1))
    assert change(2) == (None, [2])
    assert [row.name for row in leaderboard.rows()["players"]] == ["Cy"]


def test_a_name_that_waited_counts_only_if_nothing_came_after_it(client, send, change):
    assert change(1, name="Ann", age_ms=3 * MINUTE) == ("Ann", [])
    assert change(1, name="Owl", age_ms=MINUTE) == ("Owl", [])
    assert change(2, 1, name="Ann", age_ms=2 * MINUTE) == ("Owl", [])
    assert change(2, name="Ann", age_ms=10**30) == ("Owl", [])
    for player in 2, 9:
        client.delete("/v1/player", headers=key(player))
    for gone in 1, 9:
        assert change(gone, name="Ann") == (None, [gone])
        assert change(3, gone, name="Ann", age_ms=MINUTE) == (None, [gone])
        assert refused(send(gone, name=None)) == refused(send(3, name=None)) == 404
    assert change(3, 1, name="Ann") == ("Ann", [1])


@pytest.mark.parametrize("hidden", ["Ann", "Owl"])
def test_neither_a_join_nor_a_rename_ends_hiding(leaderboard, client, send, change, hidden):
    send(1, 60_000, "Ann")
    send(2, 20_000, "Owl")
    leaderboard.command("hide", hidden)
    assert change(2, 1) == ("Owl", [])
    assert change(1, name="Lark") == ("Lark", [])
    assert client.get("/v1/player", headers=key(2)).json() == {"name": "Lark"}
    assert client.get(TIMES).json()["count"] == 0
    assert client.get("/v1/best/5/easy").json()["top"] == []
    leaderboard.command("hide", hidden, "--undo")
    top = [{"name": "Lark", "ms": 60_000}]
    assert client.get(TIMES).json() == {"count": 1, "median_ms": 60_000, "top": top}
    assert "1 player" in leaderboard.command("hide", "Lark").stderr


def test_a_bad_change_gets_a_sentence_and_joins_nothing(leaderboard, client, send):
    send(1)
    send(2)
    good = {"keys": [f"{2:032x}"], "name": "Owl", "age_ms": 0}
    wrong = {"keys": [["a" * 31], ["a" * 32 + "\n"], [7], "a" * 32], "age_ms": [-1, "0", 0.5]}
    for field, values in (wrong | {"name": ["", 7]}).items():
        for value in values:
            reply = client.put("/v1/player", json=good | {field: value}, headers=key(1))
            assert (refused(reply), reply.headers["Hitori-Field"]) == (422, field), value
    assert len(leaderboard.rows()["players"]) == 2
