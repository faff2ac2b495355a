"""Fills a Postgres with real games, played by the engine, faster than a server could."""

import random
import zlib
from collections.abc import Callable, Sequence

import psycopg
from sqlalchemy import insert

from app.common import clock
from app.db.database import Database
from app.db.tables import events, players, tokens
from app.games.store import append, event_rows, summaries
from app.players.tokens import draw_token
from sevens.engine.actions import Action, Created, Joined, move_of
from sevens.engine.decide import decide
from sevens.engine.events import Event
from sevens.engine.game import Game
from sevens.engine.hidden import Hidden, Secrets
from sevens.engine.rules import DEFAULT_TURN_SECONDS, Rules
from sevens.engine.shuffle import commitment
from sevens.engine.times import Millis
from sevens.ids import new_id


def add_players(database: Database, count: int) -> dict[str, str]:
    """Their tokens, by id."""
    drawn = [draw_token(new_id(), "first", "all", clock.now()) for _ in range(count)]
    people = [{"id": row.player_id, "name": "Player", "created_at": 0} for row, _ in drawn]
    with database.transaction() as connection:
        connection.execute(insert(players), people)
        connection.execute(insert(tokens), [row._asdict() for row, _ in drawn])
    return {row.player_id: token for row, token in drawn}


def never(game: Game) -> bool:
    return False


def add_games(
    database: Database,
    url: str,
    people: Sequence[str],
    count: int,
    stop_at: Callable[[Game], bool] = never,
    age: Millis = 0,
) -> list[Game]:
    """Listed three-deal games, each of four of the people, played to the end or `stop_at`."""
    chance, added = random.Random(f"{count} {people[0]}"), []
    names = [column.name for column in events.c]
    with psycopg.connect(url, autocommit=True) as connection:
        for _ in range(count):
            game, log, secrets = _play(chance.sample(people, 4), chance, stop_at, age)
            with database.transaction() as creating:
                key = append.create(creating, game, log[:1], secrets, True, None)
                assert key
                summaries.write_members(creating, key, game)
            with connection.cursor().copy(f"COPY events ({', '.join(names)}) FROM STDIN") as copy:
                for event in log[1:]:
                    row = event_rows.to_row(game.codec, key, event)
                    copy.write_row([row[name] for name in names])
            added.append(game)
        connection.execute("VACUUM ANALYZE")
    return added


def is_late_in_third_deal(game: Game) -> bool:
    deal = game.deal
    return bool(deal and deal.number == 3 and (len(deal.table) >= 42 or len(deal.active_seats) < 3))


def is_at_its_own_stage(game: Game) -> bool:
    """Stops games evenly over their course."""
    stage = 5 + zlib.crc32(game.id.encode()) % 140
    return game.version >= stage or is_late_in_third_deal(game)


def first_playable(game: Game) -> str | None:
    assert game.deal and game.deal.hands
    return next(filter(None, game.deal.legal_moves()), None)


def _play(
    seated: Sequence[str], chance: random.Random, stop_at: Callable[[Game], bool], age: Millis
) -> tuple[Game, list[Event], Secrets]:
    secrets = {deal: chance.randbytes(32).hex() for deal in (1, 2, 3)}
    commitments = tuple(map(commitment, secrets.values()))
    created = Created(new_id(), seated[0], Rules(), DEFAULT_TURN_SECONDS, commitments)
    at, hidden = clock.now() - age, Hidden(secrets)
    game, event = decide(None, created, at, hidden)
    log = [event]
    while not game.is_over and not stop_at(game):
        action: Action
        if game.turn is None:
            seat = game.free_seats[0]
            action = Joined(seat, seated[seat], None, chance.randbytes(16).hex())
        else:
            action = move_of(game.turn, first_playable(game), "player")
        game, event = decide(game, action, at + game.version, hidden)
        log.append(event)
    return game, log, secrets
