"""An owner's habits with folders and copies, through the real commands."""

import shutil
import sqlite3
from contextlib import closing

import pytest

from publisher.ledger import given_out
from tests.command import ROOT
from tests.nightly.desk import TODAY, TOMORROW
from tests.nightly.small import Small, contents, differing
from tests.promises.release import RELEASE_1_2

MISSING = "the ledger is missing"
ANOTHERS = "belongs to another publication"
KIDS = {"title": "For children", "seed": "another", "sizes": [4]}
FIXTURES = ROOT / "tests" / "fixtures" / "ledger"


@pytest.fixture
def undrawn(monkeypatch):
    monkeypatch.setattr("publisher.nightly.run.all_targets", lambda *_: [])


def built(folder, **settings):
    """A new publication, unless the settings name its folders."""
    small = Small(folder, configure=False)
    small.configure(**{"output": None} | settings)
    small.on(TODAY, "build")
    return small


def beside(small, name, **settings):
    """A copy of the settings in the same folder, with some changed."""
    copy = Small(small.folder / "scratch", configure=False)
    copy.configure(**{"output": None} | settings)
    copy.config = copy.config.replace(small.config.with_name(name))
    return copy


def test_output_can_be_deleted_but_data_cannot(tmp_path):
    small = built(tmp_path, start=TODAY)
    small.on(TODAY, "replace", TOMORROW, "--size", 5)
    small.on(TOMORROW, "build")
    before = contents(tmp_path)
    shutil.rmtree(small.output)
    assert small.on(TOMORROW, "build", "--quiet") == ""
    assert differing(before, contents(tmp_path)) == []

    site = contents(small.site)
    for lost in small.data, small.output / ".state":
        shutil.rmtree(lost)
        assert MISSING in small.on(TOMORROW, "build", "--quiet", status=1)
    small.on(TOMORROW, "build", "--restore-from-site")
    assert differing(site, contents(small.site)) == []


def test_a_ledger_in_the_output_folder_stays_there_and_is_missed(tmp_path, undrawn):
    old = Small(RELEASE_1_2.unpack(tmp_path), configure=False)
    old.on("2026-02-02", "build")
    assert not old.data.exists()
    backup = shutil.copytree(old.output / "ledger", tmp_path / "backup")
    shutil.rmtree(old.output)
    assert MISSING in old.on("2026-02-02", "build", "--quiet", status=1)
    assert not (old.output / "ledger").exists()

    shutil.copytree(backup, old.data / "ledger")
    assert "Set `data: ../data`" in old.on("2026-02-02", "build", status=1)
    old.config.write_text(f"{old.config.read_text('utf-8')}\ndata: ../data\n", "utf-8")
    old.on("2026-02-02", "build")
    assert contents(old.data / "ledger") == contents(backup)
    assert not list(old.config.parent.glob(".*"))


def test_a_ledger_begun_where_one_could_have_been_lost_is_told(tmp_path, undrawn):
    small = Small(tmp_path)
    small.configure(start=None)
    assert "no ledger was found" in small.on(TODAY, "build", "--quiet")


def test_naming_the_output_folder_begins_no_second_ledger(tmp_path, undrawn):
    small = built(tmp_path)
    small.configure(output="../www")
    assert "Set `data: ../data`" in small.on(TODAY, "build", status=1)
    small.configure(output="../www", data="../data")
    assert small.on(TODAY, "build", "--quiet") == ""


def test_a_trial_in_another_folder_has_a_ledger_of_its_own(tmp_path, undrawn):
    small = built(tmp_path, output="../output")
    for _ in range(2):
        small.on(TODAY, "build", "--output", tmp_path / "trial")
        assert (tmp_path / "trial/ledger/2026").is_dir()
        shutil.rmtree(tmp_path / "trial")


def test_days_that_were_only_exported_are_missed_too(tmp_path):
    small = Small(tmp_path)
    small.configure(output=None)
    flags = "--from", TOMORROW, "--to", TOMORROW, "--to-file", tmp_path / "proof.pdf"
    small.on(TODAY, "proof", *flags)
    shutil.rmtree(small.output)
    assert "proof.pdf" in small.on(TODAY, "replace", TOMORROW, "--size", 5)
    for lost in small.output, small.data / "ledger":
        shutil.rmtree(lost)
    assert "given-out.json" in small.on(TODAY, "proof", *flags, status=1)


