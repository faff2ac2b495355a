"""Setting, reading and dropping a plan."""

from app.common.errors import ApiError
from app.games.choices import NewPlans
from app.games.commands.playing import seat_of
from app.games.loaded import LoadedGame
from app.games.repository import GameRepository
from sevens.engine.plan import Plan
from sevens.engine.play import require_seat_in_play


class Planning:
    def __init__(self, repository: GameRepository) -> None:
        self._repository = repository

    def put(self, game_id: str, player: str, plan: Plan) -> None:
        def choose(loaded: LoadedGame) -> NewPlans:
            deal = require_seat_in_play(loaded.game, seat_of(loaded, player), "plan")
            if plan.deal != deal.number:
                detail = f"Deal {deal.number} is being played. Read your hand, then plan again."
                raise ApiError("wrong_deal", detail)
            return NewPlans({**loaded.plans, player: plan})

        self._repository.update(game_id, choose)

    def get(self, game_id: str, player: str) -> Plan:
        return _plan_of(self._repository.get(game_id), player)

    def drop(self, game_id: str, player: str) -> Plan:
        def choose(loaded: LoadedGame) -> NewPlans | None:
            others = dict(loaded.plans)
            return NewPlans(others) if others.pop(player, None) else None

        return _plan_of(self._repository.update(game_id, choose), player)


def _plan_of(loaded: LoadedGame, player: str) -> Plan:
    """A player without a plan has the empty one, which does nothing."""
    seat_of(loaded, player)
    deal = loaded.game.deal
    return loaded.plans.get(player) or Plan(deal.number if deal else 1)
