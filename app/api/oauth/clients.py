"""Apps, as OAuth's clients. None is registered, so all are public and all may do the same."""

import re
from dataclasses import dataclass

from authlib.oauth2.rfc6749 import ClientMixin

SCOPE = "play"
_LONGEST_ID = 100
_LONGEST_REDIRECT = 2000
# It is stricter than any URL parser, so that the browser goes to the host that the player is shown.
# RFC 8252 gives a native app loopback addresses, and schemes that are a reversed domain.
_REDIRECT = re.compile(
    r"""(?P<destination>
        https://[a-z0-9][a-z0-9.-]*(:\d{1,5})?
        | http://(localhost|127\.0\.0\.1|\[::1\])(:\d{1,5})?
        | [a-z][a-z0-9+-]*(\.[a-z0-9+-]+)+:
    )([/?][\w.~:/?@!$&'()*+,;=%-]*)?""",
    re.ASCII | re.IGNORECASE | re.VERBOSE,
)


def destination_of(redirect_uri: str) -> str | None:
    """Return the origin or the scheme that a redirect leads to, or None if it is not allowed."""
    found = len(redirect_uri) <= _LONGEST_REDIRECT and _REDIRECT.fullmatch(redirect_uri)
    return found["destination"].lower() if found else None


@dataclass(frozen=True)
class App(ClientMixin):
    client_id: str
    """Any short text of the app's choice, which the player sees as its name."""

    @classmethod
    def named(cls, client_id: str) -> "App | None":
        is_name = client_id.strip() and client_id.isprintable() and len(client_id) <= _LONGEST_ID
        return cls(client_id) if is_name else None

    def get_client_id(self) -> str:
        return self.client_id

    def get_default_redirect_uri(self) -> None:
        return None

    def get_allowed_scope(self, scope: str | None) -> str | None:
        return SCOPE if set((scope or "").split()) <= {SCOPE} else None

    def check_redirect_uri(self, redirect_uri: str) -> bool:
        return destination_of(redirect_uri) is not None

    def check_client_secret(self, client_secret: str) -> bool:
        return False

    def check_endpoint_auth_method(self, method: str, endpoint: str) -> bool:
        return method == "none"

    def check_response_type(self, response_type: str) -> bool:
        return response_type == "code"

    def check_grant_type(self, grant_type: str) -> bool:
        # A token lasts until it is revoked, so none needs refreshing.
        return grant_type != "refresh_token"
