"""What `sevens player` and `sevens game` share."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

import click
from marshmallow import ValidationError

from app.api.schemas.fields import Id, Label
from app.cli.environment import open_to_write, read_settings
from app.cli.terminal import say
from app.common import clock
from app.common.background import attempt
from app.common.errors import ApiError, not_found
from app.db.errors import PlayerErased
from app.wiring import Service
from sevens.engine.times import format_time


def _checked(field: Id | Label) -> Callable[[str], str]:
    """Return a click parameter type that cleans and validates text as the API does."""

    def text(typed: str) -> str:
        try:
            return str(field.deserialize(typed))
        except ValidationError as error:
            raise click.BadParameter(" ".join(map(str, error.messages))) from None

    return text


ID = _checked(Id("A player's or a game's."))
NAME = _checked(Label("A player's.", "Aiko"))
REASON = _checked(Label("For a remedy.", "Lost phone", longest=200))


@contextmanager
def running_service() -> Iterator[Service]:
    """Yield the service without its background work, and print its errors as a command's."""
    settings = read_settings()
    with open_to_write(settings.database_url) as database:
        clock.take_from(database)
        service = Service(database, settings)
        try:
            yield service
        except ApiError as error:
            raise click.ClickException(error.detail) from None
        except PlayerErased:
            raise click.ClickException(not_found("player").detail) from None
        finally:
            attempt(service.publisher.send_unsent)


def list_remedies(service: Service, subject: str) -> None:
    for remedy in service.remedies.given_to(subject):
        say(f"Remedy: {format_time(remedy.at)} {remedy.kind}: {remedy.reason or 'no reason given'}")
