"""Time `export` for each piece, with twenty clients and with one. Linux only.

    python -m benchmarks.clients

The clients have the same slot, and the days are stored first. The one client also gets twenty
times the days, so that starting the program does not flatter the twenty.
"""

import json
import sys
import tempfile
from datetime import date, timedelta
from pathlib import Path
from shutil import rmtree
from statistics import median

from benchmarks.release import measure

FIRST = date(2099, 1, 1)
CASES = (1, 280), (1, 14), (20, 14)
"""How many clients, and how many days."""
ROUNDS = 3


def milliseconds_a_piece(folder: Path, clients: int, days: int) -> float:
    slot = {"width": "130mm", "height": "70mm", "pieces": "with-previous"}
    settings = {"title": "Hitori", "seed": "clients", "start": str(FIRST), "sizes": [9]}
    papers = {f"paper-{n}": slot | {"first_number": n + 1} for n in range(clients)}
    (folder / "config/publisher.yaml").write_text(json.dumps(settings | {"clients": papers}))
    dates = "--from", str(FIRST), "--to", str(FIRST + timedelta(days - 1))
    export = sys.executable, "-m", "publisher", "export", "--jobs", "1"
    seconds = measure([*export, *dates, "--to-dir", "packs"], folder).seconds
    pieces = len(list(folder.glob("packs/*/*.pdf")))
    rmtree(folder / "packs")
    return 1000 * seconds / pieces


def main() -> None:
    with tempfile.TemporaryDirectory() as name:
        (Path(name) / "config").mkdir()
        milliseconds_a_piece(Path(name), *CASES[0])
        rounds = [
            [milliseconds_a_piece(Path(name), *case) for case in CASES] for _ in range(ROUNDS)
        ]
    times = [median(each) for each in zip(*rounds, strict=True)]
    print("Clients, CPU time for each piece, and that of twenty clients over it:")
    for (clients, days), time in zip(CASES, times, strict=True):
        print(f"{clients:2} for {days:3} days: {time:5.1f} ms  {times[-1] / time:.2f}")


if __name__ == "__main__":
    main()
