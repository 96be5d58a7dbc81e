"""Shadings that have a symmetry, or keep to a sketch.

One pass at random no longer leaves a shading to which nothing can be added. A square that could
still be shaded is a *hole*, and would give a second answer. So the shading around a hole is drawn
again, until none is left.
"""

from functools import partial

from publisher.engine.chance import Chance
from publisher.engine.conditions import longest_first_run, longest_run
from publisher.engine.generator.shading import Shading, filled, pocket_walls
from publisher.engine.layout import Layout, Squares, members, set_of
from publisher.engine.order import Order
from publisher.engine.position import Position
from publisher.engine.sketch import Sketch
from publisher.engine.symmetry import beside_own_twin, twin_of, with_twins
from publisher.engine.techniques import first_stall

REDRAWS_A_ROW = 12


class Outline:
    """What an order fixes of its answer."""

    def __init__(self, order: Order) -> None:
        sketch, symmetry = order.sketch or Sketch(order.size), order.symmetry
        self._sketch, self._symmetry = sketch, symmetry
        self._forced = sketch.position(symmetry)
        self._layout = layout = self._forced.layout
        self._twins = [twin_of(layout, square, symmetry) for square in layout.places]
        self._outsize = layout.placed(sketch.outsize)
        self._level = order.level
        self._given_away = first_stall(sketch.board, order.level).shaded.bit_count()
        """How many squares the first run shades, however the free squares are filled."""
        self._middle = beside_own_twin(layout, symmetry)

    def draw(self, chance: Chance, pockets: int, show_outsize: bool) -> Shading | None:
        """`show_outsize` leaves numbers beyond the size unshaded, so that none needs a copy."""
        layout, position = self._layout, self._chosen_marks(chance, show_outsize)
        if not position:
            return None
        if pockets and not chance.below(3):
            pockets = 0  # Their walls may never fit with what the order fixes.
        fill = partial(filled, layout, kept=position.kept, twins=self._twins)
        fixed = fill(position.shaded, members(_comb(layout, self._middle, chance))).shaded
        best = fill(fixed, members(pocket_walls(layout, chance, pockets)), chance)
        for _ in range(REDRAWS_A_ROW * layout.height):
            holes = _holes(best)
            if not holes:
                level, total = self._level, best.shaded.bit_count()
                room = longest_first_run(level, longest_run(layout.width, level, total), total)
                return best if self._given_away <= room else None
            near = 1 << chance.member(holes)
            for _ in range(2 + chance.below(3)):
                near |= layout.beside(near)
            rest = best.shaded & ~with_twins(layout, near, self._symmetry) | fixed
            redrawn = fill(rest, [], chance)
            if _holes(redrawn).bit_count() <= holes.bit_count():
                best = redrawn
        return None

    def _chosen_marks(self, chance: Chance, show_outsize: bool) -> Position | None:
        """The forced marks, and a choice among the sketch's equal numbers."""
        position, to_show = self._forced, self._outsize if show_outsize else 0
        while choices := position.undecided or position.open & to_show:
            square = 1 << chance.member(choices)
            for marks in (0, square), (square, 0):
                trial = position.clone()
                trial.mark(*marks)
                if not self._sketch.follow(trial, self._symmetry):
                    position = trial
                    break
            else:
                return None
        return position


def _holes(shading: Shading) -> Squares:
    layout, shaded = shading.layout, shading.shaded
    return layout.board & ~(shaded | layout.beside(shaded) | shading.closing)


def _comb(layout: Layout, middle: Squares, chance: Chance) -> Squares:
    """Every other square beside two unshaded middle columns. With fewer, those have a hole."""
    if not middle:
        return 0
    return set_of(row[layout.width // 2 - 2] for row in layout.rows[chance.below(2) :: 2])
