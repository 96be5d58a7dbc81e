import json
import os
import re
import shutil
import signal
import subprocess
import sys
import time
from functools import partial
from urllib.parse import urlsplit

import pytest

from publisher.nightly.links import broken_links
from publisher.support.workers import _map_in_workers
from tests.command import ROOT
from tests.nightly.small import Small, contents, differing

pytestmark = pytest.mark.slow

# Two more days, over a month's end: new folders, a new calendar and a collection.
NIGHT = "--date", "2026-02-01"


@pytest.fixture(scope="module")
def undisturbed(two_days, tmp_path_factory):
    small = Small(shutil.copytree(two_days.folder, tmp_path_factory.mktemp("calm") / "small"))
    renames, _ = small.finish(*NIGHT)
    return len(renames), contents(small.output)


def reachable(site):
    pages = ["index.html"]
    for page in pages:
        if (site / page).exists():
            for link in re.findall(r'href="([^":]*\.html)', (site / page).read_text("utf-8")):
                target = os.path.normpath((site / page).parent / urlsplit(link).path)
                if (name := os.path.relpath(target, site)) not in pages:
                    pages.append(name)
    return pages


def assert_whole(small, before, after):
    """Each file is its old self or its new self, and a visitor meets no broken link."""
    for name, data in contents(small.output).items():
        if not name.startswith(".state") and not name.endswith(".part"):
            assert data in (before.get(name), after.get(name)), name
    assert set(small.stored_days()) >= {"2026-01-29", "2026-01-30"}
    assert broken_links(small.site, reachable(small.site)) == []


@pytest.mark.parametrize("share", [0, 0.04, 0.15, 0.3, 0.45, 0.6, 0.8, 0.96, 1])
def test_killed_at_any_moment(small, undisturbed, share):
    renames, after = undisturbed
    before = contents(small.output)
    small.finish(*NIGHT, status=-signal.SIGKILL, KILL_AT=max(1, round(share * renames)))
    assert_whole(small, before, after)
    small.finish(*NIGHT)
    assert differing(after, contents(small.output)) == []


@pytest.mark.parametrize("room", [100, 9_000])
def test_out_of_disk(small, undisturbed, room):
    before = contents(small.output)
    _, message = small.finish(*NIGHT, "--quiet", status=1, MOST_FILE_BYTES=room)
    assert message.count("\n") == 1 and "cannot be written" in message
    assert_whole(small, before, undisturbed[1])
    small.finish(*NIGHT)
    assert differing(undisturbed[1], contents(small.output)) == []


def test_a_change_that_was_killed_and_then_undone_leaves_no_trace(small):
    before = contents(small.output)
    small.configure(title="Dayly Hitori", paper=["a4", "a5"])
    small.finish("--date", "2026-01-30", status=-signal.SIGKILL, KILL_AT=20)
    assert list(small.site.rglob("*a5.pdf"))
    small.configure()
    small.build("2026-01-30")
    assert differing(before, contents(small.output)) == []


def test_of_two_builds_one_works_and_the_other_leaves(small, undisturbed):
    first = small.start(*NIGHT, PAUSE_AT=1)
    assert first.stdout.readline().startswith("rename")
    assert "another build is already running" in small.build(NIGHT[1], status=1).stderr
    first.communicate(timeout=300)
    assert first.returncode == 0
    assert differing(undisturbed[1], contents(small.output)) == []


def test_workers_die_with_their_build():
    script = (
        "import time; from publisher.support.workers import _map_in_workers\n"
        "for _ in _map_in_workers(time.sleep, [0] * 4 + [100] * 9, 2, 1): print(flush=True)"
    )
    process = subprocess.Popen([sys.executable, "-c", script], stdout=subprocess.PIPE, cwd=ROOT)
    for _ in range(4):
        process.stdout.readline()
    time.sleep(0.2)
    process.kill()
    # The workers share this pipe, so it closes only when the last of them has gone.
    assert process.communicate(timeout=60)[0] == b""


