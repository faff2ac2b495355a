"""Runs a bot as a player on a server, accepting invitations and making its moves.

Threads wait on the server: one on each game's stream, one for invitations, and one on the feed.
They queue what they hear for the main thread, which alone keeps state and asks the bot.
"""

import math
import random
import time
from collections import deque
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from queue import Empty, SimpleQueue
from threading import Thread
from typing import TypeVar, cast

from sevens.arena.contestants import Contestant, describe_failure
from sevens.bots.program import Failure
from sevens.bots.sight import Sight
from sevens.client.client import GAME_MOVED_ON, Client, Notices, is_own_turn
from sevens.client.transport import ApiError
from sevens.engine.events import Json
from sevens.engine.view import View

T = TypeVar("T")

# The feed only tells of games that another device has joined, so it need not be read at every turn.
_FEED_PAUSE_SECONDS = 5
_LONGEST_RETRY_SECONDS = 600
_TRIES_UNTIL_DONE = 3
_SECONDS_TO_SEND = 0.1
_MOVES_TO_MEASURE = 5
# If each of its games asks for a move at once, the bot is busy for at most this part of a turn.
_MOST_LOAD = 0.5
# A server limits a player's open games, and one host must not be able to use them all up.
MOST_GAMES_OF_A_HOST = 50


@dataclass
class _Seat:
    """A game in which the bot sits, and how its turn there is going."""

    seen: Json
    log: Sequence[Json] = ()
    tries: int = 0
    next_try: float = math.inf

    def sight(self) -> Sight:
        return Sight.of_view(self.view())

    def view(self) -> View:
        return cast(View, self.seen)

    def events(self) -> Sequence[Json]:
        return self.log


