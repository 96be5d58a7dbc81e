"""Which files in the output folder are ours, with or without the notes of earlier builds.

Most of our files come in a *series*, whose paths differ only in a date, a size or a number.
A file whose path fits a series leaves the site unless it is due, so a new kind of target needs no
entry here. If it may be the user's, a copy is set aside first.
"""

import os
import re
from collections.abc import Collection, Iterator
from contextlib import suppress
from datetime import date
from enum import Enum, auto
from itertools import chain, count, product
from pathlib import Path
from posixpath import dirname

from publisher.config.papers import PAPERS
from publisher.site.discovery import ROBOTS_HEADING
from publisher.support import addresses
from publisher.support.files import read_text, write_whole
from publisher.support.targets import Files, Target

USERS_FILES = "your-files.txt"
"""Lists the user's files at paths that we would write. It outlasts `.state`."""
SET_ASIDE = "set-aside"
"""Has a copy of each file that we replaced or removed without having written those bytes."""

_HEADING = "# Your own files, which the build leaves in place of its own. Delete one to get ours.\n"
_LISTS_OWN_PAGES = "# Format 1. The owner's pages and their pictures."
_LISTS_A_TRANSLATION = "# Format 1. The files of this translation, but for the dated ones."
_ROBOTS = f"site/{addresses.ROBOTS}"
_NOT_FOUND = f"site/{addresses.NOT_FOUND}"
_SIGNS_OF_A_BUILD = (
    *(addresses.WALKTHROUGH, addresses.PRINTABLE, addresses.technique("sealed-pockets")),
    *("game/site.js", "static/lost.js", "static/stepper.js"),
)
"""Every release writes these, and a site that the user made is unlikely to have them."""
_OFTEN_THE_USERS = _NOT_FOUND, f"site/{addresses.MANIFEST}", "site/static/"
_DAY_OR_MONTH = re.compile(r"/((\d+)-\d+(?:-\d+)?)/")
_DAY_FOLDER = re.compile(rf"{addresses.DAILY}/\d{{4}}-\d\d-\d\d/".encode())
_NUMBER = re.compile(r"\d+")


class Owner(Enum):
    US = auto()
    USER = auto()
    """Their file stays, and ours is not written."""
    UNSURE = auto()
    """Ours is written, and a copy of what was there is set aside."""


class Ownership:
    def __init__(self, output: Path, recorded: dict[str, str | None], redraw: bool) -> None:
        """`recorded` has the digest of each file that we wrote, or None if a kill left it open."""
        self._output, self._recorded, self._redraw = output, recorded, redraw
        self._listed = users_files(output)
        signs = {f"site/{sign}" for sign in _SIGNS_OF_A_BUILD}
        unrecorded = sum((output / sign).exists() for sign in signs - recorded.keys())
        self._notes_lost = unrecorded >= len(signs) / 2

    def owner(self, path: str, found: str, from_public: bool = False) -> Owner:
        """Whose file is at a path of ours. `found` is the digest of its bytes.

        `from_public` says that a file of the `public` folder is to take its place.
        """
        if path in self._listed:
            return Owner.USER
        if path in self._recorded:
            if self._recorded[path] in (found, None):
                return Owner.US
            # Hosts tell people to put their own 404.html here, and no other page depends on it.
            theirs = path == _ROBOTS or (path == _NOT_FOUND and not self._redraw)
            return Owner.USER if theirs else Owner.UNSURE
        if path == _ROBOTS and not from_public:
            is_ours = (self._output / path).read_bytes().startswith(ROBOTS_HEADING.encode())
            return Owner.US if is_ours else Owner.USER
        if self._notes_lost or (not self._recorded and path.startswith("print/")):
            doubtful = path.startswith(_OFTEN_THE_USERS) or self._names_unstored_date(path)
            return Owner.UNSURE if doubtful else Owner.US
        return Owner.UNSURE if _series(path) != path else Owner.USER

    def _names_unstored_date(self, path: str) -> bool:
        """We write nothing for a day or a month that the ledger lacks."""
        if not (named := _DAY_OR_MONTH.search(path)):
            return False
        day_or_month, year = named.groups()
        return not any((self._output / "ledger" / year).glob(f"{day_or_month}*.json"))

    def list_users_files(self, paths: Collection[str]) -> None:
        if not paths:
            (self._output / USERS_FILES).unlink(missing_ok=True)
        elif set(paths) != self._listed:
            lines = "".join(f"{path}\n" for path in sorted(paths))
            write_whole(self._output / USERS_FILES, f"{_HEADING}{lines}".encode())


def set_aside(output: Path, path: str) -> None:
    """Copy a file. If another was set aside from that path before, this one gets a number."""
    data, first = (output / path).read_bytes(), output / SET_ASIDE / path
    copy, numbers = first, count(2)
    while copy.exists() and copy.read_bytes() != data:
        copy = first.with_stem(f"{first.stem}-{next(numbers)}")
    write_whole(copy, data)


