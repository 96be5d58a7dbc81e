"""Replacing a puzzle, and shortening a section."""

import shutil

import pytest

from publisher.engine.board import Board
from publisher.engine.effort import effort
from publisher.engine.records import record_puzzle
from publisher.engine.strength import strength_of
from publisher.support.errors import InputError
from tests.book.books import BRIEF, make_all, sections, write_book
from tests.book.test_given_boards import GUESTS, typed
from tests.book.test_sold_books import FIXTURES, files_in, grids
from tests.command import run
from tests.print.reading import boards, json_lines


def made(folder, *parts, **others):
    make_all(folder, sections=sections(*parts), **BRIEF, **others)
    return grids(folder)


def test_new_puzzles_of_like_effort_take_those_places_in_every_edition(tmp_path):
    parts = [*sections((7, "medium", 6)), {"size": 6, "level": "easy", "count": 2}]
    parts[1]["symmetry"] = "mirror"
    config = write_book(tmp_path, sections=parts, editions={"a": {"hints": True}}, **BRIEF)
    command = "book", "--config", config, "--output", tmp_path, "--jobs=1", "--quiet"
    run(*command)
    old = json_lines(tmp_path / "puzzles.jsonl")
    done = run(*command, "--replace", "1, 6", "--replace", "8")
    assert done.stderr.startswith("warning: puzzles 1, 6, 8 changed")
    new = json_lines(tmp_path / "puzzles.jsonl")
    assert [n + 1 for n in range(8) if old[n] != new[n]] == [1, 6, 8]
    for was, now in zip(old, new, strict=True):
        assert (now["level"], now.get("symmetry")) == (was["level"], was.get("symmetry"))
        assert effort(Board(now["grid"])) == pytest.approx(effort(Board(was["grid"])), rel=0.1)
    mirrored = record_puzzle(new[7]).shaded
    assert mirrored == {(row, 5 - column) for row, column in mirrored}
    for folder in tmp_path, tmp_path / "a":
        assert [board.grid for board in boards(folder / "interior.pdf", 3)[:8]] == grids(tmp_path)
    assert "12-14" in run(*command, "--replace", "12-14", status=2).stderr


def test_a_replaced_puzzle_never_returns(tmp_path):
    gone = [made(tmp_path, (5, "easy", 3))[1]]
    gone.append(made(tmp_path, (5, "easy", 3), replaced={2})[1])
    current = made(tmp_path, (5, "easy", 3), replaced={2})
    longer = made(tmp_path, (5, "easy", 9))
    assert longer[:3] == current
    assert not any(grid in longer for grid in gone)
    assert grids(tmp_path, "spare-puzzles.jsonl") == gone[::-1]


def test_a_number_that_cannot_be_replaced_changes_nothing(tmp_path):
    [grid] = made(tmp_path / "other" / "far", (6, "easy", 1))
    (tmp_path / "guests.txt").write_text(typed(grid))
    make_all(tmp_path, sections=[*sections((5, "easy", 4)), GUESTS], **BRIEF)
    before = files_in(tmp_path)
    for number, count, cause in (
        (6, 4, "puzzle 6 is not in .*, which holds 5 puzzles"),
        (0, 4, "puzzle 0 is not in"),
        (5, 4, "puzzle 5 comes from your own `boards`"),
        (3, 3, "puzzle 3 moves with your edit"),
    ):
        with pytest.raises(InputError, match=f"--replace: {cause}"):
            parts = [*sections((5, "easy", count)), GUESTS]
            make_all(tmp_path, sections=parts, replaced={1, number}, **BRIEF)
    assert files_in(tmp_path) == before


def test_a_shorter_section_still_rises_from_gentle_to_tough_and_can_be_restored(tmp_path):
    whole = made(tmp_path, (7, "medium", 30))
    shorter = made(tmp_path, (7, "medium", 20))
    assert shorter == [grid for grid in whole if grid in shorter]
    efforts = [effort(Board(grid)) for grid in shorter]
    strengths = [strength_of(Board(whole[0]), "medium", each)[0] for each in efforts]
    assert "".join(strengths) == "g" * 7 + "u" * 6 + "t" * 7
    made(tmp_path, (7, "medium", 5))
    assert made(tmp_path, (7, "medium", 20)) == shorter
    assert made(tmp_path, (7, "medium", 30)) == whole


def test_of_two_like_sections_only_the_edited_one_changes(tmp_path):
    def counts(*each):
        return made(tmp_path, *((5, "easy", count) for count in each))

    whole = counts(5, 3)
    assert counts(3, 3) == [whole[n] for n in (0, 2, 4, 5, 6, 7)]
    assert counts(5, 3) == whole
    assert counts(5, 2) == [*whole[:6], whole[7]]
    assert counts(5, 3) == counts(4, 4) == counts(8) == counts(5, 3) == whole
    assert counts(5) == whole[:5]


def test_stored_spares_return_to_their_places_and_a_replaced_one_stays_out(tmp_path):
    shutil.copytree(FIXTURES / "book-shortened", tmp_path, dirs_exist_ok=True)
    (first, last), spares = grids(tmp_path), grids(tmp_path, "spare-puzzles.jsonl")
    assert made(tmp_path, (5, "easy", 4)) == [first, *spares[:2], last]
    assert grids(tmp_path, "spare-puzzles.jsonl") == spares[2:]
