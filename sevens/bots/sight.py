"""What one seat can see of the current position, without the history."""

from collections.abc import Collection
from typing import NamedTuple

from sevens.engine.cards import Card
from sevens.engine.deal import Deal
from sevens.engine.rules import Rules
from sevens.engine.table import Table
from sevens.engine.view import View, rules_of


class Sight(NamedTuple):
    rules: Rules
    hand: Collection[Card]
    table: Table
    passes_left: int | None

    @classmethod
    def on_turn(cls, deal: Deal) -> "Sight":
        assert deal.hands, "the deal's secret must be known"
        return cls(deal.rules, deal.hands[deal.turn], deal.table, deal.passes_left[deal.turn])

    @classmethod
    def of_view(cls, view: View) -> "Sight":
        you = view["you"]
        assert you, "a spectator has no move"
        passes_left = view["seats"][you["seat"]]["passes_left"]
        return cls(rules_of(view), you["hand"], frozenset(view["table"]), passes_left)
