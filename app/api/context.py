"""What a route can reach: the service, and who is calling."""

import re
from collections.abc import Callable
from contextlib import suppress
from functools import wraps
from ipaddress import IPv6Address, IPv6Network
from typing import Any
from urllib.parse import urlsplit

from flask import current_app
from urllib3.exceptions import LocationParseError
from urllib3.util import parse_url

from app.api.request import this_request
from app.common.errors import ApiError, bad_token, invalid
from app.players.store.tokens import Caller
from app.wiring import Service

Route = Callable[..., Any]


def service() -> Service:
    found: Service = current_app.extensions["sevens"]
    return found


def identify_caller() -> None:
    """Check the request's token, if it has one. A bad token gets 401, even on a public route."""
    request = this_request()
    header = request.environ.get("HTTP_AUTHORIZATION")
    if header is None or request.method == "OPTIONS" or not request.path.startswith("/v1/"):
        return
    scheme, _, token = header.partition(" ")
    if scheme.lower() != "bearer":
        raise ApiError("unauthorized", "Write the header as `Authorization: Bearer <token>`.")
    if not token.strip():
        raise bad_token()
    request.caller = service().tokens.authenticate(token.strip())


def client_address() -> str:
    return network_of(this_request().remote_addr or "")


def network_of(address: str) -> str:
    """Return what counts as one address for the limits. An IPv6 subscriber has a whole /64."""
    # Some proxies write the client's port too.
    if with_port := re.fullmatch(r"\[(.*)\](?::\d+)?|([\d.]+):\d+", address):
        address = with_port[1] or with_port[2] or ""
    with suppress(ValueError):
        if ":" in address:
            ip = IPv6Address(address)
            return str(ip.ipv4_mapped or IPv6Network((int(ip), 64), strict=False))
    return address


def reader() -> str | None:
    """Return the caller's player id, or None without a token."""
    return this_request().player_id


def current_caller() -> Caller:
    known = this_request().caller
    if known is None:
        raise ApiError(
            "unauthorized", "Send `Authorization: Bearer <token>`. POST /v1/players gives a token."
        )
    return known


def current_player() -> str:
    return current_caller().player_id


def token_required(route: Route) -> Route:
    @wraps(route)
    def guarded(*args: Any, **kwargs: Any) -> Any:
        current_caller()
        return route(*args, **kwargs)

    vars(guarded)["needs_token"] = True
    return guarded


def full_token_required(route: Route) -> Route:
    """Close a route to `play` tokens, which players give to third parties' clients."""

    @wraps(route)
    def guarded(*args: Any, **kwargs: Any) -> Any:
        if current_caller().scope != "all":
            raise ApiError("forbidden", "A `play` token can only read and play. Use a full one.")
        return route(*args, **kwargs)

    vars(guarded)["problem_codes"] = (*getattr(route, "problem_codes", ()), "forbidden")
    return token_required(guarded)


def check_quota() -> None:
    """Raise 429 if the caller has used up this route's hourly quota."""
    if rate_limiter := current_app.extensions.get("rate_limiter"):
        rate_limiter.check_quota()


def count_against_quota(count: int) -> None:
    """Say how much of the route's hourly quota this request used. The default is 1 for a 201."""
    this_request().quota_used = int(count)


def credit_stored_move() -> None:
    """Tell the rate limiter that this request stored a new move, which is free."""
    this_request().has_stored_move = True


def site_host() -> str:
    return urlsplit(site_url()).hostname or ""


def site_url() -> str:
    """Return the URL at which the caller reaches the web client."""
    request = this_request()
    # A proxy can hide the scheme and the host, but our own page's request names both.
    is_own_page = request.headers.get("Sec-Fetch-Site") == "same-origin"
    origin = request.headers.get("Origin", "") if is_own_page else ""
    named = filter(_is_site, (origin, request.host_url.rstrip("/")))
    if site := service().settings.public_url or next(named, None):
        return site
    raise invalid({"Host": ["Must be a host's name or address, with or without a port."]})


def _is_site(url: str) -> bool:
    with suppress(LocationParseError):
        is_plain = re.fullmatch(r"https?://[\w.:\[\]-]{1,260}", url, re.ASCII)
        return bool(is_plain and parse_url(url).host)
    return False
