"""Checks each club's ledger against the logs, and its other rows against the ledger.

A repair never changes a ledger, so a gap in one stays a finding for good.
"""

import json
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from app.clubs.standings import add_all, basis, from_the_start
from app.clubs.store import checkpoints, clubs, games, ledger, rounds
from app.clubs.store.clubs import Club
from app.clubs.tally import History, Tally
from app.db.database import Connection, Database
from app.games.metadata import GameMetadata
from app.games.replaying import replay_stored
from app.games.store import game_metadata
from app.games.store.logs import whole_games
from sevens.engine.errors import UnsupportedRuleset
from sevens.engine.events import Json
from sevens.engine.game import Game
from sevens.engine.replay import BadLog
from sevens.engine.times import Millis
from sevens.seasons.ledger import BadLedger, agrees_with, check_chain, digest_of, rulings_in

_BATCH = 50


class Finding(NamedTuple):
    club: str
    fault: str
    is_repaired: bool = False


class _Stored(NamedTuple):
    key: int
    game: Game
    metadata: GameMetadata


def audit_clubs(database: Database, repair: bool) -> Iterator[Finding]:
    with database.connect() as connection:
        every = clubs.all_clubs(connection)
    for club in every:
        with database.consistent_read() as connection:
            try:
                wrong_endings = _check_ledger(connection, club)
            except (BadLedger, ValueError, LookupError, AttributeError) as error:
                yield Finding(club.id, f"its ledger does not hold: {error}")
                continue
            has_sound_checkpoints = _checkpoints_hold(connection, club)
        if has_sound_checkpoints and not wrong_endings:
            continue
        if repair:
            with database.transaction() as connection:
                for ending in wrong_endings:
                    games.set_ending(connection, *ending)
                checkpoints.remove_all(connection, club.key)
        fault = "list of games" if wrong_endings else "stored standings"
        yield Finding(club.id, f"its ledger is sound, but its {fault} must be rebuilt", repair)


def _check_ledger(
    connection: Connection, club: Club
) -> list[tuple[int, Millis | None, Millis | None]]:
    """Raise `BadLedger`, or return the key, stored end and true end of games where those differ."""
    rows = ledger.after(connection, club.key, 0)
    entries = [json.loads(row.entry) for row in rows]
    check_chain(club.id, entries, *ledger.head(connection, club.key))
    if [digest_of(row.game_id) for row in rows] != [entry["game"] for entry in entries]:
        raise BadLedger("an entry is stored with another game's id")
    endings = games.endings(connection, club.key)
    of_rounds = rounds.page(connection, club.key, None, rounds.count(connection, club.key))
    named = {row.game_id for row in rows}.union(*(each.games for each in of_rounds))
    if lost := named - endings.keys():
        raise BadLedger(
            f"{len(lost)} of its games, such as {min(lost)}, were taken out of the club"
        )
    results = {entry["game"]: entry for entry in entries if entry["type"] == "result"}
    rulings, wrong_endings = rulings_in(entries), []
    for key, game, metadata in _replayed(connection, list(endings)):
        _check_game(game, metadata, results.get(digest_of(game.id)), rulings)
        if endings[game.id] != game.ended_at:
            wrong_endings.append((key, endings[game.id], game.ended_at))
    return wrong_endings


def _check_game(
    game: Game, metadata: GameMetadata, result: Json | None, rulings: set[tuple[str, str]]
) -> None:
    if game.outcome and not result:
        raise BadLedger(f"it has no result for game {game.id}")
    if result and not (agrees_with(result, game) and result["round"] == metadata.round):
        raise BadLedger(f"game {game.id} differs from entry {result['number']}")
    for kind, holds in (("void", metadata.void), ("strike", metadata.is_struck)):
        if bool(holds) != ((kind, digest_of(game.id)) in rulings):
            raise BadLedger(f"game {game.id} has gained or lost a {kind} without an entry")


def _replayed(connection: Connection, game_ids: list[str]) -> Iterator[_Stored]:
    remaining = iter(game_ids)
    while batch := list(islice(remaining, _BATCH)):
        rows = list(games.with_ids(connection, batch))
        metadata = game_metadata.of_games(connection, [row.key for row in rows])
        for stored in whole_games(connection, rows):
            try:
                game, _ = replay_stored(stored)
            except (BadLog, UnsupportedRuleset):
                continue  # The audit of games reports it.
            yield _Stored(stored.row.key, game, metadata[stored.row.key])


def _checkpoints_hold(connection: Connection, club: Club) -> bool:
    for since in checkpoints.seasons(connection, club.key):
        start, results, _ = basis(connection, club.key, since)
        history = start.history or checkpoints.history(connection, club.key, since)
        try:
            served = add_all(Tally.read(start.totals, history), club, results)
        except (ValueError, TypeError, AttributeError, ArithmeticError):
            return False
        every = from_the_start(connection, club.key, since).results
        if not served.is_close_to(add_all(Tally({}, History()), club, every)):
            return False
    return True
