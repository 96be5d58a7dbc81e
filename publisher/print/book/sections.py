"""What each section holds: an order for new puzzles, or the user's own boards, proved."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from publisher.config.book import MOST_PUZZLES, Book, Section
from publisher.config.loading import Mistakes
from publisher.engine.audit import puzzle_or_fault
from publisher.engine.board import LEVELS, Board, Grade, Puzzle
from publisher.engine.formats.reading import Found
from publisher.store.board_files import read_board_file
from publisher.support.errors import InputError, first_of
from publisher.support.workers import Workers
from publisher.text.wording import Wording

MOST_BYTES = 8 * 1024 * 1024


@dataclass(frozen=True)
class BookSection:
    settings: Section
    first_number: int
    given: tuple[Puzzle, ...] = ()
    """From `boards`, in the file's order."""
    notes: tuple[str, ...] = ()
    """On the lines of that file that look like rows and were skipped."""

    @property
    def count(self) -> int:
        return self.settings.count or len(self.given)

    @property
    def numbers(self) -> range:
        return range(self.first_number, self.first_number + self.count)

    @cached_property
    def stand_ins(self) -> list[Puzzle]:
        """One for each shape and level here, to plan with before there are puzzles."""
        size, level = self.settings.size, self.settings.level
        kinds: list[tuple[int, int, Grade]] = [(size, size, level)] if size and level else []
        kinds += [(*shape(puzzle), puzzle.level) for puzzle in self.given]
        return [
            Puzzle(Board(((1,) * width,) * height), frozenset(), grade)
            for width, height, grade in dict.fromkeys(kinds)
        ]

    @property
    def rank(self) -> int:
        """The place of its highest level in `LEVELS`."""
        return max(map(rank, self.stand_ins))


def shape(puzzle: Puzzle) -> tuple[int, int]:
    return puzzle.board.width, puzzle.board.height


def rank(puzzle: Puzzle) -> int:
    return LEVELS.index(puzzle.level)


def levels_and_sizes(sections: Iterable[BookSection], words: Wording) -> tuple[str, str]:
    """Such as "Easy to Hard" and "7×7"."""
    kinds = [puzzle for section in sections for puzzle in section.stand_ins]
    levels = [words.level(puzzle.level) for puzzle in sorted(kinds, key=rank)]
    sizes = [words.size(*sides) for sides in sorted(map(shape, kinds), key=sum)]

    def extent(first: str, last: str) -> str:
        return first if first == last else words("book.cover.range", first=first, last=last)

    return extent(levels[0], levels[-1]), extent(sizes[0], sizes[-1])


def read_sections(book: Book, workers: Workers) -> list[BookSection]:
    """Raises Mistakes if there are too many puzzles, and InputError for a board that is unfit."""
    files = [_boards_in(section.boards) for section in book.sections]
    count = sum(section.count or 0 for section in book.sections)
    count += sum(len(file.boards) for file in files)
    if count > MOST_PUZZLES:
        cause = f"ask for {count:,} puzzles; the limit is {MOST_PUZZLES:,}"
        raise Mistakes([(("sections",), cause)])
    sections, number = [], 1
    places: dict[str, str] = {}
    for settings, (boards, notes) in zip(book.sections, files, strict=True):
        found = list(workers.map("Solving boards", puzzle_or_fault, boards))
        if settings.boards and (faults := list(_faults(settings.boards, found, places))):
            raise InputError(first_of(faults))
        given = tuple(puzzle for puzzle in found if isinstance(puzzle, Puzzle))
        sections.append(BookSection(settings, number, given, tuple(notes)))
        number += sections[-1].count
    return sections


def _boards_in(path: Path | None) -> Found:
    return read_board_file(path, MOST_BYTES) if path else Found([], [])


def _faults(path: Path, found: Sequence[Puzzle | str], places: dict[str, str]) -> Iterator[str]:
    """`places` says where each board was first seen, and gains these."""
    for number, puzzle in enumerate(found, 1):
        if isinstance(puzzle, str):
            yield f"{path}: board {number} {puzzle}"
        elif puzzle.level == "guessing":
            yield f"{path}: board {number} needs guessing, and the book promises that none does"
        elif (fingerprint := puzzle.board.fingerprint()) in places:
            yield f"{path}: board {number} is the same puzzle as {places[fingerprint]}"
        else:
            places[fingerprint] = f"board {number} of {path.name}"
