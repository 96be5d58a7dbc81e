"""Time the default configuration's build on a short archive and on long ones. Linux only.

    python -m benchmarks.archive [--years 1 10]
    python -m benchmarks.archive --translations de ja

A cold build makes everything from nothing, on all cores. Then the longest archive and a two-week
one take turns at the same seven nights. Memory is the sum over the build and its workers.
With --translations, a two-week archive takes turns with the same in one more language each.
"""

import argparse
import os
import statistics
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from datetime import date, timedelta
from itertools import product
from pathlib import Path
from typing import NamedTuple

# The nights that follow cross a month's end, so they include drawing a collection.
LAST_DAY = date(2025, 10, 27)
NIGHTS = 7


class Cost(NamedTuple):
    seconds: float
    cpu_seconds: float
    megabytes: float


class Publication:
    def __init__(self, folder: Path, days: int, translation: str = "") -> None:
        name = f"{days}{translation}"
        self.days, self.output = days, folder / name
        self.config = folder / f"{name}.yaml"
        self.config.write_text(
            "title: Daily Hitori\nseed: benchmark\nbase_url: https://example.org/hitori/\n"
            f"start: {LAST_DAY - timedelta(days - 1)}\noutput: '{name}'\n"
            + (f"translations: {{{translation}: {{title: Hitori}}}}\n" if translation else "")
        )

    def build(self, day: date) -> Cost:
        command = ["build", "--quiet", "--config", str(self.config), "--date", str(day)]
        started, before, peak = time.monotonic(), os.times(), 0.0
        with subprocess.Popen([sys.executable, "-m", "publisher", *command]) as build:
            while build.poll() is None:
                peak = max(peak, megabytes(build.pid))
                time.sleep(0.02)
        if build.returncode:
            sys.exit("the build failed")
        cpu = sum(os.times()[2:4]) - sum(before[2:4])
        return Cost(time.monotonic() - started, cpu, peak)

    def site_bytes(self) -> int:
        return sum(p.stat().st_size for p in (self.output / "site").rglob("*") if p.is_file())

    def day_files(self) -> dict[Path, int]:
        patterns = "site/daily/*/*", "print/*/*"
        return {p: p.stat().st_mtime_ns for pattern in patterns for p in self.output.glob(pattern)}


def megabytes(pid: int) -> float:
    with suppress(OSError):
        pages = int(Path(f"/proc/{pid}/statm").read_text().split()[1])
        children = Path(f"/proc/{pid}/task/{pid}/children").read_text().split()
        return pages * os.sysconf("SC_PAGE_SIZE") / 1e6 + sum(map(megabytes, map(int, children)))
    return 0


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--years", type=float, nargs="+", default=[1, 10])
    parser.add_argument("--translations", nargs="+", metavar="LANGUAGE")
    given = parser.parse_args()
    lengths = [14, *(round(365.25 * years) for years in sorted(given.years))]
    with tempfile.TemporaryDirectory() as folder:
        if given.translations:
            return compare_languages(Path(folder), given.translations)
        publications = [Publication(Path(folder), days) for days in lengths]
        for publication in publications:
            cost = publication.build(LAST_DAY)
            print(
                f"cold, {publication.days} days: {cost.seconds:.1f} s, {cost.cpu_seconds:.1f} s of "
                f"CPU ({cost.cpu_seconds / publication.days:.3f} a day), {cost.megabytes:.0f} MB; "
                f"site {publication.site_bytes() / 1e6:.1f} MB",
                flush=True,
            )
        short, long = publications[0], publications[-1]
        growth = (long.site_bytes() - short.site_bytes()) / (long.days - short.days)
        print(f"the site grows by {growth / 1000:.0f} KB a day")
        return compare_nights(short, long)


def compare_languages(folder: Path, languages: list[str]) -> None:
    publications = {language: Publication(folder, 14, language) for language in ["", *languages]}
    costs: dict[str, list[Cost]] = {language: [] for language in publications}
    for night in (LAST_DAY + timedelta(days) for days in range(NIGHTS + 1)):
        for language, publication in publications.items():
            costs[language].append(publication.build(night))
    for language, measure in product(languages, ("seconds", "cpu_seconds")):
        # The first build is the cold one.
        alone, both = (
            statistics.mean(getattr(cost, measure) for cost in costs[each][1:])
            for each in ("", language)
        )
        print(
            f"one more night, {measure}: {alone:.2f} in English, {both:.2f} with {language} "
            f"({both / alone - 1:.0%} more)"
        )


def compare_nights(short: Publication, long: Publication) -> None:
    costs: dict[Publication, list[Cost]] = {short: [], long: []}
    old_rewritten = 0
    for night in (LAST_DAY + timedelta(days) for days in range(1, NIGHTS + 1)):
        before = long.day_files()
        for publication in short, long:
            costs[publication].append(publication.build(night))
        after, yesterday = long.day_files(), str(night - timedelta(1))
        old_rewritten += sum(
            after.get(p) != before[p] for p in before if p.parent.name != yesterday
        )
    for measure in Cost._fields:
        few, many = (statistics.mean(getattr(c, measure) for c in costs[p]) for p in (short, long))
        print(
            f"one more night, {measure}: {few:.2f} on {short.days} days, "
            f"{many:.2f} on {long.days} ({many / few:.2f} times)"
        )
    print(f"files rewritten for days before yesterday: {old_rewritten}")


if __name__ == "__main__":
    main()
