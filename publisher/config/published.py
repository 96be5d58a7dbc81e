"""The folders that anyone may read: the site, and those that are copied to it."""

from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from publisher.config.values import path_from
from publisher.config.yamlfile import Document, read_yaml
from publisher.support import addresses
from publisher.support.errors import InputError, PublisherError
from publisher.support.files import composed, folded, is_hidden_or_backup, same_name_as

if TYPE_CHECKING:
    from publisher.config.publication import Publication

READ_BY_HOSTS = (
    *(".well-known", ".nojekyll", ".htaccess", ".domains"),
    *(".assetsignore", ".surgeignore", ".vercelignore"),
)
"""The only hidden names that are published."""


def copied_folders(site: "Publication") -> dict[str, Path]:
    """Each folder whose files go to the site, by the key that names it."""
    folders = {"public": site.public, "templates": site.templates and site.templates / "static"}
    return {key: folder for key, folder in folders.items() if folder}


def check_folders(document: Document, site: "Publication", file: Path) -> None:
    """Refuse settings that would publish the seed or answers, or clear the owner's files away."""
    drawn = (site.output / name for name in ("site", "print", "set-aside", ".state"))
    private = file, site.ledger_folder, *drawn
    for key, folder in copied_folders(site).items():
        if any(is_inside(each, folder) or is_inside(folder, each) for each in private):
            cause = "needs a folder of its own, apart from this file, `output` and `data`"
            document.fault((key,), f"{cause}, since all that is in {folder} is published")
    for key, path in ("data", site.data), ("output", site.output), ("output", file):
        if is_inside(path, site.site_folder):
            cause = "which anyone may read, and which each build clears of other files"
            document.fault((key,), f"{path} is inside the site, {site.site_folder}, {cause}")
            break
    document.refuse_if_faulty()


def published_files(folder: Path) -> dict[str, Path]:
    """The files by their paths in the folder. A link to anything but these is refused."""
    top = folder.resolve()

    def walk(parent: Path, entered: tuple[Path, ...]) -> Iterator[Path]:
        names: dict[str, Path] = {}
        for path in sorted(path for path in parent.iterdir() if _is_published(path.name)):
            if (twin := names.setdefault(folded(path.name), path)) is not path:
                raise InputError(f"{path}: {same_name_as(twin.name)}")
            if not path.exists():
                raise InputError(f"{path}: is a link to nothing; remove it")
            real = path.resolve()
            inside = real.is_relative_to(top) and real not in entered
            if not (inside and all(map(_is_published, real.relative_to(top).parts))):
                raise InputError(
                    f"{path}: is a link to {real}, which is not among the files that {folder} "
                    "publishes. If it is meant for anyone to read, copy it there instead."
                )
            if path.is_dir():
                yield from walk(path, (*entered, real))
            elif path.is_file():
                yield path

    files = walk(folder, (top,)) if folder.is_dir() else ()
    return {composed(path.relative_to(folder).as_posix()): path for path in files}


def _is_published(name: str) -> bool:
    return name in READ_BY_HOSTS or not is_hidden_or_backup(name)


def is_inside(path: Path, folder: Path) -> bool:
    """Links are followed, and case counts only where the disk says that it does."""
    path, folder = path.resolve(), folder.resolve()
    existing = (each for each in (path, *path.parents) if each.exists())
    return path.is_relative_to(folder) or (folder.exists() and any(map(folder.samefile, existing)))


def refuse_if_published(
    option: str, path: Path, config: Path | None = None, output: Path | None = None
) -> None:
    """Refuse to write where the files would go on a site. `output` is that option's folder.

    A book or a worksheet names no publication, so one is also looked for in each folder above
    the path, in the working folder, and beside `config`.
    """
    above = [*(path.absolute() / "_").parents, *(path.resolve() / "_").parents]
    settings = {config, config.parent / "publisher.yaml"} if config else set()
    for folder in {*above, Path.cwd()}:
        settings |= {folder / "publisher.yaml", *folder.glob("config/*.yaml")}
    published = [folder for file in sorted(settings) for folder in _named_in(file)]
    published += [output / "site"] if output else []
    published += [
        folder
        for folder in above
        if all((folder / sign).is_file() for sign in addresses.SIGNS_OF_A_BUILD)
    ]
    for folder in published:
        if is_inside(path, folder):
            raise InputError(
                f"{option}: {path} is inside {folder}, so it would be in the public site, where "
                "anyone could read it; choose another place"
            )


def _named_in(file: Path) -> Iterator[Path]:
    """The published folders, read from the bare YAML so that no other key's mistake hides them."""
    with suppress(PublisherError):
        main = {"output": "../output"} | read_yaml(file).data
        translations = main.get("translations")
        for keys in main, *(translations.values() if isinstance(translations, dict) else ()):
            for key, within in ("output", "site"), ("public", ""), ("templates", "static"):
                if isinstance(keys, dict) and isinstance(keys.get(key), str):
                    with suppress(ValueError):
                        yield path_from(file.absolute().parent, keys[key]) / within
