"""Every route against every kind of caller. The private things all belong to the seat on turn."""

import json
import re
from urllib.parse import urlencode

import pytest

from app.common import clock
from sevens.engine.times import DAY, format_time
from tests.support import sql
from tests.support.apps import OWN_PAGE, REQUEST, new_app
from tests.support.authenticator import Authenticator
from tests.support.client import Client, Response
from tests.support.clubs import Club
from tests.support.push import Device

HOOK = "https://receiver.test/hook"
WORDS = "Only for this table"
CALLERS = (
    "no token",
    "cookie",
    "revoked",
    "stranger",
    "member",
    "invitee",
    "organiser",
    "host",
    "other seat",
    "app",
    "seat",
)

NO_TOKEN = (401, "unauthorized")
NOT_SEATED = (403, "not_seated")
NOT_HOST = (403, "not_host")
NOT_FOUND = (404, "not_found")


NOT_MEMBER = (403, "not_member")
NOT_ORGANISER = (403, "not_organiser")


def with_token(*responses, **special):
    """The responses to a stranger, the host, the other seat and the seat; or one for them all.

    The club's other members get the stranger's, unless they are named.
    """
    stranger, host, other, seat = responses * 4 if len(responses) == 1 else responses
    in_club = [special.get(kind, stranger) for kind in ("member", "invitee", "organiser")]
    return (NO_TOKEN, NO_TOKEN, NO_TOKEN, stranger, *in_club, host, other, seat, seat)


def with_full_token(*responses, **special):
    *others, _, seat = with_token(*responses, **special)
    return (*others, (403, "forbidden"), seat)


def for_anyone(first, later=None):
    """A token is not needed, but a bad one is refused. `later` is for what works only once."""
    return (first, later or first, NO_TOKEN, *[later or first] * 8)


INVALID = (422, "invalid_request")
TOKEN_IGNORED = (200,) * len(CALLERS)
PUBLIC = for_anyone(200)
SEATED = with_token(NOT_SEATED, NOT_SEATED, 200, 200)
ON_TURN = with_token(NOT_SEATED, NOT_SEATED, (409, "not_your_turn"), 200)
HOST = with_token(NOT_HOST, 200, NOT_HOST, NOT_HOST, organiser=200)
IN_CLUB = {"member": 200, "invitee": 200, "organiser": 200}
SEATED_ALREADY = (409, "already_joined")

