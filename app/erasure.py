"""Erasing a player, which reaches into every subject."""

import logging
from functools import partial

from app.admin.store import remedies
from app.clubs.membership import Membership
from app.clubs.store import clubs
from app.common.background import attempt
from app.db.database import Connection, Database
from app.db.errors import Unavailable
from app.games.loaded import LoadedGame
from app.games.repository import MOST_RACES, GameRepository
from app.games.store import game_metadata, invitation_limits, listings
from app.games.store.profiles import remove_plans
from app.live.publisher import Publisher
from app.notices.feed import Feed
from app.notices.posting import post_lost_invitee
from app.notices.store import feeds, receivers
from app.players.profile_changes import ProfileChanges
from app.players.store import players
from app.players.tokens import Tokens
from sevens.engine.actions import Action, Cancelled, Left, Resigned
from sevens.engine.errors import UnsupportedRuleset
from sevens.engine.replay import BadLog

logger = logging.getLogger(__name__)


class Erasure:
    def __init__(
        self,
        database: Database,
        tokens: Tokens,
        profiles: ProfileChanges,
        repository: GameRepository,
        feed: Feed,
        publisher: Publisher,
        membership: Membership,
    ) -> None:
        self._database = database
        self._tokens = tokens
        self._repository = repository
        self._profiles = profiles
        self._feed = feed
        self._publisher = publisher
        self._membership = membership

    def erase(self, player_id: str) -> None:
        """The token works until the last commit, so a request that fails can be repeated."""
        for _ in range(MOST_RACES):
            self._give_up_everything(player_id)
            with self._profiles.transaction(player_id) as connection:
                if clubs.of_player(connection, player_id, None, 1):
                    continue  # Another of their devices has just joined a club.
                open_games = listings.open_games(connection, player_id)
                reserving = game_metadata.reserving(connection, player_id)
                game_metadata.end_reservations(connection, player_id, reserving)
                hosts = post_lost_invitee(connection, player_id, reserving)
                remove_plans(connection, player_id, open_games)
                _remove_rows(connection, player_id)
            self._tokens.distrust(player_id)
            self._publisher.wake_players(hosts)
            # A busy bot sits down again as fast as it is unseated, until it is erased. If one of
            # these games cannot be given up now, its clock does that later.
            for game_id in open_games:
                attempt(partial(self._withdraw, player_id, game_id))
            return
        raise Unavailable(f"player {player_id} kept joining clubs during their erasure")

    def _give_up_everything(self, player_id: str) -> None:
        self._membership.leave_all(player_id)
        with self._database.connect() as connection:
            open_games = listings.open_games(connection, player_id)
        for game_id in open_games:
            self._withdraw(player_id, game_id)
        self._feed.empty(player_id)

    def _withdraw(self, player_id: str, game_id: str) -> None:
        try:
            self._repository.update(game_id, partial(_way_out, player_id))
        except BadLog as error:
            logger.error("Game %s is damaged at %s", game_id, error)
        except UnsupportedRuleset as error:
            logger.warning("Game %s is unsupported: %s", game_id, error)


def _remove_rows(connection: Connection, player_id: str) -> None:
    receivers.remove_of(connection, player_id)
    players.erase(connection, player_id)
    feeds.remove_feed(connection, player_id)
    game_metadata.forget_player(connection, player_id)
    invitation_limits.forget_player(connection, player_id)
    remedies.forget_reasons(connection, player_id)


def _way_out(player: str, loaded: LoadedGame) -> Action | None:
    game, seat = loaded.game, loaded.game.seat_of(player)
    club = loaded.metadata.club
    has_other_arranger = club and club.organiser not in (None, player)
    if game.status == "waiting" and game.created.host == player and not has_other_arranger:
        return Cancelled("host")
    if seat is None or seat in game.resigned or game.is_over:
        return None
    return Left(seat, "player") if game.status == "waiting" else Resigned(seat, "player")
