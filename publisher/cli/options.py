"""The arguments and options that several commands share, and how they are read."""

from collections.abc import Callable, Sequence
from datetime import UTC, date, datetime
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, TypeVar
from zoneinfo import ZoneInfo

import typer

from publisher.boardfiles.reading import MOST_BYTES, names_a_file, read_given
from publisher.cli.console import tell
from publisher.engine.board import Board
from publisher.ledger.board_files import read_board_file
from publisher.support.errors import first_of, read_option

if TYPE_CHECKING:
    from publisher.config.publication import Publication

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
Source = Annotated[
    str, typer.Argument(metavar="SOURCE", help="A file, -, a Singles ID or a puzz.link address.")
]
Port = Annotated[int, typer.Option(min=0, max=65535, metavar="N", help="0 takes any free port.")]

Value = TypeVar("Value")
Word = TypeVar("Word", bound=str)


def read_if_given(name: str, text: str | None, read: Callable[[str], Value]) -> Value | None:
    return None if text is None else read_option(name, text, read)


def read_date(text: str) -> date:
    # This imports pydantic, which most commands do without.
    from publisher.config import values

    return values.read_date(text)


def one_of(choices: Sequence[Word]) -> Callable[[str], Word]:
    from publisher.config.plain import read_choice

    return lambda text: read_choice(text, choices)


def read_boards(source: str) -> list[Board]:
    """The boards of a SOURCE. The user is told of anything in it that was skipped or guessed."""
    boards, notes = (
        read_board_file(Path(source), MOST_BYTES) if names_a_file(source) else read_given(source)
    )
    if notes:
        tell(first_of([f"note: {note}" for note in notes]))
    return boards


def open_publication(config: Path, output: Path | None) -> tuple["Publication", date]:
    """The publication, and today's date in its time zone."""
    from publisher.config.publication import load_publication

    publication = load_publication(config, output)
    return publication, today_in(publication.timezone)


def today_in(zone: str) -> date:
    return datetime.now(UTC).astimezone(ZoneInfo(zone)).date()
