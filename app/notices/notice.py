"""A notice tells one player that something happened in one game or club. It never names a card."""

import base64
import hashlib
from typing import Literal, NamedTuple

from sevens.engine.events import Json
from sevens.engine.game import Game
from sevens.engine.times import DAY, Millis, format_time
from sevens.ids import new_id

NoticeType = Literal[
    "unseated",
    "invited",
    "declined",
    "timed_out",
    "resigned",
    "game_started",
    "game_ended",
    "your_turn",
    "reminder",
    "voided",
    "member_joined",
]
"""The feed lists the notices of one change in this order."""

TURN_TYPES = ("your_turn", "reminder")


class Notice(NamedTuple):
    id: str
    player_id: str
    type: NoticeType
    at: Millis
    game_id: str | None
    version: int
    status: str
    club_id: str | None = None
    member_id: str | None = None

    @property
    def message_id(self) -> str:
        """The id that clients see."""
        return f"msg_{self.id}"

    def document(self) -> Json:
        data = {"game": self.game_id or "", "version": self.version, "status": self.status}
        if self.club_id:
            data |= {"club": self.club_id, "member": self.member_id or ""}
        return {
            "id": self.message_id,
            "type": self.type,
            "timestamp": format_time(self.at),
            "data": data | {"player": self.player_id},
        }


def new_notice_id() -> str:
    return _id_from(new_id())


def notice_of(game: Game, kind: NoticeType, player: str, at: Millis) -> Notice:
    return Notice(new_notice_id(), player, kind, at, game.id, game.version, game.status)


def your_turn(game: Game, player: str) -> Notice:
    """The id depends only on the turn, so the feed and the outbox build the same notice."""
    id = _id_from(game.id, game.turn_version, game.turn_began)
    return Notice(id, player, "your_turn", game.turn_began, game.id, game.turn_version, game.status)


def reminder(game: Game, player: str, at: Millis, away_until: Millis | None) -> Notice:
    """A turn has one reminder, and another if an absence then postpones its deadline."""
    postponed_to = away_until if away_until and away_until > game.turn_began else None
    id = _id_from(game.id, game.turn_version, game.turn_began, postponed_to)
    return notice_of(game, "reminder", player, at)._replace(id=id)


def invitee_left(game: Game, leaver: str) -> Notice:
    """Tell the host that an invited player has left. Leaving again gives the same notice."""
    notice = notice_of(game, "declined", game.created.host, game.at)
    return notice._replace(id=_id_from(game.id, "left", leaver))


def uninvited(game: Game, player: str, at: Millis) -> Notice:
    """A game has one of these for a player, so that inviting them again and again is no flood."""
    return notice_of(game, "unseated", player, at)._replace(id=_id_from(game.id, "lost", player))


def member_joined(club_id: str, organiser: str, member: str, at: Millis) -> Notice:
    """Leaving and joining again on the same day gives the same notice, so that it is no flood."""
    id = _id_from(club_id, organiser, member, at // DAY)
    return Notice(id, organiser, "member_joined", at, None, 0, "", club_id, member)


def _id_from(*facts: object) -> str:
    """An id has only 90 bits, in 15 characters, to keep each game's eight notices small."""
    return base64.urlsafe_b64encode(hashlib.sha256(repr(facts).encode()).digest()).decode()[:15]
