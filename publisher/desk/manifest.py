"""`manifest.json`, which lists every piece in a pack's folder, whichever export wrote it."""

import datetime
import json
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from pydantic import BaseModel

from publisher.config.clients import FORMATS, KINDS, Kind
from publisher.desk.pieces import ListedPiece, stem
from publisher.support.errors import InputError, Warn, newer_format

FORMAT = 1
MANIFEST = "manifest.json"
SETTINGS = "width_mm", "dpi"
"""A piece has these of its own only where they differ from the latest export's."""


class _Piece(BaseModel):
    date: datetime.date
    size: int
    kind: Kind
    alt: str
    files: dict[str, str]


class _Manifest(BaseModel):
    """What a later export relies on."""

    format: int
    width_mm: float
    dpi: int
    pieces: list[_Piece]


def earlier_pieces(folder: Path, warn: Warn) -> dict[str, ListedPiece]:
    """By name, the listed pieces that still have files, each with its own settings."""
    path = folder / MANIFEST
    if not path.is_file():
        return {}
    try:
        manifest = json.loads(path.read_bytes())
        if not (newer := newer_format(manifest, FORMAT)):
            _Manifest.model_validate_json(json.dumps(manifest), strict=True)
    except (ValueError, RecursionError):
        warn(f"{path}: is not a manifest that can be read, so a new one takes its place.")
        return {}
    if newer:
        raise InputError(f"{path}: {newer}, or give another --to-dir")
    pieces = {}
    for piece in manifest["pieces"]:
        name = stem(piece["date"], piece["size"], piece["kind"])
        files = {e: f"{name}.{e}" for e in FORMATS if (folder / f"{name}.{e}").is_file()}
        if files := {ending: file for ending, file in files.items() if ending in piece["files"]}:
            own = {key: piece.get(key, manifest[key]) for key in SETTINGS}
            pixels = piece.get("pixels") if "png" in files else None
            pieces[name] = piece | own | {"files": files, "pixels": pixels}
    return pieces


def manifest_file(head: dict[str, Any], pieces: Sequence[ListedPiece]) -> bytes:
    """`head` describes the latest export. Its dates widen to take in the earlier pieces."""
    dates = [head["from"], head["to"], *(piece["date"] for piece in pieces)]
    listed = [
        {key: value for key, value in piece.items() if key not in SETTINGS or value != head[key]}
        for piece in sorted(pieces, key=lambda p: (p["date"], p["size"], KINDS.index(p["kind"])))
    ]
    manifest = {"format": FORMAT, **head, "from": min(dates), "to": max(dates), "pieces": listed}
    return f"{json.dumps(manifest, indent=2, ensure_ascii=False)}\n".encode()
