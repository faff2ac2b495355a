"""OAuth grants, passkeys, apps' webhooks, a token's last use, and codes that can be sent again."""

import sqlalchemy as sa
from alembic import op

revision = "0012"
down_revision = "0011"


def upgrade() -> None:
    op.add_column("tokens", sa.Column("last_used_at", sa.BigInteger))
    op.add_column("codes", sa.Column("idempotency_digest", sa.LargeBinary))
    op.add_column(
        "receivers",
        sa.Column("belongs_to_app", sa.Boolean, nullable=False, server_default=sa.false()),
    )
    op.create_table(
        "grants",
        sa.Column("digest", sa.LargeBinary, primary_key=True),
        sa.Column("client_id", sa.Text, nullable=False),
        sa.Column("expires_at", sa.BigInteger, nullable=False),
        sa.Column("redirect_uri", sa.Text),
        sa.Column("code_challenge", sa.Text),
        sa.Column("user_code_digest", sa.LargeBinary),
        sa.Column("polled_at", sa.BigInteger),
        sa.Column("is_denied", sa.Boolean, nullable=False),
        sa.Column("player_id", sa.Text, sa.ForeignKey("players.id")),
        sa.Column("approving_token_id", sa.Text),
        sa.Column("made_token_id", sa.Text),
    )
    op.create_index("grants_by_user_code", "grants", ["user_code_digest"], unique=True)
    op.create_index("grants_by_expiry", "grants", ["expires_at"])
    op.create_index("grants_by_player", "grants", ["player_id"])
    op.create_table(
        "passkeys",
        sa.Column("key", sa.Integer, primary_key=True),
        sa.Column("id", sa.Text, nullable=False),
        sa.Column("player_id", sa.Text, sa.ForeignKey("players.id"), nullable=False),
        sa.Column("label", sa.Text, nullable=False),
        sa.Column("created_at", sa.BigInteger, nullable=False),
        sa.Column("last_used_at", sa.BigInteger),
        sa.Column("credential_id", sa.LargeBinary, nullable=False),
        sa.Column("public_key", sa.LargeBinary, nullable=False),
        sa.Column("sign_count", sa.BigInteger, nullable=False),
        sa.Column("host", sa.Text, nullable=False),
    )
    op.create_index("passkeys_by_credential", "passkeys", ["credential_id"], unique=True)
    op.create_index("passkeys_by_player", "passkeys", ["player_id", "key"])
    op.create_table(
        "challenges",
        sa.Column("digest", sa.LargeBinary, primary_key=True),
        sa.Column("expires_at", sa.BigInteger, nullable=False),
    )
    op.create_index("challenges_by_expiry", "challenges", ["expires_at"])
