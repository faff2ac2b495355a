"""OAuth's endpoints. They use its form bodies and errors, so openapi.yaml omits them."""

from urllib.parse import parse_qsl, unquote_plus, urlencode

from authlib.oauth2 import OAuth2Error
from authlib.oauth2.rfc6749 import InvalidRequestError
from authlib.oauth2.rfc8628 import DEVICE_CODE_GRANT_TYPE
from flask import Blueprint, Response, jsonify, redirect, request
from werkzeug import Response as BaseResponse

from app.api.body import read_body
from app.api.context import count_against_quota, site_url
from app.api.oauth.clients import SCOPE
from app.api.oauth.server import Parameters, server
from app.api.problems import problem
from app.common.errors import ApiError

blueprint = Blueprint("oauth", __name__)


@blueprint.get("/.well-known/oauth-authorization-server")
def describe_server() -> Response:
    site = site_url()
    return jsonify(
        issuer=site,
        authorization_endpoint=f"{site}/oauth/authorize",
        device_authorization_endpoint=f"{site}/oauth/device",
        token_endpoint=f"{site}/oauth/token",
        revocation_endpoint=f"{site}/oauth/revoke",
        scopes_supported=[SCOPE],
        response_types_supported=["code"],
        response_modes_supported=["query"],
        grant_types_supported=["authorization_code", DEVICE_CODE_GRANT_TYPE],
        code_challenge_methods_supported=["S256"],
        token_endpoint_auth_methods_supported=["none"],
        revocation_endpoint_auth_methods_supported=["none"],
        authorization_response_iss_parameter_supported=True,
    )


@blueprint.get("/oauth/authorize")
def authorize() -> BaseResponse:
    return redirect(f"../#/authorize?{_query()}")


@blueprint.get("/device")
def verify_device() -> BaseResponse:
    return redirect(f"./#/device?{_query()}")


@blueprint.post("/oauth/device")
def authorize_device() -> Response:
    response = server.create_endpoint_response("device_authorization", _form())
    count_against_quota(response.status_code == 200)
    return response


@blueprint.post("/oauth/token")
def issue_token() -> Response:
    return server.create_token_response(_form())


@blueprint.post("/oauth/revoke")
def revoke_token() -> Response:
    # Many libraries name no client here, and no name would prove anything.
    return server.create_endpoint_response("revocation", _form(client_id="any"))


@blueprint.errorhandler(OAuth2Error)
def _oauth_error(error: OAuth2Error) -> Response:
    return server.handle_error_response(None, error)


@blueprint.errorhandler(ApiError)
def _api_error(error: ApiError) -> Response:
    """Put a limit or a bad body in OAuth's form, with its usual status and `Retry-After`."""
    usual = problem(error)
    code = "temporarily_unavailable" if "Retry-After" in usual.headers else "invalid_request"
    response = jsonify(error=code, error_description=error.detail)
    usual.set_data(response.data)
    usual.content_type = response.content_type
    return usual


def _query() -> str:
    return urlencode(list(request.args.items(multi=True)))


def _form(**defaults: str) -> Parameters:
    pairs = parse_qsl(read_body().decode(errors="replace"))
    given = dict(pairs)
    if len(given) < len(pairs):
        raise InvalidRequestError("A parameter is repeated.")
    if not given:
        raise InvalidRequestError("Send the parameters as application/x-www-form-urlencoded.")
    # Some libraries name the client by HTTP Basic, or send a secret although we issue none.
    if request.authorization and request.authorization.username:
        defaults["client_id"] = unquote_plus(request.authorization.username)
    given.pop("client_secret", None)
    return Parameters(defaults | given)
