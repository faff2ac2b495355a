"""WebAuthn's two ceremonies: making a passkey, and signing in with one."""

from collections.abc import Iterator
from contextlib import contextmanager
from urllib.parse import urlsplit

import webauthn
from webauthn import helpers
from webauthn.helpers.structs import (
    AuthenticatorSelectionCriteria,
    PublicKeyCredentialDescriptor,
    ResidentKeyRequirement,
)

from app.api.context import current_caller, service, site_host, site_url
from app.common import clock
from app.common.errors import invalid
from app.players.accounts import SignedIn
from app.players.passkeys import CHALLENGE_LASTS
from app.players.store.passkeys import Passkey
from sevens.engine.events import Json
from sevens.ids import new_id

_LONGEST_CREDENTIAL_ID = 1023


def creation_options() -> Json:
    passkeys, player = service().passkeys, service().accounts.me(current_caller().player_id)
    own = [
        PublicKeyCredentialDescriptor(key.credential_id)
        for key in passkeys.of(player.id, site_host())
    ]
    # A resident key lets a new device sign in without knowing who it is.
    resident = AuthenticatorSelectionCriteria(resident_key=ResidentKeyRequirement.REQUIRED)
    options = webauthn.generate_registration_options(
        rp_id=site_host(),
        rp_name="Sevens",
        user_id=player.id.encode(),
        user_name=player.name,
        challenge=passkeys.new_challenge(player.id),
        timeout=CHALLENGE_LASTS,
        authenticator_selection=resident,
        exclude_credentials=own,
    )
    return helpers.options_to_json_dict(options)


def register(credential: Json, label: str) -> Passkey:
    caller, host, origin = current_caller(), site_host(), _origin()
    with _checking():
        parsed = helpers.parse_registration_credential_json(credential)
        challenge = helpers.parse_client_data_json(parsed.response.client_data_json).challenge
        # `Passkeys` then checks that the challenge is one of ours.
        made = webauthn.verify_registration_response(
            credential=parsed,
            expected_challenge=challenge,
            expected_rp_id=host,
            expected_origin=origin,
        )
        if len(made.credential_id) > _LONGEST_CREDENTIAL_ID:
            raise ValueError("its id is too long")
    key = made.credential_id, made.credential_public_key, made.sign_count
    new = Passkey(new_id(), caller.player_id, label, clock.now(), None, *key, host)
    return service().passkeys.add(caller, new, challenge)


def request_options() -> Json:
    options = webauthn.generate_authentication_options(
        rp_id=site_host(), challenge=service().passkeys.new_challenge(None), timeout=CHALLENGE_LASTS
    )
    return helpers.options_to_json_dict(options)


def authenticate(credential: Json, label: str, idempotency_key: str | None) -> SignedIn:
    with _checking():
        parsed = helpers.parse_authentication_credential_json(credential)
        challenge = helpers.parse_client_data_json(parsed.response.client_data_json).challenge
    passkey, host, origin = (
        service().passkeys.with_credential(parsed.raw_id),
        site_host(),
        _origin(),
    )
    with _checking():
        # The request's headers say where we are, so they must agree with the stored host.
        if host != passkey.host:
            raise ValueError("it was made for another host")
        signed = webauthn.verify_authentication_response(
            credential=parsed,
            expected_challenge=challenge,
            expected_rp_id=passkey.host,
            expected_origin=origin,
            credential_public_key=passkey.public_key,
            # A repeated request has the count that was stored last.
            credential_current_sign_count=max(0, passkey.sign_count - 1),
        )
    counted = passkey._replace(sign_count=signed.new_sign_count)
    return service().passkeys.sign_in(counted, challenge, label, idempotency_key)


@contextmanager
def _checking() -> Iterator[None]:
    # For malformed CBOR, keys or certificates, the library lets its parsers' own errors through.
    try:
        yield
    except Exception as error:
        cause = ascii(str(error)[:200])
        raise invalid({"credential": [f"It does not verify: {cause}."]}) from None


def _origin() -> str:
    site = urlsplit(site_url())
    return f"{site.scheme}://{site.netloc}"
