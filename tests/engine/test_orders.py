"""Practice boards, symmetric answers and sketches, checked by the plain ladder."""

import subprocess
import sys
from collections import Counter
from itertools import combinations, groupby

import pytest

from publisher import (
    LEVELS,
    STRENGTHS,
    SYMMETRIES,
    TECHNIQUES,
    InputError,
    PublisherError,
    from_sketch,
    generate,
    practice,
    solve,
)
from publisher.boardfiles.sketches import read_sketch
from publisher.engine import generator
from publisher.engine.strength import band_of
from publisher.engine.symmetry import WHY_NONE
from tests.engine.plain_ladder import KEPT, Ladder, faults, shaded_in

WALLS = {"last-exit": "medium", "pocket": "hard", "cut": "expert", "what-if": "master"}


def sizes(quick, slow):
    return [*quick, *(pytest.param(size, marks=pytest.mark.slow) for size in slow)]


def printed_patterns(grid):
    found = Counter()
    for line in [*grid, *zip(*grid, strict=True)]:
        lengths = [len(list(run)) for _, run in groupby(line)]
        found["triple"] += lengths.count(3)
        found["pair"] += lengths.count(2)
        found["sandwich"] += sum(
            a == c != b for a, b, c in zip(line, line[1:], line[2:], strict=False)
        )
    return +found


def solved_up_to(ladder, technique):
    if technique in WALLS:
        return ladder.solve(WALLS[technique])
    marks = ladder.solve("easy")
    for square in ladder.corner_pairs() if technique == "corner-pair" else ():
        marks = ladder.follow(marks, {square: KEPT})
    return marks


@pytest.mark.parametrize("size", sizes([5, 7], [6, 8, 9, 12, 16, 25]))
@pytest.mark.parametrize("technique", TECHNIQUES)
def test_a_practice_board_needs_its_technique_and_no_later_one(technique, size):
    for seed in range(3 if size < 10 else 1):
        puzzle = practice(size, technique, seed)
        grid, ladder = puzzle.board.grid, Ladder(puzzle.board.grid)
        assert ladder.is_answer(set(puzzle.shaded)) and ladder.is_maximal(set(puzzle.shaded))
        assert set(ladder.number.values()) <= set(range(1, size + 1))
        assert ladder.grade() == puzzle.level
        assert shaded_in(solved_up_to(ladder, technique)) == puzzle.shaded
        used = Counter(step.technique for step in solve(grid).steps)
        if technique in TECHNIQUES[:3]:
            assert list(printed_patterns(grid)) == [technique] and ladder.fewest_patterns() >= 2
            assert used.keys() <= {technique, "neighbour", "copy"}
        else:
            before = TECHNIQUES[TECHNIQUES.index(technique) - 1]
            assert not ladder.finished(solved_up_to(ladder, before))
            assert used[technique] >= (2 if size >= 7 else 1)


def reflected(squares, size, symmetry):
    return {(row if symmetry == "mirror" else size - 1 - row, size - 1 - c) for row, c in squares}


@pytest.mark.parametrize("size", sizes([6, 7, 8], [4, 5, 9, 10, 14]))
@pytest.mark.parametrize("symmetry", SYMMETRIES)
def test_a_symmetric_board_earns_each_level_or_is_refused_with_a_reason(symmetry, size):
    for level in LEVELS:
        if (size, symmetry, level) in WHY_NONE:
            with pytest.raises(InputError, match=r"in which no|too small"):
                generate(size, level, symmetry=symmetry)
            continue
        puzzle = generate(size, level, "even", symmetry=symmetry)
        assert reflected(puzzle.shaded, size, symmetry) == puzzle.shaded
        assert faults(puzzle.board.grid, puzzle.shaded, level) == []


