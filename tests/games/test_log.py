import random
import secrets
from contextlib import closing

import pytest

from app.api.application import create_app
from app.common.settings import Settings
from app.db.schema import migrate
from app.db.tables import metadata
from app.games.choices import play_out
from app.games.commands.hosting import NewGame
from app.games.store import event_rows, logs
from bench.stored_games import first_playable
from sevens.engine.actions import Passed
from sevens.engine.codecs import codec_named_in
from sevens.engine.replay import replay
from tests.support import sql
from tests.support.postgres import Postgres
from tests.support.vectors import RECORDS, store_record


@pytest.mark.parametrize("name", RECORDS)
def test_events_come_back_from_their_rows_unchanged(name):
    codec = codec_named_in(RECORDS[name]["events"][0])
    for raw in RECORDS[name]["events"]:
        row = event_rows.to_row(codec, 1, codec.read_event(raw))
        event = event_rows.from_row(codec, [row[c.name] for c in event_rows.COLUMNS])
        assert codec.write_event(event) == raw


def test_a_stored_game_replays_to_the_same_hash(database):
    record = RECORDS["three deals, with a tie"]
    store_record(database, record)

    with database.connect() as connection:
        (stored,) = logs.whole_games(connection, logs.game_rows(connection, [record["game"]]))

    assert replay(stored.events(), stored.secrets).hash == record["events"][-1]["hash"]


def test_an_append_from_an_old_head_writes_nothing(service, table):
    stale = service.repository.get(table.id)
    table.move()
    before = sql.contents(service.database)

    assert not service.repository.save(play_out(stale, Passed(stale.game.turn, "player")))
    assert sql.contents(service.database) == before


@pytest.fixture
def quiet_url(postgres_binaries):
    """A vacuum, or a transaction in any other database, would change how much room is reused."""
    with Postgres(postgres_binaries) as postgres:
        postgres.configure(autovacuum="off", fsync="off")
        yield postgres.new_database()


@pytest.mark.slow
def test_a_finished_game_and_its_snapshot_stay_small_on_postgres(quiet_url, monkeypatch):
    chance = random.Random(0)
    monkeypatch.setattr(secrets, "token_bytes", chance.randbytes)
    service = create_app(Settings(quiet_url)).extensions["sevens"]
    # `careers` has a row or two for each player, however many games they finish.
    others = " + ".join(map(size_of, metadata.tables.keys() - {"snapshots", "careers"}))
    sizes = f"SELECT {others}, {size_of('snapshots')}"
    with closing(service.database) as database:
        migrate(database)
        (empty,) = sql.run(database, sizes)
        people = [service.accounts.register("Aiko")[0].id for _ in range(4)]
        games = [
            service.hosting.create_game(people[0], NewGame(listed=True), None, lambda: None)[0]
            for _ in range(50)
        ]
        for person in people:
            games = [service.playing.join(g.game.id, person, None, "e" * 64) for g in games]
        # One move of each game in turn, which packs an index worse than one game after another.
        while games := [move_in(service, g, people) for g in games if not g.game.is_over]:
            pass
        (full,) = sql.run(database, sizes)
    game, snapshot = ((after - before) / 50 for before, after in zip(empty, full, strict=True))
    print(f"{game:.0f} bytes a game, and {snapshot:.0f} for its snapshot")
    assert game <= 32_000 and snapshot <= 3_500


def size_of(table):
    return f"pg_total_relation_size('{table}')"


def move_in(service, loaded, people):
    game = loaded.game
    card = first_playable(game)
    return service.playing.move(game.id, people[game.turn], card, game.version)[0]