def test_ctrl_c_never_reaches_a_worker():
    held = partial(signal.pthread_sigmask, signal.SIG_BLOCK)
    (in_worker,) = _map_in_workers(held, [()], jobs=1, batch=1)
    assert signal.SIGINT in in_worker and signal.SIGINT not in held(())


def test_a_build_that_is_told_to_stop_tidies_up(small):
    build = small.start(*NIGHT, PAUSE_AT=5)
    for _ in range(5):
        build.stdout.readline()
    build.terminate()
    assert build.wait(timeout=60) == 143 and build.communicate()[1] == ""
    assert not (small.output / ".state" / "staging").exists()


def edited(change):
    def edit(text):
        record = json.loads(text)
        change(record)
        return json.dumps(record)

    return edit


def relabel_without_checksum(record):
    del record["checksum"]
    record["puzzles"][0]["level"] = "easy"


@pytest.mark.parametrize(
    ("damage", "message"),
    [
        (lambda text: text[:90], "is not JSON"),
        (lambda text: "[]", "is damaged"),
        (edited(lambda record: record["puzzles"][0]["shaded"].pop()), "checksum is wrong"),
        (edited(relabel_without_checksum), "labelled easy, but is hard"),
        (edited(lambda record: record.update(date="2026-01-29")), "not its own"),
        (edited(lambda record: record.update(format=2)), "from a newer version"),
    ],
)
def test_a_damaged_day_is_named_and_left_alone(small, damage, message):
    path = small.ledger_file("2026-01-30")
    path.write_text(damage(path.read_text()))
    before = contents(small.output)
    for done in small.build(NIGHT[1], status=1), small.verify(status=1):
        assert f"{path}: " in done.stderr and message in done.stderr
    assert differing(before, contents(small.output)) == []


def test_a_day_that_has_left_the_ledger_is_made_again_only_on_purpose(small):
    before = contents(small.output)
    for path in small.output.glob("ledger/**/2026-01-30*"):
        path.unlink()
    for trace in small.output / ".state", small.site / "daily", small.output / "print":
        assert "2026-01-30.json: was stored" in small.build("2026-01-30", status=1).stderr
        shutil.rmtree(trace)
    small.build("2026-01-30")
    assert differing(before, contents(small.output)) == []


def test_new_line_ends_and_indents_are_no_damage(small):
    path, before = small.ledger_file("2026-01-30"), contents(small.site)
    text = json.dumps(json.loads(path.read_text()), indent=2)
    path.write_bytes(text.replace("\n", "\r\n").encode("utf-8-sig"))
    small.build("2026-01-30")
    assert differing(before, contents(small.site)) == []


def test_verify_finds_each_fault_in_the_site_and_redraw_mends_ours(small):
    page = small.site / "daily" / "2026-01-29" / "5x5.html"
    page.write_bytes(page.read_bytes().replace(b"3", b"4"))
    (small.site / "rules.html").unlink()
    (small.site / "daily" / "2030-01-01").mkdir()
    report = small.verify(status=1).stderr
    assert "5x5.html: is not what the ledger" in report
    assert "rules.html: is missing" in report
    assert "links to rules.html, which is not there" in report
    assert "2030-01-01: is not due on the site" in report
    small.build("2026-01-30", "--redraw")
    assert "All is well" in small.verify().stdout


def test_verify_finds_a_board_published_twice(small):
    record = json.loads(small.ledger_file("2026-01-30").read_text())
    del record["checksum"]
    small.ledger_file("2026-01-31").write_text(json.dumps(record | {"date": "2026-01-31"}))
    assert "puzzle repeats that of 2026-01-30" in small.verify(status=1).stderr


def test_the_link_checker_follows_anchors(tmp_path):
    (tmp_path / "a.html").write_text('<a href="b.html#here"></a><a href="b.html#gone"></a>')
    (tmp_path / "b.html").write_text('<p id="here"><a href="https://example.org/x"></a>')
    assert [fault.split(": ")[1] for fault in broken_links(tmp_path)] == [
        "links to b.html#gone, which has no such anchor"
    ]
