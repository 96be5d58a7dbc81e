"""SOURCE, the argument from which several commands take boards."""

from pathlib import Path
from typing import Annotated

import typer

from publisher.boardfiles.sources import MOST_BYTES, names_a_file, read_given
from publisher.cli.console import tell
from publisher.engine.board import Board
from publisher.ledger.board_files import read_board_file
from publisher.support.errors import first_of

Source = Annotated[
    str, typer.Argument(metavar="SOURCE", help="A file, -, a Singles ID or a puzz.link address.")
]


def read_boards(source: str) -> list[Board]:
    """Also tells the user of each line that looks like a row and was skipped."""
    boards, notes = (
        read_board_file(Path(source), MOST_BYTES) if names_a_file(source) else read_given(source)
    )
    if notes:
        tell(first_of([f"note: {note}" for note in notes]))
    return boards