def symmetric_answers(size, symmetry):
    """Every symmetric shading that a unique board could have."""
    ladder, shadings = Ladder([[0] * size] * size), [set()]
    for square in ladder.number:
        twins = {square} | reflected([square], size, symmetry)
        larger = (shaded | twins for shaded in shadings if square == min(twins))
        shadings += [s for s in larger if not any(s & {*ladder.neighbours[t]} for t in twins)]
    whole = [shaded for shaded in shadings if len(ladder.piece_sizes(shaded)) == 1]
    return ladder, [shaded for shaded in whole if ladder.is_maximal(shaded)]


@pytest.mark.parametrize(("size", "symmetry"), sorted({key[:2] for key in WHY_NONE}))
def test_what_is_refused_could_not_exist(size, symmetry):
    ladder, answers = symmetric_answers(size, symmetry)
    levels = set()
    for shaded in answers:
        for some in (set(s) for count in range(len(shaded)) for s in combinations(shaded, count)):
            for square in ladder.number.keys() - shaded:
                # To keep a square helps only if a square still to be shaded could repeat it.
                helps = any(square[0] == r or square[1] == c for r, c in shaded - some)
                smallest, *others = ladder.piece_sizes(some | {square})
                if helps and others and not some & {*ladder.neighbours[square]}:
                    levels.add("medium" if smallest == 1 else "hard" if smallest < 5 else "expert")
    refused = {level for *key, level in WHY_NONE if key == [size, symmetry]}
    assert levels - {"medium"} == {"hard", "expert"} - refused
    assert symmetry != "mirror" or len(answers) == 2
    assert "medium" in levels or (size, symmetry) == (4, "mirror")


JUBILEE = """\
.  .  .   .   .  .  .
.  #  .   .   .  #  .
.  .  .   .   .  .  .
.  .  19o 27o .  .  .
.  .  .   .   .  .  .
.  #  .   o   .  #  .
.  .  .   .   .  .  .
"""


def sketch(*rows, size):
    """The first rows, each up to its last entry that is not free."""
    filled = [(row.split() + ["."] * size)[:size] for row in (*rows, *[""] * size)]
    return "\n".join(map(" ".join, filled[:size]))


HEART = ("", ". . # . . . #", ". # . # . # . #", ". . . . #", ". # . . . . . #", ". . # . . . #")
SKETCHES = {
    "jubilee": JUBILEE,
    "year": sketch("", "", "", ". 2 0 2 7", size=7),
    "age": sketch("", "", ". . 80", size=5),
    "shaded hundred": sketch("", "", ". . 100#", size=6),
    "heart": sketch(*HEART, ". . . # . #", size=9),
}


@pytest.mark.parametrize("name", SKETCHES)
def test_a_sketch_is_kept_to_at_every_level(name):
    drawn = read_sketch(SKETCHES[name])
    for level in LEVELS:
        puzzle = from_sketch(SKETCHES[name], level, "golden")
        board, fixed = puzzle.board, dict(drawn.numbers)
        assert drawn.shaded <= puzzle.shaded and drawn.kept.isdisjoint(puzzle.shaded)
        assert {square: board[square] for square in fixed} == fixed
        outsize = [s for s in board.squares() if s not in fixed and not 0 < board[s] <= drawn.size]
        assert len(outsize) == (name == "shaded hundred")
        allowed = ["not: numbers from 1 to the size"] if fixed else []
        assert faults(board.grid, puzzle.shaded, level) == allowed


@pytest.mark.parametrize("strength", STRENGTHS)
def test_boards_to_order_are_steered_into_their_band(strength):
    for level in "easy", "hard":
        band = band_of(7, level, strength)
        mirrored = generate(7, level, "band", strength=strength, symmetry="mirror")
        for puzzle in mirrored, from_sketch(JUBILEE, level, "band", strength=strength):
            assert band.least <= solve(puzzle.board).effort <= band.most


def test_a_sketch_can_have_a_symmetry():
    puzzle = from_sketch(JUBILEE, "medium", 1, symmetry="half-turn")
    assert reflected(puzzle.shaded, 7, "half-turn") == puzzle.shaded > {(1, 1), (5, 5)}
    with pytest.raises(InputError, match=r"with mirror symmetry.*row 1, column 1; row 1, column 5"):
        from_sketch(sketch("# . . . o", size=5), "easy", symmetry="mirror")


