"""A club's standings. A read starts from a checkpoint, so it does not slow as games pile up.

Ratings depend on the order of games. A checkpoint is therefore wrong if a game that ended before it
commits after it, or if one of its games is voided. To detect both, each club counts its writes of
results and voids. A checkpoint is valid only if the results after it account for every later write.
"""

from collections.abc import Iterable, Mapping, Sequence
from functools import partial
from typing import NamedTuple

from app.clubs.membership import require_club
from app.clubs.store import checkpoints, games
from app.clubs.store.checkpoints import Checkpoint
from app.clubs.store.games import Result
from app.clubs.tally import History, Point, Tally, Totals
from app.common import clock
from app.common.background import attempt
from app.common.cooperative import cooperative
from app.common.paging import PageRequest, fetch_page
from app.db.database import Connection, Database
from app.games.store.game_metadata import is_member
from app.players.store.players import names
from sevens.engine.times import SECOND, Millis
from sevens.engine.view import Named

# Longer than a commit takes, so that checkpoints are seldom overtaken.
SETTLED_AFTER = 10 * SECOND
SAVED_EVERY = 20


class Season(NamedTuple):
    """A request for the standings over a club's games that ended from `since` on."""

    club_id: str
    since: Millis
    reader: str | None


class Standing(NamedTuple):
    key: int
    """The position in the ranking, negated because pages run from the highest key down."""
    player: str
    totals: Totals


class NamedStanding(NamedTuple):
    player: Named
    totals: Totals


class Basis(NamedTuple):
    """A valid checkpoint, and the results after it."""

    checkpoint: Checkpoint
    results: Sequence[Result]


class Standings:
    def __init__(self, database: Database) -> None:
        self._database = database

    def page(
        self, season: Season, page: PageRequest
    ) -> tuple[Sequence[Standing], dict[str, str], str | None]:
        """Return a page of standings, best first, with the names and the next cursor."""
        ranking = ranked(self._tally(season, with_history=False)[0])

        def below(before: int | None, limit: int) -> list[Standing]:
            return [each for each in ranking if before is None or each.key < before][:limit]

        rows, cursor = fetch_page("standings", page, below)
        with self._database.connect() as connection:
            return rows, names(connection, [row.player for row in rows]), cursor

    def history(self, season: Season) -> list[Point]:
        """Return the ratings over time, oldest first. The last point is the present."""
        tally, last_at = self._tally(season, with_history=True)
        assert tally.history
        is_last_noted = tally.history.games % tally.history.stride == 0
        return tally.history.points + ([] if is_last_noted else [tally.point(last_at)])

    def _tally(self, season: Season, with_history: bool) -> tuple[Tally, Millis]:
        """Return a season's tally and when its last game ended. This may save a checkpoint."""
        now, (club_id, since, reader) = clock.now(), season
        with self._database.consistent_read() as connection:
            key = require_club(connection, club_id).key
            start, results = basis(connection, key, since)
            settled = [each for each in results if each.ended_at <= now - SETTLED_AFTER]
            # An outsider's seasons must not push out those that the members read.
            is_worth_saving = len(settled) >= SAVED_EVERY and bool(
                checkpoints.has_room_for(connection, key, since)
                or (reader and is_member(connection, key, reader))
            )
            if (with_history or is_worth_saving) and not start.history:
                start = start._replace(history=checkpoints.history(connection, key, since))
        tally = Tally.read(start.totals, start.history)
        add_all(tally, settled)
        if is_worth_saving:
            writes = start.writes + len(settled)
            reached = Checkpoint(since, settled[-1].ended_at, writes, *tally.write())
            attempt(partial(self._save, key, reached, now))
        add_all(tally, results[len(settled) :])
        return tally, results[-1].ended_at if results else start.up_to

    def _save(self, key: int, reached: Checkpoint, now: Millis) -> None:
        with self._database.transaction() as connection:
            checkpoints.put(connection, key, reached, now)


def basis(connection: Connection, club_key: int, since: Millis) -> Basis:
    """Return a valid checkpoint, or an empty one, and later results. It needs a consistent read."""
    writes = games.writes(connection, club_key)
    if saved := checkpoints.find(connection, club_key, since):
        results = games.results_after(connection, club_key, saved.up_to)
        if saved.writes + len(results) == writes:
            return Basis(saved, results)
    results = games.results_after(connection, club_key, since - 1)
    nothing = Tally({}, History()).write()
    return Basis(Checkpoint(since, since - 1, writes - len(results), *nothing), results)


def add_all(tally: Tally, results: Sequence[Result]) -> Tally:
    for result in cooperative(results):
        tally.add(result.ended_at, result.text)
    return tally


def ranked(tally: Tally) -> list[Standing]:
    best_first = sorted(tally.totals.items(), key=lambda each: (-each[1].rating, each[0]))
    return [Standing(-position, *each) for position, each in enumerate(best_first)]


def with_names(standings: Iterable[Standing], names: Mapping[str, str]) -> list[NamedStanding]:
    return [
        NamedStanding(Named(id=each.player, name=names.get(each.player, "")), each.totals)
        for each in standings
    ]
