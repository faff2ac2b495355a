"""Players' rows."""

from collections.abc import Collection
from typing import NamedTuple

from sqlalchemy import Connection, bindparam, delete, insert, select, update

from app.db.errors import PlayerErased
from app.db.queries import is_among
from app.db.tables import absences, codes, grants, open_players, passkeys, players, tokens
from sevens.engine.game import MATCHMAKER
from sevens.engine.times import Millis

ERASED_NAME = "Erased player"
MATCHMAKER_NAME = "Matchmaking"


class Player(NamedTuple):
    id: str
    name: str
    created_at: Millis


_PLAYER = select(*players.c[Player._fields]).where(
    players.c.id == bindparam("id"), ~players.c.erased
)
_LOCK = _PLAYER.with_for_update(key_share=True)
_LOCK_SHARED = _PLAYER.with_for_update(read=True)
_NAMES = select(players.c.id, players.c.name).where(is_among(players.c.id, "ids"))


def add_player(connection: Connection, player: Player) -> None:
    connection.execute(insert(players), player._asdict())


def player(connection: Connection, player_id: str) -> Player | None:
    row = connection.execute(_PLAYER, {"id": player_id}).first()
    return Player(*row) if row else None


def names(connection: Connection, player_ids: Collection[str]) -> dict[str, str]:
    """Return each player's name by id, including erased players and the matchmaker."""
    found = {row.id: row.name for row in connection.execute(_NAMES, {"ids": player_ids})}
    return found | {MATCHMAKER: MATCHMAKER_NAME} if MATCHMAKER in player_ids else found


def lock_player(connection: Connection, player_id: str, shared: bool = False) -> Player:
    """Keep the player unchanged to the end of the transaction. Do this before locking a game."""
    row = connection.execute(_LOCK_SHARED if shared else _LOCK, {"id": player_id}).first()
    if row is None:
        raise PlayerErased
    return Player(*row)


def lock_unless_erased(connection: Connection, player_id: str) -> bool:
    """Take a shared lock on a player. Return False if they are erased or unknown."""
    return connection.execute(_LOCK_SHARED, {"id": player_id}).first() is not None


def rename(connection: Connection, player_id: str, name: str) -> None:
    connection.execute(update(players).where(players.c.id == player_id).values(name=name))


def is_banned(connection: Connection, player_id: str) -> bool:
    return bool(connection.scalar(select(players.c.is_banned).where(players.c.id == player_id)))


def set_banned(connection: Connection, player_id: str, is_banned: bool) -> None:
    connection.execute(update(players).where(players.c.id == player_id).values(is_banned=is_banned))


def erase(connection: Connection, player_id: str) -> None:
    """Remove the player's name, absences and ways to sign in. The id stays, as the logs hold it."""
    erasing = update(players).where(players.c.id == player_id)
    connection.execute(erasing.values(name=ERASED_NAME, erased=True))
    for table in (tokens, codes, grants, passkeys, absences, open_players):
        connection.execute(delete(table).where(table.c.player_id == player_id))
