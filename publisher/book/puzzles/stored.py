"""A book's puzzles, stored beside it so that no edit to the book changes or loses one."""

import json
from collections import Counter, defaultdict, deque
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import accumulate, zip_longest
from pathlib import Path
from typing import Any, NamedTuple

from publisher.book.puzzles.sections import BookSection
from publisher.book.records import LAST_MADE, LastMade
from publisher.config.book import Book
from publisher.config.book_sections import NewPuzzles, SectionStrength
from publisher.engine.audit import fault_in
from publisher.engine.board import Grade, Puzzle
from publisher.engine.effort import effort
from publisher.engine.order import STRENGTHS, Order, Strength
from publisher.engine.records import puzzle_record, record_puzzle
from publisher.engine.strength import strength_of
from publisher.ledger.distinct import NoNewBoard, make_distinct, make_while_any
from publisher.ledger.ledger import Ledger
from publisher.ledger.state import StateFile
from publisher.support.errors import InputError, PublisherError, counted, newer_format
from publisher.support.files import digest, read_text
from publisher.support.workers import Workers

FORMAT = 1
IN_BOOK = "puzzles.jsonl"
SPARE = "spare-puzzles.jsonl"
MOST_BYTES = 64 * 1024 * 1024
CANDIDATES = 8
"""How many puzzles are made, to find one that can take another's place."""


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


@dataclass(frozen=True)
class Stored:
    puzzle: Puzzle
    kind: Kind | None
    """None for one that no section may reuse: it was given in a file or a day, or was replaced."""
    place: int | None = None
    """Where a spare stood in its section, so that undoing the edit restores the book."""

    @cached_property
    def fingerprint(self) -> str:
        return self.puzzle.board.fingerprint()

    @cached_property
    def checksum(self) -> str:
        return digest(json.dumps(puzzle_record(self.puzzle)))

    def line(self) -> str:
        record = {"format": FORMAT, **puzzle_record(self.puzzle), "checksum": self.checksum}
        if self.kind:
            asked, usual = self.kind._asdict(), Kind._field_defaults
            record |= {key: asked[key] for key in usual if asked[key] != usual[key]}
        else:
            record["given"] = True
        if self.place is not None:
            record["place"] = self.place
        return json.dumps(record, separators=(",", ":")) + "\n"


class _ToMake(NamedTuple):
    order: Order
    kind: Kind
    section: int


class Selection(NamedTuple):
    """The puzzles that a run has chosen."""

    in_book: list[Stored]
    spare: list[Stored]
    new: int
    """How many were made."""
    added: list[int]
    """The numbers of those that the folder did not hold before."""
    changed: list[int]
    """The numbers whose puzzle differs from the last run's, or has come or gone since."""
    remarks: list[str]

    def files(self) -> dict[str, bytes]:
        return {
            name: "".join(one.line() for one in some).encode()
            for name, some in ((SPARE, self.spare), (IN_BOOK, self.in_book))
            if some
        }


def choose_puzzles(
    book: Book,
    sections: Sequence[BookSection],
    folder: Path,
    last: LastMade,
    avoided: set[str],
    workers: Workers,
    replaced: Collection[int] = (),
) -> Selection:
    """Reuse what is stored, make the rest, and set aside what the book no longer holds.

    Stored puzzles keep their order. New ones follow them, and have no fingerprint in `avoided`.
    The puzzles with the numbers in `replaced` leave for good.
    """
    before = read_stored(folder / IN_BOOK)
    if len(before) < len(last.checksums):
        raise PublisherError(
            f"{folder / IN_BOOK}: holds only {len(before):,} of the book's {len(last.checksums):,} "
            f"puzzles, so nothing was changed. Restore it, or delete {LAST_MADE} to have others "
            "in their place."
        )
    remarks = _follow_new_strengths(before, sections)
    stored: dict[str, Stored] = {}
    for one in (*before, *read_stored(folder / SPARE)):
        stored.setdefault(one.checksum, one)
    chosen = list(_choices(book, sections, before, stored, last.lengths))
    for number in replaced:
        _refuse_to_replace(number, before, chosen, folder)
    numbers = _numbers_by_fingerprint(chosen, folder)
    # A publication's days are reprinted on purpose, even by a book that excludes its others.
    dated = {n for part in sections if part.datelines for n in part.numbers}
    taken = {*numbers, *avoided, *(one.fingerprint for one in stored.values())}
    for path in book.exclude:
        excluded = _excluded(path, folder)
        if repeats := {numbers[each] for each in numbers.keys() & excluded} - {*dated, *replaced}:
            others = f" and {len(repeats) - 1:,} more" if len(repeats) > 1 else ""
            raise InputError(
                f"exclude: {path} also has puzzle {min(repeats)}{others} of {folder / IN_BOOK}, "
                "and a stored puzzle is never changed unasked. Use --replace, give another "
                "--output for a fresh set, or take that path out of `exclude` to keep these."
            )
        taken |= excluded
    wanted = [one for one in chosen if isinstance(one, _ToMake)]
    made = _made(wanted, taken, workers)
    in_book = [next(made) if isinstance(one, _ToMake) else one for one in chosen]
    for section in sections:
        for number in sorted(set(replaced).intersection(section.numbers)):
            dull = in_book[number - 1]
            in_book[number - 1] = _substitute(dull, section, taken, workers)
            stored[dull.checksum] = replace(dull, kind=None)
    old, new = last.checksums or [one.checksum for one in before], [o.checksum for o in in_book]
    changed = [n for n, (was, now) in enumerate(zip_longest(old, new), 1) if old and was != now]
    added = [n for n, checksum in enumerate(new, 1) if checksum not in stored]
    for checksum in new:
        stored.pop(checksum, None)
    count = len(wanted) + len(replaced)
    return Selection(in_book, list(stored.values()), count, added, changed, remarks)


