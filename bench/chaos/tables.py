"""Tables of clients that retry as the API guide says, and keep every response that they get."""

import json
import random
import threading
import uuid
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any, NamedTuple

import urllib3

from bench.report import CheckFailed

Json = dict[str, Any]

_WAIT_SECONDS = 10
_SHARE_SENT_TWICE = 0.05


class Move(NamedTuple):
    version: int
    """Its place in the log, which is just after the version that the request quoted."""
    seat: int
    card: str | None


@dataclass
class Acknowledged:
    """What the players of one game were told."""

    game: str
    moves: set[Move] = field(default_factory=set)
    hashes: set[tuple[int, str]] = field(default_factory=set)

    def saw(self, view: Json) -> Json:
        self.hashes.add((view["version"], view["hash"]))
        return view

    def breaches(self, log: Sequence[Json], start: datetime, end: datetime) -> Iterator[str]:
        """Yields each way in which the game's log breaks a promise."""
        logged = {
            Move(event["version"], event["seat"], event.get("card"))
            for event in log
            if event["type"] in ("played", "passed") and event["by"] == "player"
        }
        for move in self.moves - logged:
            yield f"{move} was acknowledged, but is not in the log"
        for move in logged - self.moves:
            yield f"{move} is in the log, but was never acknowledged"
        if [event["version"] for event in log] != list(range(1, len(log) + 1)):
            yield "the log skips or repeats a version"
        for version, _ in self.hashes - {(event["version"], event["hash"]) for event in log}:
            yield f"the hash acknowledged for version {version} is not the log's"
        if not all(start <= datetime.fromisoformat(event["at"]) <= end for event in log):
            yield "an event is dated by a wrong clock"
        if any(event.get("by") == "clock" for event in log):
            yield "a turn timed out early"
        if not any(effect["type"] == "game_ended" for effect in log[-1]["effects"]):
            yield "the game has not finished"


class Clients:
    """Sends each request to a random server, and retries until one of them serves it."""

    def __init__(self, urls: Sequence[str], connections: int) -> None:
        self.retries = 0
        self.given_up = threading.Event()
        self._counting = threading.Lock()
        self._pools = [
            urllib3.connection_from_url(url, maxsize=connections, timeout=3 * _WAIT_SECONDS)
            for url in urls
        ]

    def close(self) -> None:
        self.given_up.set()
        for pool in self._pools:
            pool.close()

    def send(
        self, method: str, path: str, headers: dict[str, str], body: Json | None = None
    ) -> Json:
        data, pause = None if body is None else json.dumps(body), 0.05
        while not self.given_up.is_set():
            pool = random.choice(self._pools)
            try:
                response = pool.urlopen(method, path, data, headers, retries=False)
            except urllib3.exceptions.HTTPError:
                at_least = 0
            else:
                if response.status < 300:
                    return dict(response.json())
                if response.status != 503:
                    raise CheckFailed(
                        f"{method} {path} {data}: {response.status} {response.data!r}"
                    )
                at_least = int(response.headers["Retry-After"])
            with self._counting:
                self.retries += 1
            self.given_up.wait(max(at_least, random.uniform(0, pause)))
            pause = min(2 * pause, 1)
        raise CheckFailed("The run was given up.")


class Tables:
    def __init__(self, clients: Clients, deals: int, receiver: str) -> None:
        self.games: list[Acknowledged] = []
        self.with_webhooks: set[str] = set()
        """The ids of the games in which a player has a webhook."""
        self._receiver = receiver
        self.closing = threading.Event()
        self.failures: list[Exception] = []
        self._clients = clients
        self._deals = deals

    @property
    def moves(self) -> int:
        return sum(len(acknowledged.moves) for acknowledged in self.games)

    def keep_playing(self, bots: int) -> None:
        """Play game after game at one table, and finish the one that `closing` interrupts."""
        players = [self._new_player() for _ in range(4 - bots)]
        settings = {"rules": {"deals": self._deals}, "bots": ["random"] * bots}
        if bots:
            self._clients.send("PUT", "/v1/me/webhook", players[0], {"url": self._receiver})
        with ThreadPoolExecutor(len(players)) as seats:
            while not self.closing.is_set():
                headers = players[0] | {"Idempotency-Key": uuid.uuid4().hex}
                view = self._clients.send("POST", "/v1/games", headers, settings)
                acknowledged = Acknowledged(view["id"])
                acknowledged.saw(view)
                self.games.append(acknowledged)
                if bots:
                    self.with_webhooks.add(acknowledged.game)
                list(seats.map(self._sit, players, [acknowledged] * len(players)))

    def _new_player(self) -> dict[str, str]:
        token = self._clients.send("POST", "/v1/players", {}, {"name": "Aiko"})["token"]
        return {"Authorization": f"Bearer {token}"}

    def _sit(self, player: dict[str, str], acknowledged: Acknowledged) -> None:
        try:
            self._play(player, acknowledged)
        except Exception as error:
            # The table's other seats would wait for this one for ever, so the run must hear of it.
            self.failures.append(error)
            raise

    def _play(self, player: dict[str, str], acknowledged: Acknowledged) -> None:
        def ask(method: str, tail: str, body: Json | None = None) -> Json:
            path = f"/v1/games/{acknowledged.game}{tail}"
            return acknowledged.saw(self._clients.send(method, path, player, body))

        view = ask("POST", "/join", {"entropy": uuid.uuid4().hex})
        while view["status"] != "finished":
            version, you = view["version"], view["you"]
            if view["turn"] != you["seat"]:
                view = ask("GET", f"?until=my_turn&after={version}&wait={_WAIT_SECONDS}")
                continue
            card = random.choice(you["playable"] or [None])
            tail, body = ("/play", {"card": card}) if card else ("/pass", {})
            body["version"] = version
            view = ask("POST", tail, body)
            acknowledged.moves.add(Move(version + 1, you["seat"], card))
            if random.random() < _SHARE_SENT_TWICE:
                view = ask("POST", tail, body)
