"""Audits clubs' standings against the logs, and exports clubs."""

from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from app.clubs.games import ending_of
from app.clubs.membership import MOST_MEMBERS
from app.clubs.standings import Standing, add_all, basis, ranked
from app.clubs.store import checkpoints, clubs, games
from app.clubs.store.clubs import Club, Member, Round
from app.clubs.store.games import Ending
from app.clubs.tally import History, Tally
from app.db.database import Connection, Database
from app.games.replaying import replay_stored
from app.games.store.logs import whole_games
from app.players.store.players import names
from sevens.engine.errors import UnsupportedRuleset
from sevens.engine.replay import BadLog
from sevens.engine.times import Millis

_BATCH = 50


class Exported(NamedTuple):
    club: Club
    members: list[Member]
    rounds: list[Round]
    standings: list[Standing]
    names: dict[str, str]


def audit_clubs(database: Database, repair: bool) -> Iterator[tuple[str, str]]:
    """Yield the id of each club whose standings do not follow from the logs, with the fault."""
    for club in _all_clubs(database):
        wrong = list(_wrong_endings(database, club.key))
        if wrong:
            fault = f"its standings have the wrong result of {len(wrong)} of its games"
        elif not _checkpoints_hold(database, club.key):
            fault = "its stored standings do not follow from its games"
        else:
            continue
        if repair:
            with database.transaction() as connection:
                for game_key, stored, true in wrong:
                    games.replace_ending(connection, game_key, stored, true)
                # This also invalidates a checkpoint that a server is about to save.
                games.count_writes(connection, [club.key])
                checkpoints.remove_all(connection, club.key)
        yield club.id, fault


def export_clubs(database: Database, only: str | None) -> Iterator[Exported]:
    for club in _all_clubs(database):
        if only not in (None, club.id):
            continue
        with database.consistent_read() as connection:
            members = clubs.members(connection, club.key, None, MOST_MEMBERS)[::-1]
            tally = _from_the_start(connection, club.key, 0)
            named = names(connection, tally.totals)
            rounds = clubs.rounds_of(connection, club.key)
        yield Exported(club, members, rounds, ranked(tally), named)


def _all_clubs(database: Database) -> list[Club]:
    with database.connect() as connection:
        return clubs.all_clubs(connection)


def _wrong_endings(database: Database, club_key: int) -> Iterator[tuple[int, Ending, Ending]]:
    """Yield the key, the stored ending and the true ending of each game in which they differ."""
    before = None
    while True:
        with database.consistent_read() as connection:
            if not (rows := games.page(connection, club_key, None, before, _BATCH)):
                return
            stored = games.endings(connection, club_key, rows[-1].key, rows[0].key)
            whole = whole_games(connection, rows)
        for game in whole:
            # The audit of games reports those that cannot be replayed.
            with suppress(BadLog, UnsupportedRuleset):
                if (true := ending_of(replay_stored(game)[0])) != stored[game.row.key]:
                    yield game.row.key, stored[game.row.key], true
        before = rows[-1].key


def _checkpoints_hold(database: Database, club_key: int) -> bool:
    with database.consistent_read() as connection:
        for since in checkpoints.seasons(connection, club_key):
            start, results = basis(connection, club_key, since)
            history = start.history or checkpoints.history(connection, club_key, since)
            try:
                served = add_all(Tally.read(start.totals, history), results)
            except (ValueError, TypeError, AttributeError, ArithmeticError):
                return False
            if not served.is_close_to(_from_the_start(connection, club_key, since)):
                return False
    return True


def _from_the_start(connection: Connection, club_key: int, since: Millis) -> Tally:
    return add_all(Tally({}, History()), games.results_after(connection, club_key, since - 1))
