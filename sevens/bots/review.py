"""The review of a deal: what each move was worth, by what its seat knew at the time."""

from collections.abc import Iterable, Iterator, Sequence
from math import sqrt
from typing import TypedDict

from sevens.bots.search.outcomes import outcomes
from sevens.engine.actions import Move, Mover, Passed, Played
from sevens.engine.cards import Card
from sevens.engine.codecs import codec_named_in
from sevens.engine.events import Event, Json
from sevens.engine.game import Game
from sevens.engine.replay import revealed_secrets, states
from sevens.engine.view import View, view

_WORLDS = 1024
# The margin, in standard errors. The best of several options often leads by two from luck alone.
_NOISE = 3
_SMALLEST_LOSS = 1


class Option(TypedDict):
    card: Card | None
    value: float
    margin: float


class Mistake(TypedDict):
    better: Card | None
    loss: float


class ReviewedMove(TypedDict):
    version: int
    seat: int
    card: Card | None
    by: Mover
    options: list[Option]
    mistake: Mistake | None


def review_deal(events: Sequence[Json], deal: int) -> list[ReviewedMove]:
    log = list(map(codec_named_in(events[0]).read_event, events))
    return list(reviewed(zip(log, states(log, revealed_secrets(log)), strict=True), deal))


def reviewed(steps: Iterable[tuple[Event, Game]], deal: int | None) -> Iterator[ReviewedMove]:
    """Review each move that had an alternative, in one deal or in all that have ended."""
    public: list[Json] = []
    before: Game | None = None
    for event, game in steps:
        move = event.action
        if (
            before
            and before.deal
            and isinstance(move, (Played, Passed))
            and deal in (None, before.deal.number)
            and len(before.deal.legal_moves()) > 1
        ):
            yield review_move(view(before, move.seat, {}, listed=False), public, move)
        public.append(game.codec.write_event(event))
        before = game


def review_move(seen: View, events: Sequence[Json], move: Move) -> ReviewedMove:
    seat, version = move.seat, seen["version"] + 1
    card = move.card if isinstance(move, Played) else None
    moves, penalties = outcomes(seen, events, _WORLDS, seed=version)
    values = (penalties.sum(axis=0) - penalties[seat]) / (len(penalties) - 1) - penalties[seat]
    made = moves.index(card)
    margins = _NOISE * (values - values[made]).std(axis=1) / sqrt(_WORLDS)
    options = [
        Option(card=each, value=_rounded(value), margin=_rounded(margin))
        for each, value, margin in zip(moves, values.mean(axis=1), margins, strict=True)
    ]
    gains = [(_rounded(each["value"] - options[made]["value"]), each) for each in options]
    mistakes = [
        Mistake(better=each["card"], loss=gain)
        for gain, each in gains
        if gain > each["margin"] and gain >= _SMALLEST_LOSS
    ]
    mistake = max(mistakes, key=lambda each: each["loss"], default=None)
    return ReviewedMove(
        version=version, seat=seat, card=card, by=move.by, options=options, mistake=mistake
    )


def _rounded(points: float) -> float:
    return round(float(points), 2) + 0.0  # The sum turns -0.0 into 0.0.
