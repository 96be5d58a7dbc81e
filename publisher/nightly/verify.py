"""`verify` proves each daily and unlimited board again, and draws each file again."""

from collections.abc import Iterator, Set
from datetime import date
from functools import partial
from itertools import filterfalse
from pathlib import Path

from publisher.config.publication import Publication
from publisher.config.published import published_files
from publisher.engine.audit import fault_in
from publisher.ledger.archive import Archive, Day
from publisher.ledger.days import open_days
from publisher.ledger.ledger import Ledger, LedgerFile, files_of
from publisher.ledger.pool import Batch, make_pool
from publisher.ledger.state import StateFile, lock_output
from publisher.nightly.links import broken_links
from publisher.nightly.ownership import unclaimed
from publisher.nightly.run import warn_if_ahead
from publisher.nightly.sites import all_targets, open_sites
from publisher.nightly.writer import inputs_digest, read_manifest
from publisher.site.game.pages import batch_address
from publisher.support import addresses
from publisher.support.errors import PublisherError, Warn, first_of
from publisher.support.files import digest
from publisher.support.targets import Target
from publisher.support.workers import Workers

MISSING = "is missing"
DIFFERENT = "is not what the ledger and the configuration give"


def verify(config: Publication, today: date, workers: Workers, warn: Warn) -> tuple[int, int]:
    """How many puzzles were proved, and how many files checked. Any faults are raised."""
    output, site = config.output, config.site_folder
    if not config.ledger_folder.is_dir() and not site.is_dir():
        raise PublisherError(f"{config.ledger_folder}: there is no ledger here; run `build` first")
    sites = open_sites(config, warn)
    with lock_output(output), open_days(config, today, warn, writes=False) as days:
        reached = days.reach.through
        warn_if_ahead(reached, today, warn)
        if faults := days.lost_files() + _ledger_faults(days.ledger, workers):
            raise PublisherError(first_of(faults))
        if reached is None:
            raise PublisherError(f"{site}: has not been built; run `build` first")
        days.warn_of_mistakes(warn)
        archive = days.archive(reached)
        cache = StateFile(output, "pool")
        pool = make_pool(config, reached, workers, cache, days.taken, writes=False)
        checked = _checked_files(config, archive, all_targets(sites, archive, pool), workers)
        faults = [f"{output / path}: {fault}" for path, fault in checked.items() if fault]
        faults += _pool_faults(site, pool, workers)
        theirs = published_files(config.public) if config.public else {}
        pages = {path.removeprefix("site/") for path in checked if path.startswith("site/")}
        faults += _leaks(config, archive, checked.keys())
        faults += broken_links(site, sorted(pages - theirs.keys()))
    if faults:
        advice = "The ledger is sound; `build --redraw` draws our files from it again."
        if any(each.pages for each in config.sites):
            advice += " Mend a link of your own in its Markdown file."
        raise PublisherError(f"{first_of(faults)}\n{advice}")
    return len(days.ledger.fingerprints), len(checked)


def _ledger_faults(ledger: Ledger, workers: Workers) -> list[str]:
    """Replaced puzzles are checked too."""
    faults = []
    first_use: dict[str, LedgerFile] = {}
    proved = workers.map("Proving puzzles", _prove, list(ledger.files.values()))
    for (file, held), proofs in zip(ledger.files.items(), proved, strict=True):
        for (size, _), (fault, fingerprint) in zip(held.labels, proofs, strict=True):
            earlier = first_use.setdefault(fingerprint, file)
            if not fault and earlier.date != file.date:
                fault = f"repeats that of {earlier.date}"
            if fault:
                faults.append(f"{file.path(ledger.folder)}: the {size}×{size} puzzle {fault}")
    return faults


def _pool_faults(site: Path, pool: list[Batch], workers: Workers) -> Iterator[str]:
    for batch, proofs in zip(pool, workers.map("Proving the pool", _prove, pool), strict=True):
        file = site / batch_address(batch.size, batch.level, batch.number)
        for (fault, fingerprint), recorded in zip(proofs, batch.fingerprints, strict=True):
            if fault or fingerprint != recorded:
                yield f"{file}: a board {fault or 'is not the one that was recorded'}"


def _prove(held: Day | Batch) -> list[tuple[str | None, str]]:
    return [(fault_in(puzzle), puzzle.board.fingerprint()) for puzzle in held.puzzles]


def _checked_files(
    config: Publication, archive: Archive, targets: list[Target], workers: Workers
) -> dict[str, str | None]:
    """Each path that is due, with its fault if it has one."""
    manifest = read_manifest(config.output)
    ahead = [day.date for day in archive.stored if not archive.is_public(day)]
    future = tuple(f"print/{site.root}{day}/" for site in config.sites for day in ahead)
    checked: dict[str, str | None] = {}
    compared = workers.map("Checking files", partial(_compare, config.output), targets)
    for target, faults in zip(targets, compared, strict=True):
        drawn = manifest.get(target.name)
        for path, fault in faults.items():
            # `export` and `proof` store days, and leave their sheets to the next build.
            if fault == MISSING and not drawn and path.startswith(future):
                fault = None
            elif fault == DIFFERENT and drawn and drawn.inputs != inputs_digest(target):
                fault = f"{DIFFERENT}: they, the program or a library changed since the last build"
            checked[path] = fault
    return checked


def _compare(output: Path, target: Target) -> dict[str, str | None]:
    faults: dict[str, str | None] = {}
    for path, data in target.files().items():
        try:
            faults[path] = None if digest(output / path) == digest(data) else DIFFERENT
        except FileNotFoundError:
            faults[path] = MISSING
        except OSError as error:
            faults[path] = f"cannot be read: {error.strerror}"
    return faults


def _leaks(config: Publication, archive: Archive, due: Set[str]) -> list[str]:
    """What is on the site and should not be: any file that no target claims, and private copies."""
    output = config.output
    faults = {output / path: "is not due on the site" for path in unclaimed(output, due)}
    private = {digest(path): path for path in _private_files(config, archive, due)}
    lengths = {path.stat().st_size for path in private.values()}
    for path in (output / "site").rglob("*"):
        is_alike = path.is_file() and path.stat().st_size in lengths
        if is_alike and (copied := private.get(digest(path))):
            faults[path] = f"is a copy of {copied}, which is not public; remove it"
    return [f"{path}: {fault}" for path, fault in sorted(faults.items())]


def _private_files(config: Publication, archive: Archive, due: Set[str]) -> Iterator[Path]:
    """The ledger files and sheets that show a puzzle or an answer which is not yet due."""
    for day in filterfalse(archive.answers_due, archive.stored):
        yield from (Path(path) for _, path in files_of(config.ledger_folder, day.date))
        for site in config.sites:
            for sheet in (config.output / "print" / site.root / str(day.date)).glob("*.pdf"):
                if f"site/{site.root}{addresses.DAILY}/{day.date}/{sheet.name}" not in due:
                    yield sheet
