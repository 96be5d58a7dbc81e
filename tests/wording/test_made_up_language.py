"""Everything that a reader sees comes from the wording, in the form that the wording asks for."""

import json
import re
import threading
from html import unescape
from xml.etree import ElementTree

import pypdf
import pytest

from publisher.cli import app
from publisher.draw import png
from publisher.nightly import preview
from publisher.scores.server import running_beside
from publisher.wording.grammar import plural_form
from tests.book.books import sections, write_book
from tests.browser import served
from tests.command import ROOT, run, write_config
from tests.print.reading import texts
from tests.scores.leaderboard import DAY as SCORED_DAY
from tests.scores.leaderboard import Leaderboard, client_for, key
from tests.scores.test_in_browser import visiting
from tests.site.game.player import Player
from tests.site.reading import all_pages
from tests.wording.made_up import ASKED, LANGUAGE, PLAIN, PLURALS, write_made_up_language

pytestmark = pytest.mark.slow

OWN = {"title": "Хитори", "language": LANGUAGE, "templates": "../templates"}
DAYS = "2026-01-31", "2026-02-01"
ADDRESS = r"(?:https?://)?(?:example\.org|127\.0\.0\.1)\S*"
WORKSHEET_CODE = r"\b[34679CDFHJKMNPRTWX]{5}\b"
NOT_WORDS = re.compile(rf"{ADDRESS}|{WORKSHEET_CODE}|hitori-publisher[ \d.]*")
WATCH = """
    window.seen = new Set();
    const NAMED = ["aria-label", "aria-valuetext", "aria-description", "title", "alt", "abbr",
        "placeholder", "label", "download"];
    window.look = () => {
        const shown = "title, body *:not(script, style, noscript)";
        for (const element of document.querySelectorAll(shown)) {
            for (const name of NAMED) seen.add(element.getAttribute(name));
            for (const node of element.childNodes) if (node.nodeType === 3) seen.add(node.data);
            for (const side of ["::before", "::after"])
                seen.add(getComputedStyle(element, side).content.match(/"(.*)"/)?.[1]);
        }
        return [...seen].filter(Boolean);
    };
"""


def faults(texts):
    """Latin words, forms that were asked for and not given, and plurals that do not fit."""
    found = set()
    for text in texts:
        text = NOT_WORDS.sub("", text)
        found.update(re.findall(r"[A-Za-z]{2,}|\{\w*\}", text))
        found.update(re.findall(f"(?i){ASKED}{PLAIN}.{{0,30}}", text))
        for count, ending in re.findall(rf"(\d+)([{''.join(PLURALS.values())}])", text):
            if ending != PLURALS[plural_form(LANGUAGE, int(count))]:
                found.add(text[:60])
    return found


@pytest.fixture(scope="module")
def drawn():
    """Each line of text that is painted on a picture."""
    lines, write = [], png.write
    with pytest.MonkeyPatch.context() as patch:

        def record(image, mark, *rest):
            lines.append(mark.text)
            write(image, mark, *rest)

        patch.setattr(png, "write", record)
        yield lines


@pytest.fixture(scope="module")
def made(tmp_path_factory, drawn):
    # A book looks at the folders beside its own, which must not be other tests'.
    (folder := tmp_path_factory.mktemp("made-up") / "own").mkdir()
    write_made_up_language(folder / "templates")
    settings = {
        "sizes": [5, 7],
        "start": DAYS[0],
        "paper": "a4",
        "large_print": True,
        "pool_size": 1,
    }
    config = write_config(folder, scores_url="scores/", **settings, **OWN)
    levels = sections((6, "easy", 2), (6, "master", 1))
    book = write_book(
        folder / "config", sections=levels, hints=True, author="Автор", isbn="9780306406157", **OWN
    )
    board = "5x5:4343134315323145124325112"
    for command in (
        ["build", "--date", DAYS[1]],
        ["export", "--from", DAYS[0], "--to", DAYS[1], "--to-dir", folder / "pack", "--sizes", 5],
        ["sheet", board, "--output", folder / "sheet.pdf", "--handouts"],
        ["sheet", board, "--output", folder / "booklet.pdf", "--booklet", "--symbols", "shapes"],
        ["book", "--output", folder / "book"],
    ):
        flags = "--config", book if command[0] == "book" else config, "--jobs", 1
        assert not app(list(map(str, [*command, *flags])), standalone_mode=False)
    return folder


def test_the_check_finds_each_kind_of_fault():
    assert faults(["Page 1", f"{ASKED}{PLAIN}а", "21я", "21ю 5э https://example.org/a"]) == {
        "Page",
        f"{ASKED}{PLAIN}а",
        "21я",
    }


def bookmarks(outline):
    for entry in outline:
        yield from bookmarks(entry) if isinstance(entry, list) else [entry.title]


def test_pdfs(made):
    found = {}
    for path in made.rglob("*.pdf"):
        pdf = pypdf.PdfReader(path)
        about = [pdf.metadata.title or "", pdf.metadata.subject or ""] if pdf.metadata else []
        found[path.name] = faults([*texts(path), *about, *bookmarks(pdf.outline)])
    assert {"interior.pdf", "cover.pdf", "booklet.pdf", "puzzles-a4-large.pdf"} <= found.keys()
    assert {name: words for name, words in found.items() if words} == {}


