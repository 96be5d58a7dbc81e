"""Every change to players and their times. Each change runs inside `Database.writing`.

A name that was given up must never return, whichever browser comes online with it, however late.
So a name counts only if it was typed after the player's present name, and after any deletion.
"""

import time
from hashlib import sha256
from typing import NamedTuple

from sqlalchemy import Connection, text

from publisher.scores.messages import Rank, Refusal
from publisher.scores.names import RefusedNames, fold, name_refused
from publisher.scores.puzzles import PublicPuzzle
from publisher.scores.tallies import count_times, rank_of
from publisher.support.errors import PublisherError

_PLAYERS = "SELECT id, name, folded_name, named_ms, hidden FROM players"
_FIND = text(f"{_PLAYERS} JOIN player_keys ON player_id = id WHERE key_hash = :key_hash")
_ADD_PLAYER = text("""
    INSERT INTO players (name, folded_name, named_ms, hidden)
    VALUES (:name, :folded, :named_ms, false) RETURNING id
""")
_RENAME = text("""
    UPDATE players SET name = :name, folded_name = :folded, named_ms = :named_ms WHERE id = :id
""")
_DELETED_MS = text("SELECT deleted_ms FROM player_keys WHERE key_hash = :key_hash")
_ADD_KEY = text("INSERT INTO player_keys VALUES (:key_hash, :id, :now) ON CONFLICT DO NOTHING")
_MOVE_KEYS = text("UPDATE player_keys SET player_id = :to, deleted_ms = :now WHERE player_id = :id")
_HIDE_NAME = text("INSERT INTO hidden_names VALUES (:folded) ON CONFLICT DO NOTHING")
_SHOW_NAME = text("DELETE FROM hidden_names WHERE folded_name = :folded")
_HIDDEN_NAMES = text("SELECT folded_name FROM hidden_names")
_TIME = text("SELECT ms FROM solves WHERE player_id = :player AND puzzle_id = :puzzle")
_TIMES = text("SELECT puzzle_id, ms FROM solves WHERE player_id = :player")
_SOLVES_OF_BOTH = text("""
    SELECT solves.id AS solve, puzzle_id AS puzzle, ms, hidden, date, size, level
    FROM solves JOIN puzzles ON puzzles.id = puzzle_id
    WHERE player_id IN (:id, :to) ORDER BY solves.id
""")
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
    folded: str
    """What `set_hidden` finds them by. While they are hidden, it does not follow their name."""
    named_ms: int
    hidden: bool


def hash_key(key: str) -> str:
    """A key is 128 random bits or more, so it needs no salt and no slow hash."""
    return sha256(key.lower().encode()).hexdigest()


def now_ms() -> int:
    return time.time_ns() // 1_000_000


def _find_player(connection: Connection, key_hash: str) -> Player | None:
    row = connection.execute(_FIND, {"key_hash": key_hash}).first()
    return Player(*row) if row else None


def join_and_name(
    connection: Connection, key_hashes: list[str], name: str | None, named_ms: int
) -> tuple[Player | None, list[str]]:
    """Make the keys one player's, and give that player and the keys that have been deleted."""
    moments = {key: connection.scalar(_DELETED_MS, {"key_hash": key}) for key in key_hashes}
    deleted = {key: moment for key, moment in moments.items() if moment}
    player = None
    for key_hash in key_hashes:
        if found := _find_player(connection, key_hash):
            player = _join(connection, player, found) if player else found

    latest_change = max([player.named_ms if player else 0, *deleted.values()])
    if name and named_ms >= latest_change and len(deleted) < len(moments):
        player = _set_name(connection, player, name, named_ms)
    if player:
        keys = [{"key_hash": key, "id": player.id, "now": None} for key in key_hashes]
        connection.execute(_ADD_KEY, keys)
    return player, list(deleted)


def add_solve(
    connection: Connection, key_hash: str, name: str | None, puzzle: PublicPuzzle, ms: int
) -> tuple[bool, Rank]:
    """Whether the time is the player's first for this puzzle, and the rank of their first."""
    player = _find_player(connection, key_hash)
    if player and (first := connection.scalar(_TIME, {"player": player.id, "puzzle": puzzle.id})):
        return False, rank_of(connection, puzzle.id, first, player.hidden)
    if name:
        # A time that brings its own name may use a deleted key again.
        connection.execute(text("DELETE FROM player_keys WHERE key_hash = :key"), {"key": key_hash})
        player = _set_name(connection, player, name, now_ms())
        connection.execute(_ADD_KEY, {"key_hash": key_hash, "id": player.id, "now": None})
    if player is None:
        raise Refusal(404, "This player has no name here.")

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


