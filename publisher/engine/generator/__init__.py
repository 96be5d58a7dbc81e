"""Make boards that earn their level. docs/generator.md explains how.

The solve is planned first, on a shading with no numbers. Each shaded square gets a *source*: the
unshaded square whose number it will repeat. It is that square's *repeater*, and the two are a
*link*. A shaded square is *solved* once the planned solve has shaded it. The *lower rungs* are
those below the level's own, and an *own step* is one from the level's own rung.

All this only proposes a board. The ladder and the proof decide whether it is returned.
"""

from publisher.engine.board import Puzzle
from publisher.engine.chance import Chance
from publisher.engine.conditions import unmet_condition
from publisher.engine.generator.recipes import proposals
from publisher.engine.layout import layout_of
from publisher.engine.order import Order
from publisher.engine.prover import prove
from publisher.support.errors import PublisherError

BUDGET = 100_000
"""Attempts times squares. Small boards need more attempts, and theirs cost less."""


def generate(order: Order) -> Puzzle:
    size, level, seed = order.size, order.level, order.seed
    layout, chance = layout_of(size, size), Chance(f"{size} {level} {seed}")
    attempts = BUDGET // size**2
    for _ in range(attempts):
        for puzzle in proposals(layout, level, chance):
            if unmet_condition(puzzle) is None:
                proof = prove(puzzle.board)
                if proof.verdict == "unique" and proof.shaded == puzzle.shaded:
                    return puzzle
    raise PublisherError(
        f"no {size}×{size} {level} board was found in {attempts:,} attempts; try another seed"
    )
