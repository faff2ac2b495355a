"""A club's standings. A read starts from a checkpoint, so it does not slow as games pile up.

Ratings depend on the order in which games ended. A checkpoint is therefore valid only if all that
the ledger has gained since is results of games that ended later than its own.
"""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

import orjson

from app.clubs.membership import require_club
from app.clubs.store import checkpoints, games, ledger
from app.clubs.store.checkpoints import Checkpoint
from app.clubs.store.clubs import Club
from app.clubs.tally import History, Point, Tally
from app.common import clock
from app.common.background import attempt
from app.common.cooperative import cooperative
from app.common.paging import PageRequest, fetch_page
from app.db.database import Connection, Database
from app.games.store.game_metadata import is_member
from app.players.store.players import names
from sevens.engine.events import Json
from sevens.engine.times import Millis, parse_time
from sevens.seasons.ledger import results_in
from sevens.seasons.standings import Standing, as_document, ranked

SAVED_EVERY = 20


class Season(NamedTuple):
    """A request for the standings over a club's games that ended from `since` on."""

    club_id: str
    since: Millis
    reader: str | None


class StandingsPage(NamedTuple):
    items: list[Json]
    next: str | None
    struck_games: int


class Basis(NamedTuple):
    """A valid checkpoint, the results after it in their order, and the ledger's length."""

    checkpoint: Checkpoint
    results: Sequence[Json]
    length: int


class _Row(NamedTuple):
    key: int
    """The position in the ranking, negated because pages run from the highest key down."""
    standing: Standing


class Standings:
    def __init__(self, database: Database) -> None:
        self._database = database

    def page(self, season: Season, page: PageRequest) -> StandingsPage:
        """Return a page of standings, best first."""
        club, tally = self._tally(season, with_history=False)
        ranking = ranked(tally.totals, club.format, club.seats)

        def below(before: int | None, limit: int) -> list[_Row]:
            rows = (_Row(-position, each) for position, each in enumerate(ranking))
            return [row for row in rows if before is None or row.key < before][:limit]

        rows, cursor = fetch_page("standings", page, below)
        standings = [row.standing for row in rows]
        with self._database.connect() as connection:
            named = names(connection, [each.player for each in standings])
            struck = games.count_struck(connection, club.key)
        return StandingsPage([as_document(each, named) for each in standings], cursor, struck)

    def history(self, season: Season) -> list[Point]:
        """Return the ratings over time, oldest first. The last point is the present."""
        _, tally = self._tally(season, with_history=True)
        history = tally.history
        assert history
        is_last_noted = history.games % history.stride == 0
        return history.points + ([] if is_last_noted else [tally.point(history.last_at)])

    def _tally(self, season: Season, with_history: bool) -> tuple[Club, Tally]:
        """This may save a checkpoint."""
        now, (club_id, since, reader) = clock.now(), season
        with self._database.consistent_read() as connection:
            club = require_club(connection, club_id)
            start, results, length = basis(connection, club.key, since)
            # An outsider's seasons must not push out those that the members read.
            is_worth_saving = length - start.length >= SAVED_EVERY and bool(
                checkpoints.has_room_for(connection, club.key, since)
                or (reader and is_member(connection, club.key, reader))
            )
            if (with_history or is_worth_saving) and not start.history:
                start = start._replace(history=checkpoints.history(connection, club.key, since))
        tally = add_all(Tally.read(start.totals, start.history), club, results)
        if is_worth_saving:
            up_to = parse_time(results[-1]["at"]) if results else start.up_to
            reached = Checkpoint(since, up_to, length, *tally.write())
            attempt(partial(self._save, club.key, reached, now))
        return club, tally

    def _save(self, key: int, reached: Checkpoint, now: Millis) -> None:
        with self._database.transaction() as connection:
            checkpoints.put(connection, key, reached, now)


def basis(connection: Connection, club_key: int, since: Millis) -> Basis:
    """Start from the season's checkpoint, or else from nothing. It needs a consistent read."""
    if saved := checkpoints.find(connection, club_key, since):
        entries, results = _entries_after(connection, club_key, saved.length, saved.up_to)
        if len(results) == len(entries):
            return Basis(saved, results, saved.length + len(entries))
    return from_the_start(connection, club_key, since)


def from_the_start(connection: Connection, club_key: int, since: Millis) -> Basis:
    entries, results = _entries_after(connection, club_key, 0, since - 1)
    nothing = Checkpoint(since, since - 1, 0, *Tally({}, History()).write())
    return Basis(nothing, results, len(entries))


def add_all(tally: Tally, club: Club, results: Sequence[Json]) -> Tally:
    for result in cooperative(results):
        tally.add(result, club.format)
    return tally


def _entries_after(
    connection: Connection, club_key: int, number: int, time: Millis
) -> tuple[list[Json], list[Json]]:
    """Return the entries after a number, and in order those results that count after a time."""
    rows = ledger.after(connection, club_key, number)
    entries = [orjson.loads(row.entry) | {"id": row.game_id} for row in cooperative(rows)]
    results = [each for each in results_in(entries) if parse_time(each["at"]) > time]
    return entries, sorted(results, key=lambda each: (each["at"], each["id"]))
