"""Options that several commands share."""

from collections.abc import Callable
from datetime import UTC, date, datetime
from pathlib import Path
from typing import Annotated, TypeVar
from zoneinfo import ZoneInfo

import typer

from publisher.support.errors import read_option as read_option

DEFAULT_CONFIG = Path("config/publisher.yaml")

Config = Annotated[Path, typer.Option(metavar="FILE", help="The publication's YAML file.")]
Output = Annotated[
    Path | None,
    typer.Option(metavar="DIR", help="The output folder, instead of the configured one."),
]
Jobs = Annotated[
    int | None, typer.Option(min=1, max=256, metavar="N", help="Processes. Default: one a core.")
]
Quiet = Annotated[bool, typer.Option("--quiet", "-q", help="Print only errors and warnings.")]

Value = TypeVar("Value")


def read_if_given(name: str, text: str | None, read: Callable[[str], Value]) -> Value | None:
    return None if text is None else read_option(name, text, read)


def today_in(zone: str) -> date:
    return datetime.now(UTC).astimezone(ZoneInfo(zone)).date()
