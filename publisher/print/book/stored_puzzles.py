"""A book's puzzles, stored beside it so that no edit to the book changes or loses one."""

import json
from collections import Counter, defaultdict, deque
from collections.abc import Container, Iterable, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from publisher.config.book import Book
from publisher.engine.audit import fault_in
from publisher.engine.board import Puzzle
from publisher.engine.effort import effort
from publisher.engine.formats.records import puzzle_record, record_puzzle
from publisher.engine.order import Order
from publisher.print.book.sections import BookSection
from publisher.store.distinct import make_distinct
from publisher.store.ledger import Ledger
from publisher.store.notes import Note
from publisher.support.errors import InputError, PublisherError
from publisher.support.files import digest, read_text, write_whole
from publisher.support.workers import Workers

FORMAT = 1
IN_BOOK = "puzzles.jsonl"
SET_ASIDE = "spare-puzzles.jsonl"
MOST_BYTES = 64 * 1024 * 1024

ByFingerprint = dict[str, Puzzle]
Kind = tuple[int, str]
"""A size and a level."""


class StoredPuzzles(NamedTuple):
    puzzles: list[Puzzle]
    """In the book's order."""
    new: int
    spare: int
    given: int
    fingerprints: set[str]


def choose_puzzles(
    book: Book,
    sections: Sequence[BookSection],
    folder: Path,
    examples: Iterable[str],
    workers: Workers,
) -> StoredPuzzles:
    """Reuse what is stored, make the rest, and set aside what the book no longer holds.

    Stored puzzles keep their order. New ones follow them, rising in effort.
    """
    stored = _read_folder(folder, with_given=False)
    given = {p.board.fingerprint(): p for section in sections for p in section.given}
    waiting: dict[Kind, deque[str]] = defaultdict(deque)
    for fingerprint, puzzle in stored.items():
        waiting[puzzle.size, puzzle.level].append(fingerprint)
    made_so_far = Counter({kind: len(queue) for kind, queue in waiting.items()})
    # For each puzzle of the book: the fingerprint of one that exists, or the order for a new one.
    chosen: list[str | Order] = []
    for section in sections:
        size, level = section.settings.size, section.settings.level
        if not (size and level):
            chosen += [puzzle.board.fingerprint() for puzzle in section.given]
            continue
        for _ in range(section.count):
            if waiting[size, level]:
                chosen.append(waiting[size, level].popleft())
            else:
                made_so_far[size, level] += 1
                seed = f"{book.seed}\nbook puzzle {made_so_far[size, level]}"
                chosen.append(Order(size, level, seed))
    _refuse_twins(chosen, folder)
    taken = {*stored, *given, *examples}
    for path in book.exclude:
        excluded = _excluded(path, folder)
        _refuse_repeats(chosen, excluded, folder, path)
        taken |= excluded
    orders = [order for order in chosen if isinstance(order, Order)]
    made = _by_effort(list(make_distinct(orders, taken, workers)), workers)
    puzzles = [
        made[one.size, one.level].popleft()
        if isinstance(one, Order)
        else given.get(one) or stored.pop(one)
        for one in chosen
    ]
    _write_folder(folder, puzzles, list(stored.values()), set(given.values()))
    fingerprints = {
        one if isinstance(one, str) else puzzle.board.fingerprint()
        for one, puzzle in zip(chosen, puzzles, strict=True)
    }
    return StoredPuzzles(puzzles, len(orders), len(stored), len(given), fingerprints)


def _by_effort(puzzles: Sequence[Puzzle], workers: Workers) -> dict[Kind, deque[Puzzle]]:
    """The puzzles of each size and level, the least effort first."""
    efforts = workers.map("Ordering puzzles", effort, [puzzle.board for puzzle in puzzles])
    ordered: dict[Kind, deque[Puzzle]] = defaultdict(deque)
    for _, puzzle in sorted(zip(efforts, puzzles, strict=True), key=lambda pair: pair[0] or 0):
        ordered[puzzle.size, puzzle.level].append(puzzle)
    return ordered


