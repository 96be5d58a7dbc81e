"""A publication, a book and a player's saves from each release carry on under this version."""

import json
import shutil

import pytest
from fontTools.ttLib import TTFont
from playwright.sync_api import expect

from publisher.config.publication import load_publication
from publisher.scores.server import running_beside, server_settings
from tests.command import made_once, run
from tests.print import reading
from tests.promises.release import NEXT_DAY, RELEASE_1_1, command, player_at, since
from tests.scores.leaderboard import client_for, key


@pytest.fixture
def upgraded(release, tmp_path_factory):
    """The publication after this version's first nightly run."""

    def upgrade(folder):
        command("build", release.unpack(folder), "--date", NEXT_DAY)

    return made_once(tmp_path_factory, f"upgraded-{release}", upgrade)


def page(folder, address):
    return (folder / "output" / "site" / address).read_text(encoding="utf-8")


def test_the_ledger_grows_and_its_days_stay_as_they_were(release, upgraded):
    files = release.archived("output").items()
    days = {name: data for name, data in files if name.startswith("ledger/")}
    assert len(days) == {"1.0": 2, "1.1": 8, "1.2": 14}[release.version]
    assert {name: (upgraded / "output" / name).read_bytes() for name in days} == days
    assert (upgraded / "output" / "ledger" / "2026" / f"{NEXT_DAY}.json").is_file()


def test_it_passes_verify(upgraded):
    assert "All is well" in command("verify", upgraded).stdout


def test_every_address_is_still_there(release, upgraded):
    # Only our own pages name the scripts and fonts, and `verify` follows those links.
    unpromised = ".state/", "site/game/", "site/static/game/", "site/static/fonts/"
    unpromised += ("site/static/own-files.txt",)  # Only a build ever read it.
    promised = [name for name in release.archived("output") if not name.startswith(unpromised)]
    assert "site/daily/2026-01-31/answers.html" in promised
    assert [name for name in promised if not (upgraded / "output" / name).is_file()] == []


def test_the_font_that_was_served_under_a_reserved_name_is_gone(upgraded):
    fonts = (upgraded / "output" / "site" / "static" / "fonts").glob("display.*")
    assert [TTFont(path)["name"].getBestFamilyName() for path in fonts] == ["Site Display"]


def test_every_sheet_shows_the_same_puzzle(release, upgraded, tmp_path):
    files = release.archived("output")
    sheets = [name for name in files if name.endswith("-a4.pdf")]
    assert "site/daily/2026-01-31/answers-a4.pdf" in sheets
    for name in sheets:
        (tmp_path / "then.pdf").write_bytes(files[name])
        then = reading.content(reading.boards(tmp_path / "then.pdf"))
        assert then and reading.content(reading.boards(upgraded / "output" / name)) == then, name


@pytest.mark.parametrize(
    ("address", "text"),
    [
        ("rules.html", '<html lang="fr"'),
        ("rules.html", ">Boutique</a>"),
        ("rules.html", "Hitori du jour · https://example.org/hitori/rules.html"),
        ("rules.html", 'href="static/custom.css'),
        ("rules.html", ">Aujourd’hui</a>"),
        ("daily/2026-01-31/index.html", "Imprimé chaque matin."),
        ("daily/2026-01-31/index.html", "e samedi 31 janv. 2026"),
        ("daily/2026-01-31/index.html", "Une grille : 5×5 Facile."),
        ("daily/2026-01-31/answers.html", "est noirci : entourez"),
        ("archive/2026-01/index.html", '<thead><tr>\n<th scope="col" abbr="dimanche">di</th>'),
    ],
)
def test_the_users_templates_and_words_show_as_they_did(release, upgraded, address, text):
    assert text in release.archived("output")[f"site/{address}"].decode()
    assert text in page(upgraded, address)


