"""The part of a release's story that is about clubs, house rules and notices."""

from datetime import timedelta

from tests.released.running import is_finished, play_until
from tests.support.client import Client
from tests.support.feed import Reader
from tests.support.push import PUSH, Device

NAMES = {
    "organiser": "Kei",
    "pushed": "Lu",
    "chatty": "Mo;=1+1;",
    "away": "Nia",
    "banned": "Oz",
    "gone": "Pat",
}
FAN_TAN = {"seats": 3, "sevens": "held", "must_play": True, "passes": None, "ends": "first"}
PUSH_PATH, DISCORD_PATH = "/push", "/api/webhooks/1/token"


class ClubStory:
    """It adds its players and games to those of `story`. `operator` runs a `sevens` command."""

    def __init__(self, story, api, operator):
        self.api, self.operator, self.games = api, operator, story.games
        self.players = story.players
        self.players |= {role: api.new_player(name) for role, name in NAMES.items()}

    def tell(self, now, receiver):
        """Play the story, and return the facts that the tests need."""
        organiser, pushed, chatty, away, banned, gone = (self.players[role] for role in NAMES)
        rules = FAN_TAN | {"deals": 1}
        club = organiser.post("/v1/clubs", name="Thursdays 七", rules=rules).ok
        self.club = f"/v1/clubs/{club['id']}"
        for member in (pushed, chatty, away, banned, gone):
            assert member.post(f"{self.club}/join", join_code=club["join_code"]).ok

        for name in ("club_finished", "club_void"):
            trio = [organiser, pushed, chatty]
            game = self._game(name, trio, club=club["id"], invite=[each.id for each in trio])
            play_until(is_finished, game, trio)
        self.operator("game", "void", _id(self.games["club_void"]), "--reason", "Played twice")
        self.operator("player", "ban", banned.id, "--reason", "Rude")
        assert away.put("/v1/me/away", until=(now + timedelta(days=10)).isoformat()).ok

        declined = self._game("declined", [gone], invite=[gone.id, pushed.id])
        assert pushed.post(f"{declined}/decline").ok
        assert gone.delete("/v1/me").status == 204

        feed = Reader(pushed, "now")
        assert pushed.put(PUSH, **Device(receiver.origin + PUSH_PATH, seed=1).subscription).ok
        chat = {"url": receiver.origin + DISCORD_PATH, "format": "discord", "types": ["invited"]}
        assert chatty.put("/v1/me/webhook", **chat).ok

        (table,) = organiser.post(f"{self.club}/rounds").ok["games"]
        self.games["round"] = f"/v1/games/{table}"
        assert organiser.post(self.games["round"] + "/join").ok
        rematch = organiser.post(self.games["club_finished"] + "/rematch").ok
        self.games["rematch"] = f"/v1/games/{rematch['id']}"

        tunnel = {"seats": 5, "tunnel": "two_way", "deals": 1, "passes": 9}
        bots = ["steady", "random", "steady"]
        game = self._game("house_rules", [pushed, away], rules=tunnel, bots=bots, listed=True)
        play_until(lambda view: view["turn"] == 0, game, [pushed, away])

        barring = self._game("barring", [organiser, chatty], bots=["expert"])
        assert organiser.delete(f"{barring}/seats/1?bar=true").ok

        del self.players["banned"], self.players["gone"]
        app = pushed.post("/v1/me/tokens", label="An app", scope="play").ok
        self.players["app"] = Client(self.api.target, app["token"], pushed.id)
        self.feed = f"/v1/me/notices?after={feed.cursor}"
        return {"club": self.club, "banned_token": banned.token, "erased": gone.id}

    def requests(self):
        """The requests whose responses are recorded, each as a reader's role and a path."""
        parts = ("", "/members", "/games", "/standings", "/ratings")
        return [
            *(("organiser", self.club + part) for part in parts),
            *((role, self.club) for role in (None, "app")),
            *((role, "/v1/me/invitations") for role in ("pushed", "chatty")),
            *(("pushed", f"/v1/me/{part}") for part in ("clubs", "tokens", "notices", "games")),
            ("pushed", self.feed),
            ("pushed", "/v1/me/games?turn=mine"),
            ("app", "/v1/me/games?ruleset=any&order=ended"),
            (None, "/v1/games?ruleset=any"),
            (None, "/v1/push/key"),
        ]

    def _game(self, name, seated, **settings):
        """The first of `seated` hosts it."""
        game = self.games[name] = seated[0].new_game(**settings)
        for player in seated:
            assert player.post(f"{game}/join", entropy=name).ok
        return game


def _id(path):
    return path.rpartition("/")[2]
