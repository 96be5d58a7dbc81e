"""A book's puzzles, stored beside it so that no edit to the book changes or loses one."""

import json
from collections import Counter, defaultdict, deque
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from publisher.config.book import Book
from publisher.config.book_sections import NewPuzzles, SectionStrength
from publisher.engine.audit import fault_in
from publisher.engine.board import Grade, Puzzle
from publisher.engine.effort import effort
from publisher.engine.formats.records import puzzle_record, record_puzzle
from publisher.engine.order import STRENGTHS, Order, Strength
from publisher.print.book.sections import BookSection, DatedSection, GivenSection, NewSection
from publisher.store.distinct import make_distinct
from publisher.store.ledger import Ledger
from publisher.store.notes import Note
from publisher.support.errors import InputError, PublisherError, newer_format
from publisher.support.files import digest, read_text, write_whole
from publisher.support.workers import Workers

FORMAT = 1
IN_BOOK = "puzzles.jsonl"
SPARE = "spare-puzzles.jsonl"
MOST_BYTES = 64 * 1024 * 1024


class Kind(NamedTuple):
    """What a section asked for. A stored puzzle goes back to a section of its kind."""

    size: int
    level: Grade
    strength: SectionStrength = "rising"
    technique: str | None = None
    symmetry: str | None = None

    @classmethod
    def of(cls, settings: NewPuzzles) -> "Kind":
        return cls(*(getattr(settings, name) for name in cls._fields))


class Stored(NamedTuple):
    puzzle: Puzzle
    kind: Kind | None
    """None for one that came from a file or a publication, which no other section reuses."""


ByFingerprint = dict[str, Stored]
Choice = str | Order
"""The fingerprint of a puzzle that exists, or the order for a new one."""


class StoredPuzzles(NamedTuple):
    puzzles: list[Puzzle]
    """In the book's order."""
    new: int
    spare: int
    given: int
    fingerprints: set[str]
    remarks: list[str]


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
    in_book, spare = (_read_if_there(folder / name) for name in (IN_BOOK, SPARE))
    remarks = _follow_new_strengths(in_book, sections)
    spare = {key: one for key, one in spare.items() if key not in in_book}
    stored = {key: one for key, one in (in_book | spare).items() if one.kind}
    given: ByFingerprint = {}
    waiting: dict[Kind | None, deque[str]] = defaultdict(deque)
    for fingerprint, (_, kind) in stored.items():
        waiting[kind].append(fingerprint)
    made_so_far = Counter((puzzle.size, puzzle.level) for puzzle, _ in stored.values())
    chosen: list[Choice] = []
    for section in sections:
        if isinstance(section, GivenSection):
            own = {puzzle.board.fingerprint(): Stored(puzzle, None) for puzzle in section.puzzles}
            given |= own
            chosen += own
        elif isinstance(section, NewSection):
            queue = waiting[kind := Kind.of(section.settings)]
            kept = [queue.popleft() for _ in range(min(len(queue), section.count))]
            chosen += kept
            for strength in _strengths(kind.strength, len(kept), section.count):
                made_so_far[kind.size, kind.level] += 1
                seed = f"{book.seed}\nbook puzzle {made_so_far[kind.size, kind.level]}"
                chosen.append(section.settings.order(seed, strength))
    _refuse_twins(chosen, folder)
    # A publication's days are reprinted on purpose, even by a book that excludes its others.
    numbers = [n for part in sections if not isinstance(part, DatedSection) for n in part.numbers]
    taken = {*stored, *given, *examples}
    for path in book.exclude:
        excluded = _excluded(path, folder)
        _refuse_repeats([n for n in numbers if chosen[n - 1] in excluded], folder, path)
        taken |= excluded
    made = _made(sections, chosen, taken, workers)
    held = [
        next(made) if isinstance(one, Order) else given.get(one) or stored.pop(one)
        for one in chosen
    ]
    _write_folder(folder, held, list(stored.values()))
    fingerprints = {
        one if isinstance(one, str) else puzzle.board.fingerprint()
        for one, (puzzle, _) in ((chosen[n - 1], held[n - 1]) for n in numbers)
    }
    new = sum(isinstance(one, Order) for one in chosen)
    puzzles = [one.puzzle for one in held]
    return StoredPuzzles(puzzles, new, len(stored), len(given), fingerprints, remarks)


def _strengths(asked: SectionStrength, kept: int, count: int) -> list[Strength]:
    """For the new puzzles of a section of `count`, which follow `kept` stored ones."""
    if asked != "rising":
        return [asked] * (count - kept)
    # The stored ones end on their hardest. Only after a short trial does the rise begin again.
    if 3 * kept >= count:
        return ["tough"] * (count - kept)
    return [STRENGTHS[int(3 * (place + 0.5) / count)] for place in range(kept, count)]


