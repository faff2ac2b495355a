"""What each legal move may lead to, judged only by a seat's view and the public log."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from sevens.bots.search.playouts import play_out
from sevens.bots.search.positions import Numbers
from sevens.bots.search.turns import deals_in
from sevens.bots.search.worlds import sample_worlds
from sevens.bots.sight import Sight
from sevens.engine.cards import Card, penalty
from sevens.engine.events import Json
from sevens.engine.view import View


class Outcomes(NamedTuple):
    moves: tuple[Card | None, ...]
    penalties: Numbers
    """This deal's penalties, indexed by seat, move and world."""


def outcomes(view: View, events: Sequence[Json], worlds: int, seed: int) -> Outcomes:
    rules, hand, table, _ = Sight.of_view(view)
    moves = rules.legal_moves(hand, table)
    # Unlike NumPy's newer generators, this one gives the same numbers in every version.
    chance = np.random.RandomState(seed)
    deals = list(deals_in(events))
    penalties = play_out(view, sample_worlds(view, deals, worlds, chance), moves, chance)
    for seat, cards in deals[-1].forfeited.items():
        penalties[seat] += penalty(cards)
    return Outcomes(moves, penalties)
