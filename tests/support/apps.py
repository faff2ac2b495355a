"""The two other ways to a token: an app's OAuth flows, and a passkey."""

from base64 import urlsafe_b64encode
from hashlib import sha256
from urllib.parse import parse_qsl, urlencode, urlsplit

from tests.support.authenticator import Authenticator
from tests.support.client import Client

DEVICE_GRANT = "urn:ietf:params:oauth:grant-type:device_code"
VERIFIER = "v" * 43
REQUEST = {
    "response_type": "code",
    "client_id": "Sevens for Chat",
    "redirect_uri": "https://app.test/back",
    "state": "a b&c",
    "code_challenge": urlsafe_b64encode(sha256(VERIFIER.encode()).digest()).decode().rstrip("="),
    "code_challenge_method": "S256",
}
OWN_PAGE = {"Sec-Fetch-Site": "same-origin"}


def oauth(caller, endpoint, **form):
    form = {"client_id": REQUEST["client_id"]} | form
    return Client(caller.target).send("POST", f"/oauth/{endpoint}", urlencode(form))


def query_of(url):
    return dict(parse_qsl(urlsplit(url).query))


def approved_code(player, **changes):
    return query_of(player.post("/v1/me/grants", **REQUEST | changes).ok["redirect_to"])["code"]


def exchange(caller, code, **changes):
    form = {"redirect_uri": REQUEST["redirect_uri"], "code_verifier": VERIFIER} | changes
    return oauth(caller, "token", grant_type="authorization_code", code=code, **form)


def poll(caller, device, **changes):
    form = {"grant_type": DEVICE_GRANT, "device_code": device["device_code"]}
    return oauth(caller, "token", **form | changes)


def new_app(player, name=REQUEST["client_id"]):
    issued = exchange(player, approved_code(player, client_id=name), client_id=name).ok
    return Client(player.target, issued["access_token"], player.id)


def add_passkey(player, label="Phone"):
    key = Authenticator()
    credential = key.create(player.post("/v1/me/passkeys/options").ok["options"])
    key.id = player.post("/v1/me/passkeys", credential=credential, label=label).ok["id"]
    return key


def signed(api, key):
    return key.get(api.post("/v1/passkeys/options").ok["options"])


def sign_in(api, key):
    return api.post("/v1/passkeys/tokens", credential=signed(api, key))
