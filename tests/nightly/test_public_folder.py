"""The folders that are copied to the site, and what must stay out of them."""

import tracemalloc
from datetime import date

import pytest

from publisher.cli import app
from publisher.config.publication import load_publication
from publisher.config.published import published_files, refuse_if_published
from publisher.nightly.draft import DraftSite
from publisher.support.errors import InputError
from tests.nightly.desk import TODAY
from tests.nightly.small import Small, contents, differing


@pytest.mark.slow
def test_its_files_are_copied_changed_and_removed(small):
    before, public = contents(small.site), small.folder / "public"
    mine = {".well-known/a": b"\xff1", "404.html": b'<a href="gone.html">', ".git/config": b""}
    for name, data in mine.items():
        (public / name).parent.mkdir(parents=True, exist_ok=True)
        (public / name).write_bytes(data)
    del mine[".git/config"]
    small.configure(public="../public")
    assert small.on(TODAY, "build", "--quiet") == ""
    assert contents(small.site) == before | mine and "All is well" in small.on(TODAY, "verify")

    (public / ".well-known/a").write_bytes(b"\xff2")
    (public / "404.html").unlink()
    small.on(TODAY, "build")
    assert differing(before, contents(small.site)) == [".well-known/a"]
    assert (small.site / ".well-known/a").read_bytes() == b"\xff2"

    (public / "index.html").write_text("mine")
    said = small.on(TODAY, "build", status=1)
    assert "site/index.html" in said and "`public` folder" in said


def test_a_folder_that_git_dropped_with_its_last_file_stops_nothing(undrawn):
    undrawn.configure(public="public")
    said = undrawn.on(TODAY, "build", "--quiet")
    assert f"{undrawn.config.parent / 'public'} is not a folder" in said


@pytest.mark.parametrize("folder", [".", "..", "../output", "../output/ledger", "../output/print"])
def test_it_cannot_hold_the_seed_or_the_ledger(unbuilt, folder):
    (unbuilt.output / "ledger").mkdir(parents=True)
    unbuilt.configure(public=folder)
    with pytest.raises(InputError, match=r"publisher.yaml.*public.*a folder of its own"):
        load_publication(unbuilt.config)


@pytest.mark.parametrize("key", ["output", "data"])
@pytest.mark.parametrize("folder", ["public/kept", "own/static/kept"])
def test_the_publications_own_folders_cannot_be_in_a_published_one(unbuilt, key, folder):
    (unbuilt.config.parent / "own").mkdir()
    unbuilt.configure(public="public", templates="own", **{key: folder})
    with pytest.raises(InputError, match="a folder of its own"):
        load_publication(unbuilt.config)


def test_the_settings_cannot_be_inside_the_site_which_would_clear_them_away(tmp_path):
    small = Small(tmp_path / "site")
    with pytest.raises(InputError, match=r"publisher\.yaml is inside the site"):
        load_publication(small.config, tmp_path)


def test_hidden_files_and_backups_stay_out_but_for_those_that_hosts_read(tmp_path):
    wanted = ["CNAME", ".nojekyll", ".well-known/security.txt", "a/.htaccess", "old", "a/b.pdf"]
    private = [".env", ".hg/store", ".well-known/.key", "a/.htpasswd", "a.html~", "#a.html#"]
    private += ["a.html.bak", "A.BAK", "a.html.orig", ".a.swp", "~$a.docx", "a/desktop.ini"]
    for name in wanted + private:
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).touch()
    (tmp_path / "same").symlink_to("a")
    (tmp_path / ".#a.html").symlink_to("an editor's lock")
    assert published_files(tmp_path).keys() == {*wanted, "same/.htaccess", "same/b.pdf"}


@pytest.mark.parametrize("folder", ["public", "own/static"])
@pytest.mark.parametrize("to", ["{config}", "{config.parent}", ".env", ".", "gone", "link"])
def test_a_link_that_leads_out_stops_the_build_and_the_preview(unbuilt, tmp_path, folder, to):
    folder = unbuilt.config.parent / folder
    folder.mkdir(parents=True)
    (folder.parent / "own").mkdir(exist_ok=True)
    (folder / ".env").touch()
    (folder / "link").symlink_to(to.format(config=unbuilt.config))
    unbuilt.configure(public="public", templates="own")
    assert f"{folder / 'link'}: is a link to" in unbuilt.on(TODAY, "build", status=2)
    with pytest.raises(InputError, match="is a link to"):
        DraftSite(load_publication(unbuilt.config), date(2026, 1, 30), print)
    assert not unbuilt.site.exists() and unbuilt.stored_days() == []


def test_a_large_file_is_copied_in_pieces(unbuilt, monkeypatch):
    monkeypatch.setattr("publisher.nightly.sites.Site.targets", lambda *_: [])
    film, length = unbuilt.config.parent / "public/film.mp4", 30_000_000
    film.parent.mkdir()
    film.write_bytes(b"1")
    unbuilt.configure(public="public")
    unbuilt.on(TODAY, "build")
    with film.open("ab") as stream:
        stream.truncate(length)
    tracemalloc.start()
    try:
        unbuilt.on(TODAY, "build")
        assert tracemalloc.get_traced_memory()[1] < length / 2
    finally:
        tracemalloc.stop()
    assert (unbuilt.site / film.name).read_bytes() == film.read_bytes()


DATES = "--from", TODAY, "--to", TODAY
COMMANDS = {
    "proof": ("proof", *DATES, "--config", "{config}", "--to-file", "{to}/p.pdf"),
    "export": ("export", *DATES, "--config", "{config}", "--to-dir", "{to}"),
    "sheet": ("sheet", "boards.txt", "--output", "{to}/s.pdf"),
    "artwork": ("artwork", "boards.txt", "--to-dir", "{to}"),
    "book": ("book", "--config", "book.yaml", "--output", "{to}"),
    "translate": ("translate", "pl", "--to-dir", "{to}"),
    "init": ("init", "{to}"),
}


@pytest.mark.parametrize("command", COMMANDS)
@pytest.mark.parametrize(
    "to", ["config/public", "config/de/static/a", "output/site/a", "shortcut/a", "uploaded/a"]
)
def test_no_command_writes_into_a_published_folder(unbuilt, command, to):
    folder = unbuilt.folder
    for name in "config/public/CNAME", "uploaded/walkthrough.html", "uploaded/game/site.js":
        (folder / name).parent.mkdir(exist_ok=True)
        (folder / name).touch()
    (folder / "shortcut").symlink_to("config/public")
    unbuilt.configure(public="public", translations={"de": {"templates": "de"}})
    before = contents(folder)
    words = [word.format(config=unbuilt.config, to=folder / to) for word in COMMANDS[command]]
    with pytest.raises(InputError, match="would be in the public site"):
        app(words, standalone_mode=False)
    assert contents(folder) == before


def test_a_book_knows_the_publication_beside_it_whatever_its_mistakes(unbuilt, tmp_path_factory):
    far = tmp_path_factory.mktemp("far")
    unbuilt.configure(public=str(far), accent="no colour")
    book = unbuilt.config.with_name("book.yaml")
    refuse_if_published("--output", unbuilt.folder / "volume-1", book)
    with pytest.raises(InputError, match="would be in the public site"):
        refuse_if_published("--output", far / "volume-1", book)
