"""The one record behind grades, hints and lessons."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from publisher.engine.board import Square
from publisher.engine.rules import Breach


class ChainSquare(NamedTuple):
    """One square of a `what-if` chain, and the mark that it would get."""

    row: int
    column: int
    mark: Literal["shaded", "kept"]

    @property
    def square(self) -> Square:
        return self.row, self.column


@dataclass(frozen=True)
class Step:
    """One deduction: `technique` settles `shade` and `keep`, resting on the squares `because`."""

    technique: str
    shade: tuple[Square, ...] = ()
    keep: tuple[Square, ...] = ()
    because: tuple[Square, ...] = ()
    chain: tuple[ChainSquare, ...] = ()
    """For `what-if`: the supposition, then what follows from it."""
    breach: Breach | None = None
    """For the walls and `what-if`: the rule that the other mark would break."""
    text: str = ""
    """The reason in plain words. The engine leaves it empty; `narrate` fills it."""
