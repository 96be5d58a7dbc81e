"""What players read. Each query walks an index, so its cost does not grow with the times stored."""

from datetime import date
from typing import Any

from sqlalchemy import Connection, Row, bindparam, text

from publisher.scores.messages import BestTimes, PuzzleTimes, Spread, Standing
from publisher.scores.puzzles import PublicPuzzle
from publisher.scores.tallies import LONGEST_MS, PLACE_COLUMNS, WIDTHS

TOP = 10
SPREAD_BARS = 20
SPREAD_MEDIANS = 3
"""How far the spread reaches. Its last bar holds all the slower times."""

# Of equal times, the one sent first leads.
_PUZZLE_TIMES = text(f"""
    SELECT (SELECT name FROM players WHERE id = player_id), ms,
        (SELECT count FROM puzzles WHERE id = :puzzle),
        (SELECT median_ms FROM puzzles WHERE id = :puzzle)
    FROM solves WHERE puzzle_id = :puzzle AND NOT hidden
    ORDER BY ms, id LIMIT {TOP}
""")
_BESTS = f"""
    SELECT ms, solve_id, date, (SELECT name FROM players WHERE id = player_id) AS name
    FROM bests WHERE size = :size AND level = :level AND NOT hidden AND {{}}
    ORDER BY ms, solve_id LIMIT {TOP}
"""
_ALL_BESTS = text(_BESTS.format("true"))
_PUBLIC_BESTS = text(_BESTS.format("date <= :last_day"))
# For each player whose best was on a day that has been withdrawn, their best on the other days.
_NEXT_BESTS = text("""
    SELECT ms, solve_id, date, (SELECT name FROM players WHERE id = player_id) AS name FROM (
        SELECT solves.ms, solves.id AS solve_id, puzzles.date, bests.player_id,
            row_number() OVER (PARTITION BY bests.player_id ORDER BY solves.ms, solves.id) AS place
        FROM bests CROSS JOIN solves CROSS JOIN puzzles
        WHERE bests.size = :size AND bests.level = :level AND NOT bests.hidden
        AND bests.ms <= :slowest AND bests.date > :last_day
        AND solves.player_id = bests.player_id AND puzzles.id = solves.puzzle_id
        AND puzzles.size = :size AND puzzles.level = :level AND puzzles.date <= :last_day
    ) AS placed WHERE place = 1
""")
_STEP = f"""(
    SELECT {WIDTHS[1]} * (1 + {SPREAD_MEDIANS} * coalesce(median_ms, 0) / {SPREAD_BARS * WIDTHS[1]})
    FROM puzzles WHERE id = :puzzle
)"""
# A row for each player and each bar that has times. As one query, its figures agree.
_STANDINGS = text(f"""
    WITH own AS MATERIALIZED (
        SELECT key_hash, name, players.hidden, ms, {PLACE_COLUMNS}, {_STEP} AS step
        FROM player_keys CROSS JOIN players CROSS JOIN solves CROSS JOIN puzzles
        WHERE key_hash IN :key_hashes AND players.id = player_keys.player_id
        AND solves.player_id = players.id AND puzzle_id = :puzzle AND puzzles.id = :puzzle
    ), bars AS MATERIALIZED (
        SELECT start / {_STEP} AS bar, sum(count) AS times FROM tallies
        WHERE puzzle_id = :puzzle AND width = {WIDTHS[1]} AND start < {_STEP} * {SPREAD_BARS - 1}
        GROUP BY 1
    )
    SELECT * FROM own LEFT JOIN bars ON true
""").bindparams(bindparam("key_hashes", expanding=True))


def puzzle_times(connection: Connection, puzzle: PublicPuzzle) -> PuzzleTimes:
    rows = connection.execute(_PUZZLE_TIMES, {"puzzle": puzzle.id}).all()
    count, median = rows[0][2:] if rows else (0, None)
    top = [{"name": name, "ms": ms} for name, ms, _, _ in rows]
    return PuzzleTimes.model_validate({"count": count, "median_ms": median, "top": top})


def best_times(connection: Connection, size: int, level: str, last_day: date) -> BestTimes:
    wanted = {"size": size, "level": level, "last_day": str(last_day)}
    rows = connection.execute(_ALL_BESTS, wanted).all()
    if any(day > str(last_day) for _, _, day, _ in rows):
        rows = connection.execute(_PUBLIC_BESTS, wanted).all()
        wanted["slowest"] = rows[-1].ms if len(rows) == TOP else LONGEST_MS
        rows = sorted([*rows, *connection.execute(_NEXT_BESTS, wanted)])[:TOP]
    top = [{"name": name, "ms": ms, "date": day} for ms, _, day, name in rows]
    return BestTimes.model_validate({"top": top})


def standings_of(
    connection: Connection, puzzle: PublicPuzzle, *key_hashes: str
) -> dict[str, Standing]:
    """For those of the players who have a time."""
    rows = connection.execute(_STANDINGS, {"key_hashes": key_hashes, "puzzle": puzzle.id}).all()
    bars = {row.bar: row.times for row in rows}
    players = {row.key_hash: row for row in rows}
    return {key_hash: _standing(row, bars) for key_hash, row in players.items()}


def _standing(own: Row[Any], bars: dict[int, int]) -> Standing:
    counts = [bars.get(bar, 0) for bar in range(SPREAD_BARS - 1)]
    counts.append(own.total - sum(counts))
    if own.hidden:
        # A hidden player's time is in no tally, and is placed as if it were.
        counts[min(own.ms // own.step, SPREAD_BARS - 1)] += 1
    return Standing(
        rank=own.faster + 1,
        count=sum(counts),
        name=own.name,
        ms=own.ms,
        slower=own.total - own.faster - own.equal,
        spread=Spread(step_ms=own.step, counts=counts),
    )
