"""What the server refuses, and what it keeps to itself."""

import json
import shutil
from datetime import UTC, date, datetime

import pytest
import time_machine

from publisher import generate
from publisher.ledger.ledger import Ledger
from tests.scores.leaderboard import DAY, FUTURE_DAY, PUBLIC_DAYS, key

NOON = datetime(2026, 1, 30, 12, tzinfo=UTC).timestamp()


def refused(reply):
    """The status of a reply that is one sentence."""
    assert list(reply.json()) == ["error"] and reply.json()["error"].endswith("."), reply.text
    return reply.status_code


def test_bad_solves_get_a_sentence_and_store_nothing(leaderboard, client):
    good = leaderboard.solve()
    shaded = good["shaded"]
    wrong = {
        "shaded": [[], shaded[1:], [*shaded, shaded[0]], [*shaded, [5, 0]], [[0]], "all", None],
        "ms": [0, -1, 150 * len(shaded) - 1, 86_400_001, 10**30, 60_000.5, "60000", True, None],
        "name": ["", " ", "x" * 25, "a\0b", "\ud800", 7],
        "size": ["5", 5.5, None],
        "date": ["30/01/2026", "20260130", "2026-01-30T00:00", 0, None],
    }
    for field, values in wrong.items():
        for value in values:
            body = json.dumps(good | {field: value})
            reply = client.post("/v1/solves", content=body, headers=key(1))
            assert (refused(reply), reply.headers["Hitori-Field"]) == (422, field), value
    for body in b"", b"{", b"[]", b"null", b"\xff\xfe\xfd", b"[" * 16_000, b"9" * 16_000, b"{}":
        assert refused(client.post("/v1/solves", content=body, headers=key(1))) == 422
    for change in {"size": 7}, {"size": 10**30}, {"date": "2026-02-30"}, {"date": "0001-01-01"}:
        assert refused(client.post("/v1/solves", json=good | change, headers=key(1))) == 404
    assert leaderboard.rows()["players"] == []

    quickest = good | {"ms": 150 * len(shaded), "shaded": shaded[::-1]}
    assert client.post("/v1/solves", json=quickest, headers=key(1)).status_code == 201


def test_bad_keys_addresses_and_methods(leaderboard, client, setting):
    for value in "", "Bearer", f"Bearer {'a' * 31}", f"Bearer {'g' * 32}", f"Basic {'a' * 32}":
        headers = {"Authorization": value} if value else {}
        assert refused(client.post("/v1/solves", json=leaderboard.solve(), headers=headers)) == 401
        assert refused(client.delete("/v1/player", headers=headers)) == 401
        assert refused(client.get(f"/v1/player/solves/{DAY}/5", headers=headers)) == 401
    for path in (
        "",
        "docs",
        "v1/puzzles/x/5",
        f"v1/puzzles/{DAY}/٥",
        "v1/best/5/x",
        # nginx itself refuses a NUL.
        "v1/best/%01/easy" if setting == "nginx" else "v1/best/%00/easy",
    ):
        assert refused(client.get(f"/{path}")) == 404
    assert refused(client.get("/v1/solves")) == 405


def test_a_body_may_be_16_kb(leaderboard, client):
    body = json.dumps(leaderboard.solve()).encode().ljust(16 * 1024)
    assert refused(client.post("/v1/solves", content=body + b" ", headers=key(1))) == 413
    assert refused(client.post("/v1/solves", content=iter([body, b" "]), headers=key(1))) == 413
    assert client.post("/v1/solves", content=body, headers=key(1)).status_code == 201


def test_a_future_day_is_like_no_day_until_it_is_published(leaderboard, client, send):
    nothing = client.get("/v1/puzzles/2030-01-01/5")
    for reply in (
        client.get(f"/v1/puzzles/{FUTURE_DAY}/5"),
        client.get(f"/v1/player/solves/{FUTURE_DAY}/5", headers=key(1)),
        send(1, day=FUTURE_DAY),
        send(1, day=FUTURE_DAY, shaded=[]),
    ):
        assert (reply.status_code, reply.content) == (404, nothing.content)
    leaderboard.publish_through(FUTURE_DAY)
    assert send(1, day=FUTURE_DAY).status_code == 201
    leaderboard.publish_through(DAY)
    assert client.get(f"/v1/puzzles/{FUTURE_DAY}/5").status_code == 404
    assert client.get("/v1/best/5/easy").json() == {"top": []}


def test_a_withdrawn_best_gives_way_to_the_players_next(leaderboard, client, send):
    leaderboard.publish_through(FUTURE_DAY)
    for player in range(1, 12):
        send(player, 10_000 * player, f"P{player}")
    send(2, 25_000, "P2", PUBLIC_DAYS[0])
    send(2, 15_000, "P2", PUBLIC_DAYS[0], size=6)
    before = client.get("/v1/best/5/easy").json()
    for player in 2, 11, 12:
        send(player, 5_000, f"P{player}", FUTURE_DAY)
    assert client.get("/v1/best/5/easy").json()["top"][0]["date"] == FUTURE_DAY
    leaderboard.publish_through(DAY)
    assert client.get("/v1/best/5/easy").json() == before


