"""`days`: a note, an editor's own boards and their setter."""

import json
from datetime import date

import feedparser
import pytest
from markupsafe import escape

from publisher.engine.board import Board
from tests.nightly.desk import OWN_5, OWN_6, TODAY, TOMORROW, board, page, running, write_boards
from tests.nightly.small import contents
from tests.print.reading import texts

NOTE, SETTER = 'Snow & <b>ice</b>, "again"', "O’Setter <i>"
GUESSING = board("54218625 44871653 15887416 56332848 37421768 88853162 21545387 67734238")


@pytest.mark.slow
def test_a_guests_size_has_a_page_to_embed_before_its_day_is_stored(small):
    write_boards(small, OWN_6.board)
    small.configure(days={"2026-03-01": {"boards": "own.txt"}})
    small.on(TODAY, "build")
    assert "2026-03-01" not in small.stored_days()
    html = page(small, "embed/6x6.html")
    assert "is not out" in html and "gridcell" not in html


@pytest.mark.slow
def test_own_boards_run_with_their_note_and_credit_everywhere(small):
    write_boards(small, OWN_6.board, OWN_5.board)
    small.configure(
        sizes=[4, 5], days={TOMORROW: {"note": NOTE, "boards": "own.txt", "setter": SETTER}}
    )
    pack = small.folder / "pack"
    small.on(TODAY, "export", "--from", TOMORROW, "--to", TOMORROW, "--to-dir", pack, "--sizes", 6)
    assert small.on(TODAY, "build", "--quiet") == ""
    assert not [name for name, data in contents(small.site).items() if b"Snow &" in data]
    assert small.on("2026-02-01", "build", "--quiet") == ""
    day = running(small, TOMORROW)
    assert day.puzzles[1:] == (OWN_5, OWN_6) and day.setters == {5: SETTER, 6: SETTER}

    for name in "index", "answers", "5x5", "4x4":
        html = page(small, f"daily/{TOMORROW}/{name}.html")
        assert escape(NOTE) in html and (escape(SETTER) in html) == (name != "4x4")
    entry = feedparser.parse(page(small, "feed.xml")).entries[1]
    assert NOTE in entry.summary and entry.contributors == [{"name": SETTER}]
    assert "6×6 set by O’Setter &lt;i&gt;" in entry.content[0].value
    for pdf in (
        *small.site.glob(f"daily/{TOMORROW}/*.pdf"),
        *(small.site / f"archive/2026-01/{kind}-a4.pdf" for kind in ("puzzles", "answers")),
        *(pack / f"{TOMORROW}-6x6-{kind}.pdf" for kind in ("puzzle", "with-previous")),
    ):
        printed = " ".join(texts(pdf))
        note = NOTE.replace('"again"', "“again”") if pdf.parent == pack else NOTE
        assert note in printed and f"Set by {SETTER}" in printed, pdf
    piece = json.loads((pack / "manifest.json").read_text(encoding="utf-8"))["pieces"][0]
    assert (piece["note"], piece["setter"]) == (NOTE, SETTER)


@pytest.mark.slow
def test_a_past_day_takes_a_note_but_no_boards(small):
    write_boards(small, OWN_5.board)
    small.configure(days={TODAY: {"note": "A correction", "boards": "own.txt", "setter": "Guest"}})
    ledger = contents(small.output / "ledger")
    assert "already public and never changes" in small.on(TODAY, "build", "--quiet")
    assert "A correction" in page(small, "index.html") and "Guest" not in page(small, "index.html")
    assert contents(small.output / "ledger") == ledger


@pytest.mark.slow
def test_a_mistake_is_told_early_and_holds_back_its_own_day_until_its_date(small):
    write_boards(small, GUESSING, OWN_6.board)
    small.configure(days={"2026-02-01": {"boards": "own.txt", "setter": "Guest"}})
    fault = "own.txt: board 1 needs guessing"
    assert fault in small.on(TOMORROW, "build", "--quiet")
    dates = "--from", "2026-02-01", "--to", "2026-02-02"
    assert fault in small.on(
        TOMORROW, "proof", *dates, "--to-file", small.folder / "p.pdf", status=2
    )
    assert small.stored_days()[-2:] == [TOMORROW, "2026-02-02"]
    assert small.public_days()[-1] == TOMORROW
    assert fault in small.on("2026-02-01", "build", "--quiet")
    assert small.public_days()[-2:] == [TOMORROW, "2026-02-01"]
    day = running(small, "2026-02-01")
    assert [puzzle.size for puzzle in day.puzzles] == [5, 6] and day.setters == {6: "Guest"}


