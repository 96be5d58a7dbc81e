"""The configured `days` against the ledger: boards proved, and notes and credits attached."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from datetime import date
from pathlib import Path

from publisher.config.days import DaySettings
from publisher.config.publication import Publication
from publisher.engine.audit import GUESSING, puzzle_or_fault, with_advice
from publisher.engine.board import SIZES, Board, Puzzle
from publisher.ledger.archive import Day
from publisher.ledger.board_files import read_board_file
from publisher.ledger.ledger import Ledger
from publisher.ledger.reach import Reach
from publisher.support.errors import InputError, Warn, first_of
from publisher.support.files import for_shell

MOST_BYTES = 1024 * 1024
_TOO_LATE = "public and never changes; `replace` works only until then. Take out its `boards`"


class HandSet:
    """What the editor has set, checked as soon as it is configured. No mistake is raised."""

    def __init__(
        self, config: Publication, ledger: Ledger, reach: Reach, is_fixed: Callable[[date], bool]
    ) -> None:
        self.puzzles: dict[date, list[Puzzle]] = {}
        """For days that are not stored yet."""
        self.reserved: dict[str, date] = {}
        """The fingerprints of those puzzles, each with its day."""
        self.held: set[date] = set()
        """Days that wait for a mistake in their `boards` to be mended."""
        self.mistakes: dict[date | None, list[str]] = defaultdict(list)
        self._ledger, self._reach, self._is_fixed = ledger, reach, is_fixed
        self._file = config.file
        self._settings: dict[date, DaySettings] = {}
        self._boards: dict[date, list[Board]] = {}
        self._skipped_lines: list[str] = []
        for settings in sorted(config.days, key=lambda settings: settings.date or date.min):
            self.mistakes[settings.date] += settings.mistakes
            if settings.date:
                self._settings.setdefault(settings.date, settings)
                self._check(settings.date, settings, config.start)

    def sizes(self) -> set[int]:
        return {board.width for boards in self._boards.values() for board in boards} & set(SIZES)

    def note(self, day: date) -> str:
        return self._settings[day].note if day in self._settings else ""

    def setter(self, day: date) -> str:
        return self._settings[day].setter if day in self._settings else ""

    def setter_of(self, day: date, board: Board) -> str:
        """The day's setter, unless its file of boards shows that this one is someone else's."""
        theirs = day not in self._boards or board in self._boards[day]
        return self.setter(day) if theirs else ""

    def shown(self, day: Day) -> Day:
        """A stored day with its note, and with its setter's name as it is now configured."""
        if day.date not in self._settings:
            return day
        names = {puzzle.size: self.setter_of(day.date, puzzle.board) for puzzle in day.puzzles}
        return day.reworded(self.note(day.date), {size: n for size, n in names.items() if n})

    def warn_of_mistakes(self, warn: Warn) -> None:
        mistakes = [mistake for each in self.mistakes.values() for mistake in each]
        for line in first_of([*mistakes, *self._skipped_lines]).splitlines():
            warn(line)

    def refuse_mistakes(self, days: Iterable[date]) -> None:
        if mistakes := [mistake for day in days for mistake in self.mistakes.get(day, ())]:
            raise InputError(first_of(mistakes))

    def puzzle_or_fault(self, board: Board) -> Puzzle | str:
        """The board, proved and graded; or why it cannot run, as the end of a sentence."""
        if board.width != board.height:
            return f"is not square: it has {board.height} rows of {board.width}"
        if board.width not in SIZES:
            return f"is {board.width}×{board.width}; a day's sizes are {SIZES[0]} to {SIZES[-1]}"
        puzzle = puzzle_or_fault(board)
        if isinstance(puzzle, str):
            return with_advice(puzzle)
        if puzzle.level == "guessing":
            return with_advice(GUESSING)
        if not puzzle.shaded:
            return "has nothing to shade"
        fingerprint = board.fingerprint()
        if fingerprint in self._ledger.fingerprints:
            return self._earlier_use(fingerprint)
        if fingerprint in self.reserved:
            return f"is also set for {self.reserved[fingerprint]}"
        if offered := self._reach.day_in_pool(fingerprint):
            return f"was among the site's unlimited boards on {offered}, answer and all"
        return puzzle

    def _earlier_use(self, fingerprint: str) -> str:
        files, days = self._ledger.files.values(), self._ledger.days
        day = next(held.date for held in files if fingerprint in held.fingerprints.values())
        if day not in days or fingerprint not in days[day].fingerprints.values():
            return f"was replaced on {day}, and a replaced board never returns"
        if self._is_fixed(day):
            return f"has run before, on {day}"
        return f"is already stored for {day}"

    def _check(self, day: date, settings: DaySettings, start: date | None) -> None:
        stored = self._ledger.days.get(day)
        faults = []
        try:
            if settings.boards:
                self._boards[day], skipped = read_board_file(settings.boards, MOST_BYTES)
                self._skipped_lines += [] if stored else skipped
                check = self._unused_boards if stored else self._prove
                faults = check(day, settings.boards, self._boards[day])
        except InputError as error:
            # The file may be tidied away once its boards are stored.
            if not any(held.hand_set for held in self._ledger.history(day).values()):
                faults = [f"{error} (`boards` for {day})"]
        if not stored and (faults or settings.boards_in_doubt):
            self.held.add(day)
        if not stored and start and day < start:
            faults.append(f"days: {day} is before the publication's `start`, {start}")
        has_boards = settings.boards or (stored and stored.hand_set)
        if settings.setter and not has_boards and not settings.mistakes:
            faults.append(f"days: {day} has a `setter` but no `boards`, so nobody is credited")
        self.mistakes[day] += faults

    def _prove(self, day: date, path: Path, boards: Sequence[Board]) -> list[str]:
        if len(boards) > len(SIZES):
            return [f"{path}: holds {len(boards):,} boards, but {day} takes only one of each size"]
        faults, puzzles = [], self.puzzles.setdefault(day, [])
        for number, board in enumerate(boards, 1):
            puzzle = self.puzzle_or_fault(board)
            if not isinstance(puzzle, str) and any(p.size == puzzle.size for p in puzzles):
                puzzle = f"is a second {puzzle.size}×{puzzle.size}; a day has one of each size"
            if isinstance(puzzle, str):
                faults.append(f"{path}: board {number} {puzzle}; it cannot run on {day}")
            else:
                puzzles.append(puzzle)
                self.reserved[board.fingerprint()] = day
        return faults

    def _unused_boards(self, day: date, path: Path, boards: Sequence[Board]) -> list[str]:
        held = [*self._ledger.history(day).values(), self._ledger.days[day]]
        known = {puzzle.board for each in held for puzzle in each.puzzles}
        faults = []
        for number, board in enumerate(boards, 1):
            cause = _TOO_LATE
            if not self._is_fixed(day):
                command = f"replace {day} --size {board.width} --with {for_shell(path)}"
                cause = f"stored; run `hitori-publisher {command} --config {for_shell(self._file)}`"
            if board not in known:
                faults.append(f"{path}: board {number} is not used, since {day} is already {cause}")
        return faults
