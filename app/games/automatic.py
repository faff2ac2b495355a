"""The moves that the server makes by itself: those of bots, of plans and of the rules."""

import logging
import random
from collections.abc import Mapping

from sevens.bots.levels import EXPERT, QUICK_BOTS, STAND_IN
from sevens.bots.sight import Sight
from sevens.engine.actions import Move, Passed, move_of
from sevens.engine.cards import Card
from sevens.engine.deal import Deal
from sevens.engine.game import Game
from sevens.engine.plan import Plan

_chance = random.SystemRandom()

logger = logging.getLogger(__name__)


def next_move(game: Game, plans: Mapping[str, Plan]) -> Move | None:
    """Return the next automatic move, or None if the game waits for a person or a search."""
    if game.turn is None or game.deal is None:
        return None
    if game.deal.is_pass_forced:
        return Passed(game.turn, "rules")
    if player := game.player_on_turn:
        plan = plans[player].in_deal(game.deal.number) if player in plans else None
        return plan and _planned_move(game, game.deal, plan)
    # With no person left, nobody gains from a search, and the game finishes at once.
    if is_experts_turn(game) and len(game.deal.legal_moves()) > 1 and next_person(game):
        return None
    return quick_move(game)


def is_experts_turn(game: Game) -> bool:
    taken = None if game.turn is None else game.seats[game.turn]
    return taken is not None and taken.bot == EXPERT


def next_person(game: Game) -> str | None:
    """Of the people who have not resigned, the one who sits next after the seat on turn."""
    turn, seats = game.turn or 0, game.rules.seats
    playing = {player: seat for player, seat in game.players.items() if seat not in game.resigned}
    return min(playing, key=lambda player: (playing[player] - turn) % seats, default=None)


def quick_move(game: Game) -> Move:
    """Return the move of the bot on turn. For `expert`, its quick stand-in chooses."""
    assert game.deal, "the game must be in play"
    return move_of(game.deal.turn, _bots_card(game, game.deal), "bot")


def plans_in_force(game: Game, plans: Mapping[str, Plan]) -> dict[str, Plan]:
    """A plan ends with its deal, unless it is for every deal, or when its player resigns."""
    if game.deal is None or game.is_over:
        return {}
    return {
        player: left
        for player, plan in plans.items()
        if (left := plan.in_deal(game.deal.number)) and game.seat_of(player) not in game.resigned
    }


def _planned_move(game: Game, deal: Deal, plan: Plan) -> Move | None:
    move = plan.move(deal)
    if move or plan.fallback != "bot":
        return move
    card = _bots_card(game, deal)
    return None if card is None and deal.pass_would_forfeit else move_of(deal.turn, card, "plan")


def _bots_card(game: Game, deal: Deal) -> Card | None:
    """Ask the bot. If it fails, make a legal move anyway, so that the game goes on."""
    taken, legal = game.seats[deal.turn], deal.legal_moves()
    level = taken.bot if taken and taken.bot in QUICK_BOTS else STAND_IN
    try:
        card = QUICK_BOTS[level](Sight.on_turn(deal), _chance)
        if card in legal:
            return card
        # Neither the card nor an error's text is logged: they could tell of a hidden hand.
        fault = "chose an illegal move"
    except Exception as error:
        fault = f"raised {type(error).__name__}"
    logger.error("The %s bot %s in game %s at version %d", level, fault, game.id, game.version)
    return legal[-1]
