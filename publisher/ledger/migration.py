"""Bring an older ledger to the present form. No other module knows what older releases kept.

Releases 1.0 and 1.1 made no seals, and kept how far the site had reached in `.state/`. A ledger
whose `public/` folder was not backed up looks the same, and is mended in the same way.
"""

from datetime import date

from publisher.config.publication import Publication
from publisher.ledger import given_out
from publisher.ledger.ledger import Ledger
from publisher.ledger.reach import Reach
from publisher.ledger.state import StateFile
from publisher.ledger.traces import Shown, days_on_site


def shown_without_seals(config: Publication) -> date:
    """The last day that release 1.0 or 1.1 showed, even if it was then withdrawn."""
    dates = StateFile(config.output, "published").read().values()
    return max(map(date.fromisoformat, dates), default=date.min)


def migrate(config: Publication, ledger: Ledger, reach: Reach, shown: Shown) -> None:
    """Afterwards every day that was shown is sealed, and `reach` says how far the site goes.

    A ledger that is open only for reading is migrated in memory.
    """
    for day, boards in sorted(shown.items()):
        if boards and not ledger.is_sealed(day):
            ledger.seal(day, shown=boards)
    ledger.seal_through(shown_without_seals(config))

    published = StateFile(config.output, "published")
    if not reach.through:
        recorded = published.read().get("through")
        dates = [date.fromisoformat(recorded)] if recorded else days_on_site(config.output)
        if dates:
            pool = StateFile(config.output, "pool").read().values()
            reach.move_to(max(dates), (fingerprint for *_, fingerprint in pool))

    if ledger.writes:
        published.remove()
        # Up to release 1.2, the record of proofs and packs was in `.state/` too.
        earlier = StateFile(config.output, "given-out")
        if records := [given_out.GivenOut(**record) for record in earlier.read().values()]:
            given_out.write(config.data, [*given_out.read(config.data), *records])
        earlier.remove()
