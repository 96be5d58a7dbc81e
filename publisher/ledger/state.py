"""What a build keeps for itself in `output/.state`. If it is lost, the next build is slower."""

import json
from contextlib import AbstractContextManager, suppress
from pathlib import Path
from typing import Any, Literal, TypeVar

from publisher.support.errors import PublisherError, newer_format
from publisher.support.files import digest, write_whole
from publisher.support.folders import hold_lock

FORMAT = 1
STATE_FOLDER = ".state"
BUSY = "another build is already running here, so this one did nothing"

Value = TypeVar("Value")
StateName = Literal["ledger", "published", "files", "moving", "pool", "given-out"]


def lock_output(output: Path) -> AbstractContextManager[None]:
    return hold_lock(output, BUSY, file=output / STATE_FOLDER / "lock")


def read_record(path: Path, known_format: int, key: str, shape: type[Value]) -> Value | None:
    """One value from a small JSON file beside the ledger, or None if there is no such file."""
    from pydantic import TypeAdapter

    if not path.is_file():
        return None
    try:
        record = json.loads(path.read_bytes())
        if fault := newer_format(record, known_format):
            raise PublisherError(f"{path}: {fault}")
        return TypeAdapter(shape).validate_python(record[key])
    except (ValueError, TypeError, KeyError, RecursionError):
        raise PublisherError(f"{path}: is damaged; restore it, or delete it") from None


class StateFile:
    """A JSON file whose first line is its checksum. A damaged one reads as empty."""

    def __init__(self, output: Path, name: StateName) -> None:
        self.path = output / STATE_FOLDER / name

    def read(self) -> dict[str, Any]:
        with suppress(OSError):
            heading, _, body = self.path.read_bytes().partition(b"\n")
            if heading == _heading(body):
                return dict(json.loads(body))
        return {}

    def write(self, content: dict[str, Any]) -> None:
        ordered = dict(sorted(content.items()))
        body = json.dumps(ordered, separators=(",", ":"), check_circular=False).encode()
        write_whole(self.path, b"%b\n%b" % (_heading(body), body))

    def remove(self) -> None:
        self.path.unlink(missing_ok=True)


def _heading(body: bytes) -> bytes:
    return f"format {FORMAT} {digest(body)}".encode()
