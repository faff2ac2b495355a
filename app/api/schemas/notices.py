"""Notices, the feed and push subscriptions."""

from typing import Any, get_args

from marshmallow import EXCLUDE, Schema, fields, post_load, validate

from app.api.schemas.fields import ResponseSchema, about, choice, integer, items_of, text, time
from app.api.schemas.webhooks import DeliveriesSchema
from app.notices.notice import NoticeType
from app.notices.push import Subscription


class NoticeDataSchema(ResponseSchema):
    game = text("The game's id. In `member_joined` it is empty, as is `status`.")
    version = integer("The game's version when the notice was written.", 42)
    status = text("The game's status then. `game_ended` is also sent for `cancelled`.", "playing")
    player = text("The id of the player whom it is for.")
    club = fields.String(**about("With `member_joined`: the club's id."))
    member = fields.String(**about("With `member_joined`: who joined; empty once they are erased."))


class NoticeSchema(ResponseSchema):
    # Not required: a stored notice is sent as it was written, and those of 1.0.0 have no id.
    id = fields.String(**about("The same in the feed, to a webhook and in a push."))
    type = choice(get_args(NoticeType), required=True, **about("Later releases may add types."))
    timestamp = time("When it happened.")
    data = fields.Nested(NoticeDataSchema, required=True)


class NoticePageSchema(ResponseSchema):
    items = items_of(NoticeSchema, "Notices, oldest first.")
    next = text("Send it as `after`, also when there are no items.")


class PushKeySchema(ResponseSchema):
    key = text("The VAPID public key in base64url: a browser's `applicationServerKey`.")


def _base64url(description: str, length: int) -> fields.String:
    form = validate.Regexp(f"^[A-Za-z0-9_-]{{{length}}}={{0,2}}$", error=f"Must be {description}")
    return text(f"It is {description}", validate=form)


class _BrowserSchema(Schema):
    """Ignores unknown fields, since browsers may add some to a subscription."""

    class Meta:
        unknown = EXCLUDE


class PushKeysSchema(_BrowserSchema):
    p256dh = _base64url("the browser's public key: 65 bytes, in base64url.", 87)
    auth = _base64url("the browser's secret: 16 bytes, in base64url.", 22)


class PushSubscriptionSchema(_BrowserSchema):
    endpoint = text(
        "A public https URL.", "https://push.example.com/1", validate=validate.Length(max=4000)
    )
    keys = fields.Nested(PushKeysSchema, required=True)

    @post_load
    def build(self, given: dict[str, Any], **_: Any) -> Subscription:
        public_key, secret = (given["keys"][name].rstrip("=\n") for name in ("p256dh", "auth"))
        return Subscription(given["endpoint"].strip(), public_key, secret)


class SubscribedSchema(DeliveriesSchema):
    endpoint = text("Where this token's pushes go.", attribute="receiver.address.url")
