"""Snapshots of games' states, and a plainer name for the metadata revision.

A game that has no snapshot is replayed from its first event, so none is made here.
"""

import sqlalchemy as sa
from alembic import op

revision = "0009"
down_revision = "0008"


def upgrade() -> None:
    game = sa.ForeignKey("games.key")
    op.create_table(
        "snapshots",
        sa.Column("game_key", sa.Integer, game, primary_key=True, autoincrement=False),
        sa.Column("version", sa.Integer, nullable=False),
        sa.Column("state", sa.LargeBinary, nullable=False),
    )
    op.execute("ALTER TABLE games RENAME COLUMN stamp TO metadata_revision")
