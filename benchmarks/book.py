"""Time a book of stored 9×9 puzzles beside bare reportlab drawing the same grids.

    python -m benchmarks.book [--puzzles 300] [--rounds 5]

Ours is the job once the puzzles exist: reading them, the interior, the screen edition, the
cover and its picture, both preflights and the files. The peer draws each puzzle and its key with
plain canvas calls in built-in Helvetica, and nothing else. Then ours is timed with hints and the
listing too. Times are CPU seconds; the three take turns.
"""

import argparse
import json
import statistics
import sys
import tempfile
import time
from collections.abc import Callable
from datetime import datetime
from io import BytesIO
from pathlib import Path
from typing import Any
from unittest.mock import patch

from reportlab.pdfgen.canvas import Canvas

from publisher.book.job import make_book
from publisher.support.workers import Workers

MOST_RATIO = 2
MOST_ADDED = 0.5


def bare_reportlab(puzzles: list[dict[str, Any]]) -> None:
    canvas = Canvas(BytesIO(), (432, 648))
    for key, columns, rows, side in (False, 1, 2, 26), (True, 2, 3, 17):
        for place, puzzle in enumerate(puzzles):
            row, column = divmod(place % (columns * rows), columns)
            left, top = 50 + column * 10.5 * side, 600 - row * 10.5 * side
            canvas.setFillGray(0.7)
            for y, x in puzzle["shaded"] if key else ():
                canvas.rect(left + x * side, top - y * side, side, -side, stroke=0, fill=1)
            canvas.grid([left + n * side for n in range(10)], [top - n * side for n in range(10)])
            canvas.setFillGray(0)
            canvas.setFont("Helvetica", 0.6 * side)
            for y, numbers in enumerate(puzzle["grid"]):
                for x, number in enumerate(numbers):
                    at = left + (x + 0.5) * side, top - (y + 0.7) * side
                    canvas.drawCentredString(*at, str(number))
            if (place + 1) % (columns * rows) == 0 or place + 1 == len(puzzles):
                canvas.showPage()
    canvas.save()


def seconds(work: Callable[[], object]) -> float:
    start = time.process_time()
    work()
    return time.process_time() - start


def job(config: Path) -> None:
    make_book(config, config.parent, Workers(1), datetime.now())


def without_listing(config: Path) -> None:
    """No setting turns the listing off."""
    with patch("publisher.book.files._listing", lambda *_: {}):
        job(config)


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--puzzles", type=int, default=300)
    parser.add_argument("--rounds", type=int, default=5)
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        config, hinted = folder / "book.yaml", folder / "hinted.yaml"
        section = {"size": 9, "level": "hard", "count": arguments.puzzles}
        book = {"title": "Hitori", "seed": "speed", "sections": [section]}
        config.write_text(json.dumps(book))
        hinted.write_text(json.dumps(book | {"hints": True}))
        job(config)
        puzzles = list(map(json.loads, (folder / "puzzles.jsonl").read_text().splitlines()))
        rounds = [
            (
                seconds(lambda: without_listing(config)),
                seconds(lambda: bare_reportlab(puzzles)),
                seconds(lambda: job(hinted)),
            )
            for _ in range(arguments.rounds)
        ]
    ours, peer, whole = map(statistics.median, zip(*rounds, strict=True))
    ratios = [mine / theirs for mine, theirs, _ in rounds]
    print(f"{len(puzzles)} puzzles: ours {ours:.2f} s, bare reportlab {peer:.2f} s")
    print(f"Ratio {ours / peer:.2f}, from {min(ratios):.2f} to {max(ratios):.2f} by round")
    print(f"With hints and the listing {whole:.2f} s, which adds {whole / ours - 1:.0%}")
    if ours / peer > MOST_RATIO or whole / ours - 1 > MOST_ADDED:
        sys.exit(f"The targets are a ratio of {MOST_RATIO}, and at most {MOST_ADDED:.0%} added.")


if __name__ == "__main__":
    main()
