"""Players' times by size and level, and how well `effort` predicts them."""

import csv
import statistics
import textwrap
from array import array
from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import astuple, dataclass, fields, replace
from datetime import date
from itertools import groupby
from pathlib import Path
from typing import NamedTuple, TextIO, get_args

from sqlalchemy import Connection, text

from publisher.engine.board import Board, Grade
from publisher.engine.effort import effort
from publisher.ledger.ledger import read_day
from publisher.scores.puzzles import puzzle_id
from publisher.scores.standings import best_times
from publisher.support.errors import counted
from publisher.support.spreadsheets import no_formula
from publisher.support.workers import Workers

FEWEST_PUZZLES = 3
"""Any two points correlate perfectly."""
WIDTH = 80

_PUZZLES = text("SELECT id, date, size, level, median_ms FROM puzzles WHERE count > 0")
_TIMES = text("SELECT ms FROM solves WHERE puzzle_id = :puzzle AND NOT hidden")
_EXPLANATION = (
    "Fit is the rank correlation between a puzzle's effort and its median time: 1 if more effort "
    "always took longer, 0 if effort tells nothing. It needs three puzzles, and means little "
    "before thirty. Players choose whether to send a time, so the times lean fast."
)


@dataclass(frozen=True)
class ReportLine:
    """One size and level. The fields are the columns of the CSV."""

    size: int
    level: str
    count: int
    median_ms: int
    puzzles: int
    median_effort: int | None
    effort_correlation: float | None
    best_ms: int | None
    best_name: str | None


class Played(NamedTuple):
    """A puzzle that has times."""

    id: int
    date: str
    size: int
    level: str
    median_ms: int


class Report(NamedTuple):
    rows: list[ReportLine]
    correlation_by_size: dict[int, float | None]
    """Over all the levels of a size."""


def make_report(connection: Connection, ledger: Path, workers: Workers) -> Report:
    played = [Played(*row) for row in connection.execute(_PUZZLES)]
    played.sort(key=lambda puzzle: (puzzle.size, get_args(Grade).index(puzzle.level)))
    boards = _boards(ledger, played)
    found = workers.map("Measuring effort", effort, list(boards.values()))
    efforts = {key: value for key, value in zip(boards, found, strict=True) if value is not None}

    kinds = groupby(played, lambda puzzle: (puzzle.size, puzzle.level))
    sizes = groupby(played, lambda puzzle: puzzle.size)
    return Report(
        [_row(connection, list(puzzles), efforts) for _, puzzles in kinds],
        {size: _correlation(list(puzzles), efforts) for size, puzzles in sizes},
    )


def write_csv(report: Report, stream: TextIO) -> None:
    writer = csv.writer(stream, lineterminator="\n")
    writer.writerow(field.name for field in fields(ReportLine))
    for row in report.rows:
        writer.writerow(astuple(replace(row, best_name=no_formula(row.best_name or ""))))


def text_lines(report: Report) -> Iterator[str]:
    if not report.rows:
        yield "No times have been sent yet."
        return
    layout = "{:<6} {:<7} {:>9} {:>7} {:>8} {:>7} {:>5} {:>7}  {}"
    headings = "Size", "Level", "Times", "Median", "Puzzles", "Effort", "Fit", "Best", "By"
    yield layout.format(*headings)
    for row in report.rows:
        yield layout.format(
            f"{row.size}×{row.size}",
            row.level,
            f"{row.count:,}",
            _clock(row.median_ms),
            f"{row.puzzles:,}",
            "-" if row.median_effort is None else f"{row.median_effort:,}",
            _fit(row.effort_correlation),
            _clock(row.best_ms),
            row.best_name or "",
        )
    yield ""
    for size, correlation in report.correlation_by_size.items():
        if correlation is not None:
            puzzles = counted(sum(row.puzzles for row in report.rows if row.size == size), "puzzle")
            yield f"Fit over all levels of {size}×{size}: {_fit(correlation)}, from {puzzles}."
    yield textwrap.fill(_EXPLANATION, WIDTH)


def _boards(ledger: Path, played: Sequence[Played]) -> dict[int, Board]:
    wanted = {puzzle.id for puzzle in played}
    boards = {}
    for day in sorted({date.fromisoformat(puzzle.date) for puzzle in played}):
        stored = read_day(ledger, day)
        for puzzle in stored.puzzles if stored else ():
            if (key := puzzle_id(day, puzzle)) in wanted:
                boards[key] = puzzle.board
    return boards


def _row(connection: Connection, puzzles: Sequence[Played], efforts: dict[int, int]) -> ReportLine:
    size, level = puzzles[0].size, puzzles[0].level
    times = array("l")
    for puzzle in puzzles:
        times.extend(connection.scalars(_TIMES, {"puzzle": puzzle.id}))
    known = [efforts[puzzle.id] for puzzle in puzzles if puzzle.id in efforts]
    best = next(iter(best_times(connection, size, level, date.max).top), None)
    return ReportLine(
        size=size,
        level=level,
        count=len(times),
        # Its only player may have left since the puzzles were listed.
        median_ms=int(statistics.median(times or [0])),
        puzzles=len(puzzles),
        median_effort=round(statistics.median(known)) if known else None,
        effort_correlation=_correlation(puzzles, efforts),
        best_ms=best.ms if best else None,
        best_name=best.name if best else None,
    )


def _correlation(puzzles: Sequence[Played], efforts: dict[int, int]) -> float | None:
    """Spearman's, which one very slow puzzle cannot sway."""
    known = [puzzle for puzzle in puzzles if puzzle.id in efforts]
    predicted = [efforts[puzzle.id] for puzzle in known]
    measured = [puzzle.median_ms for puzzle in known]
    if len(known) < FEWEST_PUZZLES or len(set(predicted)) == 1 or len(set(measured)) == 1:
        return None
    return round(statistics.correlation(_ranks(predicted), _ranks(measured)), 2)


def _ranks(values: Sequence[int]) -> list[float]:
    """Equal values share the mean of their ranks."""
    ordered = sorted(values)
    return [(bisect_left(ordered, value) + bisect_right(ordered, value)) / 2 for value in values]


def _clock(ms: int | None) -> str:
    return "-" if ms is None else f"{ms // 60_000}:{ms // 1000 % 60:02}"


def _fit(correlation: float | None) -> str:
    return "-" if correlation is None else f"{correlation:.2f}"
