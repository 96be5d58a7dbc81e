"""Bring the output folder in line with the targets.

Stale targets are drawn into a staging folder, so a full disk or a failed template harms nothing.
Then the files move in: new ones first, which no page links to yet, and then those that change.
"""

import errno
import os
import shutil
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import NamedTuple

from publisher.nightly.ownership import (
    SET_ASIDE,
    Owner,
    Ownership,
    leftovers,
    set_aside,
    users_files,
)
from publisher.store.notes import STATE_FOLDER, Note
from publisher.support.bundled import drawing_digest
from publisher.support.errors import PublisherError, Warn, counted
from publisher.support.files import (
    FILE_MODE,
    cannot_write,
    digest,
    make_folder,
    write_whole,
)
from publisher.support.targets import Target
from publisher.support.workers import Workers

Stamp = tuple[int, str]
"""A file's length and digest."""


class Drawn(NamedTuple):
    inputs: str
    files: dict[str, Stamp]


class _Staged(NamedTuple):
    target: str
    displaced: str | None
    """The digest of the file in its place, unless there is none or it is ours cut short."""


def read_manifest(output: Path) -> dict[str, Drawn]:
    """The files that we wrote, by target. Those of an interrupted move count as stale."""
    manifest = {name: Drawn(*drawn) for name, drawn in Note(output, "files").read().items()}
    for name, (_, files) in Note(output, "moving").read().items():
        manifest[name] = Drawn("", files)
    return manifest


def inputs_digest(target: Target) -> str:
    return digest(drawing_digest(), target.describe())


def refresh(
    output: Path,
    targets: Iterable[Target],
    workers: Workers,
    warn: Warn,
    redraw: bool = False,
    only_these: bool = False,
) -> int:
    """Draw what is stale, remove what is ours and not due, and count the files written.

    With `only_these`, the files of all other targets stay as they are.
    """
    before = read_manifest(output)
    after: dict[str, Drawn] = {}
    stale = []
    for target in targets:
        if target.name in after:
            raise PublisherError(f"two targets are named {target.name}")
        inputs, known = inputs_digest(target), before.get(target.name)
        if known and known.inputs == inputs and not redraw and _in_place(str(output), known):
            after[target.name] = known
        else:
            after[target.name] = Drawn(inputs, {})
            stale.append(target)
    if only_these:
        after = before | after
    staging = output / STATE_FOLDER / "staging"
    shutil.rmtree(staging, ignore_errors=True)
    try:
        staged = _draw(output, staging, stale, after, workers)
        due = _paths(after)
        unwanted = _paths(before).union(() if only_these else leftovers(output, due)) - due
        if not stale and not unwanted and after.keys() == before.keys():
            return 0
        ownership = Ownership(output, _recorded_digests(before), redraw)
        theirs = _protect_others_files(output, ownership, staged, unwanted, warn)
        for path in theirs.intersection(staged):
            (staging / path).unlink()
            name = staged.pop(path).target
            del after[name].files[path]
            # No inputs have this digest, so each build looks whether the user's file has gone.
            after[name] = after[name]._replace(inputs=digest())
        if not only_these:
            ownership.list_users_files(theirs & due)
        _move_in(output, staging, before, after, unwanted - theirs)
    except OSError as error:
        raise cannot_write(Path(error.filename2 or error.filename or output), error) from None
    finally:
        shutil.rmtree(staging, ignore_errors=True)
    return len(staged)


def _paths(manifest: dict[str, Drawn]) -> set[str]:
    return {path for drawn in manifest.values() for path in drawn.files}


def _recorded_digests(manifest: dict[str, Drawn]) -> dict[str, str | None]:
    return {
        path: content if drawn.inputs else None
        for drawn in manifest.values()
        for path, (_, content) in drawn.files.items()
    }


def _in_place(output: str, drawn: Drawn) -> bool:
    # Lengths only: hashing ten years of files each night is `verify`'s job.
    try:
        return all(
            os.stat(f"{output}/{path}").st_size == length  # noqa: PTH116
            for path, (length, _) in drawn.files.items()
        )
    except OSError:
        return False


def _draw(
    output: Path, staging: Path, stale: Sequence[Target], after: dict[str, Drawn], workers: Workers
) -> dict[str, _Staged]:
    claimed = _paths(after)
    staged: dict[str, _Staged] = {}
    results = workers.map("Drawing pages", partial(_stage, output, staging), stale)
    for target, (files, changed) in zip(stale, results, strict=True):
        if twice := claimed.intersection(files):
            raise PublisherError(
                f"{output / min(twice)}: two parts of the site claim this path. If one is a file "
                "in your `public` folder, rename it; `templates` is the way to change our files."
            )
        claimed.update(files)
        after[target.name].files.update(files)
        staged |= changed
    return staged


