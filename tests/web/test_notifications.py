"""The service worker, in the full Chromium: its headless shell has no notifications."""

import json
from contextlib import closing

import pytest
from playwright.sync_api import expect

from tests.support.client import Table
from tests.support.feed import Reader
from tests.support.push import PUSH, Device
from tests.support.receiver import Receiver
from tests.support.server import eventually

pytestmark = pytest.mark.slow

SHOWN = """async () => (await (await navigator.serviceWorker.ready).getNotifications())
    .map((each) => each.body)"""
# Listing notifications can make Chromium drop those that are not on display, so a test must not
# list them while one is on its way there.
NOTE_SHOWING = """() => {
    const show = registration.showNotification.bind(registration);
    registration.showNotification = async (title, options) => {
        await show(title, options);
        self.lastShown = options.body;
    };
}"""
# No click can reach a notification, so the worker is handed the event that one would cause.
CLICK = """async () => {
    const [notification] = await registration.getNotifications();
    const event = new NotificationEvent("notificationclick", {notification});
    event.waitUntil = (work) => work.catch(() => {});
    dispatchEvent(event);
}"""
CHANGE = """() => new Promise((resolve) => {
    const event = new ExtendableEvent("pushsubscriptionchange");
    event.waitUntil = resolve;
    dispatchEvent(event);
})"""
HELD_TOKEN = """() => new Promise((resolve) => {
    indexedDB.open("sevens-push").onsuccess = ({target}) => {
        const reading = target.result.transaction("settings").objectStore("settings").get("token");
        reading.onsuccess = () => resolve(reading.result);
    };
})"""


@pytest.fixture(scope="module")
def browser(launch):
    with closing(launch("chromium", "chromium-browser")) as full:
        yield full


def push(visitor, notice):
    devtools, registrations = visitor.page.context.new_cdp_session(visitor.page), []
    devtools.on("ServiceWorker.workerRegistrationUpdated", registrations.append)
    devtools.send("ServiceWorker.enable")
    found = eventually(
        lambda: (
            visitor.page.evaluate("1") and [r for e in registrations for r in e["registrations"]]
        )
    )
    message = {"origin": visitor.url, "registrationId": found[0]["registrationId"]}
    devtools.send("ServiceWorker.deliverPushMessage", message | {"data": json.dumps(notice)})


def test_a_push_shows_a_notification_that_opens_its_game(visit, api):
    table = Table(api, people=1)
    me = visit("me", table.players[0], permissions=["notifications"])
    assert me.page.evaluate(SHOWN) == []
    (worker,) = eventually(lambda: me.page.evaluate("1") and me.page.context.service_workers)
    worker.evaluate(NOTE_SHOWING)
    for notice, body in zip(
        Reader(table.players[0]).read(), ["Your game has started", "It is your turn"], strict=True
    ):
        push(me, notice)
        eventually(lambda body=body: worker.evaluate("self.lastShown") == body)
        eventually(lambda body=body: me.page.evaluate(SHOWN) == [body])
    worker.evaluate(CLICK)
    expect(me.page).to_have_url(f"{api.target}/#/game/{table.id}")
    expect(me.page.locator("h1")).to_have_text("Your turn")
    assert me.page.evaluate(SHOWN) == []


def stand_in_for_the_push_service(subscriptions):
    """None can be reached, so a script plays the browser's part. Unsubscribing moves it on."""
    return f"""{{
        const subscriptions = {json.dumps(subscriptions)};
        const current = {{
            toJSON: () => subscriptions[0],
            unsubscribe: async () => subscriptions.length > 1 && subscriptions.shift(),
        }};
        PushManager.prototype.subscribe = async (options) => {{
            self.options = options;
            PushManager.prototype.getSubscription = async () => current;
            return current;
        }};
    }}"""


@pytest.fixture
def receiver():
    with Receiver(201) as running:
        yield running


