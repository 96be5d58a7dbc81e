"""Nothing stays in the site that is not due, and nothing of the owner's is lost."""

import shutil

import pytest

from publisher.nightly.writer import refresh
from publisher.support.targets import Target
from publisher.support.workers import Workers
from tests.nightly.small import Small, contents, differing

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


@pytest.mark.slow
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


@pytest.mark.slow
def test_nothing_early_stays_when_the_notes_are_lost(ahead, two_days):
    shutil.rmtree(ahead.site / "daily")
    shutil.rmtree(ahead.output / ".state")
    assert "site/archive/2026-02/index.html" in ahead.on(TODAY, "build", "--withdraw", "--quiet")
    assert differing(contents(two_days.site), contents(ahead.site)) == []


@pytest.mark.slow
def test_early_keys_go_when_the_notes_are_lost_and_the_wait_is_raised(ahead):
    shutil.rmtree(ahead.output / ".state")
    ahead.configure(answers_after_days=30, paper=["a5"])
    ahead.on(AHEAD, "build")
    keys = [path for path in ahead.site.rglob("answers*") if path.suffix != ".css"]
    assert keys == list(ahead.site.rglob("*a4.pdf")) == []


@pytest.mark.slow
def test_verify_looks_everywhere_and_build_clears_the_site(small, ran_ahead):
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
    assert "key.pdf: is a copy of" in report and "sheets: is not due" in report
    assert "answers.txt: is not due" in report
    sheets = contents(small.output / "print")
    small.on(TODAY, "build")
    assert contents(small.output / "print") == sheets
    assert (small.output / "set-aside/site/sheets").is_symlink()
    assert differing(before, contents(small.site)) == []
    assert not (small.site / "archive/2026-02").exists()


@pytest.mark.slow
def test_a_night_without_the_notes_is_like_any_other(small):
    shutil.rmtree(small.output / ".state")
    assert small.on("2026-01-31", "build", "--quiet") == ""
    assert not (small.output / "set-aside").exists()


BUILT = {"site/walkthrough.html": b"ours", "site/game/site.js": b"ours", "site/index.html": b"ours"}


def put(output, files):
    for name, data in files.items():
        (output / name).parent.mkdir(parents=True, exist_ok=True)
        (output / name).write_bytes(data)


def build(output, files):
    """The warnings of a build whose targets are these files."""
    said = []
    targets = [Target(name, dict, {name: data}) for name, data in files.items()]
    refresh(output, targets, Workers(1), said.append)
    return "".join(said)


def kept(output):
    return {name: data for name, data in contents(output).items() if not name.startswith(".state")}


def aside(files, folder="set-aside"):
    return {f"{folder}/{name}": data for name, data in files.items()}


def test_an_output_folder_with_other_things_in_it_loses_none(tmp_path):
    staying = dict.fromkeys(["cv.txt", "print/poster.pdf", "site/.git/HEAD", "site/.x"], b"mine")
    going = dict.fromkeys(["site/index.html", "site/blog/.draft", "site/game"], b"mine")
    put(tmp_path, staying | going | {"site/blog/.DS_Store": b"", "site/blog/.a.part": b""})
    (tmp_path / "site/empty/too").mkdir(parents=True)
    said = build(tmp_path, BUILT)
    assert kept(tmp_path) == BUILT | staying | aside(going) and all(name in said for name in going)
    assert not (tmp_path / "site/empty").exists() and not (tmp_path / "site/blog").exists()
    assert build(tmp_path, BUILT) == ""


def test_a_file_that_is_no_longer_claimed_is_deleted_only_if_it_is_as_we_wrote_it(tmp_path):
    gone = dict.fromkeys(["site/a", "site/.env", "print/a", "site/b", "print/b"], b"ours")
    build(tmp_path, BUILT | gone)
    edited = {"site/b": b"mine", "print/b": b"mine"}
    put(tmp_path, edited)
    build(tmp_path, BUILT)
    assert kept(tmp_path) == BUILT | aside(edited)


def test_a_file_deleted_from_public_leaves_though_the_notes_are_lost(tmp_path):
    build(tmp_path, BUILT | {"site/secret.pdf": b"mine"})
    shutil.rmtree(tmp_path / ".state")
    assert "site/secret.pdf" in build(tmp_path, BUILT)
    assert kept(tmp_path) == BUILT | aside({"site/secret.pdf": b"mine"})


def test_each_edit_of_a_page_of_ours_is_kept(tmp_path):
    build(tmp_path, BUILT)
    edits = {"site/index.html": b"my first"}, {"site/index.html": b"my second"}
    for edit in edits:
        put(tmp_path, edit)
        assert "site/index.html" in build(tmp_path, BUILT)
    assert kept(tmp_path) == BUILT | aside(edits[0]) | aside(edits[1], "set-aside/2")


@pytest.mark.parametrize("notes_lost", [False, True])
def test_the_files_that_release_1_left_to_the_owner_are_kept(tmp_path, notes_lost):
    lists = {"site/static/own-files.txt": b"# Format 1. The owner's pages and their pictures.\n"}
    build(tmp_path, BUILT | lists)
    mine = {"site/rules.html": b"mine", "site/404.html": b"mine"}
    put(tmp_path, mine | {"your-files.txt": b"# Your own files\r\nsite/rules.html\r\n"})
    if notes_lost:
        shutil.rmtree(tmp_path / ".state")
    now = BUILT | dict.fromkeys(mine, b"ours")
    build(tmp_path, now)
    assert kept(tmp_path) == now | aside(mine | lists if notes_lost else mine)


def test_a_file_may_become_a_folder_and_a_file_again(tmp_path):
    for files in {"site/a": b"1"}, {"site/a/b/c": b"2"}, {"site/a": b"3"}:
        assert build(tmp_path, files) == "" and kept(tmp_path) == files


def test_the_site_and_its_folders_may_be_links(tmp_path):
    output = tmp_path / "output"
    for folder in output, tmp_path / "www", tmp_path / "disk":
        folder.mkdir()
    (output / "site").symlink_to(tmp_path / "www")
    (output / "site/game").symlink_to(tmp_path / "disk")
    assert build(output, BUILT) + build(output, BUILT) == ""
    assert contents(tmp_path / "disk") == {"site.js": b"ours"}


@pytest.mark.unix
def test_a_claimed_file_stays_where_the_disk_spells_it_in_another_case(tmp_path):
    build(tmp_path, BUILT)
    # Two names for one file, as a disk that ignores case has.
    (tmp_path / "site/Index.html").hardlink_to(tmp_path / "site/index.html")
    assert build(tmp_path, BUILT) == "" and (tmp_path / "site/Index.html").exists()
