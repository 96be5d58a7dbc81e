import shutil
from datetime import date, timedelta
from unittest.mock import patch

import pytest

from publisher import generate
from publisher.book.puzzles.sections import Dateline
from publisher.config.loading import Mistakes
from publisher.ledger.ledger import Ledger
from publisher.ledger.reach import Reach
from publisher.print.proving import stand_in
from publisher.support.errors import InputError
from tests.book.books import BRIEF, make_all, planned, sections
from tests.print.reading import boards, json_lines, texts

DAYS = [date(2027, 1, 30) + timedelta(n) for n in range(4)]
NOTE = "It's our birthday, and this note about that runs on for longer than a board is wide."
PUBLICATION = f"""\
title: Daily
seed: ${{A_SECRET_THAT_IS_NOT_SET}}
output: output
days:
  2027-01-31: {{note: "{NOTE}"}}
"""


@pytest.fixture(scope="module")
def daily(tmp_path_factory):
    """Four days at two sizes. The second has a setter, and the third a replacement."""
    folder = tmp_path_factory.mktemp("daily")
    (folder / "publisher.yaml").write_text(PUBLICATION)
    ledger = Ledger(folder / "output" / "ledger")
    for day, level in zip(DAYS, ("easy", "hard", "easy", "hard"), strict=True):
        puzzles = [generate(size, level, str(day)) for size in (5, 6)]
        ledger.add(day, puzzles, {6: "A Setter"} if day == DAYS[1] else {})
    ledger.replace(DAYS[2], generate(5, "easy", "in its place"), None, DAYS[0])
    return folder


def days(daily, first=DAYS[0], last=DAYS[-1], **settings):
    dates = {"from": str(first), "to": str(last)}
    return {"publication": str(daily / "publisher.yaml"), **dates, **settings}


def files_in(folder):
    return {path: path.is_file() and path.read_bytes() for path in folder.rglob("*")}


def test_each_month_is_a_chapter_of_the_boards_that_ran_and_the_ledger_is_only_read(
    daily, tmp_path
):
    before = files_in(daily)
    chosen = [days(daily, by="month"), *sections((5, "easy", 1))]
    make_all(tmp_path, sections=chosen, exclude=str(daily / "output"), **BRIEF)
    assert files_in(daily) == before
    ran = [one for day in Ledger(daily / "output" / "ledger").in_order() for one in day.puzzles]
    assert ran[4] == generate(5, "easy", "in its place")
    printed = boards(tmp_path / "interior.pdf", 3)
    assert [board.grid for board in printed[:8]] == [list(map(list, p.board.grid)) for p in ran]
    pages = texts(tmp_path / "interior.pdf")
    assert "January 2027 Puzzles 1 to 4 5 February 2027 Puzzles 5 to 8 9" in pages[2]
    assert pages[5].count("Saturday 30 January 2027") == 2
    assert pages[6].count("Sunday 31 January 2027") == 2
    whole = " ".join(pages)
    for text in NOTE.replace("'", "’"), "Set by A Setter":
        assert (pages[6].count(text), whole.count(text)) == (1, 1)


def test_an_edition_in_another_language_has_the_setters_but_not_the_notes(daily, tmp_path):
    editions = {"de": {"language": "de"}}
    outcome = make_all(tmp_path, only="de", sections=days(daily), editions=editions, **BRIEF)
    whole = " ".join(texts(tmp_path / "de" / "interior.pdf"))
    assert "A Setter" in whole and "birthday" not in whole
    assert "the days' notes" in outcome.warnings[0]


def test_sizes_and_levels_choose_and_what_is_missing_is_told(daily, tmp_path):
    chosen = days(daily, first=DAYS[0] - timedelta(2), sizes=[6, 9], levels="hard")
    outcome = make_all(tmp_path, sections=[chosen], **BRIEF)
    grids = [generate(6, "hard", str(day)).board.grid for day in DAYS[1::2]]
    stored = json_lines(tmp_path / "puzzles.jsonl")
    assert [one["grid"] for one in stored] == [list(map(list, grid)) for grid in grids]
    assert texts(tmp_path / "interior.pdf")[4].startswith("January 2027 to February 2027 Hard 6×6")
    assert "no puzzles for 2 days from 2027-01-28" in outcome.remarks[1]
    assert "has no 9×9 puzzle" in outcome.remarks[1]


