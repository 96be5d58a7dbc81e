"""Nothing of ours stays that is not due, and nothing of the user's is lost."""

import shutil

import pytest

from publisher.nightly.ownership import Owner, Ownership, leftovers
from tests.nightly.small import Small, contents, differing

pytestmark = pytest.mark.slow

TODAY, AHEAD = "2026-01-30", "2026-02-02"


@pytest.fixture(scope="module")
def ran_ahead(two_days, tmp_path_factory):
    small = Small(shutil.copytree(two_days.folder, tmp_path_factory.mktemp("ahead") / "small"))
    assert small.on(TODAY, "build", "--date", AHEAD, "--publish-future", "--quiet") == ""
    assert (small.site / "archive/2026-01/answers-a4.pdf").exists()
    return small


@pytest.fixture
def ahead(ran_ahead, tmp_path):
    """Published up to 2 February, so with January's collection and key."""
    return Small(shutil.copytree(ran_ahead.folder, tmp_path / "ahead"))


def test_every_run_says_that_the_site_is_ahead_until_it_is_withdrawn(ahead, two_days):
    said = ahead.on(TODAY, "build", "--quiet")
    assert f"up to {AHEAD}" in said and "build --withdraw" in said
    assert "one or the other" in ahead.on(
        TODAY, "build", "--withdraw", "--publish-future", status=2
    )
    ledger = contents(ahead.output / "ledger")
    assert ahead.on(TODAY, "build", "--withdraw", "--date", "2026-01-29", "--quiet") == ""
    assert differing(contents(two_days.site), contents(ahead.site)) == []
    assert ahead.public_days() == two_days.public_days()
    assert contents(ahead.output / "ledger").items() >= ledger.items()
    assert ahead.on(TODAY, "build", "--quiet") == ""


def test_nothing_early_stays_when_the_notes_are_lost(ahead, two_days):
    shutil.rmtree(ahead.site / "daily")
    shutil.rmtree(ahead.output / ".state")
    assert ahead.on(TODAY, "build", "--withdraw", "--quiet") == ""
    assert differing(contents(two_days.site), contents(ahead.site)) == []
    assert not (ahead.output / "set-aside").exists()


def test_early_keys_go_when_the_notes_are_lost_and_the_wait_is_raised(ahead):
    shutil.rmtree(ahead.output / ".state")
    ahead.configure(answers_after_days=30, paper=["a5"])
    ahead.on(AHEAD, "build")
    keys = [path for path in ahead.site.rglob("answers*") if path.suffix != ".css"]
    assert keys == list(ahead.site.rglob("*a4.pdf")) == []


def test_verify_looks_everywhere_and_build_removes_what_is_ours(small, ran_ahead):
    before = contents(small.site)
    shutil.copytree(ran_ahead.site / "archive/2026-02", small.site / "archive/2026-02")
    shutil.copy(ran_ahead.site / "archive/2026-01/answers-a4.pdf", small.site / "archive/2026-01")
    theirs = (
        small.site / "key.pdf",
        small.site / "sheets",
        small.site / f"daily/{TODAY}/answers.txt",
    )
    shutil.copy(small.output / f"print/{TODAY}/answers-a4.pdf", theirs[0])
    theirs[1].symlink_to(small.output / "print")
    theirs[2].write_text("typed out")
    report = small.on(TODAY, "verify", status=1)
    assert "archive/2026-02/index.html: is not due" in report
    assert "archive/2026-01/answers-a4.pdf: is not due" in report
    assert "key.pdf: is a copy of" in report and "sheets: leads to files" in report
    assert "answers.txt: is not due yet" in report
    for path in theirs:
        path.unlink()
    small.on(TODAY, "build")
    assert differing(before, contents(small.site)) == []
    assert not (small.site / "archive/2026-02").exists()