@pytest.fixture
def subscribed(visit, api, receiver):
    """A visitor who has turned notifications on, and their player."""
    player = api.new_player()
    me = visit(None, player, permissions=["notifications"])
    endpoints = [f"{receiver.origin}/{player.id}/{number}" for number in (1, 2)]
    me.page.add_init_script(
        stand_in_for_the_push_service([Device(each).subscription for each in endpoints])
    )
    me.go("me")
    me.button("Turn on notifications").click()
    expect(me.panel("Notifications")).to_contain_text("is told")
    return me, player


def test_turning_notifications_on_gives_the_server_the_browsers_subscription(api, subscribed):
    me, player = subscribed
    assert player.get(PUSH).ok["endpoint"].endswith("/1")
    key = api.get("/v1/push/key").ok["key"]
    assert me.page.evaluate("options") == {"userVisibleOnly": True, "applicationServerKey": key}
    assert player.delete(PUSH).status == 204
    me.page.reload()
    expect(me.panel("Notifications")).to_contain_text("is told")
    assert player.get(PUSH).ok
    me.button("Turn off notifications").click()
    expect(me.panel("Notifications")).to_contain_text("is not told")
    assert player.get(PUSH).status == 404


def cause_a_failed_push(player, receiver, status):
    receiver.status = status
    assert player.post(player.new_game() + "/cancel").ok
    eventually(lambda: player.get(PUSH).ok["last_delivery"])


def test_the_page_says_when_pushes_are_refused(subscribed, receiver):
    me, player = subscribed
    cause_a_failed_push(player, receiver, 403)
    me.page.reload()
    expect(me.panel("Notifications")).to_contain_text("not reaching this device")


def test_a_subscription_that_its_service_has_ended_is_replaced(subscribed, receiver):
    me, player = subscribed
    cause_a_failed_push(player, receiver, 410)
    me.page.reload()
    expect(me.panel("Notifications")).to_contain_text("is told")
    assert player.get(PUSH).ok["endpoint"].endswith("/2")


def test_the_worker_sends_a_changed_subscription_only_while_notifications_are_on(
    subscribed, receiver
):
    me, player = subscribed
    (worker,) = me.page.context.service_workers

    def change_to(endpoint):
        worker.evaluate(stand_in_for_the_push_service([Device(endpoint).subscription]) + "; 0")
        worker.evaluate(CHANGE)

    eventually(lambda: worker.evaluate("indexedDB.databases()") and worker.evaluate(HELD_TOKEN))
    change_to(f"{receiver.origin}/changed")
    assert player.get(PUSH).ok["endpoint"].endswith("/changed")
    me.button("Turn off notifications").click()
    eventually(lambda: worker.evaluate(HELD_TOKEN) is None)
    change_to(f"{receiver.origin}/again")
    assert player.get(PUSH).status == 404


def test_the_client_is_installable_and_its_worker_serves_no_file(visit):
    me = visit()
    me.page.evaluate("navigator.serviceWorker.ready")
    responses = []
    me.page.on("response", responses.append)
    me.page.reload()
    assert me.page.evaluate("navigator.serviceWorker.controller !== null")
    assert len(responses) >= 3 and not any(response.from_service_worker for response in responses)
    assert {response.headers["cache-control"] for response in responses} <= {
        "no-cache",
        "no-store",
        "private, no-cache",
    }
    found = me.page.context.new_cdp_session(me.page).send("Page.getInstallabilityErrors")
    # Every test's browser is a private one.
    assert [error["errorId"] for error in found["installabilityErrors"]] == ["in-incognito"]


def test_a_push_is_in_the_language_of_the_page(visit, api, receiver):
    table = Table(api, people=1)
    me = visit(None, table.players[0], permissions=["notifications"], locale="ja-JP")
    me.page.add_init_script(stand_in_for_the_push_service([Device(receiver.url).subscription]))
    me.go("me")
    me.button("通知をオンにする").click()
    expect(me.button("通知をオフにする")).to_be_visible()
    (worker,) = me.page.context.service_workers
    worker.evaluate(NOTE_SHOWING)
    push(me, Reader(table.players[0]).read()[-1])
    eventually(lambda: worker.evaluate("self.lastShown") == "あなたの番です")
