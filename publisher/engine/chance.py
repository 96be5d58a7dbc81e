"""Seeded random choices that are the same on every machine and every version of Python."""

from collections.abc import Iterable, Sequence
from hashlib import sha256
from random import Random
from typing import TypeVar

T = TypeVar("T")


class Chance:
    """Python promises a stable stream only for `random()`, so everything here is built on that."""

    def __init__(self, seed: str) -> None:
        digest = sha256(seed.encode(errors="surrogatepass")).digest()
        self.fraction = Random(int.from_bytes(digest)).random

    def below(self, limit: int) -> int:
        return int(self.fraction() * limit)

    def pick(self, choices: Sequence[T]) -> T:
        return choices[int(self.fraction() * len(choices))]

    def shuffled(self, things: Iterable[T]) -> list[T]:
        fraction = self.fraction
        return sorted(things, key=lambda _: fraction())
