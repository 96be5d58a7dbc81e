"""Check that the default week rises, and that strengths and levels lie apart, at every size.

    python -m benchmarks.generator_week [--weeks 20] [--sizes 7 9] [--seed TEXT]

For each size it prints the median effort of each day; the least and greatest rise from one day to
the next; the least share of weeks in which a day is above the one before; the least rise from one
usual level to the next; the least ratio of tough to gentle; and how many boards missed their band.
The status is 1 if a figure is outside the limits in docs/internals/ladder.md.
"""

import argparse
import secrets
import sys
from itertools import pairwise, product
from statistics import mean, median

from publisher import LEVELS, STRENGTHS, generate
from publisher.config.levels import DEFAULT_WEEK
from publisher.engine.board import SIZES
from publisher.engine.effort import effort
from publisher.engine.strength import band_of


def check(size: int, weeks: int, seed: str) -> bool:
    efforts, missed = {}, 0
    for strength, level in product(STRENGTHS, LEVELS):
        made = [generate(size, level, f"{seed} {n}", strength=strength) for n in range(weeks)]
        efforts[strength, level] = found = [effort(puzzle.board) for puzzle in made]
        missed += sum(band_of(size, level, strength).distance(each) > 0 for each in found)
    middle = {kind: median(found) for kind, found in efforts.items()}
    days = list(pairwise(DEFAULT_WEEK))
    rises = [middle[after] / middle[before] for before, after in days]
    higher = min(mean(map(int.__lt__, efforts[before], efforts[after])) for before, after in days)
    levels = min(middle["usual", above] / middle["usual", one] for one, above in pairwise(LEVELS))
    apart = min(middle["tough", level] / middle["gentle", level] for level in LEVELS)
    if 7 <= size <= 15:
        met = min(*rises, levels) >= 1.4 and max(rises) <= 3.5 and higher >= 0.9 and apart >= 2
    else:
        met = size == 4 or min(rises) >= 1.2
    print(
        f"{size:4}{''.join(f'{middle[day]:7,.0f}' for day in DEFAULT_WEEK)}{min(rises):7.2f}"
        f"{max(rises):6.2f}{higher:7.0%}{levels:7.2f}{apart:7.2f}{missed:7}{'  FAILS' * (not met)}",
        flush=True,
    )
    return met


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--weeks", type=int, default=20)
    parser.add_argument("--sizes", type=int, nargs="+", default=SIZES)
    parser.add_argument("--seed", default=secrets.token_hex(4), help="by default, a fresh one")
    arguments = parser.parse_args()
    print(f"Seed {arguments.seed}")
    print("size    mon    tue    wed    thu    fri    sat    sun", end="")
    print("  least  most higher levels  tough missed")
    results = [check(size, arguments.weeks, arguments.seed) for size in arguments.sizes]
    sys.exit(not all(results))


if __name__ == "__main__":
    main()