def users_files(output: Path) -> set[str]:
    if not (output / USERS_FILES).exists():
        return set()
    lines = read_text(output / USERS_FILES, 1024 * 1024).split("\n")
    return {line.strip() for line in lines if line.strip() and not line.startswith("#")}


def own_files_target(paths: Collection[str], is_translation: bool) -> Target:
    """A list, on the site, of the files whose names a later build could not work out.

    A translation always has one, which marks its folder as ours.
    """
    heading = _LISTS_A_TRANSLATION if is_translation else _LISTS_OWN_PAGES
    return Target(addresses.OWN_FILES, _write_list, [heading, *sorted(set(paths))])


def _write_list(lines: list[str]) -> Files:
    return {addresses.OWN_FILES: "".join(f"{line}\n" for line in lines).encode()}


def _listed(site: Path, heading: str) -> list[str]:
    """The list's paths and its own; or none, if there is no list with this heading."""
    with suppress(OSError, ValueError):
        first, *paths = (site / addresses.OWN_FILES).read_text(encoding="utf-8").splitlines()
        if first == heading:
            return [f"site/{path}" for path in (addresses.OWN_FILES, *paths)]
    return []


def leftovers(output: Path, due: Collection[str]) -> list[str]:
    """The files of ours that are not among the paths that are due, found without the notes."""
    site = output / "site"
    lists = {"": _listed(site, _LISTS_OWN_PAGES)}
    for folder in site.glob("*/"):
        listed = _listed(folder, _LISTS_A_TRANSLATION)
        if listed or f"site/{folder.name}/{addresses.OWN_FILES}" in due:
            lists[f"{folder.name}/"] = listed
    apart = tuple(f"site/{root}" for root in lists if root)
    examples = [*_dated_examples(), *(path for path in due if not path.startswith(apart))]
    folders = {
        _series(f"{folder}/") for folder in set(map(dirname, chain(examples, *lists.values())))
    }
    folders |= {f"{parent.as_posix()}/" for folder in folders for parent in Path(folder).parents}
    found = list(_early_listings(output, due))
    for root, listed in lists.items():
        # Each file that is not due, with the path that it would have in the main site.
        others = {
            path: f"site/{address}"
            for address in _files(site / root, "", folders)
            if (path := f"site/{root}{address}") not in due
        }
        if root and f"site/{root}{addresses.OWN_FILES}" not in due:
            for sheet in (output / "print" / root).glob("*/*.pdf"):
                name = f"{sheet.parent.name}/{sheet.name}"
                others[f"print/{root}{name}"] = f"site/{addresses.DAILY}/{name}"
        numbered = {alike for alike in others.values() if _series(alike) != alike}
        known = set(map(_series, examples)) if numbered else set()
        found += [
            path
            for path, alike in others.items()
            if alike in listed or (alike in numbered and _series(alike) in known)
        ]
    return sorted(found)


def _early_listings(output: Path, due: Collection[str]) -> Iterator[str]:
    """A feed or sitemap from when `base_url` was set, if it names a day that is not on the site."""
    for path in f"site/{addresses.FEED}", f"site/{addresses.SITEMAP}":
        if path not in due and (output / path).is_file():
            days = _DAY_FOLDER.findall((output / path).read_bytes())
            if any(f"site/{day.decode()}index.html" not in due for day in days):
                yield path


def _series(path: str) -> str:
    """The path with # for each part that varies."""
    # Users keep numbered files of their own, such as 500.html, at the top and in static/.
    shared = path.count("/") < 2 or path.startswith("site/static/")
    return path if shared else _NUMBER.sub("#", path)


def _dated_examples() -> Iterator[str]:
    """A day's and a month's paths under any settings, since none of a kind may be due today."""
    day = date(2000, 1, 1)
    pages = addresses.day, addresses.answers, addresses.preview, addresses.month
    yield from (f"site/{page(day)}" for page in pages)
    yield from (f"site/{page(day, 9)}" for page in (addresses.puzzle, addresses.embedded_puzzle))
    for paper, key, large in product(PAPERS, (False, True), (False, True)):
        yield f"site/{addresses.sheet(day, paper, key, large)}"
        yield f"site/{addresses.collection(day, paper, key)}"


def _files(site: Path, folder: str, our_folders: Collection[str]) -> Iterator[str]:
    """Their addresses from `site`."""
    try:
        entries = list(os.scandir(f"{site}/{folder}"))
    except OSError:
        return
    for entry in entries:
        if not entry.is_dir():
            yield folder + entry.name
        elif _series(f"site/{folder}{entry.name}/") in our_folders:
            yield from _files(site, f"{folder}{entry.name}/", our_folders)
