"""Applies the rate limits to each request. A caller is a player or, without a token, an address."""

from http import HTTPStatus
from typing import Literal, NamedTuple

from cachetools import LRUCache
from flask import Flask, Response

from app.api.context import client_address, identify_caller
from app.api.rate_limiting.quotas import Quota, QuotaCounts
from app.api.rate_limiting.time_budget import TimeBudget
from app.api.request import ApiRequest, this_request
from app.common import cpu_time
from app.common.settings import Limits
from app.db import pool, usage

# A caller has one budget of each kind, so that their reads never delay their moves.
Kind = Literal["reads", "writes", "files"]

_CALLERS_REMEMBERED = 20_000
# What is not measured: parsing the request, and sending the response.
_OVERHEAD_SECONDS = 0.0005
# A write that takes longer is waiting for a lock or the disk, which its caller cannot help.
_LONGEST_WRITE_SECONDS = 0.02
# Enough for a bot's reads between two moves, however fast it plays.
_EARNED_BY_A_MOVE_SECONDS = 0.01


class _Meter(NamedTuple):
    """What was noted when a request began, so that it can be charged when it ends."""

    caller: str
    kind: Kind
    budget: TimeBudget
    endpoint: str
    charged_in_advance: float
    cpu_seconds: float
    database_seconds: float

    def cost(self) -> float:
        in_database = usage.seconds_used.get() - self.database_seconds
        if self.kind == "writes":
            in_database = min(in_database, _LONGEST_WRITE_SECONDS)
        return cpu_time.seconds() - self.cpu_seconds + in_database + _OVERHEAD_SECONDS


class RateLimiter:
    def __init__(self, limits: Limits, storage_url: str) -> None:
        self._rate = max(limits.read_milliseconds, 1) / 1000
        self._budgets: LRUCache[tuple[str, Kind], TimeBudget] = LRUCache(_CALLERS_REMEMBERED)
        self._counts = QuotaCounts(storage_url)
        self._new_games = Quota("new games", limits.new_games)
        self._quotas = {
            "players.create_player": Quota("new players", limits.new_players, is_per_address=True),
            "hosting.create_game": self._new_games,
            "meeting.find_game": self._new_games,
            "playing.ask_for_rematch": self._new_games,
            "clubs.create_club": self._new_games,
            "clubs.start_round": self._new_games,
            "tokens.create_token": Quota("new tokens", limits.new_tokens),
            "tokens.create_code": Quota("new codes", limits.new_tokens),
            "passkeys.create_passkey": Quota("new passkeys", limits.new_tokens),
            "passkeys.sign_in": Quota("passkey sign-ins", limits.new_players, is_per_address=True),
            "apps.create_grant": Quota("app approvals", limits.new_tokens),
            "oauth.authorize_device": Quota("app links", limits.new_players, is_per_address=True),
            "webhooks.set_webhook": Quota("chat connections", limits.new_tokens),
            "games.get_review": Quota("reviews", limits.reviews),
        }

    def init_app(self, app: Flask) -> None:
        """Register the hooks. They also identify the caller, so that a bad token is limited too."""
        app.extensions["rate_limiter"] = self
        app.before_request(self._before_request)
        app.after_request(self._after_request)

    def check_quota(self) -> None:
        quota = self._quotas[this_request().endpoint or ""]
        if caller := _caller_for(quota):
            self._counts.check(quota, caller)

    def _before_request(self) -> None:
        request = this_request()
        try:
            identify_caller()
        finally:
            # A bad token has cost a query, which its address pays for.
            request.meter = meter = self._wait_for_budget(request)
        quota = self._quotas.get(meter.endpoint)
        # A repeat makes no new game, and is served whatever the count. Only the command can tell
        # that a request is a repeat, so it calls `check_quota` itself.
        if quota and quota is not self._new_games and meter.kind != "files":
            self.check_quota()

    def _wait_for_budget(self, request: ApiRequest) -> _Meter:
        caller, kind = request.player_id or client_address(), _kind_of(request)
        budget = self._budget(caller, kind)
        # A browser does not ask again for a script or a preflight, so those never get 429.
        if kind == "files":
            budget.wait_briefly()
            in_advance = 0.0
        else:
            in_advance = budget.wait_for_turn()
        pool.callers_connections.set(budget.connections)
        endpoint = request.endpoint or ""
        clocks = cpu_time.seconds(), usage.seconds_used.get()
        return _Meter(caller, kind, budget, endpoint, in_advance, *clocks)

    def _after_request(self, response: Response) -> Response:
        pool.callers_connections.set(None)
        request = this_request()
        meter: _Meter | None = request.meter
        if meter is None:
            return response
        request.meter = None
        budget, quota = meter.budget, self._quotas.get(meter.endpoint)
        if request.has_stored_move:
            self._budget(meter.caller, "reads").credit(_EARNED_BY_A_MOVE_SECONDS)
            budget.credit(_EARNED_BY_A_MOVE_SECONDS + meter.charged_in_advance)
        elif quota and self._count(quota, response):
            budget.credit(meter.charged_in_advance)  # The quota limits these already.
        else:
            budget.charge(meter.cost(), meter.charged_in_advance)
        return response

    def _count(self, quota: Quota, response: Response) -> bool:
        stated = this_request().quota_used
        made = int(response.status_code == HTTPStatus.CREATED) if stated is None else stated
        if made and (caller := _caller_for(quota)):
            self._counts.add(quota, caller, made)
        return made > 0

    def _budget(self, caller: str, kind: Kind) -> TimeBudget:
        try:
            return self._budgets[caller, kind]
        except KeyError:
            budget = self._budgets[caller, kind] = TimeBudget(self._rate)
            return budget


def _caller_for(quota: Quota) -> str | None:
    return client_address() if quota.is_per_address else this_request().player_id


def _kind_of(request: ApiRequest) -> Kind:
    if request.method == "OPTIONS" or not request.path.startswith(
        ("/v1/", "/oauth/", "/openapi.json")
    ):
        return "files"
    return "reads" if request.method in ("GET", "HEAD") else "writes"
