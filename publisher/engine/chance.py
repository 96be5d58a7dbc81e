"""Seeded random choices that are the same on every machine and every version of Python."""

from collections.abc import Iterable, Iterator, Sequence
from hashlib import sha256
from random import Random
from typing import TypeVar

from publisher.engine.layout import BIT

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

    def member(self, bits: int) -> int:
        """The place of one of the bits that are set."""
        for _ in range(int(self.fraction() * bits.bit_count())):
            bits ^= BIT[bits.bit_length() - 1]
        return bits.bit_length() - 1

    def in_turn(self, things: Iterable[T]) -> Iterator[T]:
        """Like `shuffled`, but quicker when only the first few are wanted."""
        left = list(things)
        while left:
            yield left.pop(int(self.fraction() * len(left)))

    def shuffled(self, things: Iterable[T]) -> list[T]:
        fraction = self.fraction
        return sorted(things, key=lambda _: fraction())
