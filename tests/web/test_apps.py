"""The consent page, and the manual's site of one file."""

from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread
from urllib.parse import urlencode

import pytest
from playwright.sync_api import expect

from tests.support.apps import REQUEST, oauth, poll
from tests.support.client import Client
from tests.support.docs import shell_lines

pytestmark = pytest.mark.slow


@pytest.fixture
def other_site(site, tmp_path):
    page = shell_lines("docs/building-an-app.md", "A site in one file", "html")
    (tmp_path / "index.html").write_text(page.replace("http://127.0.0.1:8000", site.url))
    handler = partial(SimpleHTTPRequestHandler, directory=tmp_path)
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        Thread(target=server.serve_forever, args=[0.02]).start()
        yield f"http://127.0.0.1:{server.server_port}"
        server.shutdown()


def test_a_newcomer_signs_in_to_the_manuals_site_plays_and_removes_it(visit, other_site):
    me = visit(None)
    me.page.goto(other_site)
    me.button("Sign in").click()
    me.button("Deny").click()
    me.button("Sign in").click()
    expect(me.text(f"sent to {other_site}")).to_be_visible()
    me.page.get_by_label("Your name").fill("Aiko")
    me.button("Allow").click()
    me.button("New game").click()
    expect(me.page.locator("#status")).to_contain_text("Table")
    while "You placed" not in me.page.inner_text("#status"):
        button = me.page.query_selector("button")
        button.click()
        button.wait_for_element_state("hidden")

    me.go("me")
    expect(me.page.locator("h1")).to_have_text("Aiko")
    me.button("Remove Tiny Sevens").click()
    me.choose("Remove")
    expect(me.text("No app can play for you")).to_be_visible()
    me.page.goto(other_site)
    me.button("New game").click()
    expect(me.button("Sign in")).to_be_visible()
    me.allow_failed_requests(401, 404)


def test_another_port_of_the_same_host_can_neither_use_the_cookie_nor_frame_the_page(
    visit, api, other_site
):
    me = visit("me", api.new_player())
    expect(me.panel("Devices")).to_be_visible()
    assert me.page.context.cookies()
    me.page.goto(other_site)
    url = f"{api.target}/v1/browser/token"
    with me.page.expect_response(url) as asked:
        me.page.evaluate(
            "u => fetch(u, {method: 'POST', credentials: 'include', mode: 'no-cors'})", url
        )
    assert asked.value.status == 403
    me.page.set_content(
        f'<iframe src="{api.target}/oauth/authorize?{urlencode(REQUEST)}"></iframe>'
    )
    assert me.page.frames[1].url.startswith("chrome-error:")
    me.allow_failed_requests()
    me.allow_errors("Framing", "Refused to frame")


def test_a_device_is_allowed_by_its_typed_code_and_its_name_stays_text(visit, api):
    player, name = api.new_player(), "<img src=x> Official"
    device = oauth(api, "device", client_id=name).ok
    me = visit(None, player)
    me.page.goto(device["verification_uri"])
    me.page.get_by_label("The code that the app shows").fill(device["user_code"].lower())
    me.button("Continue").click()
    expect(me.text(name)).to_be_visible()
    me.button("Allow").click()
    expect(me.text("The app is connected")).to_be_visible()
    app = Client(api.target, poll(api, device, client_id=name).ok["access_token"])
    assert app.get("/v1/me").ok["id"] == player.id


def test_a_bad_request_shows_an_error_and_leads_nowhere(visit, api):
    me = visit(f"authorize?{urlencode(REQUEST | {'redirect_uri': 'javascript:alert(1)'})}")
    expect(me.text("request is not valid")).to_be_visible()
    expect(me.button("Allow")).to_be_hidden()
    me.allow_failed_requests(422)
