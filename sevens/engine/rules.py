"""A game's rules: its settings, and which moves they allow."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Any, Literal

from sevens.engine.cards import DECK, SEVENS, Card, Hands, in_deck_order
from sevens.engine.errors import BadSetting, IllegalEvent
from sevens.engine.table import ROW_OF, ROWS, Row, Table, first_missing
from sevens.engine.times import DAY

STANDARD = "sevens/1"
HOUSE_RULES = "sevens/2"

# The bounds of the settings. Only a game's own `Rules` can say which seats it has.
SEAT_COUNTS = range(3, 11)
SEATS = range(SEAT_COUNTS[-1])
DEALS = range(1, 10)
PASSES = range(10)
CHIPS = range(-1000, 1001)
TURN_SECONDS = range(10, 30 * 86_400 + 1)
DEFAULT_TURN_SECONDS = 3 * 86_400
LONGEST_WAIT_FOR_PLAYERS = 14 * DAY

Sevens = Literal["laid", "held"]
Tunnel = Literal["off", "two_way", "one_way"]
Ends = Literal["last", "first"]

NAMED_SETS: Mapping[str, Mapping[str, Any]] = {
    "standard": {},
    "fan-tan": {"sevens": "held", "must_play": True, "passes": None, "ends": "first"},
    "tunnel": {"tunnel": "one_way"},
}
"""Sets of rules that have a name. A log holds only the settings."""

_HOUSE_SETTINGS = ("seats", "sevens", "must_play", "tunnel", "ends")
_OPENING_SEVEN = "7D"


@dataclass(frozen=True)
class Rules:
    ruleset: str = STANDARD
    deals: int = 3
    passes: int | None = 3
    """None for no limit."""
    chips: tuple[int, ...] = (3, 1, -1, -3)
    seats: int = 4
    sevens: Sevens = "laid"
    must_play: bool = False
    tunnel: Tunnel = "off"
    ends: Ends = "last"

    @classmethod
    def chosen(cls, **settings: Any) -> "Rules":
        """Fill in the defaults around the settings that a host names, or raise `BadSetting`."""
        rules = cls(**settings)
        if "chips" not in settings:
            rules = replace(rules, chips=tuple(range(rules.seats - 1, -rules.seats, -2)))
        if "ruleset" not in settings and rules.house_settings():
            rules = replace(rules, ruleset=HOUSE_RULES)
        rules.check()
        return rules

    @property
    def seat_numbers(self) -> range:
        return range(self.seats)

    def house_settings(self) -> dict[str, Any]:
        """The settings of this game that the standard ruleset does not allow."""
        values = {name: getattr(self, name) for name in _HOUSE_SETTINGS}
        return {name: value for name, value in values.items() if value != getattr(Rules, name)}

    def check(self) -> None:
        if self.ruleset == STANDARD and (house := self.house_settings()):
            raise BadSetting(
                "ruleset", f"must be {HOUSE_RULES}, or be left out, to change {', '.join(house)}"
            )
        require_within("seats", self.seats, SEAT_COUNTS)
        require_within("deals", self.deals, DEALS)
        if self.passes is not None:
            require_within("passes", self.passes, PASSES)
        elif not self.must_play:
            raise BadSetting("passes", "must be from 0 to 9, or null only with must_play")
        if len(self.chips) != self.seats:
            raise BadSetting("chips", f"must be {self.seats} amounts, one for each seat")
        for amount in self.chips:
            require_within("each amount of chips", amount, CHIPS)

    def hands(self, deck: Sequence[Card], deal: int) -> Hands:
        """Deal a shuffled deck: in blocks for the standard game, and otherwise round the table."""
        if self.ruleset == STANDARD:
            return tuple(frozenset(deck[13 * seat : 13 * seat + 13]) for seat in self.seat_numbers)
        firsts = ((seat - deal + 1) % self.seats for seat in self.seat_numbers)
        return tuple(frozenset(deck[first :: self.seats]) for first in firsts)

    def hand_sizes(self, deal: int) -> tuple[int, ...]:
        """How many cards each seat is dealt, which is public."""
        return tuple(map(len, self.hands(DECK, deal)))

    def laid_at_once(self) -> Table:
        return frozenset(SEVENS if self.sevens == "laid" else [_OPENING_SEVEN])

    def first_turn(self, holders: Mapping[Card, int]) -> int:
        """`holders` are the seats that were dealt the cards laid at once."""
        return (holders[_OPENING_SEVEN] + (self.sevens == "held")) % self.seats

    def is_playable(self, card: Card, table: Table) -> bool:
        return card in _open_in(self.tunnel, ROW_OF[card], table)

    def open_cards(self, table: Table) -> tuple[Card, ...]:
        """Every playable card, in deck order."""
        return _open_cards(self.tunnel, table)

    def playable(self, hand: Collection[Card], table: Table) -> tuple[Card, ...]:
        return tuple([card for card in _open_cards(self.tunnel, table) if card in hand])

    def legal_moves(self, hand: Collection[Card], table: Table) -> tuple[Card | None, ...]:
        """A pass, written as None, if it is legal; and then the playable cards in deck order."""
        playable = self.playable(hand, table)
        return playable if self.must_play and playable else (None, *playable)

    def runs_behind(self, card: Card, table: Table) -> list[tuple[Card, ...]]:
        """The cards that a playable card makes way for, each run in the order it can be played."""
        seven, low, high = ROW_OF[card]
        if card == seven:
            return [low, high]
        arm, other = (low, high) if card in low else (high, low)
        has_tunnel = self.tunnel != "off"
        if (
            has_tunnel
            and not first_missing(other, table)
            and card == first_missing(arm[::-1], table)
        ):
            arm = arm[::-1]
        runs = [arm[arm.index(card) + 1 :]]
        if has_tunnel and not first_missing(arm, table | {card}):
            runs.append(other[::-1])
        return runs

    def pass_would_forfeit(self, passes_left: int | None) -> bool:
        return passes_left == 0

    def is_deal_over(self, hand_sizes: tuple[int, ...], out: tuple[int, ...]) -> bool:
        return len(hand_sizes) - hand_sizes.count(0) <= 1 or (self.ends == "first" and bool(out))

    def open_in(self, row: Row, table: Table) -> tuple[Card, ...]:
        return _open_in(self.tunnel, row, table)


# After a move, every seat's view asks about the same table, so the result is cached.
@lru_cache(maxsize=256)
def _open_cards(tunnel: Tunnel, table: Table) -> tuple[Card, ...]:
    return tuple([card for row in ROWS for card in _open_in(tunnel, row, table)])


def _open_in(tunnel: Tunnel, row: Row, table: Table) -> tuple[Card, ...]:
    if row.seven not in table:
        return (row.seven,)
    below, above = first_missing(row.low, table), first_missing(row.high, table)
    if below and above:
        return below, above
    near = below or above
    if near is None:
        return ()
    if tunnel == "off":
        return (near,)
    far = first_missing((row.low if below else row.high)[::-1], table) or near
    return in_deck_order({near, far}) if tunnel == "two_way" else (far,)


def require_within(name: str, value: int, bounds: range) -> None:
    if value not in bounds:
        raise IllegalEvent(f"{name} must be from {bounds[0]} to {bounds[-1]}, not {value}")
