from itertools import islice

from publisher import generate
from publisher.engine.chance import Chance
from publisher.engine.conditions import shortfalls
from publisher.engine.effort import effort
from publisher.engine.rules import breaches
from publisher.engine.search import Found, search
from tests.engine import plain_ladder


def test_every_change_keeps_the_answer_and_the_fixed_numbers():
    start = generate(6, "medium", "walk")
    fixed = [square for square in start.board.squares() if square[0] < 2]
    walk = search(Found(0, start), lambda _: [0], Chance("walk"), 400, fixed)
    boards = [found.puzzle.board for found in islice(walk, 200)]
    assert len(set(boards)) > 150
    for board in boards:
        assert board.grid[:2] == start.board.grid[:2] and not breaches(board, start.shaded)
        assert all(set(board.copies(square)) - start.shaded for square in start.shaded)


def test_the_shortfalls_lead_a_search_from_one_level_to_another():
    def judge(puzzle):
        return shortfalls(puzzle, "medium")

    easy = generate(7, "easy", "lead")
    start = type(easy)(easy.board, easy.shaded, "medium")
    assert any(judge(start))
    steps = search(Found(sum(judge(start)), start), judge, Chance("lead"), 2000)
    found = next(found for found in steps if not found.miss)
    assert plain_ladder.faults(found.puzzle.board.grid, easy.shaded, "medium") == []


def test_changes_lean_towards_more_effort_or_less_as_asked():
    def moves(too_light_by):
        for seed in range(20):
            start = generate(9, "medium", seed)
            for turn in range(10):
                lean = {"too_light_by": lambda _: too_light_by}
                walk = search(Found(0, start), lambda _: [0], Chance(f"{turn}"), 50, **lean)
                if after := effort(next(islice(walk, 1, None)).puzzle.board, "medium"):
                    yield after - effort(start.board)

    heavier, lighter = list(moves(0.1)), list(moves(-0.1))
    assert sum(move > 0 for move in heavier) > 2 * sum(move < 0 for move in heavier)
    assert sum(move < 0 for move in lighter) > 1.5 * sum(move < 0 for move in heavier)
