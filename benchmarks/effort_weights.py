"""Fit the hardness of each rung to the order in which people settle squares.

    python -m benchmarks.effort_weights SOLVES.jsonl

Each line of the file has `grid` and `moves`, a list of `[row, column, "shaded" or "kept"]`. Before
each move on an undecided square, every square on offer counts under its easiest rung. A move's
chance is its rung's weight over the sum of all on offer, and the weights are those of greatest
likelihood. Hardness is following through's weight over the rung's. The range holds nine tenths of
the fits to solves drawn again at random.
"""

import argparse
import json
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from publisher.engine.board import Board
from publisher.engine.chance import Chance
from publisher.engine.position import Position
from publisher.engine.techniques import LADDER, RUNG_OF

ITERATIONS = 60
RESAMPLES = 40


class Choice(NamedTuple):
    taken: int
    """The place in the ladder of the rung that the move came from."""
    on_offer: tuple[int, ...]
    """By rung, how many squares it offered."""


def choices(grid: list[list[int]], moves: list[tuple[int, int, str]]) -> Iterator[Choice]:
    """A move that no rung offers, such as a guess, tells nothing of the weights."""
    position = Position(Board(grid))
    for row, column, mark in moves:
        bit, left, offers = position.layout.placed([(row, column)]), position.undecided, []
        if bit & left:
            for rung in LADDER:
                shade, keep = rung.marks(position)
                offers.append((shade | keep) & left)
                left &= ~offers[-1]
            counts = tuple(offer.bit_count() for offer in offers)
            yield from (Choice(place, counts) for place, offer in enumerate(offers) if offer & bit)
        position.mark(*((bit, 0) if mark == "shaded" else (0, bit)))


def hardness(solves: Sequence[Sequence[Choice]]) -> list[float]:
    """Each pass scales a weight by the moves that its rung got over those that it should get."""
    taken = Counter(choice.taken for solve in solves for choice in solve)
    offers = Counter(choice.on_offer for solve in solves for choice in solve)
    weights = [1.0] * len(LADDER)
    for _ in range(ITERATIONS):
        chances = [0.0] * len(LADDER)
        for counts, times in offers.items():
            share = times / sum(w * n for w, n in zip(weights, counts, strict=True))
            for place, count in enumerate(counts):
                chances[place] += share * count
        weights = [taken[place] / (chance or 1) for place, chance in enumerate(chances)]
    unit = weights[LADDER.index(RUNG_OF["copy"])]
    return [unit / weight if weight else float("inf") for weight in weights]


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("solves", type=Path)
    records = map(json.loads, parser.parse_args().solves.read_text().splitlines())
    solves = [list(choices(record["grid"], record["moves"])) for record in records]
    taken, chance = Counter(each.taken for solve in solves for each in solve), Chance("resamples")
    refits = [hardness([chance.pick(solves) for _ in solves]) for _ in range(RESAMPLES)]
    print(f"{len(solves)} solves\nrung                 moves  ours  fitted  range")
    for place, (rung, fitted) in enumerate(zip(LADDER, hardness(solves), strict=True)):
        spread, tail = sorted(refit[place] for refit in refits), RESAMPLES // 20
        print(
            f"{rung.name:18} {taken[place]:7,} {rung.hardness:5} {fitted:7.1f}  "
            f"{spread[tail]:.1f} to {spread[-1 - tail]:.1f}"
        )


if __name__ == "__main__":
    main()
