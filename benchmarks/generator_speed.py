"""Time the generator beside Simon Tatham's Singles (Debian's sgt-puzzles), on one core each.

    python -m benchmarks.generator_speed [--scale 1] [--sizes 9 12] [--strengths usual]

Times are CPU milliseconds a board; ours include the ladder's grading and the SAT proof. Easy is set
against the peer's Easy, and the other levels against its Tricky. The two take turns, so a busy
machine slows both. "slowest" is of our 1,000 boards, or 200 if gentle or tough. "earned" is how
many of the peer's boards would earn the level, and its time for each of those.
"""

import argparse
import resource
import shutil
import subprocess
import sys
import time
from collections import Counter
from statistics import mean
from string import ascii_lowercase, digits

from publisher import STRENGTHS, Strength, generate
from publisher.engine.board import LEVELS, Board, Level, Puzzle
from publisher.engine.conditions import shortfalls
from publisher.engine.solver import climb

ROUNDS = 10
OUR_BOARDS = {"gentle": 20, "usual": 100, "tough": 20}
PEER_BOARDS = {
    "de": {4: 500, 5: 500, 7: 200, 9: 100, 12: 20, 15: 6},
    "dk": {4: 500, 5: 500, 7: 500, 9: 500, 12: 200, 15: 75, 25: 10},
}
"""Boards a round, by size."""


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


def compare(peer: str, difficulty: str, size: int, scale: float, strengths: list[Strength]) -> None:
    # The peer's Easy takes seconds a board at the largest size, so there easy meets its Tricky.
    levels = LEVELS[:1] if difficulty == "de" else LEVELS if size == 25 else LEVELS[1:]
    peer_boards = max(1, round(PEER_BOARDS[difficulty][size] * scale))
    ours = {(level, strength): [] for level in levels for strength in strengths}
    theirs, boards = 0.0, []
    for turn in range(ROUNDS):
        seconds, lines = peer_run(peer, f"{size}x{size}{difficulty}#speed{turn}", peer_boards)
        theirs += seconds
        boards += lines
        for (level, strength), times in ours.items():
            our_boards = max(1, round(OUR_BOARDS[strength] * scale))
            times += our_times(size, level, our_boards, f"speed {turn}", strength)
    earned = Counter(earned_level(line, size) for line in boards)
    peer_ms = 1000 * theirs / len(boards)
    for (level, strength), times in ours.items():
        each = f"{1000 * theirs / earned[level]:,.1f}" if earned[level] else "-"
        print(
            f"{size:>4} {strength:>8} {level:>7} {mean(times):8.2f} {max(times):8.0f} "
            f"{difficulty:>4} {peer_ms:8.2f} {mean(times) / peer_ms:7.3f} "
            f"{f'{earned[level]}/{len(boards)}':>11} {each:>10}",
            flush=True,
        )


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
    parser.add_argument("--sizes", type=int, nargs="+", default=list(PEER_BOARDS["dk"]))
    parser.add_argument("--strengths", nargs="+", choices=STRENGTHS, default=STRENGTHS)
    parser.add_argument("--peer", default=shutil.which("sgt-singles") or "/usr/games/sgt-singles")
    arguments = parser.parse_args()
    if not shutil.which(arguments.peer):
        parser.error(f"{arguments.peer} was not found; install sgt-puzzles, or give --peer")
    print(f"Peak memory at 25×25: {peak_megabytes():.0f} MB\n")
    print("size strength   level  ours ms  slowest peer       ms   ratio      earned    ms each")
    for difficulty, sizes in PEER_BOARDS.items():
        for size in sizes:
            if size in arguments.sizes:
                compare(arguments.peer, difficulty, size, arguments.scale, arguments.strengths)


if __name__ == "__main__":
    main()
