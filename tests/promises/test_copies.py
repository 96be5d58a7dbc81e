"""A whole copy of a release's file works beside this version's, or stops the build by name."""

import pytest

from tests.promises.release import NEXT_DAY, command, player_at


def build_and_play(release, files, folder, browser):
    command("build", release.unpack(folder, files), "--date", NEXT_DAY)
    with player_at(browser, folder) as player:
        player.keys("h")
        player.solve()
        player.go("play.html").solve()


@pytest.mark.slow
def test_a_copy_of_all_the_wording_has_every_blank_filled(release, tmp_path, browser):
    build_and_play(release, release.templates(wording=True), tmp_path, browser)
    command("book", tmp_path, "--output", tmp_path / "book")
    command("export", tmp_path, "--from", NEXT_DAY, "--to", NEXT_DAY, "--to-dir", tmp_path / "pack")
