"""Stores what a game needs to know of its players: their profiles and their plans."""

import secrets
from collections import defaultdict
from collections.abc import Collection, Mapping
from typing import Any, NamedTuple

from sqlalchemy import Connection, case, delete, exists, func, insert, select, union_all, update

from app.db.queries import is_among
from app.db.tables import absences, games, invitations, members, plans, players, receivers
from app.games.store.game_metadata import IS_RESERVED_FOR_PLAYER
from app.games.store.listings import IS_OPEN_GAME_OF_PLAYER
from app.players.store.players import MATCHMAKER_NAME
from sevens.engine.game import MATCHMAKER
from sevens.engine.plan import Plan
from sevens.engine.times import DAY, HOUR, Millis


class Profile(NamedTuple):
    name: str = ""
    is_erased: bool = False
    webhook_types: tuple[str, ...] = ()
    has_push: bool = False
    away_until: Millis | None = None
    """When the player's latest holiday ends, which may be in the past."""

    def is_sent(self, notice_type: str) -> bool:
        """Whether the player has a webhook or a push subscription for notices of this type."""
        return self.has_push or notice_type in self.webhook_types


# Like an erased player, the matchmaker has no account to which a notice or a decline could go.
_MATCHMAKERS_PROFILE = Profile(MATCHMAKER_NAME, is_erased=True)
# A player has a day to move after an absence, but only an hour after one that was undone.
_ENDED = case(
    (absences.c.until == absences.c.began_at, absences.c.until - (DAY - HOUR)),
    else_=absences.c.until,
)
_AWAY_UNTIL = select(func.max(_ENDED)).where(absences.c.player_id == players.c.id).label("until")
_IS_THEIR_RECEIVER = (receivers.c.player_id == players.c.id) & receivers.c.disabled_at.is_(None)
_IS_PUSH = receivers.c.format == "push"
_WEBHOOK_TYPES = select(func.aggregate_strings(receivers.c.types, " "))
_PROFILES_AND_PLANS = (
    select(
        players.c.id,
        players.c.name,
        players.c.erased,
        _WEBHOOK_TYPES.where(_IS_THEIR_RECEIVER, ~_IS_PUSH).label("types"),
        exists().where(_IS_THEIR_RECEIVER, _IS_PUSH).label("has_push"),
        _AWAY_UNTIL,
        *plans.c["game_key", *Plan._fields],
    )
    .outerjoin_from(
        players, plans, (plans.c.player_id == players.c.id) & is_among(plans.c.game_key, "keys")
    )
    .where(is_among(players.c.id, "ids"))
)
_OPEN_OR_INVITED_TO = union_all(
    select(members.c.game_key).where(IS_OPEN_GAME_OF_PLAYER),
    select(invitations.c.game_key).where(IS_RESERVED_FOR_PLAYER),
)
# Locked in one order, so that two players who share games cannot deadlock.
_LOCK_GAMES = (
    select(games.c.key, games.c.id)
    .where(is_among(games.c.key, "keys"))
    .order_by(games.c.key)
    .with_for_update(key_share=True)
)
_REVISE = update(games).where(is_among(games.c.key, "keys"))


def with_plans(
    connection: Connection, player_ids: Collection[str], game_keys: Collection[int]
) -> tuple[Mapping[str, Profile], Mapping[int, dict[str, Plan]]]:
    """The players' profiles, and their plans by the key of each of the games."""
    profiles = dict.fromkeys(player_ids, Profile()) | {MATCHMAKER: _MATCHMAKERS_PROFILE}
    by_game: dict[int, dict[str, Plan]] = defaultdict(dict)
    rows = connection.execute(_PROFILES_AND_PLANS, {"ids": player_ids, "keys": game_keys})
    for player, name, erased, types, has_push, away_until, game_key, *planned in rows:
        told_of = tuple(sorted(set((types or "").split())))
        profiles[player] = Profile(name, erased, told_of, bool(has_push), away_until)
        if game_key is not None:
            by_game[game_key][player] = _plan_from(*planned)
    return profiles, by_game


def _plan_from(deal: int, cards: str, *rest: Any) -> Plan:
    return Plan(deal, tuple(cards.split()), *rest)


def write_plans(connection: Connection, by_game: Mapping[int, Mapping[str, Plan]]) -> None:
    connection.execute(delete(plans).where(is_among(plans.c.game_key, "keys")), {"keys": by_game})
    if rows := [
        plan._asdict() | {"game_key": key, "player_id": player, "cards": " ".join(plan.cards)}
        for key, by_player in by_game.items()
        for player, plan in by_player.items()
    ]:
        connection.execute(insert(plans), rows)


def remove_plans(connection: Connection, player_id: str, game_ids: Collection[str]) -> None:
    keys = select(games.c.key).where(is_among(games.c.id, "ids"))
    own = delete(plans).where(plans.c.player_id == player_id, plans.c.game_key.in_(keys))
    connection.execute(own, {"ids": game_ids})


def new_revision() -> int:
    # A counter could come to an old value again after a restore, so this is random.
    return secrets.randbits(63)


def revise_open_games(connection: Connection, player_id: str) -> list[str]:
    """Revise the open games that the player hosts, sits in or is invited to."""
    return revise(connection, connection.scalars(_OPEN_OR_INVITED_TO, {"player": player_id}).all())


def revise(connection: Connection, keys: Collection[int]) -> list[str]:
    """Give these games a new metadata revision, and return their ids.

    Servers then reload names and plans, and a write that started from the old revision is retried.
    """
    rows = connection.execute(_LOCK_GAMES, {"keys": keys}).all()
    connection.execute(_REVISE, {"keys": keys, "metadata_revision": new_revision()})
    return [row.id for row in rows]
