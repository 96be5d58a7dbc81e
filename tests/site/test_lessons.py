"""The pictures are read back from the built pages and judged by the rules and the SAT proof."""

import re

import pytest

from publisher.engine.board import Board
from publisher.engine.prover import prove
from publisher.engine.rules import breaches, pieces
from publisher.engine.solver import climb
from publisher.engine.techniques import LADDER
from tests.site.reading import diagrams, links, page

RUNGS = [rung.name for rung in LADDER]


def answer(drawn):
    proof = prove(Board(drawn.grid))
    assert proof.verdict == "unique"
    return proof.shaded


def agrees_with_the_answer(drawn):
    shaded = answer(drawn)
    return drawn["shade"] <= shaded and not drawn["circle"] & shaded


def marks(drawn):
    return drawn["shade"] | drawn["circle"]


def broken_squares(drawn):
    """Part way through a solve, only circled numbers can repeat."""
    board, circled = Board(drawn.grid), drawn["circle"]
    found = {s for b in breaches(board, drawn["shade"]) if b.rule != "repeat" for s in b.squares}
    return found | {s for s in board.squares() if s in circled and circled & set(board.copies(s))}


def block(html, name):
    """From an id to the next one."""
    return html.split(f' id="{name}"')[1].split(' id="')[0]


def examples(html):
    return [diagrams(part) for part in html.split('class="example"')[1:]]


@pytest.mark.parametrize("rule", ["repeat", "touch", "split"])
def test_each_rule_has_a_right_picture_and_one_that_breaks_only_it(sample, rule):
    right, wrong = diagrams(block(page(sample, "rules.html"), rule))
    assert right["shade"] == answer(right)
    (breach,) = breaches(Board(wrong.grid), wrong["shade"])
    assert (breach.rule, set(breach.squares)) == (rule, wrong["wrong"])


def test_the_myths_are_refuted_by_their_pictures(sample):
    html = page(sample, "rules.html")
    names = "every-repeat", "every-number", "tidy-shape", "diagonals", "guessing"
    repeat, number, shape, diagonals, guessing = shown = [
        diagrams(block(html, f"myth-{name}"))[0] for name in names
    ]
    assert all(drawn["shade"] == answer(drawn) for drawn in shown[:-1])

    def numbers(drawn, ink):
        return [drawn.grid[int(row)][int(column)] for row, column in sorted(drawn[ink])]

    def meet_at_a_corner(two):
        return [abs(a - b) for a, b in zip(*two, strict=True)] == [1, 1]

    assert (numbers(repeat, "focus"), len(repeat["focus"] & repeat["shade"])) == ([5, 5], 1)
    threes = {(0, column) for column, printed in enumerate(number.grid[0]) if printed == 3}
    assert threes == number["focus"] <= number["shade"]
    assert shape["lit"] == set(*pieces(Board(shape.grid), shape["shade"]))
    assert numbers(diagonals, "lit") == [2, 2]
    assert meet_at_a_corner(diagonals["lit"]) and meet_at_a_corner(diagonals["focus"])
    assert diagonals["focus"] <= diagonals["shade"]
    assert (numbers(guessing, "lit"), numbers(guessing, "circle")) == ([3, 3], [4])
    assert agrees_with_the_answer(guessing)


@pytest.mark.parametrize("name", [*RUNGS, "guessing"])
def test_every_example_is_sound(sample, name):
    shown = examples(page(sample, f"techniques/{name}.html").split(' id="try"')[0])
    assert shown
    for before, *otherwise, after in shown:
        assert agrees_with_the_answer(before) and agrees_with_the_answer(after)
        assert marks(after) - marks(before) == after["focus"] != set()
        for supposed in otherwise:
            assert not agrees_with_the_answer(supposed)
            assert set() != supposed["wrong"] <= broken_squares(supposed)


@pytest.mark.parametrize("rung", LADDER, ids=RUNGS)
def test_each_rung_shows_its_techniques_and_sets_a_fair_exercise(sample, rung):
    html = page(sample, f"techniques/{rung.name}.html")
    assert all(examples(block(html, technique)) for technique in rung.techniques)
    assert f"../play.html#{rung.level}" in links(html)
    position, *_, after = diagrams(block(html, "try"))
    accepted = {(int(r), int(c)) for r, c in re.findall(r'row="(\d)" data-column="(\d)"', html)}
    assert agrees_with_the_answer(after) and after["focus"] <= accepted
    assert not accepted & marks(position)
    assert len(accepted) == 1 or rung.name == "short-chains"
    board = Board(position.grid)
    doors = {
        square
        for square in set(board.squares()) - marks(position)
        if len(pieces(board, position["shade"] | {square})) > 1
    }
    assert doors == accepted or rung.level in ("easy", "master")


def test_the_guessing_page_shows_both_sides_of_the_line(sample):
    html = page(sample, "techniques/guessing.html")
    for part, grade, length in ("within", "master", 6), ("beyond", "guessing", 9):
        before, supposed, _ = diagrams(block(html, part))
        solve = climb(Board(before.grid))
        assert (solve.grade, len(marks(supposed) - marks(before))) == (grade, length)
        assert f"takes {length} squares" in block(html, part)
    assert marks(before) == {square for step in solve.steps for square in step.shade + step.keep}


def test_the_walkthrough_goes_from_a_bare_board_to_its_answer(sample):
    _, start, *frames, end = diagrams(page(sample, "walkthrough.html"))
    assert (len(start.grid), marks(start)) == (6, set())
    for before, after in zip([start, *frames], frames, strict=False):
        assert marks(after) - marks(before) == after["focus"] != set()
        assert agrees_with_the_answer(after)
    assert frames[-1]["shade"] == end["shade"] == answer(end)


@pytest.mark.parametrize("rung", RUNGS)
def test_every_miss_in_an_exercise_has_a_true_reason(sample, rung):
    html = block(page(sample, f"techniques/{rung}.html"), "try")
    position, *_ = diagrams(html)
    board = Board(position.grid)
    accepted = {(int(r), int(c)) for r, c in re.findall(r'row="(\d)" data-column="(\d)"', html)}
    reasons = {(int(r), int(c)): why for r, c, why in re.findall(r'miss="(\d) (\d)">(.*?)<', html)}
    idle = {(int(r), int(c)) for r, c in re.findall(r'data-idle data-miss="(\d) (\d)"', html)}
    assert idle == ({(2, 3), (4, 1), (4, 3)} if rung == "short-chains" else set())
    assert not idle & answer(position)
    assert reasons.keys() == set(board.squares()) - accepted
    for square, reason in reasons.items():
        copies, beside = set(board.copies(square)), set(board.neighbours(square))
        holds = {
            "shaded already": square in position["shade"],
            "circled already": square in position["circle"],
            "one of a pair": copies & beside,
            "clashes with no other": copies <= position["shade"],
            "has no circled": not (copies & position["circle"] or beside & position["shade"]),
            "With that": len(pieces(board, position["shade"] | {square})) == 1,
        }
        assert f" {board[square]} " in reason
        assert ("That is right" in reason) == (square in idle)
        assert all(true for claim, true in holds.items() if claim in reason), reason
