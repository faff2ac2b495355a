"""The authorisation code flow, the device flow and revocation: Authlib's hooks, on our storage."""

from dataclasses import dataclass
from typing import Any

from authlib.oauth2 import rfc6749, rfc7009, rfc7636, rfc8628
from authlib.oauth2.rfc6749.errors import UnsupportedTokenTypeError

from app.api.context import service, site_url
from app.api.oauth.clients import SCOPE, App
from app.common import clock
from app.players.codes import new_code
from app.players.grants import DEVICE_CODE_LASTS
from app.players.store.grants import Grant
from app.players.store.tokens import Caller
from sevens.engine.times import SECOND

_POLL_SECONDS = 5
# A poll that was sent on time can arrive a little early.
_JITTER = SECOND


@dataclass(frozen=True)
class Credential(rfc6749.AuthorizationCodeMixin, rfc8628.DeviceCredentialMixin):
    """A stored grant, as Authlib wants to see an authorisation code or a device code."""

    grant: Grant
    code_challenge_method = "S256"

    @property
    def code_challenge(self) -> str | None:
        return self.grant.code_challenge

    def get_client_id(self) -> str:
        return self.grant.client_id

    def get_redirect_uri(self) -> str | None:
        return self.grant.redirect_uri

    def get_scope(self) -> str:
        return SCOPE

    def get_user_code(self) -> str:
        return ""  # Only its digest is stored.

    def is_expired(self) -> bool:
        return self.grant.expires_at <= clock.now()


class S256Only(rfc7636.CodeChallenge):
    """RFC 9700 rules out `plain`, which is also what a request without a method means."""

    SUPPORTED_CODE_CHALLENGE_METHOD = ["S256"]


class CodeFlow(rfc6749.AuthorizationCodeGrant[App, Any, Credential]):
    TOKEN_ENDPOINT_AUTH_METHODS = ["none"]

    def save_authorization_code(self, code: str, request: Any) -> None:
        asked = request.payload.data
        service().grants.add_approved(
            request.user, code, asked["client_id"], asked["redirect_uri"], asked["code_challenge"]
        )

    def query_authorization_code(self, code: str, client: App) -> Credential | None:
        grant = service().grants.with_code(code)
        if (
            not grant
            or not grant.redirect_uri
            or grant.made_token_id
            or grant.client_id != client.client_id
        ):
            return None
        return None if (found := Credential(grant)).is_expired() else found

    def authenticate_user(self, authorization_code: Credential) -> Grant:
        return authorization_code.grant

    def delete_authorization_code(self, authorization_code: Credential) -> None:
        """`issue_token` has spent it, in the token's transaction."""

    def revoke_authorization_code_tokens(self, code: str, client: App) -> None:
        """A code that is used twice has leaked, so RFC 6749 asks that its token be revoked.

        The verifier is required, or anyone who read the code in a log could sign the app out.
        """
        grant, verifier = (
            service().grants.with_code(code),
            self.request.form.get("code_verifier", ""),
        )
        if (
            grant
            and verifier.isascii()
            and grant.code_challenge == rfc7636.create_s256_code_challenge(verifier)
        ):
            service().grants.revoke_token_of(grant)


class DeviceAuthorization(rfc8628.DeviceAuthorizationEndpoint[App, Any]):
    CLIENT_AUTH_METHODS = ["none"]
    EXPIRES_IN = DEVICE_CODE_LASTS // SECOND
    INTERVAL = _POLL_SECONDS

    def generate_user_code(self) -> str:
        return new_code()

    def get_verification_uri(self) -> str:
        return f"{site_url()}/device"

    def save_device_credential(self, client_id: str, scope: str | None, data: Any) -> None:
        service().grants.add_pending(data["device_code"], data["user_code"], client_id)


class DeviceFlow(rfc8628.DeviceCodeGrant[App, Grant, Credential]):
    TOKEN_ENDPOINT_AUTH_METHODS = ["none"]

    def query_device_credential(self, device_code: str) -> Credential | None:
        grant = service().grants.with_code(device_code)
        if not grant or not grant.user_code_digest or grant.made_token_id:
            return None
        # Authlib next asks by the user code, of which we store only a digest.
        self._grant = grant
        return Credential(grant)

    def query_user_grant(self, user_code: str) -> tuple[Grant, bool] | None:
        grant = self._grant
        return (grant, not grant.is_denied) if grant.player_id or grant.is_denied else None

    def should_slow_down(self, credential: Credential) -> bool:
        service().grants.note_poll(credential.grant)
        return clock.now() - (credential.grant.polled_at or 0) < _POLL_SECONDS * SECOND - _JITTER


@dataclass(frozen=True)
class _AppToken:
    holder: Caller

    def check_client(self, client: App) -> bool:
        """Anyone can claim any name, so holding the token is the only proof there is."""
        return True


class Revocation(rfc7009.RevocationEndpoint[App, Any, Any]):
    CLIENT_AUTH_METHODS = ["none"]
    SUPPORTED_TOKEN_TYPES = ("access_token",)

    def query_token(self, token_string: str, token_type_hint: str) -> _AppToken | None:
        holder = service().tokens.holder_of(token_string)
        if holder and holder.scope != SCOPE:
            raise UnsupportedTokenTypeError("Use DELETE /v1/me/tokens/{id} for a full token.")
        return holder and _AppToken(holder)

    def revoke_token(self, token: _AppToken, request: Any) -> None:
        service().tokens.revoke_app(token.holder.player_id, token.holder.token_id)


def issue_token(user: Grant, request: Any = None, **_: Any) -> dict[str, Any]:
    """Authlib's `user` is whatever the flows above gave it, which is the approved grant."""
    token = service().grants.redeem(user)
    if token is None:
        raise rfc6749.InvalidGrantError("The code was used, or its approval has ended.")
    return {"access_token": token, "token_type": "Bearer", "scope": SCOPE}
