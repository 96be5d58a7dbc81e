"""Styles and scripts are joined, and their addresses follow their content."""

import json
import os
import re
import subprocess
from collections import Counter
from html import unescape

import pytest
from rjsmin import jsmin

from publisher.config.publication import load_publication
from publisher.site.joining import Sources, declared_names
from publisher.site.pages import versioned_theme
from publisher.site.theme import Theme
from publisher.support.errors import InputError
from publisher.support.files import digest
from publisher.wording.branding import Branding
from tests.browser import node_module, our_sources
from tests.command import ROOT, publish, write_config
from tests.site.reading import all_pages, page


def write(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text, encoding="utf-8")
    return {name: folder / name for name in files}


def test_every_style_and_script_is_linked_with_its_hash(sample):
    linked = set()
    for address in all_pages(sample):
        found = re.findall(r'(?:src|href)="([^"]+\.(?:js|css)\b[^"]*)"', page(sample, address))
        folder = (sample / "site" / address).parent
        # 404.html is shown at any address, so its links start from the host.
        paths = (re.sub("^/(hitori/)?", "", unescape(link)) for link in found)
        linked |= {(folder / path).resolve() for path in paths}
    assert len(linked) >= 8
    for link in linked:
        name, version = link.name.split("?v=")
        assert digest(link.with_name(name).read_bytes()).startswith(version)


@pytest.mark.parametrize(
    ("files", "settings", "changed"),
    [
        ({"static/game/taps.js": "// Mine"}, {}, {"static/game/play.js"}),
        ({"static/site.css": "p {}"}, {}, {"static/site.css"}),
        ({"static/custom.css": "p {}"}, {}, {"static/custom.css"}),
        ({}, {"accent": "#336699"}, {"static/theme.css"}),
        ({"wording/game.yaml": "controls: {hint: Indice}"}, {}, {"game/site.js"}),
    ],
)
def test_a_change_gives_a_new_address_to_what_it_changes(tmp_path, files, settings, changed):
    def versions(**settings):
        config = load_publication(write_config(tmp_path, **settings))
        return versioned_theme(config, Theme.of(config, Branding.of(config))).versions

    before = versions()
    write(tmp_path / "config" / "own", {"static/map.txt": "", **files})
    after = versions(templates="own", **settings)
    differing = {address for address in after if after[address] != before.get(address)}
    assert changed <= differing
    assert "static/stepper.js" not in differing


def test_no_name_is_declared_twice_in_a_joined_script():
    sources = our_sources()
    for entry in sources.entries():
        texts = [(ROOT / "templates" / part).read_text() for part in sources.in_order(entry)]
        names = Counter(name for text in texts for name in declared_names(text))
        assert [name for name, count in names.items() if count > 1] == [], entry


def test_parts_come_first_and_once_and_the_users_own_files_are_left_alone(tmp_path):
    ours = {
        "main.js": 'import {\n  b,\n} from "./b.js";\nimport "./a.js";\n  /* c\n d */ main(b);',
        "b.js": 'import { a } from "./a.js";\n// Why.\nexport const b = a;',
        "a.js": "export const a = 1;",
        "main.css": '@import "./a.css";\nmain {}',
        "a.css": "a {}",
    }
    mine = 'import "./a.js";\n// Mine.\nexport const b = a + 1'
    theirs = {"b.js": mine, "a.css": "b {}", "mine.js": "export default 1;"}
    sources = Sources(write(tmp_path / "ours", ours), write(tmp_path / "theirs", theirs))
    assert sources.entries() == ["main.js", "main.css"]
    assert list(sources.copied()) == ["mine.js"]
    assert "const a=1;\n\n// Mine.\nconst b = a + 1\n;\nmain(b);\n" in sources.joined("main.js")
    assert sources.joined("main.css") == "b {}\nmain {}\n"


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('import "./gone.js";', "a.js: imports gone.js, which is not there"),
        ('import "./b.js";\nimport { b as c } from "./b.js";', "a.js:2: this import cannot be"),
        ('import "./b.js";\nlet b;', "a.js: declares `b`, and so does b.js; give yours another"),
        ('import { c } from "./b.js";', "a.js: imports `c`, which no script has"),
        ("\n\nexport default 1;", "a.js:3: this export cannot be joined"),
    ],
)
def test_a_script_that_cannot_be_joined_is_named(tmp_path, text, message):
    ours = write(tmp_path / "ours", {"a.js": 'import "./b.js";', "b.js": "export const b = 1;"})
    with pytest.raises(InputError, match=re.escape(f"theirs{os.sep}") + message):
        Sources(ours, write(tmp_path / "theirs", {"a.js": text})).joined("a.js")


@pytest.mark.slow
def test_a_users_part_takes_the_place_of_ours_in_the_game(tmp_path, browser):
    keys = (ROOT / "templates/static/game/keys.js").read_text() + "document.title += ' own';"
    write(tmp_path / "config" / "own", {"static/game/keys.js": keys})
    small = {"sizes": [5], "pool_size": 1, "paper": ["a4"], "start": "2026-02-01"}
    site = publish(tmp_path, templates="own", **small) / "site"
    with browser.new_page() as tab:
        tab.goto((site / "daily/2026-02-01/5x5.html").as_uri())
        tab.get_by_role("gridcell").nth(3).click()
        assert tab.locator("[data-state=shaded]").count() == 1
        assert tab.title().endswith(" own")


POEM = """`Well done :)

// not a comment \x20
export const it = ${[1].map((one) => `${one}

`)}
import "./nothing.js";
`"""


def test_the_inside_of_a_users_template_string_is_left_as_it_is(tmp_path):
    keys = (ROOT / "templates/static/game/keys.js").read_text() + f"// It`s mine.\nalert({POEM});"
    sources = our_sources(write(tmp_path, {"static/game/keys.js": keys}))
    assert sources.joined("static/game/play.js").count(POEM) == 1


def test_shrinking_changes_no_scripts_meaning():
    """rjsmin does not understand one template string inside another."""
    paths = (ROOT / "templates" / "static").rglob("*.js")
    texts = {str(path): path.read_text(encoding="utf-8") for path in paths}
    compare = """
        const tree = (text) => JSON.stringify(
            require("espree").parse(text, { ecmaVersion: "latest", sourceType: "module" }),
            (key, value) => (["start", "end"].includes(key) ? undefined
                : typeof value === "bigint" ? String(value) : value));
        for (const [name, text, shrunk] of JSON.parse(require("fs").readFileSync(0, "utf8")))
            if (tree(text) !== tree(shrunk)) console.log(name);"""
    done = subprocess.run(
        ["node", "-e", compare],
        input=json.dumps([(name, text, jsmin(text)) for name, text in texts.items()]),
        cwd=node_module("espree").parent,
        capture_output=True,
        text=True,
    )
    assert texts and (done.returncode, done.stdout, done.stderr) == (0, "", "")
