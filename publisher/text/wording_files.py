"""Where wording is: our English, our translations, and the user's own files."""

import re
from collections.abc import Iterator
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any

import yaml

from publisher.config.languages import main_language
from publisher.config.yamlfile import did_you_mean, read_yaml
from publisher.support.bundled import TEMPLATES
from publisher.support.errors import InputError, first_of
from publisher.support.files import visible_files

OURS = TEMPLATES / "wording"

# Editors and downloads add an ending of their own.
_FILE_NAME = re.compile(r"(?i)([^.]+)\.ya?ml(?:\.ya?ml|\.txt)?")
_LANGUAGE_FOLDER = re.compile(r"[a-z]{2}(?:-[A-Za-z0-9]+)*")
_OTHER_FORMATS = (".json", ".txt", ".toml", ".po", ".ini", "")


@cache
def file_names() -> list[str]:
    """`common`, `site` and so on."""
    return sorted(path.stem for path in OURS.glob("*.yaml"))


@cache
def english(name: str) -> Any:
    loader = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
    return yaml.load((OURS / f"{name}.yaml").read_text(encoding="utf-8"), loader)


def name_of(path: Path) -> str:
    return path.name.partition(".")[0].lower()


def translations(language: str) -> list[Path]:
    """Our files for a language."""
    return [path for folder in _language_folders(OURS, language) for path in files_in(folder)]


def own_files(templates: Path, language: str) -> list[Path]:
    """The user's files, each later one overriding the earlier. A misplaced one is refused."""
    if misplaced := list(_misplaced(templates)):
        raise InputError(first_of(misplaced))
    folder = templates / "wording"
    return [
        path for each in (folder, *_language_folders(folder, language)) for path in files_in(each)
    ]


def other_languages(templates: Path, language: str) -> list[Path]:
    """The user's folders for a language that is not the one set."""
    folder = templates / "wording"
    found = {path.parent for path in folder.glob("*/*.y*ml")} - {
        *_language_folders(folder, language)
    }
    return sorted(path for path in found if _LANGUAGE_FOLDER.fullmatch(path.name))


def files_in(folder: Path) -> list[Path]:
    found: dict[str, Path] = {}
    paths = sorted(path for path in folder.glob("[!.]*") if path.is_file())
    for path in filter(lambda path: _FILE_NAME.fullmatch(path.name), paths):
        name = name_of(path)
        if name not in file_names():
            hint = did_you_mean(f"{name}.yaml", (f"{ours}.yaml" for ours in file_names()))
            raise InputError(f"{path}: there is no such wording file to override{hint}")
        if found.setdefault(name, path) != path:
            raise InputError(
                f"{path}: is a second {name}.yaml, beside {found[name].name}; keep one"
            )
    for path in paths:
        name = name_of(path)
        is_unread = name in file_names() and name not in found
        # A copy that is set aside, as `site.yaml.bak`, is meant to be left unread.
        if is_unread and path.suffix.lower() in (*_OTHER_FORMATS, ".yaml", ".yml", ".ymal"):
            raise InputError(f"{path}: wording is read only from YAML; name it {name}.yaml")
    return list(found.values())


def _language_folders(folder: Path, language: str) -> list[Path]:
    return [folder / tag for tag in dict.fromkeys((main_language(language), language))]


def _misplaced(templates: Path) -> Iterator[str]:
    for place, path in visible_files(templates):
        *folders, _ = place.split("/")
        if not folders and _FILE_NAME.fullmatch(place) and name_of(path) in ("wording", "wordings"):
            example = templates / "wording" / "site.yaml"
            yield f"{path}: nothing uses this file; wording goes in files such as {example}"
        if not _FILE_NAME.fullmatch(path.name) or name_of(path) not in file_names():
            continue
        if folders[:1] == ["wording"] and all(map(_LANGUAGE_FOLDER.fullmatch, folders[1:])):
            continue
        meant = templates / "wording" / f"{name_of(path)}.yaml"
        if not meant.exists() and _holds_wording(path):
            yield f"{path}: nothing uses this file; to have it used, move it to {meant}"


def _holds_wording(path: Path) -> bool:
    """A `book.yaml` may as well be a book's settings."""
    with suppress(InputError):
        keys = read_yaml(path).data.keys()
        return bool(keys) and bool(keys <= english(name_of(path)).keys())
    return False
