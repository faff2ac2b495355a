"""A notice: a word to one player about one game. It holds no card."""

import base64
import hashlib
from typing import Literal, NamedTuple

from sevens.engine.events import Json
from sevens.engine.game import Game
from sevens.engine.times import Millis, format_time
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
]
"""In the order in which those of one change are told."""

OF_A_TURN = ("your_turn", "reminder")


class Notice(NamedTuple):
    id: str
    player_id: str
    type: NoticeType
    at: Millis
    game_id: str
    version: int
    status: str

    @property
    def message_id(self) -> str:
        """Its id as readers and receivers get it."""
        return f"msg_{self.id}"

    def document(self) -> Json:
        data = {"game": self.game_id, "version": self.version, "status": self.status}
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
    """Whoever makes it, and whenever during the turn, it is the same notice."""
    id = _id_from(game.id, game.turn_version, game.turn_began)
    return Notice(id, player, "your_turn", game.turn_began, game.id, game.turn_version, game.status)


def reminder(game: Game, player: str, at: Millis, away_until: Millis | None) -> Notice:
    """A turn has one, and another if an absence then puts its deadline off."""
    put_off = away_until if away_until and away_until > game.turn_began else None
    id = _id_from(game.id, game.turn_version, game.turn_began, put_off)
    return notice_of(game, "reminder", player, at)._replace(id=id)


def left(game: Game, leaver: str) -> Notice:
    """Tells the host that an invited player has left. Leaving again gives the same notice."""
    notice = notice_of(game, "declined", game.created.host, game.at)
    return notice._replace(id=_id_from(game.id, "left", leaver))


def _id_from(*facts: object) -> str:
    """90 bits in 15 characters. Every game stores eight notices, and a longer id would show."""
    return base64.urlsafe_b64encode(hashlib.sha256(repr(facts).encode()).digest()).decode()[:15]
