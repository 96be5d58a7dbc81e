"""Time each command and each function of the library beside release 1.2. Linux only.

    python -m benchmarks.release [WORD ...] [--skip WORD] [--folder DIR] [--wheel FILE]

Only jobs with one of the words in their names run, such as `mend fails`. Each release is installed
as a user would install it: 1.2 from git, and this one from the working tree or a wheel. They take
turns, and each figure is the median of the rounds. Time is CPU seconds and memory is the peak, both
with the workers'. The exit status is 1 if a job passes its limit.

`--folder` keeps the installs, the inputs and the ten-year archives for the next run. Those archives
take ten minutes of CPU each to draw, as ours must after any change; `--skip ten` leaves them out.
"""

import argparse
import json
import os
import re
import shlex
import shutil
import signal
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from datetime import date, timedelta
from functools import cache
from pathlib import Path
from statistics import median
from typing import NamedTuple
from urllib.request import urlopen

from benchmarks.jobs import JOBS, LAST_DAY, MOST_RATIO, STARTS, TEN_YEARS, TEN_YEARS_FROM, Job

ROOT = Path(__file__).parents[1]
RELEASE_1_2 = f"git+file://localhost{ROOT}@8ec332f"


class Cost(NamedTuple):
    seconds: float
    megabytes: float


class Release:
    """One install, and the folders that its jobs run in."""

    def __init__(self, folder: Path, source: str, inputs: Path, seed: str) -> None:
        self.folder, self.inputs, self.seed = folder, inputs, seed
        self.python = folder / "venv/bin/python"
        if not self.python.exists():
            subprocess.run([sys.executable, "-m", "venv", folder / "venv"], check=True)
        if source != RELEASE_1_2 or not self.python.with_name("hitori-publisher").exists():
            pip = self.python, "-m", "pip", "--quiet", "--disable-pip-version-check"
            subprocess.run([*pip, "uninstall", "--yes", "--quiet", "hitori-publisher"], check=True)
            subprocess.run([*pip, "install", f"hitori-publisher[scores] @ {source}"], check=True)
        self.start = cache(self._make_start)

    def time(self, job: Job) -> Cost:
        place = self.start(job.start)
        if job.start != TEN_YEARS:
            shutil.rmtree(self.folder / "work", ignore_errors=True)
            place = shutil.copytree(place, self.folder / "work")
        night = _last_stored(place) + timedelta(1)
        text = job.run.format(inputs=self.inputs, seed=self.seed, night=night)
        if job.is_python:
            return measure([self.python, "-c", f"from publisher import *\n{text}"], place)
        return self.command(text, place, job.status)

    def command(self, text: str, place: Path, status: int = 0) -> Cost:
        program = self.python.with_name("hitori-publisher")
        return measure([program, *shlex.split(text)], place, status)

    def _make_start(self, name: str) -> Path:
        place = self.folder / name
        if name == TEN_YEARS:
            if not place.exists():
                self._init(place, f"seed: ten years\nstart: {TEN_YEARS_FROM}")
            self.command(f"build --date {_last_stored(place)}", place)
            return place
        shutil.rmtree(place, ignore_errors=True)
        self._init(place, f"seed: {self.seed}")
        _write_other_configs(place / "config", self.inputs, self.seed)
        for text in STARTS[name]:
            self.command(text, place)
        return place

    def _init(self, place: Path, seed_line: str) -> None:
        self.command(f"init {place.name}", self.folder)
        for config in place.glob("config/*.yaml"):
            config.write_text(re.sub(r"(?m)^seed:.*$", seed_line, config.read_text()))


def _last_stored(place: Path) -> date:
    stored = (path.name[:10] for path in place.glob("*/ledger/**/????-??-??.json"))
    return date.fromisoformat(max(LAST_DAY, *stored, ""))


def _write_other_configs(folder: Path, inputs: Path, seed: str) -> None:
    translations = "translations: {de: {title: Hitori}, ja: {title: Hitori}}\n"
    (folder / "translated.yaml").write_text((folder / "publisher.yaml").read_text() + translations)
    large = {"sections": [{"size": 9, "level": "hard", "count": 300}]}
    year = {"publication": "publisher.yaml", "from": "2025-01-01", "to": "2025-12-31"}
    cover = {"picture": str(inputs / "photo.jpg"), "lettering": False}
    books = {
        "large": large,
        "photo": large
        | {"printer": "ingram", "trim": "8.5x11", "spine_width": 0.4, "cover": cover},
        "annual": {"trim": "8.5x11", "sections": [year | {"by": "month"}]},
    }
    for name, book in books.items():
        (folder / f"{name}.yaml").write_text(json.dumps({"title": "Hitori", "seed": seed} | book))


