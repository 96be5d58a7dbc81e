"""The unit of drawing: some files, and everything that they depend on."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any, TypeVarTuple

Files = Mapping[str, bytes]
"""Contents by path: from the site's root, such as `index.html`, until their target is `placed`."""
PRINT = "../print/"
"""Starts the path of a copy for the operator, which is kept beside the site and not in it."""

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
        self.inputs: tuple[Any, ...] = inputs

    def files(self) -> Files:
        return self.draw(*self.inputs)

    def describe(self) -> str:
        return repr(self.inputs)


def placed(target: Target, root: str = "") -> Target:
    """The target with paths from the output folder. `root` is a translation's, such as `de/`."""
    return Target(f"{root}{target.name}", _Placed(target.draw, root), *target.inputs)


@dataclass(frozen=True)
class _Placed:
    draw: Callable[..., Files]
    root: str

    def __call__(self, *inputs: Any) -> Files:
        return {self._place(path): data for path, data in self.draw(*inputs).items()}

    def _place(self, path: str) -> str:
        folder = "print" if path.startswith(PRINT) else "site"
        return f"{folder}/{self.root}{path.removeprefix(PRINT)}"
