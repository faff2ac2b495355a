"""A chat bridge: many people play Sevens through one program, which follows each one's feed.

    python bridge.py SERVER STATE_FILE

The chat is standard input and output, in lines like `aiko: play 1 8S`. For a real one, replace
`say` and the loop at the end. It needs the `sevens` package.
"""

import json
import os
import sys
import threading
import traceback
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path
from typing import Any
from urllib.parse import quote

from sevens import ApiError, Client

Json = dict[str, Any]

HELP = (
    "Say: hello, link, new BOTS, challenge USERS, join ID, decline ID, games, "
    "play GAME CARD, pass GAME, rematch GAME, found NAME, enrol ID CODE, or scoreboard."
)
ONLY_TOKEN = "I hold the only token of your player, so I cannot switch to another."
NEWS = {
    "reminder": "your time is running out",
    "game_started": "it has started",
    "timed_out": "the clock moved for you",
    "resigned": "you timed out twice, and a bot has your seat",
    "unseated": "the host removed you",
    "declined": "somebody whom you invited will not play",
    "voided": "the operator has made it void",
}


def say(user: str, text: str) -> None:
    """Send a private message, since the text can show the user's cards."""
    with LOCK:
        print(f"@{user} {text}", flush=True)


def save() -> None:
    """Replace the state file atomically. It holds tokens, so only its owner may read it."""
    with LOCK:
        draft = STATE.with_suffix(".new")
        draft.touch(mode=0o600)
        with draft.open("w") as file:
            json.dump(USERS, file)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(STATE)


class Player:
    def __init__(self, user: str) -> None:
        self.user, self.state = user, USERS[user]
        self.client = Client(SERVER, self.state["token"], receipt_folder=STATE.parent / "receipts")

    def follow(self) -> None:
        """Follow the feed until the token is revoked."""
        try:
            for notices in self.client.feed(self.state["cursor"]):
                if notices.is_fresh_start:
                    self.list_turns()
                for notice in notices.items:
                    self.tell(notice)
                # The cursor is saved last, so a crash repeats a message instead of losing one.
                self.state["cursor"] = notices.cursor
                save()
        except ApiError as error:
            if USERS[self.user] is self.state:
                say(self.user, f"I have stopped following your games. {error}")

    def tell(self, notice: Json) -> None:
        game = notice["data"]["game"]
        if notice["type"] in ("your_turn", "game_ended"):
            with suppress(ApiError):  # A restore can take a game away.
                self.show(self.client.view(game))
        elif notice["type"] == "invited":
            self.tell_of_invitation(game)
        elif notice["type"] in NEWS:
            say(self.user, f"Game {self.number_of(game)}: {NEWS[notice['type']]}.")

    def tell_of_invitation(self, game: str) -> None:
        with LOCK:
            if game not in self.state["games"]:
                number = self.number_of(game)
                say(self.user, f"Game {number}: you are invited. Say: join {game}, or decline it.")

    def show(self, view: Json) -> None:
        title, you = f"Game {self.number_of(view['id'])}", view["you"]
        if you and view["status"] == "finished":
            say(self.user, f"{title} is over. You placed {view['seats'][you['seat']]['place']}.")
        elif view["status"] == "cancelled":
            say(self.user, f"{title} was cancelled.")
        elif you and view["turn"] == you["seat"]:
            # A move quotes the version that was shown, so it cannot land on a later turn.
            with LOCK:
                self.state["shown"][view["id"]] = view["version"]
                save()
            hand, fits = " ".join(you["hand"]), " ".join(you["playable"]) or "nothing"
            say(self.user, f"{title}: your turn. You hold {hand}, and can play {fits}")

    def number_of(self, game: str) -> int:
        with LOCK:
            if game not in self.state["games"]:
                self.state["games"].append(game)
                save()
            return self.state["games"].index(game) + 1

    def list_turns(self) -> None:
        for view in self.client.items("/me/games", turn="mine"):
            self.show(view)

    def join(self, game: str) -> None:
        self.client.join(game)
        say(self.user, f"Game {self.number_of(game)}: you are seated. Others can say: join {game}")

    def challenge(self, users: list[str]) -> None:
        """Invite the users to a game. If they all share a club, it counts in its standings."""
        if unknown := [user for user in users if user not in USERS]:
            say(self.user, f"{unknown[0]} must say hello first.")
            return
        everyone = [Player(user) for user in dict.fromkeys([self.user, *users])]
        own_clubs = [player.clubs() for player in everyone]
        club = next(
            (c for c in own_clubs[0].values() if all(c["id"] in o for o in own_clubs)), None
        )
        seats = len(club["rules"]["chips"]) if club else max(4, len(everyone))
        wanted = {"club": club["id"]} if club else {"rules": {"seats": seats}}
        wanted["invite"] = [player.client.get("/me")["id"] for player in everyone]
        wanted["bots"] = ["steady"] * (seats - len(everyone))
        game = self.client.post("/games", **wanted)["id"]
        self.join(game)
        # The server sends no notice to somebody who has never played with the host.
        for player in everyone[1:]:
            player.tell_of_invitation(game)

    def rematch(self, number: int) -> None:
        if not 1 <= number <= len(self.state["games"]):
            say(self.user, "You have no game of that number.")
            return
        self.join(self.client.post(f"/games/{self.state['games'][number - 1]}/rematch")["id"])

    def clubs(self) -> dict[str, Json]:
        return {club["id"]: club for club in self.client.items("/me/clubs")}

    def scoreboard(self) -> None:
        if not (clubs := self.clubs()):
            say(self.user, "You are in no club. Say: found NAME")
        for club in clubs.values():
            rows = self.client.get(f"/clubs/{club['id']}/standings", limit=10)["items"]
            best = "; ".join(f"{row['player']['name']} {row['rating']:.1f}" for row in rows)
            say(self.user, f"{club['name']}: {best or 'no game has been finished'}")

    def move(self, number: int, card: str | None) -> None:
        games = dict(enumerate(self.state["games"], start=1))
        if (game := games.get(number)) not in self.state["shown"]:
            return say(self.user, "You have had no turn in a game of that number.")
        try:
            self.client.move({"id": game, "version": self.state["shown"][game]}, card)
        except ApiError as error:
            if error.code != "stale_version":
                raise
            say(self.user, "The game has moved on.")
            self.list_turns()


