"""A chat webhook's language, and an index that tells whether a game is a rematch."""

import sqlalchemy as sa
from alembic import op

revision = "0011"
down_revision = "0010"


def upgrade() -> None:
    op.add_column("receivers", sa.Column("language", sa.Text, nullable=False, server_default="en"))
    op.create_index("rematches_by_successor", "rematches", ["successor_key"])
