"""Gives players a long history in seconds, by copying the rows of one finished game in SQL.

The copies count in careers, standings and feeds. They have no logs, so they are not listed in the
lobby, and a database that holds them fails its audit.
"""

import json
from contextlib import closing

import psycopg

from app.clubs.store import ledger
from app.db.database import Database
from app.db.tables import metadata
from app.games.careers import audit_careers

# For each table: which rows are copied, and the columns in which a copy differs.
_COPIED = {
    "members": ("game_key = %(key)s", {"game_key": "copy_key", "ended_at": "ended_at - number"}),
    "club_games": (
        "game_key = %(key)s",
        {"game_key": "copy_key", "game_id": "copy_id", "ended_at": "ended_at - number"},
    ),
    "notices": ("game_id = %(id)s", {"id": "md5(id || copy_id)", "game_id": "copy_id"}),
    "games": ("key = %(key)s", {"key": "copy_key", "id": "copy_id", "listed": "false"}),
}
_COPIES = """(
    SELECT number, %(last_key)s + number AS copy_key,
        translate(left(md5(%(id)s || number), 24), '0189', 'wxyz') AS copy_id
    FROM generate_series(1, %(copies)s) AS number
) AS copies"""


def copy_game(url: str, game_id: str, copies: int) -> None:
    with psycopg.connect(url, autocommit=True) as connection:
        # Checking foreign keys would take most of the time.
        connection.execute("SET session_replication_role = replica")
        [(key, last_key)] = connection.execute(
            "SELECT key, (SELECT max(key) FROM games) FROM games WHERE id = %s", [game_id]
        )
        given = {"id": game_id, "key": key, "last_key": last_key, "copies": copies}
        for table, (where, changed) in _COPIED.items():
            columns = metadata.tables[table].c.keys()
            values = ", ".join(changed.get(column, column) for column in columns)
            connection.execute(
                f"INSERT INTO {table} ({', '.join(columns)}) "
                f"SELECT {values} FROM {table}, {_COPIES} WHERE {where} ORDER BY number",
                given,
            )
        copied = connection.execute(
            "SELECT c.club_key, c.game_id, entry FROM club_games c, ledger "
            "WHERE c.game_key > %(last_key)s AND ledger.game_id = %(id)s",
            given,
        ).fetchall()
        connection.execute("SELECT setval('games_key_seq', max(key)) FROM games")
        connection.execute("VACUUM ANALYZE")
    if copied:
        with closing(Database.open(url)) as database, database.transaction() as writing:
            ledger.append(writing, copied[0][0], ((id, json.loads(text)) for _, id, text in copied))
    count_careers(url)


def count_careers(url: str) -> None:
    """Adds to careers' totals the finished games that were stored without a server."""
    with closing(Database.open(url)) as database:
        list(audit_careers(database, repair=True))
