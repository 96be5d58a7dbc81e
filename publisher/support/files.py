"""Reading text as people save it, and writing files whole or not at all."""

import errno
import os
import re
import shlex
import shutil
import sys
import unicodedata
from collections.abc import Iterable, Iterator
from hashlib import sha256
from itertools import filterfalse
from math import inf
from pathlib import Path
from typing import BinaryIO

from publisher.support.errors import InputError, PublisherError

# Set outright, because a web server must read what cron writes under any umask.
FILE_MODE = 0o644
FOLDER_MODE = 0o755

# Other code pages cannot be told apart, so words in one of them could be published garbled.
_UNICODE = ["utf_8", "utf_16", "utf_32"]
# Only the numbers of a board file are used, and a wrong code page does them no harm.
_BOARD_ENCODINGS = [*_UNICODE, "cp1252"]
_PIECE_LENGTH = 1_000_000
_HIDDEN_OR_BACKUP = re.compile(
    r"""(?isx) \..* | Thumbs\.db | desktop\.ini | __MACOSX
    | .*~ | \#.*\# | ~\$.* | .*\.(bak|backup|bkp|old|orig|rej|save|swo|swp|tmp)"""
)


def composed(name: str) -> str:
    """As people type it. A Mac may store é as an e and an accent."""
    return unicodedata.normalize("NFC", name)


def folded(name: str) -> str:
    """The same for all names that Windows or macOS would take for one file."""
    return composed(name).lower()


def same_name_as(twin: str) -> str:
    return f"is the same as {twin} on Windows or a Mac, where a site may be copied; rename one"


def as_stored(path: Path) -> Path:
    """The path with its accents as the disk has them."""
    if str(path).isascii() or os.path.lexists(path) or not path.name:
        return path
    parent, name = as_stored(path.parent), composed(path.name)
    alike = (each for each in parent.glob("*") if composed(each.name) == name)
    return next(alike, parent / path.name)


def for_shell(path: Path | str) -> str:
    """The path as a part of a command that the user can paste."""
    if sys.platform != "win32":
        return shlex.quote(str(path))
    # Only double quotes serve both cmd.exe and PowerShell, and no path there holds one.
    return str(path) if re.fullmatch(r"[\w.:\\/-]+", str(path)) else f'"{path}"'


def read_bytes(path: Path, most_bytes: int | None = None) -> bytes:
    try:
        with as_stored(path).open("rb") as stream:
            return _within_limit(stream, str(path), most_bytes) if most_bytes else stream.read()
    except OSError as error:
        raise InputError(f"{path}: cannot be read: {error.strerror}") from None


def read_text(path: Path, most_bytes: int) -> str:
    """The text of a file in Unicode, with plain newlines and no byte order mark."""
    return _plain(_decoded(read_bytes(path, most_bytes), str(path), _UNICODE))


def read_board_text(source: Path | BinaryIO, name: str, most_bytes: int) -> Iterator[str]:
    """The text comes a piece at a time, so that a reader can refuse a huge one early."""
    if isinstance(source, Path):
        data = read_bytes(source, most_bytes)
    else:
        data = _within_limit(source, name, most_bytes)
    # No cut is inside a character of UTF-8. UTF-16 and UTF-32, which have NULs, stay whole.
    length, line = len(data) if b"\0" in data else _PIECE_LENGTH, 1
    for piece in re.finditer(rb"(?s).{1,%d}[\x80-\xbf\r\n]*" % length, data):
        text = _plain(_decoded(piece[0], name, _BOARD_ENCODINGS, line))
        line += text.count("\n")
        yield text


def _within_limit(stream: BinaryIO, name: str, most_bytes: int) -> bytes:
    data = stream.read(most_bytes + 1)
    if len(data) > most_bytes:
        limit = f"{most_bytes >> 10:,} KB" if most_bytes % 2**20 else f"{most_bytes >> 20} MB"
        raise InputError(f"{name}: is larger than the limit of {limit}")
    return data