def test_a_day_that_is_not_public_is_refused_by_its_date(daily, tmp_path):
    # The publication's own zone decides. At noon in Greenwich, it is tomorrow there.
    zone = f"timezone: Pacific/Kiritimati\noutput: {daily / 'output'}"
    (tmp_path / "publisher.yaml").write_text(PUBLICATION.replace("output: output", zone))
    with pytest.raises(InputError, match=r"sections\[1\].to: 2027-02-01 is not public yet"):
        make_all(tmp_path, today=DAYS[0], sections=[days(tmp_path)])
    assert not (tmp_path / "puzzles.jsonl").exists()


def test_a_withdrawn_day_is_in_no_annual_until_its_date(daily, tmp_path):
    ahead = shutil.copytree(daily, tmp_path / "ahead")
    Ledger(ahead / "output" / "ledger").seal_through(DAYS[-1])
    for reached in DAYS[-1], DAYS[1]:
        Reach(ahead / "output").move_to(reached, ())
    with pytest.raises(InputError, match="2027-02-01 is not public yet"):
        make_all(tmp_path, today=DAYS[1], sections=[days(ahead)])
    make_all(
        tmp_path, today=DAYS[1], sections=[{"publication": days(ahead)["publication"]}], **BRIEF
    )
    assert len(json_lines(tmp_path / "puzzles.jsonl")) == 4


def test_mistakes_in_choosing_days(daily, tmp_path):
    for chosen, message in (
        ([days(daily, levels="master")], "has no puzzles of those sizes and levels"),
        ([days(daily, first=DAYS[1], last=DAYS[0])], "to: 2027-01-30 is before `from`"),
        ([days(daily), days(daily, DAYS[2])], r"\[2\]: the 5×5 of 2027-02-01 is in the book"),
        ([days(daily, size=5)], "size: cannot go with `publication`; did you mean 'sizes'"),
        ([{"size": 5, "by": "month"}], "by: goes only with `publication`"),
    ):
        with pytest.raises(InputError, match=message):
            make_all(tmp_path, sections=chosen)


def held_by_pages(folder, sizes_by_day, note="", section=(), **settings):
    """Layout needs no real puzzles."""
    ran = [
        (stand_in(size, size, "easy"), Dateline(day, "", note * (day == DAYS[1] and not place)))
        for day, sizes in zip(DAYS, sizes_by_day, strict=False)
        for place, size in enumerate(sizes)
    ]
    (folder / "publisher.yaml").touch()
    with (
        patch("publisher.book.puzzles.sections.read_days", return_value=(ran, [])),
        patch("publisher.book.puzzles.sections._refuse_days_twice"),
    ):
        plan = planned(folder, sections=[days(folder) | dict(section)], **BRIEF, **settings)
    [pages] = plan.puzzle_pages
    for first, second, third in (page.slots for page in pages if len(page.slots) == 3):
        assert third.x == pytest.approx((first.x + second.x) / 2)
    return [len(page.numbers) for page in pages]


def test_each_day_starts_a_page_and_a_guest_board_changes_no_other_day(tmp_path):
    week = (5, 7, 9), (5, 7, 9, 15), (5, 7, 9)
    assert held_by_pages(tmp_path, week) == [3, 3, 1, 3]
    assert held_by_pages(tmp_path, week[::2], trim="8.5x11") == [3, 3]
    assert held_by_pages(tmp_path, [[9], [9], [9], [20]]) == [2, 1, 1]


def test_a_long_note_takes_a_page_with_fewer_puzzles_or_is_named(tmp_path):
    note, large = "A very long note. " * 16, {"large_print": True}
    week, six = [[9, 9]] * 4, {"per_page": 6}
    assert held_by_pages(tmp_path, week, "", six) == [6, 2]
    assert held_by_pages(tmp_path, week, note, six) == [2, 2, 4]
    with pytest.raises(Mistakes) as raised:
        held_by_pages(tmp_path, [[10], [10]], note, **large)
    assert "note or credit of 2027-01-31 leaves too little room" in raised.value.found[0][1]
