"""OAuth, by which an app gets a `play` token."""

from concurrent.futures import ThreadPoolExecutor

import pytest
import requests
from oauthlib.oauth2 import DeviceClient, OAuth2Error, WebApplicationClient

from app.common.settings import Limits
from sevens.engine.times import MINUTE, SECOND
from tests.support import sql
from tests.support.apps import (
    REQUEST,
    add_passkey,
    approved_code,
    exchange,
    new_app,
    oauth,
    poll,
    query_of,
    sign_in,
)
from tests.support.client import Client
from tests.support.server import sevens

REJECTED = (422, "invalid_request")


def error_of(response):
    assert response.status == 400, response
    return response.json["error"]


@pytest.fixture
def discovered(urls, monkeypatch):
    """The app talks to one server, and its player to the other."""
    monkeypatch.setenv("OAUTHLIB_INSECURE_TRANSPORT", "1")
    return requests.get(f"{urls[0]}/.well-known/oauth-authorization-server").json()


def test_another_library_completes_the_code_flow_from_the_discovery_document(urls, discovered):
    player, library = Client(urls[1]).new_player(), WebApplicationClient("Café app")
    verifier = library.create_code_verifier(64)
    url, _, _ = library.prepare_authorization_request(
        discovered["authorization_endpoint"],
        redirect_url="http://127.0.0.1:5123/back?tab=1",
        scope=discovered["scopes_supported"],
        code_challenge=library.create_code_challenge(verifier, "S256"),
        code_challenge_method="S256",
    )
    page = requests.get(url, allow_redirects=False).headers["Location"]
    back = player.post("/v1/me/grants", **query_of(page.partition("#")[2])).ok["redirect_to"]
    url, headers, body = library.prepare_token_request(
        discovered["token_endpoint"], back, code_verifier=verifier
    )
    token = library.parse_request_body_response(requests.post(url, body, headers=headers).text)
    app = Client(urls[0], token["access_token"])
    assert app.get("/v1/me").ok["id"] == player.id and app.delete("/v1/me").status == 403
    assert player.get("/v1/me/tokens").ok["items"][0]["label"] == "Café app"

    url, headers, body = library.prepare_token_revocation_request(
        discovered["revocation_endpoint"], app.token
    )
    assert requests.post(url, body, headers=headers).status_code == 200
    assert app.get("/v1/me").status == 401


def test_another_library_completes_the_device_flow_from_the_discovery_document(urls, discovered):
    player, library = Client(urls[1]).new_player(), DeviceClient("Terminal")
    endpoint = discovered["device_authorization_endpoint"]
    device = requests.post(endpoint, {"client_id": library.client_id, "scope": "play"}).json()
    url, headers, body = library.prepare_token_request(
        discovered["token_endpoint"], device_code=device["device_code"], include_client_id=True
    )

    def ask():
        return library.parse_request_body_response(requests.post(url, body, headers=headers).text)

    with pytest.raises(OAuth2Error, match="authorization_pending"):
        ask()
    page = requests.get(device["verification_uri_complete"], allow_redirects=False)
    assert player.post("/v1/me/grants", **query_of(page.headers["Location"].partition("#")[2])).ok
    assert Client(urls[0], ask()["access_token"]).get("/v1/me").ok["id"] == player.id


def test_the_app_gets_its_state_and_the_issuer_back_and_no_secret_is_stored(api, database):
    player = api.new_player()
    shown = api.post("/v1/grants/preview", **REQUEST).ok
    assert shown == {"app": "Sevens for Chat", "destination": "https://app.test"}
    allowed = query_of(player.post("/v1/me/grants", **REQUEST).ok["redirect_to"])
    denied = query_of(api.post("/v1/grants/deny", **REQUEST).ok["redirect_to"])
    assert denied["error"] == "access_denied" and "code" not in denied
    for answer in (allowed, denied):
        assert (answer["state"], answer["iss"]) == ("a b&c", "http://localhost")
    issued, device = exchange(api, allowed["code"]), oauth(api, "device").ok
    assert issued.headers["Cache-Control"] == "no-store"
    secrets = allowed["code"], issued.ok["access_token"], device["device_code"], device["user_code"]
    assert not any(secret in str(sql.contents(database)) for secret in secrets)


def test_a_code_needs_its_own_verifier_address_and_app_and_works_once_in_time(clock, api):
    player = api.new_player()
    code, late = approved_code(player), approved_code(player)
    for change in (
        {"code_verifier": "w" * 43},
        {"code_verifier": ""},
        {"redirect_uri": "https://app.test/other"},
        {"redirect_uri": ""},
        {"client_id": "Another app"},
    ):
        assert error_of(exchange(api, code, **change)) in ("invalid_grant", "invalid_request")
    assert error_of(poll(api, {"device_code": code})) in ("invalid_grant", "invalid_request")
    app = Client(api.target, exchange(api, code).ok["access_token"])
    assert error_of(exchange(api, code, code_verifier="é")) and app.get("/v1/me").ok
    assert error_of(exchange(api, code)) == "invalid_grant"
    assert app.get("/v1/me").status == 401, "a code that is used twice has leaked"
    clock.now += 2 * MINUTE
    assert error_of(exchange(api, late)) == "invalid_grant"


