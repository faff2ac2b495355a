"""A receiver is removed when the token that set it is revoked."""

import pytest

from tests.support import sql
from tests.support.client import Client
from tests.support.push import PUSH, Device
from tests.support.webhooks import WEBHOOK, deliver_due


@pytest.fixture
def owner(api):
    return api.new_player()


@pytest.fixture
def phone(owner):
    token = owner.post("/v1/me/tokens", label="Phone").ok
    device = Client(owner.target, token["token"], owner.id)
    device.path = f"/v1/me/tokens/{token['id']}"
    return device


@pytest.mark.parametrize("by", ["owner", "itself", "operator"])
def test_what_a_stolen_phone_has_set_ends_with_its_token(service, owner, phone, receiver, by):
    assert phone.path.endswith(phone.put(WEBHOOK, url=receiver.url).ok["set_by_token"])
    assert phone.put(PUSH, **Device(receiver.url).subscription).ok
    owner.post(owner.new_game(bots=["steady"] * 3) + "/join")
    if by == "operator":
        owner.token = service.remedies.new_token(owner.id, "", revokes_others=True)
    else:
        assert {"owner": owner, "itself": phone}[by].delete(phone.path).status == 204
    owner.post(owner.new_game(bots=["steady"] * 3) + "/join")
    deliver_due(service)
    assert receiver.requests == [] and owner.get(WEBHOOK).problem == (404, "not_found")


def test_a_webhook_stays_if_another_token_has_set_it_since(owner, phone, receiver):
    secrets = {each.put(WEBHOOK, url=receiver.url).ok["secret"] for each in (phone, owner)}
    assert owner.delete(phone.path).status == 204
    assert owner.get(WEBHOOK).ok and len(secrets) == 1


def test_the_operator_also_ends_a_webhook_whose_token_is_unknown(service, owner, phone, receiver):
    assert phone.put(WEBHOOK, url=receiver.url).ok
    sql.run(service.database, "UPDATE receivers SET token_id = NULL")
    owner.token = service.remedies.new_token(owner.id, "", revokes_others=True)
    assert owner.get(WEBHOOK).problem == (404, "not_found")


def test_a_revoked_token_that_a_server_still_trusts_can_keep_no_way_in(
    make_app, owner, phone, receiver
):
    thief = phone.at(make_app(webhook_allow_private=True))
    owners_token = next(t for t in thief.get("/v1/me/tokens").ok["items"] if not t["current"])
    assert owner.post("/v1/me/tokens").ok and owner.delete(phone.path).status == 204
    for response in (
        thief.put(WEBHOOK, url=receiver.url),
        thief.put(PUSH, **Device(receiver.url).subscription),
        thief.post("/v1/me/tokens"),
        thief.delete(f"/v1/me/tokens/{owners_token['id']}"),
    ):
        assert response.problem == (401, "unauthorized")
