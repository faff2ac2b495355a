"""Limits on how often a caller may create things, ask for a review, or guess a code."""

import logging
import math
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import wraps
from http import HTTPStatus

from flask import Flask, Response, g, make_response, request
from limits import RateLimitItem, RateLimitItemPerHour
from limits.errors import StorageError
from limits.storage import MemoryStorage, storage_from_string
from limits.strategies import FixedWindowRateLimiter

from app.api.context import Route, client_address, current_player, service
from app.common import clock
from app.common.errors import over_limit
from app.common.settings import Limits
from app.players.codes import BadCode

_PAUSE_AFTER_FAILURE_SECONDS = 10

logger = logging.getLogger(__name__)


class _Counts:
    """Each process counts by itself, and also in the shared storage while that works."""

    def __init__(self, storage_url: str) -> None:
        self._own = FixedWindowRateLimiter(MemoryStorage())
        self._shared = None
        self._shared_failed_at = -math.inf
        if not storage_url.startswith("memory:"):
            storage = storage_from_string(
                storage_url, wrap_exceptions=True, socket_timeout=1, socket_connect_timeout=1
            )
            self._shared = FixedWindowRateLimiter(storage)

    def used_up_until(self, limit: RateLimitItem, *key: str) -> float | None:
        for limiter in self._working():
            with self._surviving():
                window = limiter.get_window_stats(limit, *key)
                if not window.remaining:
                    return window.reset_time
        return None

    def add(self, limit: RateLimitItem, *key: str, cost: int = 1) -> None:
        for limiter in self._working():
            with self._surviving():
                limiter.hit(limit, *key, cost=cost)

    def _working(self) -> list[FixedWindowRateLimiter]:
        is_paused = time.monotonic() < self._shared_failed_at + _PAUSE_AFTER_FAILURE_SECONDS
        return [self._shared, self._own] if self._shared and not is_paused else [self._own]

    @contextmanager
    def _surviving(self) -> Iterator[None]:
        try:
            yield
        except StorageError as error:
            self._shared_failed_at = time.monotonic()
            cause = type(error.storage_error).__name__
            logger.warning("The storage of rate limits failed (%s). Counting alone.", cause)


def limit_rates(app: Flask, limits: Limits, storage_url: str) -> None:
    counts = _Counts(storage_url)
    new_games = limits.new_games, current_player, "new games"
    hourly = {
        "players.create_player": (limits.new_players, client_address, "new players"),
        "hosting.create_game": new_games,
        "playing.ask_for_rematch": new_games,
        "clubs.create_club": new_games,
        "clubs.start_round": new_games,
        "tokens.create_token": (limits.new_tokens, current_player, "new tokens"),
        "tokens.create_code": (limits.new_tokens, current_player, "new codes"),
        "webhooks.set_webhook": (limits.new_tokens, current_player, "chat connections"),
        "games.get_review": (limits.reviews, current_player, "reviews"),
    }
    for endpoint, limit in hourly.items():
        app.view_functions[endpoint] = _limited(app.view_functions[endpoint], counts, *limit)
    redeem = app.view_functions["tokens.redeem_code"]
    app.view_functions["tokens.redeem_code"] = _guarded(redeem, counts, limits.wrong_codes)


def _limited(
    route: Route, counts: _Counts, most: int, owner: Callable[[], str], what: str
) -> Route:
    limit = RateLimitItemPerHour(most)

    @wraps(route)
    def counted(**path: str) -> Response:
        key = owner(), what, _hours_off()
        if _is_repeat(path):
            return make_response(route(**path))
        _require_room(counts, limit, key, what)
        response = make_response(route(**path))
        if made := g.get("made", response.status_code == HTTPStatus.CREATED):
            counts.add(limit, *key, cost=int(made))
        return response

    return counted


def _guarded(route: Route, counts: _Counts, most: int) -> Route:
    limit = RateLimitItemPerHour(most)

    @wraps(route)
    def counted() -> Response:
        key = client_address(), request.endpoint or "", _hours_off()
        _require_room(counts, limit, key, "wrong codes")
        try:
            return make_response(route())
        except BadCode:
            counts.add(limit, *key)
            raise

    return counted


def _require_room(counts: _Counts, limit: RateLimitItem, key: tuple[str, ...], what: str) -> None:
    if (until := counts.used_up_until(limit, *key)) is not None:
        detail = (
            f"The limit is {limit.amount} {what} an hour. Try again after `Retry-After` seconds."
        )
        raise over_limit(detail, max(1, math.ceil(until - time.time())))


def _hours_off() -> str:
    """Windows end by this machine's clock. One opened a week ahead must not last for a week."""
    return str(round((time.time() - clock.now() / 1000) / 3600))


def _is_repeat(path: dict[str, str]) -> bool:
    """It makes nothing, so it is answered whatever the count."""
    key = request.headers.get("Idempotency-Key")
    if key and request.endpoint == "hosting.create_game":
        return service().hosting.has_used_key(current_player(), key)
    if key and request.endpoint == "clubs.create_club":
        return service().membership.has_used_key(current_player(), key)
    if key and request.endpoint == "clubs.start_round":
        return service().rounds.has_used_key(path["club_id"], current_player(), key)
    if request.endpoint == "playing.ask_for_rematch":
        return service().repository.get(path["game_id"]).metadata.has_rematch
    return False
