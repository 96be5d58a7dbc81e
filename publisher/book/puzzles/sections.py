"""What each section holds: an order for new puzzles, the user's own boards, or days that ran."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from datetime import date, datetime, timedelta
from functools import cached_property
from itertools import groupby
from pathlib import Path
from typing import NamedTuple
from zoneinfo import ZoneInfo

from publisher.config.book import Book
from publisher.config.book_sections import (
    MOST_PUZZLES,
    AnySection,
    NewPuzzles,
    OwnBoards,
    PublishedDays,
)
from publisher.config.loading import Mistakes
from publisher.config.publication import load_publication
from publisher.config.yamlfile import Place
from publisher.engine.audit import GUESSING, puzzle_or_fault, with_advice
from publisher.engine.board import LEVELS, Grade, Puzzle
from publisher.ledger.archive import Day
from publisher.ledger.board_files import read_board_file
from publisher.ledger.days import open_days
from publisher.ledger.schedule import days_between
from publisher.print.proving import stand_in
from publisher.support.errors import InputError, counted, first_of
from publisher.support.workers import Workers
from publisher.wording.words import Wording

MOST_BYTES = 8 * 1024 * 1024


class Dateline(NamedTuple):
    """What is printed with a puzzle that has run."""

    date: date
    setter: str = ""
    note: str = ""
    """A day's note goes with its first puzzle."""


@dataclass(frozen=True)
class BookSection:
    settings: AnySection
    place: int
    """Its place among the file's `sections`, from 0."""
    first_number: int
    given: Sequence[Puzzle] = ()
    """Puzzles that exist already, and keep their order. Empty if new ones are to be made."""
    remarks: Sequence[str] = ()
    """What was left out: a line of the file, or a day with no puzzles."""
    datelines: Sequence[Dateline] = ()
    """One for each puzzle of a publication."""

    @property
    def boards(self) -> list[tuple[int, int, Grade]]:
        """The width, height and level of each puzzle."""
        if isinstance(asked := self.settings, NewPuzzles) and not self.given:
            return [(asked.size, asked.size, asked.level)] * asked.count
        return [(*shape(puzzle), puzzle.level) for puzzle in self.given]

    @cached_property
    def count(self) -> int:
        return len(self.boards)

    @property
    def numbers(self) -> range:
        return range(self.first_number, self.first_number + self.count)

    @cached_property
    def stand_ins(self) -> list[Puzzle]:
        """A blank puzzle for each shape and level, to plan with before there are real ones."""
        return [stand_in(*kind) for kind in dict.fromkeys(self.boards)]

    @cached_property
    def largest(self) -> tuple[int, int]:
        """The greatest width and the greatest height among its boards."""
        widths, heights = zip(*map(shape, self.stand_ins), strict=True)
        return max(widths), max(heights)

    @property
    def rank(self) -> int:
        """The place of its highest level in `LEVELS`."""
        return max(map(rank, self.stand_ins))

    def dateline(self, number: int) -> Dateline | None:
        return self.datelines[number - self.first_number] if self.datelines else None


def shape(puzzle: Puzzle) -> tuple[int, int]:
    return puzzle.board.width, puzzle.board.height


def rank(puzzle: Puzzle) -> int:
    return LEVELS.index(puzzle.level)


def levels_and_sizes(sections: Iterable[BookSection], words: Wording) -> tuple[str, str]:
    """Such as "Easy to Hard" and "7×7"."""
    kinds = [puzzle for section in sections for puzzle in section.stand_ins]
    levels = [words.level(puzzle.level) for puzzle in sorted(kinds, key=rank)]
    sizes = [words.size(*sides) for sides in sorted(map(shape, kinds), key=sum)]
    return extent(levels, words), extent(sizes, words)


def extent(names: Sequence[str], words: Wording) -> str:
    first, last = names[0], names[-1]
    return first if first == last else words("book.cover.range", first=first, last=last)


def read_sections(book: Book, workers: Workers, now: datetime) -> list[BookSection]:
    """Raises Mistakes for a section that cannot be filled, and InputError for an unfit board."""
    sections: list[BookSection] = []
    places: dict[str, str] = {}
    room = MOST_PUZZLES - sum(part.count for part in book.sections if isinstance(part, NewPuzzles))
    _refuse_if_over(room)
    for place, settings in enumerate(book.sections):
        number = sections[-1].numbers.stop if sections else 1
        match settings:
            case NewPuzzles():
                sections.append(BookSection(settings, place, number))
            case OwnBoards():
                boards, skipped = read_board_file(settings.boards, MOST_BYTES)
                _refuse_if_over(room := room - len(boards))
                found = list(workers.map("Solving boards", puzzle_or_fault, boards))
                if faults := list(_faults(settings.boards, found, places)):
                    raise InputError(first_of(faults))
                puzzles = [puzzle for puzzle in found if isinstance(puzzle, Puzzle)]
                sections.append(BookSection(settings, place, number, puzzles, skipped))
            case PublishedDays():
                for section in _dated_sections(settings, place, number, now):
                    _refuse_if_over(room := room - section.count)
                    _refuse_days_twice(section, places)
                    sections.append(section)
    return sections


