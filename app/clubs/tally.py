"""A season's totals and the history of its ratings, in the form that a checkpoint stores."""

import json
import math
from dataclasses import dataclass, field

import orjson

from sevens.engine.events import Json
from sevens.engine.times import Millis, parse_time
from sevens.seasons.ledger import ClubFormat
from sevens.seasons.standings import Totals, add_result

_MOST_POINTS = 64

Point = tuple[Millis, dict[str, float]]
"""Everyone's rating after a game."""


@dataclass
class History:
    """Ratings after every `stride` games. The stride doubles, so that the points stay few."""

    games: int = 0
    last_at: Millis = 0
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

    def add(self, result: Json, club_format: ClubFormat) -> None:
        if add_result(self.totals, result, club_format) and self.history:
            self._note(self.history, parse_time(result["at"]))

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
        history.games, history.last_at = history.games + 1, at
        if history.games % history.stride == 0:
            history.points.append(self.point(at))
        if len(history.points) == _MOST_POINTS:
            history.points, history.stride = history.points[1::2], 2 * history.stride
