"""A user's edited copy of a 1.0 script or style is honoured, or else named; it stops nothing."""

import tarfile

import pytest
from playwright.sync_api import expect

from publisher.site.upgrading.release_1_0 import GAME_SCRIPT, files_of_1_0
from tests.browser import our_sources
from tests.support import ROOT, run, write_config


def copy(folder, name, *changes, ending=""):
    """Save an edited copy of a 1.0 file, as an editor on Windows does."""
    address = f"static/{name}"
    text = files_of_1_0()[address]
    for old, new in changes:
        assert old in text
        text = text.replace(old, new, 1)
    (folder / address).parent.mkdir(parents=True, exist_ok=True)
    (folder / address).write_text(text + ending, encoding="utf-8", newline="\r\n")
    return {address: folder / address}


def outcome(theirs, entry=GAME_SCRIPT):
    sources, warnings = our_sources(theirs), []
    sources.warn_of_files_left_out(warnings.append)
    return {name: sources.joined(name) for name in sources.entries()}[entry], warnings


def test_the_files_that_we_compare_with_are_those_of_1_0():
    with tarfile.open(ROOT / "tests" / "fixtures" / "static-1.0.tar.xz") as archive:
        texts = {each.name: archive.extractfile(each).read().decode() for each in archive}
    assert files_of_1_0() == texts


def test_a_copy_with_no_change_to_its_code_is_passed_over(tmp_path):
    theirs = {}
    for address in files_of_1_0():
        theirs |= copy(tmp_path, address.removeprefix("static/"), ending="/* Mine. */")
    ours, sources = our_sources(), our_sources(theirs)
    assert sources.copied() == ours.copied()
    assert all(sources.joined(entry) == ours.joined(entry) for entry in ours.entries())


@pytest.mark.parametrize(
    ("name", "old", "new"),
    [
        ("records", "const MOST_TIMES = 10;", "const MOST_TIMES = 3;"),
        # This line has moved to sharing.js.
        ("panels", "navigator.share({ text })", "navigator.share({ text, title: SITE.title })"),
        ("table", "recordWin(game);", "recordWin(game);\n      self.track?.(game.id);"),
        ("keys", "function listenToKeys(", "const MINE = 1;\nfunction listenToKeys("),
    ],
)
def test_an_edit_is_carried_into_this_versions_game(tmp_path, name, old, new):
    script, warnings = outcome(copy(tmp_path, f"game/{name}.js", (old, new)))
    assert warnings == []
    assert script.count(new) == 1
    assert old in new or old not in script
    assert "table.closeHint()" in script


def test_a_copy_that_fits_is_used_whole_if_its_edit_has_no_place(tmp_path):
    change = "const step = asSeen(ready, marks);", "const step = asSeen(ready, [...marks]);"
    script, warnings = outcome(copy(tmp_path, "game/hints.js", change))
    assert (change[1] in script, warnings) == (True, [])


@pytest.mark.parametrize(
    ("name", "changes", "ending", "reason"),
    [
        ("pool", [("slot + 1", "slot + 2")], "", "has no place for its change at `store.write("),
        ("status", [], "document.title = streakLength();", "uses `streakLength`"),
        ("table", [("recordWin(game);", "recordWin(game, this.#hint);")], "", "uses `#hint`"),
        ("records", [], "function totals() {}", "declares `totals`"),
        ("words", [], "function arrange() {}", "declares `arrange`"),
        ("records", [("const MOST_TIMES = 10;", "")], "", "`MOST_TIMES`"),
    ],
)
def test_a_copy_that_would_break_the_game_is_left_out(tmp_path, name, changes, ending, reason):
    theirs = copy(tmp_path, f"game/{name}.js", *changes, ending=ending)
    script, (warning,) = outcome(theirs)
    assert script == our_sources().joined(GAME_SCRIPT)
    assert warning.startswith(f"{tmp_path}/static/game/{name}.js is written for release 1.0")
    assert reason in warning