EXPECTED = {
    "GET /": TOKEN_IGNORED,
    "GET /web/<name>": TOKEN_IGNORED,
    "GET /service-worker.js": TOKEN_IGNORED,
    "GET /docs": TOKEN_IGNORED,
    "GET /docs/start.js": TOKEN_IGNORED,
    "GET /docs/<name>": TOKEN_IGNORED,
    "GET /openapi.json": TOKEN_IGNORED,
    "GET /healthz": TOKEN_IGNORED,
    "GET /readyz": TOKEN_IGNORED,
    "GET /metrics": (NOT_FOUND,) * len(CALLERS),
    "GET /v1/keys": PUBLIC,
    "POST /v1/players": for_anyone(201),
    "POST /v1/tokens": for_anyone(201, INVALID),
    "POST /v1/codes/owner": PUBLIC,
    "GET /.well-known/oauth-authorization-server": TOKEN_IGNORED,
    "GET /oauth/authorize": (302,) * len(CALLERS),
    "GET /device": (302,) * len(CALLERS),
    "POST /oauth/device": TOKEN_IGNORED,
    "POST /oauth/token": ((400, "invalid_grant"),) * len(CALLERS),
    "POST /oauth/revoke": TOKEN_IGNORED,
    "POST /v1/grants/preview": PUBLIC,
    "POST /v1/grants/deny": PUBLIC,
    "POST /v1/me/grants": with_full_token(200),
    "PUT /v1/browser/cookie": with_full_token(204),
    "DELETE /v1/browser/cookie": for_anyone(204),
    "POST /v1/browser/token": PUBLIC,
    "GET /v1/me/passkeys": with_full_token(200),
    "POST /v1/me/passkeys/options": with_full_token(200),
    "POST /v1/me/passkeys": with_full_token(INVALID, INVALID, INVALID, 201),
    "DELETE /v1/me/passkeys/<passkey_id>": with_full_token(204),
    "POST /v1/passkeys/options": PUBLIC,
    "POST /v1/passkeys/tokens": for_anyone(INVALID),
    "GET /v1/push/key": PUBLIC,
    "GET /v1/me/notices": with_token(200),
    "GET /v1/me/push": with_token(NOT_FOUND),
    "PUT /v1/me/push": with_token(200),
    "DELETE /v1/me/push": with_token(204),
    "PUT /v1/me/away": with_full_token(200),
    "DELETE /v1/me/away": with_full_token(200),
    "POST /v1/me/codes": with_full_token(201),
    "PATCH /v1/me/tokens/<token_id>": with_full_token(NOT_FOUND, NOT_FOUND, NOT_FOUND, 200),
    "GET /v1/players/<player_id>": PUBLIC,
    "GET /v1/me": with_token(200),
    "PATCH /v1/me": with_full_token(200),
    "DELETE /v1/me": with_full_token(204),
    "GET /v1/me/games": with_token(200),
    "GET /v1/me/tokens": with_full_token(200),
    "POST /v1/me/tokens": with_full_token(201),
    "DELETE /v1/me/tokens/<token_id>": with_full_token(NOT_FOUND, NOT_FOUND, NOT_FOUND, 204),
    "GET /v1/me/webhook": (*with_token(NOT_FOUND)[:-1], 200),
    "PUT /v1/me/webhook": with_token(200),
    "DELETE /v1/me/webhook": with_token(204),
    "GET /v1/games": PUBLIC,
    "POST /v1/games": with_token(201),
    "GET /v1/games/<game_id>": PUBLIC,
    "GET /v1/games/<game_id>/events": PUBLIC,
    "GET /v1/games/<game_id>/stream": PUBLIC,
    "GET /v1/games/<game_id>/record": PUBLIC,
    "GET /v1/games/<game_id>/receipt": PUBLIC,
    "GET /v1/games/<game_id>/review": with_token((409, "deal_not_ended")),
    "PUT /v1/games/<game_id>/seats/<seat>": HOST,
    "DELETE /v1/games/<game_id>/seats/<seat>": HOST,
    "POST /v1/games/<game_id>/cancel": HOST,
    "POST /v1/games/<game_id>/join": with_token(
        (409, "seat_taken"), (409, "seat_taken"), 200, 200, member=200, invitee=200
    ),
    "POST /v1/games/<game_id>/decline": with_token(200, 200, SEATED_ALREADY, SEATED_ALREADY),
    "POST /v1/games/<game_id>/rematch": SEATED,
    "GET /v1/games/<game_id>/rematch": SEATED,
    "GET /v1/me/invitations": with_token(200),
    "POST /v1/matchmaking": with_token(200),
    "GET /v1/players": PUBLIC,
    "GET /v1/me/blocks": with_full_token(200),
    "PUT /v1/me/blocks/<player_id>": with_full_token(204, 204, 204, INVALID),
    "DELETE /v1/me/blocks/<player_id>": with_full_token(204),
    "GET /v1/me/unread": with_token(200),
    "GET /v1/games/<game_id>/messages": SEATED,
    "POST /v1/games/<game_id>/messages": with_token(NOT_SEATED, NOT_SEATED, 201, 201),
    "PUT /v1/games/<game_id>/messages/read": with_token(NOT_SEATED, NOT_SEATED, 204, 204),
    "GET /v1/me/clubs": with_token(200),
    "POST /v1/clubs": with_full_token(201),
    "GET /v1/clubs/<club_id>": PUBLIC,
    "GET /v1/clubs/<club_id>/members": PUBLIC,
    "GET /v1/clubs/<club_id>/standings": PUBLIC,
    "GET /v1/clubs/<club_id>/ratings": PUBLIC,
    "GET /v1/clubs/<club_id>/games": with_token(NOT_MEMBER, 200, 200, 200, **IN_CLUB),
    "POST /v1/clubs/<club_id>/join": with_full_token(INVALID, 200, 200, 200, **IN_CLUB),
    "POST /v1/clubs/<club_id>/leave": with_full_token(200),
    "PATCH /v1/clubs/<club_id>": with_full_token(NOT_ORGANISER, organiser=200),
    "DELETE /v1/clubs/<club_id>/members/<player_id>": with_full_token(NOT_ORGANISER, organiser=200),
    "POST /v1/clubs/<club_id>/rounds": with_full_token(NOT_ORGANISER, organiser=201),
    "DELETE /v1/clubs/<club_id>/rounds": with_full_token(NOT_ORGANISER, organiser=200),
    "GET /v1/clubs/<club_id>/rounds": with_token(NOT_MEMBER, 200, 200, 200, **IN_CLUB),
    "GET /v1/clubs/<club_id>/ledger": PUBLIC,
    "PUT /v1/clubs/<club_id>/strikes/<game_id>": with_full_token(NOT_ORGANISER, organiser=200),
    "DELETE /v1/clubs/<club_id>/strikes/<game_id>": with_full_token(NOT_ORGANISER, organiser=200),
    "POST /v1/games/<game_id>/leave": SEATED,
    "POST /v1/games/<game_id>/play": ON_TURN,
    "POST /v1/games/<game_id>/pass": ON_TURN,
    "POST /v1/games/<game_id>/resign": SEATED,
    "GET /v1/games/<game_id>/plan": SEATED,
    "PUT /v1/games/<game_id>/plan": SEATED,
    "DELETE /v1/games/<game_id>/plan": SEATED,
}