def test_pictures(made, drawn):
    assert OWN["title"] in drawn
    assert faults(drawn) == set()
    for path in made.glob("pack/*.svg"):
        root = ElementTree.parse(path).getroot()
        assert faults([*root.itertext(), *(e.get("aria-label", "") for e in root.iter())]) == set()


def values_of(data, keys):
    for name, value in data.items() if isinstance(data, dict) else enumerate(data):
        if isinstance(value, dict | list):
            yield from values_of(value, keys)
        elif name in keys:
            yield value


def test_the_feed_and_the_manifests(made):
    site = made / "output" / "site"
    feed = ElementTree.parse(site / "feed.xml").getroot()
    shown = ("title", "subtitle", "summary", "content", "name", "rights")
    said = [e.text or "" for e in feed.iter() if e.tag.partition("}")[2] in shown]
    said += [e.get("title", "") for e in feed.iter()]
    said += values_of(json.loads((made / "pack" / "manifest.json").read_text()), {"alt"})
    for manifest in site.glob("*.webmanifest"):
        said += values_of(json.loads(manifest.read_text()), {"name", "short_name", "description"})
    assert faults(re.sub(r"<[^>]*>", " ", unescape(text)) for text in said) == set()


@pytest.fixture(scope="module")
def tab(made, browser):
    errors = []
    with (
        served(made / "output" / "site") as address,
        browser.new_context(base_url=address, service_workers="block") as profile,
    ):
        profile.add_init_script(WATCH)
        profile.on("weberror", lambda error: errors.append(error.error))
        yield profile.new_page()
    assert errors == []


def test_pages(made, tab):
    found = {}
    for address in all_pages(made / "output"):
        html = (made / "output" / "site" / address).read_text()
        assert f'<html lang="{LANGUAGE}"' in html, address
        named = r'(?:name|property)="(?:og:)?(?:description|title|image:alt)" content="(.*?)"'
        unseen = re.findall(named, html) + re.findall(r"<noscript>(.*?)</noscript>", html, re.S)
        tab.goto(address)
        said = [re.sub(r"<style.*?</style>|<[^>]*>", " ", text) for text in unseen]
        found[address] = faults([*map(unescape, said), *tab.evaluate("look()")])
    assert {address: words for address, words in found.items() if words} == {}


def play_with_hints(tab, address):
    tab.goto(address)
    player = Player(tab).ready()
    player.activate([0, 1])
    for pressed in ["z", "y", "r", "p", "p", "ArrowDown", "o", *"h" * 30]:
        player.keys(pressed)
        said = tab.evaluate("look()")
    assert player.shaded() == player.answer()
    return said


@pytest.mark.parametrize("day", DAYS)
def test_a_daily_game(tab, day):
    assert faults(play_with_hints(tab, f"daily/{day}/7x7.html")) == set()


def test_an_unlimited_game_and_the_link_to_its_board(tab):
    assert faults(play_with_hints(tab, "play.html#7-master")) == set()
    link = tab.text_content("#share-line").split()[-1]
    tab.goto("static/theme.css")
    tab.evaluate("localStorage.clear()")
    assert faults(play_with_hints(tab, link)) == set()


def test_the_leaderboard(made, browser, tmp_path):
    leaderboard = Leaderboard(tmp_path)
    leaderboard.configure(**OWN | {"templates": str(made / "templates")})
    run("build", "--config", leaderboard.config, "--date", SCORED_DAY, "--jobs", 1)
    with running_beside(leaderboard.settings()) as port, client_for(port) as client:
        for other in range(1, 22):
            solve = leaderboard.solve(10_000 * other, f"Игрок {other}")
            client.post("/v1/solves", json=solve, headers=key(other)).raise_for_status()
        behind = preview.Leaderboard("/scores/", port)
        with preview.open_server(leaderboard.output / "site", 0, behind) as site:
            threading.Thread(target=site.serve_forever, args=[0.01], daemon=True).start()
            address = f"http://127.0.0.1:{site.server_port}/daily/{SCORED_DAY}/5x5.html"
            with visiting(browser, address) as player:
                player.wait(35)
                player.activate(player.answer())
                player.page.fill("#scores-name", "Я")
                player.keys("Enter")
                player.page.wait_for_selector("#scores-best td", state="attached")
                player.page.wait_for_selector("#scores-spread [data-you]")
                said = player.page.evaluate(f"() => {{ {WATCH} return look(); }}")
            site.shutdown()
    assert any(f"22{PLURALS['few']}" in text for text in said)
    assert faults(said) == set()


def test_no_script_holds_a_sentence():
    """A game shows only some of what a script can say, so the scripts are read as well."""
    token = re.compile(r"//.*|/\*[\s\S]*?\*/|Error\(.*|(\"(?:[^\"\\\n]|\\.)*\"|`[^`]*`)")
    found = {
        (path.name, literal)
        for path in (ROOT / "templates" / "static").rglob("*.js")
        for literal in token.findall(path.read_text(encoding="utf-8"))
        if re.search(r"\b[A-Z][a-z]+ [a-z]|[a-z]{2}[.!?…][\"`]|\} [a-z]{2,} [a-z$]", literal)
    }
    assert found == set()
