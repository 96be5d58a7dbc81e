"""The `public` folder, whose files are copied as they are to the site's root."""

import os
from collections.abc import Iterator
from pathlib import Path

from publisher.support import addresses
from publisher.support.errors import InputError
from publisher.support.files import digest
from publisher.support.targets import Files, Target

MAY_BE_THE_OWNERS = (addresses.NOT_FOUND, addresses.ROBOTS)
"""Targets of ours that give way to the owner's file, since nothing else depends on them."""
_NEVER_COPIED = {".git", ".DS_Store", "Thumbs.db"}


def with_public_files(ours: list[Target], folder: Path | None) -> list[Target]:
    theirs = list(public_targets(folder))
    paths = {target.name for target in theirs}
    replaced = {
        path.removeprefix("site/") for path in paths if Path(path).name in MAY_BE_THE_OWNERS
    }
    return [*(target for target in ours if target.name not in replaced), *theirs]


def public_targets(folder: Path | None) -> Iterator[Target]:
    """Each is named for the path that it writes."""
    for parent, folders, names in os.walk(folder, followlinks=True) if folder else ():
        folders[:] = sorted(set(folders) - _NEVER_COPIED)
        for name in sorted(set(names) - _NEVER_COPIED):
            source = Path(parent, name)
            path = f"site/{source.relative_to(folder or '').as_posix()}"
            yield Target(path, _copy, path, source, digest(_read(source)))


def _copy(path: str, source: Path, _content: str) -> Files:
    return {path: _read(source)}


def _read(source: Path) -> bytes:
    try:
        return source.read_bytes()
    except OSError as error:
        raise InputError(f"{source}: cannot be read: {error.strerror}") from None
