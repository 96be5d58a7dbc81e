"""Time the generator beside Simon Tatham's Singles (Debian's sgt-puzzles), on one core each.

    python -m benchmarks.generator_speed [--scale 1] [--peer /usr/games/sgt-singles]

Times are mean CPU milliseconds a board; ours include the SAT proof. Easy is set against the peer's
Easy, and the other levels against its Tricky. The two take turns, so a busy machine slows both.
"earned" is how many of the peer's boards would earn the level, and its time for each of those.
"""

import argparse
import resource
import shutil
import subprocess
import sys
import time
from collections import Counter
from string import ascii_lowercase, digits

from publisher.engine.board import LEVELS, Board, Level
from publisher.engine.generator import generate
from publisher.engine.solver import climb
from tests.engine import plain_ladder

ROUNDS = 5
OUR_BOARDS = {9: 100, 12: 60, 15: 40, 20: 20, 25: 20}
PEER_BOARDS = {"de": {9: 100, 12: 40, 15: 12, 20: 4}, "dk": {9: 1000, 12: 400, 15: 150, 25: 10}}
"""Boards a round, by size."""


def our_seconds(size: int, level: Level, boards: int, seed: str) -> float:
    start = time.process_time()
    for place in range(boards):
        generate(size, level, f"{seed} {place}")
    return time.process_time() - start


def peer_run(peer: str, request: str, boards: int) -> tuple[float, list[str]]:
    def used() -> float:
        usage = resource.getrusage(resource.RUSAGE_CHILDREN)
        return usage.ru_utime + usage.ru_stime

    start = used()
    command = [peer, "--generate", str(boards), request]
    lines = subprocess.run(command, capture_output=True, text=True, check=True).stdout.split()
    return used() - start, lines


def earned_level(singles_id: str, size: int) -> str | None:
    numbers = [(digits + ascii_lowercase).index(cell) for cell in singles_id.partition(":")[2]]
    grid = tuple(tuple(numbers[start : start + size]) for start in range(0, size * size, size))
    solve = climb(Board(grid))
    shaded = {square for step in solve.steps for square in step.shade}
    return solve.grade if solve.finished and _earns(grid, shaded, solve.grade) else None


def _earns(grid: tuple[tuple[int, ...], ...], shaded: set[tuple[int, int]], level: str) -> bool:
    if level != "easy":
        # The plain ladder is slow, and most boards fail this one test.
        below = climb(Board(grid), up_to=LEVELS[LEVELS.index(level) - 1])
        if 4 * sum(len(step.shade) for step in below.steps) > 3 * len(shaded):
            return False
    return not plain_ladder.faults(grid, shaded, level)


def compare(peer: str, difficulty: str, size: int, scale: float) -> None:
    levels = LEVELS[:1] if difficulty == "de" else LEVELS if size == 25 else LEVELS[1:]
    our_boards = max(1, round(OUR_BOARDS[size] * scale))
    peer_boards = max(1, round(PEER_BOARDS[difficulty][size] * scale))
    ours, theirs, boards = dict.fromkeys(levels, 0.0), 0.0, []
    for turn in range(ROUNDS):
        seconds, lines = peer_run(peer, f"{size}x{size}{difficulty}#speed{turn}", peer_boards)
        theirs += seconds
        boards += lines
        for level in levels:
            ours[level] += our_seconds(size, level, our_boards, f"speed {turn}")
    earned = Counter(earned_level(line, size) for line in boards)
    peer_ms = 1000 * theirs / len(boards)
    for level in levels:
        our_ms = 1000 * ours[level] / (our_boards * ROUNDS)
        each = f"{1000 * theirs / earned[level]:,.1f}" if earned[level] else "-"
        print(
            f"{size:>4} {level:>7} {our_ms:8.2f} {difficulty:>4} {peer_ms:8.2f} "
            f"{our_ms / peer_ms:7.3f} {f'{earned[level]}/{len(boards)}':>11} {each:>10}",
            flush=True,
        )


def peak_megabytes() -> float:
    """The whole process's peak, after ten 25×25 boards of each level."""
    for level in LEVELS:
        our_seconds(25, level, 10, "memory")
    bytes_a_unit = 1 if sys.platform == "darwin" else 1024
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * bytes_a_unit / 1e6


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--scale", type=float, default=1, help="multiplies the number of boards")
    parser.add_argument("--peer", default=shutil.which("sgt-singles") or "/usr/games/sgt-singles")
    arguments = parser.parse_args()
    if not shutil.which(arguments.peer):
        parser.error(f"{arguments.peer} was not found; install sgt-puzzles, or give --peer")
    print(f"Peak memory at 25×25: {peak_megabytes():.0f} MB\n")
    print("size   level  ours ms peer       ms   ratio      earned    ms each")
    for difficulty, sizes in PEER_BOARDS.items():
        for size in sizes:
            compare(arguments.peer, difficulty, size, arguments.scale)


if __name__ == "__main__":
    main()
