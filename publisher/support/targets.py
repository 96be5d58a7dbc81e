"""The unit of drawing: some files, and everything that they depend on."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from pathlib import Path
from typing import Any, TypeVarTuple

Files = Mapping[str, bytes]
"""Contents by path: from the site's root, such as `index.html`, until their target is `placed`."""
Contents = Mapping[str, bytes | Path]
"""The same, but a file that may be too large to hold is given as the path to copy it from."""
PRINT = "../print/"
"""Starts the path of a copy for the operator, which is kept beside the site and not in it."""

Inputs = TypeVarTuple("Inputs")


class Target:
    """`draw(*inputs)` runs, perhaps in another process, only when `repr(inputs)` has changed.

    So `draw` is a module's own function that reads nothing but its inputs, and each input is
    picklable, with a short `repr` that follows its content. `name` is unique and the same every
    night. A target of one file is named for its path, and any other declares its `paths`.
    A long archive makes its targets anew each night, so making one must be cheap.
    """

    __slots__ = ("draw", "inputs", "name", "paths")

    def __init__(
        self,
        name: str,
        draw: Callable[[*Inputs], Contents],
        *inputs: *Inputs,
        paths: Sequence[str] = (),
    ) -> None:
        self.name = name
        self.draw: Callable[..., Contents] = draw
        self.inputs: tuple[Any, ...] = inputs
        self.paths = paths or (name,)

    def files(self) -> Contents:
        files = self.draw(*self.inputs)
        assert files.keys() == set(self.paths), f"{self.name} drew {[*files]}, not {self.paths}"
        return files

    def describe(self) -> str:
        return repr(self.inputs)


def placed(target: Target, root: str = "") -> Target:
    """The target with paths from the output folder. `root` is a translation's, such as `de/`."""
    paths = [_place(path, root) for path in target.paths]
    draw = partial(_draw_placed, target.draw, root)
    return Target(f"{root}{target.name}", draw, *target.inputs, paths=paths)


def _draw_placed(draw: Callable[..., Contents], root: str, *inputs: Any) -> Contents:
    return {_place(path, root): data for path, data in draw(*inputs).items()}


def _place(path: str, root: str) -> str:
    return f"print/{root}{path[len(PRINT) :]}" if path.startswith(PRINT) else f"site/{root}{path}"
