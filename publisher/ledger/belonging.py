"""A ledger belongs to one publication, and a publication that had a ledger never begins another.

The ledger names its settings file by a relative path. So the owner may change any setting, and may
move or clone the whole folder, while a second file beside the first is told apart from it.
"""

import json
import os
import sqlite3
from contextlib import closing, suppress
from pathlib import Path

from publisher.config.publication import Publication, load_publication
from publisher.config.yamlfile import read_yaml
from publisher.ledger import given_out
from publisher.ledger.ledger import Ledger, files_of
from publisher.ledger.state import StateFile, read_record
from publisher.support import addresses
from publisher.support.errors import InputError, PublisherError
from publisher.support.files import write_whole

FORMAT = 1
OWNER_FILE = "publication.id"
_DEFINING_KEYS = "title", "seed", "sizes", "levels"
"""Two files that agree in these are one publication, such as a site and its newspaper's edition."""
_REMINDER = b"This publication has a ledger in its output folder. If it is lost, builds stop.\n"


def refuse_another_publication(config: Publication) -> None:
    if not (owner := _other_owner(config, config.ledger_folder)):
        return
    with suppress(InputError):
        theirs, ours = read_yaml(owner).data, read_yaml(config.file).data
        if all(theirs.get(key) == ours.get(key) for key in _DEFINING_KEYS):
            return
    name = config.file.stem if config.file.stem != owner.stem else "second"
    raise InputError(
        f"{config.file}: the ledger in {config.data} belongs to another publication, {owner}. "
        f"Nothing was changed. Give this one folders of its own, such as `data: ../{name}/data` "
        f"and `output: ../{name}/output`. If it takes that file's place, delete that file."
    )


def refuse_if_lost(config: Publication, ledger: Ledger) -> None:
    if ledger.files:
        return
    # An `output` key takes `data` along with it, away from the usual folder.
    usual = (config.file.parent / "../data/ledger").resolve()
    is_ours = files_of(usual) and not _other_owner(config, usual)
    if is_ours and not config.output_is_from_flag:
        raise PublisherError(
            f"{ledger.folder}: there is no ledger here, but this publication has one at {usual}. "
            f"Nothing was changed. Set `data: ../data` in {config.file.name}, or move the ledger."
        )
    if signs := ", ".join(map(str, _signs_of_a_ledger(config))):
        raise PublisherError(
            f"{ledger.folder}: the ledger is missing, and a new one could change public puzzles. "
            "Nothing was changed. Restore it from your backup or from git, or name the folder "
            "that holds it with `data`. With no copy, `build --restore-from-site` stores the "
            "boards that the site shows.\nTo begin a new publication, give it its own `data` and "
            f"`output`, or delete what shows that there was a ledger: {signs}"
        )


def record_owner(config: Publication, ledger: Ledger) -> None:
    """Name the settings file in the ledger, and leave a reminder that outlasts `rm -r output`."""
    path = ledger.folder / OWNER_FILE
    is_named = _named_owner(ledger.folder) == config.file
    if ledger.folder.is_dir() and not is_named and not _other_owner(config, ledger.folder):
        relative = config.file
        with suppress(ValueError):  # On Windows, no path leads to another drive.
            relative = Path(os.path.relpath(config.file, ledger.folder))
        record = {"format": FORMAT, "config": relative.as_posix()}
        write_whole(path, f"{json.dumps(record)}\n".encode())
    # The folder of settings may be read-only, as it is for a confined service.
    with suppress(PublisherError, OSError):
        if config.ledger_is_in_output and ledger.files and not _reminder(config).exists():
            write_whole(_reminder(config), _REMINDER)
        elif config.data != config.output and ledger.files:
            _reminder(config).unlink(missing_ok=True)


def _named_owner(folder: Path) -> Path | None:
    relative = read_record(folder / OWNER_FILE, FORMAT, "config", str)
    return (folder / relative).resolve() if relative else None


def _other_owner(config: Publication, folder: Path) -> Path | None:
    """The other settings file to which the ledger in `folder` belongs, if there is one."""
    if (named := _named_owner(folder)) and named.is_file():
        return None if named.samefile(config.file) else named
    if not folder.is_dir():
        return None
    # A ledger from before release 2.0 names nobody, so a copy could claim it before its owner did.
    for usual in config.file.with_name("publisher.yaml"), folder / "../../config/publisher.yaml":
        with suppress(InputError):
            is_other = (usual := usual.resolve()).is_file() and not usual.samefile(config.file)
            if is_other and load_publication(usual, needs_seed=False).ledger_folder == folder:
                return usual
    return None


def _signs_of_a_ledger(config: Publication) -> list[Path]:
    signs = [StateFile(config.output, "ledger").path, config.data / given_out.FILE]
    for drawn in config.site_folder / addresses.DAILY, config.output / "print":
        signs += [drawn] if any(drawn.glob("????-??-??/puzzles-*.pdf")) else []
    signs += filter(_holds_times, [config.data / "scores.sqlite3"])
    if not config.output_is_from_flag:
        signs.append(_reminder(config))
    return [path for path in signs if path.exists()]


def _holds_times(path: Path) -> bool:
    """An empty leaderboard shows nothing, since its server may start before the first build."""
    address = f"{path.as_uri()}?mode=ro"
    with suppress(sqlite3.Error), closing(sqlite3.connect(address, uri=True)) as database:
        return bool(database.execute("SELECT 1 FROM solves").fetchone())
    return False


def _reminder(config: Publication) -> Path:
    return config.file.with_name(f".{config.file.name}.has-ledger")