def link(user: str, client: Client, is_ours: bool) -> None:
    name, cursor = client.get("/me")["name"], next(client.feed()).cursor
    with LOCK:
        former = USERS.get(user)
        if former and former["is_ours"]:
            say(user, ONLY_TOKEN)
            return
        USERS[user] = {
            "token": client.token,
            "is_ours": is_ours,
            "cursor": cursor,
            "games": [],
            "shown": {},
        }
        save()
    if former:
        Client(SERVER, former["token"]).sign_out()
    say(user, f"You play as {name}.")
    Player(user).list_turns()
    threading.Thread(target=Player(user).follow, daemon=True).start()


def link_own_player(user: str) -> None:
    client = Client(SERVER)
    try:
        client.sign_in("Sevens chat bridge", lambda url: say(user, f"Allow me at {url}"))
        link(user, client, is_ours=False)
    except ApiError as error:
        say(user, f"You are not linked. {error}")


def run_command(user: str, words: list[str]) -> None:
    player = Player(user) if user in USERS else None
    match [words[0].lower(), *words[1:]]:
        case ["hello"] if not player:
            client = Client(SERVER)
            client.register(user)
            link(user, client, is_ours=True)
        case ["link"] if player and player.state["is_ours"]:
            say(user, ONLY_TOKEN)
        case ["link"]:
            # The user may take minutes to answer, and can give other commands meanwhile.
            threading.Thread(target=link_own_player, args=[user], daemon=True).start()
        case ["new", bots] if player and bots in ("0", "1", "2", "3"):
            player.join(player.client.post("/games", bots=["steady"] * int(bots))["id"])
        case ["join", game] if player:
            player.join(game)
        case ["decline", game] if player:
            player.client.post(f"/games/{quote(game, safe='')}/decline")
            say(user, "You have declined.")
        case ["challenge", *users] if player and users:
            player.challenge([name.strip("@,") for name in users])
        case ["rematch", number] if player and number.isdecimal():
            player.rematch(int(number))
        case ["found", *name] if player:
            club = player.client.post("/clubs", name=" ".join(name))
            say(user, f"Others can say: enrol {club['id']} {club['join_code']}")
        case ["enrol", club, code] if player:
            joined = player.client.post(f"/clubs/{quote(club, safe='')}/join", join_code=code)
            say(user, f"You are in {joined['name']}.")
        case ["scoreboard"] if player:
            player.scoreboard()
        case ["games"] if player:
            player.list_turns()
        case ["play", number, card] if player and number.isdecimal():
            player.move(int(number), card)
        case ["pass", number] if player and number.isdecimal():
            player.move(int(number), None)
        case _:
            say(user, HELP)


def handle_message(user: str, text: str) -> None:
    try:
        run_command(user, text.split())
    except ApiError as error:
        say(user, str(error))
    except Exception:
        traceback.print_exc()


if __name__ == "__main__":
    if len(sys.argv) != 3:
        sys.exit(__doc__)
    SERVER, STATE, LOCK = sys.argv[1], Path(sys.argv[2]), threading.RLock()
    USERS = json.loads(STATE.read_text()) if STATE.exists() else {}
    try:
        Client(SERVER).get("/keys")
    except (ValueError, ApiError) as error:
        sys.exit(str(error))
    for known in USERS:
        threading.Thread(target=Player(known).follow, daemon=True).start()
    # Each user has a thread, so their commands keep their order and delay nobody else's.
    threads: dict[str, ThreadPoolExecutor] = defaultdict(lambda: ThreadPoolExecutor(1))
    for line in sys.stdin:
        speaker, _, said = map(str.strip, line.partition(":"))
        if said:
            threads[speaker].submit(handle_message, speaker, said)
