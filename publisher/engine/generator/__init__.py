"""Make boards that earn their level. docs/internals/generator.md explains how.

The solve is planned first, on a shading with no numbers. Each shaded square gets a *source*: the
unshaded square whose number it will repeat. It is that square's *repeater*, and the two are a
*link*. A shaded square is *solved* once the planned solve has shaded it. The *lower rungs* are
those below the level's own, and an *own step* is one from the level's own rung.

All this only proposes a board. The ladder and the proof decide whether it is returned.
"""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import islice

from publisher.engine.board import Board, Puzzle
from publisher.engine.chance import Chance
from publisher.engine.conditions import shortfalls
from publisher.engine.effort import effort
from publisher.engine.generator.draft import pace_for
from publisher.engine.generator.outline import Outline
from publisher.engine.generator.recipes import proposals, unplanned
from publisher.engine.generator.shading import draw_shading
from publisher.engine.layout import layout_of
from publisher.engine.order import STRENGTHS, Order
from publisher.engine.practice import practice_shortfalls
from publisher.engine.prover import prove
from publisher.engine.search import Found, Progress, search, unreported
from publisher.engine.strength import Band, band_of
from publisher.support.errors import PublisherError

BUDGET = 500_000
"""Boards judged in repairs, times squares. Small boards need more, and theirs cost less."""
LEAST_BUDGET = 4_000
BUDGETS_FOR_A_SYMMETRY = 8
"""An impossible symmetry is refused beforehand, so a search with no board yet may go on longer."""
COST_OF_AN_ATTEMPT = 5
"""Drawing and planning a shading counts as so many boards judged."""
COST_OF_AN_OUTLINE, COST_OF_A_FAILED_OUTLINE = 2, 7
"""An outline's redraws come on top of that, and it fails only after all of them."""
UNPLANNED_EVERY = 25
"""After so many attempts with no board, a board to order starts from random numbers."""
PATIENCE = 12
"""How many changes in a row may fail before the search takes a fresh proposal."""
CHEAP_PATIENCE = 4 * PATIENCE
NEAR = 0.1
"""The first proposal is searched from if it is this near its band, the second if twice as far."""
MOST_SEARCHES = 40
"""After so many proposals have failed to reach the band, the nearest board will do."""


class NoBoard(PublisherError):
    """The attempts ran out with no board at all."""


def generate(
    order: Order,
    allowed: Callable[[Board], bool] = lambda _: True,
    progress: Progress = unreported,
) -> Puzzle:
    """The first allowed board in the order's band; failing that, the nearest of its level."""
    nearest = None
    for count, search_results in enumerate(searches(order, progress, allowed), 1):
        # Past the last search, any allowed proposal is better than none.
        for found in islice(search_results, 1 if count > MOST_SEARCHES else None):
            if (nearest and found.miss >= nearest.miss) or not allowed(found.puzzle.board):
                continue
            if found.miss:
                nearest = found
            elif _is_proved(found.puzzle):
                return found.puzzle
        if nearest and count >= MOST_SEARCHES:
            break
    if nearest and _is_proved(nearest.puzzle):
        return nearest.puzzle
    if order.sketch:
        raise NoBoard(
            f"no {order.kind} was found for the sketch, though one may exist. To loosen it: "
            f"{order.sketch.what_to_loosen()}. Or try another seed or level."
        )
    raise NoBoard(f"no {order.kind} was found; try a larger size or another seed")


