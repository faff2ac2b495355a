"""A small client of the API, which works alike in process and over a socket."""

import json
from copy import copy
from typing import Any, NamedTuple

import requests


class Response(NamedTuple):
    status: int
    headers: Any
    body: bytes

    @property
    def json(self):
        return json.loads(self.body)

    @property
    def ok(self):
        """The body of a response that must be a success."""
        assert self.status < 300, (self.status, self.body)
        return self.json if self.body else None

    @property
    def problem(self):
        """The status and code of a response that must be a problem document."""
        assert self.headers["Content-Type"] == "application/problem+json", self
        assert self.json["status"] == self.status and self.json["title"] and self.json["detail"]
        return self.status, self.json["code"]


class Client:
    """`target` is a Flask application or a server's URL. Keyword arguments are the JSON body."""

    def __init__(self, target, token=None, id=None):
        self.target, self.token, self.id = target, token, id

    def send(self, method, path, data=None, headers=None):
        headers = ({"Authorization": f"Bearer {self.token}"} if self.token else {}) | (
            headers or {}
        )
        if isinstance(self.target, str):
            url = self.target + path
            raw = requests.request(method, url, data=data, headers=headers, timeout=90)
            return Response(raw.status_code, raw.headers, raw.content)
        raw = self.target.test_client(use_cookies=False).open(
            path, method=method, data=data, headers=headers, buffered=True
        )
        return Response(raw.status_code, raw.headers, raw.data)

    def get(self, path, headers=None):
        return self.send("GET", path, headers=headers)

    def post(self, path, headers=None, **body):
        return self.send("POST", path, json.dumps(body) if body else None, headers)

    def put(self, path, **body):
        return self.send("PUT", path, json.dumps(body))

    def patch(self, path, **body):
        return self.send("PATCH", path, json.dumps(body))

    def delete(self, path):
        return self.send("DELETE", path)

    def at(self, target):
        """The same player, talking to another server."""
        return Client(target, self.token, self.id)

    def new_player(self, name="Aiko"):
        created = self.post("/v1/players", name=name).ok
        return Client(self.target, created["token"], created["id"])

    def new_game(self, **settings):
        """The path of a new game."""
        return "/v1/games/" + self.post("/v1/games", **settings).ok["id"]


class Table:
    """A game in play. People have the first seats, and the one in seat 0 is the host."""

    def __init__(self, client, people=4, **settings):
        self.spectator = Client(client.target)
        self.players = [client.new_player(f"Player {seat}") for seat in range(people)]
        seats = settings.get("rules", {}).get("seats", 4)
        self.path = self.players[0].new_game(bots=["random"] * (seats - people), **settings)
        self.id = self.path.rpartition("/")[2]
        for seat, player in enumerate(self.players):
            assert player.post(f"{self.path}/join", entropy=f"entropy {seat}").ok

    @classmethod
    def of(cls, path, people):
        """Have these people join an existing game."""
        table = cls.__new__(cls)
        table.spectator, table.path, table.id = Client(people[0].target), path, path.split("/")[-1]
        table.players = {each.post(f"{path}/join").ok["you"]["seat"]: each for each in people}
        return table

    def view(self, seat=None):
        return (self.spectator if seat is None else self.players[seat]).get(self.path).ok

    def events(self):
        return self.spectator.get(f"{self.path}/events").ok["items"]

    def at(self, target):
        """The same table, with everyone talking to another server."""
        moved = copy(self)
        moved.spectator = self.spectator.at(target)
        moved.players = [player.at(target) for player in self.players]
        return moved

    def on_turn(self):
        """The player on turn, and their view."""
        seat = self.view()["turn"]
        return self.players[seat], self.view(seat)

    def next_move(self):
        """The player, path and body of a move that plays a card if it can."""
        player, view = self.on_turn()
        if playable := view["you"]["playable"]:
            return player, f"{self.path}/play", {"card": playable[0], "version": view["version"]}
        return player, f"{self.path}/pass", {"version": view["version"]}

    def move(self):
        player, path, body = self.last_move = self.next_move()
        return player.post(path, **body).ok

    def pass_turn(self):
        view = self.view()
        return self.players[view["turn"]].post(f"{self.path}/pass", version=view["version"]).ok

    def play_until(self, is_done):
        view = self.view()
        while not is_done(view):
            view = self.move()
        return view

    def finish(self):
        return self.play_until(lambda view: view["status"] == "finished")


def is_after_an_outage(view, before):
    """Whether two views are equal, except that an outage may have extended the deadline."""
    return view["deadline"] >= before["deadline"] and view == before | {
        "deadline": view["deadline"]
    }
