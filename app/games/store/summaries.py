"""What the `games` and `members` tables say of a game. All of it follows from the log."""

from collections.abc import Iterable
from typing import Any

from sqlalchemy import Connection, bindparam, delete, insert

from app.db.queries import insert_or_set
from app.db.tables import members
from sevens.engine.game import Game

_DELETE_MEMBERS = delete(members).where(members.c.game_key == bindparam("key"))
_INSERT_MEMBERS = insert(members)
_OF_THE_GAME = [column.name for column in members.c if not column.primary_key]
_RESULT = ("place", "penalty", "chips", "resigned", "people", "seats", "deals")


def game_columns(game: Game) -> dict[str, Any]:
    head = bytes.fromhex(game.hash)
    return {"status": game.status, "version": game.version, "head": head, "turn": game.turn}


def member_rows(key: int, game: Game) -> list[dict[str, Any]]:
    hosts = [] if game.is_matched else [game.created.host]
    seats: dict[str, int | None] = {**dict.fromkeys(hosts), **game.players}
    return [
        {"player_id": player, "game_key": key, "status": game.status, "seat": seat}
        | {"ended_at": game.ended_at or 0, "is_host": player == game.created.host}
        | _result(game, seat)
        for player, seat in seats.items()
    ]


def write_members(connection: Connection, key: int, game: Game) -> None:
    connection.execute(_DELETE_MEMBERS, {"key": key})
    if rows := member_rows(key, game):
        connection.execute(_INSERT_MEMBERS, rows)


def update_members(connection: Connection, games: Iterable[tuple[int, Game | None, Game]]) -> None:
    """Take each game's key and its states before and after a change, and write the difference.

    Rows that stay the same are left alone, since each rewritten one leaves dead index entries.
    """
    changed, gone = [], []
    for key, before, after in games:
        old = {row["player_id"]: row for row in member_rows(key, before)} if before else {}
        changed += [r for r in member_rows(key, after) if old.pop(r["player_id"], None) != r]
        gone += [{"key": key, "player": player} for player in old]
    if changed:
        connection.execute(insert_or_set(connection, members, *_OF_THE_GAME), changed)
    if gone:
        connection.execute(_DELETE_MEMBERS.where(members.c.player_id == bindparam("player")), gone)


def _result(game: Game, seat: int | None) -> dict[str, int | None]:
    if game.outcome is None or seat is None:
        return dict.fromkeys(_RESULT)
    return {
        "place": game.outcome.places[seat],
        "penalty": game.outcome.penalties[seat],
        "chips": game.outcome.chips[seat],
        "resigned": seat in game.resigned,
        "people": len(game.players),
        "seats": game.rules.seats,
        "deals": game.rules.deals,
    }