def _stage(
    output: Path, staging: Path, target: Target
) -> tuple[dict[str, Stamp], dict[str, _Staged]]:
    stamps, staged = {}, {}
    for path, data in target.files().items():
        stamps[path] = len(data), digest(data)
        found = None
        with suppress(OSError):
            if (found := (output / path).read_bytes()) == data:
                continue
        try:
            make_folder((staging / path).parent)
            (staging / path).write_bytes(data)
            (staging / path).chmod(FILE_MODE)
        except OSError as error:
            raise cannot_write(output / path, error) from None
        displaced = digest(found) if found and not data.startswith(found) else None
        staged[path] = _Staged(target.name, displaced)
    return stamps, staged


def _protect_others_files(
    output: Path, ownership: Ownership, staged: dict[str, _Staged], unwanted: set[str], warn: Warn
) -> set[str]:
    """Copy aside each file of doubtful owner, and return the paths that are the user's."""
    at_risk = {path: file.displaced for path, file in staged.items() if file.displaced}
    for path in unwanted:
        with suppress(OSError):
            at_risk[path] = digest((output / path).read_bytes())
    # Only a file of the `public` folder has its path for its target's name.
    public = {path for path, file in staged.items() if file.target == path}
    owners = {
        path: ownership.owner(path, found, path in public)
        for path, found in sorted(at_risk.items())
    }
    theirs = {path for path, owner in owners.items() if owner is Owner.USER}
    for path in sorted(theirs.intersection(staged) - users_files(output)):
        warn(f"{output / path} is a file of your own, so it stays and ours is not written.")
    if unsure := [path for path, owner in owners.items() if owner is Owner.UNSURE]:
        for path in unsure:
            set_aside(output, path)
        others = f" and {counted(len(unsure) - 1, 'other file')}" if unsure[1:] else ""
        warn(
            f"{output / unsure[0]}{others} may be your own work, but had to be replaced or "
            f"removed. A copy is kept under {output / SET_ASIDE}; to change a page permanently, "
            "use `templates`."
        )
    return theirs


def _move_in(
    output: Path,
    staging: Path,
    before: dict[str, Drawn],
    after: dict[str, Drawn],
    unwanted: set[str],
) -> None:
    nothing = Drawn("", {})
    moving = {
        name: Drawn("", before.get(name, nothing).files | after.get(name, nothing).files)
        for name in before.keys() | after.keys()
        if before.get(name) is not after.get(name) or not before[name].inputs
    }
    moving["leftovers"] = Drawn("", dict.fromkeys(sorted(unwanted), (0, "")))
    journal = Note(output, "moving")
    journal.write(moving)
    moves = list(_moves(staging, output)) if staging.exists() else []
    for source, destination in sorted(moves, key=lambda move: _turn(move[1])):
        _move(source, destination)
    # Pages go before the files that they link to.
    for path in sorted(unwanted, key=lambda path: (not path.endswith(".html"), path)):
        (output / path).unlink(missing_ok=True)
        for folder in Path(path).parents[:-2]:
            with suppress(OSError):
                (output / folder).rmdir()
    Note(output, "files").write(after)
    journal.remove()


def _moves(staged: Path, live: Path) -> Iterator[tuple[Path, Path]]:
    """A new folder moves whole, so that its pages appear together."""
    for source in staged.iterdir():
        destination = live / source.name
        if source.is_dir() and destination.is_dir():
            yield from _moves(source, destination)
        else:
            yield source, destination


def _turn(destination: Path) -> tuple[bool, bool, int, bool, Path]:
    """New before changed; what is linked before what links; a folder's front page last."""
    links = destination.suffix in (".html", ".xml")
    front = destination.name == "index.html"
    return destination.exists(), links, -len(destination.parts), front, destination


def _move(source: Path, destination: Path) -> None:
    try:
        source.replace(destination)
    except OSError as error:
        # The site may be a link to another disk, where nothing can be renamed to.
        if error.errno != errno.EXDEV:
            raise
        if not source.is_dir():
            return write_whole(destination, source.read_bytes())
        for inner in sorted(source.iterdir(), key=lambda inner: _turn(destination / inner.name)):
            _move(inner, destination / inner.name)
    return None