def searches(
    order: Order, progress: Progress = unreported, allowed: Callable[[Board], bool] = lambda _: True
) -> Iterator[Iterator[Found]]:
    """For each proposal that earns the level, or is repaired: it, then boards nearer the band."""
    size, fixed = order.size, [square for square, _ in order.numbers]
    chance = Chance(f"{size} {order.level} {order.technique or order.strength} {order.seed}")
    outline = Outline(order) if order.sketch or order.symmetry else None
    budget = max(LEAST_BUDGET, BUDGET // size**2)
    longest = budget * (BUDGETS_FOR_A_SYMMETRY if order.symmetry and not order.sketch else 1)
    spent = attempt = last_found = 0
    correction, reach = 0.0, NEAR
    # Drawn for each board and not each attempt, or the plans with fewest stalls would always win.
    luck = chance.fraction()

    def misses(puzzle: Puzzle) -> Iterator[float]:
        """An unmet condition counts for 1 or more, which outweighs any distance from the band."""
        yield abs(_too_light_by(order, puzzle))
        yield from _shortfalls(order, puzzle)

    def refusal_or_misses(puzzle: Puzzle) -> Iterator[float]:
        yield 0 if allowed(puzzle.board) else 1
        yield from misses(puzzle)

    def charged_misses(puzzle: Puzzle) -> Iterator[float]:
        nonlocal spent
        spent += 1
        return misses(puzzle)

    while spent < (budget if last_found else longest):
        progress(min(spent, budget), budget)
        pace = pace_for(order, luck, correction, attempt)
        attempt, spent = attempt + 1, spent + COST_OF_AN_ATTEMPT
        pockets = pace.stalls * pace.ways if order.level == "hard" else 0
        if outline:
            shading = outline.draw(chance, pockets, show_outsize=2 * spent < budget)
            spent += COST_OF_AN_OUTLINE if shading else COST_OF_A_FAILED_OUTLINE
        else:
            shading = draw_shading(layout_of(size, size), chance, pockets)
        if not shading:
            continue
        stuck = not order.is_plain and (attempt - last_found) % UNPLANNED_EVERY == 0
        patience = PATIENCE * size if stuck else PATIENCE
        # Where nothing can have upset a plan, a fresh one is cheaper than a repair.
        may_repair = stuck or order.technique or fixed
        for puzzle in (unplanned if stuck else proposals)(order, shading, pace, chance):
            if any(_shortfalls(order, puzzle)):
                if not may_repair:
                    continue
                start = Found(sum(charged_misses(puzzle)), puzzle)
                repairs = search(start, charged_misses, chance, patience, fixed)
                if not (repaired := next((each for each in repairs if each.miss < 1), None)):
                    continue
                puzzle = repaired.puzzle
            too_light_by = _too_light_by(order, puzzle)
            start = Found(abs(too_light_by), puzzle)
            worth_steering = stuck or start.miss < reach
            if order.any_strength and not start.miss:
                # All that it can lack is to be allowed, which is far cheaper to ask than the rest.
                yield search(start, refusal_or_misses, chance, CHEAP_PATIENCE, fixed)
            else:
                tries = patience if worth_steering else 0
                yield search(start, misses, chance, tries, fixed, partial(_too_light_by, order))
            correction += too_light_by / 2
            luck, reach, last_found = chance.fraction(), reach + NEAR, attempt


def _shortfalls(order: Order, puzzle: Puzzle) -> Iterator[int]:
    """How many patterns, squares, stalls or uses a puzzle misses each condition by."""
    if order.sketch:
        yield order.sketch.strays(puzzle)
    if order.technique:
        yield from practice_shortfalls(puzzle, order.technique)
    else:
        yield from shortfalls(puzzle, order.level, any_numbers=bool(order.numbers))


def _too_light_by(order: Order, puzzle: Puzzle) -> float:
    """A puzzle's distance below the band; negative above it, and -1 beyond its level."""
    if order.technique:
        return 0  # A practice board has no band.
    if not (found := effort(puzzle.board, order.level)):
        return -1
    ends = STRENGTHS if order.any_strength else (order.strength,)
    lowest, highest = (band_of(order.size, order.level, end) for end in (ends[0], ends[-1]))
    band = Band(lowest.least, highest.most)
    return band.distance(found) if found < band.least else -band.distance(found)


def _is_proved(puzzle: Puzzle) -> bool:
    proof = prove(puzzle.board)
    return proof.verdict == "unique" and proof.shaded == puzzle.shaded
