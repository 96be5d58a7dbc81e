"""Lock a folder, and replace a set of its files together.

    with lock_folder(folder) as locked:
        locked.replace({"interior.pdf": ..., "cover.pdf": ...})

The whole set is written to a hidden folder first, so a full disk changes nothing. Then every old
file moves out before any new one moves in, so old and new are never side by side. If the moves
fail they are undone: at once, or after a kill by whoever locks the folder next.

A live site needs the opposite: its pages may be of two nights, but none may be missing. It has a
writer of its own, in `nightly/writer.py`.
"""

import errno
import json
import os
import shutil
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path

from publisher.support.errors import PublisherError
from publisher.support.files import cannot_write, make_folder, write_to_disk, write_whole

STAGING = ".hitori-staging"
LOCK_FILE = ".hitori-lock"


class LockedFolder:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._staging = folder / STAGING
        self._new, self._old = self._staging / "new", self._staging / "old"
        self._journal = self._staging / "journal"

    def replace(
        self,
        files: Mapping[str, bytes] | Iterable[tuple[str, bytes]],
        remove: Iterable[str] = (),
    ) -> None:
        """Write `files` by name, and delete the names in `remove` that are not among them.

        The last file is the first to go and the last to arrive, so put an index of the others last.
        """
        try:
            changed, given = [], set()
            for name, data in files.items() if isinstance(files, Mapping) else files:
                given.add(name)
                if self._stage(name, data):
                    changed.append(name)
            unwanted = [n for n in remove if n not in given and (self.folder / n).is_file()]
            if changed or unwanted:
                journal = {"write": changed, "remove": unwanted}
                write_whole(self._journal, json.dumps(journal).encode())
                self._move(reversed([*unwanted, *changed]), self.folder, self._old)
                self._move(changed, self._new, self.folder)
                self._journal.unlink()
        except OSError as error:
            raise cannot_write(self.folder, error) from None
        finally:
            self.undo_unfinished()

    def undo_unfinished(self) -> None:
        """Put back the old set if the journal shows that moves were cut short, and tidy up."""
        with suppress(FileNotFoundError, ValueError):
            journal = json.loads(self._journal.read_bytes())
            names = [*journal["remove"], *journal["write"]]
            self._move(_absent(journal["write"], self._new)[::-1], self.folder, self._new)
            self._move(_absent(names, self.folder), self._old, self.folder)
            # The journal goes first, so that it never lists a set of which a part is deleted.
            self._journal.unlink()
        shutil.rmtree(self._staging, ignore_errors=True)

    def _stage(self, name: str, data: bytes) -> bool:
        """False if the folder already has these bytes under this name."""
        path = self.folder / name
        try:
            if path.is_dir():
                raise IsADirectoryError(errno.EISDIR, "a folder has that name")
            with suppress(OSError):
                if path.stat().st_size == len(data) and path.read_bytes() == data:
                    return False
            make_folder((self._new / name).parent)
            write_to_disk(self._new / name, data)
        except OSError as error:
            raise cannot_write(path, error) from None
        return True

    def _move(self, names: Iterable[str], source: Path, destination: Path) -> None:
        for name in names:
            try:
                if os.path.lexists(source / name):
                    make_folder((destination / name).parent)
                    (source / name).replace(destination / name)
            except OSError as error:  # On Windows, a PDF that is open in a viewer cannot be moved.
                raise cannot_write(self.folder / name, error) from None


def _absent(names: list[str], folder: Path) -> list[str]:
    return [name for name in names if not os.path.lexists(folder / name)]


@contextmanager
def lock_folder(folder: Path, wait: bool = False) -> Iterator[LockedFolder]:
    """Make the folder and lock it. If another run has it, wait or raise PublisherError."""
    with hold_lock(folder, "another run is already writing here, so this one wrote nothing", wait):
        locked = LockedFolder(folder)
        locked.undo_unfinished()
        yield locked


@contextmanager
def hold_lock(
    folder: Path, refusal: str, wait: bool = False, file: Path | None = None
) -> Iterator[None]:
    """Lock a folder, through `file` if one is given. The lock dies with its process."""
    from filelock import FileLock, Timeout

    file = file or folder / LOCK_FILE
    lock = FileLock(file, timeout=-1 if wait else 0)
    try:
        make_folder(file.parent)
        lock.acquire()
    except Timeout:
        raise PublisherError(f"{folder}: {refusal}") from None
    except OSError as error:
        raise cannot_write(folder, error) from None
    try:
        yield
    finally:
        # The folder may be sent to someone. On Windows the library itself removes the file.
        with suppress(OSError):
            file.unlink()
        lock.release()
