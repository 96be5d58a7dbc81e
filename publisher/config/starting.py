"""The files that a new publication starts with."""

import re
import secrets
from collections.abc import Iterator
from pathlib import Path

from publisher.config.schemas import schema_text
from publisher.support.bundled import SAMPLE_CONFIG
from publisher.support.files import write_whole

CONFIGS = "publisher", "book"
GITIGNORE = """\
# The ledger is the record of what runs. A build draws output/ again.
/data/*
!/data/ledger/
/output/*
!/output/ledger/
.*.part
# A book's settings hold a private seed.
book*.yaml
"""


def write_starting_files(folder: Path) -> Iterator[tuple[Path, bool]]:
    """Yield each file's path, and whether it is new. A file that is already there is kept."""
    files = {f"config/{name}.yaml": _sample_with_new_seed(name) for name in CONFIGS}
    files |= {f"config/{name}.schema.json": schema_text(name) for name in CONFIGS}
    for name, text in (files | {".gitignore": GITIGNORE}).items():
        path = folder / name
        if is_new := not (path.exists() or path.is_symlink()):
            write_whole(path, text.encode())
        yield path, is_new


def _sample_with_new_seed(name: str) -> str:
    sample = (SAMPLE_CONFIG / f"{name}.yaml").read_text(encoding="utf-8")
    settings = re.sub(r"(?m)^seed:.*$", f"seed: {secrets.token_hex(16)}", sample)
    return f"# yaml-language-server: $schema=./{name}.schema.json\n{settings}"