def test_a_replacement_that_arrives_late_is_taken_up(leaderboard, client, send):
    old, new = leaderboard.solve(), generate(5, "hard", "another")
    assert send(1).status_code == 201
    ledger = Ledger(leaderboard.output / "ledger")
    ledger.replace(date.fromisoformat(DAY), new, "An editor", date(2026, 1, 29))
    assert refused(client.post("/v1/solves", json=old, headers=key(2))) == 422
    assert send(1, shaded=sorted(new.shaded)).json() == {"rank": 1, "count": 1}
    assert client.get("/v1/best/5/hard").json()["top"][0]["date"] == DAY


def test_beside_a_ledger_alone_the_day_turns_in_the_configured_zone(on_sqlite):
    shutil.rmtree(on_sqlite.output / "site")
    on_sqlite.configure(timezone="Asia/Tokyo")
    with time_machine.travel(NOON) as clock, on_sqlite.client() as client:
        assert client.get(f"/v1/puzzles/{FUTURE_DAY}/5").status_code == 404
        clock.shift(3 * 3600)
        assert client.get(f"/v1/puzzles/{FUTURE_DAY}/5").status_code == 200


def test_a_damaged_day_spoils_no_other(on_sqlite, capfd):
    (on_sqlite.output / "ledger/2026/2026-01-29.json").write_text("{")
    with on_sqlite.client() as client:
        assert refused(client.get("/v1/puzzles/2026-01-29/5")) == 503
        assert client.get(f"/v1/puzzles/{DAY}/5").status_code == 200
    assert "2026-01-29.json" in capfd.readouterr().err


def test_no_key_or_address_is_stored(leaderboard, send):
    send(0xFEEDFACE, name="'); DROP TABLE solves--")
    stored = str(leaderboard.rows())
    assert "DROP TABLE" in stored and "feedface" not in stored and "127.0.0" not in stored


def test_120_writes_in_any_minute(leaderboard):
    def write(client):
        return client.put("/v1/player", json={})

    with time_machine.travel(NOON + 50, tick=False) as clock, leaderboard.client() as client:
        assert {write(client).status_code for _ in range(120)} == {401}
        clock.shift(20)
        assert (refused(write(client)), write(client).headers["Retry-After"]) == (429, "41")
        assert client.get(f"/v1/puzzles/{DAY}/5").status_code == 200
        clock.shift(41)
        assert write(client).status_code == 401
    assert len(leaderboard.rows()["recent_writes"]) == 1


@pytest.mark.parametrize(
    ("proxies", "second", "limited"),
    [
        (None, "198.51.100.2", False),
        (None, "198.51.100.2, 2001:db8::1", True),
        (("127.0.0.9/32",), "198.51.100.2", True),
        (("127.0.0.0/8",), "198.51.100.2", False),
        (("127.0.0.0/8",), "198.51.100.2, 2001:db8::1", True),
        (("127.0.0.0/8",), "2001:db8::ffff", True),
        (("127.0.0.0/8",), "2001:db8:0:1::1", False),
    ],
)
def test_a_proxy_on_this_machine_is_believed_or_else_those_named(
    on_sqlite, proxies, second, limited
):
    named = {"trusted_proxies": proxies} if proxies else {}
    with on_sqlite.client(writes_a_minute=1, **named) as client:
        with on_sqlite.connection() as connection:
            # With a random secret, two addresses would share a slot once in 65,536 runs.
            connection.exec_driver_sql("UPDATE slot_secret SET secret = '00'")
        client.delete("/v1/player", headers=key(1) | {"X-Forwarded-For": "2001:db8::1"})
        reply = client.delete("/v1/player", headers=key(1) | {"X-Forwarded-For": second})
    assert reply.status_code == (429 if limited else 204)


@pytest.mark.parametrize("base_url", ["https://Example.org:443/hitori/", None])
def test_only_the_sites_origin_is_allowed(on_sqlite, base_url):
    on_sqlite.configure(base_url=base_url)
    asking = {
        "Access-Control-Request-Method": "DELETE",
        "Access-Control-Request-Headers": "authorization",
    }
    with on_sqlite.client() as client:
        for origin in (
            "https://example.org",
            "http://example.org",
            "https://example.org.test",
            "null",
        ):
            allowed = origin if base_url and origin == "https://example.org" else None
            preflight = client.options("/v1/player", headers=asking | {"Origin": origin})
            assert preflight.status_code == 200 if allowed else refused(preflight) == 403
            error = client.delete("/v1/player", headers={"Origin": origin})
            assert error.headers.get("Access-Control-Allow-Origin") == allowed
