"""The three pieces that show one day's puzzle: their names and descriptions."""

from datetime import date
from itertools import groupby
from typing import Any, NamedTuple

from publisher.config.clients import Kind
from publisher.engine.board import Puzzle
from publisher.wording.words import Wording

ListedPiece = dict[str, Any]
"""A piece as the manifest lists it."""


def stem(day: date | str, size: int, kind: Kind) -> str:
    return f"{day}-{size}x{size}-{kind}"


class Piece(NamedTuple):
    kind: Kind
    day: date
    puzzle: Puzzle
    previous: tuple[date, Puzzle] | None = None
    """The issue before, and its puzzle of this size."""
    note: str = ""
    setter: str = ""
    number: int | None = None
    """The running number of a client's issue."""

    @property
    def name(self) -> str:
        return stem(self.day, self.puzzle.size, self.kind)

    @property
    def answer_date(self) -> date | None:
        """The date of the answer that it shows."""
        if self.kind == "with-previous" and self.previous:
            return self.previous[0]
        return self.day if self.kind == "answer" else None

    def alt(self, words: Wording) -> str:
        if self.kind == "answer":
            return answer_alt(words, self.day, self.puzzle)
        alt = puzzle_alt(words, self.day, self.puzzle)
        if self.kind == "with-previous" and self.previous:
            return f"{alt} {answer_alt(words, *self.previous)}"
        return alt


def puzzle_alt(words: Wording, day: date | None, puzzle: Puzzle) -> str:
    rows = (" ".join(map(str, row)) for row in puzzle.board.grid)
    return _alt(words, "puzzle", day, puzzle, list(rows))


def answer_alt(words: Wording, day: date | None, puzzle: Puzzle) -> str:
    rows = []
    for row, squares in groupby(sorted(puzzle.shaded), lambda square: square[0]):
        numbers = [str(column + 1) for _, column in squares]
        columns = words("print.pack.alt.columns", count=len(numbers), columns=words.listed(numbers))
        rows.append(words("print.pack.alt.row", row=row + 1, columns=columns))
    return _alt(words, "answer", day, puzzle, rows)


def _alt(words: Wording, key: str, day: date | None, puzzle: Puzzle, rows: list[str]) -> str:
    size = words.size(puzzle.board.width, puzzle.board.height)
    listed = words("print.pack.alt.between_rows").join(rows)
    if day is None:
        return words(f"print.artwork.{key}", size=size, rows=listed)
    level = words.level(puzzle.level)
    return words(f"print.pack.alt.{key}", date=words.date(day), size=size, level=level, rows=listed)
