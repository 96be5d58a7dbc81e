"""`serve --watch`, and the draft that it serves."""

import re
import shutil
import subprocess
from contextlib import closing, contextmanager
from datetime import date, timedelta
from functools import partial
from http.client import HTTPConnection

import pytest
from playwright.sync_api import expect

from publisher.boardfiles.exchange import to_text
from publisher.config.publication import load_publication
from publisher.nightly.draft import DraftSite
from publisher.nightly.preview import open_server
from publisher.support.errors import InputError, PublisherError
from publisher.support.files import digest
from tests.command import COMMAND, run
from tests.nightly.desk import OWN_5, OWN_6, board, write_boards
from tests.nightly.small import Small, contents, identities


def test_a_draft_has_every_file_of_a_build_and_writes_nothing(owned):
    before = identities(owned.output)
    draft = DraftSite(load_publication(owned.config), date(2026, 2, 1), pytest.fail)
    built = contents(owned.site)
    assert len(built) > 150
    assert [name for name, data in built.items() if digest(draft.file(name)) != digest(data)] == []
    for address in "daily/2026-02-02/index.html", "daily/2026-02-01/answers.html", "../ledger":
        assert draft.file(address) is None
    assert identities(owned.output) == before


def test_a_coming_day_is_drawn_as_its_build_will_draw_it(tmp_path):
    small = Small(tmp_path)
    write_boards(small, OWN_6.board)
    days = {"2026-02-03": {"note": "A guest today", "boards": "own.txt", "setter": "A reader"}}
    small.configure(days=days)
    small.on("2026-01-30", "build")
    before = contents(tmp_path)
    draft = DraftSite(load_publication(small.config), date(2026, 1, 30), print, date(2026, 2, 3))
    assert b"A guest today" in draft.file("index.html") and contents(tmp_path) == before
    small.on("2026-02-03", "build")
    built = contents(small.site)
    assert "daily/2026-02-03/6x6.html" in built
    differing = [name for name, data in built.items() if digest(draft.file(name)) != digest(data)]
    assert [name for name in differing if not name.startswith("game/pool/")] == []

    write_boards(small, board("1234 2143 3412 4321"))
    small.configure(days={"2026-02-05": {"boards": "own.txt"}})
    with pytest.raises(InputError, match="board 1 has more than one answer"):
        DraftSite(load_publication(small.config), date(2026, 2, 3), print, date(2026, 2, 5))


def test_a_busy_port_is_passed_over_unless_it_was_named(monkeypatch):
    with open_server({}.get, 0) as busy:
        port = busy.server_port
        monkeypatch.setattr("publisher.nightly.preview.USUAL_PORTS", range(port, port + 50))
        with open_server({}.get, None) as second:
            assert second.server_port > port
        with pytest.raises(PublisherError, match="choose another with --port"):
            open_server({}.get, port)


@contextmanager
def watched(config, *flags):
    """The preview's address, and the terminal's next lines."""
    command = [COMMAND, "serve", "--watch", "--port", "0", "--config", config, *flags]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as server:
        try:
            lines = (re.search(r"http://\S+", line) for line in server.stderr)
            yield next(filter(None, lines))[0], server.stderr
        finally:
            server.terminate()


def write_in(folder, name, text):
    (folder / name).parent.mkdir(parents=True, exist_ok=True)
    (folder / name).write_text(text)


@pytest.mark.slow
def test_a_coming_day_follows_its_guest_board_and_stores_nothing(browser, tmp_path):
    small, day = Small(tmp_path), date.today() + timedelta(9)
    days = {str(day): {"note": "A guest today", "boards": "../guests/may/own.txt"}}
    small.configure(start=str(day - timedelta(3)), days=days)
    with watched(small.config, "--date", str(day)) as (address, _), browser.new_page() as tab:
        tab.goto(address)
        expect(tab.get_by_role("alert")).to_contain_text("own.txt")
        write_in(tmp_path, "guests/may/own.txt", to_text(OWN_6.board))
        expect(tab.locator("main")).to_contain_text("A guest today")
        tab.wait_for_timeout(1500)  # A folder that is new to the preview brings a second reload.
        # If that comes late, it would cut short a `goto` in the same tab, or a wait for the load.
        with browser.new_page() as game:
            game.goto(f"{address}daily/{day}/6x6.html", wait_until="commit")
            expect(game.get_by_role("gridcell")).to_have_count(36)
            write_in(tmp_path, "guests/may/own.txt", to_text(OWN_5.board))
            expect(game.get_by_role("gridcell")).to_have_count(0)
    assert not small.output.exists()
    assert "needs --watch" in run("serve", "--date", day, status=2).stderr


