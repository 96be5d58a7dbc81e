"""The three rules."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass
from typing import Literal

from publisher.engine.board import Board, Square

Rule = Literal["repeat", "touch", "split"]


@dataclass(frozen=True)
class Breach:
    """A broken rule: the unshaded repeats, the shaded squares that touch, or those walled off."""

    rule: Rule
    squares: tuple[Square, ...]


def breaches(board: Board, shaded: Collection[Square]) -> list[Breach]:
    """The rules that a shading breaks. An answer breaks none."""
    dark = frozenset(shaded)
    found: dict[Rule, Iterable[Square]] = {
        "repeat": [
            square
            for square in board.squares()
            if square not in dark and not dark.issuperset(board.copies(square))
        ],
        "touch": [square for square in dark if not dark.isdisjoint(board.neighbours(square))],
        "split": [square for piece in pieces(board, dark)[1:] for square in piece],
    }
    return [Breach(rule, tuple(sorted(squares))) for rule, squares in found.items() if squares]


def pieces(board: Board, shaded: Collection[Square]) -> list[list[Square]]:
    """The unshaded areas, largest first; of two equal ones, the one that starts earlier."""
    seen = set(shaded)
    areas = []
    for start in board.squares():
        if start in seen:
            continue
        seen.add(start)
        area = [start]
        for square in area:
            fresh = [other for other in board.neighbours(square) if other not in seen]
            seen.update(fresh)
            area += fresh
        areas.append(area)
    return sorted(areas, key=len, reverse=True)
