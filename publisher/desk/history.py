"""Every board that a day has had, and which of them run."""

from collections.abc import Iterator
from datetime import date

from publisher.config.publication import Publication
from publisher.ledger.days import open_days
from publisher.support.errors import InputError, Warn


def history_lines(config: Publication, day: date, today: date, warn: Warn) -> Iterator[str]:
    with open_days(config, today, warn, writes=False) as days:
        ledger = days.ledger
    if day not in days:
        raise InputError(f"{day} is not stored in {ledger.folder}")
    listed = []
    for entry, held in ledger.history(day).items():
        heading = "First stored"
        if entry.number:
            heading = f"Replacement {entry.number}, made on {held.record['made']}"
        unused = "came too late" if entry in ledger.late_replacements(day) else "replaced"
        listed.append((heading, held, unused))
    if ledger.lacks_a_board_that_ran(day):
        listed.append(("As published", days[day], ""))
    for heading, held, unused in listed:
        yield f"{heading}:"
        for puzzle in held.puzzles:
            setter = held.hand_set.get(puzzle.size)
            origin = "generated" if setter is None else f"set by {setter or 'hand'}"
            state = "runs" if puzzle in days[day].puzzles else unused
            kind = f"{puzzle.size}×{puzzle.size} {puzzle.level}"
            yield f"\n  {kind}, {origin}: {state}"
            for row in puzzle.board.grid:
                yield "  " + "".join(f" {number:2}" for number in row)
        yield ""
