"""Query strings and request headers."""

import re
from typing import Any, get_args

from marshmallow import Schema, ValidationError, fields, post_load, validate, validates_schema

from app.api.schemas.fields import VERSIONS, about, choice, within
from app.common.paging import PageRequest
from app.games.queries.browsing import Order
from app.messages.store import NUMBERS
from sevens.engine.codecs import CODECS
from sevens.engine.game import Status
from sevens.engine.rules import DEALS
from sevens.engine.times import read_moment


def _version(description: str, **options: Any) -> fields.Integer:
    return fields.Integer(validate=within(VERSIONS), **about(description), **options)


class _Moment(fields.String):
    """A date or a time, loaded as milliseconds since 1970."""

    def _deserialize(self, value: Any, *args: Any, **kwargs: Any) -> Any:
        # If the + of a time zone was not escaped in the URL, it arrives as a space.
        typed = re.sub(r"(?<=:\d\d)(\.\d+)? (?=\d\d:?\d\d$)", r"\1+", value.strip())
        try:
            return max(0, read_moment(typed))
        except ValueError:
            raise ValidationError("Write it like 2026-01-31 or 2026-01-31T09:30Z.") from None


class _LimitSchema(Schema):
    limit = fields.Integer(
        load_default=50, validate=within(range(1, 201)), **about("The most items on a page.")
    )


class PageQuerySchema(_LimitSchema):
    """Loads `limit` and `cursor` as one `PageRequest`, under the key `page`."""

    cursor = fields.String(**about("The `next` of the previous page."))

    @post_load
    def make_page_request(self, given: dict[str, Any], **_: Any) -> dict[str, Any]:
        page = PageRequest(given.pop("limit"), given.pop("cursor", None))
        return given | {"page": page}


class GamesQuerySchema(PageQuerySchema):
    status = choice(get_args(Status), **about("Only games with this status."))
    ruleset = choice(
        [*CODECS, "any"],
        load_default="any",
        **about("Only games of this ruleset. Every `sevens/1` game has four seats."),
    )

    @post_load
    def drop_any(self, given: dict[str, Any], **_: Any) -> dict[str, Any]:
        return given | {"ruleset": None} if given["ruleset"] == "any" else given


class _WaitSchema(Schema):
    wait = fields.Float(
        load_default=0,
        validate=within(range(61)),
        **about("Seconds to wait at most. Then the response is 200, with the current state."),
    )


class InvitationsQuerySchema(GamesQuerySchema, _WaitSchema):
    pass


class InboxQuerySchema(GamesQuerySchema, _WaitSchema):
    turn = choice(["mine"], **about("Only games that wait for the caller's move."))
    order = choice(
        get_args(Order),
        load_default="created",
        **about(
            "Newest first, soonest `deadline` first, or latest `ended_at` first. "
            "Games without that time follow, newest first."
        ),
    )


class FeedQuerySchema(_LimitSchema, _WaitSchema):
    after = fields.String(
        **about("The `next` of the previous page, or `now`. By default, from the oldest notice.")
    )


class MessagesQuerySchema(_LimitSchema, _WaitSchema):
    after = fields.Integer(
        load_default=0,
        validate=within(NUMBERS),
        **about("Only later messages than this: a message's `id`, or a response's `next`."),
    )


class PlayersQuerySchema(PageQuerySchema):
    open = fields.Boolean(
        required=True,
        validate=validate.Equal(True, error="Must be true: only open players are listed."),
        error_messages={"required": "Add open=true: only open players are listed."},
        **about("Must be true.", True),
    )


class SeasonQuerySchema(Schema):
    since = _Moment(
        **about("Only games that ended at or after this date or time, in UTC unless it has a zone.")
    )


class StandingsQuerySchema(SeasonQuerySchema, PageQuerySchema):
    pass


class ReceiptQuerySchema(Schema):
    at = _version("The version to vouch for; the newest by default.")


class ReviewQuerySchema(Schema):
    deal = fields.Integer(required=True, validate=within(DEALS), **about("A deal that has ended."))


class ViewQuerySchema(_WaitSchema):
    at = _version("The view as it was at this version, with all hands if that deal has ended.")
    after = _version("With `wait`: respond once the version is above this.")
    until = choice(
        ["my_turn"], **about("With `wait`: respond on the caller's turn, or when the game ends.")
    )

    @validates_schema
    def check_together(self, given: dict[str, Any], **_: Any) -> None:
        if "at" in given and (given["wait"] or given.keys() & {"after", "until"}):
            raise ValidationError("The past cannot be waited for: drop `at`, or the wait.", "at")
        if given["wait"] and not given.keys() & {"after", "until"}:
            raise ValidationError("Say what to wait for: add after=V or until=my_turn.", "wait")


class EventsQuerySchema(_WaitSchema):
    after = _version("Only events after this version.", load_default=0)


class StreamQuerySchema(Schema):
    after = _version("Start after this version. Without it, the stream starts from now.")


class ResumeSchema(Schema):
    after = _version("Where to resume; it overrides `after`.", data_key="Last-Event-ID")


class FreeSeatQuerySchema(Schema):
    version = _version("The version that you saw. Whoever took the seat after it keeps the seat.")
    bar = fields.Boolean(load_default=False, **about("Keep the player out until they are invited."))


class IdempotencySchema(Schema):
    key = fields.String(
        data_key="Idempotency-Key",
        validate=validate.Length(1, 255),
        **about("Any text of your own. A request that repeats it gets what the first one created."),
    )
