import json
import shutil
import signal

import pytest

from publisher import solve
from publisher.ledger.ledger import Ledger
from publisher.support.errors import PublisherError
from tests.command import ROOT
from tests.nightly.desk import OWN_5, OWN_6, TODAY, TOMORROW, board, page, running, write_boards
from tests.nightly.small import Small, contents, differing
from tests.print.reading import boards

FIXTURE = ROOT / "tests" / "fixtures" / "ledger" / "format-2"


@pytest.fixture(scope="module")
def stored_ahead(two_days, tmp_path_factory):
    small = Small(shutil.copytree(two_days.folder, tmp_path_factory.mktemp("desk") / "small"))
    small.on(TODAY, "build", "--date", TOMORROW)
    return small


@pytest.fixture
def desk(stored_ahead, tmp_path):
    """Tomorrow is stored and has its sheets, but is not public."""
    return Small(shutil.copytree(stored_ahead.folder, tmp_path / "desk"))


def replace(small, *flags, day=TOMORROW, size=5, status=0):
    return small.on(TODAY, "replace", day, "--size", size, *flags, status=status)


def test_the_new_board_runs_and_nothing_stored_is_altered(desk):
    before, (old,) = contents(desk.output / "ledger"), running(desk, TOMORROW).puzzles
    assert "no record of a pack or proof" in replace(desk)
    (new,) = running(desk, TOMORROW).puzzles
    assert new.level == old.level and new.board.fingerprint() != old.board.fingerprint()
    assert before.items() <= contents(desk.output / "ledger").items()
    (printed,) = boards(desk.output / "print" / TOMORROW / "puzzles-a4.pdf")
    assert printed.grid == [list(row) for row in new.board.grid]
    assert "Proved 4 puzzles" in desk.on(TODAY, "verify")
    desk.on(TOMORROW, "build")
    numbers = ",".join(str(number) for row in new.board.grid for number in row)
    assert numbers in page(desk, f"daily/{TOMORROW}/5x5.html")


def test_a_rejected_board_never_returns_and_the_history_shows_each(desk):
    first = running(desk, TOMORROW).puzzles[0]
    own = write_boards(desk, OWN_6.board, OWN_5.board)
    assert "which is medium" in replace(desk, "--with", own, "--setter", "Guest")
    assert "already has that" in replace(desk, "--with", own)
    replace(desk, "--with", own, size=6)
    assert running(desk, TOMORROW).setters == {5: "Guest"}
    replace(desk)
    assert running(desk, TOMORROW).setters == {} and running(desk, TOMORROW).puzzles[1] == OWN_6
    for rejected in first, OWN_5:
        source = write_boards(desk, rejected.board)
        for day in TOMORROW, "2026-02-05":
            assert "never returns" in replace(desk, "--with", source, day=day, status=2)
    lines = [
        line.strip() for line in desk.on(TODAY, "history", TOMORROW).split("\n") if ":" in line
    ]
    assert lines == [
        *("First stored:", f"5×5 {first.level}, generated: replaced"),
        *(f"Replacement 1, made on {TODAY}:", "5×5 medium, set by Guest: replaced"),
        *(f"Replacement 2, made on {TODAY}:", "6×6 easy, set by hand: runs"),
        *(f"Replacement 3, made on {TODAY}:", f"5×5 {first.level}, generated: runs"),
    ]


@pytest.mark.slow
def test_the_packs_and_proofs_that_show_the_old_board_are_named(desk):
    def give_out(command, option, name, day):
        desk.on(TODAY, command, "--from", day, "--to", day, option, desk.folder / name)

    give_out("proof", "--to-file", "shows.pdf", TOMORROW)
    give_out("proof", "--to-file", "later.pdf", "2026-02-01")
    give_out("export", "--to-dir", "shows-its-answer", "2026-02-01")
    said = replace(desk)
    assert "shows.pdf" in said and "shows-its-answer" in said and "later.pdf" not in said
    assert "All is well" in desk.on(TODAY, "verify")