def delete(connection: Connection, key_hash: str) -> None:
    """Even an unknown key is marked, since its first name may be waiting in another browser."""
    connection.execute(_ADD_KEY, {"key_hash": key_hash, "id": None, "now": now_ms()})
    if player := _find_player(connection, key_hash):
        _set_times_hidden(connection, player, True)
        connection.execute(_MOVE_KEYS, {"id": player.id, "to": None, "now": now_ms()})
        _delete_rows(connection, player)


def set_hidden(connection: Connection, name: str, hidden: bool) -> list[int]:
    """Hide or show everyone who has this name, and give how many times each of them has.

    While the name is hidden, nobody else can take it.
    """
    # Bytes that are not text can match no name, and no database would take them.
    named = {"folded": fold(name.encode(errors="replace").decode())}
    rows = connection.execute(text(f"{_PLAYERS} WHERE folded_name = :folded"), named)
    found = [Player(*row) for row in rows]
    if not found and named["folded"] not in connection.scalars(_HIDDEN_NAMES).all():
        raise PublisherError(
            f"no player is called {name!r:.60}; to keep a name out, add it to refused_names"
        )
    connection.execute(_HIDE_NAME if hidden else _SHOW_NAME, named)
    for player in found:
        _set_times_hidden(connection, player, hidden)
        if not hidden:
            connection.execute(_RENAME, player._asdict() | {"folded": fold(player.name)})
    return [len(_times_of(connection, player)) for player in found]


def _join(connection: Connection, one: Player, other: Player) -> Player:
    """The later name stays, and the first time for each puzzle. If one was hidden, both are."""
    if one.id == other.id:
        return one
    kept, gone = (other, one) if other.named_ms > one.named_ms else (one, other)
    if gone.hidden and not kept.hidden:
        _set_times_hidden(connection, kept, True)
        kept = kept._replace(hidden=True, folded=gone.folded)
        connection.execute(_RENAME, kept._asdict())
    _set_times_hidden(connection, gone, bool(kept.hidden))

    both = {"id": gone.id, "to": kept.id, "now": None}
    connection.execute(text("DELETE FROM bests WHERE player_id = :to"), both)
    timed = set()
    for row in connection.execute(_SOLVES_OF_BOTH, both).all():
        if row.puzzle in timed:
            connection.execute(text("DELETE FROM solves WHERE id = :solve"), row._asdict())
            count_times(connection, {} if kept.hidden else {row.puzzle: row.ms}, -1)
        else:
            connection.execute(_ADD_BEST, row._asdict() | {"player": kept.id})
        timed.add(row.puzzle)
    connection.execute(text("UPDATE solves SET player_id = :to WHERE player_id = :id"), both)
    connection.execute(_MOVE_KEYS, both)
    _delete_rows(connection, gone)
    return kept


def _set_name(connection: Connection, player: Player | None, name: str, named_ms: int) -> Player:
    """The first name makes the player."""
    is_new = not player or name != player.name
    if is_new and name in RefusedNames(connection.scalars(_HIDDEN_NAMES)):
        raise name_refused()
    folded = player.folded if player and player.hidden else fold(name)
    row = {"name": name, "folded": folded, "named_ms": named_ms}
    if player is None:
        return Player(connection.scalar(_ADD_PLAYER, row), name, folded, named_ms, hidden=False)
    connection.execute(_RENAME, row | {"id": player.id})
    return Player(player.id, name, folded, named_ms, player.hidden)


def _set_times_hidden(connection: Connection, player: Player, hidden: bool) -> None:
    if player.hidden != hidden:
        count_times(connection, _times_of(connection, player), -1 if hidden else +1)
        for table, column in _PLAYER_COLUMNS.items():
            change = text(f"UPDATE {table} SET hidden = :hidden WHERE {column} = :id")
            connection.execute(change, {"hidden": hidden, "id": player.id})


def _delete_rows(connection: Connection, player: Player) -> None:
    for table, column in _PLAYER_COLUMNS.items():
        connection.execute(text(f"DELETE FROM {table} WHERE {column} = :id"), {"id": player.id})


def _times_of(connection: Connection, player: Player) -> dict[int, int]:
    return {row.puzzle_id: row.ms for row in connection.execute(_TIMES, {"player": player.id})}
