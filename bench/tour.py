"""Uses every route and every command once, on an installation of a given size."""

import base64
import json
import os
from contextlib import closing
from datetime import UTC, datetime, timedelta
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat

from app.common.settings import Settings
from app.db.database import Database
from app.wiring import Service
from bench.long_history import copy_game, count_careers
from bench.recorder import Recorder
from bench.servers import METRICS_TOKEN
from bench.stored_games import add_games, add_players, is_at_random_stage
from tests.support.authenticator import Authenticator
from tests.support.postgres import Postgres


class Size(NamedTuple):
    """The installation has one large club. Four of its members, the veterans, share the games."""

    members: int
    games_in_play: int
    finished_games: int
    history: int
    """The club's games that are copies without logs. Each gives a veteran two notices."""
    tokens: int
    clubs: int


USUAL = Size(members=19, games_in_play=50, finished_games=10, history=2500, tokens=5, clubs=9)
SHORT = Size(members=5, games_in_play=2, finished_games=1, history=5, tokens=1, clubs=1)
# Every list is at least this long at the usual size, so that a page is the same job at both.
_PAGE = "limit=5"


def store_games(url: str, size: Size) -> dict[str, str]:
    """Returns the members' tokens by their ids. The veterans come first."""
    tokens = add_players(url, size.members)
    add_games(url, list(tokens)[:4], size.finished_games)
    add_games(url, list(tokens)[:4], size.games_in_play, is_at_random_stage)
    count_careers(url)
    return tokens


