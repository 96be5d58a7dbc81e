"""`serve --watch`, and the draft that it serves."""

import re
import subprocess
from contextlib import closing, contextmanager
from datetime import date
from http.client import HTTPConnection

import pytest
from playwright.sync_api import expect

from publisher.config.publication import load_publication
from publisher.nightly.draft import DraftSite
from publisher.nightly.preview import open_server
from publisher.support.files import digest
from tests.command import COMMAND
from tests.nightly.small import Small, contents, identities


def test_a_draft_has_every_file_of_a_build_and_writes_nothing(owned, tmp_path):
    before = identities(owned.output)
    draft = DraftSite(load_publication(owned.config), date(2026, 2, 1), tmp_path, pytest.fail)
    built = contents(owned.site)
    assert len(built) > 150
    assert [name for name, data in built.items() if digest(draft.file(name)) != digest(data)] == []
    for address in "daily/2026-02-02/index.html", "daily/2026-02-01/answers.html", "../ledger":
        assert draft.file(address) is None
    assert identities(owned.output) == before and not any(tmp_path.iterdir())


@contextmanager
def watched(config):
    command = [COMMAND, "serve", "--watch", "--port", "0", "--config", config]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as server:
        try:
            yield re.search(r"http://\S+", server.stderr.readline())[0], server.stderr
        finally:
            server.terminate()


@pytest.mark.slow
def test_each_kind_of_change_shows_by_itself_before_a_first_build(browser, tmp_path):
    small = Small(tmp_path)
    folder = small.config.parent

    def write(name, text):
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)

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
        small.configure(**settings, accent="<b>")
        expect(tab.get_by_role("alert")).to_contain_text("accent: '<b>' is not a colour")
        assert "is not a colour" in terminal.readline()
        small.configure(**settings)
        expect(tab.locator(".brand")).to_have_text("Daily Hitori")

        tab.goto(f"{address}archive")
        tab.locator("[data-day]").last.click()
        tab.locator(".boards a").click()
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
