"""Erases a player from clubs, games, chat and accounts. The logs keep only their id."""

from functools import partial

from app.admin.store import remedies
from app.clubs.membership import Membership
from app.clubs.store import clubs
from app.common.background import attempt
from app.db.database import Connection, Database
from app.db.errors import Unavailable
from app.games.commands import bulk
from app.games.loaded import LoadedGame
from app.games.repository import MOST_RACES, GameRepository
from app.games.store import game_metadata, invitation_limits, listings
from app.games.store.listings import InboxFilter
from app.games.store.logs import GameRow
from app.games.store.profiles import remove_plans
from app.live.publisher import Publisher
from app.messages import store as messages
from app.notices.feed import Feed
from app.notices.posting import post_lost_invitee
from app.notices.store import feeds, receivers
from app.players.profile_changes import ProfileChanges
from app.players.store import blocks, players
from app.players.tokens import Tokens
from sevens.engine.actions import Action, Cancelled, Left, Resigned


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
        """Erase a player. Their token works until the last commit, so a failure can be retried."""
        for _ in range(MOST_RACES):
            self._membership.leave_all(player_id)
            self._leave_games(player_id)
            self._feed.empty(player_id)
            with self._profiles.transaction(player_id) as connection:
                if clubs.of_player(connection, player_id, None, 1):
                    continue  # Another of their devices has just joined a club.
                reserving = game_metadata.reserving(connection, player_id)
                game_metadata.end_reservations(connection, player_id, reserving)
                hosts = post_lost_invitee(connection, player_id, reserving)
                open_games = listings.open_games(connection, player_id)
                remove_plans(connection, player_id, open_games)
                _remove_rows(connection, player_id)
            self._tokens.distrust(player_id)
            self._publisher.wake_players(hosts)
            if open_games:
                # A bot can join games until that commit. If leaving those fails, they time out.
                attempt(partial(self._leave_games, player_id))
            return
        raise Unavailable(f"player {player_id} kept joining clubs during their erasure")

    def _leave_games(self, player_id: str) -> None:
        # Waiting games come first, so that one which starts meanwhile is found among the others.
        for status in ("waiting", "playing"):
            only, before = InboxFilter(status), None
            while rows := self._page_of_games(player_id, only, before):
                bulk.update_all(self._repository, rows, partial(_way_out, player_id))
                before = rows[-1].key

    def _page_of_games(
        self, player_id: str, only: InboxFilter, before: int | None
    ) -> list[GameRow]:
        with self._database.connect() as connection:
            return listings.inbox(connection, player_id, only, before, bulk.BATCH_SIZE)


def _remove_rows(connection: Connection, player_id: str) -> None:
    receivers.remove_of(connection, player_id)
    players.erase(connection, player_id)
    feeds.remove_feed(connection, player_id)
    feeds.forget_member(connection, player_id)
    game_metadata.forget_player(connection, player_id)
    invitation_limits.forget_player(connection, player_id)
    blocks.forget_player(connection, player_id)
    messages.forget_player(connection, player_id)
    remedies.forget_reasons(connection, player_id)


def _way_out(player: str, loaded: LoadedGame) -> Action | None:
    """Choose how the player gets out of a game: by cancelling, leaving or resigning."""
    game, seat = loaded.game, loaded.game.seat_of(player)
    club = loaded.metadata.club
    has_other_organiser = club and club.organiser not in (None, player)
    if game.status == "waiting" and game.created.host == player and not has_other_organiser:
        return Cancelled("host")
    if seat is None or seat in game.resigned or game.is_over:
        return None
    return Left(seat, "player") if game.status == "waiting" else Resigned(seat, "player")
