"""Which puzzles each pack and proof shows, so that `replace` can name those that it outdates."""

import json
from collections.abc import Iterable, Sequence
from dataclasses import asdict, dataclass, field
from datetime import date
from pathlib import Path

from publisher.ledger.state import read_record
from publisher.support.files import write_whole

FILE = "given-out.json"
FORMAT = 1
EVERY_SIZE = 0


@dataclass(frozen=True)
class GivenOut:
    kind: str
    """Either `pack` or `proof`."""
    path: str
    days: list[str]
    """These include one whose answer alone is shown."""
    sizes: list[int]
    client: str = ""
    pieces: dict[str, list[str]] = field(default_factory=dict)
    """By `puzzle_key`, the names of the pieces that show a puzzle or its answer."""

    @classmethod
    def of(
        cls, kind: str, path: Path, days: Iterable[date], sizes: Iterable[int] = ()
    ) -> "GivenOut":
        """No `sizes` means all of them."""
        chosen = sorted(set(sizes)) or [EVERY_SIZE]
        return cls(kind, str(path.resolve()), list(map(str, days)), chosen)


def puzzle_key(day: date, size: int) -> str:
    return f"{day}/{size}"


def read(data: Path) -> list[GivenOut]:
    return read_record(data / FILE, FORMAT, "given_out", list[GivenOut]) or []


def write(data: Path, records: list[GivenOut]) -> None:
    content = json.dumps({"format": FORMAT, "given_out": list(map(asdict, records))})
    write_whole(data / FILE, f"{content}\n".encode())


def record_given_out(data: Path, new: Sequence[GivenOut], today: date) -> None:
    # A day that has come can no longer be replaced.
    kept = [old for old in read(data) if old not in new and max(old.days, default="") > str(today)]
    # A pack's folder keeps the files of earlier exports, but a proof is one file.
    proofs = {each.path for each in new if each.kind == "proof"}
    write(data, [*(old for old in kept if old.path not in proofs), *new])


def showing(data: Path, day: date, size: int) -> dict[tuple[str, str, str], set[str]]:
    """The pieces that show this puzzle or its answer, by their record's kind, client and path."""
    found: dict[tuple[str, str, str], set[str]] = {}
    for each in read(data):
        if str(day) in each.days and {size, EVERY_SIZE}.intersection(each.sizes):
            pieces = found.setdefault((each.kind, each.client, each.path), set())
            pieces.update(each.pieces.get(puzzle_key(day, size), ()))
    return dict(sorted(found.items()))
