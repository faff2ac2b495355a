"""What one reader may see of a game: the public facts, and their own hand."""

from collections.abc import Mapping
from functools import lru_cache
from typing import Literal, NamedTuple, NotRequired, TypedDict

from sevens.engine.cards import Card, in_deck_order
from sevens.engine.codecs import codec_of
from sevens.engine.codecs.codec import Codec
from sevens.engine.effects import DealEnded
from sevens.engine.events import Json
from sevens.engine.game import Game, Status
from sevens.engine.plan import Plan
from sevens.engine.rules import Rules
from sevens.engine.times import Millis, format_time

SeatState = Literal["empty", "waiting", "playing", "out", "forfeited"]
Names = Mapping[str, str]


class Extras(NamedTuple):
    """The parts of a view that come from a server's metadata, and not from the log."""

    deadline: Millis | None = None
    """When the clock will really act, which can be later than the rules allow it to."""
    away_until: tuple[tuple[str, Millis], ...] = ()
    """Each player who is on holiday, and its end."""
    reserved_for: tuple[tuple[int, str, str], ...] = ()
    """A seat, and the id and name of the player whom it is kept for."""
    has_rematch: bool = False
    is_rematch: bool = False
    club: tuple[str, str] | None = None
    """The club's id and name."""
    void: tuple[str, Millis] | None = None
    """The operator's reason, and when it was given."""
    round: int | None = None
    is_struck: bool = False
    fill_at: Millis | None = None
    """When bots take the open seats of a table that matchmaking made."""


NO_EXTRAS = Extras()


class Named(TypedDict):
    id: str
    name: str


class SeatView(TypedDict):
    seat: int
    player: Named | None
    reserved_for: Named | None
    bot: str | None
    state: SeatState
    resigned: bool
    resigned_by: Literal["player", "clock"] | None
    timeouts: int
    away_until: str | None
    cards: int
    passes_left: int | None
    penalty: int
    chips: int
    place: int | None
    hand: NotRequired[tuple[Card, ...]]


class You(TypedDict):
    seat: int
    hand: tuple[Card, ...]
    playable: tuple[Card, ...]
    plan: Json | None


class PublicView(TypedDict):
    id: str
    version: int
    hash: str
    status: Status
    listed: bool
    host: str
    host_name: str
    club: Named | None
    round: int | None
    is_struck: bool
    has_rematch: bool
    is_rematch: bool
    matchmaking: Json | None
    void: Json | None
    created_at: str
    ended_at: str | None
    commitments: tuple[str, ...]
    rules: Json
    turn_seconds: int
    deal: int | None
    turn: int | None
    deadline: str | None
    table: tuple[Card, ...]
    open: tuple[Card, ...]
    seats: list[SeatView]
    results: list[Json]


class View(PublicView):
    you: You | None


def view(game: Game, seat: int | None, names: Names, listed: bool) -> View:
    """The view for the reader in `seat`, or for a spectator if that is None."""
    return {**public_view(game, names, listed), "you": own_view(game, seat)}


def public_view(game: Game, names: Names, listed: bool, extras: Extras = NO_EXTRAS) -> PublicView:
    deal, created, rules = game.deal, game.created, game.rules
    deadline = (extras.deadline or game.deadline) if game.status == "playing" else None
    return {
        "id": game.id,
        "version": game.version,
        "hash": game.hash,
        "status": game.status,
        "listed": listed,
        "host": created.host,
        "host_name": names.get(created.host, ""),
        "club": extras.club and {"id": extras.club[0], "name": extras.club[1]},
        "round": extras.round,
        "is_struck": extras.is_struck,
        "has_rematch": extras.has_rematch,
        "is_rematch": extras.is_rematch,
        "matchmaking": _matchmaking(extras) if game.is_matched else None,
        "void": extras.void and {"reason": extras.void[0], "at": format_time(extras.void[1])},
        "created_at": format_time(game.created_at),
        "ended_at": None if game.ended_at is None else format_time(game.ended_at),
        "commitments": created.commitments,
        "rules": _rules(rules),
        "turn_seconds": created.turn_seconds,
        "deal": deal.number if deal else None,
        "turn": game.turn,
        "deadline": None if deadline is None else format_time(deadline),
        "table": in_deck_order(deal.table) if deal else (),
        "open": rules.open_cards(deal.table) if deal else (),
        "seats": _seats(game, names, extras),
        "results": [_result(game.codec, result) for result in game.results],
    }


