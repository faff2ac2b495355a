"""The result of a deal, and of a game."""

from collections.abc import Iterable, Sequence

from sevens.engine.cards import Hands, in_deck_order, penalty
from sevens.engine.deal import Deal
from sevens.engine.effects import DealEnded, GameEnded


def score_deal(deal: Deal, hands: Hands, secret: str) -> DealEnded:
    rules = deal.rules
    forfeited = {forfeit.seat: forfeit.cards for forfeit in deal.forfeits}
    # `deal.turn` is the first seat with cards after the one that moved last.
    holding = sorted(
        deal.active_seats, key=lambda seat: (penalty(hands[seat]), (seat - deal.turn) % rules.seats)
    )
    order = (*deal.out, *holding, *reversed(forfeited))
    cards = tuple(forfeited.get(seat) or in_deck_order(hands[seat]) for seat in rules.seat_numbers)
    return DealEnded(
        deal=deal.number,
        order=order,
        cards=cards,
        penalties=tuple(penalty(kept) for kept in cards),
        chips=tuple(rules.chips[order.index(seat)] for seat in rules.seat_numbers),
        secret=secret,
    )


def score_game(results: Sequence[DealEnded], resigned: Sequence[int]) -> GameEnded:
    """`resigned` holds the seats that resigned, earliest first."""
    penalties = _totals(result.penalties for result in results)
    standings = [
        (1, -resigned.index(seat)) if seat in resigned else (0, total)
        for seat, total in enumerate(penalties)
    ]
    return GameEnded(
        penalties=penalties,
        chips=_totals(result.chips for result in results),
        places=tuple(1 + sum(other < own for other in standings) for own in standings),
    )


def _totals(by_deal: Iterable[Sequence[int]]) -> tuple[int, ...]:
    return tuple(map(sum, zip(*by_deal, strict=True)))