def test_the_book_keeps_its_puzzles_in_their_order(release, tmp_path):
    stored = reading.json_lines(release.folder / "book" / "puzzles.jsonl")
    command("book", release.unpack(tmp_path), "--output", tmp_path / "book")
    now = reading.json_lines(tmp_path / "book" / "puzzles.jsonl")
    assert reading.content(now) == reading.content(stored)
    interior = tmp_path / "book" / "interior.pdf"
    first = next(n for n, text in enumerate(reading.texts(interior), 1) if "Grille 1" in text)
    printed = reading.boards(interior, first)
    assert reading.content(printed) == reading.unshaded(stored) + reading.content(stored)
    assert all(f"Grille {n}" in board.above for n, board in enumerate(printed[: len(stored)], 1))
    for path in (release.folder / "book").iterdir():
        if path.name != "puzzles.jsonl":
            assert reading.json_lines(tmp_path / "book" / path.name) == reading.json_lines(path)


@pytest.mark.parametrize("way", ["storage", "export"])
def test_a_players_saves_open(release, upgraded, browser, way):
    storage = release.recorded("saves/storage.json") if way == "storage" else None
    export = release.recorded("saves/export.json")
    with player_at(browser, upgraded, storage) as player:
        if way == "export":
            player.import_text(json.dumps(export))
        expect(player.status).to_contain_text("Solved in 0:42")
        assert player.shaded() == player.answer()
        assert (player.text("best"), player.text("streak")) == ("0:42", "1")

        player.go("daily/2026-02-01/5x5.html")
        assert (player.shaded(), player.circled()) == ([0], [1])
        expect(player.clock).to_have_text("0:17")
        player.keys("z")
        assert player.shaded() == [0, 1]

        player.go("play.html")
        entries = export["entries"].items()
        (begun,) = [save for name, save in entries if name.startswith("game:unlimited/5-hard")]
        assert player.numbers() == begun["dealt"]["numbers"]
        assert player.shaded() == [0, 7]
        player.keys(*"h" * 25)
        expect(player.status).to_contain_text("Solved")


@since(RELEASE_1_1)
def test_a_shared_link_opens_its_board(release, upgraded, browser):
    shared = release.recorded("saves/link.json")
    with player_at(browser, upgraded) as player:
        assert player.go(f"play.html{shared['fragment']}").numbers() == shared["numbers"]
        player.solve()


@since(RELEASE_1_1)
def test_a_pack_is_made_again_with_all_that_its_manifest_said(release, tmp_path):
    then = release.recorded("pack/manifest.json")
    pack = shutil.copytree(release.folder / "pack", release.unpack(tmp_path) / "pack")
    command("export", tmp_path, "--from", then["from"], "--to", then["to"], "--to-dir", pack)
    now = json.loads((pack / "manifest.json").read_text(encoding="utf-8"))
    for old, new in (then, now), *zip(then.pop("pieces"), now["pieces"], strict=True):
        assert old.keys() <= new.keys()
        # The artwork may be laid out anew.
        for name in old.keys() - {"height_mm", "pixels"}:
            assert new[name] == old[name]
    assert all((pack / name).is_file() for p in now["pieces"] for name in p["files"].values())


@since(RELEASE_1_1)
def test_the_leaderboard_answers_as_it_did(release, tmp_path):
    config = release.unpack(tmp_path) / "config" / "publisher.yaml"
    settings = server_settings(load_publication(config))
    with running_beside(settings) as port, client_for(port) as client:
        for address, then in release.recorded("scores.json").items():
            assert client.get(address, headers=key(1)).json().items() >= then.items()
        paths = client.get("/openapi.json").json()["paths"]
        routes = {f"{method.upper()} {path}" for path in paths for method in paths[path]}
        assert routes >= set(release.recorded("interface.json")["routes"]["scores"])
        run("scores", "hide", "Cheat", "--undo", "--config", config)
        assert client.get("/v1/puzzles/2026-01-31/5").json()["top"][0]["name"] == "Cheat"