def _refuse_to_replace(
    number: int, before: Sequence[Stored], chosen: Sequence[Stored | _ToMake], folder: Path
) -> None:
    if not 1 <= number <= len(before):
        cause = f"is not in {folder}, which holds {counted(len(before), 'puzzle')}"
    elif not before[number - 1].kind:
        cause = "comes from your own `boards` or `publication`, so change it there"
    elif before[number - 1] not in chosen[number - 1 : number]:
        cause = "moves with your edit to `sections`; make the book without --replace first"
    else:
        return
    raise InputError(f"--replace: puzzle {number} {cause}")


def _substitute(old: Stored, section: BookSection, taken: set[str], workers: Workers) -> Stored:
    """Of several new puzzles of the old one's kind and strength, the nearest to it in effort."""
    assert isinstance(section.settings, NewPuzzles)
    target = effort(old.puzzle.board) or 0
    strength = strength_of(old.puzzle.board, old.puzzle.level, target) or "usual"
    orders = section.settings.order(f"in place of {old.checksum}", strength).series(CANDIDATES)
    if not (found := list(filter(None, make_while_any(orders, set(taken), workers)))):
        raise NoNewBoard(orders[0])
    new = Stored(min(found, key=lambda one: abs((effort(one.board) or 0) - target)), old.kind)
    taken.add(new.fingerprint)
    return new


def _choices(
    book: Book,
    sections: Sequence[BookSection],
    before: Sequence[Stored],
    stored: dict[str, Stored],
    lengths: Sequence[int],
) -> Iterator[Stored | _ToMake]:
    """For each place in the book, a puzzle that exists or the order for a new one.

    `lengths` are those of the sections `before`. Of `stored`, what leaves a section gets its place.
    """
    held = {one.checksum: one for one in before}
    spares: dict[Kind | None, deque[Stored]] = defaultdict(deque)
    for one in stored.values():
        if one.checksum not in held:
            spares[one.kind].append(one)
    made_so_far = Counter(one.kind[:2] for one in stored.values() if one.kind)
    shares = _shares(sections, list(held.values()), lengths)
    for section in sections:
        yield from (Stored(puzzle, None) for puzzle in section.given)
        if not isinstance(section.settings, NewPuzzles):
            continue
        kind, count, own = Kind.of(section.settings), section.count, next(shares)
        while len(own) < count and spares[kind]:
            one = spares[kind].popleft()
            own.insert(len(own) if one.place is None else one.place, replace(one, place=None))
        kept = list(range(min(count, len(own))))
        if kind.strength == "rising" and 1 < count < len(own):
            kept = [round(n * (len(own) - 1) / (count - 1)) for n in kept]
        for place in set(range(len(own))).difference(kept):
            stored[own[place].checksum] = replace(own[place], place=place)
        yield from (own[place] for place in kept)
        for place in range(len(kept), count):
            made_so_far[kind[:2]] += 1
            seed = f"{_seed(book)}\nbook puzzle {made_so_far[kind[:2]]}"
            order = section.settings.order(seed, _strength(section.settings, place))
            yield _ToMake(order, kind, section.place)


def _seed(book: Book) -> str:
    """The next volume is often a copy of the last one's file, seed and all."""
    return book.seed if book.volume in (None, 1) else f"{book.seed}\nvolume {book.volume}"


def _shares(
    sections: Sequence[BookSection], before: Sequence[Stored], lengths: Sequence[int]
) -> Iterator[list[Stored]]:
    """The book's puzzles, shared among the sections that ask for new ones.

    Of several sections of one kind, the one whose count was edited gets too many or too few.
    """
    asked = [part.settings for part in sections if isinstance(part.settings, NewPuzzles)]
    kinds = list(map(Kind.of, asked))
    left = {kind: [one for one in before if one.kind == kind] for kind in kinds}
    earlier: dict[Kind | None, list[int]] = defaultdict(list)
    for end, length in zip(accumulate(lengths), lengths, strict=True):
        earlier[before[end - 1].kind if end <= len(before) else None].append(length)
    for place, kind in enumerate(kinds):
        count, *later = (part.count for part in asked[place:] if Kind.of(part) == kind)
        was = earlier[kind].pop(0) if earlier[kind] else count if later else len(left[kind])
        # Its share is its old length, so far as the kind as a whole has grown or shrunk.
        share = max(0, sorted([count, was, len(left[kind]) - sum(later)])[1])
        yield left[kind][:share]
        del left[kind][:share]