def test_times_on_the_leaderboard_show_that_there_was_a_ledger(tmp_path, undrawn):
    small = built(tmp_path)
    with closing(sqlite3.connect(small.data / "scores.sqlite3")) as database:
        database.executescript(
            (ROOT / "tests/fixtures/scores/schema-2/scores.sql").read_text("utf-8")
        )
    for lost in small.output, small.data / "ledger":
        shutil.rmtree(lost)
    assert "scores.sqlite3" in small.on(TODAY, "build", status=1)


@pytest.mark.parametrize("names_its_owner", [True, False])
@pytest.mark.parametrize("where", ["beside", "in a sibling"])
def test_a_copy_of_the_settings_needs_folders_of_its_own(tmp_path, undrawn, where, names_its_owner):
    small = built(tmp_path / "first")
    if not names_its_owner:
        (small.data / "ledger/publication.id").unlink()
    if where == "beside":
        copy = beside(small, "kids.yaml", **KIDS)
    else:
        copy = Small(tmp_path / "second")
        copy.configure(**KIDS, output=str(small.output), data=str(small.data))
    before = contents(tmp_path)
    for command in ["build"], ["replace", TOMORROW, "--size", 4]:
        said = copy.on(TOMORROW, *command, status=2)
        assert ANOTHERS in said and "`data: " in said and "`output: " in said
    assert differing(before, contents(tmp_path)) == []
    beside(small, "kids.yaml", **KIDS, data="../kids/data", output="../kids/output").on(
        TODAY, "build"
    )
    assert small.on(TOMORROW, "build", "--quiet") == ""


def test_a_copy_with_its_own_data_does_not_take_over_the_site(tmp_path, undrawn):
    copy = beside(built(tmp_path), "kids.yaml", **KIDS, data="../kids")
    assert "its own `data` and `output`" in copy.on(TODAY, "build", status=1)


def test_a_second_file_for_the_same_puzzles_shares_the_ledger(tmp_path, undrawn):
    small = built(tmp_path)
    owner = (small.data / "ledger/publication.id").read_bytes()
    assert beside(small, "weekly.yaml", weekdays=["sat"]).on(TOMORROW, "build", "--quiet") == ""
    assert (small.data / "ledger/publication.id").read_bytes() == owner


def test_the_owner_may_change_clone_move_and_rename(tmp_path, undrawn):
    small = built(tmp_path / "first")
    small.configure(**KIDS | {"output": None, "sizes": [5]})
    assert small.on(TOMORROW, "build", "--quiet") == ""
    clone = Small(shutil.copytree(small.folder, tmp_path / "clone"), configure=False)
    shutil.rmtree(clone.output)
    moved = Small(small.folder.rename(tmp_path / "moved"), configure=False)
    for each in clone, moved:
        assert each.on("2026-02-01", "build", "--quiet") == ""
    assert contents(clone.data) == contents(moved.data)

    moved.config = moved.config.rename(moved.config.with_name("daily.yaml"))
    assert moved.on("2026-02-01", "build", "--quiet") == ""
    assert ANOTHERS in beside(moved, "publisher.yaml").on("2026-02-01", "build", status=2)


def test_the_records_of_format_1_open_whole(tmp_path, undrawn):
    small = Small(tmp_path)
    small.configure(output=None)
    shutil.copytree(FIXTURES / "records-format-1", small.data)
    small.config.with_name("daily.yaml").write_text("title: The owner\nseed: its own\n")
    assert "daily.yaml" in small.on(TODAY, "build", status=2)
    assert [record.kind for record in given_out.read(small.data)] == ["proof", "pack"]
    for text, fault in ('{"format": 2}', "from a newer version"), ("<<<<<<<", "is damaged"):
        (small.data / "ledger/publication.id").write_text(text)
        assert fault in small.on(TODAY, "build", status=1)


def test_a_catch_up_of_more_than_a_week_is_said(tmp_path, undrawn):
    small = built(tmp_path)
    assert small.on("2026-02-06", "build", "--quiet") == ""
    assert "catching up 8 days" in small.on("2026-02-14", "build", "--quiet")
