"""Stores games as a server would have, in far less time than playing them through one takes.

`python stored_games.py URL COUNT` stores the slow games, and prints their players' tokens. This
file imports nothing from bench/, so that another revision's Python can run it with its own `app`.
"""

import gc
import json
import random
import sys
import zlib
from collections.abc import Callable, Sequence
from concurrent.futures import ProcessPoolExecutor
from contextlib import closing
from functools import partial
from itertools import chain
from typing import NamedTuple

import psycopg
from sqlalchemy import insert

from app.common import clock
from app.db.database import Connection, Database
from app.db.schema import migrate
from app.db.tables import players, tokens
from app.games.changes import Change
from app.games.loaded import LoadedGame
from app.games.snapshots import INTERVAL
from app.games.store import append, summaries
from app.players.tokens import draw_token
from sevens.engine.actions import Action, Created, Joined, move_of
from sevens.engine.decide import decide
from sevens.engine.events import Event
from sevens.engine.game import Game
from sevens.engine.hidden import Hidden, Secrets
from sevens.engine.rules import DEFAULT_TURN_SECONDS, Rules
from sevens.engine.shuffle import commitment
from sevens.ids import new_id

StopAt = Callable[[Game], bool]

_GAMES_A_COMMIT = 50


class PlayedGame(NamedTuple):
    states: list[Game]
    """The game after each event of the log."""
    log: list[Event]
    secrets: Secrets


def is_over(game: Game) -> bool:
    return game.is_over


def is_at_random_stage(game: Game) -> bool:
    """Stops games evenly over their course, and always some moves before their end."""
    if game.version >= 5 + zlib.crc32(game.id.encode()) % 140:
        return True
    deal = game.deal
    return bool(deal and deal.number == 3 and (len(deal.table) >= 42 or len(deal.active_seats) < 3))


def first_playable(game: Game) -> str | None:
    assert game.deal and game.deal.hands
    return next(filter(None, game.deal.legal_moves()), None)


def add_players(url: str, count: int) -> dict[str, str]:
    """Migrates the database if need be, and returns each new player's token by their id."""
    drawn = [draw_token(new_id(), "first", "all", clock.now()) for _ in range(count)]
    people = [{"id": row.player_id, "name": "Player", "created_at": 0} for row, _ in drawn]
    with closing(Database.open(url)) as database:
        migrate(database)
        with database.transaction() as connection:
            connection.execute(insert(players), people)
            connection.execute(insert(tokens), [row._asdict() for row, _ in drawn])
    return {row.player_id: token for row, token in drawn}


def add_games(url: str, people: Sequence[str], count: int, stop_at: StopAt = is_over) -> list[Game]:
    """Stores listed three-deal games, each among four of the people, played until `stop_at`."""
    if count < 10 * _GAMES_A_COMMIT:
        games = _add_games(url, people, stop_at, count)
    else:
        with ProcessPoolExecutor(2) as pool:
            halves = [count // 2, count - count // 2]
            games = list(chain(*pool.map(partial(_add_games, url, people, stop_at), halves)))
    with psycopg.connect(url, autocommit=True) as connection:
        connection.execute("VACUUM ANALYZE")
    return games


def _add_games(url: str, people: Sequence[str], stop_at: StopAt, count: int) -> list[Game]:
    games: list[Game] = []
    with closing(Database.open(url)) as database:
        while left := min(count - len(games), _GAMES_A_COMMIT):
            batch = [_play(random.sample(people, 4), stop_at) for _ in range(left)]
            with database.transaction() as connection:
                # Checking each event's foreign key would take much of the time.
                connection.exec_driver_sql("SET LOCAL session_replication_role = replica")
                _store(connection, batch)
            games += [played.states[-1] for played in batch]
    return games


def _store(connection: Connection, batch: Sequence[PlayedGame]) -> None:
    """The first append ends where a played game has its last snapshot. The second adds the rest."""
    first: list[Change] = []
    second: list[Change] = []
    for states, log, secrets in batch:
        key = append.create(connection, states[0], log[:1], secrets, True, None)
        assert key
        summaries.write_members(connection, key, states[-1])
        snapshot = len(log) if states[-1].is_over else max(1, len(log) - len(log) % INTERVAL)
        for changes, start, end in ((first, 1, snapshot), (second, snapshot, len(log))):
            if start < end:
                before = LoadedGame(key, True, 0, states[start - 1], secrets, ())
                changes.append(Change(before, before.advanced(states[end - 1], ()), log[start:end]))
    for changes in filter(None, (first, second)):
        append.append(connection, changes, skip_locked=False)


def _play(seated: Sequence[str], stop_at: StopAt) -> PlayedGame:
    secrets = {deal: random.randbytes(32).hex() for deal in (1, 2, 3)}
    commitments = tuple(map(commitment, secrets.values()))
    created = Created(new_id(), seated[0], Rules(), DEFAULT_TURN_SECONDS, commitments)
    at, hidden = clock.now() - 1000, Hidden(secrets)
    game, event = decide(None, created, at, hidden)
    played = PlayedGame([game], [event], secrets)
    while not game.is_over and not stop_at(game):
        action: Action
        if game.turn is None:
            seat = game.free_seats[0]
            action = Joined(seat, seated[seat], None, random.randbytes(16).hex())
        else:
            action = move_of(game.turn, first_playable(game), "player")
        game, event = decide(game, action, at + game.version, hidden)
        played.states.append(game)
        played.log.append(event)
    return played


if __name__ == "__main__":
    gc.disable()  # Collecting would go through every stored game many times, and free little.
    database_url, size = sys.argv[1], int(sys.argv[2])
    tokens_by_id = add_players(database_url, size)
    add_games(database_url, list(tokens_by_id), size, is_at_random_stage)
    print(json.dumps(list(tokens_by_id.values())))
