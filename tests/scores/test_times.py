"""Adding, reading, renaming and deleting."""

import random
import statistics
from concurrent.futures import ThreadPoolExecutor

from tests.scores.leaderboard import DAY, PUBLIC_DAYS, key

TIMES = f"/v1/puzzles/{DAY}/5"
STANDING = f"/v1/player/solves/{DAY}/5"


def test_a_first_time_counts_and_a_second_changes_nothing(client, send):
    assert client.get(TIMES).json() == {"count": 0, "median_ms": None, "top": []}
    first, faster = send(1, 60_000, "Ann"), send(2, 41_000, "Bo")
    assert (first.status_code, first.json()) == (201, {"rank": 1, "count": 1})
    assert (faster.status_code, faster.json()) == (201, {"rank": 1, "count": 2})
    again = send(1, 20_000, "Another name")
    assert (again.status_code, again.json()) == (200, {"rank": 2, "count": 2})
    assert client.get(TIMES).json() == {
        "count": 2,
        "median_ms": 50_500,
        "top": [{"name": "Bo", "ms": 41_000}, {"name": "Ann", "ms": 60_000}],
    }
    assert client.get(f"/v1/puzzles/{DAY}/6").json()["count"] == 0


def test_figures_agree_with_a_sorted_list_as_players_come_and_go(client, send):
    chance, times = random.Random(1), {}
    edges = [4_999, 5_000, 5_001, 5_099, 5_100, 299_999, 300_000, 300_001, 86_400_000]
    for player in range(60):
        ms = chance.choice(edges) if player % 2 else chance.randrange(3_000, 700_000)
        times[player] = ms
        rank = 1 + sum(other < ms for other in times.values())
        assert send(player, ms, f"P{player}").json() == {"rank": rank, "count": len(times)}
        if player % 4 == 3:
            leaving = chance.choice(list(times))
            assert client.delete("/v1/player", headers=key(leaving)).status_code == 204
            del times[leaving]
        assert client.get(TIMES).json() == {
            "count": len(times),
            "median_ms": int(statistics.median(times.values())),
            "top": [{"name": f"P{p}", "ms": times[p]} for p in sorted(times, key=times.get)[:10]],
        }

    for player, ms in list(times.items())[::5]:
        standing = client.get(STANDING, headers=key(player)).json()
        step, counts = standing["spread"]["step_ms"], [0] * 20
        for other in times.values():
            counts[min(other // step, 19)] += 1
        assert standing == {
            "name": f"P{player}",
            "ms": ms,
            "rank": 1 + sum(other < ms for other in times.values()),
            "slower": sum(other > ms for other in times.values()),
            "count": len(times),
            "spread": {"step_ms": step, "counts": counts},
        }
    assert client.get(STANDING, headers=key(999)).status_code == 404


def test_the_best_ever_has_a_row_for_each_player(client, send):
    for day, ms in zip(PUBLIC_DAYS, (50_000, 30_000, 40_000, 30_000), strict=True):
        send(1, ms, "Ann", day)
    send(2, 35_000, "Bo")
    send(3, 9_000, "Cy", size=6)
    assert client.get("/v1/best/5/easy").json() == {
        "top": [
            {"name": "Ann", "ms": 30_000, "date": PUBLIC_DAYS[1]},
            {"name": "Bo", "ms": 35_000, "date": DAY},
        ]
    }
    assert client.get("/v1/best/5/hard").json() == {"top": []}


def test_a_new_name_shows_on_every_time(client, send):
    send(1, name="Ann", day=PUBLIC_DAYS[0])
    send(1, name="Anna")
    assert client.get(f"/v1/puzzles/{PUBLIC_DAYS[0]}/5").json()["top"][0]["name"] == "Anna"
    renamed = client.put("/v1/player", json={"name": " Ann  B "}, headers=key(1))
    assert (renamed.status_code, renamed.json()) == (200, {"name": "Ann B", "deleted": []})
    assert client.get("/v1/best/5/easy").json()["top"][0]["name"] == "Ann B"
    assert client.put("/v1/player", json={"name": "a\nb"}, headers=key(1)).status_code == 422


def test_deleting_leaves_only_a_mark_on_the_key_and_spares_the_others(leaderboard, client, send):
    send(1, 50_000, "Ann")
    before = leaderboard.rows()
    send(2, 43_210, "Forget me")
    for _ in range(2):
        assert client.delete("/v1/player", headers=key(2)).status_code == 204
    after = leaderboard.rows()
    (mark,) = set(after["player_keys"]) - set(before["player_keys"])
    assert mark.player_id is None and mark.deleted_ms
    after["player_keys"].remove(mark)
    assert after | {"recent_writes": []} == before | {"recent_writes": []}
    for path in leaderboard.output.glob("scores.sqlite3*"):
        assert b"Forget me" not in path.read_bytes()
    assert send(2, 70_000).status_code == 201


def test_players_at_once_each_read_what_they_have_just_written(leaderboard, client, send):
    def play(player):
        counted = send(player, 10_000 + player).json()["count"]
        assert client.get(TIMES).json()["count"] >= counted
        assert client.get(STANDING, headers=key(player)).json()["ms"] == 10_000 + player
        return counted

    with ThreadPoolExecutor(8) as threads:
        assert sorted(threads.map(play, range(32))) == list(range(1, 33))


def test_a_key_is_the_same_in_either_case(leaderboard, client):
    for letters, status in ("ab" * 20, 201), ("AB" * 20, 200):
        headers = {"Authorization": f"Bearer {letters}"}
        reply = client.post("/v1/solves", json=leaderboard.solve(), headers=headers)
        assert reply.status_code == status
