"""The rows that follow from a change to a club's game. `app.wiring` says when each is written."""

from collections import defaultdict
from collections.abc import Sequence

from app.clubs.store import clubs, games, ledger, rounds
from app.common import clock
from app.db.database import Connection
from app.games.changes import Change, changes_members, new_invitations
from app.games.loaded import LoadedGame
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


def makes_round_due(change: Change) -> bool:
    return bool(change.after.metadata.round) and (not change.before or ends_rounds_game(change))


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
        assert change.after.metadata.club
        by_club[change.after.metadata.club.key].append(change)
    # Sorted, so that two transactions lock the heads in the same order.
    for club_key in sorted(by_club):
        ledger.append(connection, club_key, _entries(connection, club_key, by_club[club_key]))


def _entries(
    connection: Connection, club_key: int, changes: Sequence[Change]
) -> list[tuple[str, Json]]:
    """Return the new entries of one club's ledger, each with its game's id."""
    due = [(change.after, kind) for change in changes for kind in ledger_entries(change)]
    finished = [loaded for loaded, kind in due if kind == "result"]
    established = _establish(connection, club_key, finished) if finished else set()
    entries = []
    for loaded, kind in due:
        if kind == "result":
            facts = _result(connection, loaded, established)
        else:
            facts = {"at": format_time(clock.estimate())}
        entries.append((loaded.game.id, facts | {"type": kind}))
    return entries


def _establish(connection: Connection, club_key: int, finished: Sequence[LoadedGame]) -> set[str]:
    """Establish those who played in a round or with the organiser. Return all who are established.

    Other members cannot vouch for a newcomer, since one of them may have made that player up.
    """
    everyone = {player for loaded in finished for player in loaded.game.players}
    established, known = clubs.established_among(connection, club_key, everyone), set()
    for loaded in finished:
        people, metadata = loaded.game.players.keys(), loaded.metadata
        assert metadata.club
        if metadata.round or metadata.club.organiser in people:
            known |= people - established
    if known:
        clubs.establish(connection, club_key, known)
    return established | known


def _result(connection: Connection, loaded: LoadedGame, established: set[str]) -> Json:
    game, metadata = loaded.game, loaded.metadata
    absent: set[str] = set()
    if metadata.is_league_table:
        assert metadata.club and metadata.round
        its_round = rounds.numbered(connection, metadata.club.key, metadata.round)
        invited = its_round.seating[its_round.games.index(game.id)]
        absent = {player for player in invited if player} - game.players.keys()
    return facts_of(game) | {
        "round": metadata.round,
        "absent": sorted(absent),
        "newcomers": sorted(game.players.keys() - established),
    }