@pytest.fixture
def app(make_app):
    return make_app(limits=None)


def routes_of(app):
    return sorted(
        f"{method} {re.sub(r'<[^>]*:', '<', rule.rule)}"
        for rule in app.url_map.iter_rules()
        for method in rule.methods - {"HEAD", "OPTIONS"}
    )


class Scene:
    """Two people and two bots in play, under a host who has no seat. They are in a club."""

    def __init__(self, api, database):
        stranger, self.club = api.new_player(), Club(api, 6, rules={"deals": 1, "seats": 6})
        organiser, member, self.invitee, self.host, *self.people = self.club.members
        self.game = self.host.new_game(listed=True, bots=["random"] * 2, rules={"passes": 9})
        for person in self.people:
            assert person.post(f"{self.game}/join").ok
        seat, self.view = self.first_seat_that_can_play()
        (other,) = set(self.people) - {seat}
        revoked, self.spare = (seat.post("/v1/me/tokens").ok for _ in range(2))
        assert seat.delete(f"/v1/me/tokens/{revoked['id']}").status == 204
        former = Client(api.target, revoked["token"])
        in_club = member, self.invitee, organiser, self.host, other
        callers = (api, Client(api.target), former, stranger, *in_club, new_app(seat), seat)
        self.callers = dict(zip(CALLERS, callers, strict=True))

        # The plan is made of cards in the hand, so it leaks only if they do.
        self.hand = self.view["you"]["hand"]
        later = [card for card in self.hand if card not in self.view["you"]["playable"]]
        assert seat.put(f"{self.game}/plan", deal=1, cards=later).ok
        assert seat.post(f"{self.game}/messages", text=WORDS).ok
        webhook = seat.put("/v1/me/webhook", url=HOOK).ok
        secrets = [row[0].hex() for row in sql.run(database, "SELECT secret FROM deal_secrets")]
        tokens = [seat.token, self.spare["token"], self.spare["id"]]
        self.of_account = {HOOK, webhook["secret"], *tokens}
        self.private = [*self.of_account, *secrets, WORDS]

    def club_game(self, has_ended):
        """If it waits, one seat is open and one is the invitee's. No outsider knows its id."""
        invite = [person.id for person in (*self.people, self.invitee)][: 2 if has_ended else 3]
        bots = ["random"] * (4 if has_ended else 1)
        path = self.host.new_game(club=self.club.id, invite=invite, bots=bots)
        if not has_ended:
            assert self.host.put(f"{path}/seats/4", player=self.spare_member()).ok
        for action in ("join", "resign")[: 1 + has_ended]:
            for person in self.people:
                assert person.post(f"{path}/{action}").ok
        return path

    def spare_member(self):
        """They never come, so that the game does not start."""
        spare = self.callers["no token"].new_player()
        assert spare.post(f"{self.club.path}/join", join_code=self.club.code).ok
        return spare.id

    def club_secrets_in(self, response, path, database):
        """The join code, and ids of unlisted games other than the one that was asked about."""
        unlisted = sql.run(database, "SELECT game_id FROM club_games")
        codes = sql.run(database, "SELECT join_code FROM clubs WHERE id = :id", id=self.club.id)
        text = str(response.headers) + response.body.decode(errors="replace")
        return [
            [each for (each,) in rows if each in text and each not in path]
            for rows in (codes, unlisted)
        ]

    def first_seat_that_can_play(self):
        while True:
            person = self.people[self.host.get(self.game).ok["turn"]]
            view = person.get(self.game).ok
            if view["you"]["playable"]:
                return person, view
            assert person.post(f"{self.game}/pass", version=view["version"]).ok

    def request_for(self, route):
        """The method, path and body of a request that is right for some caller."""
        method, path = route.split()
        game = self.game
        if path.endswith(("/join", "/decline", "/leave", "/cancel", "/<seat>", "/rematch")):
            game = self.club_game(has_ended=path.endswith("/rematch"))
        if route == "GET /v1/games/<game_id>/rematch":
            assert self.callers["seat"].post(f"{game}/rematch").ok
        if "/strikes/" in path:
            path = path.replace("<game_id>", self.club_game(has_ended=True)[-24:])
        for blank, value in {
            "/v1/games/<game_id>": game,
            "<club_id>": self.club.id,
            "<player_id>": self.callers["seat"].id,
            "<token_id>": self.spare["id"],
            "<passkey_id>": self.callers["seat"].id,
            "<seat>": "3" if method == "PUT" else "0",
            "/web/<name>": "/web/icon.svg",
            "/docs/<name>": "/docs/favicon-32x32.png",
        }.items():
            path = path.replace(blank, value)
        if path.endswith("/review"):
            path += "?deal=1"
        if route == "GET /v1/players":
            path += "?open=true"
        if path.startswith("/oauth/"):
            form = {"client_id": "App", "token": "a", "code": "b"}
            return method, path, urlencode(form | {"grant_type": "authorization_code"})
        if "/grants" in path:
            return method, path, json.dumps(REQUEST)
        if route in ("POST /v1/me/passkeys", "POST /v1/passkeys/tokens"):
            options = self.callers["seat"].post("/v1/me/passkeys/options").ok["options"]
            return method, path, json.dumps({"credential": Authenticator().create(options)})
        code = {"code": self.host.post("/v1/me/codes").ok["code"]}
        version = {"version": self.view["version"]}
        body = {
            "POST /v1/players": {"name": "Ben"},
            "POST /v1/clubs": {"name": "Fridays"},
            "PATCH /v1/clubs/<club_id>": {"name": "Fridays", "new_join_code": True},
            "POST /v1/clubs/<club_id>/join": {"join_code": "a guess"},
            "PATCH /v1/me": {"name": "Ben"},
            "POST /v1/tokens": code,
            "POST /v1/codes/owner": code,
            "PATCH /v1/me/tokens/<token_id>": {"label": "Phone"},
            "PUT /v1/me/away": {"until": format_time(clock.now() + DAY)},
            "PUT /v1/me/push": Device("https://push.test/").subscription,
            "PUT /v1/me/webhook": {"url": HOOK},
            "PUT /v1/games/<game_id>/seats/<seat>": {"bot": "random"},
            "PUT /v1/games/<game_id>/plan": {"deal": 1, "cards": []},
            "POST /v1/games/<game_id>/messages": {"text": "Hello!"},
            "PUT /v1/games/<game_id>/messages/read": {"up_to": 1},
            "POST /v1/games/<game_id>/pass": version,
            "POST /v1/games/<game_id>/play": version | {"card": self.view["you"]["playable"][0]},
        }.get(route)
        return method, path, json.dumps(body) if body else ""

    def private_things_in(self, response, path, sent):
        text = str(response.headers) + response.body.decode(errors="replace")
        found = [thing for thing in self.private if thing in text and thing not in sent]
        is_view = re.match(r"/v1/(games|clubs/\w+/strikes)/", path)
        of_another_game = is_view and not path.startswith(self.game)
        if path.startswith("/v1/") and not of_another_game:
            # `open` names the cards that the table would take, whoever holds them.
            text = re.sub(r'"open": ?\[.*?\]', "", text)
            found += [card for card in self.hand if re.search(f'[" ]{card}[" .,]', text)]
        return found


