"""Check and time the solver on published boards, beside puzzlekit (`pip install puzzlekit`).

    python -m benchmarks.solver BOARDS.jsonl

Each line of the file has `grid`, `shaded` and `level`; the level "beyond expert" stands for master
or guessing. Times are mean CPU milliseconds a board. The solvers take turns on each board.
"""

import argparse
import json
import sys
import time
from collections import Counter
from pathlib import Path

import puzzlekit

import publisher


def peer(grid: list[list[int]]) -> set[tuple[int, int]]:
    rows = "\n".join(" ".join(map(str, row)) for row in grid)
    result = puzzlekit.solve(f"{len(grid)} {len(grid[0])}\n{rows}", "hitori")
    marks = result.solution_data["solution_grid"].matrix
    return {(r, c) for r, row in enumerate(marks) for c, mark in enumerate(row) if mark == "x"}


SOLVERS = {
    "puzzlekit": peer,
    "verdict and answer": publisher.solve,
    "with level and explanation": lambda grid: publisher.solve(grid).to_json(),
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("boards", type=Path)
    records = list(map(json.loads, parser.parse_args().boards.read_text().splitlines()))
    for solve in SOLVERS.values():
        solve(records[0]["grid"])  # Imports are not part of the time.
    seconds: Counter[str] = Counter()
    tally: Counter[str] = Counter()
    for record in records:
        results = []
        for name, solve in SOLVERS.items():
            started = time.process_time()
            results.append(solve(record["grid"]))
            seconds[name] += time.process_time() - started
        theirs, ours, _ = results
        answer = {tuple(square) for square in record["shaded"]}
        level = "beyond expert" if ours.level in ("master", "guessing") else ours.level
        tally["right and proved unique"] += ours.verdict == "unique" and ours.shaded == answer
        tally["same level"] += level == record["level"]
        tally["explained to the end"] += ours.level in publisher.LEVELS
        tally["right by puzzlekit"] += theirs == answer
    for name, count in tally.items():
        print(f"{name}: {count} of {len(records)}")
    for name, total in seconds.items():
        speed = seconds["puzzlekit"] / total
        print(f"{name}: {1000 * total / len(records):.2f} ms, {speed:.1f} times puzzlekit's speed")
    sys.exit(min(tally["right and proved unique"], tally["same level"]) < len(records))


if __name__ == "__main__":
    main()
