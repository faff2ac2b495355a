"""The cookie that gives the web client its token back. test_every_caller.py tries it elsewhere."""

from tests.support.apps import OWN_PAGE, new_app
from tests.support.client import Client


def cookie_of(player):
    return player.send("PUT", "/v1/browser/cookie", headers=OWN_PAGE).headers["Set-Cookie"]


def restore(api, cookie, headers=OWN_PAGE):
    return api.post("/v1/browser/token", {"Cookie": cookie.partition(";")[0]} | headers)


def test_it_gives_the_token_back_until_that_is_revoked(api):
    player = api.new_player()
    spare = player.post("/v1/me/tokens").ok
    cookie = cookie_of(Client(api.target, spare["token"]))
    restored = restore(api, cookie)
    assert restored.ok == {"id": player.id, "token": spare["token"]}
    assert "no-store" in restored.headers["Cache-Control"]
    player.delete(f"/v1/me/tokens/{spare['id']}")
    for useless in (cookie, f"sevens_device={new_app(player).token}", "sevens_device=x", "a=b"):
        assert restore(api, useless).ok == {"id": None, "token": None}


def test_scripts_other_sites_and_plain_http_do_not_get_it(make_app):
    player = Client(make_app(public_url="https://sevens.test")).new_player()
    assert {"HttpOnly", "SameSite=Strict", "Secure"} <= set(cookie_of(player).split("; "))


def test_no_other_origin_can_use_it_even_on_the_same_site(api):
    cookie = cookie_of(api.new_player())
    for headers in (
        {"Sec-Fetch-Site": "same-site", "Origin": "http://localhost"},
        {"Sec-Fetch-Site": "cross-site"},
        {"Origin": "http://localhost:81"},
        {"Origin": "null"},
        {},
    ):
        refused = restore(api, cookie, headers)
        assert refused.problem == (403, "forbidden")
        assert "Access-Control-Allow-Credentials" not in refused.headers
    assert restore(api, cookie, {"Origin": "http://localhost"}).ok["token"]
