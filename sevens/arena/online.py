"""A bot as a player on a server: it takes the seats that it is offered, and makes its moves."""

import random
import secrets
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from typing import NamedTuple, cast

from sevens.arena.client import Client, Refused
from sevens.arena.contestants import Contestant, account_of
from sevens.bots.program import Failure
from sevens.bots.sight import Sight
from sevens.engine.events import Json
from sevens.engine.view import View

# A stranger's invitation sends no notice, so the feed cannot be waited on for long.
_WAIT_SECONDS = 5
_MY_GAMES = "/me/games?order=deadline"
_OVERTAKEN = ("stale_version", "resigned", "game_not_playing", "not_your_turn")


class _Turn(NamedTuple):
    client: Client
    seen: View

    def sight(self) -> Sight:
        return Sight.of_view(self.seen)

    def view(self) -> View:
        return self.seen

    def events(self) -> Sequence[Json]:
        log = self.client.call("GET", f"/games/{self.seen['id']}/events", waits=False)
        return cast(list[Json], log["items"][: self.seen["version"]])


@dataclass
class OnlineBot:
    client: Client
    bot: Contestant
    tell: Callable[[str], None]
    warn: Callable[[str], None]
    _given_up: set[tuple[str, str]] = field(default_factory=set)
    """The id and hash of each position that it could not move in."""
    _refused: set[str] = field(default_factory=set)

    def join(self, game: str) -> None:
        if self.client.call("GET", f"/games/{game}", waits=False)["you"] is None:
            entropy = {"entropy": secrets.token_hex(16)}
            self.client.call("POST", f"/games/{game}/join", entropy, waits=False)
            self.tell(f"Game {game}: seated.")

    def play(self, until_done: bool) -> bool:
        """Goes on for ever, or until its games are over. False if it stopped at a failure."""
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
            except Refused as refusal:
                if game not in self._refused:
                    self._refused.add(game)
                    self.warn(f"Game {game}: it could not join. {refusal}")

    def _move_everywhere(self) -> bool:
        """One move in each game that waits for it, the most urgent first."""
        turns = [cast(View, view) for view in self.client.items(f"{_MY_GAMES}&turn=mine")]
        self._given_up &= {(view["id"], view["hash"]) for view in turns}
        untried = [view for view in turns if (view["id"], view["hash"]) not in self._given_up]
        settled = [view for view in untried if self._move(_Turn(self.client, view))]
        return bool(settled)

    def _move(self, turn: _Turn) -> bool:
        """False if it is to be tried again later. Waiting here would hold up the other games."""
        game, version = turn.seen["id"], turn.seen["version"]
        try:
            card = self.bot.move(turn, random.Random())
            body = {"version": version} | ({"card": card} if card else {})
            self.client.call(
                "POST", f"/games/{game}/{'play' if card else 'pass'}", body, waits=False
            )
            return True
        except Failure as failure:
            where = f"in game {game}, at version {version}"
            self.warn(account_of(failure, self.bot.name, where, turn.sight()))
        except Refused as refusal:
            if refusal.code in _OVERTAKEN:
                return True
            if refusal.may_pass:
                self.warn(f"Game {game}: the server answered {refusal.code}. Trying again soon.")
                return False
            self.warn(f"Game {game}: it could not move. {refusal}")
        self._given_up.add((game, turn.seen["hash"]))
        return True

    def _has_open_games(self) -> bool:
        """Asked in the order that a game goes through, so that none slips between the two."""
        return any(
            self.client.call("GET", f"{_MY_GAMES}&status={status}&limit=1")["items"]
            for status in ("waiting", "playing")
        )

    def _follow_feed(self, cursor: str, seconds: int) -> str:
        try:
            page = self.client.call("GET", f"/me/notices?after={cursor}&wait={seconds}&limit=200")
        except Refused as refusal:
            if refusal.code != "cursor_expired":
                raise
            return self._newest_cursor()
        for notice in page["items"]:
            if notice["type"] == "game_ended":
                self._tell_result(notice["data"]["game"])
        return str(page["next"])

    def _tell_result(self, game: str) -> None:
        with suppress(Refused):  # A restore can take a game away.
            view = self.client.call("GET", f"/games/{game}", waits=False)
            if view["status"] == "finished" and view["you"]:
                seat = view["seats"][view["you"]["seat"]]
                place = f"place {seat['place']} of {len(view['seats'])}"
                self.tell(f"Game {game}: {place}, penalty {seat['penalty']}.")
            else:
                self.tell(f"Game {game}: {view['status']}.")

    def _newest_cursor(self) -> str:
        return str(self.client.call("GET", "/me/notices?after=now")["next"])
