"""Errors that the caller of a command is told about. A command that raises one changes nothing."""

from typing import Any

from sevens.engine import errors

_RULE_ERRORS: dict[type[errors.IllegalEvent], tuple[str, str]] = {
    errors.GameNotWaiting: ("game_not_waiting", "The game is no longer waiting for players."),
    errors.GameNotPlaying: ("game_not_playing", "The game is not in play. Read its `status`."),
    errors.SeatTaken: ("seat_taken", "That seat is taken. Choose a free one."),
    errors.SeatResigned: ("resigned", "You have resigned, and a bot plays your seat."),
    errors.NotYourTurn: ("not_your_turn", "It is not your turn. Wait until `turn` is your seat."),
    errors.MustPlay: (
        "must_play",
        "Nobody chooses to pass in this game. Play one of `you.playable`.",
    ),
    errors.CardNotInHand: (
        "card_not_in_hand",
        "You do not hold that card. `you.playable` has those that you can play.",
    ),
    errors.CardNotPlayable: (
        "card_not_playable",
        "The table does not take that card yet. `you.playable` has those that it takes.",
    ),
}
RULE_BREACHES = tuple(_RULE_ERRORS)


class ApiError(Exception):
    """An error that the API sends as a problem document.

    `code` must be in app/api/error_codes.py, which gives its HTTP status. `detail` tells a person
    what to do. `extra` holds any further fields of `ProblemSchema`.
    """

    def __init__(self, code: str, detail: str, **extra: Any) -> None:
        super().__init__(detail)
        self.code = code
        self.detail = detail
        self.extra = extra


def breach_of_rules(error: errors.IllegalEvent) -> ApiError:
    return ApiError(*_RULE_ERRORS[type(error)])


def invalid(reasons: dict[str, list[str]]) -> ApiError:
    detail = " ".join(f"{field}: {reason}" for field in reasons for reason in reasons[field])
    return ApiError("invalid_request", detail, errors=reasons)


def not_member() -> ApiError:
    return ApiError("not_member", "Only the club's members can do that. Join it with its code.")


def not_found(what: str) -> ApiError:
    return ApiError("not_found", f"There is no such {what}. Check the id.")


def over_limit(detail: str, retry_after: int = 60) -> ApiError:
    return ApiError("rate_limited", detail, retry_after=retry_after)


def not_seated() -> ApiError:
    return ApiError("not_seated", "You have no seat in this game. Join it first.")


def bad_token() -> ApiError:
    return ApiError("unauthorized", "The token is not valid. POST /v1/players gives a new one.")


def banned() -> ApiError:
    detail = "The operator has banned this player. Keep the token: a ban can be undone."
    return ApiError("unauthorized", detail, reason="banned")
