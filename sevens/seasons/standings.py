"""What a ledger's results add up to. docs/clubs.md gives the rules."""

from collections.abc import Mapping, Sequence
from itertools import zip_longest
from math import sqrt
from typing import NamedTuple

from openskill.models import BradleyTerryFull

from sevens.engine.events import Json
from sevens.seasons.ledger import ClubFormat
from sevens.statistics import students_t

_MODEL = BradleyTerryFull()
# A few games say little about the spread of a player's places, so it is estimated as if there had
# been this many more, in which all places were equally likely.
_PRIOR_GAMES = 4


class Placing(NamedTuple):
    """One seat's result in one game. A bot's has no player."""

    player: str | None
    place: int
    win: float
    penalty: int


class Totals(NamedTuple):
    games: int = 0
    wins: float = 0
    places: int = 0
    squared_places: int = 0
    penalties: int = 0
    deals: int = 0
    mu: float = _MODEL.mu
    sigma: float = _MODEL.sigma
    is_newcomer: bool = True

    @property
    def mean_place(self) -> float:
        return self.places / self.games

    @property
    def mean_penalty(self) -> float:
        return self.penalties / self.deals

    @property
    def rating(self) -> float:
        return self.mu - 3 * self.sigma

    def interval(self, seats: int) -> tuple[float, float]:
        """Return the 95% confidence interval of `mean_place`."""
        spread = self.squared_places - self.places**2 / self.games
        freedom = self.games - 1 + _PRIOR_GAMES
        variance = (spread + _PRIOR_GAMES * (seats**2 - 1) / 12) / freedom
        margin = students_t(freedom) * sqrt(variance / self.games)
        return max(1, self.mean_place - margin), min(seats, self.mean_place + margin)


class Standing(NamedTuple):
    rank: int
    player: str
    totals: Totals
    interval: tuple[float, float]
    is_clear_of_next: bool
    """Whether the interval is wholly better than that of the next row."""
    is_provisional: bool


class _Merit(NamedTuple):
    """What standings are sorted by. The lowest comes first."""

    is_provisional: bool
    score: float


def add_result(totals: dict[str, Totals], result: Json, club_format: ClubFormat) -> bool:
    """Add a result to the players' totals. Return False if it is of a game that does not count."""
    seats = _placings(result)
    people = {each.player: each for each in seats if each.player}
    if not (result["round"] or (club_format == "ladder" and len(people) > 1)) or not people:
        return False
    before = {player: totals.get(player, Totals()) for player in people}
    newcomers = {player for player in result["newcomers"] if before[player].is_newcomer}
    # Any member of a ladder can enrol newcomers, so beating them must gain nothing.
    rated = [each for player, each in people.items() if player not in newcomers]
    # Somebody who was left alone at a round's table is rated against its bots.
    skills = _skills_after(seats if rated and len(people) == 1 else rated, before)
    for player, placing in people.items():
        old = before[player]
        totals[player] = Totals(
            old.games + 1,
            old.wins + placing.win,
            old.places + placing.place,
            old.squared_places + placing.place**2,
            old.penalties + placing.penalty,
            old.deals + result["deals"],
            *skills.get(player, (old.mu, old.sigma)),
            player in newcomers,
        )
    return True


def ranked(totals: Mapping[str, Totals], club_format: ClubFormat, seats: int) -> list[Standing]:
    most_games = max((own.games for own in totals.values()), default=0)
    merits = {player: _merit(own, club_format, most_games) for player, own in totals.items()}
    players = sorted(totals, key=lambda player: (merits[player], player))
    best_first = [merits[player] for player in players]
    intervals = [totals[player].interval(seats) for player in players]
    return [
        Standing(
            1 + best_first.index(merits[player]),
            player,
            totals[player],
            own,
            _is_clear(own, following),
            merits[player].is_provisional,
        )
        for player, own, following in zip_longest(players, intervals, intervals[1:])
    ]


def as_document(standing: Standing, names: Mapping[str, str]) -> Json:
    """Return a row as the API gives it."""
    fields = ("games", "wins", "mean_place", "mean_penalty", "rating", "mu", "sigma")
    return {
        "rank": standing.rank,
        "player": {"id": standing.player, "name": names.get(standing.player, "")},
        "interval": standing.interval,
        "is_clear_of_next": standing.is_clear_of_next,
        "is_provisional": standing.is_provisional,
    } | {name: getattr(standing.totals, name) for name in fields}


def _merit(own: Totals, club_format: ClubFormat, most_games: int) -> _Merit:
    # Rounding lets equal results share a rank, whatever the order of their sums.
    if club_format == "league":
        # Without a minimum of games, a player could win one round, leave, and stay first.
        return _Merit(2 * own.games < most_games, round(own.mean_place, 9))
    return _Merit(own.is_newcomer, round(-own.rating, 9))


def _skills_after(
    rated: Sequence[Placing], before: Mapping[str, Totals]
) -> dict[str | None, tuple[float, float]]:
    """Return each player's mu and sigma after a game. A bot is rated as a new player."""
    if len(rated) < 2:
        return {}
    olds = [before.get(each.player or "", Totals()) for each in rated]
    teams = [[_MODEL.rating(old.mu, old.sigma)] for old in olds]
    news = _MODEL.rate(teams, ranks=[each.place for each in rated])
    return {each.player: (new.mu, new.sigma) for each, (new,) in zip(rated, news, strict=True)}


def _is_clear(interval: Sequence[float], following: Sequence[float] | None) -> bool:
    return following is None or interval[1] < following[0]


def _placings(result: Json) -> list[Placing]:
    """All who resigned or stayed away share last place, so that leaving later gains nothing."""
    places, last = result["places"], len(result["places"])
    by_seat = enumerate(zip(result["players"], places, result["penalties"], strict=True))
    return [
        Placing(player, last, 0, penalty)
        if seat in result["resigned"]
        else Placing(player, place, 1 / places.count(1) if place == 1 else 0, penalty)
        for seat, (player, place, penalty) in by_seat
    ] + [Placing(player, last, 0, max(result["penalties"])) for player in result["absent"]]
