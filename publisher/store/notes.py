"""The build's own notes in `output/.state`. If they are lost, the next build is slower."""

import json
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any, Literal, get_args

from publisher.support.files import digest, write_whole
from publisher.support.folders import hold_lock

FORMAT = 1
STATE_FOLDER = ".state"

NoteName = Literal["ledger", "published", "files", "moving", "pool", "given-out"]


@contextmanager
def lock_output(output: Path) -> Iterator[None]:
    """Lock the output folder. The system frees the lock when its process dies, however it dies."""
    refusal = "another build is already running here, so this one did nothing"
    with hold_lock(output, refusal, file=output / STATE_FOLDER / "lock"):
        # `rm -r output/*` means a fresh start, but spares the hidden folder.
        if all(path.name.startswith(".") for path in output.iterdir()):
            for name in get_args(NoteName):
                Note(output, name).remove()
        yield


class Note:
    """A JSON file whose first line is its checksum. A damaged one reads as empty."""

    def __init__(self, output: Path, name: NoteName) -> None:
        self._path = output / STATE_FOLDER / name

    def read(self) -> dict[str, Any]:
        with suppress(OSError):
            heading, _, body = self._path.read_bytes().partition(b"\n")
            if heading == _heading(body):
                return dict(json.loads(body))
        return {}

    def write(self, content: dict[str, Any]) -> None:
        body = json.dumps(dict(sorted(content.items())), separators=(",", ":")).encode()
        write_whole(self._path, b"%b\n%b" % (_heading(body), body))

    def remove(self) -> None:
        self._path.unlink(missing_ok=True)


def _heading(body: bytes) -> bytes:
    return f"format {FORMAT} {digest(body)}".encode()
