"""One deal: the public facts, and the hands if they are known."""

from typing import NamedTuple, TypeVar

from sevens.engine.cards import SEVENS, Card, Hands, in_deck_order, is_card
from sevens.engine.effects import Forfeited
from sevens.engine.errors import CardNotInHand, CardNotPlayable, IllegalEvent
from sevens.engine.hidden import Hidden
from sevens.engine.rules import Rules
from sevens.engine.table import Table

T = TypeVar("T")

_NOTHING_KNOWN = Hidden(secrets={})


class Deal(NamedTuple):
    rules: Rules
    number: int
    table: Table
    turn: int
    hand_sizes: tuple[int, ...]
    passes_left: tuple[int | None, ...]
    hands: Hands | None
    out: tuple[int, ...] = ()
    forfeits: tuple[Forfeited, ...] = ()

    @property
    def active_seats(self) -> list[int]:
        return [seat for seat, size in enumerate(self.hand_sizes) if size]

    @property
    def is_over(self) -> bool:
        return self.rules.is_deal_over(self.hand_sizes, self.out)

    @property
    def pass_would_forfeit(self) -> bool:
        return self.rules.pass_would_forfeit(self.passes_left[self.turn])

    @property
    def is_pass_forced(self) -> bool:
        """Whether the rules pass for the seat on turn, without asking it."""
        return self.rules.must_play and self.legal_moves() == (None,)

    def legal_moves(self) -> tuple[Card | None, ...]:
        """What the seat on turn may do. If its hand is unknown, this lists no card."""
        return self.rules.legal_moves(self.hands[self.turn] if self.hands else (), self.table)

    def move(self, card: Card | None, hidden: Hidden = _NOTHING_KNOWN) -> "Deal":
        """The seat on turn plays the card, or passes if it is None. One pass too many forfeits.

        `hidden` supplies the forfeited cards if the hands are unknown.
        """
        if card is not None:
            return self.play(card)
        if not self.pass_would_forfeit:
            return self.use_pass()
        if self.hands is None:
            return self.forfeit(hidden.claimed_forfeit(self.turn))
        return self.forfeit(in_deck_order(self.hands[self.turn]))

    def play(self, card: Card) -> "Deal":
        """The seat on turn plays a card."""
        rules, number, table, seat, sizes, passes_left, hands, out, forfeits = self
        if not is_card(card):
            raise IllegalEvent(f"seat {seat} played {card!r}, which is not a card")
        if hands is not None:
            if card not in hands[seat]:
                raise CardNotInHand(f"seat {seat} played {card}, which it did not hold")
            hands = with_seat(hands, seat, hands[seat] - {card})
        if not rules.is_playable(card, table):
            raise CardNotPlayable(f"seat {seat} played {card}, which the table did not take")
        sizes = with_seat(sizes, seat, sizes[seat] - 1)
        turn, out = _next_turn(seat, sizes), out if sizes[seat] else (*out, seat)
        return Deal(rules, number, table | {card}, turn, sizes, passes_left, hands, out, forfeits)

    def use_pass(self) -> "Deal":
        """The seat on turn uses one of its passes."""
        seat, left = self.turn, self.passes_left[self.turn]
        return self._replace(
            turn=_next_turn(seat, self.hand_sizes),
            passes_left=with_seat(self.passes_left, seat, None if left is None else left - 1),
        )

    def forfeit(self, cards: tuple[Card, ...]) -> "Deal":
        """The seat on turn lays down its whole hand, which is `cards`."""
        seat = self.turn
        hidden = {card for card in cards if is_card(card)} - self.table
        if len(cards) != self.hand_sizes[seat] or cards != in_deck_order(hidden):
            raise IllegalEvent(
                f"seat {seat} must forfeit {self.hand_sizes[seat]} cards that are not on the "
                "table, in deck order"
            )
        sizes = with_seat(self.hand_sizes, seat, 0)
        return self._replace(
            table=self.table | hidden,
            turn=_next_turn(seat, sizes),
            hand_sizes=sizes,
            hands=self.hands and with_seat(self.hands, seat, frozenset()),
            forfeits=(*self.forfeits, Forfeited(seat, cards)),
        )


def start_deal(
    rules: Rules, number: int, sevens: tuple[int | None, ...], hands: Hands | None
) -> Deal:
    """Start a deal with its opening 7s on the table. `sevens` gives the seat that held each."""
    table = rules.laid_at_once()
    holders = {card: seat for card, seat in zip(SEVENS, sevens, strict=False) if seat is not None}
    if (
        len(sevens) != len(SEVENS)
        or holders.keys() != table
        or not set(holders.values()) <= set(rules.seat_numbers)
    ):
        raise IllegalEvent(f"deal {number} must name the seat that held each of the 7s laid down")
    dealt = enumerate(rules.hand_sizes(number))
    return Deal(
        rules=rules,
        number=number,
        table=table,
        turn=rules.first_turn(holders),
        hand_sizes=tuple(size - sevens.count(seat) for seat, size in dealt),
        passes_left=(rules.passes,) * rules.seats,
        hands=hands and tuple(hand - table for hand in hands),
    )


def holders_of_sevens(rules: Rules, hands: Hands) -> tuple[int | None, ...]:
    laid = rules.laid_at_once()
    holders = {card: seat for seat, hand in enumerate(hands) for card in hand & laid}
    return tuple(map(holders.get, SEVENS))


def with_seat(by_seat: tuple[T, ...], seat: int, value: T) -> tuple[T, ...]:
    changed = list(by_seat)
    changed[seat] = value
    return tuple(changed)


def _next_turn(seat: int, hand_sizes: tuple[int, ...]) -> int:
    while True:
        seat = (seat + 1) % len(hand_sizes)
        if hand_sizes[seat]:
            return seat
