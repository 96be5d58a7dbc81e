"""Rank and median without reading every time.

A tally counts a puzzle's times from `start` up to `start + width`. Each time is counted once at
each width, as a number has a digit in each place. So any question reads a few short runs of
tallies, whether the puzzle has ten times or a million.
"""

from collections.abc import Mapping
from functools import cache
from itertools import pairwise
from typing import Literal

from sqlalchemy import Connection, text

from publisher.scores.messages import Rank

LONGEST_MS = 24 * 60 * 60 * 1000
WIDTHS = (300_000, 5_000, 100, 1)
"""In milliseconds; each divides the one before. They are part of the stored schema."""

_ADD = text("""
    INSERT INTO tallies (puzzle_id, width, start, count)
    VALUES (:puzzle, :width, :start, :change)
    ON CONFLICT (puzzle_id, width, start) DO UPDATE SET count = tallies.count + excluded.count
""")
_DROP_EMPTY = text("""
    DELETE FROM tallies
    WHERE puzzle_id = :puzzle AND width = :width AND start = :start AND count = 0
""")
_RUN = text("""
    SELECT start, count FROM tallies
    WHERE puzzle_id = :puzzle AND width = :width AND start >= :first AND start < :end
    ORDER BY start
""")
_SUMMARISE = text("UPDATE puzzles SET count = :count, median_ms = :median WHERE id = :puzzle")
_SUM = """(SELECT coalesce(sum(count), 0) FROM tallies
    WHERE puzzle_id = :puzzle AND width = {} AND {})"""
_FASTER = " + ".join(
    _SUM.format(width, f"start >= ms - ms % {wider} AND start < ms - ms % {width}")
    for wider, width in pairwise((LONGEST_MS + 1, *WIDTHS))
)
_EQUAL = _SUM.format(1, "start = ms")
PLACE_COLUMNS = f"puzzles.count AS total, {_FASTER} AS faster, {_EQUAL} AS equal"
"""Where a time falls, for a query that has a row of `puzzles` and a column `ms`."""
_PLACE = text(f"""
    SELECT {PLACE_COLUMNS} FROM puzzles, (SELECT CAST(:ms AS integer) AS ms) AS given
    WHERE id = :puzzle
""")


def rank_of(connection: Connection, puzzle_id: int, ms: int, hidden: bool) -> Rank:
    """Equal times share a rank. A hidden player's is in no tally, and is placed as if it were."""
    place = connection.execute(_PLACE, {"puzzle": puzzle_id, "ms": ms}).one()
    return Rank(rank=place.faster + 1, count=place.total + hidden)


def count_times(connection: Connection, times: Mapping[int, int], change: Literal[1, -1]) -> None:
    """Add one player's times to the tallies, or take them out. They are given by puzzle's id."""
    if not times:
        return
    rows = [
        {"puzzle": puzzle_id, "width": width, "start": ms - ms % width, "change": change}
        for puzzle_id, ms in times.items()
        for width in WIDTHS
    ]
    connection.execute(_ADD, rows)
    if change < 0:
        connection.execute(_DROP_EMPTY, rows)
    for puzzle_id in times:
        summarise(connection, puzzle_id)


def summarise(connection: Connection, puzzle_id: int) -> None:
    """Work out the count and median from the tallies, and store them for readers."""

    @cache
    def run(width: int, first: int, end: int) -> list[tuple[int, int]]:
        wanted = {"puzzle": puzzle_id, "width": width, "first": first, "end": end}
        return [(start, count) for start, count in connection.execute(_RUN, wanted).all()]

    def time_after(faster: int) -> int:
        first, end = 0, LONGEST_MS + 1
        for width in WIDTHS:
            for start, count in run(width, first, end):
                if faster < count:
                    first, end = start, start + width
                    break
                faster -= count
        return first

    total = sum(count for _, count in run(WIDTHS[0], 0, LONGEST_MS + 1))
    median = (time_after((total - 1) // 2) + time_after(total // 2)) // 2 if total else None
    connection.execute(_SUMMARISE, {"puzzle": puzzle_id, "count": total, "median": median})
