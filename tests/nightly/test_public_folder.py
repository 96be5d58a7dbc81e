import pytest

from publisher.config.publication import load_publication
from publisher.support.errors import InputError
from tests.nightly.desk import TODAY
from tests.nightly.small import contents, differing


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
    assert "config/public is not a folder" in undrawn.on(TODAY, "build", "--quiet")


@pytest.mark.parametrize("folder", [".", "..", "../output", "../output/ledger"])
def test_it_cannot_hold_the_seed_or_the_ledger(unbuilt, folder):
    (unbuilt.output / "ledger").mkdir(parents=True)
    unbuilt.configure(public=folder)
    with pytest.raises(InputError, match=r"publisher.yaml.*public.*a folder of its own"):
        load_publication(unbuilt.config)