def read_stored(path: Path, with_given: bool = True) -> ByFingerprint:
    """A line marked `given` came from a file of boards, and is never reused in another section."""
    puzzles: ByFingerprint = {}
    for number, line in enumerate(read_text(path, MOST_BYTES).split("\n"), 1):
        if line.strip():
            try:
                puzzle = _checked(record := json.loads(line), f"{path}:{number}")
            except (ValueError, RecursionError) as error:
                cause = "is not JSON" if not isinstance(error, InputError) else error
                raise PublisherError(
                    f"{path}:{number}: {cause}. Nothing was changed; restore the file, "
                    "or delete that line to get a new puzzle at the end of its section."
                ) from None
            if with_given or not record.get("given"):
                puzzles.setdefault(puzzle.board.fingerprint(), puzzle)
    return puzzles


def _checked(record: Any, where: str) -> Puzzle:
    version = record.get("format", FORMAT) if isinstance(record, dict) else FORMAT
    if version != FORMAT:
        raise PublisherError(
            f"{where}: has format {version!r:.20}, but this version of hitori-publisher reads "
            f"format {FORMAT}, so upgrade it"
        )
    puzzle = record_puzzle(record)
    if puzzle.board.height != puzzle.size and not record.get("given"):
        raise InputError("the board is not square")
    # A line without the right checksum may have been edited, so its puzzle is proved again.
    if record.get("checksum") != _record(puzzle)["checksum"] and (fault := fault_in(puzzle)):
        raise InputError(f"the puzzle {fault}")
    return puzzle


def _record(puzzle: Puzzle, given: bool = False) -> dict[str, Any]:
    record = puzzle_record(puzzle)
    stored = {"format": FORMAT, **record, "checksum": digest(json.dumps(record))}
    return stored | {"given": True} if given else stored


def _read_folder(folder: Path, with_given: bool = True) -> ByFingerprint:
    stored: ByFingerprint = {}
    for name in IN_BOOK, SET_ASIDE:
        if (folder / name).exists():
            stored |= read_stored(folder / name, with_given)
    return stored


def _write_folder(
    folder: Path, puzzles: Sequence[Puzzle], spare: Sequence[Puzzle], given: set[Puzzle]
) -> None:
    def lines(some: Iterable[Puzzle], marked: Container[Puzzle] = ()) -> bytes:
        records = (_record(puzzle, puzzle in marked) for puzzle in some)
        return "".join(f"{json.dumps(one, separators=(',', ':'))}\n" for one in records).encode()

    in_book, set_aside = folder / IN_BOOK, folder / SET_ASIDE
    content = lines(puzzles, given)
    if not in_book.exists() or in_book.read_bytes() != content:
        # Puzzles move both ways, so the spare file holds them all while the other is replaced.
        if spare:
            write_whole(set_aside, content + lines(spare))
        write_whole(in_book, content)
    if spare:
        write_whole(set_aside, lines(spare))
    else:
        set_aside.unlink(missing_ok=True)


def _excluded(path: Path, own_folder: Path) -> set[str]:
    """The fingerprints in a book's folder or file, or in a publication's ledger."""
    # A series may share one list of volumes, with this one among them.
    own = own_folder.resolve()
    if path in (own / IN_BOOK, own / SET_ASIDE):
        return set()
    if path.is_file():
        return set(read_stored(path))
    found = set() if path == own else set(_read_folder(path))
    output = path.parent if path.name == "ledger" else path
    if (output / "ledger").is_dir():
        found |= Ledger(output / "ledger", Note(output, "ledger")).fingerprints
    elif not found and path != own:
        raise InputError(f"exclude: {path} holds neither a book's {IN_BOOK} nor a ledger")
    return found


def _refuse_twins(chosen: Sequence[str | Order], folder: Path) -> None:
    """A board from a section's file may have been copied from this very book."""
    numbers: dict[str | Order, int] = {}
    for number, one in enumerate(chosen, 1):
        if (first := numbers.setdefault(one, number)) != number:
            raise InputError(
                f"puzzles {first} and {number} would be the same: a board in a section's `boards` "
                f"is also stored in {folder / IN_BOOK}. Take it out of the file of boards."
            )


def _refuse_repeats(
    chosen: Sequence[str | Order], excluded: set[str], folder: Path, source: Path
) -> None:
    if repeats := [n for n, fingerprint in enumerate(chosen, 1) if fingerprint in excluded]:
        others = f" and {len(repeats) - 1:,} more" if repeats[1:] else ""
        raise InputError(
            f"exclude: {source} also has puzzle {repeats[0]}{others} of {folder / IN_BOOK}, and a "
            "stored puzzle is never changed. Give another --output for a fresh set of puzzles, or "
            "take that path out of `exclude` to keep these."
        )
