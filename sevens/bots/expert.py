"""The `expert` bot: it samples the hidden hands, and makes the move that most often wins."""

import random
from collections.abc import Sequence

import numpy as np

from sevens.bots.search.outcomes import outcomes
from sevens.bots.sight import Sight
from sevens.bots.steady import steady
from sevens.engine.cards import Card
from sevens.engine.events import Json
from sevens.engine.view import View

_WORLDS = 128
# A lead is expected to change by this many points in each deal to come, and barely after the last.
_SWING_A_DEAL = 10
_LAST_SWING = 0.3
# When the win is certain or out of reach, this makes the bot still minimise its penalty.
_WORTH_OF_A_POINT = 1e-4


def expert(view: View, events: Sequence[Json], seed: int | None = None) -> Card | None:
    sight = Sight.of_view(view)
    steady_move = steady(sight, random.Random(0))
    if len(sight.rules.legal_moves(sight.hand, sight.table)) == 1:
        return steady_move
    seed = random.getrandbits(32) if seed is None else seed
    moves, penalties = outcomes(view, events, _WORLDS, seed)
    totals = penalties + np.array([[[seat["penalty"]]] for seat in view["seats"]])
    own = totals[view["turn"]]
    rivals = totals[[s["seat"] for s in view["seats"] if not s["resigned"]]]
    swing = _SWING_A_DEAL * (sight.rules.deals - len(view["results"]) - 1) or _LAST_SWING
    wins = 1 / np.exp(np.minimum((own - rivals) / swing, 40)).sum(axis=0)
    worth = dict(zip(moves, (wins - _WORTH_OF_A_POINT * own).mean(axis=1), strict=True))
    return max(moves, key=lambda move: (worth[move], move == steady_move))
