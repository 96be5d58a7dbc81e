"""The day that a book was first made. It is stored, so that a later run gives the same bytes."""

import json
from datetime import date
from pathlib import Path

from publisher.support.errors import PublisherError, newer_format
from publisher.support.files import read_text

FILE = "first-made.json"
FORMAT = 1


def read_first_made(folder: Path, today: date) -> date:
    if not (path := folder / FILE).exists():
        return today
    try:
        record = json.loads(read_text(path, 1024))
        if fault := newer_format(record, FORMAT):
            raise PublisherError(f"{path}: {fault}")
        return date.fromisoformat(record["date"])
    except (ValueError, KeyError, TypeError, RecursionError):
        raise PublisherError(
            f"{path}: is damaged; restore it, or delete it to date the book from today"
        ) from None


def first_made_record(day: date) -> bytes:
    return json.dumps({"format": FORMAT, "date": day.isoformat()}).encode() + b"\n"
