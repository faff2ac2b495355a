"""Webhooks."""

from typing import Any, get_args

from marshmallow import Schema, fields, post_load, pre_dump, validate

from app.api.schemas.fields import ResponseSchema, about, choice, integer, text, time
from app.notices.languages import LANGUAGES
from app.notices.notice import NoticeType
from app.notices.receivers import NewWebhook
from app.notices.store.receivers import Attempt, WebhookFormat

_EXAMPLE = "https://example.com/sevens"
_FORMAT = "`standard` posts the notice. The others post one line of chat, with the game's link."
_LANGUAGE = "The language of chat lines; `en` by default. Later releases may add languages."


class WebhookUrlSchema(Schema):
    url = text("A public http or https URL.", _EXAMPLE, validate=validate.Length(max=2000))
    types = fields.List(
        choice(get_args(NoticeType)),
        validate=validate.Length(1, 100, error="Name at least one type, and each once."),
        **about("The notices to send; `your_turn` and `game_ended` by default.", ["your_turn"]),
    )
    format = choice(get_args(WebhookFormat), **about(_FORMAT))
    language = choice(LANGUAGES, **about(_LANGUAGE))

    @post_load
    def build(self, given: dict[str, Any], **_: Any) -> NewWebhook:
        wanted = NewWebhook(**given)
        return wanted._replace(url=wanted.url.strip(), types=list(dict.fromkeys(wanted.types)))


class DeliverySchema(ResponseSchema):
    at = time("When it was tried.")
    ok = fields.Boolean(required=True, **about("Whether the receiver responded with 2xx."))
    status = integer("The receiver's HTTP status, if it gave one.", 204, allow_none=True)
    error = text("What went wrong.", allow_none=True)

    @pre_dump
    def add_ok(self, attempt: Attempt, **_: Any) -> dict[str, Any]:
        return attempt._asdict() | {"ok": attempt.error is None}


class DeliveriesSchema(ResponseSchema):
    """Dumps the `ReceiverState` of a webhook or of a push subscription."""

    disabled = fields.Boolean(
        required=True,
        attribute="receiver.is_disabled",
        **about("The receiver said that it is gone, so it gets nothing until it is set again."),
    )
    pending = integer("Notices that have not been delivered yet.", 0)
    last_delivery = fields.Nested(
        DeliverySchema, required=True, allow_none=True, attribute="receiver.last_attempt"
    )


class _SpaceSeparatedList(fields.List[str]):
    def _serialize(self, value: Any, *args: Any, **kwargs: Any) -> list[str] | None:
        return super()._serialize(value.split(), *args, **kwargs)


class WebhookSchema(DeliveriesSchema):
    url = text("Where notices go.", _EXAMPLE, attribute="receiver.address.url")
    types = _SpaceSeparatedList(
        choice(get_args(NoticeType)),
        required=True,
        attribute="receiver.address.types",
        **about("What is sent."),
    )
    format = choice(
        get_args(WebhookFormat),
        required=True,
        attribute="receiver.address.format",
        **about(_FORMAT),
    )
    language = text(_LANGUAGE, "en", attribute="receiver.address.language")
    set_by_token = text(
        "The id of the token that set it. Revoking that token removes the webhook. "
        "Null if it was last set before 1.2.0.",
        allow_none=True,
        attribute="receiver.address.token_id",
    )


class NewWebhookSchema(WebhookSchema):
    secret = text(
        "The Standard Webhooks secret with which notices are signed.",
        attribute="receiver.address.secret",
    )
