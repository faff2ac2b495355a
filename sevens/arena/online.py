"""Runs a bot as a player on a server, accepting invitations and making its moves."""

import random
import secrets
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from typing import NamedTuple, cast

from sevens.arena.contestants import Contestant, describe_failure
from sevens.bots.program import Failure
from sevens.bots.sight import Sight
from sevens.client import ApiError, Client
from sevens.engine.events import Json
from sevens.engine.view import View

# A stranger's invitation sends no notice, so invitations must be polled this often.
_WAIT_SECONDS = 5
_MY_GAMES = "/me/games?order=deadline"
_GAME_MOVED_ON = ("stale_version", "resigned", "game_not_playing", "not_your_turn")


class _Turn(NamedTuple):
    client: Client
    seen: View

    def sight(self) -> Sight:
        return Sight.of_view(self.seen)

    def view(self) -> View:
        return self.seen

    def events(self) -> Sequence[Json]:
        log = self.client.call("GET", f"/games/{self.seen['id']}/events", retry_errors=False)
        return cast(list[Json], log["items"][: self.seen["version"]])


@dataclass
class OnlineBot:
    client: Client
    bot: Contestant
    tell: Callable[[str], None]
    warn: Callable[[str], None]
    _given_up: set[tuple[str, str]] = field(default_factory=set)
    """The id and hash of each position in which the bot failed to move."""
    _failed_joins: set[str] = field(default_factory=set)

    def join(self, game: str) -> None:
        if self.client.call("GET", f"/games/{game}", retry_errors=False)["you"] is None:
            entropy = {"entropy": secrets.token_hex(16)}
            self.client.call("POST", f"/games/{game}/join", entropy, retry_errors=False)
            self.tell(f"Game {game}: seated.")

    def play(self, until_done: bool) -> bool:
        """Play for ever, or until all games are over. Return False if a failure stopped it."""
        cursor = self._newest_cursor()
        while True:
            self._accept_invitations()
            has_moved = self._move_everywhere()
            if until_done and self._given_up:
                return False
            is_done = until_done and not has_moved and not self._has_open_games()
            cursor = self._follow_feed(cursor, 0 if has_moved or is_done else _WAIT_SECONDS)
            if is_done:
                return True

    def _accept_invitations(self) -> None:
        for game in [view["id"] for view in self.client.items("/me/invitations?limit=200")]:
            try:
                self.join(game)
            except ApiError as error:
                if game not in self._failed_joins:
                    self._failed_joins.add(game)
                    self.warn(f"Game {game}: it could not join. {error}")

    def _move_everywhere(self) -> bool:
        """Make one move in each game that waits for it, the most urgent first."""
        turns = [cast(View, view) for view in self.client.items(f"{_MY_GAMES}&turn=mine")]
        self._given_up &= {(view["id"], view["hash"]) for view in turns}
        untried = [view for view in turns if (view["id"], view["hash"]) not in self._given_up]
        settled = [view for view in untried if self._move(_Turn(self.client, view))]
        return bool(settled)

    def _move(self, turn: _Turn) -> bool:
        """Return False to be retried later, since waiting here would hold up the other games."""
        game, version = turn.seen["id"], turn.seen["version"]
        try:
            card = self.bot.move(turn, random.Random())
            body = {"version": version} | ({"card": card} if card else {})
            self.client.call(
                "POST", f"/games/{game}/{'play' if card else 'pass'}", body, retry_errors=False
            )
            return True
        except Failure as failure:
            where = f"in game {game}, at version {version}"
            self.warn(describe_failure(failure, self.bot.name, where, turn.sight()))
        except ApiError as error:
            if error.code in _GAME_MOVED_ON:
                return True
            if error.is_temporary:
                self.warn(f"Game {game}: the server answered {error.code}. Trying again soon.")
                return False
            self.warn(f"Game {game}: it could not move. {error}")
        self._given_up.add((game, turn.seen["hash"]))
        return True

    def _has_open_games(self) -> bool:
        """Ask for waiting games first, so a game that starts between the requests is seen."""
        return any(
            self.client.call("GET", f"{_MY_GAMES}&status={status}&limit=1")["items"]
            for status in ("waiting", "playing")
        )

    def _follow_feed(self, cursor: str, seconds: int) -> str:
        try:
            page = self.client.call("GET", f"/me/notices?after={cursor}&wait={seconds}&limit=200")
        except ApiError as error:
            if error.code != "cursor_expired":
                raise
            return self._newest_cursor()
        for notice in page["items"]:
            if notice["type"] == "game_ended":
                self._tell_result(notice["data"]["game"])
        return str(page["next"])

    def _tell_result(self, game: str) -> None:
        with suppress(ApiError):  # A restore can take a game away.
            view = self.client.call("GET", f"/games/{game}", retry_errors=False)
            if view["status"] == "finished" and view["you"]:
                seat = view["seats"][view["you"]["seat"]]
                place = f"place {seat['place']} of {len(view['seats'])}"
                self.tell(f"Game {game}: {place}, penalty {seat['penalty']}.")
            else:
                self.tell(f"Game {game}: {view['status']}.")

    def _newest_cursor(self) -> str:
        return str(self.client.call("GET", "/me/notices?after=now")["next"])
