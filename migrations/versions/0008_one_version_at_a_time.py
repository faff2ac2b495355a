"""One outbox, the foreign keys that were left out, and the lobby's order.

Earlier releases could serve side by side, and left rows for background work to complete. This
completes them all, so that no later program needs to.
"""

import hashlib
import json
from collections import defaultdict
from collections.abc import Sequence
from contextlib import suppress
from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0008"
down_revision = "0007"

_ERASED = "(SELECT id FROM players WHERE erased)"
_UNDATED = "ended_at = 0 AND status IN ('finished', 'cancelled')"
# A damaged log must not stop the upgrade. `sevens audit` reports it.
_DAMAGED = (ValueError, TypeError, LookupError, AttributeError, ArithmeticError)


def upgrade() -> None:
    _finish_erasures()
    _gather_seat_events()
    _complete_members()
    _end_overtaken_reservations()
    op.drop_table("seat_events")
    _mark_fully_reserved_games()
    _complete_club_games()
    _make_lost_searches_due()
    _add_foreign_keys()
    _merge_receivers_and_outboxes()
    _rank_the_lobby()
    op.create_table(
        "invitation_counts",
        sa.Column("player_id", sa.Text, sa.ForeignKey("players.id"), primary_key=True),
        sa.Column("host_id", sa.Text, sa.ForeignKey("players.id"), primary_key=True),
        sa.Column("told_at", sa.Text, nullable=False),
    )
    op.create_index("invitation_counts_by_host", "invitation_counts", ["host_id"])


def _rows(query: str) -> Sequence[Any]:
    return op.get_bind().execute(sa.text(query)).all()


def _for_each(rows: Sequence[dict[str, Any]], statement: str) -> None:
    if rows:
        op.get_bind().execute(sa.text(statement), rows)


def _last_event_at(game_key: str) -> str:
    return f"(SELECT at FROM events WHERE game_key = {game_key} ORDER BY version DESC LIMIT 1)"


def _finish_erasures() -> None:
    for table in (
        *("codes", "tokens", "absences", "plans", "invitations", "declines", "memberships"),
        *("notices", "feeds", "webhooks", "subscriptions"),
    ):
        op.execute(f"DELETE FROM {table} WHERE player_id IN {_ERASED}")
    op.execute(f"DELETE FROM declines WHERE host_id IN {_ERASED}")
    op.execute(f"UPDATE remedies SET reason = '' WHERE subject IN {_ERASED}")
    op.execute(f"""
        UPDATE clubs SET organiser = (
            SELECT player_id FROM memberships WHERE club_key = clubs.key ORDER BY key LIMIT 1
        )
        WHERE organiser IN {_ERASED}
    """)


def _gather_seat_events() -> None:
    """The few events that the next two steps count, so that each log is read only once.

    An action is a letter for the type (join, leave or resign), a letter for who acted, and a seat.
    """
    op.execute(f"""
        CREATE TABLE seat_events AS SELECT game_key, action FROM events
        WHERE substr(action, 1, 1) IN ('J', 'L', 'R') AND game_key IN (
            SELECT game_key FROM members WHERE {_UNDATED} UNION SELECT game_key FROM invitations
        )
    """)
    op.create_index("seat_events_by_game", "seat_events", ["game_key"])
    op.execute("ANALYZE seat_events")


def _count_events(table: str, pattern: str) -> str:
    own = f"game_key = {table}.game_key AND action LIKE {pattern}"
    return f"(SELECT count(*) FROM seat_events WHERE {own})"


def _complete_members() -> None:
    of_the_game = "game_key = members.game_key"
    results = {
        "resigned": _count_events("members", "'R_' || members.seat") + " > 0",
        "seats": _count_events("members", "'J%'") + " - " + _count_events("members", "'L%'"),
        "people": f"(SELECT count(seat) FROM members AS others WHERE {of_the_game})",
        "deals": f"(SELECT count(*) FROM deal_secrets WHERE {of_the_game})",
    }
    if_placed = (
        f"{name} = CASE WHEN place > 0 THEN {value} END" for name, value in results.items()
    )
    op.execute(f"""
        UPDATE members
        SET ended_at = coalesce({_last_event_at("members.game_key")}, 1), {", ".join(if_placed)}
        WHERE {_UNDATED}
    """)
    op.drop_index("members_undated")


def _end_overtaken_reservations() -> None:
    """The first release gave seats away without looking at reservations."""
    op.execute("""
        DELETE FROM invitations
        WHERE EXISTS (SELECT 1 FROM games WHERE key = game_key AND status <> 'waiting')
    """)
    joins, leaves = (
        _count_events("invitations", f"'{kind}_' || invitations.seat") for kind in "JL"
    )
    op.execute(f"""
        UPDATE invitations SET seat = NULL
        WHERE {joins} > {leaves} OR EXISTS (
            SELECT 1 FROM members
            WHERE game_key = invitations.game_key AND player_id = invitations.player_id
                AND members.seat IS NOT NULL
        )
    """)


