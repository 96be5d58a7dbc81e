"""Bring the output folder in line with the targets.

Stale targets are drawn into a staging folder, so a full disk or a failed template harms nothing.
Then the files move in: new ones first, which no page links to yet, and then those that change.
"""

import errno
import os
import shutil
from collections.abc import Iterator, Sequence, Set
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import NamedTuple

from publisher.ledger.state import STATE_FOLDER, StateFile
from publisher.nightly.ownership import set_aside_others, unclaimed
from publisher.support.bundled import drawing_digest
from publisher.support.errors import PublisherError, Warn
from publisher.support.files import (
    cannot_write,
    digest,
    folded,
    length_of,
    make_folder,
    same_name_as,
    write_to_disk,
    write_whole,
)
from publisher.support.targets import Target
from publisher.support.workers import Workers

Stamp = tuple[int, str]
"""A file's length and digest."""


class Drawn(NamedTuple):
    """What a target last wrote. `inputs` is their digest, or empty while its files are moving."""

    inputs: str
    files: dict[str, Stamp]


def read_manifest(output: Path) -> dict[str, Drawn]:
    """The files that we wrote, by target. Those of an interrupted move count as stale."""
    manifest = {name: Drawn(*drawn) for name, drawn in StateFile(output, "files").read().items()}
    for name, (_, files) in StateFile(output, "moving").read().items():
        manifest[name] = Drawn("", files)
    return manifest


def inputs_digest(target: Target) -> str:
    return digest(drawing_digest() + target.describe())


def refresh(
    output: Path,
    targets: Sequence[Target],
    workers: Workers,
    warn: Warn,
    redraw: bool = False,
    only_these: bool = False,
) -> int:
    """Draw what is stale, remove what no target claims, and count the files written.

    With `only_these`, all other files stay as they are.
    """
    before, claimed = read_manifest(output), _claimed_paths(output, targets)
    after = dict(before) if only_these else {}
    stale = []
    for target in targets:
        inputs, known = inputs_digest(target), before.get(target.name)
        if known and known.inputs == inputs and not redraw and _in_place(str(output), known):
            after[target.name] = known
        else:
            after[target.name] = Drawn(inputs, {})
            stale.append(target)
    written = {
        path: content if drawn.inputs else None
        for drawn in before.values()
        for path, (_, content) in drawn.files.items()
    }
    staging = output / STATE_FOLDER / "staging"
    shutil.rmtree(staging, ignore_errors=True)
    try:
        leaving = set() if only_these else _leaving(output, written, claimed)
        if not stale and not leaving and after.keys() == before.keys():
            return 0
        staged = []
        results = workers.map("Drawing pages", partial(_stage, output, staging), stale)
        for target, (stamps, differing) in zip(stale, results, strict=True):
            after[target.name].files.update(stamps)
            staged += differing
        replaced = {path for path in staged if _replaces(staging / path, output / path)}
        set_aside_others(output, written, replaced, leaving, warn)
        journal = StateFile(output, "moving")
        journal.write(_moving(before, after))
        _move_in(output, staging, leaving)
        StateFile(output, "files").write(after)
        journal.remove()
    except OSError as error:
        raise cannot_write(Path(error.filename2 or error.filename or output), error) from None
    finally:
        shutil.rmtree(staging, ignore_errors=True)
    return len(staged)


def _claimed_paths(output: Path, targets: Sequence[Target]) -> set[str]:
    claimed, names = set[str](), set[str]()
    for target in targets:
        if twice := claimed.intersection(target.paths):
            raise PublisherError(
                f"{output / min(twice)}: two parts of the site claim this path. If one is a file "
                "in your `public` folder, rename it; `templates` is the way to change our files."
            )
        if target.name in names:
            raise PublisherError(f"two targets are named {target.name}")
        claimed.update(target.paths)
        names.add(target.name)
    folders = {path.rpartition("/")[0] for path in claimed}
    above = {folder.rpartition("/")[0] for folder in folders}
    above |= {parent.as_posix() for folder in above for parent in Path(folder).parents}
    spellings: dict[str, str] = {}
    names = above | folders | claimed
    # Nearly all are their own folded form, so only the others need it.
    for path in sorted(path for path in names if not (path.isascii() and path.islower())):
        same = folded(path)
        if (twin := same if same in names else spellings.setdefault(same, path)) != path:
            raise PublisherError(f"{output / min(path, twin)}: {same_name_as(max(path, twin))}")
    return claimed


