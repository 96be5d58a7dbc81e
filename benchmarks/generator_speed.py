"""Time the generator beside Simon Tatham's Singles (Debian's sgt-puzzles), on one core each.

    python -m benchmarks.generator_speed [--scale 1] [--sizes 9 12] [--strengths usual]

To time the compiled engine, install the wheel from `make wheel`, and run this file by its path.

Times are CPU milliseconds a board; ours include the ladder's grading and the SAT proof. Each is set
against the peer's Tricky, and the two take turns, so a busy machine slows both. "slowest" is our
slowest board. "earned" is how many of the peer's boards would earn a level above easy. The status
is 1 if a ratio is over its limit.
"""

import argparse
import resource
import shutil
import subprocess
import sys
import time
from math import ceil
from statistics import mean
from string import ascii_lowercase, digits

from publisher import STRENGTHS, Strength, generate
from publisher.engine import layout
from publisher.engine.board import LEVELS, SIZES, Board, Level, Puzzle
from publisher.engine.conditions import shortfalls
from publisher.engine.solver import climb

ROUNDS = 10
OUR_BOARDS = {"gentle": 20, "usual": 100, "tough": 20}
PEER_BOARDS = 500
"""Boards a round at 9×9. Other sizes have as many squares."""

COMPILED = not layout.__file__.endswith(".py")
LIMITS = {7: (3, 6), 9: (2, 4), 12: (1, 2)} if COMPILED else {9: (8, 8), 12: (4, 4)}
"""By size, for usual boards: from medium to expert, and master."""
GENTLE_OR_TOUGH_LIMIT = 50


def our_times(
    size: int, level: Level, boards: int, seed: str, strength: Strength = "usual"
) -> list[float]:
    times = []
    for place in range(boards):
        start = time.process_time()
        generate(size, level, f"{seed} {place}", strength=strength)
        times.append(1000 * (time.process_time() - start))
    return times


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
    shaded = frozenset(square for step in solve.steps for square in step.shade)
    if (level := solve.grade) == "guessing":
        return None
    return None if any(shortfalls(Puzzle(solve.board, shaded, level), level)) else level


def is_over(size: int, level: Level, strength: Strength, ratio: float) -> bool:
    if size not in LIMITS or level == "easy":
        return False
    if strength == "usual":
        return ratio > LIMITS[size][level == "master"]
    return size >= 9 and ratio > GENTLE_OR_TOUGH_LIMIT


def compare(peer: str, size: int, scale: float, strengths: list[Strength]) -> bool:
    """Print a row for each strength, and say whether every limit is met."""
    scale *= (9 / size) ** 2
    ours = {(level, strength): [] for level in LEVELS for strength in strengths}
    theirs, boards, met = 0.0, [], True
    for turn in range(ROUNDS):
        seconds, lines = peer_run(peer, f"{size}x{size}dk#speed{turn}", ceil(PEER_BOARDS * scale))
        # The peer takes as long to start as to make dozens of small boards.
        theirs += seconds - peer_run(peer, "4x4dk#start", 1)[0]
        boards += lines
        for (level, strength), times in ours.items():
            count = ceil(OUR_BOARDS[strength] * scale)
            times += our_times(size, level, count, f"speed {turn}", strength)
    earned = sum(earned_level(line, size) in LEVELS[1:] for line in boards)
    peer_ms = 1000 * theirs / len(boards)
    for strength in strengths:
        row = f"{size:>4} {strength:>8} {peer_ms:7.2f}"
        for level in LEVELS:
            ms = mean(ours[level, strength])
            over = is_over(size, level, strength, ms / peer_ms)
            row += f"{ms:7.1f} ({ms / peer_ms:5.2f}){'!' if over else ' '}"
            met = met and not over
        slowest = max(max(ours[level, strength]) for level in LEVELS)
        print(f"{row}{slowest:8.0f} {earned:>4}/{len(boards)}", flush=True)
    return met


def peak_megabytes() -> float:
    """The whole process's peak, after ten 25×25 boards of each level."""
    for level in LEVELS:
        our_times(25, level, 10, "memory")
    bytes_a_unit = 1 if sys.platform == "darwin" else 1024
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * bytes_a_unit / 1e6


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--scale", type=float, default=1, help="multiplies the number of boards")
    parser.add_argument("--sizes", type=int, nargs="+", default=SIZES[1:])
    parser.add_argument("--strengths", nargs="+", choices=STRENGTHS, default=STRENGTHS)
    parser.add_argument("--peer", default=shutil.which("sgt-singles") or "/usr/games/sgt-singles")
    arguments = parser.parse_args()
    if not shutil.which(arguments.peer):
        parser.error(f"{arguments.peer} was not found; install sgt-puzzles, or give --peer")
    engine = "compiled" if COMPILED else "pure"
    print(f"The engine is {engine}. Peak memory at 25×25: {peak_megabytes():.0f} MB\n")
    print(f"size strength    peer{''.join(f'{level:>15} ' for level in LEVELS)} slowest  earned")
    peer, scale, strengths = arguments.peer, arguments.scale, arguments.strengths
    results = [compare(peer, size, scale, strengths) for size in arguments.sizes]
    sys.exit(not all(results))


if __name__ == "__main__":
    main()
