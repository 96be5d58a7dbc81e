"""Where wording is: our English, our translations, and the user's own files."""

import re
from collections.abc import Iterator
from contextlib import suppress
from difflib import get_close_matches
from functools import cache
from pathlib import Path
from typing import Any

import yaml

from publisher.config.languages import main_language
from publisher.config.yamlfile import read_yaml
from publisher.support.bundled import TEMPLATES
from publisher.support.errors import InputError, first_of
from publisher.support.files import visible_files

OURS = TEMPLATES / "wording"

# Editors and downloads add an ending of their own.
_FILE_NAME = re.compile(r"(?i)([^.]+)\.ya?ml(?:\.ya?ml|\.txt)?")
_LANGUAGE_FOLDER = re.compile(r"[a-z]{2}(?:-[A-Za-z0-9]+)*")
_DATA_ENDINGS = (".yaml", ".yml", ".ymal", ".json", ".txt", ".toml", ".po", ".ini", "")


@cache
def file_names() -> list[str]:
    """The wording files' names without their endings: `common`, `site` and so on."""
    return sorted(path.stem for path in OURS.glob("*.yaml"))


@cache
def english(name: str) -> Any:
    loader = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
    return yaml.load((OURS / f"{name}.yaml").read_text(encoding="utf-8"), loader)


def name_of(path: Path) -> str:
    return path.name.partition(".")[0].lower()


def nothing_uses(path: Path, meant: Path | None = None) -> str:
    """The one message for a file in the user's template folder that overrides nothing."""
    remedy = f"; to have it used, move it to {meant}" if meant else ""
    return f"{path}: nothing uses this file{remedy}"


def translations(language: str) -> list[Path]:
    """Our own wording files for a language."""
    return [path for folder in _folders_for(OURS, language) for path in files_in(folder)]


def own_files(templates: Path, language: str) -> list[Path]:
    """The user's files, each later one overriding the earlier. A misplaced one is refused."""
    if misplaced := list(_misplaced(templates)):
        raise InputError(first_of(misplaced))
    folder = templates / "wording"
    return [path for each in (folder, *_folders_for(folder, language)) for path in files_in(each)]


def language_folders(folder: Path) -> list[Path]:
    """The folders for a language that are inside a `wording/` folder."""
    found = {path.parent for path in folder.glob("*/*.y*ml")}
    return sorted(path for path in found if _LANGUAGE_FOLDER.fullmatch(path.name))


def files_in(folder: Path) -> list[Path]:
    """The wording files in one folder. A file that only looks like one is refused."""
    paths = sorted(path for path in folder.glob("[!.]*") if path.is_file())
    found: dict[str, Path] = {}
    for path in filter(_is_named_as_ours, paths):
        name = name_of(path)
        if (first := found.setdefault(name, path)) != path:
            raise InputError(f"{path}: is a second {name}.yaml, beside {first.name}; keep one")
    for path in paths:
        # A copy that is set aside, as `site.yaml.bak`, is meant to be left unread.
        has_wrong_ending = name_of(path) in file_names() and path.suffix.lower() in _DATA_ENDINGS
        if name_of(path) not in found and (has_wrong_ending or _FILE_NAME.fullmatch(path.name)):
            near = get_close_matches(name_of(path), file_names(), n=1)
            raise InputError(nothing_uses(path, folder / f"{near[0]}.yaml" if near else None))
    return list(found.values())


def _is_named_as_ours(path: Path) -> bool:
    return bool(_FILE_NAME.fullmatch(path.name)) and name_of(path) in file_names()


def _folders_for(folder: Path, language: str) -> list[Path]:
    return [folder / tag for tag in dict.fromkeys((main_language(language), language))]


def _misplaced(templates: Path) -> Iterator[str]:
    for place, path in visible_files(templates):
        *folders, _ = place.split("/")
        if not folders and _FILE_NAME.fullmatch(place) and name_of(path) in ("wording", "wordings"):
            example = templates / "wording" / "site.yaml"
            yield f"{nothing_uses(path)}; wording goes in files such as {example}"
        in_place = folders[:1] == ["wording"] and all(map(_LANGUAGE_FOLDER.fullmatch, folders[1:]))
        meant = templates / "wording" / f"{name_of(path)}.yaml"
        if _is_named_as_ours(path) and not (in_place or meant.exists()) and _holds_wording(path):
            yield nothing_uses(path, meant)


def _holds_wording(path: Path) -> bool:
    """A `book.yaml` may as well be a book's settings."""
    with suppress(InputError):
        keys = read_yaml(path).data.keys()
        return bool(keys) and bool(keys <= english(name_of(path)).keys())
    return False
