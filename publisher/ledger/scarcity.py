"""How long the boards of a small size will last."""

from collections.abc import Iterable, Iterator
from datetime import date

from publisher.config.publication import Publication
from publisher.engine.generator import searches
from publisher.engine.order import Order
from publisher.ledger.archive import Label
from publisher.ledger.distinct import LARGEST_DIVIDED_SIZE, share_of
from publisher.ledger.ledger import Ledger
from publisher.support.errors import counted

WARNING_DAYS = 180
SAMPLES = 80
FEWEST_TELLING = 8
"""With fewer boards used, or this many samples all new, there is nothing to warn of."""


def scarcity_warnings(ledger: Ledger, config: Publication, stored: Iterable[date]) -> Iterator[str]:
    """A line for each size and level of the days just stored that will soon have no new board."""
    labels = {label for day in stored for label in ledger.days[day].labels}
    for size, level in sorted(label for label in labels if label.size <= LARGEST_DIVIDED_SIZE):
        weekly = [chosen for n in range(7) if (chosen := config.levels.level(size, n)) == level]
        used = sum(Label(size, level) in day.labels for day in ledger.days.values())
        if size not in config.sizes or not weekly or used < FEWEST_TELLING:
            continue
        orders = (Order(size, weekly[0], f"sample {used} {n}") for n in range(SAMPLES))
        if not (share := _share_used(orders, ledger.fingerprints)):
            continue
        # If the boards used so far are this share of all, the rest are in proportion.
        days = used * (1 - share) / share * 7 / len(weekly)
        if days < WARNING_DAYS:
            yield (
                f"{level} {size}×{size} boards are running out: {used:,} are used, and new ones "
                f"may last only {counted(max(1, round(days / 7)), 'more week')}. After that, those "
                f"days have no {size}×{size}; change `sizes` or `levels`."
            )


def _share_used(orders: Iterable[Order], taken: set[str]) -> float:
    """Of the daily boards of a level at any strength, since a spent band falls back on those."""
    used = []
    for order in orders:
        fingerprint = next(next(searches(order))).puzzle.board.fingerprint()
        if share_of(fingerprint) == "daily":
            used.append(fingerprint in taken)
        if len(used) == FEWEST_TELLING and not any(used):
            break
    return sum(used) / max(1, len(used))