@pytest.mark.slow
def test_a_translated_page_shows_a_mistake_and_folders_may_come_and_go(browser, tmp_path):
    small = Small(tmp_path)
    settings = {"translations": {"de": {"title": "Des Tages"}}, "templates": "../own"}
    write_in(tmp_path, "own/static/custom.css", "h1 { color: rgb(1, 2, 3) }")
    small.configure(**settings)
    with watched(small.config) as (address, _), browser.new_page() as tab:
        tab.goto(f"{address}de/")
        tab.wait_for_function("navigator.serviceWorker.ready.then(() => true)")
        tab.reload()
        small.configure(**settings, pages=["../words/deep/about.md"])
        expect(tab.get_by_role("alert")).to_contain_text("about.md")
        loads = []
        tab.on("framenavigated", lambda frame: loads.append(frame.url))
        tab.wait_for_timeout(2500)
        assert loads == []
        write_in(tmp_path, "words/deep/about.md", "# About")
        expect(tab.locator(".brand")).to_have_text("Des Tages")

        for blue, pause in (4, 0), (6, 1000):
            shutil.rmtree(tmp_path / "own")
            tab.wait_for_timeout(pause)
            for each in blue, blue + 1:
                write_in(tmp_path, "own/static/custom.css", f"h1 {{ color: rgb(1, 2, {each}) }}")
                expect(tab.locator("h1")).to_have_css("color", f"rgb(1, 2, {each})")
                tab.wait_for_timeout(500)


@pytest.mark.slow
def test_each_kind_of_change_shows_by_itself_before_a_first_build(browser, tmp_path):
    small = Small(tmp_path)
    folder = small.config.parent
    write = partial(write_in, folder)
    write("about.md", "# About\n\nFirst words.")
    (folder / "own").mkdir()
    settings = {"pages": ["about.md"], "templates": "own"}
    small.configure(**settings)
    with watched(small.config) as (address, terminal), browser.new_page() as tab:
        tab.goto(f"{address}about.html")
        write("about.md", "# About\n\nOther words.")
        expect(tab.locator("main")).to_contain_text("Other words.")
        small.configure(**settings, title="Another")
        expect(tab.locator(".brand")).to_have_text("Another")
        write("own/static/custom.css", "h1 { color: rgb(1, 2, 3) }")
        expect(tab.locator("h1")).to_have_css("color", "rgb(1, 2, 3)")
        write("own/wording/site.yaml", "menu: {play: Go}")
        expect(tab.get_by_role("link", name="Go", exact=True)).to_be_visible()

        extends = '{% extends "default/base.html" %}\n'
        write("own/base.html", extends + "{% block footer %}{{ nothing }}{% endblock %}")
        expect(tab.get_by_role("alert")).to_contain_text("base.html:2: 'nothing' is undefined")
        assert "base.html:2: 'nothing' is undefined" in terminal.readline()
        write("own/base.html", extends + "{% block footer %}Mine{% endblock %}")
        expect(tab.locator("footer")).to_contain_text("Mine")
        assert terminal.readline() == "The mistake is mended.\n"
        small.configure(**settings, accent="<b>")
        expect(tab.get_by_role("alert")).to_contain_text("accent: '<b>' is not a colour")
        assert "is not a colour" in terminal.readline()
        small.configure(**settings)
        expect(tab.locator(".brand")).to_have_text("Daily Hitori")

        tab.goto(f"{address}archive")
        tab.locator("[data-day]").last.click()
        tab.locator(".boards a").click()
        tab.wait_for_selector("[data-phase]")
        tab.get_by_role("gridcell").first.click()
        expect(tab.locator("[data-state=shaded]")).to_have_count(1)
        tab.goto(f"{address}play.html")
        expect(tab.get_by_role("gridcell")).to_have_count(25)
    assert not small.output.exists()


def test_a_built_site_is_served_with_nothing_outside_it(tmp_path):
    for name in "secret", "site/index.html", "site/a/index.html", "site/404.html":
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text(name)
    with open_server(tmp_path / "site", 0) as server:

        def get(path):
            with closing(HTTPConnection("127.0.0.1", server.server_port)) as connection:
                connection.request("GET", path)
                server.handle_request()
                reply = connection.getresponse()
                return reply.status, reply.getheader("Location") or reply.read().decode()

        assert get("/a") == (302, "/a/") and get("/a/?b") == (200, "site/a/index.html")
        for path in "/../secret", "/%2e%2e/secret", f"/%2F{tmp_path}/secret", "/%00", "/gone":
            assert get(path) == (404, "site/404.html")
