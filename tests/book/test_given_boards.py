import pytest

from publisher import generate
from publisher.draw.teaching import boards as teaching
from publisher.engine.board import Board
from publisher.engine.prover import prove
from publisher.support.errors import InputError
from tests.book.books import BRIEF, make, make_all, sections
from tests.print.reading import boards, content, json_lines, texts, unshaded

OBLONG = ((4, 1, 1, 3), (1, 4, 2, 3), (4, 1, 3, 3))
GUESTS = {"boards": "guests.txt", "title": "Guest puzzles"}


def typed(*grids):
    return "\n\n".join("\n".join(" ".join(map(str, row)) for row in grid) for grid in grids)


def test_a_file_of_mixed_boards_is_printed_in_its_order_and_never_reused(tmp_path):
    grids = [generate(7, "hard", "a").board.grid, OBLONG, generate(5, "easy", "b").board.grid]
    (tmp_path / "guests.txt").write_text(typed(*grids))
    outcome = make_all(tmp_path, sections=[GUESTS, *sections((5, "easy", 2))], **BRIEF)
    stored = json_lines(tmp_path / "puzzles.jsonl")
    assert [Board(puzzle["grid"]).grid for puzzle in stored[:3]] == grids
    assert {tuple(square) for square in stored[0]["shaded"]} == prove(Board(grids[0])).shaded
    printed = boards(tmp_path / "interior.pdf", 3)
    assert content(printed) == unshaded(stored) + content(stored)
    labels = ["Puzzle 1 7×7 Hard", "Puzzle 2 4×3 Easy", "Puzzle 3 5×5 Easy"]
    assert [board.above for board in printed[:3]] == labels
    pages = texts(tmp_path / "interior.pdf")
    assert pages[4].startswith("Guest puzzles Easy to Hard · 4×3 to 7×7 Puzzles 1 to 3")
    assert outcome.remarks[0].startswith("Made 2 new puzzles and reused 0")
    assert outcome.remarks[1].startswith("Took 3 puzzles")

    make(tmp_path, sections=sections((5, "easy", 3)), **BRIEF)
    later = json_lines(tmp_path / "puzzles.jsonl")
    assert later[:2] == stored[3:]
    assert later[2]["grid"] != stored[2]["grid"]
    assert json_lines(tmp_path / "spare-puzzles.jsonl") == stored[:3]

    (tmp_path / "guests.txt").write_text(typed(later[0]["grid"]))
    with pytest.raises(InputError, match="puzzles 1 and 2 would be the same"):
        make(tmp_path, sections=[GUESTS, *sections((5, "easy", 3))])


def test_every_board_that_would_break_the_promise_is_named(tmp_path):
    guess = teaching.PAST_THE_LIMIT.replace("#", "").replace("o", "")
    unfit = typed(OBLONG, ((1, 1), (1, 1)), ((1, 2), (2, 1)), OBLONG[::-1])
    (tmp_path / "guests.txt").write_text(f"{unfit}\n{guess}")
    with pytest.raises(InputError) as refusal:
        make(tmp_path, sections=[GUESTS])
    advice = "(`hitori-publisher mend` can suggest changes)"
    assert [line.split("guests.txt: ")[1] for line in str(refusal.value).splitlines()] == [
        f"board 2 has no answer {advice}",
        f"board 3 has more than one answer {advice}",
        "board 4 is the same puzzle as board 1 of guests.txt",
        f"board 5 needs guessing, and the book promises that none does {advice}",
    ]
    assert not (tmp_path / "puzzles.jsonl").exists()
