import pytest

from publisher.draw.steps import pictured
from publisher.draw.teaching import boards
from publisher.draw.teaching.examples import examples_of, solved
from publisher.engine.prover import prove
from publisher.engine.solver import climb
from publisher.engine.techniques import RUNG_OF
from publisher.wording.words import Wording


def test_the_first_solve_is_easy_and_each_picture_agrees_with_its_answer():
    puzzle = solved(boards.FIRST_SOLVE)
    proof = prove(puzzle.board)
    assert (puzzle.level, proof.verdict, proof.shaded) == ("easy", "unique", puzzle.shaded)
    for shown in pictured(climb(puzzle.board).steps, puzzle.board):
        assert proof.shaded >= set(shown.after.shaded)
        assert proof.shaded.isdisjoint(shown.after.circled)


@pytest.mark.parametrize("technique", RUNG_OF)
def test_every_example_is_true_of_its_board(technique):
    for shown in examples_of(technique, Wording.load()):
        proof, step = prove(shown.position.board), shown.step
        assert (proof.verdict, step.technique) == ("unique", technique)
        assert set(shown.after.shaded) - set(shown.before.shaded) == set(step.shade)
        assert set(shown.after.circled) - set(shown.before.circled) == set(step.keep)
        assert proof.shaded >= set(shown.after.shaded)
        assert proof.shaded.isdisjoint(shown.after.circled)
        assert bool(shown.order) == (technique == "what-if")