def _leaving(output: Path, written: dict[str, str | None], claimed: Set[str]) -> set[str]:
    """The paths to remove. `print/` is not public, so only what we wrote leaves it."""
    leaving = {*(written.keys() - claimed), *unclaimed(output, claimed)}
    # On Windows and macOS, `Logo.png` and `logo.png` are one file, which stays as the new one.
    spellings = {folded(path): path for path in claimed} if leaving else {}
    for old in sorted(leaving):
        with suppress(FileNotFoundError, NotADirectoryError):
            if (new := spellings.get(folded(old))) and (output / old).samefile(output / new):
                _respell(output, Path(old), Path(new))
                leaving.remove(old)
                if old in written:
                    written[new] = written[old]
    return leaving


def _respell(output: Path, old: Path, new: Path) -> None:
    """The site may be copied to a host where case counts, in its folders' names too."""
    for was, due in zip((old, *old.parents), (new, *new.parents), strict=True):
        folder = output / was.parent
        if was.name != due.name and due.name not in (each.name for each in folder.iterdir()):
            # Some disks would ignore a change of case alone.
            (folder / was.name).rename(folder / f".{due.name}.part").rename(folder / due.name)


def _in_place(output: str, drawn: Drawn) -> bool:
    # Lengths only: hashing ten years of files each night is `verify`'s job.
    try:
        for path, (length, _) in drawn.files.items():
            if os.stat(f"{output}/{path}").st_size != length:  # noqa: PTH116
                return False
    except OSError:
        return False
    return True


def _replaces(new: Path, old: Path) -> bool:
    """Whether any bytes would go. A file that was only cut short loses none."""
    if not old.is_file():
        return old.is_symlink()
    with old.open("rb") as found, new.open("rb") as wanted:
        while piece := found.read(2**20):
            if piece != wanted.read(len(piece)):
                return True
    return False


def _stage(output: Path, staging: Path, target: Target) -> tuple[dict[str, Stamp], list[str]]:
    stamps, staged = {}, []
    for path, data in target.files().items():
        stamps[path] = length_of(data), digest(data)
        with suppress(OSError):
            if (length_of(output / path), digest(output / path)) == stamps[path]:
                continue
        try:
            make_folder((staging / path).parent)
            write_to_disk(staging / path, data, sync=False)
        except OSError as error:
            raise cannot_write(output / path, error) from None
        staged.append(path)
    return stamps, staged


def _moving(before: dict[str, Drawn], after: dict[str, Drawn]) -> dict[str, Drawn]:
    """The targets that the moves touch. If those are cut short, each is stale at the next run."""
    nothing = Drawn("", {})
    return {
        name: Drawn("", before.get(name, nothing).files | after.get(name, nothing).files)
        for name in before.keys() | after.keys()
        if before.get(name) is not after.get(name) or not before[name].inputs
    }


def _move_in(output: Path, staging: Path, leaving: set[str]) -> None:
    # A file may be where a folder is now due, or in a folder where a file is.
    in_the_way = {path for path in leaving if _is_in_the_way(staging, Path(path))}
    _remove(output, in_the_way)
    moves = list(_moves(staging, output)) if staging.exists() else []
    for source, destination in sorted(moves, key=lambda move: _order(move[1])):
        _move(source, destination)
    _remove(output, leaving - in_the_way)


def _is_in_the_way(staging: Path, path: Path) -> bool:
    return (staging / path).exists() or any((staging / each).is_file() for each in path.parents)


def _remove(output: Path, paths: set[str]) -> None:
    """Pages go before the files that they link to, and a folder goes with its last file."""
    for path in sorted(paths, key=lambda path: (not path.endswith(".html"), path)):
        if (output / path).is_file():
            (output / path).unlink()
        for folder in Path(path), *Path(path).parents[:-2]:
            with suppress(OSError):
                (output / folder).rmdir()


def _moves(staged: Path, live: Path) -> Iterator[tuple[Path, Path]]:
    """A new folder moves whole, so that its pages appear together."""
    for source in staged.iterdir():
        destination = live / source.name
        if source.is_dir() and destination.is_dir():
            yield from _moves(source, destination)
        else:
            yield source, destination


def _order(destination: Path) -> tuple[bool, bool, int, bool, Path]:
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
            return write_whole(destination, source)
        for inner in sorted(source.iterdir(), key=lambda inner: _order(destination / inner.name)):
            _move(inner, destination / inner.name)
    return None