class Tour:
    def __init__(self, recorder: Recorder, tokens: dict[str, str], size: Size, hook: str) -> None:
        self.recorder, self._tokens, self._size, self._hook = recorder, tokens, size, hook
        self._veterans = list(tokens)[:4]
        self._request, self._command = recorder.request, recorder.command

    def run_whole_database_commands(self, postgres: Postgres, folder: Path) -> None:
        """These read every log, so they must run before `add_history`."""
        command = partial(self._command, grows=True)
        backup, records = str(folder / "backup"), folder / "records"
        self._command("migrate")
        command("audit")
        records.write_text(command("export"))
        command("export --player", self._veterans[0])
        command("export --format results")
        command("verify", str(records))
        (sample := folder / "sample").write_text(records.read_text().partition("\n")[0])
        self._command("screen", str(sample))
        command("backup", backup)
        command("restore", backup, url=postgres.new_database())
        command("copy", self.recorder.database_url, postgres.new_database())
        command("arena --jobs 1 --games", str(self._size.games_in_play), *["steady"] * 4)

    def add_history(self) -> None:
        url, post = self.recorder.database_url, partial(self.recorder.client.call, "POST")
        organiser, *others = tokens = list(self._tokens.values())
        club = post("/v1/clubs", organiser, {"name": "Busy"}).json()
        self._club = f"/v1/clubs/{club['id']}"
        for token in others:
            post(f"{self._club}/join", token, {"join_code": club["join_code"]})
        for token in tokens[:4]:
            for _ in range(self._size.tokens):
                post("/v1/me/tokens", token, {})
            for _ in range(self._size.clubs):
                post("/v1/clubs", token, {"name": "Quiet"})
        # Each of these tables waits in a pool of its own.
        for seconds in range(self._size.games_in_play):
            wish = {"turn_seconds": 86_400 + seconds}
            table = post("/v1/matchmaking", others[-1], wish).json()["id"]
            post(f"/v1/games/{table}/join", others[-1], {})
        self._club_game = game = post("/v1/games", organiser, {"club": club["id"]}).json()["id"]
        for action in ("join", "resign"):
            for token in tokens[:4]:
                post(f"/v1/games/{game}/{action}", token, {})
        copy_game(url, game, self._size.history)
        # A server would have numbered the copies' notices as they came, once a minute.
        with closing(Database.open(url)) as database:
            Service(database, Settings(url)).feed.number_backlogs()
        # These are the newest, so that a page of finished games holds no copy.
        self._finished = [game.id for game in add_games(url, self._veterans, 5)]
        count_careers(url)

    def visit_as_veteran(self, number: int, folder: Path) -> None:
        """Each visit is another veteran's, since it ends with their erasure."""
        self.recorder.client.close()  # The server may have closed the idle connection.
        player, finished = self._veterans[number], self._finished[number]
        token = self._tokens[player]
        guest = self._request("POST", "/v1/players", "", {"name": "Guest"})
        self._read(player, token, f"/v1/games/{finished}")
        if number == 0:  # A review takes a second or more, so one timing is steady enough.
            self._request("GET", f"/v1/games/{finished}/review?deal=1", token)
        self._run_club(token, guest)
        self._host_and_play(token, guest)
        self._meet_and_talk(token, guest)
        self._manage_account(token)
        self._use_passkey_and_cookie(token)
        self._connect_app(token)
        self._run_commands(player, token, finished, folder)
        self._request("DELETE", "/v1/me", token, grows=True)

    def _read(self, player: str, token: str, game: str) -> None:
        pages = [
            "/",
            "/service-worker.js",
            "/web/css/page.css",
            "/docs/swagger-ui.css",
            "/docs",
            "/docs/start.js",
        ]
        pages += ["/openapi.json", "/healthz", "/readyz", "/v1/keys", "/v1/push/key", "/v1/me"]
        pages += [
            f"/v1/players/{player}",
            f"/v1/games?{_PAGE}",
            f"/v1/games?status=playing&{_PAGE}",
        ]
        pages += [f"/v1/me/{part}?{_PAGE}" for part in ("games", "invitations", "tokens", "clubs")]
        pages += [
            f"/v1/me/games?{query}&{_PAGE}"
            for query in ("turn=mine", "status=playing", "status=finished")
        ]
        pages += ["/v1/me/notices?after=now", f"/v1/me/notices?{_PAGE}"]
        pages += [game + part for part in ("", "?at=5", "/events", "/stream?after=0")]
        pages += [game + part for part in ("/record", "/receipt")]
        for path in pages:
            self._request("GET", path, token)
        self._request("GET", "/metrics", METRICS_TOKEN)
        self._request("POST", f"{game}/rematch", token, {})
        self._request("GET", f"{game}/rematch", token)

    def _run_club(self, token: str, guest: Any) -> None:
        request, club = self._request, self._club
        request("POST", "/v1/clubs", token, {"name": "New"})
        request("PATCH", club, token, {"new_join_code": True})
        code = {"join_code": request("GET", club, token)["join_code"]}
        request("POST", f"{club}/join", guest["token"], code)
        request("POST", f"{club}/leave", guest["token"], {})
        request("POST", f"{club}/join", guest["token"], code)
        request("DELETE", f"{club}/members/{guest['id']}", token)
        request("POST", f"{club}/rounds", token, {}, grows=True)
        request("DELETE", f"{club}/rounds", token)
        request("GET", f"{club}/rounds?limit=1", token, grows=True)
        request("GET", f"{club}/ledger", token, grows=True)
        for part in ("members", "games", "standings"):
            request("GET", f"{club}/{part}?{_PAGE}", token)
        request("GET", f"{club}/ratings", token, grows=True)
        for method in ("PUT", "DELETE"):
            request(method, f"{club}/strikes/{self._club_game}", token)

    def _host_and_play(self, token: str, guest: Any) -> None:
        request = self._request
        game = f"/v1/games/{request('POST', '/v1/games', token, {'listed': True})['id']}"
        request("PUT", f"{game}/seats/1", token, {"player": guest["id"]})
        request("POST", f"{game}/decline", guest["token"], {})
        request("PUT", f"{game}/seats/2", token, {"bot": "steady"})
        request("DELETE", f"{game}/seats/2", token)
        for action in ("join", "leave", "cancel"):
            request("POST", f"{game}/{action}", token, {})
        # A deal may leave a player with no card to play, so this can take more than one game.
        has_card = False
        while not has_card:
            game = f"/v1/games/{self._new_game_with_bots(token)}"
            view = request("POST", f"{game}/join", token, {})
            has_card = bool(view["you"]["playable"])
        request("PUT", f"{game}/plan", token, {"deal": 1, "cards": []})
        request("GET", f"{game}/plan", token)
        request("DELETE", f"{game}/plan", token)
        move = {"version": view["version"], "card": view["you"]["playable"][0]}
        view = request("POST", f"{game}/play", token, move)
        request("POST", f"{game}/pass", token, {"version": view["version"]})
        request("POST", f"{game}/resign", token, {})

    def _meet_and_talk(self, token: str, guest: Any) -> None:
        request, tokens = self._request, (token, guest["token"])
        self.recorder.client.call("PATCH", "/v1/me", guest["token"], {"open_to_invitations": True})
        request("GET", f"/v1/players?open=true&{_PAGE}", token)
        for each in tokens:
            game = f"/v1/games/{request('POST', '/v1/matchmaking', each, {})['id']}"
            self.recorder.client.call("POST", f"{game}/join", each, {})
        request("POST", f"{game}/messages", guest["token"], {"text": "Hello!"})
        request("GET", "/v1/me/unread", token)
        last = request("GET", f"{game}/messages", token)["next"]
        request("PUT", f"{game}/messages/read", token, {"up_to": last})
        self._command("messages show", guest["id"])
        self._command("messages remove", guest["id"], "--all")
        for each in tokens:
            self.recorder.client.call("POST", f"{game}/leave", each, {})
        request("PUT", f"/v1/me/blocks/{guest['id']}", token)
        request("GET", "/v1/me/blocks", token)
        request("DELETE", f"/v1/me/blocks/{guest['id']}", token)

    def _new_game_with_bots(self, token: str) -> str:
        settings = {"bots": ["steady"] * 3, "rules": {"deals": 1}}
        return str(self.recorder.client.call("POST", "/v1/games", token, settings).json()["id"])

    def _manage_account(self, token: str) -> None:
        request = self._request
        # A name and an absence are shown in each of the player's open games.
        request("PATCH", "/v1/me", token, {"name": "Renamed"}, grows=True)
        until = (datetime.now(UTC) + timedelta(days=2)).isoformat(timespec="seconds")
        request("PUT", "/v1/me/away", token, {"until": until}, grows=True)
        request("DELETE", "/v1/me/away", token, grows=True)
        other = f"/v1/me/tokens/{request('POST', '/v1/me/tokens', token, {})['id']}"
        request("PATCH", other, token, {"label": "Phone"})
        request("DELETE", other, token)
        code = request("POST", "/v1/me/codes", token, {})["code"]
        request("POST", "/v1/codes/owner", "", {"code": code})
        request("POST", "/v1/tokens", "", {"code": code})
        receivers = {"webhook": {"url": self._hook}, "push": _push_subscription(self._hook)}
        for kind, body in receivers.items():
            request("PUT", f"/v1/me/{kind}", token, body, grows=True)
            request("GET", f"/v1/me/{kind}", token)
            request("DELETE", f"/v1/me/{kind}", token, grows=True)

    def _use_passkey_and_cookie(self, token: str) -> None:
        request, key = self._request, Authenticator(self.recorder.server_url)
        made = key.create(request("POST", "/v1/me/passkeys/options", token)["options"])
        passkey = request("POST", "/v1/me/passkeys", token, {"credential": made})
        signed = key.get(request("POST", "/v1/passkeys/options", "")["options"])
        request("POST", "/v1/passkeys/tokens", "", {"credential": signed})
        request("GET", "/v1/me/passkeys", token)
        request("DELETE", f"/v1/me/passkeys/{passkey['id']}", token)
        request("PUT", "/v1/browser/cookie", token)
        request("POST", "/v1/browser/token", "")
        request("DELETE", "/v1/browser/cookie", "")

    def _connect_app(self, token: str) -> None:
        request = self._request
        for path in ("/.well-known/oauth-authorization-server", "/oauth/authorize", "/device"):
            request("GET", path, "")
        denied, device = (request("POST", "/oauth/device", "", "client_id=App") for _ in range(2))
        request("POST", "/v1/grants/deny", "", {"user_code": denied["user_code"]})
        for path in ("/v1/grants/preview", "/v1/me/grants"):
            request("POST", path, token, {"user_code": device["user_code"]})
        grant = "urn:ietf:params:oauth:grant-type:device_code"
        form = f"client_id=App&grant_type={grant}&device_code={device['device_code']}"
        issued = request("POST", "/oauth/token", "", form)
        request("POST", "/oauth/revoke", "", f"token={issued['access_token']}")

    def _run_commands(self, player: str, token: str, finished: str, folder: Path) -> None:
        command, url = self._command, self.recorder.server_url
        command("game show", finished)
        for action in ("void", "unvoid"):
            command(f"game {action}", finished, "--reason=Benchmark")
        command("replay", f"{url}/v1/games/{finished}/record")
        command("demo --url", url)
        token_file = folder / f"token-{player}"
        game = self._new_game_with_bots(token)
        command(
            "bot", url, "steady", "--until-done", f"--game={game}", f"--token-file={token_file}"
        )
        league = self.recorder.request(
            "POST", "/v1/clubs", token, {"name": "A", "format": "league"}
        )
        state = folder / player
        state.write_text(json.dumps({"url": url, "token": token, "club": league["id"]}))
        command("contest", url, "--stop", f"--state={state}", f"--csv={folder / 'table'}")
        command("player rename", player, "Corrected", grows=True)
        for action in ("show", "token", "ban", "unban"):
            command(f"player {action}", player)


def _push_subscription(endpoint: str) -> object:
    key = ec.generate_private_key(ec.SECP256R1()).public_key()
    point = key.public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
    keys = {"p256dh": point, "auth": os.urandom(16)}
    encoded = {
        name: base64.urlsafe_b64encode(raw).decode().rstrip("=") for name, raw in keys.items()
    }
    return {"endpoint": endpoint, "keys": encoded}
