"""What a club's games add up to: each player's totals and rating, and how the ratings moved."""

import json
import math
from dataclasses import dataclass, field
from typing import NamedTuple

import orjson
from openskill.models import BradleyTerryFull

from sevens.engine.game import Game
from sevens.engine.times import Millis

_MODEL = BradleyTerryFull()
_MOST_POINTS = 64


class Placing(NamedTuple):
    """One person's result in one game."""

    player: str
    place: int
    win: float
    penalty: int
    deals: int


class Totals(NamedTuple):
    games: int = 0
    wins: float = 0
    places: int = 0
    penalties: int = 0
    deals: int = 0
    mu: float = _MODEL.mu
    sigma: float = _MODEL.sigma

    @property
    def mean_place(self) -> float:
        return self.places / self.games

    @property
    def mean_penalty(self) -> float:
        return self.penalties / self.deals

    @property
    def rating(self) -> float:
        return self.mu - 3 * self.sigma


Point = tuple[Millis, dict[str, float]]
"""Everyone's rating after a game."""


def result_of(game: Game) -> str | None:
    """Return the people's placings as JSON, or None if the game does not count in standings."""
    if game.outcome is None or len(game.players) < 2:
        return None
    places, penalties = game.outcome.places, game.outcome.penalties
    winners = [seat for seat, place in enumerate(places) if place == 1]
    wins = {seat: 1 / len(winners) for seat in winners if seat not in game.resigned}
    return json.dumps(
        [
            Placing(player, places[seat], wins.get(seat, 0), penalties[seat], game.rules.deals)
            for player, seat in game.players.items()
        ]
    )


@dataclass
class History:
    """Ratings after every `stride` games. The stride doubles, so that the points stay few."""

    games: int = 0
    stride: int = 1
    points: list[Point] = field(default_factory=list)


@dataclass
class Tally:
    totals: dict[str, Totals]
    history: History | None
    """None if the reader needs only the totals."""

    @classmethod
    def read(cls, totals: str, history: str) -> "Tally":
        by_player = {player: Totals(*each) for player, each in orjson.loads(totals).items()}
        return cls(by_player, History(**orjson.loads(history)) if history else None)

    def write(self) -> tuple[str, str]:
        return json.dumps(self.totals), orjson.dumps(self.history).decode()

    def add(self, ended_at: Millis, result: str) -> None:
        placings = [Placing(*each) for each in orjson.loads(result)]
        before = [self.totals.get(placing.player, Totals()) for placing in placings]
        teams = [[_MODEL.rating(old.mu, old.sigma)] for old in before]
        rated = _MODEL.rate(teams, ranks=[placing.place for placing in placings])
        for placing, old, (rating,) in zip(placings, before, rated, strict=True):
            self.totals[placing.player] = Totals(
                old.games + 1,
                old.wins + placing.win,
                old.places + placing.place,
                old.penalties + placing.penalty,
                old.deals + placing.deals,
                rating.mu,
                rating.sigma,
            )
        if self.history:
            self._note(self.history, ended_at)

    def is_close_to(self, other: "Tally") -> bool:
        """Compare with a tolerance, since another machine may round a rating differently."""
        ours, theirs = self._numbers(), other._numbers()
        return ours.keys() == theirs.keys() and all(
            math.isclose(number, theirs[name], abs_tol=1e-6) for name, number in ours.items()
        )

    def _numbers(self) -> dict[tuple[object, ...], float]:
        points = self.history.points if self.history else []
        numbers: dict[tuple[object, ...], float] = {}
        for player, totals in self.totals.items():
            numbers |= {(player, name): value for name, value in totals._asdict().items()}
        for number, (at, ratings) in enumerate(points):
            numbers |= {(player, number, at): rating for player, rating in ratings.items()}
        return numbers

    def point(self, at: Millis) -> Point:
        return at, {player: round(totals.rating, 2) for player, totals in self.totals.items()}

    def _note(self, history: History, at: Millis) -> None:
        history.games += 1
        if history.games % history.stride == 0:
            history.points.append(self.point(at))
        if len(history.points) == _MOST_POINTS:
            history.points, history.stride = history.points[1::2], 2 * history.stride
