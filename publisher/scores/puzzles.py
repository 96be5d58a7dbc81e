"""The puzzles that the public can see, read from the ledger as they are asked for."""

import json
import time
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date, datetime
from functools import lru_cache
from hashlib import sha256
from pathlib import Path
from zoneinfo import ZoneInfo

from publisher.engine.board import Grade, Puzzle, Square
from publisher.ledger.ledger import LedgerFile, files_of, read_day
from publisher.ledger.ledger_files import SEAL
from publisher.ledger.reach import FOLDER, Reach
from publisher.scores.messages import Refusal
from publisher.scores.tallies import LONGEST_MS

LEAST_MS_A_SQUARE = 150
"""For each shaded square. Nobody aims and taps faster, even knowing the answer."""
DAYS_REMEMBERED = 4000


@dataclass(frozen=True, slots=True)
class PublicPuzzle:
    id: int
    day: date
    size: int
    level: Grade
    answer: int
    """A bit for each shaded square, in row order: ten years of these take little memory."""

    @classmethod
    def of(cls, day: date, puzzle: Puzzle) -> "PublicPuzzle":
        answer = sum(1 << (row * puzzle.size + column) for row, column in puzzle.shaded)
        return cls(puzzle_id(day, puzzle), day, puzzle.size, puzzle.level, answer)

    @property
    def shaded(self) -> list[Square]:
        return [divmod(at, self.size) for at in range(self.size**2) if (self.answer >> at) & 1]

    def check_solve(self, shaded: Sequence[Square], ms: int) -> None:
        if sorted(shaded) != self.shaded:
            raise Refusal(422, "That shading does not solve this puzzle.", "shaded")
        if ms < LEAST_MS_A_SQUARE * len(shaded):
            raise Refusal(422, "That time is faster than fingers allow.", "ms")
        if ms > LONGEST_MS:
            raise Refusal(422, "A time cannot be longer than 24 hours.", "ms")


def puzzle_id(day: date, puzzle: Puzzle) -> int:
    """Times belong to the board, so another board on the same date never inherits them."""
    described = json.dumps([str(day), puzzle.board.grid])
    return int.from_bytes(sha256(described.encode()).digest()[:7])


class PublicPuzzles:
    """Reads only, and takes no lock, so a build can run meanwhile."""

    def __init__(self, data: Path, site: Path, timezone: str) -> None:
        self._data, self._ledger, self._site = data, data / "ledger", site
        self._zone = ZoneInfo(timezone)
        self._remembered = lru_cache(DAYS_REMEMBERED)(self._read)
        self._reached = lru_cache(1)(lambda _changed, _second: Reach(data).through)

    def last_day(self) -> date:
        """As far as the site reaches. Beside a ledger alone, the site is taken to be on time."""
        try:
            changed = (self._data / FOLDER).stat().st_mtime_ns
        except OSError:
            changed = time.monotonic_ns()
        # A folder's time is coarse, so it is listed again each second too.
        reached = self._reached(changed, int(time.monotonic()))
        if reached and self._site.is_dir():
            return reached
        return max(reached or date.min, datetime.now(self._zone).date())

    def find(self, day: date, size: int) -> PublicPuzzle:
        """A future day is refused in the same words as a day that does not exist."""
        if day > self.last_day():
            raise no_such_puzzle()
        # A copy of the ledger can get a day's replacements and its seal after the day has begun.
        sealed = LedgerFile(str(day), SEAL).path(self._ledger).exists()
        files = None if sealed else tuple(files_of(self._ledger, day))
        if puzzle := self._remembered(day, files).get(size):
            return puzzle
        raise no_such_puzzle()

    def _read(self, day: date, _files: object) -> dict[int, PublicPuzzle]:
        stored = read_day(self._ledger, day)
        if stored is None:
            # Raised and not returned, so that the day is looked for again.
            raise no_such_puzzle()
        return {puzzle.size: PublicPuzzle.of(day, puzzle) for puzzle in stored.puzzles}


def no_such_puzzle() -> Refusal:
    return Refusal(404, "There is no such puzzle.")
