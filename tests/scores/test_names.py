import pytest

from publisher.scores.messages import Refusal
from publisher.scores.names import RefusedNames, clean_name
from tests.scores.leaderboard import DAY, flag, key


@pytest.mark.parametrize(
    "name",
    [
        *(
            "José",
            "ひとり",
            "李",
            "Мария",
            "مريم",
            "שרה",
            "علی\u200cرضا",
            "श्रीनिवासन् रामानुजन् अय्यंगार",
        ),
        *(
            "น้ำผึ้ง",
            "👩\u200d👩\u200d👧",
            "❤️\u200d🔥",
            "\U0001fae8",
            "O'Neil",
            "<b>&",
            "=1+1",
            "x" * 24,
            "x" * 21 + "".join(map(flag, ("gbeng", "gbsct", "gbwls"))),
            "🏳️\u200d🌈 🇮🇪 7️⃣",
        ),
    ],
)
def test_names_in_any_script_are_kept_as_typed(name):
    assert clean_name(name) == name


def test_spacing_and_accents_are_made_regular():
    assert clean_name("\u3000Jose\u0301 \u00a0 B ") == "José B"


@pytest.mark.parametrize(
    "name",
    [
        *(f"a{c}b" for c in "\t\n\x1b\x7f\x9b\u061c\u200b\u200e\u202e\u2066\u2028\ufeff\ue000"),
        *("\u3164", "\u2800", "\u0301", "...", "\u200d", "\u200da", "a" + "\u0336" * 5, "字" * 25),
        *(flag("hello"), "a" + flag("gbwls")[1:], flag("gbwls")[:-1], "x" * 24 + flag("gbwls")),
    ],
    ids=ascii,
)
def test_names_that_hide_or_disturb_text_are_refused(name):
    with pytest.raises(Refusal):
        clean_name(name)


def test_refused_names_match_words_and_spare_the_innocent():
    refused = RefusedNames(["Admin", "ass", "the editor", "*ばか*", "spam*", "💩"])
    for name in (
        "ADMIN",
        "Ａｄｍｉｎ",
        "ádmin 2",
        "a.s.s",
        "Ass99",
        "TheEditor",
        "おばかさん",
        "spammer",
        "a💩",
        flag("gbwls") + "admin",
    ):
        assert name in refused, name
    for name in "Cassie", "badminton", "editor", "はか", "no-aspam", "Jonas S":
        assert name not in refused, name


def test_the_server_applies_the_publishers_list(on_sqlite):
    on_sqlite.configure(refused_names="admin, no")
    with on_sqlite.client() as client:
        for name, status in ("Admin", 422), ("No", 422), ("Noel", 201):
            reply = client.post("/v1/solves", json=on_sqlite.solve(name=name), headers=key(1))
            assert reply.status_code == status
        assert client.put("/v1/player", json={"name": "admin"}, headers=key(1)).status_code == 422


def test_a_hidden_name_cannot_return_in_disguise(leaderboard, client, send):
    for player, name in enumerate(("Troll", "T.röll", "Troll fan", "*o*"), 1):
        send(player, name=name)
    assert "2 players" in leaderboard.command("hide", "Troll").stderr
    leaderboard.command("hide", "*o*")
    for name in "Troll.", "T-roll", "Tróll", "t r o l l", "Troll2", "The troll":
        assert send(9, name=name).status_code == 422, name
        assert client.put("/v1/player", json={"name": name}, headers=key(3)).status_code == 422
    assert client.get("/v1/player", headers=key(9)).json() == {"name": None}
    assert send(9, name="Trolley").status_code == 201
    assert client.get("/v1/player", headers=key(9)).json() == {"name": "Trolley"}
    assert "2 players" in leaderboard.command("hide", "troll!", "--undo").stderr
    assert send(10, name="Troll.").status_code == 201


def test_a_name_in_use_is_masked_once_it_is_refused_and_its_player_may_change_it(on_sqlite):
    def names(client):
        lists = f"/v1/puzzles/{DAY}/5", "/v1/best/5/easy"
        return [entry["name"] for each in lists for entry in client.get(each).json()["top"]]

    with on_sqlite.client() as client:
        for player, name in enumerate(("Big Troll", "Ann")):
            client.post("/v1/solves", json=on_sqlite.solve(name=name), headers=key(player))
    on_sqlite.configure(refused_names=["troll"])
    with on_sqlite.client() as client:
        assert names(client) == ["***", "Ann"] * 2
        client.put("/v1/player", json={"name": "Bo"}, headers=key(0))
        assert names(client) == ["Bo", "Ann"] * 2