def ask(caller, method, path, body, headers):
    """A stream is read only as far as its first view."""
    if not path.endswith("/stream"):
        return caller.send(method, path, body, headers)
    headers |= {"Authorization": f"Bearer {caller.token}"} if caller.token else {}
    with caller.target.test_client(use_cookies=False).get(path, headers=headers) as raw:
        return Response(raw.status_code, raw.headers, next(raw.iter_encoded()))


def outcome_of(response, path):
    if response.status < 400:
        return response.status
    return (400, response.json["error"]) if path.startswith("/oauth/") else response.problem


def needs_own_scene(route):
    is_harmless = re.search("^GET|/oauth/|grants|passkeys|browser|owner", route)
    return not is_harmless or route.endswith("/rematch")


def test_every_route_has_an_expected_response_for_every_caller(app):
    assert routes_of(app) == sorted(EXPECTED), "give each route a row in EXPECTED"


@pytest.mark.parametrize(
    "empty_url", ["sqlite", pytest.param("postgres", marks=pytest.mark.slow)], indirect=True
)
def test_each_caller_gets_its_response_and_nothing_that_is_private_to_a_seat(app, api, database):
    scene = Scene(api, database)
    scene.club_game(has_ended=False)
    # Reads come first, while the lists hold only this scene's cards.
    for route in sorted(routes_of(app), key=needs_own_scene):
        if needs_own_scene(route):
            scene = Scene(api, database)
        method, path, body = scene.request_for(route)
        for (kind, caller), expected in zip(scene.callers.items(), EXPECTED[route], strict=True):
            cookie = {"Cookie": f"sevens_device={scene.callers['seat'].token}"}
            headers = OWN_PAGE | (cookie if kind == "cookie" else {})
            response = ask(caller, method, path, body, headers)
            assert outcome_of(response, path) == expected, (route, kind)
            found = set(scene.private_things_in(response, path, body))
            allowed = {"seat": found, "app": found - scene.of_account}.get(kind, set())
            if (kind, route) == ("cookie", "POST /v1/browser/token"):
                allowed = {scene.callers["seat"].token}
            if (kind, route) == ("other seat", "GET /v1/games/<game_id>/messages"):
                allowed = {WORDS}
            assert found <= allowed, (route, kind)
            codes, games = scene.club_secrets_in(response, path, database)
            is_outsider = kind in ("no token", "cookie", "revoked", "stranger")
            assert not (codes and (is_outsider or kind == "app")), (route, kind)
            assert not (games and is_outsider), (route, kind)


def test_the_search_for_leaks_finds_what_a_seat_is_shown_of_its_own(api, database):
    scene = Scene(api, database)
    of_game = [scene.game + part for part in ("", "/plan", "/messages")]
    for path in (*of_game, "/v1/me/webhook", "/v1/me/tokens"):
        assert scene.private_things_in(scene.callers["seat"].get(path), path, ""), path
    scene.club_game(has_ended=False)
    for path, found in [("/v1/me/clubs", [1, 0]), ("/v1/me/invitations", [0, 1])]:
        assert (
            list(map(len, scene.club_secrets_in(scene.invitee.get(path), path, database))) == found
        )
