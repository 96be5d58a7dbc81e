"""Which puzzles each pack and proof shows, so that `replace` can name those that it outdates."""

import json
from collections.abc import Iterable, Sequence
from dataclasses import asdict, dataclass
from datetime import date
from pathlib import Path
from typing import Literal

from publisher.ledger.state import read_record
from publisher.support.files import write_whole

FILE = "given-out.json"
FORMAT = 1
EVERY_SIZE = 0


@dataclass(frozen=True)
class GivenOut:
    kind: str
    path: str
    days: list[str]
    sizes: list[int]


def read(data: Path) -> list[GivenOut]:
    return read_record(data / FILE, FORMAT, "given_out", list[GivenOut]) or []


def write(data: Path, records: list[GivenOut]) -> None:
    content = json.dumps({"format": FORMAT, "given_out": list(map(asdict, records))})
    write_whole(data / FILE, f"{content}\n".encode())


def record_given_out(
    data: Path,
    kind: Literal["pack", "proof"],
    path: Path,
    days: Sequence[date],
    sizes: Iterable[int],
    today: date,
) -> None:
    """`days` includes one whose answer alone is shown. No `sizes` means all of them."""
    chosen = sorted(set(sizes)) or [EVERY_SIZE]
    new = GivenOut(kind, str(path.resolve()), list(map(str, days)), chosen)
    # A day that has come can no longer be replaced.
    kept = [old for old in read(data) if old != new and max(old.days, default="") > str(today)]
    # A pack's folder keeps the files of earlier exports, but a proof is one file.
    write(data, [*(old for old in kept if kind == "pack" or old.path != new.path), new])


def showing(data: Path, day: date, size: int) -> list[tuple[str, str]]:
    """The kind and path of each pack or proof that shows this puzzle or its answer."""
    records = (each for each in read(data) if {size, EVERY_SIZE}.intersection(each.sizes))
    return sorted({(each.kind, each.path) for each in records if str(day) in each.days})