def test_of_many_who_race_for_a_code_one_gets_a_token(urls):
    code = approved_code(Client(urls[0]).new_player())
    with ThreadPoolExecutor(8) as pool:
        statuses = pool.map(lambda url: exchange(Client(url), code).status, urls * 4)
    assert sorted(statuses) == [200] + [400] * 7


def test_an_unsafe_request_is_refused_without_a_redirect(api):
    player = api.new_player()
    addresses = [
        "javascript:alert(1)",
        "JavaScript://app.test/%0Aalert(1)",
        "data:text/html,x",
        "http://app.test/",
        "http://localhost.app.test/",
        "https://good.test@bad.test/",
        "https://good.test\\@bad.test/",
        "https://app.test/#part",
        "//app.test",
    ]
    changes = [{"redirect_uri": address} for address in addresses]
    changes += [{"code_challenge_method": "plain"}, {"scope": "all"}, {"response_type": "token"}]
    changes += [{"client_id": " "}, {"client_id": "a\u202eb"}]
    requests = [REQUEST | change for change in changes]
    requests += [
        {k: v for k, v in REQUEST.items() if k != gone} for gone in REQUEST.keys() - {"state"}
    ]
    requests.append({k: v for k, v in REQUEST.items() if not k.startswith("code_")})
    for asked in requests:
        for path in ("/v1/grants/preview", "/v1/me/grants", "/v1/grants/deny"):
            assert player.post(path, **asked).problem == REJECTED, (path, asked)
    for address in ("com.example.app:/back", "http://[::1]:8123", "http://localhost/?a=1"):
        assert exchange(api, approved_code(player, redirect_uri=address), redirect_uri=address).ok


def test_a_device_is_told_to_wait_to_slow_down_and_of_a_denial_or_an_expiry(clock, api):
    player = api.new_player()
    allowed, denied, late = (oauth(api, "device").ok for _ in range(3))
    assert [error_of(poll(api, allowed)) for _ in range(2)] == [
        "authorization_pending",
        "slow_down",
    ]
    clock.now += allowed["interval"] * SECOND
    assert error_of(poll(api, allowed)) == "authorization_pending"
    typed = allowed["user_code"].lower().replace("-", " ")
    for _ in range(2):
        assert player.post("/v1/me/grants", user_code=typed).ok == {"redirect_to": None}
        assert api.post("/v1/grants/deny", user_code=denied["user_code"]).ok
    assert api.new_player().post("/v1/me/grants", user_code=typed).problem == REJECTED
    assert player.post("/v1/me/grants", user_code=denied["user_code"]).problem == REJECTED
    assert error_of(exchange(api, allowed["device_code"])) == "invalid_grant"
    assert poll(api, allowed).ok["scope"] == "play" and error_of(poll(api, allowed))
    assert error_of(poll(api, denied)) == "access_denied"
    clock.now += 10 * MINUTE
    assert error_of(poll(api, late)) == "expired_token"
    assert api.post("/v1/grants/preview", user_code=late["user_code"]).problem == REJECTED
    assert error_of(oauth(api, "device", scope="all")) == "invalid_scope"


def test_a_body_that_is_no_form_gets_oauths_own_error(api):
    for body in ('{"client_id": "x"}', b"\xff=\x00", "client_id=a&client_id=b", "client_id=%00"):
        for endpoint in ("device", "token", "revoke"):
            response = api.send("POST", f"/oauth/{endpoint}", body)
            assert response.status in (400, 401) and response.json["error"], (endpoint, body)


def test_revocation_ends_only_an_apps_token(api):
    player = api.new_player()
    assert oauth(api, "revoke", token="unknown").status == 200
    assert oauth(api, "revoke", token=player.token).json["error"] == "unsupported_token_type"
    assert player.get("/v1/me").ok


@pytest.mark.parametrize("end", ["erase", "ban", "token --revoke-others"])
def test_losing_the_player_ends_their_apps_approvals_and_passkeys(make_app, empty_url, end):
    api = Client(make_app())
    player, device = api.new_player(), oauth(api, "device").ok
    app, code, key = new_app(player), approved_code(player), add_passkey(player)
    assert player.post("/v1/me/grants", user_code=device["user_code"]).ok
    if end == "erase":
        assert player.delete("/v1/me").status == 204
    else:
        assert sevens(empty_url, "player", *end.split(), player.id).returncode == 0
    assert app.get("/v1/me").status == 401
    assert error_of(exchange(api, code)) and error_of(poll(api, device))
    assert sign_in(api, key).status in (401, 422)


def test_apps_have_a_limit_of_their_own_so_they_cannot_keep_a_device_out(make_app):
    player = Client(make_app(limits=Limits(tokens=2))).new_player()
    new_app(player), new_app(player)
    assert player.post("/v1/me/grants", **REQUEST).problem == (429, "rate_limited")
    assert player.post("/v1/me/tokens").ok


def test_a_quota_is_told_in_oauths_own_form(make_app):
    api = Client(make_app(limits=Limits(new_players=1)))
    _, refused = (oauth(api, "device") for _ in range(2))
    assert (refused.status, refused.json["error"]) == (429, "temporarily_unavailable")
    assert refused.headers["Retry-After"]


def test_the_consent_page_cannot_be_framed(api):
    headers = api.get("/").headers
    assert "frame-ancestors 'none'" in headers["Content-Security-Policy"]
    assert headers["X-Frame-Options"] == "DENY"
