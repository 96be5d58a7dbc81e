"""The unit of drawing: some files, and everything that they depend on."""

from collections.abc import Callable, Mapping
from typing import TypeVarTuple

Files = Mapping[str, bytes]
"""Contents by path below the output folder, such as `site/index.html`."""

Inputs = TypeVarTuple("Inputs")


class Target:
    """`draw(*inputs)` runs, perhaps in another process, only when `repr(inputs)` has changed.

    So `draw` is a module's own function that reads nothing but its inputs, and each input is
    picklable, with a short `repr` that follows its content. `name` is unique and the same every
    night. A long archive makes its targets anew each night, so making one must be cheap.
    """

    __slots__ = ("draw", "inputs", "name")

    def __init__(self, name: str, draw: Callable[[*Inputs], Files], *inputs: *Inputs) -> None:
        self.name = name
        self.draw: Callable[..., Files] = draw
        self.inputs = inputs

    def files(self) -> Files:
        return self.draw(*self.inputs)

    def describe(self) -> str:
        return repr(self.inputs)
