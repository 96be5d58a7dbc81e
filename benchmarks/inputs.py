"""Write the files that the jobs of `benchmarks.release` read. The older release runs this.

python benchmarks/inputs.py FOLDER SEED
"""

import sys
from pathlib import Path
from random import Random

from PIL import Image

from publisher import generate, solve

PROSE_BYTES = 40_000_000
ENGLISH = "the of and a puzzle in it was at 12 o'clock, when she said: nothing 1984 #4 50% squares."
PROSE = {
    "plain": (ENGLISH, "\n"),
    "emoji": (f"{ENGLISH} “café” 😀", "\r\n"),
    "japanese": ("ひとりに してくれ 数字 、 。 １２ 黒マス （例）", "\n"),
    "one-line": (ENGLISH, " "),
}


def prose(words: str, line_end: str, chance: Random) -> bytes:
    lines = (" ".join(chance.choices(words.split(), k=30)) + line_end for _ in range(1000))
    part = "".join(lines).encode()
    return part * (PROSE_BYTES // len(part))


def with_slips(size: int, count: int, seed: int | str) -> list[list[int]]:
    """One of our boards, with numbers changed at random until it has no single answer."""
    chance, board = Random(seed), generate(size, "hard", seed).board
    while True:
        grid = [list(row) for row in board.grid]
        for _ in range(count):
            grid[chance.randrange(size)][chance.randrange(size)] = chance.randint(1, size)
        if solve(grid).verdict != "unique":
            return grid


def sketch(rows: list[str], size: int) -> list[list[str]]:
    return [(row.split() + ["."] * size)[:size] for row in (rows + [""] * size)[:size]]


def photo() -> Image.Image:
    """12 million grainy pixels."""
    gradient = Image.linear_gradient("L").resize((3000, 4000))
    grain = Image.blend(gradient, Image.effect_noise(gradient.size, 20), 0.3)
    return Image.merge("RGB", (gradient, grain, gradient.rotate(180)))


def write_inputs(folder: Path, seed: str) -> None:
    chance = Random(seed)
    many = [generate(9, "hard", f"{seed} {n}").board.grid for n in range(300)]
    grids = {
        "one": many[:1],
        "many": many,
        # One has no repeats at all, and the others far too many.
        "hopeless": [
            [[(row + column) % 9 + 1 for column in range(9)] for row in range(9)],
            *([[chance.randint(1, 9) for _ in range(9)] for _ in range(9)] for _ in range(3)),
        ],
        "random": [
            [[chance.randint(1, 10) for _ in range(10)] for _ in range(10)] for _ in range(5)
        ],
        "cramped": [sketch(["# . . #", "", "# . . #"], 4)],
        # So much of an easy board leaves no room for a master's stalls.
        "tight": [[*generate(9, "easy", seed).board.grid[:8], ["."] * 9]],
    }
    for size, count in (7, 10), (11, 5), (25, 1):
        grids[f"slips-{size}"] = [with_slips(size, 3, f"{seed} {n}") for n in range(count)]
    for size in 9, 25:
        grids[f"year-{size}"] = [sketch(["", "", "", "", ". . 2 0 2 7"], size)]
    for name, boards in grids.items():
        texts = ("".join(" ".join(map(str, row)) + "\n" for row in grid) for grid in boards)
        (folder / f"{name}.txt").write_text("\n".join(texts))
    for name, (words, line_end) in PROSE.items():
        (folder / f"{name}.txt").write_bytes(prose(words, line_end, chance))
    photo().save(folder / "photo.jpg")


if __name__ == "__main__":
    write_inputs(Path(sys.argv[1]), sys.argv[2])
