"""Schema 2: a folded name also loses its accents, spacing and punctuation."""

from alembic import op
from sqlalchemy import text

from publisher.scores.names import fold

revision = "2"
down_revision = "1"


def upgrade() -> None:
    connection = op.get_bind()
    changes = [
        {"id": player, "folded": folded}
        for player, name, before in connection.execute(
            text("SELECT id, name, folded_name FROM players")
        )
        if (folded := fold(name)) != before
    ]
    if changes:
        connection.execute(text("UPDATE players SET folded_name = :folded WHERE id = :id"), changes)

    hidden = set(map(fold, connection.scalars(text("SELECT folded_name FROM hidden_names"))))
    connection.execute(text("DELETE FROM hidden_names"))
    for folded in hidden:
        connection.execute(text("INSERT INTO hidden_names VALUES (:folded)"), {"folded": folded})
