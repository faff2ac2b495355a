"""Joins a game of Sevens and plays it to the end: python bot.py SERVER_URL GAME_ID"""

import random
import secrets
import sys
import time
from typing import TypeVar

import httpx
from sevens_client import AuthenticatedClient
from sevens_client.api.games import get_game
from sevens_client.api.players import create_player
from sevens_client.api.playing import join_game, pass_turn, play_card
from sevens_client.models import GetGameUntil, Join, Pass, Play, PlayerName, Problem

T = TypeVar("T")

# These errors mean that the game moved on while we were deciding, so we read it again.
GAME_MOVED_ON = ("stale_version", "resigned", "game_not_playing")


class Retrying(httpx.HTTPTransport):
    """Retries the same request through outages. A move's version makes that safe."""

    def handle_request(self, request: httpx.Request) -> httpx.Response:
        longest = 0.5
        while True:
            try:
                response = super().handle_request(request)
                response.read()
                if response.status_code < 500 and response.status_code != 429:
                    return response
                failure = f"status {response.status_code}"
                after = response.headers.get("Retry-After", "")
            except (httpx.NetworkError, httpx.TimeoutException, httpx.RemoteProtocolError) as error:
                failure, after = repr(error), ""
            print(f"Trying again after {failure}", file=sys.stderr)
            time.sleep((int(after) if after.isdigit() else 0) + random.uniform(0, longest))
            longest = min(2 * longest, 30)


def need(result: T | Problem | None) -> T:
    if result is None or isinstance(result, Problem):
        sys.exit(f"Error: {result and result.detail}")
    return result


url, game = sys.argv[1:]
timeout, options = httpx.Timeout(70), {"transport": Retrying()}
guest = AuthenticatedClient(url, "", timeout=timeout, httpx_args=options)
guest.get_httpx_client().headers.pop("Authorization")  # It has no token yet.
token = need(create_player.sync(client=guest, body=PlayerName("Python bot"))).token
api = AuthenticatedClient(url, token, timeout=timeout, httpx_args=options)

view = need(join_game.sync(game, client=api, body=Join(entropy=secrets.token_hex(16))))
while view.status in ("waiting", "playing"):
    if view.you and view.turn == view.you.seat:
        if view.you.playable:
            card = view.you.playable[0]  # Your strategy goes here.
            moved = play_card.sync(game, client=api, body=Play(version=view.version, card=card))
        else:
            moved = pass_turn.sync(game, client=api, body=Pass(version=view.version))
        if not (isinstance(moved, Problem) and moved.code in GAME_MOVED_ON):
            need(moved)
    view = need(get_game.sync(game, client=api, until=GetGameUntil.MY_TURN, wait=60))
print(f"Game {view.status}. Places by seat:", *(seat.place for seat in view.seats))
