"""Authlib's authorisation server, adapted to take a dict and return Flask's responses."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import Any

from authlib.common.urls import add_params_to_uri
from authlib.oauth2 import AuthorizationServer, OAuth2Error, OAuth2Request
from authlib.oauth2.rfc6749.requests import BasicOAuth2Payload
from flask import Response, jsonify
from werkzeug.datastructures import Headers

from app.api.context import site_url
from app.api.oauth import flows
from app.api.oauth.clients import SCOPE, App, destination_of
from app.common.errors import invalid
from app.players.store.tokens import Caller


class Parameters(OAuth2Request[App, Any]):
    def __init__(self, given: Mapping[str, str]) -> None:
        # Authlib insists on HTTPS, which a request's URL does not show behind a proxy.
        super().__init__("POST", "https://sevens.invalid/", headers=Headers())
        self.payload = BasicOAuth2Payload(dict(given))

    @property
    def form(self) -> Any:
        return self.payload.data


class _Server(AuthorizationServer[App, Any, Response]):
    # The consent page shows errors itself. Redirecting with them would make us an open redirector.
    defer_anonymous_errors = False

    def query_client(self, client_id: str) -> App | None:
        return App.named(client_id)

    def save_token(self, token: dict[str, Any], request: Any) -> None:
        """`flows.issue_token` has stored it."""

    def create_oauth2_request(self, request: Parameters) -> Parameters:
        return request

    def handle_response(self, status: int | None, body: Any, headers: Any) -> Response:
        response = jsonify(body)
        response.status_code = status or 200
        response.headers.update(headers)
        return response

    def send_signal(self, name: str, *args: Any, **kwargs: Any) -> None:
        pass


server = _Server(scopes_supported=[SCOPE])
server.register_token_generator("default", flows.issue_token)
server.register_grant(flows.CodeFlow, [flows.S256Only()])
server.register_grant(flows.DeviceFlow)
server.register_endpoint(flows.DeviceAuthorization)
server.register_endpoint(flows.Revocation)


def check_authorization(asked: Mapping[str, str]) -> None:
    """Raise `ApiError` unless these are the parameters of a valid authorisation request."""
    _check_redirect(asked)
    with _errors_as_problems():
        server.get_consent_grant(Parameters(asked))


def decide(asked: Mapping[str, str], approver: Caller | None) -> str:
    """Approve an authorisation request, or deny it if there is no approver. Return where to go."""
    _check_redirect(asked)
    request = Parameters(asked)
    with _errors_as_problems():
        grant = server.get_consent_grant(request, approver)
    response = server.create_authorization_response(request, approver, grant)
    # By RFC 9207, this lets an app that uses several servers tell which one has answered.
    return add_params_to_uri(response.headers["Location"], [("iss", site_url())])


def _check_redirect(asked: Mapping[str, str]) -> None:
    # Authlib's own message suggests that the address should have been registered.
    if destination_of(asked.get("redirect_uri", "")) is None:
        kinds = "an https URL, a loopback URL, or a scheme with a dot in it"
        raise invalid(
            {"request": [f"redirect_uri must be {kinds}, percent-encoded and without #."]}
        )


@contextmanager
def _errors_as_problems() -> Iterator[None]:
    try:
        yield
    except OAuth2Error as error:
        cause = f"{error.error}: {error.description}" if error.description else str(error.error)
        raise invalid({"request": [cause]}) from None