def _follow_new_strengths(in_book: ByFingerprint, sections: Sequence[BookSection]) -> list[str]:
    """Relabel the puzzles of each section whose `strength` was edited, and return remarks."""
    asked: Counter[Kind] = Counter()
    places: dict[Kind, deque[NewSection]] = defaultdict(deque)
    for part in sections:
        if isinstance(part, NewSection):
            asked[kind := Kind.of(part.settings)] += part.count
            places[kind._replace(strength="rising")] += [part] * part.count
    held = Counter(one.kind for one in in_book.values() if one.kind)
    over, short, edited = held - asked, asked - held, {}
    for fingerprint, (puzzle, old) in in_book.items():
        if old and (alike := places[old._replace(strength="rising")]):
            new = Kind.of((part := alike.popleft()).settings)
            # Where both strengths were in the book and still are, only counts have changed.
            if over[old] and short[new] and not (old in asked and new in held):
                over[old], short[new] = over[old] - 1, short[new] - 1
                in_book[fingerprint], edited[part.place + 1] = Stored(puzzle, new), new.strength
    return [
        f"Section {number} keeps its stored puzzles, so only those added later will be "
        f"{strength}. For a fresh set, give another --output."
        for number, strength in edited.items()
    ]


def _made(
    sections: Sequence[BookSection], chosen: Sequence[Choice], taken: set[str], workers: Workers
) -> Iterator[Stored]:
    """The new puzzles, with the least effort first in each section."""
    orders = [
        (order, section)
        for section in sections
        if isinstance(section, NewSection)
        for number in section.numbers
        if isinstance(order := chosen[number - 1], Order)
    ]
    puzzles = list(make_distinct([order for order, _ in orders], taken, workers))
    efforts = list(workers.map("Ordering puzzles", effort, [puzzle.board for puzzle in puzzles]))
    for n in sorted(range(len(orders)), key=lambda n: (orders[n][1].place, efforts[n] or 0)):
        yield Stored(puzzles[n], Kind.of(orders[n][1].settings))


def read_stored(path: Path) -> ByFingerprint:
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
            asked: Any = {key: str(record[key]) for key in Kind._field_defaults if key in record}
            kind = None if record.get("given") else Kind(puzzle.size, puzzle.level, **asked)
            puzzles.setdefault(puzzle.board.fingerprint(), Stored(puzzle, kind))
    return puzzles


def _checked(record: Any, where: str) -> Puzzle:
    if fault := newer_format(record, FORMAT):
        raise PublisherError(f"{where}: {fault}")
    puzzle = record_puzzle(record)
    if puzzle.board.height != puzzle.size and not record.get("given"):
        raise InputError("the board is not square")
    # A line without the right checksum may have been edited, so its puzzle is proved again.
    if record.get("checksum") != _checksum(puzzle) and (fault := fault_in(puzzle)):
        raise InputError(f"the puzzle {fault}")
    return puzzle


def _checksum(puzzle: Puzzle) -> str:
    return digest(json.dumps(puzzle_record(puzzle)))


def _line(stored: Stored) -> str:
    puzzle, kind = stored
    record = {"format": FORMAT, **puzzle_record(puzzle), "checksum": _checksum(puzzle)}
    if kind:
        usual = Kind._field_defaults
        record |= {key: getattr(kind, key) for key in usual if getattr(kind, key) != usual[key]}
    else:
        record["given"] = True
    return json.dumps(record, separators=(",", ":")) + "\n"


def _read_if_there(path: Path) -> ByFingerprint:
    return read_stored(path) if path.exists() else {}


def _write_folder(folder: Path, puzzles: Sequence[Stored], spare: Sequence[Stored]) -> None:
    def lines(some: Iterable[Stored]) -> bytes:
        return "".join(map(_line, some)).encode()

    in_book, set_aside = folder / IN_BOOK, folder / SPARE
    content = lines(puzzles)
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
    if path in (own / IN_BOOK, own / SPARE):
        return set()
    if path.is_file():
        return set(read_stored(path))
    found = (
        set() if path == own else {*_read_if_there(path / IN_BOOK), *_read_if_there(path / SPARE)}
    )
    output = path.parent if path.name == "ledger" else path
    if (output / "ledger").is_dir():
        found |= Ledger(output / "ledger", Note(output, "ledger")).fingerprints
    elif not found and path != own:
        raise InputError(f"exclude: {path} holds neither a book's {IN_BOOK} nor a ledger")
    return found


def _refuse_twins(chosen: Sequence[Choice], folder: Path) -> None:
    """A board from a section's file may have been copied from this very book."""
    numbers: dict[Choice, int] = {}
    for number, one in enumerate(chosen, 1):
        if (first := numbers.setdefault(one, number)) != number:
            raise InputError(
                f"puzzles {first} and {number} would be the same: a board in a section's `boards` "
                f"is also stored in {folder / IN_BOOK}. Take it out of the file of boards."
            )


def _refuse_repeats(repeats: Sequence[int], folder: Path, source: Path) -> None:
    if repeats:
        others = f" and {len(repeats) - 1:,} more" if repeats[1:] else ""
        raise InputError(
            f"exclude: {source} also has puzzle {repeats[0]}{others} of {folder / IN_BOOK}, and a "
            "stored puzzle is never changed. Give another --output for a fresh set of puzzles, or "
            "take that path out of `exclude` to keep these."
        )
