"""Lock a folder, and replace a set of its files together.

    with lock_folder(folder) as locked:
        locked.replace({"interior.pdf": ..., "cover.pdf": ...})

The whole set is written to a hidden folder first, so a full disk changes nothing. Then every old
file moves out before any new one moves in, so old and new are never side by side. If the process
is killed during those moves, whoever locks the folder next finishes them.

A live site needs the opposite: its pages may be of two nights, but none may be missing. It has a
writer of its own, in `nightly/writer.py`.
"""

import errno
import json
import os
import shutil
from collections.abc import Iterable, Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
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
                self._swap(changed, unwanted)
        finally:
            self._clear_staging()

    def finish_interrupted(self) -> None:
        """Complete the moves of a run that was killed, and clear what it left."""
        with suppress(FileNotFoundError, ValueError):
            journal = json.loads(self._journal.read_bytes())
            waiting = [name for name in journal["write"] if (self._new / name).exists()]
            self._swap(waiting, journal["remove"])
        self._clear_staging()

    def _stage(self, name: str, data: bytes) -> bool:
        """False if the folder already has these bytes under this name."""
        path = self.folder / name
        try:
            if path.is_dir():
                raise IsADirectoryError(errno.EISDIR, "a folder has that name")
            with suppress(OSError):
                if path.stat().st_size == len(data) and path.read_bytes() == data:
                    return False
            make_folder(self._new)
            write_to_disk(self._new / name, data)
        except OSError as error:
            raise cannot_write(path, error) from None
        return True

    def _swap(self, names: list[str], unwanted: list[str]) -> None:
        leaving = [n for n in reversed([*unwanted, *names]) if os.path.lexists(self.folder / n)]
        moves = [(self.folder / name, self._old / name) for name in leaving]
        moves += [(self._new / name, self.folder / name) for name in names]
        # On Windows a PDF that is open in a viewer cannot be moved. Then, or on Ctrl+C, go back.
        with ExitStack() as undo:
            for source, destination in moves:
                undo.callback(_move_back, destination, source)
                try:
                    make_folder(self._old)
                    source.replace(destination)
                except OSError as error:
                    raise cannot_write(self.folder / source.name, error) from None
            undo.pop_all()

    def _clear_staging(self) -> None:
        # The journal goes first, so that it never lists a set of which a part is deleted.
        with suppress(OSError):
            self._journal.unlink()
        shutil.rmtree(self._staging, ignore_errors=True)


def _move_back(source: Path, destination: Path) -> None:
    if os.path.lexists(source) and not os.path.lexists(destination):
        source.replace(destination)


@contextmanager
def lock_folder(folder: Path, wait: bool = False) -> Iterator[LockedFolder]:
    """Make the folder and lock it. If another run has it, wait or raise PublisherError."""
    with hold_lock(folder, "another run is already writing here, so this one wrote nothing", wait):
        locked = LockedFolder(folder)
        locked.finish_interrupted()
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
