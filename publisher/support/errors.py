"""The failures that a user is meant to read. The message is the whole report."""

from collections.abc import Callable, Sequence
from typing import TypeVar

MOST_FAULTS_SHOWN = 40

Value = TypeVar("Value")
Warn = Callable[[str], None]
"""Tells the user of something wrong that does not stop the job."""


class PublisherError(Exception):
    """The job could not be done. The command exits with status 1."""


class InputError(PublisherError, ValueError):
    """An argument or a file is wrong. The command exits with status 2."""


def read_option(name: str, text: str, read: Callable[[str], Value]) -> Value:
    """Read an option or an argument as the same setting is read in a file."""
    try:
        return read(text)
    except ValueError as error:
        raise InputError(f"{name}: {error}") from None


def newer_format(record: object, known: int) -> str | None:
    """Why a stored record is too new for this release, as the end of a sentence, if it is."""
    found = record.get("format") if isinstance(record, dict) else None
    if not isinstance(found, int) or found <= known:
        return None
    return (
        f"has format {found!r:.20}, from a newer version of hitori-publisher; "
        f"this one reads format {known}, so upgrade it"
    )


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def first_of(faults: Sequence[str]) -> str:
    """One fault a line, and no more of them than a person would read."""
    hidden = len(faults) - MOST_FAULTS_SHOWN
    return "\n".join(faults[:MOST_FAULTS_SHOWN]) + (f"\nand {hidden:,} more" if hidden > 0 else "")
