"""A whole copy of a release's file works beside this version's, or stops the build by name."""

import re
from itertools import combinations, count
from math import comb
from unittest.mock import ANY

import pytest
from playwright.sync_api import expect

from publisher.site.joining import COPY_AGAIN
from tests.promises.release import NEXT_DAY, RELEASE_1_0, RELEASE_1_1, RELEASES, command, player_at


def mixtures(release):
    """The fewest sets of copies in which each meets this version's form of every other file.

    Each file is copied in its own half of the sets. No half lies within another, so of any two
    files, each is somewhere copied without the other.
    """
    names = sorted(release.templates())
    sets = next(number for number in count(2) if comb(number, number // 2) >= len(names))
    halves = dict(zip(names, combinations(range(sets), sets // 2), strict=False))
    for number in range(sets):
        copied = [name for name in names if number in halves[name]]
        yield pytest.param(release, copied, id=f"{release}-{number}")
    yield pytest.param(release, names, id=f"{release}-all")


def build_and_play(release, files, folder, browser):
    """Each copy at which the build stops is deleted, as its message says. Gives their names."""
    release.unpack(folder, files)
    refused = []
    while (done := command("build", folder, "--date", NEXT_DAY, status=ANY)).returncode:
        named = re.search(rf"{re.escape(str(folder))}/own/([^:]+):", done.stderr)
        assert named, done.stderr
        refused.append(named[1])
        (folder / "own" / named[1]).unlink()
    with player_at(browser, folder) as player:
        player.keys("t", "x", "q", "h")
        player.solve()
        player.go("play.html").solve()
        player.page.goto(player.page.url.partition("play.html")[0] + "worksheet.html")
        expect(player.page.locator("#pages > *").first).to_be_visible()
    return refused


@pytest.mark.parametrize(
    ("release", "name", "cause"),
    [
        (RELEASE_1_0, "static/game/store.js", ": lacks `"),
        (RELEASE_1_0, "static/game/daily.js", ": uses `Game` without importing it"),
        (RELEASE_1_0, "play/marks.html", ":3: static/game/words.js is not published by itself"),
        (RELEASE_1_1, "static/game/game.js", ": lacks `endTrial`, which our scripts use"),
        (RELEASE_1_0, "static/game/game.css", ": has no rule for `#"),
        (RELEASE_1_1, "static/game/board.css", ": has no rule for `data-copy`"),
        (RELEASE_1_1, "play/game.html", ': has no element with id="trial"'),
        (RELEASE_1_1, "play/panels.html", ': has no element with id="circle-first"'),
        (RELEASE_1_1, "worksheet.html", ': has no element with id="key-only"'),
    ],
    ids=str,
)
def test_a_copy_that_cannot_work_stops_the_build(release, name, cause, tmp_path):
    release.unpack(tmp_path, {name: release.templates()[name]})
    said = command("build", tmp_path, "--date", NEXT_DAY, "--quiet", status=2).stderr
    assert f"{tmp_path / 'own' / name}{cause}" in said and COPY_AGAIN in said
    game = "site/daily/2026-01-31/5x5.html"
    assert (tmp_path / "output" / game).read_bytes() == release.archived("output")[game]


@pytest.mark.slow
@pytest.mark.parametrize(("release", "names"), [m for each in RELEASES for m in mixtures(each)])
def test_no_copies_give_a_dead_game(release, names, tmp_path, browser):
    files = release.templates()
    refused = build_and_play(release, {name: files[name] for name in names}, tmp_path, browser)
    assert not {"base.html", "day.html", "rules.html"} & {*refused}


@pytest.mark.slow
def test_a_copy_of_all_the_wording_has_every_blank_filled(release, tmp_path, browser):
    assert build_and_play(release, release.templates(wording=True), tmp_path, browser) == []
    command("book", tmp_path, "--output", tmp_path / "book")
    command("export", tmp_path, "--from", NEXT_DAY, "--to", NEXT_DAY, "--to-dir", tmp_path / "pack")
