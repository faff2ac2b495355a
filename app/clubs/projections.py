"""The rows that follow from a change to a club's game. `app.wiring` says when each is written."""

from collections import defaultdict
from collections.abc import Sequence

from app.clubs.store import clubs, games, ledger, rounds
from app.common import clock
from app.db.database import Connection
from app.games.changes import Change, changes_members, new_invitations
from app.games.loaded import LoadedGame
from app.games.metadata import ClubLabel
from sevens.engine.events import Json
from sevens.engine.times import format_time
from sevens.seasons.ledger import EntryType, facts_of


def changes_club_game(change: Change) -> bool:
    return change.after.metadata.club is not None and bool(
        changes_members(change) or new_invitations(change) or ledger_entries(change)
    )


def write_club_games(connection: Connection, changes: Sequence[Change]) -> None:
    games.write(connection, [change.after for change in changes])


def ends_rounds_game(change: Change) -> bool:
    return bool(change.after.metadata.round and change.events and change.after.game.is_over)


def make_rounds_due(connection: Connection, changes: Sequence[Change]) -> None:
    tables = [change.after.metadata for change in changes]
    which = {(each.club.key, each.round) for each in tables if each.club and each.round}
    rounds.make_due(connection, which, clock.estimate())


def ledger_entries(change: Change) -> list[EntryType]:
    """Return the type of each entry that the change adds to its club's ledger."""
    if change.after.metadata.club is None or change.before is None:
        return []
    before, after = change.before.metadata, change.after.metadata
    causes: dict[EntryType, object] = {
        "result": change.after.game.outcome and not change.before.game.outcome,
        "void": after.void and not before.void,
        "unvoid": before.void and not after.void,
        "strike": after.is_struck and not before.is_struck,
        "unstrike": before.is_struck and not after.is_struck,
    }
    return [kind for kind, holds in causes.items() if holds]


def write_ledgers(connection: Connection, changes: Sequence[Change]) -> None:
    by_club = defaultdict(list)
    for change in changes:
        game, club = change.after.game, change.after.metadata.club
        assert club
        for kind in ledger_entries(change):
            entry: Json = {"type": kind, "at": format_time(clock.estimate())}
            if kind == "result":
                entry |= _result(connection, club, change.after)
            by_club[club.key].append((game.id, entry))
    # Sorted, so that two transactions lock the heads in the same order.
    for club_key in sorted(by_club):
        ledger.append(connection, club_key, by_club[club_key])


def _result(connection: Connection, club: ClubLabel, loaded: LoadedGame) -> Json:
    game, number = loaded.game, loaded.metadata.round
    absent: set[str] = set()
    if number and club.format == "league":
        its_round = rounds.numbered(connection, club.key, number)
        invited = its_round.seating[its_round.games.index(game.id)]
        absent = {player for player in invited if player} - game.players.keys()
    return facts_of(game) | {
        "at": format_time(game.at),
        "round": number,
        "absent": sorted(absent),
        "newcomers": sorted(_newcomers(connection, club, loaded)),
    }


def _newcomers(connection: Connection, club: ClubLabel, loaded: LoadedGame) -> set[str]:
    """Return the provisional members at a table, unless this game shows that they are known."""
    people = set(loaded.game.players)
    established = clubs.established_among(connection, club.key, people)
    if not (loaded.metadata.round or club.organiser in people or len(established) > 1):
        return people - established
    if people - established:
        clubs.establish(connection, club.key, people)
    return set()
