"""The unlimited boards of one night, and of the next."""

from collections import Counter
from datetime import date, timedelta
from random import Random

import pytest

from publisher import STRENGTHS, generate, solve
from publisher.config.publication import load_publication
from publisher.engine import generator
from publisher.engine.conditions import shortfalls
from publisher.engine.search import Found
from publisher.engine.strength import band_of
from publisher.ledger import distinct, pool
from publisher.ledger.pool import make_pool
from publisher.ledger.state import StateFile
from publisher.support.workers import Workers
from tests.command import write_config

TODAY = date(2026, 2, 1)


@pytest.fixture
def pool_on(tmp_path):
    def pool_on(day=TODAY, note=None, **settings):
        config = load_publication(write_config(tmp_path, **settings))
        return make_pool(config, day, Workers(1), note)

    return pool_on


@pytest.fixture
def easy_only(monkeypatch):
    monkeypatch.setattr(pool, "LEVELS", ("easy",))


def fingerprints(batches):
    return [puzzle.board.fingerprint() for batch in batches for puzzle in batch.puzzles]


def test_the_usual_pool_has_more_of_the_small_sizes(tmp_path):
    config = load_publication(write_config(tmp_path, pool_size=None))
    assert [config.pool_boards(size) for size in range(4, 10)] == [40, 200, 100, 100, 40, 40]
    assert load_publication(write_config(tmp_path, pool_size=3)).pool_boards(5) == 3


def test_a_night_makes_a_tenth_and_the_note_changes_nothing(
    pool_on, easy_only, tmp_path, monkeypatch
):
    note, settings = StateFile(tmp_path, "pool"), {"sizes": [7], "pool_size": 40}
    yesterday = pool_on(TODAY - timedelta(1), note, **settings)
    afresh, made = pool_on(**settings), []
    monkeypatch.setattr(
        distinct, "generate", lambda *order: made.append(order) or generator.generate(*order)
    )
    today = pool_on(TODAY, note, **settings)
    assert (today, repr(today), len(made)) == (afresh, repr(afresh), 4)
    assert len(set(fingerprints(today)) - set(fingerprints(yesterday))) == 4
    assert sum(repr(old) != repr(new) for old, new in zip(yesterday, today, strict=True)) == 1


def test_a_board_that_came_twice_is_drawn_again_only_once(easy_only, tmp_path, monkeypatch):
    cache, config = StateFile(tmp_path, "pool"), load_publication(write_config(tmp_path, sizes=[5]))
    taken = set(fingerprints(make_pool(config, TODAY, Workers(1))))
    first = make_pool(config, TODAY, Workers(1), cache, taken)
    assert len(fingerprints(first)) == len(taken) and taken.isdisjoint(fingerprints(first))
    monkeypatch.delattr(pool, "make")
    assert make_pool(config, TODAY, Workers(1), cache, taken) == first


def test_each_board_earns_its_level_at_any_strength_from_gentle_to_tough(pool_on):
    strengths = set()
    for puzzle in (each for batch in pool_on(sizes=[7], pool_size=8) for each in batch.puzzles):
        solution = solve(puzzle.board)
        gentle, tough = (band_of(7, puzzle.level, each) for each in ("gentle", "tough"))
        assert (solution.shaded, solution.level) == (puzzle.shaded, puzzle.level)
        assert not any(shortfalls(puzzle, puzzle.level))
        assert gentle.least <= solution.effort <= tough.most
        strengths.add(solution.strength)
    assert strengths == set(STRENGTHS)


@pytest.mark.parametrize("pool_size", [12, 200])
def test_a_kind_with_few_boards_has_none_twice_and_never_stops_the_build(
    pool_on, easy_only, monkeypatch, pool_size
):
    few = [generate(4, "easy", str(seed)) for seed in range(100)]
    shares = {puzzle.board.fingerprint() for puzzle in few}
    ours = {one for one in shares if distinct.share_of(one) == "pool"}

    def searches(order, *_):
        return (iter([Found(0, puzzle)]) for puzzle in Random(order.seed).sample(few, len(few)))

    monkeypatch.setattr(generator, "searches", searches)
    for day in TODAY, TODAY + timedelta(1):
        found = fingerprints(pool_on(day, sizes=[4], pool_size=pool_size))
        assert len(found) == len(set(found))
        assert set(found) <= ours
        assert len(found) == min(pool_size, len(ours))


@pytest.mark.slow
def test_the_usual_pool_of_the_smallest_boards_is_full_and_has_none_twice(pool_on):
    batches = pool_on(sizes=[4], pool_size=None)
    assert len(set(fingerprints(batches))) == 5 * 40
    assert set(Counter(p.level for batch in batches for p in batch.puzzles).values()) == {40}
