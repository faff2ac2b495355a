"""What the operator sets, in the environment."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass, field
from typing import Any

from marshmallow import EXCLUDE, Schema, ValidationError, fields, validate
from platformdirs import user_data_path


class BadSetting(Exception):
    pass


@dataclass(frozen=True)
class Limits:
    """Each is also a setting: `open_games` is SEVENS_LIMIT_OPEN_GAMES."""

    new_players: int = 300
    new_games: int = 1000
    new_tokens: int = 100
    reviews: int = 120
    messages: int = 20
    open_games: int = 500
    tokens: int = 50
    player_waiters: int = 500
    address_waiters: int = 2000
    address_connections: int = 4000
    read_milliseconds: int = 100


@dataclass(frozen=True)
class Settings:
    database_url: str = field(repr=False)
    signing_key: bytes | None = field(default=None, repr=False)
    cached_games: int = 5000
    webhook_allow_private: bool = False
    direct_database_url: str | None = field(default=None, repr=False)
    limits: Limits | None = field(default_factory=Limits)
    rate_limit_storage: str = field(default="memory://", repr=False)
    proxies: int = 0
    keep_alive_seconds: int = 0
    metrics_token: str | None = field(default=None, repr=False)
    log_level: str = "info"
    public_url: str | None = None
    push_contact: str | None = None

    @classmethod
    def from_environment(cls, environment: Mapping[str, str]) -> "Settings":
        given = {name: value.strip() for name, value in environment.items() if value.strip()}
        values = _read(_SETTINGS, "SEVENS_", given)
        has_limits = values.pop("rate_limits", True)
        return cls(
            database_url=given.get("DATABASE_URL") or _embedded_database(),
            limits=Limits(**_read(_LIMITS, "SEVENS_LIMIT_", given)) if has_limits else None,
            **values,
        )


def _count() -> fields.Integer:
    wrong = "must be a whole number, not {input!r}."
    return fields.Integer(
        validate=validate.Range(min=0, error=wrong), error_messages={"invalid": wrong}
    )


def _switch() -> fields.Boolean:
    wrong = "must be on (or 1) or off (or 0), not {input!r}."
    return fields.Boolean(pre_load=str.lower, error_messages={"invalid": wrong})


_SETTINGS: dict[str, fields.Field[Any]] = {
    "signing_key": fields.String(
        validate=validate.Regexp(
            r"[0-9a-fA-F]{64}\Z", error="must be 64 hex digits. `openssl rand -hex 32` makes a key."
        ),
        post_load=bytes.fromhex,
    ),
    "cached_games": _count(),
    "webhook_allow_private": _switch(),
    "direct_database_url": fields.String(),
    "rate_limits": _switch(),
    "rate_limit_storage": fields.String(),
    "proxies": _count(),
    "keep_alive_seconds": _count(),
    "metrics_token": fields.String(),
    "public_url": fields.String(
        validate=validate.Regexp(
            r"https?://[^\s/?#@]+[^\s?#]*\Z", error="must be like https://sevens.example.com."
        ),
        post_load=lambda url: url.rstrip("/"),
    ),
    "push_contact": fields.String(
        validate=validate.Regexp(
            r"(mailto:[^\s<>@]+@|https://)[^\s<>]+\Z",
            error="must be like mailto:you@example.com, or an https URL.",
        )
    ),
    "log_level": fields.String(
        pre_load=str.lower,
        validate=validate.OneOf(
            ["info", "warning", "error"], error="must be one of {choices}, not {input!r}."
        ),
    ),
}
_LIMITS: dict[str, fields.Field[Any]] = {name: _count() for name in asdict(Limits())}


def _read(
    declared: Mapping[str, fields.Field[Any]], prefix: str, given: Mapping[str, str]
) -> dict[str, Any]:
    """The values that are set, each under its variable's name without the prefix, in lower case."""
    schema = Schema.from_dict({prefix + name.upper(): kind for name, kind in declared.items()})
    try:
        values = schema(unknown=EXCLUDE).load(given)
    except ValidationError as error:
        name, (reason, *_) = min(error.messages_dict.items())
        raise BadSetting(f"{name} {reason}") from None
    return {name.removeprefix(prefix).lower(): value for name, value in values.items()}


def _embedded_database() -> str:
    folder = user_data_path("sevens", appauthor=False)
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise BadSetting(f"Cannot create {folder} ({error.strerror}). Set DATABASE_URL.") from None
    return f"sqlite:///{folder / 'sevens.db'}"