def _mark_fully_reserved_games() -> None:
    games = _rows("""
        SELECT key, details,
            (SELECT count(seat) FROM invitations WHERE game_key = key)
            + (SELECT count(*) FROM events WHERE game_key = key AND action LIKE 'J%')
            - (SELECT count(*) FROM events WHERE game_key = key AND action LIKE 'L%')
        FROM games JOIN events ON game_key = key AND events.version = 1
        WHERE status = 'waiting' AND (is_reserved OR key IN (SELECT game_key FROM invitations))
    """)
    marks = []
    for key, created, spoken_for in games:
        with suppress(*_DAMAGED):
            seats = len(json.loads(created)["rules"]["chips"])
            marks.append({"key": key, "is_reserved": spoken_for == seats})
    _for_each(marks, "UPDATE games SET is_reserved = :is_reserved WHERE key = :key")


def _complete_club_games() -> None:
    """The results of those that the first release ended, in the form of `app.clubs.tally`."""
    unnoted = """
        SELECT game_key FROM club_games JOIN games ON key = game_key
        WHERE ended_at IS NULL AND status IN ('finished', 'cancelled')
    """
    people = defaultdict(list)
    for member in _rows(
        f"SELECT * FROM members WHERE place > 0 AND game_key IN ({unnoted}) ORDER BY seat"
    ):
        people[member.game_key].append(member)
    endings = []
    for key, at, effects in _rows(f"""
        SELECT game_key, at, effects FROM events JOIN games ON key = game_key
        WHERE events.version = games.version AND key IN ({unnoted})
    """):
        with suppress(*_DAMAGED):
            ids = " ".join(member.player_id for member in people[key])
            result = _result(people[key], effects) if len(people[key]) > 1 else None
            endings.append({"key": key, "at": at, "people": ids, "result": result})
    _for_each(
        endings,
        "UPDATE club_games SET ended_at = :at, people = :people, result = :result "
        "WHERE game_key = :key",
    )
    # A checkpoint could lack these results. Standings are computed again without one.
    _for_each(
        endings,
        "DELETE FROM checkpoints "
        "WHERE club_key = (SELECT club_key FROM club_games WHERE game_key = :key)",
    )


def _result(people: Sequence[Any], last_effects: str) -> str:
    share = 1 / json.loads(last_effects)[-1]["places"].count(1)
    wins = [share if each.place == 1 and not each.resigned else 0 for each in people]
    return json.dumps(
        [
            [each.player_id, each.place, win, each.penalty, each.deals]
            for each, win in zip(people, wins, strict=True)
        ]
    )


def _make_lost_searches_due() -> None:
    """The first release put an expert's turn off to its deadline, as if it were a person's."""
    op.execute(f"""
        UPDATE games SET due_at = coalesce({_last_event_at("games.key")}, due_at)
        WHERE turn IS NOT NULL
            AND NOT EXISTS (SELECT 1 FROM members WHERE game_key = games.key AND seat = games.turn)
    """)


def _add_foreign_keys() -> None:
    op.drop_index("tokens_by_player")
    op.create_index("tokens_by_player", "tokens", ["player_id", "id"], unique=True)
    op.execute("""
        DELETE FROM codes WHERE NOT EXISTS
            (SELECT 1 FROM tokens WHERE tokens.player_id = codes.player_id AND id = token_id)
    """)
    with op.batch_alter_table("codes") as codes:
        columns = ["player_id", "token_id"], ["player_id", "id"]
        codes.create_foreign_key("codes_token_fkey", "tokens", *columns, ondelete="CASCADE")
    for table, column, target in [
        ("declines", "host_id", "players"),
        ("club_games", "game_id", "games"),
        ("notices", "game_id", "games"),
    ]:
        with op.batch_alter_table(table) as altering:
            altering.create_foreign_key(f"{table}_{column}_fkey", target, [column], ["id"])
    op.create_index("declines_by_host", "declines", ["host_id"])


