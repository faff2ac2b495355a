"""Matchmaking, open players, blocks, and messages at the table."""

import sqlalchemy as sa
from alembic import op

revision = "0014"
down_revision = "0013"


def upgrade() -> None:
    op.add_column("games", sa.Column("pool", sa.Text))
    op.add_column("games", sa.Column("fill_at", sa.BigInteger))
    op.add_column("games", sa.Column("last_message", sa.Integer))
    has_room = "pool IS NOT NULL AND status = 'waiting' AND NOT is_reserved"
    _partial_index("games_by_pool", "games", ["pool", "fill_at", "key"], has_room)
    op.add_column("invitations", sa.Column("invited_by", sa.Text))
    _partial_index("invitations_by_sender", "invitations", ["invited_by"], "invited_by IS NOT NULL")
    op.create_table(
        "open_players",
        sa.Column("key", sa.Integer, primary_key=True),
        sa.Column("player_id", sa.Text, sa.ForeignKey("players.id"), nullable=False),
        sa.Column("active_at", sa.BigInteger, nullable=False),
    )
    op.create_index("open_players_by_player", "open_players", ["player_id"], unique=True)
    op.create_index("open_players_by_activity", "open_players", ["active_at", "key"])
    op.create_table(
        "blocks",
        sa.Column("key", sa.Integer, primary_key=True),
        sa.Column("player_id", sa.Text, sa.ForeignKey("players.id"), nullable=False),
        sa.Column("blocked_id", sa.Text, sa.ForeignKey("players.id"), nullable=False),
    )
    op.create_index("blocks_by_player", "blocks", ["player_id", "blocked_id"], unique=True)
    op.create_index("blocks_by_blocked", "blocks", ["blocked_id"])
    op.create_table(
        "messages",
        sa.Column("game_key", sa.Integer, sa.ForeignKey("games.key"), primary_key=True),
        sa.Column("number", sa.Integer, primary_key=True),
        sa.Column("player_id", sa.Text, sa.ForeignKey("players.id"), nullable=False),
        sa.Column("seat", sa.SmallInteger, nullable=False),
        sa.Column("text", sa.Text, nullable=False),
        sa.Column("at", sa.BigInteger, nullable=False),
        sa.Column("idempotency_digest", sa.LargeBinary),
        sa.Column("request_digest", sa.LargeBinary),
    )
    op.create_index("messages_by_player", "messages", ["player_id", "at"])
    op.create_index("messages_by_idempotency", "messages", ["idempotency_digest"], unique=True)
    op.create_table(
        "unread",
        sa.Column("player_id", sa.Text, sa.ForeignKey("players.id"), primary_key=True),
        sa.Column("game_key", sa.Integer, sa.ForeignKey("games.key"), primary_key=True),
        sa.Column("read_up_to", sa.Integer, nullable=False),
        sa.Column("newest", sa.Integer, nullable=False),
    )


def _partial_index(name: str, table: str, columns: list[str], condition: str) -> None:
    where = sa.text(condition)
    op.create_index(name, table, columns, postgresql_where=where, sqlite_where=where)
