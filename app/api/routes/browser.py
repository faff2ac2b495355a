"""A cookie that gives the web client its token back after the browser has cleared its storage.

Safari deletes what scripts store after a week without a visit, but keeps cookies that a server
sets. No other route reads the cookie, and these routes serve only our own page.
"""

from collections.abc import Callable
from datetime import timedelta
from functools import wraps
from typing import Any
from urllib.parse import urlsplit

from flask import Response, after_this_request, request

from app.api.blueprint import Blueprint
from app.api.context import Route, full_token_required, service, site_url
from app.api.problems import may_raise
from app.api.schemas.tokens import KeptTokenSchema
from app.common.errors import ApiError

blueprint = Blueprint(
    "browser", __name__, url_prefix="/v1/browser", description="Only for the web client."
)

_COOKIE = "sevens_device"
# Browsers keep no cookie for longer. Each visit sets it again.
_LIFETIME = timedelta(days=400)


def own_page_only(route: Route) -> Route:
    @wraps(route)
    def guarded(*args: Any, **kwargs: Any) -> Any:
        if not _is_own_page():
            raise ApiError("forbidden", "Only this server's own page can use its cookie.")
        return route(*args, **kwargs)

    return may_raise("forbidden")(guarded)


@blueprint.put("/cookie")
@full_token_required
@own_page_only
@blueprint.no_body
@blueprint.response(204)
def keep_token() -> None:
    """Keep the caller's token in an HttpOnly cookie."""
    after_this_request(_setting(request.headers["Authorization"].split()[1]))


@blueprint.delete("/cookie")
@own_page_only
@blueprint.no_body
@blueprint.response(204)
def forget_token() -> None:
    """Delete the cookie."""
    after_this_request(_setting(None))


@blueprint.post("/token")
@own_page_only
@blueprint.no_body
@blueprint.response(200, KeptTokenSchema)
def get_kept_token() -> dict[str, str | None]:
    """Get the cookie's token back, if it is still valid."""
    token = request.cookies.get(_COOKIE)
    holder = token and service().tokens.holder_of(token)
    if holder and holder.scope == "all":
        return {"id": holder.player_id, "token": token}
    return {"id": None, "token": None}


def _is_own_page() -> bool:
    # SameSite alone would admit other ports and sibling hosts.
    if site := request.headers.get("Sec-Fetch-Site"):
        return site == "same-origin"
    # Over plain HTTP, a browser sends only the origin.
    own = request.host_url, site_url()
    origin = request.headers.get("Origin", "").partition("://")[2]
    return origin in (urlsplit(url).netloc for url in own)


def _setting(token: str | None) -> Callable[[Response], Response]:
    def set_cookie(response: Response) -> Response:
        # With no path, the browser sends it only to this blueprint, wherever a proxy mounts that.
        response.set_cookie(
            _COOKIE,
            token or "",
            max_age=_LIFETIME if token else 0,
            path=None,
            secure=site_url().startswith("https:"),
            httponly=True,
            samesite="Strict",
        )
        return response

    return set_cookie
