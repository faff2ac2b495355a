"""Exported games as the rows of CSV files."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from app.admin.export import Exported
from app.common.cells import as_text
from sevens.engine.actions import Joined, Passed, Played, Resigned
from sevens.engine.effects import Dealt
from sevens.engine.events import Event
from sevens.engine.game import Game
from sevens.engine.replay import revealed_secrets, states
from sevens.engine.times import SECOND, format_time
from sevens.engine.view import own_view

Row = tuple[object, ...]


class Sheet(NamedTuple):
    columns: str
    rows: Callable[[Exported], Iterator[Row]]


def _move_rows(exported: Exported) -> Iterator[Row]:
    seated: dict[int, tuple[str, str]] = {}
    deal = 0
    for event in exported.log:
        action = event.action
        if isinstance(action, Joined):
            name = exported.names.get(action.player, "") if action.player else f"{action.bot} bot"
            seated[action.seat] = action.player or "", as_text(name)
        elif isinstance(action, (Played, Passed)):
            when = exported.game.id, event.version, format_time(event.at), deal
            what = action.type, getattr(action, "card", ""), action.by
            yield *when, action.seat, *seated[action.seat], *what
        deal += any(isinstance(effect, Dealt) for effect in event.effects)


def _result_rows(exported: Exported) -> Iterator[Row]:
    game, end = exported.game, exported.game.outcome
    if end is None:
        return
    about = *_void_and_club(exported), game.rules.ruleset, format_time(game.at)
    for taken in filter(None, game.seats):
        seat = taken.seat
        score = end.places[seat], end.penalties[seat], end.chips[seat], _flag(seat in game.resigned)
        yield game.id, seat, taken.player, taken.bot, *score, *about


def _event_rows(exported: Exported) -> Iterator[Row]:
    log, before, void_and_club = exported.log, None, _void_and_club(exported)
    # Without the secret of an open deal, no hand of it can reach a row.
    for event, after in zip(log, states(log, revealed_secrets(log)), strict=True):
        action, before = event.action, before or after
        seat = getattr(action, "seat", None)
        taken = None if seat is None else before.seats[seat] or after.seats[seat]
        player, bot = (taken.player, taken.bot) if taken else (None, None)
        when = after.id, event.version, format_time(event.at), before.deal and before.deal.number
        who = seat, player, as_text(exported.names.get(player or "", "")), bot
        what = getattr(action, "by", None), getattr(action, "card", None)
        yield *when, action.type, *who, *what, *_turn(event, before), *void_and_club
        before = after


def _turn(event: Event, before: Game) -> tuple[float | None, str | None, int | None]:
    """For a seat on turn, return the seconds that it took, its playable cards and their count."""
    action = event.action
    if not isinstance(action, (Played, Passed, Resigned)) or action.seat != before.turn:
        return None, None, None
    # A bot that takes over a resigned seat is timed from the event before its move.
    is_stand_in = action.seat in before.resigned
    seconds = (event.at - (before.at if is_stand_in else before.turn_began)) / SECOND
    own = before.deal and before.deal.hands and own_view(before, action.seat)
    return (
        (seconds, " ".join(own["playable"]), len(own["playable"])) if own else (seconds, None, None)
    )


def _void_and_club(exported: Exported) -> tuple[str, str | None]:
    """Return the cells that say whether the game is void, and which club it belongs to."""
    return _flag("void" in exported.metadata), exported.metadata.get("club", {}).get("id")


def _flag(holds: bool) -> str:
    return "true" if holds else "false"


SHEETS = {
    "csv": Sheet("game version at deal seat player name type card by", _move_rows),
    "results": Sheet(
        "game seat player bot place penalty chips resigned void club ruleset ended_at", _result_rows
    ),
    "events": Sheet(
        "game version at deal type seat player name bot by card seconds playable playable_count "
        "void club",
        _event_rows,
    ),
}
