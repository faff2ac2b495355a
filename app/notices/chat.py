"""A notice as one line in a Discord or Slack channel."""

import html
import json
import re
from abc import abstractmethod
from importlib.metadata import version
from urllib.parse import quote

from app.db.database import Database
from app.games.loaded import LoadedGame
from app.games.repository import GameRepository
from app.notices.channel import Request, parse_retry_after
from app.notices.http_client import Response
from app.notices.notice import NoticeType
from app.notices.store.outbox import Delivery
from app.notices.webhooks import Webhook
from app.players.store.players import names
from sevens.engine.events import Json
from sevens.engine.times import SECOND, Millis

TEST_MESSAGE = json.dumps({"type": "connected"})

_NEWS: dict[NoticeType, str] = {
    "your_turn": "it is your turn",
    "reminder": "your time to move is running out",
    "game_started": "your game has started",
    "game_ended": "your game is over",
    "timed_out": "you ran out of time, and the clock moved for you",
    "resigned": "you ran out of time twice in a row, and a bot has your seat",
    "unseated": "the host removed you from a game",
    "invited": "you are invited to a game",
    "declined": "somebody whom you invited will not play",
    "voided": "the operator has made your game void",
}
_SHORT_ID_LENGTH = 6
_DISCORD_NO_PREVIEWS = 1 << 2
_VERSION = version("sevens-server")


class Chat(Webhook):
    # Discord bans an address that goes on calling with a dead token, or calling a deleted webhook.
    gone_statuses = (401, 403, 404, 410)

    def __init__(
        self, database: Database, repository: GameRepository, public_url: str | None
    ) -> None:
        self._database = database
        self._repository = repository
        self._public_url = public_url

    @abstractmethod
    def document(self, text: str, link: str) -> Json:
        """Build the payload. The names in `text` must not become markup or mentions."""

    def site(self, delivery: Delivery) -> str:
        return self._public_url or delivery.receiver.address.site

    def body(self, delivery: Delivery) -> str:
        """Names are read when sending, so that an erased name is never left in the outbox."""
        player, site = delivery.receiver.address.player_id, self.site(delivery)
        with self._database.connect() as connection:
            name = names(connection, [player])[player]
        if delivery.message.body == TEST_MESSAGE:
            text = f"Sevens: {name}, this channel is connected. News of your games will come here."
            return json.dumps(self.document(text, site))
        notice = json.loads(delivery.message.body)
        loaded = self._repository.get(notice["data"]["game"])
        text = f"Sevens: {name}, {_news(notice)}. {_describe_game(loaded, player)}."
        return json.dumps(self.document(text, f"{site}/#/game/{loaded.game.id}"))


class Discord(Chat):
    def document(self, text: str, link: str) -> Json:
        # Escaping punctuation keeps it from starting a style, a link or a mention.
        plain = re.sub(r"[!-+/;-@\[-`{-~]|[.:](?=\S)", r"\\\g<0>", text)
        return {
            "content": f"{plain} {link}",
            "allowed_mentions": {"parse": []},
            "flags": _DISCORD_NO_PREVIEWS,
        }

    def request(self, delivery: Delivery) -> Request:
        url, body, headers = super().request(delivery)
        # The URLs that Discord hands out name no version. They reach version 6, whose
        # `Retry-After` is in milliseconds.
        url = re.sub(r"/api(/v\d+)?/webhooks/", "/api/v10/webhooks/", url, count=1)
        # Discord may block a request whose User-Agent has another form.
        agent = f"DiscordBot ({quote(self.site(delivery), safe=':/[]')}, {_VERSION})"
        return Request(url, body, {**headers, "User-Agent": agent})

    def pause_until(self, response: Response, now: Millis) -> Millis | None:
        asked = super().pause_until(response, now)
        if not asked and response.header("X-RateLimit-Remaining") == "0":
            return parse_retry_after(response.header("X-RateLimit-Reset-After"), now)
        return asked


class Slack(Chat):
    def document(self, text: str, link: str) -> Json:
        # Slack's mentions all start with <, so escaping it disables them.
        line = html.escape(f"{text} {link}", quote=False)
        return {"text": line, "mrkdwn": False, "unfurl_links": False}

    def pause_until(self, response: Response, now: Millis) -> Millis | None:
        # Slack accepts one message a second.
        return super().pause_until(response, now) or now + SECOND


def _news(notice: Json) -> str:
    is_cancelled = notice["type"] == "game_ended" and notice["data"]["status"] == "cancelled"
    return "your game was cancelled" if is_cancelled else _NEWS[notice["type"]]


def _describe_game(loaded: LoadedGame, reader: str) -> str:
    """For example: "Game k3x7ab of Thursdays, against Bo, Cy and 1 bot"."""
    game, club = loaded.game, loaded.metadata.club
    people, host = [*game.players, *loaded.reservations], game.created.host
    words = f"Game {game.id[:_SHORT_ID_LENGTH]}" + (f" of {club.name}" if club else "")
    if host not in (reader, *people):
        words += f", hosted by {loaded.profiles[host].name}"
    others = [loaded.profiles[player].name for player in people if player != reader]
    if bots := sum(bool(taken and taken.bot) for taken in game.seats):
        others.append(f"{bots} bot{'s' * (bots > 1)}")
    if not others:
        return words
    listed = " and ".join(filter(None, [", ".join(others[:-1]), others[-1]]))
    return f"{words}, {'against' if reader in people else 'with'} {listed}"
