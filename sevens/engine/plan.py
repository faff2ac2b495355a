"""A plan: a player's standing order. It is no part of the log."""

from typing import Literal, NamedTuple

from sevens.engine.actions import Move, Passed, Played
from sevens.engine.cards import Card
from sevens.engine.deal import Deal

Fallback = Literal["pass_if_stuck", "bot"]


class Plan(NamedTuple):
    deal: int
    cards: tuple[Card, ...] = ()
    otherwise: Literal["wait", "pass"] = "wait"
    fallback: Fallback | None = None
    """Who moves when the plan would otherwise wait for the player."""
    every_deal: bool = False

    def in_deal(self, number: int) -> "Plan | None":
        """The part of this plan that applies in a deal, if any."""
        if number == self.deal:
            return self
        lasts = self.fallback and self.every_deal
        return Plan(number, fallback=self.fallback, every_deal=True) if lasts else None

    def move(self, deal: Deal) -> Move | None:
        """The move for the seat on turn, whose plan this is; None leaves it to the player."""
        if deal.number != self.deal:
            return None
        legal = deal.legal_moves()
        for card in self.cards:
            if card in legal:
                return Played(deal.turn, card, "plan")
        passes = self.otherwise == "pass" or (self.fallback == "pass_if_stuck" and legal == (None,))
        if passes and not (deal.rules.must_play or deal.pass_would_forfeit):
            return Passed(deal.turn, "plan")
        return None
