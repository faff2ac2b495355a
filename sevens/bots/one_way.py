"""How `steady` plays with a one-way tunnel, where a card that is held back can be shut out."""

from collections.abc import Collection

from sevens.engine.cards import Card, penalty
from sevens.engine.rules import Rules
from sevens.engine.table import ROW_OF, Row, Table

# A card that is left in the hand costs this many points, on top of its own penalty.
LEFT_OVER = 10
# Making a card playable for another seat costs this many points.
OPENED_PLACE = 4
# The chance that another seat plays a card in time for us.
PLAYED_IN_TIME = 0.6
# A row's two sides race to their ends. Each card of lead adds this to a side's chance of winning.
LEAD = 0.15


def worth(rules: Rules, card: Card, hand: Collection[Card], table: Table) -> int:
    """What playing the card gains, in tenths of a point."""
    row, after = ROW_OF[card], table | {card}
    open_before, open_after = (
        sum(each not in hand for each in rules.open_in(row, cards)) for cards in (table, after)
    )
    saved = _risk(row, hand, table) - _risk(row, hand, after)
    return round(10 * (saved - OPENED_PLACE * (open_after - open_before)))


def _risk(row: Row, hand: Collection[Card], table: Table) -> float:
    """What the hand's cards of this suit can be expected to cost."""
    risk = 0.0
    for side, other_side in ((row.low, row.high), (row.high, row.low)):
        missing = [card for card in side if card not in table]
        across = [card for card in other_side if card not in table]
        awaited_across = sum(card not in hand for card in across)
        for step, card in enumerate(missing):
            if card not in hand:
                continue
            # Count the other seats' cards on each of the two routes to this card.
            near = sum(each not in hand for each in missing[:step])
            far = awaited_across + sum(each not in hand for each in missing[step + 1 :])
            if not across:
                stays_open = 0.0
            elif awaited_across < len(across):
                stays_open = 1.0  # Our own card keeps the other side from its end.
            else:
                stays_open = min(1, max(0, 0.5 + LEAD * (awaited_across - near)))
            reached = stays_open * PLAYED_IN_TIME**near + (1 - stays_open) * PLAYED_IN_TIME**far
            risk += (LEFT_OVER + penalty([card])) * (1 - reached)
    return risk
