"""A notice as one line in a Discord or Slack channel."""

import html
import json
import re
from abc import abstractmethod
from collections.abc import Callable
from functools import partial
from importlib.metadata import version
from urllib.parse import quote

from app.db.database import Database
from app.games.loaded import LoadedGame
from app.games.repository import GameRepository
from app.notices.channel import Request, parse_retry_after
from app.notices.http_client import Response
from app.notices.languages import translate
from app.notices.store.outbox import Delivery
from app.notices.webhooks import Webhook
from app.players.store.players import names
from sevens.engine.events import Json
from sevens.engine.times import SECOND, Millis

TEST_MESSAGE = json.dumps({"type": "connected"})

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
        name = self._name_of(player)
        say = partial(translate, delivery.receiver.address.language)
        if delivery.message.body == TEST_MESSAGE:
            return json.dumps(self.document(say("chat.connected", name=name), site))
        notice = json.loads(delivery.message.body)
        if club := notice["data"].get("club"):
            text = say("chat.newMember", name=name, member=self._name_of(notice["data"]["member"]))
            return json.dumps(self.document(text, f"{site}/#/club/{club}"))
        loaded = self._repository.get(notice["data"]["game"])
        news = say(f"notice.{_kind_of(notice)}")
        # The news is a sentence of its own in a push, but here it follows the name.
        news = news[0].lower() + news[1:]
        text = say("chat.line", name=name, news=news, game=_describe_game(say, loaded, player))
        return json.dumps(self.document(text, f"{site}/#/game/{loaded.game.id}"))

    def _name_of(self, player: str) -> str:
        with self._database.connect() as connection:
            return names(connection, [player])[player]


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


def _kind_of(notice: Json) -> str:
    is_cancelled = notice["type"] == "game_ended" and notice["data"]["status"] == "cancelled"
    return "cancelled" if is_cancelled else notice["type"]


def _describe_game(say: Callable[..., str], loaded: LoadedGame, reader: str) -> str:
    """For example: "Game k3x7ab of Thursdays, against Bo, Cy and 1 bot"."""
    game, club = loaded.game, loaded.metadata.club
    people, host = [*game.players, *loaded.reservations], game.created.host
    words = say("chat.game", id=game.id[:_SHORT_ID_LENGTH])
    if club:
        words = say("chat.ofClub", game=words, club=club.name)
    if host not in (reader, *people) and not game.is_matched:
        words = say("chat.hostedBy", game=words, host=loaded.profiles[host].name)
    others = [loaded.profiles[player].name for player in people if player != reader]
    if bots := sum(bool(taken and taken.bot) for taken in game.seats):
        others.append(say("chat.bots", count=bots))
    if not others:
        return words
    listed = say("chat.and").join(filter(None, [say("chat.comma").join(others[:-1]), others[-1]]))
    return say("chat.against" if reader in people else "chat.with", game=words, others=listed)
