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
from publisher.engine.conditions import shortfalls, unmet_condition
from publisher.engine.effort import effort_from
from publisher.engine.generator.pace import NEAR, PATIENCE, pace_for
from publisher.engine.generator.recipes import proposals
from publisher.engine.generator.shading import draw_shading
from publisher.engine.generator.to_order import searches_to_order
from publisher.engine.layout import layout_of
from publisher.engine.order import Order
from publisher.engine.position import Position
from publisher.engine.prover import prove
from publisher.engine.search import Found, Progress, search
from publisher.engine.strength import Band, band_of
from publisher.support.errors import PublisherError

BUDGET = 100_000
"""Attempts times squares. Small boards need more attempts, and theirs cost less."""
MOST_SEARCHES = 40
"""After so many proposals have failed to reach the band, the nearest board will do."""


class NoBoard(PublisherError):
    """The attempts ran out with no board at all."""


def generate(
    order: Order,
    allowed: Callable[[Board], bool] = lambda _: True,
    progress: Progress = lambda *_: None,
) -> Puzzle:
    """The first allowed board in the order's band; failing that, the nearest of its level."""
    nearest = None
    if order.technique or order.symmetry or order.sketch:
        judge = partial(_misses, order, band_of(order.size, order.level, order.strength))
        all_searches = searches_to_order(order, judge, progress)
    else:
        all_searches = searches(order)
    for count, search_results in enumerate(all_searches, 1):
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
    if order.technique or order.symmetry:
        raise NoBoard(f"no {order.kind} was found; try a larger size or another seed")
    raise NoBoard(
        f"no {order.size}×{order.size} {order.level} board was found in "
        f"{BUDGET // order.size**2:,} attempts; try another seed"
    )


def searches(order: Order) -> Iterator[Iterator[Found]]:
    """For each proposal that earns the level: itself, then boards ever nearer to the band."""
    size, level = order.size, order.level
    layout, chance = layout_of(size, size), Chance(f"{size} {level} {order.strength} {order.seed}")
    band = band_of(size, level, order.strength)
    judge, correction, reach = partial(_misses, order, band), 0.0, NEAR
    # Drawn for each board and not each attempt, or the plans with fewest stalls would always win.
    luck = chance.fraction()
    for attempt in range(BUDGET // size**2):
        pace = pace_for(order, luck, correction, attempt)
        shading = draw_shading(layout, chance, pace.stalls * pace.ways if level == "hard" else 0)
        for puzzle in proposals(order, shading, pace, chance):
            effort = None if unmet_condition(puzzle) else effort_from(Position(puzzle.board), level)
            if effort:
                miss = band.distance(effort)
                yield search(Found(miss, puzzle), judge, chance, PATIENCE if miss < reach else 0)
                correction += miss / 2 if effort < band.least else -miss / 2
                luck, reach = chance.fraction(), reach + NEAR


def _misses(order: Order, band: Band, puzzle: Puzzle) -> Iterator[float]:
    """An unmet condition counts for 1 or more, which outweighs any distance from the band."""
    effort = effort_from(Position(puzzle.board), order.level)
    yield band.distance(effort) if effort else 1
    yield from (lacking for _, lacking in shortfalls(puzzle, any_numbers=bool(order.sketch)))


def _is_proved(puzzle: Puzzle) -> bool:
    proof = prove(puzzle.board)
    return proof.verdict == "unique" and proof.shaded == puzzle.shaded
