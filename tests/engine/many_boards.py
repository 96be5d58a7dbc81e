"""Print boards of every kind with their solves, to compare two builds of the engine."""

from collections.abc import Iterator
from itertools import product

import publisher
from publisher import LEVELS, STRENGTHS, SYMMETRIES, TECHNIQUES, Puzzle
from publisher.engine.board import SIZES

SKETCH = "\n".join([". 2 0 2 7 . .", ". . . . . # .", *[". . . . . . ."] * 5])


def puzzles() -> Iterator[Puzzle]:
    for size, level in product(SIZES, LEVELS):
        for seed in range(9 if size <= 9 else 1):
            yield publisher.generate(size, level, seed, strength=STRENGTHS[(size + seed) % 3])
    for size, technique in product((6, 9), TECHNIQUES):
        yield publisher.practice(size, technique, 1)
    for level in LEVELS:
        yield publisher.from_sketch(SKETCH, level, 1)
        for symmetry in SYMMETRIES:
            yield publisher.generate(9, level, 1, symmetry=symmetry)


if __name__ == "__main__":
    for puzzle in puzzles():
        print(publisher.solve(puzzle.board).to_json())
    for size in 5, 7, 9:
        first, *rows = publisher.generate(size, "hard", 1).board.grid
        print(publisher.mend([first[1:] + first[:1], *rows]).to_json())
