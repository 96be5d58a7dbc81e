"""The record's rules, through the real commands. Nothing is drawn, so these are quick."""

import json
import shutil
from datetime import date

import pytest

from publisher.engine.board import Board
from publisher.ledger import distinct
from publisher.ledger.ledger import Ledger
from publisher.ledger.pool import make_pool
from publisher.support.errors import PublisherError
from publisher.support.workers import Workers
from tests.command import ROOT, run
from tests.nightly.desk import OWN_5, OWN_6, TODAY, TOMORROW, running, write_boards
from tests.nightly.small import Small, contents, differing
from tests.print import reading

AHEAD = "2026-02-02"
FORMAT_3 = ROOT / "tests" / "fixtures" / "ledger" / "format-3"


def replace(small, *flags, on=TODAY, day=TOMORROW, status=0):
    return small.on(on, "replace", day, "--size", 5, *flags, status=status)


def forget(small):
    shutil.rmtree(small.output / ".state")


def reached(small):
    return str(small.days(TODAY).reach.through)


def replacement(small, number=1):
    return small.ledger_file(f"{TOMORROW}-replacement-{number}")


def clone(small, name):
    """Another copy of the settings and the ledger, as git would make."""
    other = Small(small.folder / name)
    shutil.copytree(small.output / "ledger", other.output / "ledger")
    return other


def merge(source, into):
    """Like git, this fails if the two have other bytes under one name."""
    theirs, ours = contents(source.output / "ledger"), contents(into.output / "ledger")
    assert [name for name in theirs.keys() & ours.keys() if theirs[name] != ours[name]] == []
    shutil.copytree(source.output / "ledger", into.output / "ledger", dirs_exist_ok=True)


def test_a_clock_set_back_unpublishes_nothing(undrawn):
    undrawn.on(AHEAD, "build")
    forget(undrawn)
    assert f"already shows days up to {AHEAD}" in undrawn.on(TODAY, "build")
    assert reached(undrawn) == AHEAD


def test_today_cannot_be_replaced_even_before_it_is_built(undrawn):
    assert "is public" in replace(undrawn, day=TODAY, status=2)
    assert undrawn.stored_days() == []


def test_a_withdrawn_day_is_never_replaced_and_returns_on_its_date(undrawn):
    undrawn.on(TODAY, "build", "--date", AHEAD, "--publish-future")
    ledger, shown = contents(undrawn.output / "ledger"), running(undrawn, TOMORROW)
    undrawn.on(TODAY, "build", "--withdraw")
    forget(undrawn)
    assert "has been on the site" in replace(undrawn, status=2)
    assert undrawn.on(TODAY, "build", "--quiet") == "" and reached(undrawn) == TODAY
    undrawn.on(TOMORROW, "build")
    assert reached(undrawn) == TOMORROW and running(undrawn, TOMORROW) == shown
    assert ledger.items() <= contents(undrawn.output / "ledger").items()


def test_a_replacement_runs_only_if_it_reaches_the_host_in_time(undrawn):
    undrawn.on(TODAY, "build")
    editor, prompt_host = clone(undrawn, "editor"), clone(undrawn, "prompt")
    replace(editor, "--with", write_boards(editor, OWN_5.board))
    merge(editor, prompt_host)
    assert prompt_host.on(TOMORROW, "build", "--quiet") == ""
    assert running(prompt_host, TOMORROW).puzzles == (OWN_5,)

    undrawn.on(TOMORROW, "build")
    public = running(undrawn, TOMORROW).puzzles
    merge(editor, undrawn)
    forget(undrawn)
    said = undrawn.on(TOMORROW, "build", "--quiet")
    assert f"{replacement(undrawn)}: this replacement came too late" in said
    assert running(undrawn, TOMORROW).puzzles == public != (OWN_5,)
    assert "set by hand: came too late" in undrawn.on(TOMORROW, "history", TOMORROW)
    merge(undrawn, editor)
    assert running(editor, TOMORROW).puzzles == public
    replacement(undrawn).unlink()
    assert undrawn.on(TOMORROW, "build", "--quiet") == ""