def _strength(section: NewPuzzles, place: int) -> Strength:
    """The first third of a rising section is gentle, the second usual and the last tough."""
    if section.strength != "rising":
        return section.strength
    return STRENGTHS[int(3 * (place + 0.5) / section.count)]


def _follow_new_strengths(in_book: list[Stored], sections: Sequence[BookSection]) -> list[str]:
    """A section whose `strength` was edited keeps its puzzles, so they get its new kind.

    It shows as a kind with more puzzles than are asked for, in the places of one with too few.
    Returns a remark on each such section.
    """
    asked: Counter[Kind] = Counter()
    places: dict[Kind, deque[tuple[int, Kind]]] = defaultdict(deque)
    for part in sections:
        if isinstance(part.settings, NewPuzzles):
            asked[kind := Kind.of(part.settings)] += part.count
            places[kind._replace(strength="rising")] += [(part.place + 1, kind)] * part.count
    held = Counter(one.kind for one in in_book if one.kind)
    over, short, edited = held - asked, asked - held, {}
    for index, one in enumerate(in_book):
        if (old := one.kind) and (alike := places[old._replace(strength="rising")]):
            number, new = alike.popleft()
            # Where both strengths were in the book and still are, only counts have changed.
            if over[old] and short[new] and not (old in asked and new in held):
                over[old], short[new] = over[old] - 1, short[new] - 1
                in_book[index], edited[number] = replace(one, kind=new), new.strength
    return [
        f"Section {number} keeps its stored puzzles, so only those added later will be "
        f"{strength}. For a fresh set, give another --output."
        for number, strength in edited.items()
    ]


def _made(wanted: Sequence[_ToMake], taken: set[str], workers: Workers) -> Iterator[Stored]:
    """The new puzzles, with the least effort first in each section."""
    puzzles = list(make_distinct([one.order for one in wanted], taken, workers))
    efforts = list(workers.map("Ordering puzzles", effort, [puzzle.board for puzzle in puzzles]))
    for n in sorted(range(len(wanted)), key=lambda n: (wanted[n].section, efforts[n] or 0)):
        yield Stored(puzzles[n], wanted[n].kind)


def read_stored(path: Path) -> list[Stored]:
    """A file that is not there holds none."""
    puzzles, text = [], read_text(path, MOST_BYTES) if path.exists() else ""
    for number, line in enumerate(text.split("\n"), 1):
        if line.strip():
            try:
                puzzles.append(_checked(json.loads(line), f"{path}:{number}"))
            except (ValueError, RecursionError) as error:
                cause = "is not JSON" if not isinstance(error, InputError) else error
                raise PublisherError(
                    f"{path}:{number}: {cause}. Nothing was changed; restore the file. Or delete "
                    f"that line and {LAST_MADE}, to get a new puzzle at the end of its section."
                ) from None
    return puzzles


def _checked(record: Any, where: str) -> Stored:
    if fault := newer_format(record, FORMAT):
        raise PublisherError(f"{where}: {fault}")
    puzzle = record_puzzle(record)
    asked: Any = {key: str(record[key]) for key in Kind._field_defaults if key in record}
    kind = None if record.get("given") else Kind(puzzle.size, puzzle.level, **asked)
    one = Stored(puzzle, kind, record["place"] if type(record.get("place")) is int else None)
    if one.kind and puzzle.board.height != puzzle.size:
        raise InputError("the board is not square")
    # A line without the right checksum may have been edited, so its puzzle is proved again.
    if record.get("checksum") != one.checksum and (fault := fault_in(puzzle)):
        raise InputError(f"the puzzle {fault}")
    return one


def _excluded(path: Path, own_folder: Path) -> set[str]:
    """The fingerprints in a book's folder or file, or in a publication's ledger."""
    # A series may share one list of volumes, with this one among them.
    own = own_folder.resolve()
    files = {path} if path.is_file() else {path / IN_BOOK, path / SPARE}
    files -= {own / IN_BOOK, own / SPARE}
    found = {one.fingerprint for file in files for one in read_stored(file)}
    output = path.parent if path.name == "ledger" else path
    if (output / "ledger").is_dir():
        found |= Ledger(output / "ledger", StateFile(output, "ledger")).fingerprints
    elif files and not found:
        raise InputError(
            f"exclude: {path} holds neither a book's {IN_BOOK} nor a ledger; name a book's "
            "folder, or a publication's data folder"
        )
    return found


def _numbers_by_fingerprint(chosen: Sequence[Stored | _ToMake], folder: Path) -> dict[str, int]:
    """No puzzle may come twice, as it would if a section's file was copied from this very book."""
    numbers: dict[str, int] = {}
    for number, one in enumerate(chosen, 1):
        if isinstance(one, Stored) and numbers.setdefault(one.fingerprint, number) != number:
            raise InputError(
                f"puzzles {numbers[one.fingerprint]} and {number} would be the same: a board in a "
                f"section's `boards` is also stored in {folder / IN_BOOK}. Take it out of the file "
                "of boards."
            )
    return numbers
