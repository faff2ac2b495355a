"""Reads games out of the database, without any secret that their logs do not hold."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from app.admin.audit import Finding
from app.admin.scan import scan
from app.admin.store import scanning
from app.admin.store.scanning import GameFilter
from app.db.database import Database
from app.games.metadata import GameMetadata
from app.games.replaying import replay_stored
from app.games.store import game_metadata
from app.players.store.players import names
from sevens.engine.errors import UnsupportedRuleset
from sevens.engine.events import Event, Json
from sevens.engine.game import Game
from sevens.engine.replay import BadLog
from sevens.engine.times import format_time
from sevens.records.records import players_in


class Exported(NamedTuple):
    game: Game
    log: Sequence[Event]
    names: Mapping[str, str]
    metadata: Json
    """The game's club, strike, reservations, rematch and void. Empty ones are left out."""


def has_player(database: Database, player_id: str) -> bool:
    """Whether a player exists or was erased. The logs keep an erased player's id."""
    with database.connect() as connection:
        return bool(names(connection, [player_id]))


def has_club(database: Database, club_id: str) -> bool:
    with database.connect() as connection:
        return scanning.has_club(connection, club_id)


def export_games(database: Database, only: GameFilter) -> Iterator[Exported | Finding]:
    for batch in scan(database, only):
        sound = {}
        for scanned in batch:
            try:
                sound[scanned.stored.row.key] = replay_stored(scanned.stored)
            except BadLog as error:
                yield Finding(scanned.stored.row.id, str(error))
            except UnsupportedRuleset as error:
                yield Finding(scanned.stored.row.id, str(error), is_unsupported=True)
        with database.connect() as connection:
            labels = names(connection, {p for _, log in sound.values() for p in players_in(log)})
            metadata = game_metadata.of_games(connection, sound)
            successors = scanning.successors(connection, sound)
        for key, (game, log) in sound.items():
            described = _describe_metadata(game, metadata[key], successors.get(key))
            yield Exported(game, log, labels, described)


def _describe_metadata(game: Game, metadata: GameMetadata, successor: str | None) -> Json:
    club, void = metadata.club, metadata.void
    fields = {
        "club": club and {"id": club.id, "name": club.name},
        "is_struck": metadata.is_struck,
        "reserved": metadata.reservations(game),
        "rematch": metadata.has_rematch and successor,
        "void": void and {"reason": void.reason, "at": format_time(void.at)},
    }
    return {name: value for name, value in fields.items() if value}