def test_two_copies_that_build_on_different_nights_merge(undrawn):
    undrawn.on(TODAY, "build")
    other = clone(undrawn, "other")
    for night in TOMORROW, "2026-02-01", AHEAD:
        undrawn.on(night, "build")
    other.on("2026-02-01", "build")
    merge(other, undrawn)
    assert undrawn.on(AHEAD, "build", "--quiet") == "" and reached(undrawn) == AHEAD


def test_a_replacement_may_be_taken_back_until_its_day_is_public(undrawn):
    undrawn.on(TODAY, "build", "--date", TOMORROW)
    first = running(undrawn, TOMORROW).puzzles
    replace(undrawn)
    undrawn.on(
        TODAY, "replace", TOMORROW, "--size", 6, "--with", write_boards(undrawn, OWN_6.board)
    )
    replacement(undrawn, 1).unlink()
    assert "replacement-1.json: has gone" in undrawn.on(TODAY, "build", "--quiet")
    assert running(undrawn, TOMORROW).puzzles == (*first, OWN_6)
    assert undrawn.on(TOMORROW, "build", "--quiet") == ""

    for path in replacement(undrawn, 2), undrawn.ledger_file(TOMORROW):
        path.unlink()
        assert "too late" in undrawn.on(AHEAD, "build", "--quiet")
        assert running(undrawn, TOMORROW).puzzles == (*first, OWN_6)
        assert undrawn.on(AHEAD, "build", "--restore-from-site", "--quiet") == ""


def test_a_public_day_outlasts_its_own_file_but_the_run_fails(undrawn):
    write_boards(undrawn, OWN_6.board)
    undrawn.configure(days={TODAY: {"boards": "own.txt", "setter": "A guest"}})
    undrawn.on(TODAY, "build")
    public, own_file = running(undrawn, TODAY), undrawn.ledger_file(TODAY).read_bytes()
    undrawn.ledger_file(TODAY).unlink()
    undrawn.configure(seed="another")
    said = undrawn.on(TOMORROW, "build", status=1)
    assert "was stored, and is now missing" in said and "`build --restore-from-site`" in said
    assert running(undrawn, TODAY) == public and reached(undrawn) == TOMORROW
    assert undrawn.on(TOMORROW, "build", "--restore-from-site", "--quiet") == ""
    assert undrawn.ledger_file(TODAY).read_bytes() == own_file


@pytest.mark.parametrize("name", [f"2026/{TODAY}.json", f"public/2026/{TODAY}-public.json"])
def test_an_edited_file_is_refused_by_its_checksum(undrawn, name):
    undrawn.on(TODAY, "build")
    path = undrawn.output / "ledger" / name
    record = json.loads(path.read_text())
    record["puzzles"][0]["grid"].reverse()
    path.write_text(json.dumps(record))
    with pytest.raises(PublisherError, match=f"{path.name}: .* its checksum is wrong"):
        Ledger(undrawn.output / "ledger")


@pytest.fixture
def same_first_draw(monkeypatch):
    """Every daily order, of any date, first draws the same board, as by a very bad chance."""
    generate = distinct.generate

    def unlucky(order, *others):
        *_, last = order.seed.split("\n")
        first_draw = not last.isdigit() and "pool" not in last
        if first_draw:
            return generate(type(order)(order.size, order.level, "one"))
        return generate(order, *others)

    monkeypatch.setattr(distinct, "generate", unlucky)


def test_neither_a_new_day_nor_a_replacement_repeats_a_stored_board(undrawn, same_first_draw):
    undrawn.configure(levels="easy", sizes=[7])
    undrawn.on(TODAY, "build")
    undrawn.on(TODAY, "build", "--date", TOMORROW)
    for _ in range(2):
        undrawn.on(TODAY, "replace", TOMORROW, "--size", 7)
    assert len(Ledger(undrawn.output / "ledger").fingerprints) == 5


