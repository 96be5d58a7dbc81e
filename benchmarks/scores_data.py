"""Fill a leaderboard's database with made-up solves, far faster than requests could."""

import random

from sqlalchemy import text

from publisher.scores import tallies
from publisher.scores.database import Database
from publisher.scores.players import hash_key
from publisher.scores.puzzles import PublicPuzzle

TALLIES = """
    INSERT INTO tallies (puzzle_id, width, start, count)
    SELECT puzzle_id, {0}, ms - ms % {0}, count(*) FROM solves GROUP BY 1, 3
"""
BESTS = """
    INSERT INTO bests (player_id, size, level, ms, date, solve_id, hidden)
    SELECT player_id, size, level, ms, date, solve_id, false FROM (
        SELECT player_id, size, level, ms, date, solves.id AS solve_id, row_number() OVER (
            PARTITION BY player_id, size, level ORDER BY ms, solves.id
        ) AS place
        FROM solves JOIN puzzles ON puzzles.id = puzzle_id
    ) AS placed WHERE place = 1
"""


def fill(database: Database, solves: dict[PublicPuzzle, int]) -> None:
    """So many solves of each puzzle, by the players whose keys are 1, 2, 3... in hex."""
    chance = random.Random(1)
    # Times are log-normal about three minutes.
    solve_rows = (
        (player, puzzle.id, 5_000 + int(chance.lognormvariate(12, 0.6)), False)
        for puzzle, count in solves.items()
        for player in range(1, count + 1)
    )
    players = range(1, max(solves.values()) + 1)
    player_rows = ((f"Player {player}", f"player {player}", False) for player in players)
    key_rows = ((hash_key(f"{player:032x}"), player) for player in players)
    puzzle_rows = ((p.id, str(p.day), p.size, p.level, 0) for p in solves)
    with database.writing() as connection:
        for table, columns, rows in (
            ("players", "name, folded_name, hidden", player_rows),
            ("player_keys", "key_hash, player_id", key_rows),
            ("puzzles", "id, date, size, level, count", puzzle_rows),
            ("solves", "player_id, puzzle_id, ms, hidden", solve_rows),
        ):
            cursor = connection.connection.cursor()
            if database.file:
                blanks = ", ".join("?" for _ in columns.split(","))
                cursor.executemany(f"INSERT INTO {table} ({columns}) VALUES ({blanks})", rows)
            else:
                with cursor.copy(f"COPY {table} ({columns}) FROM STDIN") as copy:
                    for row in rows:
                        copy.write_row(row)
        for width in tallies.WIDTHS:
            connection.execute(text(TALLIES.format(width)))
        connection.execute(text(BESTS))
        if not database.file:
            # As PostgreSQL does by itself while a table grows.
            connection.execute(text("ANALYZE"))
        for puzzle in solves:
            tallies.summarise(connection, puzzle.id)
