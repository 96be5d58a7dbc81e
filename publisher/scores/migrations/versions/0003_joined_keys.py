"""Schema 3: a player has any number of keys, and a name has the moment when it was typed."""

from alembic import op
from sqlalchemy import BigInteger, Column, ForeignKey, Text

revision = "3"
down_revision = "2"


def upgrade() -> None:
    op.execute("CREATE TEMPORARY TABLE old_players AS SELECT * FROM players")
    # SQLite drops a column by making the table again, which it allows while no row refers to it.
    if is_sqlite := op.get_bind().dialect.name == "sqlite":
        op.execute("PRAGMA defer_foreign_keys = ON")
        op.execute("DELETE FROM players")
    with op.batch_alter_table("players") as players:
        players.drop_column("key_hash")
        players.add_column(Column("named_ms", BigInteger, nullable=False, server_default="0"))
    if is_sqlite:
        op.execute("INSERT INTO players SELECT id, name, folded_name, hidden, 0 FROM old_players")

    # A key has either a player, or the moment when its player was deleted.
    op.create_table(
        "player_keys",
        Column("key_hash", Text, primary_key=True),
        Column("player_id", BigInteger, ForeignKey("players.id"), index=True),
        Column("deleted_ms", BigInteger),
    )
    op.execute("INSERT INTO player_keys SELECT key_hash, id, NULL FROM old_players")
    op.execute("DROP TABLE old_players")
