"""All of `site/` is ours, but for the hidden entries at its root, such as `.git`.

What no target claims leaves the site. Bytes that we may not have written are never destroyed:
they go to `set-aside/`.
"""

import os
import re
import shutil
from collections.abc import Iterator, Mapping, Set
from itertools import chain, count
from pathlib import Path

from publisher.support import addresses
from publisher.support.errors import Warn, counted, first_of
from publisher.support.files import digest, make_folder

SET_ASIDE = "set-aside"
_KEPT_BY_RELEASE_1 = "your-files.txt"
"""Lists the owner's files that release 1 left at paths of ours."""
_OFTEN_THE_OWNERS = tuple(
    f"site/{path}"
    for path in (addresses.NOT_FOUND, addresses.ROBOTS, addresses.MANIFEST, "static/")
)
_LITTER = re.compile(r"\.DS_Store|Thumbs\.db|\..+\.part")
"""Left by file managers, or by a write of ours that was killed."""


def unclaimed(output: Path, claimed: Set[str], folder: str = "site") -> Iterator[str]:
    """Each file, link and empty folder in the site that is not among the `claimed` paths."""
    try:
        entries = list(os.scandir(f"{output}/{folder}"))
    except FileNotFoundError:
        return
    if not entries and folder != "site" and not (output / folder).is_symlink():
        yield folder
    for entry in entries:
        path = f"{folder}/{entry.name}"
        if folder == "site" and entry.name.startswith("."):
            continue
        # A link is followed only where it stands for a folder of ours, as on another disk.
        if entry.is_dir() and (
            not entry.is_symlink() or any(each.startswith(f"{path}/") for each in claimed)
        ):
            yield from unclaimed(output, claimed, path)
        elif path not in claimed:
            yield path


def set_aside_others(
    output: Path,
    written: Mapping[str, str | None],
    replaced: Set[str],
    leaving: Set[str],
    warn: Warn,
) -> None:
    """Save each file that is about to be `replaced` or is `leaving`, unless we wrote it.

    `written` has the digest of each file that we wrote, or None if a kill left that in doubt.
    """
    old_list = output / _KEPT_BY_RELEASE_1
    listed = old_list.read_text("utf-8", "replace").splitlines() if old_list.is_file() else []
    signs = (f"site/{sign}" for sign in addresses.SIGNS_OF_A_BUILD)
    manifest_lost = all(sign not in written and (output / sign).exists() for sign in signs)

    def may_be_the_owners(path: str) -> bool:
        file = output / path
        if file.is_symlink():
            return True
        if not file.is_file() or _LITTER.fullmatch(file.name):
            return False
        if path in written:
            return written[path] not in (None, digest(file))
        # Without the manifest, an earlier night's page cannot be told from one that was edited.
        if path in replaced and (manifest_lost or (not written and path.startswith("print/"))):
            return path in listed or path.startswith(_OFTEN_THE_OWNERS)
        return True

    if others := sorted(filter(may_be_the_owners, replaced | leaving)):
        folder = _unused_folder(output / SET_ASIDE)
        for path in others:
            make_folder((folder / path).parent)
            if path in leaving:
                shutil.move(output / path, folder / path)
            else:
                # It stays until ours takes its place, so that readers never miss the page.
                shutil.copy2(output / path, folder / path, follow_symlinks=False)
        warn(
            f"{counted(len(others), 'file')} that may be your own work went from {output} to "
            f"{folder}. To publish a file, put it in your `public` folder; to change a page, use "
            f"`templates`.\n{first_of(others)}"
        )
    old_list.unlink(missing_ok=True)


def _unused_folder(first: Path) -> Path:
    """`set-aside/`, then `set-aside/2/` and so on, so that no run overwrites another's files."""
    numbered = (first / str(number) for number in count(2))
    return next(folder for folder in chain([first], numbered) if not folder.exists())
