"""Time a book of stored 9×9 puzzles beside bare reportlab drawing the same grids.

    python -m benchmarks.book [--puzzles 300] [--rounds 5]

Ours is the whole job once the puzzles exist: reading them, the interior, the screen edition, the
cover and its picture, both preflights and the files. The peer draws each puzzle and its key with
plain canvas calls in built-in Helvetica, and nothing else. Times are CPU seconds; the two take
turns. Memory is measured again with a photo on a PDF/X cover.

    python -m benchmarks.book --annual

compares a year of a publication at four sizes with its first month, as whole commands.
"""

import argparse
import json
import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from datetime import date, datetime, timedelta
from io import BytesIO
from pathlib import Path
from typing import Any

from PIL import Image
from reportlab.pdfgen.canvas import Canvas

from publisher.book.job import make_book
from publisher.engine.board import LEVELS
from publisher.engine.order import Order
from publisher.ledger.distinct import make
from publisher.ledger.ledger import Ledger
from publisher.support.workers import Workers

MOST_RATIO = 2
MOST_MEGABYTES = 200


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


def whole_command(config: Path) -> tuple[float, float]:
    """CPU seconds and peak megabytes, with Python's start."""
    options = "--config", str(config), "--output", str(config.parent), "--jobs", "1", "--quiet"
    process = subprocess.Popen([sys.executable, "-m", "publisher", "book", *options])
    _, process.returncode, usage = os.wait4(process.pid, 0)
    if process.returncode:
        sys.exit("the book failed")
    bytes_a_unit = 1 if sys.platform == "darwin" else 1024
    return usage.ru_utime + usage.ru_stime, usage.ru_maxrss * bytes_a_unit / 1e6


def with_a_photo(config: Path) -> Path:
    """The same book, with 12 million grainy pixels filling an 8.5x11 front in CMYK."""
    gradient = Image.linear_gradient("L").resize((3000, 4000))
    grain = Image.blend(gradient, Image.effect_noise(gradient.size, 20), 0.3)
    Image.merge("RGB", (gradient, grain, gradient.rotate(180))).save(config.with_name("photo.jpg"))
    settings = json.loads(config.read_text())
    settings |= {"printer": "ingram", "trim": "8.5x11", "spine_width": 0.4}
    settings["cover"] = {"picture": "photo.jpg", "lettering": False}
    (other := config.with_name("photo.yaml")).write_text(json.dumps(settings))
    return other


def annual(folder: Path) -> None:
    first = date(2025, 1, 1)
    ledger = Ledger(folder / "output" / "ledger")
    for n in range(365):
        day, level = first + timedelta(n), LEVELS[n % 7 % 4]
        orders = [Order(size, level, str(day)) for size in (5, 7, 9, 12)]
        ledger.add(day, [make(order, ledger.fingerprints) for order in orders])
    notes = {str(first + timedelta(n)): {"note": "A note for the day"} for n in range(0, 365, 7)}
    daily = {"title": "Hitori", "seed": "speed", "output": "output", "days": notes}
    (folder / "publisher.yaml").write_text(json.dumps(daily))
    costs = []
    for name, days in ("month", 31), ("year", 365):
        section = {"publication": "../publisher.yaml", "by": "month"}
        section |= {"from": str(first), "to": str(first + timedelta(days - 1))}
        book = {"title": "Hitori", "seed": "speed", "trim": "8.5x11", "sections": [section]}
        (folder / name).mkdir()
        (config := folder / name / "book.yaml").write_text(json.dumps(book))
        spent, megabytes = whole_command(config)
        costs.append((spent / (4 * days), megabytes / (4 * days)))
        print(f"A {name}, {4 * days:,} puzzles: {spent:.1f} s and {megabytes:.0f} MB")
    time_ratio, memory_ratio = (year / month for month, year in zip(*costs, strict=True))
    print(f"For each puzzle, the year takes {time_ratio:.2f} of the month's time")
    print(f"and {memory_ratio:.2f} of its memory")
    if max(time_ratio, memory_ratio) > 1:
        sys.exit("The target is at most 1 for each.")


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--puzzles", type=int, default=300)
    parser.add_argument("--rounds", type=int, default=5)
    parser.add_argument("--annual", action="store_true")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        if arguments.annual:
            annual(folder)
            return
        config = folder / "book.yaml"
        section = {"size": 9, "level": "hard", "count": arguments.puzzles}
        config.write_text(json.dumps({"title": "Hitori", "seed": "speed", "sections": [section]}))
        first, _ = whole_command(config)
        again, megabytes = whole_command(config)
        _, photo_megabytes = whole_command(with_a_photo(config))
        puzzles = list(map(json.loads, (folder / "puzzles.jsonl").read_text().splitlines()))
        rounds = [
            (
                seconds(lambda: make_book(config, folder, Workers(1), datetime.now())),
                seconds(lambda: bare_reportlab(puzzles)),
            )
            for _ in range(arguments.rounds)
        ]
    ours, peer = map(statistics.median, zip(*rounds, strict=True))
    ratios = [mine / theirs for mine, theirs in rounds]
    print(f"{len(puzzles)} puzzles: ours {ours:.2f} s, bare reportlab {peer:.2f} s")
    print(f"Ratio {ours / peer:.2f}, from {min(ratios):.2f} to {max(ratios):.2f} by round")
    print(f"The whole command: {first:.2f} s with new puzzles, {again:.2f} s with stored ones")
    print(f"Peak memory {megabytes:.0f} MB, and {photo_megabytes:.0f} MB with a photo on the cover")
    if ours / peer > MOST_RATIO or max(megabytes, photo_megabytes) > MOST_MEGABYTES:
        sys.exit(f"The targets are a ratio of {MOST_RATIO} and {MOST_MEGABYTES} MB.")


if __name__ == "__main__":
    main()