def _matchmaking(extras: Extras) -> Json:
    return {"fill_at": extras.fill_at and format_time(extras.fill_at)}


def own_view(game: Game, seat: int | None, plan: Plan | None = None) -> You | None:
    if seat is None:
        return None
    deal = game.deal
    if deal is None or deal.hands is None:
        return {"seat": seat, "hand": (), "playable": (), "plan": None}
    hand = deal.hands[seat]
    return {
        "seat": seat,
        "hand": _in_order(hand),
        "playable": game.rules.playable(hand, deal.table),
        "plan": plan._asdict() if plan and plan.deal == deal.number else None,
    }


def rules_of(seen: View) -> Rules:
    return codec_of(seen["rules"]["ruleset"]).read_rules(seen["rules"])


def with_all_hands(shown: PublicView, game: Game) -> PublicView:
    """Add every hand to a view. Use this only for a deal that has ended."""
    if game.deal is None or game.deal.hands is None:
        return shown
    by_seat = zip(shown["seats"], game.deal.hands, strict=True)
    return {**shown, "seats": [{**seat, "hand": in_deck_order(hand)} for seat, hand in by_seat]}


def _seats(game: Game, names: Names, extras: Extras) -> list[SeatView]:
    deal, resigned = game.deal, game.resigned
    seats: list[SeatView] = [
        {
            "seat": seat,
            "player": (
                {"id": taken.player, "name": names.get(taken.player, "")}
                if taken and taken.player
                else None
            ),
            "reserved_for": None,
            "bot": taken.bot if taken else None,
            "state": "playing" if deal and deal.hand_sizes[seat] else _idle_state(game, seat),
            "resigned": seat in resigned,
            "resigned_by": None,
            "timeouts": int(seat in game.timed_out),
            "away_until": None,
            "cards": deal.hand_sizes[seat] if deal else 0,
            "passes_left": deal.passes_left[seat] if deal else game.rules.passes,
            "penalty": 0,
            "chips": 0,
            "place": game.outcome.places[seat] if game.outcome else None,
        }
        for seat, taken in enumerate(game.seats)
    ]
    for result in game.results:
        for shown, penalty, chips in zip(seats, result.penalties, result.chips, strict=True):
            shown["penalty"] += penalty
            shown["chips"] += chips
    for seat in resigned:
        seats[seat]["resigned_by"] = "clock" if seat in game.resigned_by_clock else "player"
    for seat, id, name in extras.reserved_for:
        seats[seat]["reserved_for"] = {"id": id, "name": name}
    for player, until in extras.away_until:
        if (own := game.seat_of(player)) is not None:
            seats[own]["away_until"] = format_time(until)
    return seats


def _idle_state(game: Game, seat: int) -> SeatState:
    if game.deal is None:
        return "waiting" if game.seats[seat] else "empty"
    return "out" if seat in game.deal.out else "forfeited"


# A move leaves all hands but one as they were.
_in_order = lru_cache(maxsize=1024)(in_deck_order)


@lru_cache(maxsize=256)
def _rules(rules: Rules) -> Json:
    return codec_of(rules.ruleset).write_rules(rules)


# An ended deal is in every later view of its game.
@lru_cache(maxsize=256)
def _result(codec: Codec, result: DealEnded) -> Json:
    return codec.write_effect(result)
