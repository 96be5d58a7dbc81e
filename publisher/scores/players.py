"""Every change to players and their times. Each change runs inside `Database.writing`."""

from hashlib import sha256
from typing import NamedTuple

from sqlalchemy import Connection, text

from publisher.scores.messages import Rank, Refusal
from publisher.scores.names import RefusedNames, fold, name_refused
from publisher.scores.puzzles import PublicPuzzle
from publisher.scores.tallies import count_times, rank_of

_FIND = text("SELECT id, name, hidden FROM players WHERE key_hash = :key_hash")
_JOIN = text("""
    INSERT INTO players (key_hash, name, folded_name, hidden)
    VALUES (:key_hash, :name, :folded, false) RETURNING id
""")
_RENAME = text("UPDATE players SET name = :name, folded_name = :folded WHERE id = :player")
_NAME_IS_HIDDEN = text("SELECT 1 FROM hidden_names WHERE folded_name = :folded")
_HIDDEN_NAMES = text("SELECT folded_name FROM hidden_names")
_TIME = text("SELECT ms FROM solves WHERE player_id = :player AND puzzle_id = :puzzle")
_TIMES = text("SELECT puzzle_id, ms FROM solves WHERE player_id = :player")
_ADD_PUZZLE = text("""
    INSERT INTO puzzles (id, date, size, level, count) VALUES (:puzzle, :date, :size, :level, 0)
    ON CONFLICT DO NOTHING
""")
_ADD_SOLVE = text("""
    INSERT INTO solves (player_id, puzzle_id, ms, hidden)
    VALUES (:player, :puzzle, :ms, :hidden) RETURNING id
""")
_ADD_BEST = text("""
    INSERT INTO bests (player_id, size, level, ms, date, solve_id, hidden)
    VALUES (:player, :size, :level, :ms, :date, :solve, :hidden)
    ON CONFLICT (player_id, size, level) DO UPDATE
    SET ms = excluded.ms, date = excluded.date, solve_id = excluded.solve_id
    WHERE excluded.ms < bests.ms
""")
_PLAYER_COLUMNS = {"bests": "player_id", "solves": "player_id", "players": "id"}
"""The tables that hold a player's rows, in an order in which those can be deleted."""


class Player(NamedTuple):
    id: int
    name: str
    hidden: bool


class Moderated(NamedTuple):
    """What `set_hidden` found."""

    players: int
    times: int
    name_was_hidden: bool


def hash_key(key: str) -> str:
    """A key is 128 random bits or more, so it needs no salt and no slow hash."""
    return sha256(key.lower().encode()).hexdigest()


def _find_player(connection: Connection, key_hash: str) -> Player | None:
    row = connection.execute(_FIND, {"key_hash": key_hash}).first()
    return Player(row.id, row.name, bool(row.hidden)) if row else None


def add_solve(
    connection: Connection, key_hash: str, name: str, puzzle: PublicPuzzle, ms: int
) -> tuple[bool, Rank]:
    """Whether the time is the player's first for this puzzle, and the rank of their first."""
    player = _find_player(connection, key_hash)
    if player is None:
        player = _join(connection, key_hash, name)
    elif first := connection.scalar(_TIME, {"player": player.id, "puzzle": puzzle.id}):
        return False, rank_of(connection, puzzle.id, first, player.hidden)
    else:
        _set_name(connection, player, name)

    row = {
        "player": player.id,
        "hidden": player.hidden,
        "puzzle": puzzle.id,
        "date": str(puzzle.day),
        "size": puzzle.size,
        "level": puzzle.level,
        "ms": ms,
    }
    connection.execute(_ADD_PUZZLE, row)
    connection.execute(_ADD_BEST, row | {"solve": connection.scalar(_ADD_SOLVE, row)})
    if not player.hidden:
        count_times(connection, {puzzle.id: ms}, +1)
    return True, rank_of(connection, puzzle.id, ms, player.hidden)


def name_of(connection: Connection, key_hash: str) -> str | None:
    player = _find_player(connection, key_hash)
    return player.name if player else None


def rename(connection: Connection, key_hash: str, name: str) -> None:
    player = _find_player(connection, key_hash)
    if player is None:
        raise Refusal(404, "This player has no times here.")
    _set_name(connection, player, name)


def delete(connection: Connection, key_hash: str) -> None:
    player = _find_player(connection, key_hash)
    if player is None:
        return
    if not player.hidden:
        count_times(connection, _times_of(connection, player.id), -1)
    for table, column in _PLAYER_COLUMNS.items():
        connection.execute(text(f"DELETE FROM {table} WHERE {column} = :id"), {"id": player.id})


def set_hidden(connection: Connection, name: str, hidden: bool) -> Moderated:
    """Hide or show everyone who has this name. While it is hidden, nobody else can take it."""
    # Bytes that are not text can match no name, and no database would take them.
    named = {"folded": fold(name.encode(errors="replace").decode())}
    name_was_hidden = bool(connection.scalar(_NAME_IS_HIDDEN, named))
    found = connection.execute(
        text("SELECT id, hidden FROM players WHERE folded_name = :folded"), named
    ).all()
    connection.execute(text("DELETE FROM hidden_names WHERE folded_name = :folded"), named)
    if hidden and (found or name_was_hidden):
        connection.execute(text("INSERT INTO hidden_names (folded_name) VALUES (:folded)"), named)

    time_count = 0
    for player_id, was_hidden in found:
        times = _times_of(connection, player_id)
        time_count += len(times)
        if bool(was_hidden) == hidden:
            continue
        count_times(connection, times, -1 if hidden else +1)
        for table, column in _PLAYER_COLUMNS.items():
            change = text(f"UPDATE {table} SET hidden = :hidden WHERE {column} = :id")
            connection.execute(change, {"hidden": hidden, "id": player_id})
    return Moderated(len(found), time_count, name_was_hidden)


def _join(connection: Connection, key_hash: str, name: str) -> Player:
    _check_not_hidden(connection, name)
    row = {"key_hash": key_hash, "name": name, "folded": fold(name)}
    return Player(connection.execute(_JOIN, row).scalar_one(), name, hidden=False)


def _set_name(connection: Connection, player: Player, name: str) -> None:
    # A hidden player keeps the name under which the publisher hid them, and can show them again.
    if name != player.name and not player.hidden:
        _check_not_hidden(connection, name)
        connection.execute(_RENAME, {"player": player.id, "name": name, "folded": fold(name)})


def _check_not_hidden(connection: Connection, name: str) -> None:
    if name in RefusedNames(connection.scalars(_HIDDEN_NAMES)):
        raise name_refused()


def _times_of(connection: Connection, player_id: int) -> dict[int, int]:
    return {row.puzzle_id: row.ms for row in connection.execute(_TIMES, {"player": player_id})}
