"""`sevens.Client`."""

import math
import os
import secrets
import time
from collections.abc import Callable, Iterator
from http import HTTPStatus
from pathlib import Path
from typing import Any, NamedTuple
from urllib.parse import quote, urlencode

import orjson
import urllib3

from sevens.client.transport import ApiError, Transport, backoff, logger, messages_in
from sevens.engine.cards import Card
from sevens.engine.events import Json

_LONGEST_WAIT = 60
_LONGEST_PAGE = 200
_DEVICE_GRANT = "urn:ietf:params:oauth:grant-type:device_code"
_OVER = ("finished", "cancelled")
GAME_MOVED_ON = ("stale_version", "resigned", "game_not_playing", "not_your_turn")


class Notices(NamedTuple):
    items: list[Json]
    cursor: str
    """Save it once you have dealt with the items, and resume with `feed(after=cursor)`."""
    is_fresh_start: bool
    """Whether earlier notices were skipped, so that you should read your games afresh."""


class Client:
    """A player's connection to a server. Paths are below `/v1`, and threads can share it."""

    def __init__(
        self,
        url: str,
        token: str | None = None,
        *,
        receipt_folder: str | os.PathLike[str] | None = None,
        retry_seconds: float = math.inf,
    ) -> None:
        self._transport = Transport(url, retry_seconds)
        self.url = self._transport.url
        self.token = token
        self.receipts: dict[str, Json] = {}
        """The newest signed receipt of each game, by the game's id."""
        self._receipt_folder = Path(receipt_folder).expanduser() if receipt_folder else None
        self._deals_vouched_for: dict[str, int] = {}

    def get(self, path: str, /, **query: Any) -> Any:
        return self._transport.document(self._send("GET", path, query))

    def post(self, path: str, /, **body: Any) -> Any:
        key = {"Idempotency-Key": secrets.token_hex(16)}
        return self._transport.document(self._send("POST", path, {}, key, json=body))

    def put(self, path: str, /, **body: Any) -> Any:
        return self._transport.document(self._send("PUT", path, {}, json=body))

    def patch(self, path: str, /, **body: Any) -> Any:
        return self._transport.document(self._send("PATCH", path, {}, json=body))

    def delete(self, path: str, /, **query: Any) -> Any:
        return self._transport.document(self._send("DELETE", path, query))

    def items(self, path: str, /, **query: Any) -> Iterator[Json]:
        """Yield the items of every page of a list."""
        # The two lists that are read from oldest to newest take their cursor under another name.
        cursor = "after" if path.partition("?")[0].endswith(("/notices", "/messages")) else "cursor"
        while True:
            page = self.get(path, **{"limit": _LONGEST_PAGE} | query)
            yield from page["items"]
            if not page.get("next") or not page["items"]:
                return
            query[cursor] = page["next"]

    def register(self, name: str) -> Json:
        """Create a player, and become them. Keep `token`, since it cannot be read again."""
        player: Json = self.post("/players", name=name)
        self.token = player["token"]
        return player

    def sign_in(self, app_name: str, show: Callable[[str], object] = print) -> Json:
        """Become an existing player, who allows it at the link that `show` is given."""
        device = self._oauth("device", client_id=app_name)
        show(device["verification_uri_complete"])
        asking = {"grant_type": _DEVICE_GRANT, "device_code": device["device_code"]}
        interval = device["interval"]
        while True:
            time.sleep(interval)
            try:
                self.token = self._oauth("token", client_id=app_name, **asking)["access_token"]
                return self.get("/me")  # type: ignore[no-any-return]
            except ApiError as error:
                if error.code not in ("authorization_pending", "slow_down"):
                    raise
                interval += 5 if error.code == "slow_down" else 0

    def sign_out(self) -> None:
        """Revoke the token that `sign_in` got."""
        if self.token:
            self._oauth("revoke", token=self.token)
        self.token = None

    def view(self, game: str, **query: Any) -> Json:
        return self._with_receipt(self.get(_path_of(game), **query))

    def join(self, game: str, seat: int | None = None) -> Json:
        """Sit down with random entropy, or keep the seat that you have. Return your view."""
        wanted = {} if seat is None else {"seat": seat}
        try:
            return self.post(f"{_path_of(game)}/join", entropy=secrets.token_hex(16), **wanted)  # type: ignore[no-any-return]
        except ApiError as error:
            if error.code in ("already_joined", "game_not_waiting"):
                view = self.view(game)
                if view["you"] and seat in (None, view["you"]["seat"]):
                    return view
            raise

    def find_game(self, **settings: Any) -> Json:
        """Sit down with others who ask for the same settings. Return your view."""
        while True:
            table = self.post("/matchmaking", **settings)
            try:
                return self.join(table["id"])
            except ApiError as error:
                # If the join was delayed, the server may have released the seat.
                if error.code not in ("seat_taken", "game_not_waiting"):
                    raise

    def say(self, game: str, text: str) -> Json:
        """Write to the other players at the table."""
        return self.post(f"{_path_of(game)}/messages", text=text)  # type: ignore[no-any-return]

    def messages(self, game: str, after: int = 0) -> Iterator[Json]:
        """Yield the table's messages, oldest first, and then each new one, for ever."""
        while True:
            page = self.get(f"{_path_of(game)}/messages", after=after, wait=_LONGEST_WAIT)
            yield from page["items"]
            after = page["next"]

    def move(self, view: Json, card: Card | None) -> Json:
        """Play a card, or pass if it is None, on the turn that the view shows."""
        path, version = _path_of(view["id"]), view["version"]
        if card is None:
            return self._with_receipt(self.post(f"{path}/pass", version=version))
        return self._with_receipt(self.post(f"{path}/play", version=version, card=card))

    def play(self, game: str, choose: Callable[[Json, list[Json]], Card | None]) -> Json:
        """Join, and make the moves of `choose(view, events)`. Return the game's last view."""
        self.join(game)
        while True:
            try:
                return self._play_on(game, choose)
            except ApiError as error:
                if error.code not in GAME_MOVED_ON:
                    raise

    def follow(self, game: str) -> Iterator[tuple[Json, list[Json]]]:
        """Yield your view and the whole log, now and after each change, until the game is over."""
        pauses = backoff()
        while True:
            # Each connection reads the log from its start, since a restore can have changed it.
            stream = self._send(
                "GET", f"{_path_of(game)}/stream", {"after": 0}, preload_content=False
            )
            log: list[bytes] = []
            for name, data in messages_in(stream):
                if name == b"log":
                    log.append(data)
                elif name == b"view" and (view := orjson.loads(data))["version"] == len(log):
                    pauses, is_over = backoff(), view["status"] in _OVER
                    yield self._with_receipt(view), orjson.loads(b"[%b]" % b",".join(log))
                    if is_over:
                        return
            time.sleep(next(pauses))

    def feed(self, after: str = "now") -> Iterator[Notices]:
        """Yield your notices as they come, for ever."""
        while True:
            is_fresh_start = after == "now"
            wait = 0 if is_fresh_start else _LONGEST_WAIT
            try:
                page = self.get("/me/notices", after=after, wait=wait, limit=_LONGEST_PAGE)
            except ApiError as error:
                if error.code != "cursor_expired":
                    raise
                after = "now"
                continue
            after = page["next"]
            if page["items"] or is_fresh_start:
                yield Notices(page["items"], after, is_fresh_start)

    def invitations(self) -> Iterator[list[Json]]:
        """Yield the games that keep a seat for you, now and whenever you are invited, for ever."""
        known: dict[str, str] = {}
        while True:
            query = {"limit": _LONGEST_PAGE, "wait": _LONGEST_WAIT if known else 0}
            response = self._send("GET", "/me/invitations", query, known)
            if response.status != HTTPStatus.NOT_MODIFIED:
                known = {"If-None-Match": response.headers.get("ETag", '""')}
                page = self._transport.document(response)
                rest = self.items("/me/invitations", cursor=page["next"]) if page["next"] else ()
                yield [*page["items"], *rest]

    def _play_on(self, game: str, choose: Callable[[Json, list[Json]], Card | None]) -> Json:
        moved_at = 0
        for view, events in self.follow(game):
            if not view["you"]:
                raise ApiError("not_seated", "The host has taken your seat away.")
            # A new name or plan sends a view again, which must not make a second move.
            if is_own_turn(view) and view["version"] != moved_at:
                turn = {"id": view["id"], "version": view["version"]}
                moved_at = view["version"]
                self.move(turn, choose(view, events))
        return view

    def _send(
        self,
        method: str,
        path: str,
        query: Json,
        headers: dict[str, str] | None = None,
        **options: Any,
    ) -> urllib3.BaseHTTPResponse:
        path = "/v1/" + path.removeprefix("/v1/").lstrip("/")
        if given := {name: value for name, value in query.items() if value is not None}:
            path += ("&" if "?" in path else "?") + urlencode(given)
        headers = {"Accept-Encoding": "gzip", **(headers or {})}
        if self.token:
            headers["Authorization"] = f"Bearer {self.token.strip()}"
        return self._transport.send(method, path, headers, float(query.get("wait") or 0), **options)

    def _oauth(self, endpoint: str, **form: str) -> Any:
        options = {"fields": form, "encode_multipart": False}
        return self._transport.document(
            self._transport.send("POST", f"/oauth/{endpoint}", {}, 0, **options)
        )

    def _with_receipt(self, view: Json) -> Json:
        """Have the server sign for a game of ours whenever one of its deals has ended."""
        game, deals = view["id"], len(view["results"])
        if not view["you"] or deals <= self._deals_vouched_for.get(game, 0):
            return view
        self._deals_vouched_for[game] = deals
        try:
            receipt = self.get(f"{_path_of(game)}/receipt", at=view["version"])
            if receipt["hash"] != view["hash"]:
                logger.warning("Game %r: the server signed another history than it showed.", game)
            self.receipts[game] = receipt
            if self._receipt_folder:
                self._receipt_folder.mkdir(parents=True, exist_ok=True)
                with (self._receipt_folder / f"{quote(game, safe='')}.json").open("ab") as file:
                    file.write(orjson.dumps(receipt) + b"\n")
        except (ApiError, OSError) as error:
            logger.warning("Game %r: a receipt could not be kept: %r", game, str(error))
        return view


def is_own_turn(view: Json) -> bool:
    you = view["you"]
    return bool(you) and view["turn"] == you["seat"] and not view["seats"][you["seat"]]["resigned"]


def _path_of(game: str) -> str:
    return f"/games/{quote(game.strip(), safe='')}"
