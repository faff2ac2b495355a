"""How long migrating and backing up take: `python -m bench.upgrade`.

One three-deal game is played, and its rows are copied in SQL into the schema of each release.
"""

import subprocess
import tempfile
import time
from contextlib import closing
from pathlib import Path
from typing import Any

from sqlalchemy import MetaData, insert, select, text

from app.db.database import Database
from app.db.schema import migrate
from app.db.tables import members, metadata
from bench.installation import Installation
from bench.options import parser
from tests.support.postgres import Postgres, throwaway_postgres
from tests.support.server import SEVENS, environment

FULL_GAMES, SHORT_GAMES = 100_000, 20
RELEASES = {"1.0.0": "0001", "1.1.0": "0007"}
_KEY_OF = {"games": "key", "events": "game_key", "deal_secrets": "game_key", "members": "game_key"}
# A game's start and its end, for each of its players.
_ADD_NOTICES = text("""
    INSERT INTO notices (id, player_id, type, at, game_id, version, status, written_at)
    SELECT md5(player_id || key || type), player_id, type, 0, id, 1, 'finished', 0
    FROM members JOIN games ON key = game_key, unnest('{game_started,game_ended}'::text[]) AS type
""")


def _fill(url: str, revision: str, original: Installation, games: int) -> None:
    with closing(Database.open(url)) as old, closing(Database.open(original.url)) as source:
        migrate(old, revision)
        with old.transaction() as writing, source.connect() as reading:
            stored = MetaData()
            stored.reflect(writing)
            # Checking foreign keys would take most of the time.
            writing.exec_driver_sql("SET LOCAL session_replication_role = replica")
            for name in ("players", *_KEY_OF):
                columns = stored.tables[name].c.keys()
                rows = reading.execute(select(*metadata.tables[name].c[*columns])).mappings()
                writing.execute(insert(stored.tables[name]), list(map(dict, rows)))
                if name in _KEY_OF:
                    writing.execute(text(_copies_of(name, columns)), {"games": games})
            if "notices" in stored.tables:
                writing.execute(_ADD_NOTICES)
        with old.connect() as connection:
            connection.exec_driver_sql("VACUUM ANALYZE")


def _copies_of(table: str, columns: list[str]) -> str:
    changed = {_KEY_OF[table]: "number", "id": "left(md5(number::text), 24)"}
    values = ", ".join(changed.get(name, name) for name in columns)
    numbers = "generate_series(2, :games) AS number"
    return f"INSERT INTO {table} SELECT {values} FROM {numbers}, {table} ORDER BY number"


def _timed(url: str, *command: str) -> str:
    started = time.perf_counter()
    subprocess.run([SEVENS, *command], env=environment(url), check=True, stdout=subprocess.DEVNULL)
    return f"{time.perf_counter() - started:.0f} s"


def _members_of(url: str, key: int) -> set[tuple[Any, ...]]:
    columns = [column for column in members.c if column is not members.c.game_key]
    with closing(Database.open(url)) as database, database.connect() as connection:
        rows = connection.execute(select(*columns).where(members.c.game_key == key))
        return set(map(tuple, rows))


def measure(postgres: Postgres, games: int) -> None:
    original = Installation(postgres, players=4)
    original.add_games(1)
    for release, revision in RELEASES.items():
        url = postgres.new_database()
        _fill(url, revision, original, games)
        with tempfile.TemporaryDirectory() as folder:
            file = Path(folder, "backup")
            took = _timed(url, "backup", str(file))
            print(f"{release}: backing up Postgres: {took}, {file.stat().st_size / 1e6:.0f} MB")
            on_sqlite = f"sqlite:///{file}"
            print(f"{release}: backing up SQLite: {_timed(on_sqlite, 'backup', f'{file}-2')}")
            for kind, each in (("Postgres", url), ("SQLite", on_sqlite)):
                print(f"{release}: migrating {kind}: {_timed(each, 'migrate')}", flush=True)
                if _members_of(each, games) != _members_of(original.url, 1):
                    raise SystemExit("The last game's members are not those of the original.")


def main() -> None:
    games = SHORT_GAMES if parser(__doc__).parse_args().short else FULL_GAMES
    print(f"{games:,} finished games")
    with throwaway_postgres() as postgres:
        measure(postgres, games)


if __name__ == "__main__":
    main()