def _decoded(data: bytes, name: str, encodings: list[str], first_line: int = 1) -> str:
    """The first of the `encodings` that fits is taken, however odd the words may look in it."""
    from charset_normalizer import from_bytes

    fits = from_bytes(
        data, steps=1, cp_isolation=encodings, threshold=inf, preemptive_behaviour=False
    )
    if not fits:
        place = _line_of("\ufffd", data.decode(errors="replace"), first_line)
        raise InputError(f"{name}, {place}: is not in UTF-8; save the file as plain text in UTF-8")
    # Old Windows tools end a file with Ctrl+Z or NULs.
    text = str(min(fits, key=lambda fit: encodings.index(fit.encoding))).rstrip("\x1a\0")
    if "\0" in text:
        cause = "holds a NUL, which is not text; save the file as plain text in UTF-8, without it"
        place = _line_of("\0", text, first_line)
        raise InputError(f"{name}, {place}: {cause}")
    return text


def _line_of(character: str, text: str, first_line: int) -> str:
    number = _plain(text.partition(character)[0]).count("\n") + first_line
    return f"line {number}"


def _plain(text: str) -> str:
    return re.sub(r"\r\r?\n|\r", "\n", text.replace("\ufeff", ""))


def visible_files(folder: Path) -> Iterator[tuple[str, Path]]:
    """Each file by its path in the folder, but not what editors and version control leave there."""
    for parent, folders, names in os.walk(folder, followlinks=True):
        folders[:] = sorted(filterfalse(is_hidden_or_backup, folders))
        for name in sorted(filterfalse(is_hidden_or_backup, names)):
            if (path := Path(parent, name)).is_file():
                yield composed(path.relative_to(folder).as_posix()), path


def is_file(path: Path) -> bool:
    """`Path.is_file` raises an error for a name that no file could have."""
    return os.path.isfile(path)  # noqa: PTH113


def is_hidden_or_backup(name: str) -> bool:
    return bool(_HIDDEN_OR_BACKUP.fullmatch(name))


def write_whole(path: Path, data: bytes | Path) -> None:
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


def write_to_disk(path: Path, data: bytes | Path, sync: bool = True) -> None:
    """Write bytes, or copy a file in pieces. With `sync`, they would then outlast a power cut."""
    with path.open("wb") as stream:
        if isinstance(data, Path):
            with data.open("rb") as source:
                shutil.copyfileobj(source, stream)
        else:
            stream.write(data)
        if sync:
            stream.flush()
            os.fsync(stream.fileno())
    path.chmod(FILE_MODE)


def make_folder(folder: Path) -> None:
    """Make it and its parents, which other processes may be making at the same moment."""
    if folder.is_dir():
        return
    if folder.parent != folder:
        make_folder(folder.parent)
    try:
        folder.mkdir(exist_ok=True)
    except FileExistsError:
        raise NotADirectoryError(errno.ENOTDIR, f"{folder} is a file, not a folder") from None
    folder.chmod(FOLDER_MODE)


def cannot_write(path: Path, error: OSError) -> PublisherError:
    cause = str(error.strerror or error)
    if sys.platform == "win32" and isinstance(error, PermissionError):
        cause = f"{cause.rstrip('.')}. If it is open in a viewer, close it and try again."
    return PublisherError(f"{path}: cannot be written: {cause}")


def length_of(data: bytes | Path) -> int:
    return data.stat().st_size if isinstance(data, Path) else len(data)


def digest(*parts: bytes | str | Path) -> str:
    """A short name for some content. A path stands for its file's bytes, read in pieces."""
    summary = sha256()
    for part in parts:
        if isinstance(part, Path):
            with part.open("rb") as stream:
                summary.update(b"%d:" % length_of(part))
                while piece := stream.read(_PIECE_LENGTH):
                    summary.update(piece)
        else:
            data = part.encode() if isinstance(part, str) else part
            summary.update(b"%d:%b" % (len(data), data))
    return summary.hexdigest()[:20]


def digest_files(paths: Iterable[Path]) -> str:
    return digest(*(part for path in paths for part in (path.name, path.read_bytes())))
