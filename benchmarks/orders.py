"""Time boards to order and `mend` beside Singles' Tricky at the same size (Debian's sgt-puzzles).

    python -m benchmarks.orders [BOARDS.jsonl] [--boards 20] [--largest]

Times are CPU milliseconds a board, and the peer runs again before each line. BOARDS.jsonl has a
`grid` on each line; those up to 12×12 that need guessing are mended. `--largest` does each job once
at 25×25 instead, and gives the peak memory.
"""

import argparse
import json
import resource
import shutil
import time
from collections import Counter
from collections.abc import Callable
from functools import partial
from pathlib import Path
from statistics import mean

from benchmarks.generator_speed import peer_run
from benchmarks.inputs import sketch, with_slips
from publisher import (
    LEVELS,
    SYMMETRIES,
    TECHNIQUES,
    from_sketch,
    generate,
    mend,
    practice,
    solve,
)

PEER = shutil.which("sgt-singles") or "/usr/games/sgt-singles"
SKETCHES = {
    "year": ["", "", "", "", ". . 2 0 2 7"],
    "hundred": ["", "", "", "", ". . . . 100o"],
    "heart": [
        "",
        ". . # . . . #",
        ". # . # . # . #",
        ". . . . #",
        ". # . . . . . #",
        ". . # . . . #",
        ". . . # . #",
    ],
}


def sketch_text(rows: list[str], size: int) -> str:
    return "\n".join(map(" ".join, sketch(rows, size)))


def timed(name: str, size: int, jobs: list[Callable[[], object]]) -> list:
    peer_boards = 3 if size > 15 else 200
    peer_ms = 1000 * peer_run(PEER, f"{size}x{size}dk#orders", peer_boards)[0] / peer_boards
    times, results = [], []
    for job in jobs:
        start = time.process_time()
        results.append(job())
        times.append(1000 * (time.process_time() - start))
    figures = f"{mean(times):9.1f} {max(times):8.0f} {peer_ms:8.2f} {mean(times) / peer_ms:8.1f}"
    print(f"{name:>24} {size:>4} {len(jobs):>6} {figures}", flush=True)
    return results


def time_orders(size: int, seeds: range) -> None:
    for technique in TECHNIQUES:
        timed(technique, size, [partial(practice, size, technique, seed) for seed in seeds])
    for level in LEVELS:
        for symmetry in SYMMETRIES:
            jobs = [partial(generate, size, level, seed, symmetry=symmetry) for seed in seeds]
            timed(f"{symmetry} {level}", size, jobs)
        for name, rows in SKETCHES.items():
            jobs = [partial(from_sketch, sketch_text(rows, size), level, seed) for seed in seeds]
            timed(f"{name} {level}", size, jobs)


def time_mends(name: str, grids: list, level: str | None = None) -> None:
    mends = []
    for size in sorted({len(grid) for grid in grids}):
        mends += timed(name, size, [partial(mend, g, level) for g in grids if len(g) == size])
    counts = Counter(len(one.changes) if one.puzzle else "failed" for one in mends)
    print(f"{'':>24} boards by changes: {dict(sorted(counts.items(), key=str))}")


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("published", type=Path, nargs="?", metavar="BOARDS.jsonl")
    parser.add_argument("--boards", type=int, default=20, help="of each kind")
    parser.add_argument("--largest", action="store_true")
    arguments = parser.parse_args()
    size, seeds = (25, range(1)) if arguments.largest else (9, range(arguments.boards))
    print(f"{'job':>24} size boards   mean ms  slowest  peer ms    ratio")
    time_orders(size, seeds)
    time_mends("mend three slips", [with_slips(size, 3, seed) for seed in seeds])
    time_mends(
        "mend hard to medium", [generate(size, "hard", s).board.grid for s in seeds], "medium"
    )
    if arguments.published:
        grids = [json.loads(line)["grid"] for line in arguments.published.read_text().splitlines()]
        small = [grid for grid in grids if max(len(grid), len(grid[0])) <= 12]
        time_mends("mend a guess", [grid for grid in small if solve(grid).level == "guessing"])
    print(f"Peak memory: {resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1000:.0f} MB")


if __name__ == "__main__":
    main()
