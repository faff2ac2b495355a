"""Running totals for careers, so that reading one does not read all of a player's games."""

import sqlalchemy as sa
from alembic import op

revision = "0010"
down_revision = "0009"


def upgrade() -> None:
    totals = ("games", "wins", "places", "penalty", "chips", "deals")
    op.create_table(
        "careers",
        sa.Column("player_id", sa.Text, sa.ForeignKey("players.id"), primary_key=True),
        sa.Column("with_people", sa.Boolean, primary_key=True),
        *(sa.Column(name, sa.BigInteger, nullable=False) for name in totals),
    )
    # A damaged row must not stop the upgrade. `sevens audit` reports it.
    op.execute("""
        INSERT INTO careers
        SELECT player_id, with_people, count(*), count(*) FILTER (WHERE place = 1),
            coalesce(sum(place), 0), coalesce(sum(penalty), 0), coalesce(sum(chips), 0),
            coalesce(sum(deals), 0)
        FROM (
            SELECT player_id, coalesce(people, 0) > 1 AS with_people, penalty, chips, deals,
                CASE WHEN resigned THEN seats ELSE place END AS place
            FROM members
            WHERE status = 'finished' AND place IS NOT NULL
                AND NOT EXISTS (SELECT 1 FROM voids WHERE voids.game_key = members.game_key)
                AND EXISTS (SELECT 1 FROM players WHERE players.id = members.player_id)
        ) AS results
        GROUP BY player_id, with_people
    """)