def test_a_copy_is_left_out_with_one_that_it_needs(tmp_path):
    theirs = copy(tmp_path, "game/game.js", ("this.date = date;", "this.date = mine(date);"))
    theirs |= copy(tmp_path, "game/pool.js", ("slot + 1", "slot + 2"), ending="function mine() {}")
    script, warnings = outcome(theirs)
    assert (script, len(warnings)) == (our_sources().joined(GAME_SCRIPT), 2)


def test_a_users_own_script_with_the_name_of_a_new_part_replaces_nothing(tmp_path):
    (tmp_path / "clock.js").write_text("function showTownClock() {}")
    theirs = {"static/game/clock.js": tmp_path / "clock.js"}
    assert outcome(theirs) == (our_sources().joined(GAME_SCRIPT), [])
    assert our_sources(theirs).copied().items() >= theirs.items()


def test_an_edited_style_gains_this_versions_rules_and_keeps_its_import_first(tmp_path):
    changes = ("--page: #fbf9f4;", "--page: #fefefe;"), (":root {", "@import url(a.css);\n:root {")
    style, warnings = outcome(copy(tmp_path, "site.css", *changes), "static/site.css")
    assert style.startswith("@import url(a.css);\n")
    assert ("--page: #fefefe;" in style, ".new-day" in style, warnings) == (True, True, [])


def test_a_style_whose_edit_has_no_place_comes_whole_after_ours(tmp_path):
    address = "static/game/game.css"
    theirs = copy(tmp_path, "game/game.css")
    theirs[address].write_text(files_of_1_0()[address].replace(";", " !important;"))
    style, warnings = outcome(theirs, address)
    assert style.index("#close-hint") < style.index(theirs[address].read_text().strip())
    assert warnings == []


@pytest.mark.slow
def test_the_site_is_published_with_the_edits_and_every_run_names_the_misfit(tmp_path, browser):
    own = tmp_path / "config" / "own"
    welcome = 'say("game.status.welcome")', "GREETING"
    greeting = '"use strict";', 'const GREETING = "Good morning";'
    ending = 'document.title = part("puzzle").dataset.date;'
    copy(own, "game/daily.js", welcome, greeting, ending=ending)
    copy(own, "game/table.js", ("recordWin(game);", "recordWin(game); self.won = game.id;"))
    copy(own, "game/pool.js", ("slot + 1", "slot + 2"))
    small = {"sizes": [5], "pool_size": 1, "paper": ["a4"], "start": "2026-02-01"}
    config = write_config(tmp_path, templates="own", **small)
    for _ in range(2):
        done = run("build", "--config", config, "--date", "2026-02-01", "--jobs", 1, "--quiet")
        assert f"warning: {own}/static/game/pool.js is written for release 1.0" in done.stderr
        assert "daily.js" not in done.stderr
    site, errors = tmp_path / "output" / "site", []
    with browser.new_page() as tab:
        tab.on("pageerror", lambda error: errors.append(error))
        tab.goto((site / "daily/2026-02-01/5x5.html").as_uri())
        expect(tab.locator("#status")).to_have_text("Good morning")
        assert tab.title() == "2026-02-01"
        while tab.locator("#result").is_hidden():
            tab.locator("#hint").click()
        assert tab.evaluate("self.won") == "2026-02-01/5"
        tab.goto((site / "play.html").as_uri())
        expect(tab.get_by_role("gridcell")).to_have_count(25)
    assert errors == []


POEM = """`Well done :)

// not a comment \x20
/* nor this */
export const it = ${[1].map((one) => `${one}

`)}
import "./nothing.js";
  "use strict"
`"""


@pytest.mark.parametrize(
    ("name", "changes", "ending"),
    [
        ("records", [], f"// It`s mine.\nconst POEM = {POEM};\n"),
        ("daily", [], f'document.title = /`/.test("`") + {POEM};\n'),
        ("table", [("recordWin(game);", f"recordWin(game);\n      alert({POEM});")], ""),
    ],
)
def test_the_inside_of_a_template_string_is_left_as_it_is(tmp_path, name, changes, ending):
    script, warnings = outcome(copy(tmp_path, f"game/{name}.js", *changes, ending=ending))
    assert (script.count(POEM), warnings) == (1, [])
    assert "table.closeHint()" in script
