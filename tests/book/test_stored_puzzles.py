import json
import shutil

import pytest

from publisher.book.puzzles import stored as stored_puzzles
from publisher.book.puzzles.sections import read_sections
from publisher.book.puzzles.stored import choose_puzzles
from publisher.book.records import LastMade
from publisher.engine.board import Board
from publisher.engine.effort import effort
from publisher.support.errors import InputError, PublisherError
from publisher.support.folders import lock_folder
from publisher.support.workers import Workers
from tests.book.books import BRIEF, NOW, load_book, make, make_all, sections, write_book
from tests.command import ROOT
from tests.print.reading import json_lines

FIXTURE = ROOT / "tests" / "fixtures" / "print" / "puzzles-format-1.jsonl"


def puzzles_of(folder, **settings):
    book = load_book(write_book(folder, **settings))
    parts = read_sections(book, Workers(1), NOW)
    chosen = choose_puzzles(book, parts, folder, LastMade(), set(), Workers(1))
    with lock_folder(folder) as locked:
        locked.replace(chosen.files(), remove=["spare-puzzles.jsonl"])
    return [puzzle["grid"] for puzzle in json_lines(folder / "puzzles.jsonl")]


def test_the_same_book_gives_the_same_bytes_new_or_stored(tmp_path):
    def files(folder):
        make(folder)
        return {path.name: path.read_bytes() for path in folder.rglob("*.*")}

    assert files(tmp_path / "one") == files(tmp_path / "two") == files(tmp_path / "one")


def test_no_edit_changes_or_loses_a_stored_puzzle(tmp_path):
    easy, hard = sections((5, "easy", 6), (6, "hard", 3))
    first = puzzles_of(tmp_path, sections=[easy, hard])
    assert puzzles_of(tmp_path, sections=[easy, hard], title="Mended", seed="new") == first
    shorter = puzzles_of(tmp_path, sections=[hard, easy | {"count": 4}])
    assert shorter == [first[n] for n in (6, 7, 8, 0, 2, 3, 5)]
    assert puzzles_of(tmp_path, sections=[easy | {"count": 2}]) == [first[0], first[5]]
    assert len(json_lines(tmp_path / "spare-puzzles.jsonl")) == 7
    grown = puzzles_of(tmp_path, sections=[easy | {"count": 8}, hard], seed="newer")
    assert grown[:6] + grown[8:] == first
    assert not any(grid in first for grid in grown[6:8])
    assert not (tmp_path / "spare-puzzles.jsonl").exists()


def test_new_sections_rise_in_effort_and_stored_ones_keep_their_order(tmp_path):
    grids = puzzles_of(tmp_path, sections=sections((7, "medium", 8), (6, "easy", 8)))
    efforts = [effort(Board(grid)) for grid in grids]
    assert efforts == sorted(efforts[:8]) + sorted(efforts[8:])
    assert efforts[0] < efforts[7]
    store = tmp_path / "puzzles.jsonl"
    store.write_text("".join(reversed(store.read_text().splitlines(keepends=True))))
    grown = puzzles_of(tmp_path, sections=sections((6, "easy", 8), (7, "medium", 12)))
    assert grown[:16] == grids[::-1]
    added = [effort(Board(grid)) for grid in grown[16:]]
    assert added == sorted(added)


@pytest.fixture
def ordered(monkeypatch):
    """The first letter of each strength that the generator is asked for."""
    letters, make_distinct = [], stored_puzzles.make_distinct

    def noting(orders, *others):
        letters[:] = [order.strength[0] for order in orders]
        return make_distinct(orders, *others)

    monkeypatch.setattr(stored_puzzles, "make_distinct", noting)
    return letters


@pytest.mark.parametrize(
    ("counts", "strengths"),
    [((7,), "gguuutt"), ((1,), "u"), ((3, 7), "uutt"), ((2, 9), "guuuttt")],
)
def test_a_section_rises_and_each_new_puzzle_has_the_strength_of_its_place(
    tmp_path, ordered, counts, strengths
):
    for count in counts:
        puzzles_of(tmp_path, sections=sections((6, "easy", count)))
    assert "".join(ordered) == strengths