def _refuse_if_over(room: int) -> None:
    if room < 0:
        cause = f"ask for at least {MOST_PUZZLES - room:,} puzzles; the limit is {MOST_PUZZLES:,}"
        raise Mistakes([(("sections",), cause)])


def _dated_sections(
    settings: PublishedDays, place: int, number: int, now: datetime
) -> Iterator[BookSection]:
    ran, remarks = read_days(settings, ("sections", place), now)
    for _, run in groupby(ran, lambda one: settings.by == "month" and one[1].date.replace(day=1)):
        puzzles, datelines = zip(*run, strict=True)
        yield BookSection(settings, place, number, puzzles, remarks, datelines)
        number, remarks = number + len(puzzles), []


def _refuse_days_twice(section: BookSection, places: dict[str, str]) -> None:
    """`places` says where each board was first seen, and gains these."""
    for puzzle, dateline in zip(section.given, section.datelines, strict=True):
        name = f"the {puzzle.size}×{puzzle.size} of {dateline.date}"
        if (fingerprint := puzzle.board.fingerprint()) in places:
            cause = f"{name} is in the book already, as {places[fingerprint]}"
            raise Mistakes([(("sections", section.place), cause)])
        places[fingerprint] = f"a puzzle of section {section.place + 1}"


def _faults(path: Path, found: Sequence[Puzzle | str], places: dict[str, str]) -> Iterator[str]:
    """`places` says where each board was first seen, and gains these."""
    for number, puzzle in enumerate(found, 1):
        if isinstance(puzzle, str):
            yield f"{path}: board {number} {with_advice(puzzle)}"
        elif puzzle.level == "guessing":
            fault = f"{GUESSING}, and the book promises that none does"
            yield f"{path}: board {number} {with_advice(fault)}"
        elif (fingerprint := puzzle.board.fingerprint()) in places:
            yield f"{path}: board {number} is the same puzzle as {places[fingerprint]}"
        else:
            places[fingerprint] = f"board {number} of {path.name}"


def read_days(
    settings: PublishedDays, place: Place, now: datetime
) -> tuple[list[tuple[Puzzle, Dateline]], list[str]]:
    """A publication's puzzles in date order, and remarks. Its ledger is only read."""
    config = load_publication(settings.publication, needs_seed=False)
    name = settings.publication.name
    today = now.astimezone(ZoneInfo(config.timezone)).date()
    remarks: list[str] = []
    with open_days(config, today, remarks.append, writes=False) as days:
        if not days.ledger.days:
            cause = f"{name} has no stored days in {config.data}; `build` makes them"
            raise Mistakes([((*place, "publication"), cause)])
        public = days.public_through
        first = settings.first or min(days.ledger.days)
        last = settings.last or max(first, min(public, max(days.ledger.days)))
        if last > public:
            early = max(first, public + timedelta(1))
            cause = f"{early} is not public yet; the last public day is {public}"
            raise Mistakes([((*place, "to" if first <= public else "from"), cause)])
        dates = days_between(first, last)
        ran = [one for day in dates if day in days for one in _chosen_of(days[day], settings)]
        # A note that the site left out for a mistake would be missing here too.
        remarks += [mistake for day in dates for mistake in days.hand_set.mistakes.get(day, ())]
        missing = [day for day in dates if day not in days]
    if not ran:
        which = " of those sizes and levels" if len(missing) < len(dates) else ""
        raise Mistakes([(place, f"{name} has no puzzles{which} from {first} to {last}")])
    if missing:
        remarks.append(
            f"{name} has no puzzles for {counted(len(missing), 'day')} from {first} to {last}; "
            f"the first is {missing[0]}"
        )
    unmet = [f"{n}×{n}" for n in settings.sizes if all(puzzle.size != n for puzzle, _ in ran)]
    unmet += [each for each in settings.levels if all(puzzle.level != each for puzzle, _ in ran)]
    remarks += [f"the book has no {each} puzzle of {name} from {first} to {last}" for each in unmet]
    return ran, remarks


def _chosen_of(day: Day, settings: PublishedDays) -> Iterator[tuple[Puzzle, Dateline]]:
    note, setters = day.note, day.setters
    for puzzle in sorted(day.puzzles, key=lambda puzzle: puzzle.size):
        right_size = not settings.sizes or puzzle.size in settings.sizes
        if right_size and (not settings.levels or puzzle.level in settings.levels):
            yield puzzle, Dateline(day.date, setters.get(puzzle.size, ""), note)
            note = ""
