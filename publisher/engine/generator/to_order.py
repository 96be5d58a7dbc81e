"""Practice boards, symmetric boards and sketches. The search finishes what the plan began."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import chain

from publisher.engine.board import Puzzle
from publisher.engine.chance import Chance
from publisher.engine.effort import effort
from publisher.engine.generator.outline import Outline
from publisher.engine.generator.pace import NEAR, PATIENCE, pace_for
from publisher.engine.generator.recipes import proposals, unplanned
from publisher.engine.order import Order
from publisher.engine.practice import practice_shortfalls
from publisher.engine.search import Found, Judge, Progress, search
from publisher.engine.sketch import Sketch
from publisher.engine.strength import band_of

BUDGET = 500_000
"""Boards judged, times squares. A shading that is drawn and planned counts as several."""
LEAST_BUDGET = 4_000
COST_OF_A_SHADING = 6
COST_OF_NO_SHADING = 6
"""On top of that: a draw fails only after all its redraws."""
UNPLANNED_EVERY = 25
"""After so many shadings with no board, the search starts from random numbers."""


def searches_to_order(order: Order, judge: Judge, progress: Progress) -> Iterator[Iterator[Found]]:
    """For each proposal that the search can make fit: the first fit board, then better ones."""
    sketch = order.sketch or Sketch(order.size)
    chance = Chance(f"{order.kind} {order.strength} {order.seed}")
    outline, fixed = Outline(sketch, order.symmetry), [square for square, _ in sketch.numbers]
    paced = replace(order, technique=None, strength="gentle") if order.technique else order
    band, correction, reach = band_of(order.size, order.level, order.strength), 0.0, 0.0
    budget = max(LEAST_BUDGET, BUDGET // order.size**2)
    spent = attempt = last_found = 0

    def misses(puzzle: Puzzle) -> Iterator[float]:
        nonlocal spent
        spent += 1
        yield _strays(puzzle, sketch)
        yield from (
            practice_shortfalls(puzzle, order.technique) if order.technique else judge(puzzle)
        )

    while spent < budget:
        progress(spent, budget)
        attempt, spent = attempt + 1, spent + COST_OF_A_SHADING
        pace = pace_for(paced, chance.fraction(), correction, attempt - last_found)
        pockets = pace.stalls * pace.ways if order.level == "hard" and attempt % 3 else 0
        shading = outline.draw(chance, pockets, show_outsize=2 * spent < budget)
        if not shading:
            spent += COST_OF_NO_SHADING
            continue
        stuck = (attempt - last_found) % UNPLANNED_EVERY == 0
        patience = PATIENCE * order.size if stuck else PATIENCE
        for puzzle in (unplanned if stuck else proposals)(order, shading, pace, chance):
            start = Found(sum(misses(puzzle)), puzzle)
            if start.miss >= 1 and not (stuck or order.technique or fixed):
                continue  # Nothing upset the plan, so a fresh one is cheaper than a repair.
            climb = search(start, misses, chance, patience, fixed)
            if fit := next((found for found in climb if found.miss < 1), None):
                last_found, reach = attempt, reach + NEAR
                yield chain([fit], climb if fit.miss < reach or stuck else ())
                too_light = (effort(fit.puzzle.board) or 0) < band.least
                correction += fit.miss / 2 if too_light else -fit.miss / 2


def _strays(puzzle: Puzzle, sketch: Sketch) -> int:
    """The free squares with a number beyond the size, but for those that a shaded one needs."""
    board = puzzle.board
    outsize = {square for square, number in sketch.numbers if not 0 < number <= sketch.size}
    if not outsize:
        return 0
    needed = sum(not outsize & {*board.copies(s)} - puzzle.shaded for s in outsize & puzzle.shaded)
    count = sum(not 0 < number <= sketch.size for row in board.grid for number in row)
    return max(0, count - len(outsize) - needed)