def test_sections_that_differ_only_in_strength_each_keep_their_own(tmp_path, ordered):
    gentle, tough = (sections((6, "easy", 2))[0] | {"strength": s} for s in ("gentle", "tough"))
    first = puzzles_of(tmp_path, sections=[tough])
    both = puzzles_of(tmp_path, sections=[gentle, tough])
    assert (both[2:], ordered) == (first, ["g", "g"])
    longer = puzzles_of(tmp_path, sections=[gentle | {"count": 3}, tough | {"count": 1}])
    assert (longer[:2], longer[3], ordered) == (both[:2], first[0], ["g"])


def test_a_new_strength_changes_no_stored_puzzle_and_says_so(tmp_path, ordered):
    shutil.copy(FIXTURE, tmp_path / "puzzles.jsonl")
    easy, hard = sections((5, "easy", 3), (6, "hard", 1))
    chosen = [easy | {"strength": "gentle"}, hard]
    outcome = make_all(tmp_path, sections=chosen, **BRIEF)
    assert outcome.remarks[1].startswith("Section 1 keeps its stored puzzles")
    assert ordered == ["g"]
    grids = [puzzle["grid"] for puzzle in json_lines(tmp_path / "puzzles.jsonl")]
    assert grids[:2] + grids[3:] == [puzzle["grid"] for puzzle in json_lines(FIXTURE)]
    assert puzzles_of(tmp_path, sections=chosen) == grids


@pytest.mark.parametrize(
    "strengths", [("gentle", "tough"), ("gentle", "rising"), ("rising", "tough")]
)
def test_like_sections_keep_their_puzzles_when_given_strengths(tmp_path, strengths):
    alike = sections((6, "easy", 2), (6, "easy", 3))
    first = puzzles_of(tmp_path, sections=alike)
    edited = [part | {"strength": s} for part, s in zip(alike, strengths, strict=True)]
    assert puzzles_of(tmp_path, sections=edited) == first
    assert puzzles_of(tmp_path, sections=alike) == first


def test_a_stored_strength_is_read_and_written_back(tmp_path):
    fixture = FIXTURE.with_name("puzzles-format-1-strengths.jsonl")
    shutil.copy(fixture, tmp_path / "puzzles.jsonl")
    swapped = [sections((5, "easy", 1))[0] | {"strength": s} for s in ("tough", "gentle")]
    puzzles_of(tmp_path, sections=swapped)
    assert json_lines(tmp_path / "puzzles.jsonl") == json_lines(fixture)[::-1]


def test_a_new_volume_excludes_earlier_ones_and_a_ledger(tmp_path):
    first = puzzles_of(tmp_path / "one")
    assert puzzles_of(tmp_path / "copy") == first
    second = puzzles_of(tmp_path / "two", exclude=["../one", "../two"])
    assert not any(grid in first for grid in second)
    day = tmp_path / "daily" / "ledger" / "2026" / "2026-01-01.json"
    day.parent.mkdir(parents=True)
    puzzles = json_lines(tmp_path / "one" / "puzzles.jsonl")[:1]
    day.write_text(json.dumps({"format": 1, "date": "2026-01-01", "puzzles": puzzles}))
    third = puzzles_of(tmp_path / "three", exclude="../daily")
    assert [grid for grid in first if grid not in third] == first[:1]
    with pytest.raises(InputError, match="also has puzzle 1 and 5 more"):
        puzzles_of(tmp_path / "copy", exclude=["../one/puzzles.jsonl"])
    with pytest.raises(InputError, match="holds neither"):
        puzzles_of(tmp_path / "four", exclude=[".."])


def test_format_1_is_still_read_and_written(tmp_path):
    shutil.copy(FIXTURE, tmp_path / "puzzles.jsonl")
    puzzles_of(tmp_path, seed="another", sections=sections((5, "easy", 2), (6, "hard", 1)))
    assert (tmp_path / "puzzles.jsonl").read_bytes() == FIXTURE.read_bytes()


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ('"hard"', '"easy"', ":3: the puzzle is labelled easy, but is hard"),
        ('"format":1', '"format":2', ":1: has format 2, .* upgrade"),
        ("]],", "],", ":1: is not JSON"),
    ],
)
def test_a_damaged_store_is_named_and_left_alone(tmp_path, old, new, message):
    damaged = FIXTURE.read_text().replace(old, new)
    (tmp_path / "puzzles.jsonl").write_text(damaged)
    with pytest.raises(PublisherError, match=f"puzzles.jsonl{message}"):
        puzzles_of(tmp_path)
    assert (tmp_path / "puzzles.jsonl").read_text() == damaged