def measure(command: list[str | Path], place: Path, status: int = 0) -> Cost:
    """Run a command to its end. A server is stopped once it has answered a request."""
    with tempfile.NamedTemporaryFile("r") as said, Path(said.name).open("w") as errors:
        process = subprocess.Popen(command, cwd=place, stdout=subprocess.DEVNULL, stderr=errors)
        peak, answered = 0.0, False
        while not (ended := os.wait4(process.pid, os.WNOHANG))[0]:
            peak = max(peak, _megabytes(process.pid))
            if "serve" in command and not answered and (answered := _answers(Path(said.name))):
                os.kill(process.pid, signal.SIGTERM)
            time.sleep(0.02)
        process.returncode, usage = os.waitstatus_to_exitcode(ended[1]), ended[2]
        if process.returncode != status and not answered:
            sys.exit(f"{shlex.join(map(str, command))} gave {process.returncode}:\n{said.read()}")
    return Cost(usage.ru_utime + usage.ru_stime, max(peak, usage.ru_maxrss * 1024 / 1e6))


def _answers(log: Path) -> bool:
    if address := re.search(r"http://127\.0\.0\.1:\d+", log.read_text()):
        # The leaderboard has no front page, and its refusal is an answer.
        with suppress(OSError), urlopen(address[0]) as page:
            page.read()
    return bool(address)


def _megabytes(pid: int) -> float:
    with suppress(OSError):
        pages = int(Path(f"/proc/{pid}/statm").read_text().split()[1])
        children = Path(f"/proc/{pid}/task/{pid}/children").read_text().split()
        return pages * os.sysconf("SC_PAGE_SIZE") / 1e6 + sum(map(_megabytes, map(int, children)))
    return 0


def compare(job: Job, releases: list[Release], rounds: int) -> bool:
    """Print a job's line, and say whether it keeps to its limits."""
    costs = [[release.time(job) for release in releases] for _ in range(rounds)]
    old, new = (Cost(*map(median, zip(*each, strict=True))) for each in zip(*costs, strict=True))
    time_ratio, memory_ratio = new.seconds / old.seconds, new.megabytes / old.megabytes
    is_within = time_ratio <= job.limit and memory_ratio <= MOST_RATIO
    print(
        f"{job.name:36}{old.seconds:8.2f}{new.seconds:8.2f}{time_ratio:7.2f}{job.limit:7.1f}"
        f"{old.megabytes:8.0f}{new.megabytes:8.0f}{memory_ratio:7.2f}",
        "" if is_within else "over",
        flush=True,
    )
    return is_within


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("words", nargs="*", metavar="WORD", default=[""])
    parser.add_argument("--skip", nargs="+", metavar="WORD", default=[])
    parser.add_argument("--folder", type=Path, metavar="DIR")
    parser.add_argument("--wheel", type=Path, metavar="FILE", default=ROOT)
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--seed", default="release", help="of every board and input")
    given = parser.parse_args()
    jobs = [job for job in JOBS if any(word in job.name for word in given.words)]
    jobs = [job for job in jobs if not any(word in job.name for word in given.skip)]
    with tempfile.TemporaryDirectory() as temporary:
        folder = Path(given.folder or temporary).resolve()
        inputs = folder / f"inputs-{given.seed}"
        sources = {"1.2": RELEASE_1_2, "now": given.wheel.resolve().as_uri()}
        releases = [Release(folder / name, at, inputs, given.seed) for name, at in sources.items()]
        if not (inputs / "photo.jpg").exists():
            inputs.mkdir(exist_ok=True)
            script = Path(__file__).with_name("inputs.py")
            subprocess.run([releases[0].python, script, inputs, given.seed], check=True)
        print(f"{'job':36}   1.2 s   now s  ratio  limit  1.2 MB  now MB  ratio")
        kept = [compare(job, releases, given.rounds) for job in jobs]
    sys.exit(not all(kept))


if __name__ == "__main__":
    main()
