"""Reading text as people save it, and writing files whole or not at all."""

import errno
import logging
import multiprocessing
import os
import re
from collections.abc import Iterable, Iterator
from functools import cache
from hashlib import sha256
from math import inf
from pathlib import Path
from typing import BinaryIO

from publisher.support.errors import InputError, PublisherError

# Set outright, because a web server must read what cron writes under any umask.
FILE_MODE = 0o644
FOLDER_MODE = 0o755

_ENCODINGS = ["utf_8", "utf_16", "utf_32", "cp1252"]
_ENCODINGS_WITH_NULS = ["utf_16", "utf_32", "utf_16_le", "utf_16_be"]
_PIECE_LENGTH = 1_000_000
_SAVE_AS_UTF_8 = "Check its accented letters, and save it as UTF-8."


def read_bytes(path: Path, most_bytes: int | None = None) -> bytes:
    try:
        with path.open("rb") as stream:
            return _within_limit(stream, str(path), most_bytes) if most_bytes else stream.read()
    except OSError as error:
        raise InputError(f"{path}: cannot be read: {error.strerror}") from None


def read_text(path: Path, most_bytes: int, to_rewrite: bool = False) -> str:
    """Windows-1252 is only a guess, so a file `to_rewrite` is refused if it needs that guess."""
    return "".join(_pieces(read_bytes(path, most_bytes), str(path), to_rewrite))


def read_pieces(path: Path, most_bytes: int) -> Iterator[str]:
    """The text a piece at a time, so that a reader can refuse a huge one early."""
    return _pieces(read_bytes(path, most_bytes), str(path))


def stream_pieces(stream: BinaryIO, name: str, most_bytes: int) -> Iterator[str]:
    return _pieces(_within_limit(stream, name, most_bytes), name)


def _within_limit(stream: BinaryIO, name: str, most_bytes: int) -> bytes:
    data = stream.read(most_bytes + 1)
    if len(data) > most_bytes:
        limit = f"{most_bytes >> 10:,} KB" if most_bytes % 2**20 else f"{most_bytes >> 20} MB"
        raise InputError(f"{name}: is larger than the limit of {limit}")
    return data


def _pieces(data: bytes, name: str, to_rewrite: bool = False) -> Iterator[str]:
    """The text has plain newlines and no BOM."""
    from charset_normalizer import from_bytes

    wanted = _ENCODINGS_WITH_NULS if b"\0" in data.rstrip(b"\0\x1a") else _ENCODINGS
    found = from_bytes(
        data, steps=1, cp_isolation=wanted, threshold=inf, preemptive_behaviour=False
    )
    # By looks alone, the library would take the UTF-8 of `a: £1` for `a: Â£1`.
    match = next((each for each in found if each.encoding != "cp1252"), found.best())
    # Old Windows tools end a file with Ctrl+Z or NULs.
    if match is None or "\0" in (text := str(match).rstrip("\x1a\0")):
        raise InputError(f"{name}: is not a text file; save it as plain text in UTF-8")
    if match.encoding == "cp1252":
        if to_rewrite:
            raise InputError(f"{name}: is not in UTF-8, so nothing was changed. {_SAVE_AS_UTF_8}")
        _note_windows_1252(name)
    return (
        re.sub(r"\r\r?\n|\r", "\n", piece[0].replace("\ufeff", ""))
        for piece in re.finditer(rf"(?s).{{1,{_PIECE_LENGTH}}}[\r\n]*", text)
    )


@cache
def _note_windows_1252(name: str) -> None:
    """The note goes to standard error once, though workers read the file again."""
    if not multiprocessing.parent_process():
        note = f"note: {name}: is not in UTF-8, and was read as Windows-1252. {_SAVE_AS_UTF_8}"
        logging.getLogger("publisher").warning(note)


def visible_files(folder: Path) -> Iterator[tuple[str, Path]]:
    """Each file by its path in the folder, but not what editors and version control leave there."""
    for parent, folders, names in os.walk(folder, followlinks=True):
        folders[:] = sorted(name for name in folders if not name.startswith("."))
        for name in sorted(names):
            path = Path(parent, name)
            if not name.startswith(".") and not name.endswith("~") and path.is_file():
                yield path.relative_to(folder).as_posix(), path


def write_whole(path: Path, data: bytes) -> None:
    """Write beside the file, then swap, so that no reader ever meets half of it."""
    # A fixed name, so the next run reuses what a killed one left.
    beside = path.with_name(f".{path.name}.part")
    try:
        make_folder(path.parent)
        try:
            write_to_disk(beside, data)
            beside.replace(path)
        finally:
            beside.unlink(missing_ok=True)
    except OSError as error:
        raise cannot_write(path, error) from None


def write_to_disk(path: Path, data: bytes) -> None:
    """Return only when the bytes would outlast a power cut."""
    with path.open("wb") as stream:
        stream.write(data)
        stream.flush()
        os.fsync(stream.fileno())
    path.chmod(FILE_MODE)


def make_folder(folder: Path) -> None:
    if not folder.is_dir():
        if folder.exists():
            raise NotADirectoryError(errno.ENOTDIR, f"{folder} is a file, not a folder")
        make_folder(folder.parent)
        folder.mkdir(exist_ok=True)
        folder.chmod(FOLDER_MODE)


def cannot_write(path: Path, error: OSError) -> PublisherError:
    return PublisherError(f"{path}: cannot be written: {error.strerror or error}")


def digest(*parts: bytes | str) -> str:
    """A short name for some content."""
    summary = sha256()
    for part in parts:
        data = part.encode() if isinstance(part, str) else part
        summary.update(b"%d:%b" % (len(data), data))
    return summary.hexdigest()[:20]


def digest_files(paths: Iterable[Path]) -> str:
    return digest(*(part for path in paths for part in (path.name, path.read_bytes())))