def _merge_receivers_and_outboxes() -> None:
    _create_receivers()
    shared = "player_id, url, secret, site, last_at, last_status, last_error"
    # Discord's pauses were read as seconds where it gave milliseconds, so they are dropped.
    op.execute(f"""
        INSERT INTO receivers ({shared}, destination, format, types, disabled_at, paused_until)
        SELECT {shared}, '', format, types, disabled_at,
            CASE WHEN format <> 'discord' THEN paused_until END
        FROM webhooks
    """)
    # Where several tokens have subscribed one browser, it belongs to the newest.
    op.execute(f"""
        INSERT INTO receivers ({shared}, destination, format, token_id, public_key, paused_until)
        SELECT {shared}, '', 'push', token_id, public_key, paused_until FROM (
            SELECT subscriptions.*,
                row_number() OVER (PARTITION BY url, secret ORDER BY tokens.key DESC) AS number
            FROM subscriptions JOIN tokens ON tokens.id = token_id AND digest IS NOT NULL
        ) AS subscribed
        WHERE number = 1
    """)
    _for_each(
        [
            {"key": row.key, "destination": _destination(row)}
            for row in _rows("SELECT key, player_id, format, url FROM receivers")
        ],
        "UPDATE receivers SET destination = :destination WHERE key = :key",
    )
    kept = "id, body, created_at, due_at, attempts, turn_in"
    op.execute(f"""
        CREATE TABLE undelivered AS
        SELECT key, {kept} FROM outbox JOIN receivers USING (player_id) WHERE format <> 'push'
        UNION ALL SELECT key, {kept} FROM push_outbox JOIN receivers USING (token_id)
    """)
    for table in ("outbox", "push_outbox", "webhooks", "subscriptions"):
        op.drop_table(table)
    _create_outbox()
    op.execute(f"INSERT INTO outbox (receiver_key, {kept}) SELECT key, {kept} FROM undelivered")
    op.drop_table("undelivered")


def _destination(receiver: Any) -> str:
    owner = receiver.player_id if receiver.format == "standard" else ""
    return hashlib.sha256(f"{owner} {receiver.url}".encode()).hexdigest()


def _create_receivers() -> None:
    op.create_table(
        "receivers",
        sa.Column("key", sa.Integer, primary_key=True),
        sa.Column("player_id", sa.Text, sa.ForeignKey("players.id"), nullable=False),
        sa.Column("token_id", sa.Text),
        sa.Column("format", sa.Text, nullable=False),
        sa.Column("url", sa.Text, nullable=False),
        sa.Column("destination", sa.Text, nullable=False),
        sa.Column("secret", sa.Text, nullable=False),
        sa.Column("public_key", sa.Text),
        sa.Column("types", sa.Text),
        sa.Column("site", sa.Text, nullable=False),
        sa.Column("last_at", sa.BigInteger),
        sa.Column("last_status", sa.SmallInteger),
        sa.Column("last_error", sa.Text),
        sa.Column("disabled_at", sa.BigInteger),
        sa.Column("paused_until", sa.BigInteger),
        sa.ForeignKeyConstraint(
            ["player_id", "token_id"], ["tokens.player_id", "tokens.id"], ondelete="CASCADE"
        ),
    )
    op.create_index("receivers_by_player", "receivers", ["player_id"])
    op.create_index("receivers_by_destination", "receivers", ["destination"])


def _create_outbox() -> None:
    receiver = sa.ForeignKey("receivers.key", ondelete="CASCADE")
    op.create_table(
        "outbox",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("receiver_key", sa.Integer, receiver, nullable=False),
        sa.Column("body", sa.Text, nullable=False),
        sa.Column("created_at", sa.BigInteger, nullable=False),
        sa.Column("due_at", sa.BigInteger, nullable=False),
        sa.Column("attempts", sa.SmallInteger, nullable=False),
        sa.Column("turn_in", sa.Integer, sa.ForeignKey("games.key")),
    )
    op.create_index("outbox_by_due_at", "outbox", ["due_at"])
    op.create_index("outbox_by_receiver", "outbox", ["receiver_key"])


def _rank_the_lobby() -> None:
    for index in ("listed", "listed_by_status", "standard", "standard_by_status"):
        op.drop_index(f"games_{index}")
    op.add_column(
        "games", sa.Column("lobby_rank", sa.SmallInteger, nullable=False, server_default="0")
    )
    op.add_column(
        "members", sa.Column("is_host", sa.Boolean, nullable=False, server_default=sa.false())
    )
    op.execute("""
        UPDATE members SET is_host = true WHERE EXISTS (
            SELECT 1 FROM events WHERE game_key = members.game_key AND version = 1
                AND details LIKE '%"host":"' || player_id || '"%'
        )
    """)
    op.execute("""
        UPDATE games SET lobby_rank = -1 WHERE key IN (
            SELECT key FROM (
                SELECT key, row_number() OVER (
                    PARTITION BY player_id, games.status ORDER BY key DESC
                ) AS number
                FROM games JOIN members ON game_key = key
                WHERE is_host AND listed
            ) AS numbered
            WHERE number > 10
        )
    """)
    op.execute("CREATE INDEX lobby ON games (ruleset, status, lobby_rank, key) WHERE listed")
