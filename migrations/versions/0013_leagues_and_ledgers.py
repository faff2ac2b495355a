"""Leagues, notices about clubs, and a ledger for each club, in place of its stored results."""

import hashlib
import json
from collections.abc import Iterator
from datetime import datetime, timedelta
from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0013"
down_revision = "0012"


def upgrade() -> None:
    add_leagues()
    add_notices_of_clubs()
    create_ledgers()
    for key, club_id in rows("SELECT key, id FROM clubs"):
        number_games(key)
        fill_ledger(key, club_id)
    guard_ledgers()


def add_leagues() -> None:
    for table, column in [
        ("clubs", sa.Column("format", sa.Text, nullable=False, server_default="ladder")),
        ("clubs", flag("organiser_plays", sa.true())),
        ("clubs", sa.Column("accept_seconds", sa.Integer)),
        ("clubs", flag("is_entry_open", sa.true())),
        ("clubs", sa.Column("rounds_left", sa.Integer, nullable=False, server_default="0")),
        ("memberships", flag("is_provisional", sa.false())),
        ("rounds", sa.Column("request_digest", sa.LargeBinary)),
        ("rounds", sa.Column("seating", sa.Text, nullable=False, server_default="[]")),
        ("rounds", sa.Column("due_at", sa.BigInteger)),
        ("club_games", sa.Column("round", sa.Integer)),
        ("club_games", flag("is_struck", sa.false())),
    ]:
        op.add_column(table, column)  # type: ignore[arg-type]
    op.execute("CREATE INDEX rounds_by_due_at ON rounds (due_at) WHERE due_at IS NOT NULL")
    op.execute("CREATE INDEX club_games_struck ON club_games (club_key) WHERE is_struck")


def add_notices_of_clubs() -> None:
    with op.batch_alter_table("notices") as notices:
        notices.alter_column("game_id", nullable=True)
        notices.add_column(sa.Column("club_id", sa.Text))
        notices.add_column(sa.Column("member_id", sa.Text))
    op.execute("CREATE INDEX notices_by_member ON notices (member_id) WHERE member_id IS NOT NULL")


def create_ledgers() -> None:
    op.drop_index("club_games_by_ending", "club_games")
    op.execute("ALTER TABLE club_games DROP COLUMN result")
    op.drop_table("result_counts")
    op.execute("DELETE FROM checkpoints")
    op.execute("ALTER TABLE checkpoints RENAME COLUMN writes TO length")
    op.create_table(
        "ledger",
        sa.Column("club_key", sa.Integer, sa.ForeignKey("clubs.key"), primary_key=True),
        sa.Column("number", sa.Integer, primary_key=True),
        sa.Column("game_id", sa.Text, sa.ForeignKey("games.id"), nullable=False),
        sa.Column("entry", sa.Text, nullable=False),
    )
    op.create_table(
        "ledger_heads",
        sa.Column(
            "club_key",
            sa.Integer,
            sa.ForeignKey("clubs.key"),
            primary_key=True,
            autoincrement=False,
        ),
        sa.Column("length", sa.Integer, nullable=False),
        sa.Column("hash", sa.Text, nullable=False),
    )


def number_games(club_key: int) -> None:
    rounds = rows("SELECT number, games FROM rounds WHERE club_key = :club", club=club_key)
    tables = [{"round": number, "id": id} for number, games in rounds for id in games.split()]
    numbering = """UPDATE club_games SET round = :round
        WHERE game_key = (SELECT key FROM games WHERE id = :id)"""
    if tables:
        op.get_bind().execute(sa.text(numbering), tables)


def fill_ledger(club_key: int, club_id: str) -> None:
    previous, stored = club_id, list[dict[str, Any]]()
    for at, game_id, kind, facts in sorted(entries_of(club_key), key=lambda each: each[:3]):
        time = (datetime(1970, 1, 1) + timedelta(milliseconds=at)).isoformat("T", "milliseconds")
        number = len(stored) + 1
        entry = {"number": number, "at": f"{time}Z", "type": kind, "game": sha(game_id), **facts}
        previous = sha(previous + canon(entry))
        text = canon(entry | {"hash": previous})
        stored.append({"club": club_key, "number": number, "id": game_id, "entry": text})
    if stored:
        op.get_bind().execute(
            sa.text("INSERT INTO ledger VALUES (:club, :number, :id, :entry)"), stored
        )
    head = {"club": club_key, "length": len(stored), "hash": previous}
    op.get_bind().execute(sa.text("INSERT INTO ledger_heads VALUES (:club, :length, :hash)"), head)


def entries_of(club_key: int) -> Iterator[tuple[int, str, str, dict[str, Any]]]:
    """The results are read from the logs. One that is damaged is left for the audit to report."""
    games = """SELECT c.game_key, c.game_id, c.round, v.at FROM club_games c
        LEFT JOIN voids v ON v.game_key = c.game_key WHERE c.club_key = :club"""
    for key, game_id, round_number, voided_at in rows(games, club=club_key):
        if voided_at is not None:
            yield voided_at, game_id, "void", {}
        try:
            at, facts = result_of(key)
        except (ValueError, LookupError, TypeError):
            continue
        yield at, game_id, "result", facts | {"round": round_number, "absent": [], "newcomers": []}


def result_of(game_key: int) -> tuple[int, dict[str, Any]]:
    """Raise `LookupError` if the game is not finished."""
    log = rows(
        """SELECT at, action, hash, details, effects FROM events WHERE game_key = :key
        AND (details IS NOT NULL OR effects IS NOT NULL OR action LIKE 'R%') ORDER BY version""",
        key=game_key,
    )
    # An action's first letter is its type, and its third character is its seat.
    players = {int(e.action[2]): json.loads(e.details)["player"] for e in log if e.action[0] == "J"}
    ending = json.loads(log[-1].effects or "[]")[-1]
    return log[-1].at, {
        "log": bytes(log[-1].hash).hex(),
        "deals": json.loads(log[0].details)["rules"]["deals"],
        "players": [players[seat] for seat in range(len(ending["places"]))],
        "places": ending["places"],
        "penalties": ending["penalties"],
        "resigned": sorted(int(event.action[2]) for event in log if event.action[0] == "R"),
    }


def guard_ledgers() -> None:
    if op.get_bind().dialect.name == "postgresql":
        op.execute(
            "CREATE TRIGGER ledger_append_only BEFORE UPDATE OR DELETE OR TRUNCATE ON ledger "
            "FOR EACH STATEMENT EXECUTE FUNCTION refuse_change()"
        )
        return
    refuse = "BEGIN SELECT RAISE(ABORT, 'ledger is append-only'); END"
    op.execute(f"CREATE TRIGGER ledger_no_update BEFORE UPDATE ON ledger {refuse}")
    op.execute(f"CREATE TRIGGER ledger_no_delete BEFORE DELETE ON ledger {refuse}")
    op.execute(
        "CREATE TRIGGER ledger_no_replace BEFORE INSERT ON ledger WHEN EXISTS "
        f"(SELECT 1 FROM ledger WHERE club_key = NEW.club_key AND number = NEW.number) {refuse}"
    )


def flag(name: str, default: Any) -> sa.Column[bool]:
    return sa.Column(name, sa.Boolean, nullable=False, server_default=default)


def rows(query: str, **values: object) -> list[Any]:
    return list(op.get_bind().execute(sa.text(query), values))


def canon(value: object) -> str:
    return json.dumps(value, sort_keys=True, separators=(",", ":"), ensure_ascii=False)


def sha(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()