def test_a_new_kind_of_file_is_known_by_its_series(tmp_path):
    due = {"embed/2026-01-30/5x5.html", "static/photo1.png", "404.html"}
    ours = ["embed/2026-02-01/12x12.html"]
    users = ["static/photo2.png", "500.html", "embed/2026-01-30/mine2.html", "blog/2026-01/a.html"]
    for path in *due, *ours, *users:
        (tmp_path / "site" / path).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / "site" / path).touch()
    assert leftovers(tmp_path, {f"site/{path}" for path in due}) == [f"site/{p}" for p in ours]


def test_a_feed_that_is_not_due_is_left_over_only_if_it_names_a_day_that_is_not(tmp_path):
    (tmp_path / "site").mkdir()
    (tmp_path / "site/feed.xml").write_text(f"<id>https://example.org/daily/{AHEAD}/</id>")
    (tmp_path / "site/sitemap.xml").write_text(f"<loc>https://example.org/daily/{TODAY}/</loc>")
    assert leftovers(tmp_path, {f"site/daily/{TODAY}/index.html"}) == ["site/feed.xml"]


def test_the_users_files_at_our_paths_outlast_the_first_build_and_the_notes(unbuilt, two_days):
    mine = {"404.html": b'<a href="gone.html">Mine</a>', "static/favicon.png": b"my icon"}
    (unbuilt.site / "static").mkdir(parents=True)
    for name, data in mine.items():
        (unbuilt.site / name).write_bytes(data)
    assert "404.html is a file of your own" in unbuilt.on(TODAY, "build", "--quiet")
    shutil.rmtree(unbuilt.output / ".state")
    assert unbuilt.on(TODAY, "build", "--redraw", "--quiet") == ""
    assert contents(unbuilt.site) == contents(two_days.site) | mine
    assert "All is well" in unbuilt.on(TODAY, "verify")
    for name in mine:
        (unbuilt.site / name).unlink()
    unbuilt.on(TODAY, "build")
    assert differing(contents(two_days.output), contents(unbuilt.output)) == []


def test_a_file_of_ours_that_was_changed_by_hand_is_never_lost(small):
    front = (small.site / "index.html").read_bytes()
    for name in "404.html", "index.html":
        (small.site / name).write_text("mine")
    (small.site / "rules.html").write_text("<!DOCTYPE")
    assert "index.html may be your own" in small.on(TODAY, "build", "--quiet")
    assert (small.site / "404.html").read_text() == "mine"
    assert (small.site / "index.html").read_bytes() == front
    assert contents(small.output / "set-aside") == {"site/index.html": b"mine"}
    (small.site / "index.html").write_text("mine again")
    small.on(TODAY, "build")
    assert sorted(contents(small.output / "set-aside").values()) == [b"mine", b"mine again"]


def test_the_users_files_are_not_lost_with_the_notes(small):
    aside = ["daily/2019-05-01/index.html", "archive/2019-05/index.html", "static/favicon.png"]
    staying = [f"daily/{TODAY}/talk.html", "archive/2026-01/notes.pdf", "static/photo-20260130.png"]
    for name in *aside, *staying:
        (small.site / name).parent.mkdir(exist_ok=True)
        (small.site / name).write_text("mine")
    shutil.rmtree(small.output / ".state")
    assert "set-aside" in small.on(TODAY, "build", "--quiet")
    assert contents(small.output / "set-aside/site") == dict.fromkeys(aside, b"mine")
    assert {name for name, data in contents(small.site).items() if data == b"mine"} == set(staying)


def test_a_site_of_the_users_with_common_page_names_is_not_taken_for_ours(tmp_path):
    pages = ["site/index.html", "site/rules.html", "site/play.html", "site/archive/index.html"]
    for page in pages:
        (tmp_path / page).parent.mkdir(exist_ok=True)
        (tmp_path / page).write_text("mine")
    ownership = Ownership(tmp_path, {}, redraw=False)
    assert {ownership.owner(page, "a digest") for page in pages} == {Owner.USER}
