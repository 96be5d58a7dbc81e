"""A user's whole copies of a release's templates and wording work beside this version's."""

from itertools import combinations, count
from math import comb

import pytest

from tests.promises.release import NEXT_DAY, RELEASES, command, player_at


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


def build_and_play(release, files, folder, browser):
    command("build", release.unpack(folder, files), "--date", NEXT_DAY)
    with player_at(browser, folder) as player:
        player.keys("h")
        player.solve()
        player.go("play.html").solve()


def test_a_copy_of_every_template(release, tmp_path, browser):
    build_and_play(release, release.templates(), tmp_path, browser)
    command("verify", tmp_path)


@pytest.mark.slow
@pytest.mark.parametrize(("release", "names"), [m for each in RELEASES for m in mixtures(each)])
def test_copies_of_some_templates(release, names, tmp_path, browser):
    files = release.templates()
    build_and_play(release, {name: files[name] for name in names}, tmp_path, browser)


@pytest.mark.slow
def test_a_copy_of_all_the_wording_has_every_blank_filled(release, tmp_path, browser):
    build_and_play(release, release.templates(wording=True), tmp_path, browser)
    command("book", tmp_path, "--output", tmp_path / "book")
    command("export", tmp_path, "--from", NEXT_DAY, "--to", NEXT_DAY, "--to-dir", tmp_path / "pack")