@pytest.mark.slow
def test_a_first_build_fixes_no_day_that_has_a_faulty_board(unbuilt):
    write_boards(unbuilt, GUESSING)
    unbuilt.configure(days={TODAY: {"boards": "own.txt"}})
    assert f"built without {TODAY}" in unbuilt.on(TODAY, "build", status=2)


def checked(small, days=None, typed=""):
    small.configure(days=days)
    small.config.write_text(small.config.read_text(encoding="utf-8") + typed, encoding="utf-8")
    hand_set, said = small.days(TODAY).hand_set, []
    hand_set.warn_of_mistakes(said.append)
    return hand_set, "\n".join(said)


@pytest.mark.parametrize(
    ("unfit", "fault"),
    [
        (board("1234 2143 3412 4321"), "has more than one answer"),
        (board("1111 1111 1111 1111"), "has no answer"),
        (GUESSING, "needs guessing"),
        (board("1123 2314 3241"), "is not square"),
        (board("112 213 321"), "is 3×3"),
        (Board(OWN_6.board.grid[::-1]), f"is also set for {TOMORROW}"),
        ("yesterday's, mirrored", "has run before, on 2026-01-29"),
    ],
)
def test_an_unfit_board_is_refused_by_file_and_number(small, unfit, fault):
    if isinstance(unfit, str):
        unfit = Board(running(small, "2026-01-29").puzzles[0].board.grid[::-1])
    write_boards(small, OWN_6.board, unfit)
    hand_set, said = checked(small, {TOMORROW: {"boards": "own.txt"}})
    assert f"own.txt: board 2 {fault}" in said and hand_set.held == {date(2026, 1, 31)}
    assert ("hitori-publisher mend" in said) == fault.endswith(("answer", "guessing"))


@pytest.mark.parametrize(
    ("typed", "message", "held"),
    [
        ("2026-01-31: {boards: gone.txt}", "gone.txt: cannot be read", True),
        ("2026-01-31: {bords: own.txt}", "did you mean 'boards'?", True),
        ("2026-01-31: own.txt", "needs `key: value` pairs", True),
        ("2026-01-31: {boards: [a, b]}", "2026-01-31.boards: needs text", True),
        ("2026-01-31: {boards: own.txt}\n  2026-01-31: {note: Hi}", "is set twice", True),
        ("2026-01-31: {boards: own.txt}\n  2026/1/31: {note: Hi}", "is set twice", True),
        ("2026-01-31: {note: Hello, all}", "has a comma in quotes", False),
        ("2026-01-31: {note: 数}", "cannot print", False),
        (f"2026-01-31: {{note: {'a' * 301}}}", "the limit is 300", False),
        ("2026-01-31: {setter: Guest}", "nobody is credited", False),
        ("2026-02-31: {note: Hi}", "no such day", False),
        ("2020-01-01: {note: Hi}", "before the publication's `start`", False),
        ("- 2026-01-31", "needs a line under it for each date", False),
    ],
)
def test_no_mistake_under_days_stops_the_other_days(unbuilt, typed, message, held):
    write_boards(unbuilt, OWN_5.board)
    hand_set, said = checked(unbuilt, typed=f"days:\n  {typed}\n")
    assert message in said and bool(hand_set.held) == held


def test_boards_for_a_stored_day_point_to_replace_which_keeps_the_credit(small):
    small.on(
        TODAY, "proof", "--from", TOMORROW, "--to", TOMORROW, "--to-file", small.folder / "p.pdf"
    )
    own = write_boards(small, OWN_5.board)
    days = {TOMORROW: {"boards": "own.txt", "setter": "Gest"}}
    command = f"replace {TOMORROW} --size 5 --with {own} --config {small.config}`"
    assert command in checked(small, days)[1]
    small.on(TODAY, "replace", TOMORROW, "--size", 5, "--with", own)
    assert running(small, TOMORROW).setters == {5: "Gest"}
    own.unlink()
    hand_set, said = checked(small, {TOMORROW: {"boards": "own.txt", "setter": "Guest"}})
    assert said == "" and hand_set.shown(running(small, TOMORROW)).setters == {5: "Guest"}


def test_a_board_that_is_set_ahead_is_not_generated_first(small, unbuilt):
    write_boards(unbuilt, running(small, TODAY).puzzles[0].board)
    unbuilt.configure(days={TOMORROW: {"boards": "own.txt"}})
    unbuilt.on(
        TODAY, "proof", "--from", TODAY, "--to", TOMORROW, "--to-file", unbuilt.folder / "p.pdf"
    )
    assert running(unbuilt, TOMORROW).puzzles == running(small, TODAY).puzzles
    assert running(unbuilt, TODAY).puzzles != running(small, TODAY).puzzles