def pool_board(small, day):
    pool = make_pool(small.days(day).config, date.fromisoformat(day), Workers(1))
    return pool[-1].puzzles[0].board


def test_a_board_that_was_ever_in_the_pool_is_refused(undrawn):
    undrawn.on(TODAY, "build")
    mirrored = write_boards(undrawn, Board(pool_board(undrawn, TODAY).grid[::-1]))
    undrawn.on("2026-02-20", "build")
    forget(undrawn)
    fault = f"own.txt: board 1 was among the site's unlimited boards on {TODAY}"
    assert fault in replace(undrawn, "--with", mirrored, day="2026-03-01", status=2)
    undrawn.configure(days={"2026-02-21": {"boards": "own.txt"}})
    assert fault in undrawn.on("2026-02-20", "build", "--date", "2026-02-21", "--quiet")
    assert undrawn.stored_days()[-1] == "2026-02-20"

    said = undrawn.on("2026-02-21", "build", "--quiet")
    assert fault in said and "2026-02-21 has come, so it runs without" in said
    (ran,) = running(undrawn, "2026-02-21").puzzles
    assert ran.board.fingerprint() != pool_board(undrawn, TODAY).fingerprint()
    assert "board 1 is not used" in undrawn.on("2026-02-22", "build", "--quiet")


def test_the_pool_leaves_out_a_board_that_is_set_for_a_day(undrawn):
    board = pool_board(undrawn, TOMORROW)
    write_boards(undrawn, board)
    undrawn.configure(days={AHEAD: {"boards": "own.txt"}})
    for night in TODAY, TOMORROW, AHEAD:
        undrawn.on(night, "build")
    assert running(undrawn, AHEAD).puzzles[0].board == board
    assert undrawn.days(AHEAD).reach.day_in_pool(board.fingerprint()) is None


def test_a_days_file_gives_the_board_that_runs(undrawn):
    replace(undrawn)
    replace(undrawn, "--with", write_boards(undrawn, OWN_5.board))
    day, grid = undrawn.ledger_file(TOMORROW), [list(row) for row in OWN_5.board.grid]
    solved = run("solve", day, "--json")
    assert json.loads(solved.stdout)["grid"] == grid and "5×5 was replaced" in solved.stderr
    assert "is not the board that runs" in run("solve", replacement(undrawn, 1)).stderr
    assert run("solve", replacement(undrawn, 2)).stderr == ""

    sheet = undrawn.folder / "sheet.pdf"
    assert "was replaced" in run("sheet", day, "--output", sheet).stderr
    assert reading.boards(sheet)[0].grid == grid

    book = undrawn.folder / "book.yaml"
    book.write_text(f"title: Own\nseed: own\nsections:\n  - boards: {day}\n")
    made = run("book", "--config", book, "--output", undrawn.folder / "book", "--jobs", 1)
    assert "was replaced" in made.stderr
    assert reading.json_lines(undrawn.folder / "book" / "puzzles.jsonl")[0]["grid"] == grid


def test_a_format_3_ledger_opens_whole(undrawn):
    shutil.copytree(FORMAT_3, undrawn.output / "ledger")
    days = undrawn.days(TODAY)
    assert days.reach.through == days.public_through == date(2026, 1, 30)
    assert days.is_fixed(date(2026, 1, 31))
    seal = json.loads((FORMAT_3 / f"public/2026/{TOMORROW}-public.json").read_text())
    (puzzle,) = running(undrawn, TOMORROW).puzzles
    assert [list(row) for row in puzzle.board.grid] == seal["puzzles"][0]["grid"]
    assert running(undrawn, TOMORROW).setters == {5: "A guest"}
    (ahead,) = FORMAT_3.glob("public/reached/*-31-0-*")
    offered = json.loads(ahead.read_text())["pool"][0]
    assert days.reach.day_in_pool(offered) == date(2026, 1, 31)
    assert differing(contents(FORMAT_3), contents(undrawn.output / "ledger")) == []