def test_refusals_change_nothing(desk):
    ambiguous = write_boards(desk, board("1234 2143 3412 4321"))
    before = contents(desk.output)
    assert "is public" in replace(desk, day=TODAY, status=2)
    assert "has no 9×9" in replace(desk, size=9, status=2)
    assert "no board of 5×5" in replace(desk, "--with", ambiguous, status=2)
    said = replace(desk, "--with", ambiguous, size=4, day="2026-03-01", status=2)
    assert "own.txt: board 1 has more than one answer (`hitori-publisher mend`" in said
    short = write_boards(desk, board("12345 23451 34512 45123"))
    assert "is not square" in replace(desk, "--with", short, status=2)
    assert differing(before, contents(desk.output)) == []


@pytest.mark.slow
def test_a_day_that_was_ever_on_the_site_is_refused(desk):
    desk.on(TOMORROW, "build")
    assert "has been on the site" in replace(desk, status=2)
    desk.on(TODAY, "build", "--withdraw")
    assert "has been on the site" in replace(desk, status=2)


@pytest.mark.slow
@pytest.mark.parametrize("rename", range(1, 7))
def test_a_kill_leaves_the_old_board_or_the_new(desk, rename):
    old, own = running(desk, TOMORROW).puzzles, write_boards(desk, OWN_5.board)
    flags, world = (TOMORROW, "--size", "5", "--with", own), {"NOW": f"{TODAY}T12:00Z"}
    desk.finish(*flags, command="replace", status=-signal.SIGKILL, KILL_AT=rename, **world)
    assert running(desk, TOMORROW).puzzles in (old, (OWN_5,))
    desk.on(TODAY, "build")
    assert "All is well" in desk.on(TODAY, "verify")


@pytest.fixture
def stored(unbuilt):
    shutil.copytree(FIXTURE, unbuilt.output / "ledger")
    return unbuilt


def replacement(small, number):
    return small.output / "ledger" / "2026" / f"{TOMORROW}-replacement-{number}.json"


def test_a_format_2_ledger_opens_whole(stored):
    ledger = Ledger(stored.output / "ledger")
    (day,) = ledger.in_order()
    held = [json.loads(replacement(stored, number).read_text())["puzzles"][0] for number in (1, 2)]
    assert day == running(stored, TOMORROW) and day.setters == {6: "A guest"}
    assert [[list(row) for row in p.board.grid] for p in day.puzzles] == [p["grid"] for p in held]
    assert len(ledger.fingerprints) == 3


def test_the_day_dated_9999_is_skipped_and_no_longer_written(desk):
    replace(desk)
    notice = desk.output / "ledger/9999/9999-12-31.json"
    assert not notice.parent.exists()
    notice.parent.mkdir()
    notice.write_text('{"format":2,"notice":"This is not a day."}')
    assert desk.on(TODAY, "build", "--quiet") == ""


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"replacement": 2}, "it is not replacement 1"),
        ({"format": 3}, "from a newer version"),
        ({"checksum": "0"}, "its checksum is wrong"),
    ],
)
def test_a_damaged_replacement_is_named(stored, change, message):
    path = replacement(stored, 1)
    record = json.loads(path.read_text())
    del record["checksum"]
    path.write_text(json.dumps(record | change))
    with pytest.raises(PublisherError, match=f"{path.name}: .*{message}"):
        Ledger(stored.output / "ledger")


def test_a_replacement_may_have_another_level_and_strength(desk):
    assert "which is hard" in replace(desk, "--level", "tough hard")
    solution = solve(running(desk, TOMORROW).puzzles[0].board)
    assert (solution.strength, solution.level) == ("tough", "hard")
    assert "gentle, usual, tough" in replace(desk, "--level", "mild hard", status=2)
    assert "keeps its true level" in replace(desk, "--level", "hard", "--with", "-", status=2)