@pytest.mark.parametrize(
    "typed",
    [
        JUBILEE.replace("#", "x").replace("o", "O"),
        JUBILEE.replace("#", "X").replace("\n", " \r\n\r\n"),
        f"For the jubilee, 7 x 7\n\n{JUBILEE}Thanks!",
        *("\n".join(gap.join(row.split()) for row in JUBILEE.splitlines()) for gap in ",;\t|"),
        "\n".join(",".join(row.split()).replace(".", "") for row in JUBILEE.splitlines()),
        JUBILEE.replace(".  .  .   .   .  .  .", "……."),
    ],
)
def test_a_sketch_reads_the_same_however_it_is_typed(typed):
    found = read_sketch(typed)
    assert (found.size, found.numbers) == (7, (((3, 2), 19), ((3, 3), 27)))
    assert found.shaded == {(1, 1), (1, 5), (5, 1), (5, 5)}
    assert found.kept == {(3, 2), (3, 3), (5, 3)}


@pytest.mark.parametrize(
    ("text", "said"),
    [
        (sketch("", ". # #", size=5), "share a side: row 2, column 2; row 2, column 3$"),
        (sketch("3o . 3o", size=5), "3 is unshaded .* row 1, column 1; row 1, column 3$"),
        (
            sketch(". #", "#", size=5),
            "cuts off row 1, column 1. .* row 1, column 2; row 2, column 1",
        ),
        (sketch("2 2 2 2", size=5), "leads to a fault: .* row 1, column 4$"),
        (sketch("o o o", "o o o", size=5), "second answer.* row 1, column 1; row 1, column 2\\."),
        (sketch("1# 2 3 4", "2", "3", "4", size=4), "row 1, column 1 repeats no unshaded number"),
        (sketch("", "2027", size=5), ":2: row 2, column 1 holds 2027.*20o 27o"),
        (sketch("oops", size=5), ":1: row 1, column 1 holds 'oops'"),
        (JUBILEE.replace("19o ", ""), ":4: row 4 has 6 squares, but others have 7"),
        (JUBILEE + ". " * 7, "8 rows of 7"),
        (sketch(size=26), "is 26×26"),
        ("", "holds no sketch"),
    ],
)
def test_a_faulty_sketch_is_refused_by_its_squares(text, said):
    with pytest.raises(InputError, match=said):
        from_sketch(text, "easy")


def test_a_sketch_that_the_search_cannot_finish_says_what_to_loosen(monkeypatch):
    monkeypatch.setattr(generator, "BUDGET", 2_000)
    with pytest.raises(PublisherError, match="To loosen it: fix fewer shaded squares") as raised:
        from_sketch(sketch("# . . #", "", "# . . #", size=4), "expert")
    assert not isinstance(raised.value, InputError)


def test_no_plan_is_tried_for_a_sketch_that_gives_most_of_its_answer_away(monkeypatch):
    rows = [" ".join(map(str, row)) for row in generate(9, "easy", 1).board.grid[:8]]
    for planner in "proposals", "unplanned":
        monkeypatch.setattr(generator, planner, lambda *_: pytest.fail("a plan was tried"))
    with pytest.raises(PublisherError, match="To loosen it: fix fewer numbers"):
        from_sketch(sketch(*rows, size=9), "master", 1)


def test_no_board_depends_on_the_order_of_a_set():
    script = f"""
from publisher import *
puzzles = [practice(6, technique, 1) for technique in TECHNIQUES]
puzzles += [generate(8, "hard", 1, symmetry=symmetry) for symmetry in SYMMETRIES]
puzzles += [from_sketch(text, "medium", 1) for text in {list(SKETCHES.values())}]
print([puzzle.board for puzzle in puzzles], mend(puzzles[0].board, "medium").changes)
"""
    one, other = (
        subprocess.check_output([sys.executable, "-c", script], env={"PYTHONHASHSEED": seed})
        for seed in "12"
    )
    assert one == other
