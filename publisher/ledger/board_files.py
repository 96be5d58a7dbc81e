"""Boards from a file, which may be one of a ledger's."""

from datetime import date
from pathlib import Path

from publisher.boardfiles.reading import Reading, find_boards
from publisher.ledger.ledger import LedgerFile, read_day
from publisher.ledger.ledger_files import SEAL
from publisher.support.files import read_board_text


def read_board_file(path: Path, most_bytes: int) -> Reading:
    """A day's file gives the boards that run on that day, and a note if those are not its own."""
    boards, notes = find_boards(read_board_text(path, str(path), most_bytes), str(path))
    real = path.resolve()
    file, folder = LedgerFile.named(real.name), real.parent.parent
    if not file or file.number == SEAL or file.path(folder) != real or not _is_ours(real):
        return Reading(boards, notes)
    day = read_day(folder, date.fromisoformat(file.date))
    running = [puzzle.board for puzzle in day.puzzles] if day else boards
    if file.number and boards[0] not in running:
        notes.append(f"{path}: this replacement is not the board that runs on {file.date}")
    elif not file.number and boards != running:
        sizes = ", ".join(f"{b.width}×{b.width}" for b in running if b not in boards)
        notes.append(f"{path}: the {sizes} was replaced, so the board that runs is used")
        boards = running
    return Reading(boards, notes)


def _is_ours(path: Path) -> bool:
    """A user may file boards of their own by year and date, too."""
    with path.open("rb") as stream:
        return b'"format"' in stream.read(64)