class OnlineBot:
    def __init__(
        self,
        client: Client,
        bot: Contestant,
        tell: Callable[[str], None],
        warn: Callable[[str], None],
    ) -> None:
        self._client, self._bot, self._tell, self._warn = client, bot, tell, warn
        self._news: SimpleQueue[Callable[[], None]] = SimpleQueue()
        self._games: dict[str, _Seat] = {}
        self._invitations: dict[str, Json] = {}
        self._put_off: set[str] = set()
        self._thinking_times: deque[float] = deque(maxlen=100)

    def join(self, game: str) -> None:
        if game not in self._games:
            self._follow(self._client.join(game))
            self._tell(f"Game {game}: seated.")

    def play(self, until_done: bool) -> bool:
        """Play for ever, or until all games are over. Return False if a failure stopped it."""
        feed, invitations = self._client.feed(), self._client.invitations()
        next(feed)
        self._find_games()
        self._on_invitations(next(invitations))
        self._in_thread(self._read_feed, feed)
        self._in_thread(self._read_invitations, invitations)
        while True:
            self._accept_invitations()
            if until_done and not self._games:
                return True
            self._take_news()
            due = [game for game in self._games.values() if game.next_try <= time.monotonic()]
            if due:
                game = min(due, key=lambda game: (not game.seen["club"], game.seen["deadline"]))
                self._move(game)
                if until_done and game.tries >= _TRIES_UNTIL_DONE:
                    return False

    def _take_news(self) -> None:
        """Wait for news or for a move that is due, and then deal with all the news there is."""
        next_try = min((game.next_try for game in self._games.values()), default=math.inf)
        seconds = None if next_try == math.inf else max(0, next_try - time.monotonic())
        with suppress(Empty):
            self._news.get(timeout=seconds)()
            while True:
                self._news.get_nowait()()

    def _move(self, game: _Seat) -> None:
        where = f"in game {game.seen['id']}, at version {game.seen['version']}"
        try:
            started = time.monotonic()
            card = self._bot.move(game, random.Random())
            self._thinking_times.append(time.monotonic() - started)
            self._client.move(game.seen, card)
            game.tries, game.next_try = 0, math.inf
            return
        except Failure as failure:
            trouble = describe_failure(failure, self._bot.name, where, game.sight())
        except ApiError as error:
            # If the game has moved on, its stream says so before the next try.
            trouble = "" if error.code in GAME_MOVED_ON else f"A move failed {where}. {error}"
        if trouble and not game.tries:
            self._warn(f"{trouble}\nIt will be asked again while the turn lasts.")
        game.next_try = time.monotonic() + min(2**game.tries / 2, _LONGEST_RETRY_SECONDS)
        game.tries = min(game.tries + 1, 20)

    def _accept_invitations(self) -> None:
        for view in sorted(self._invitations.values(), key=lambda view: not view["club"]):
            game = view["id"]
            if self._has_enough_of_host(view) or not self._has_time_for(view):
                if game not in self._put_off:
                    self._put_off.add(game)
                    self._tell(f"Game {game}: it will join when it has the time.")
                continue
            del self._invitations[game]
            try:
                if game not in self._put_off or self._is_still_invited(game):
                    self.join(game)
            except ApiError as error:
                self._warn(f"Game {game}: it could not join. {error}")

    def _has_enough_of_host(self, invitation: Json) -> bool:
        hosts = [game.seen["host"] for game in self._games.values()]
        return not invitation["club"] and hosts.count(invitation["host"]) >= MOST_GAMES_OF_A_HOST

    def _has_time_for(self, invitation: Json) -> bool:
        turn_seconds = invitation["turn_seconds"]
        rivals = sum(_is_rival(game.seen, invitation) for game in self._games.values())
        if self._bot.program and len(self._thinking_times) < _MOVES_TO_MEASURE:
            # Only playing shows how fast the bot is, so it can always take one game.
            return (
                not rivals or (rivals + 1) * self._bot.program.seconds <= _MOST_LOAD * turn_seconds
            )
        seconds = max(self._thinking_times, default=0) + _SECONDS_TO_SEND
        return bool((rivals + 1) * seconds <= (_MOST_LOAD if rivals else 1) * turn_seconds)

    def _is_still_invited(self, game: str) -> bool:
        return any(view["id"] == game for view in self._client.items("/me/invitations"))

    def _find_games(self) -> None:
        # Waiting games come first, so that one which starts between the requests is seen.
        for status in ("waiting", "playing"):
            for view in self._client.items("/me/games", status=status):
                self._follow(view)

    def _follow(self, view: Json) -> None:
        if view["you"] and view["id"] not in self._games:
            self._games[view["id"]] = _Seat(view)
            self._in_thread(self._read_stream, view["id"])

    def _on_view(self, view: Json, events: Sequence[Json]) -> None:
        id, you, game = view["id"], view["you"], self._games[view["id"]]
        if not you or view["ended_at"]:
            del self._games[id]
            self._tell(f"Game {id}: {_outcome(view)}.")
            return
        if not game.log or view["hash"] != game.seen["hash"]:
            game.tries, game.next_try = 0, 0 if is_own_turn(view) else math.inf
        game.seen, game.log = view, events

    def _on_lost(self, game: str, error: ApiError) -> None:
        del self._games[game]
        self._warn(f"Game {game}: it cannot be followed. {error}")

    def _on_invitations(self, views: Sequence[Json]) -> None:
        # The list has the newest first, but the oldest has waited longest.
        self._invitations = {v["id"]: v for v in reversed(views) if v["id"] not in self._games}
        self._put_off &= self._invitations.keys()

    def _on_turn_in(self, game: str) -> None:
        if game not in self._games:
            with suppress(ApiError):  # A restore can take a game away.
                if not (view := self._client.view(game))["ended_at"]:
                    self._follow(view)

    def _read_stream(self, game: str) -> None:
        try:
            for view, events in self._client.follow(game):
                self._news.put(partial(self._on_view, view, events))
                if not view["you"]:
                    return
        except ApiError as error:
            if error.code == "unauthorized":
                raise
            self._news.put(partial(self._on_lost, game, error))

    def _read_invitations(self, lists: Iterable[list[Json]]) -> None:
        for views in lists:
            self._news.put(partial(self._on_invitations, views))

    def _read_feed(self, feed: Iterable[Notices]) -> None:
        for notices in feed:
            if notices.is_fresh_start:
                self._news.put(self._find_games)
            for game in {n["data"]["game"] for n in notices.items if n["type"] == "your_turn"}:
                self._news.put(partial(self._on_turn_in, game))
            time.sleep(_FEED_PAUSE_SECONDS)

    def _in_thread(self, read: Callable[[T], None], source: T) -> None:
        def run() -> None:
            try:
                read(source)
            except Exception as error:
                self._news.put(partial(_raise, error))

        Thread(target=run, daemon=True).start()


def _is_rival(game: Json, invitation: Json) -> bool:
    """A move waits for the games that go first: clubs' games, and those with shorter turns."""
    if game["turn_seconds"] > invitation["turn_seconds"]:
        return False
    if game["club"] or invitation["club"]:
        return bool(game["club"])
    # A host who never starts their games must not keep other hosts out.
    return bool(game["status"] != "waiting" or game["host"] == invitation["host"])


def _outcome(view: Json) -> str:
    if not view["you"]:
        return "it has lost its seat"
    if view["status"] != "finished":
        return str(view["status"])
    seat = view["seats"][view["you"]["seat"]]
    return f"place {seat['place']} of {len(view['seats'])}, penalty {seat['penalty']}"


def _raise(error: Exception) -> None:
    raise error
