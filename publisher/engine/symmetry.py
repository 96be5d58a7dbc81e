"""The symmetries that an answer can have, and the few boards that are too small for one."""

from typing import Literal, get_args

from publisher.engine.board import Level
from publisher.engine.layout import Layout, Squares, members, set_of

Symmetry = Literal["half-turn", "mirror"]
SYMMETRIES: tuple[Symmetry, ...] = get_args(Symmetry)

# The tests prove these, by trying every symmetric shading.
_TOO_SMALL = "it is too small for a {} to help"
_ONE_ANSWER = (
    "its two middle columns cannot be shaded, since each square there touches its own reflection. "
    "That leaves one possible answer, either way up, in which no {} helps"
)
WHY_NONE: dict[tuple[int, Symmetry, Level], str] = {
    (4, "half-turn", "hard"): _TOO_SMALL.format("pocket"),
    (4, "half-turn", "expert"): _TOO_SMALL.format("cut"),
    (4, "mirror", "hard"): _ONE_ANSWER.format("pocket"),
    (4, "mirror", "expert"): _ONE_ANSWER.format("cut"),
    (6, "mirror", "hard"): _ONE_ANSWER.format("pocket"),
    (6, "mirror", "expert"): _ONE_ANSWER.format("cut"),
}


def twin_of(layout: Layout, square: int, symmetry: Symmetry | None) -> int:
    """The square that must have the same mark."""
    if symmetry == "half-turn":
        return layout.squares[-1] - square
    return square + layout.width - 1 - 2 * (square % layout.stride) if symmetry else square


def with_twins(layout: Layout, squares: Squares, symmetry: Symmetry | None) -> Squares:
    return squares | set_of(twin_of(layout, square, symmetry) for square in members(squares))


def beside_own_twin(layout: Layout, symmetry: Symmetry | None) -> Squares:
    """The squares that can never be shaded: the middle columns of a mirrored, even size."""
    neighbours = layout.neighbours
    return set_of(s for s in layout.squares if neighbours[s] >> twin_of(layout, s, symmetry) & 1)
