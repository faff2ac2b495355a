"""What a host does: create a game, seat bots, invite, free seats, cancel."""

import secrets
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from app.common import clock
from app.common.errors import ApiError, invalid
from app.common.idempotency import created_earlier, idempotency_of
from app.db.database import Database
from app.games.choices import NewMetadata
from app.games.commands.limits import (
    CheckLimit,
    OpenGames,
    require_room_for_invitation,
    require_room_in_log,
)
from app.games.commands.playing import (
    require_changeable_seats,
    require_seat_number,
    require_unreserved,
)
from app.games.loaded import LoadedGame
from app.games.metadata import NO_METADATA, ClubLabel, GameMetadata
from app.games.repository import GameRepository
from app.games.store import append, game_metadata
from app.games.transaction import DrawnGame
from sevens.engine.actions import Action, Cancelled, Created, Joined, Left
from sevens.engine.codecs import codec_of
from sevens.engine.decide import decide
from sevens.engine.errors import SeatTaken
from sevens.engine.hidden import Hidden
from sevens.engine.lobby import require_waiting
from sevens.engine.rules import DEFAULT_TURN_SECONDS, Rules
from sevens.engine.shuffle import commitment
from sevens.ids import new_id


@dataclass(frozen=True)
class NewGame:
    listed: bool = False
    rules: Rules = field(default_factory=Rules)
    turn_seconds: int = DEFAULT_TURN_SECONDS
    bots: tuple[str, ...] = ()
    invite: tuple[str, ...] = ()
    club: ClubLabel | None = None

    def lineup(self) -> "Lineup":
        """Give the first seats to the invited players, and the last to the bots."""
        seats, bots = self.rules.seats, len(self.bots)
        if bots >= seats:
            advice = f"At most {seats - 1} bots can be seated at once, as there are {seats} seats."
            raise invalid({"bots": [advice]})
        if len(self.invite) + bots > seats:
            raise invalid({"invite": [f"At most {seats - bots} can be invited, one to a seat."]})
        return Lineup(dict(enumerate(self.invite)), dict(enumerate(self.bots, start=seats - bots)))


class Lineup(NamedTuple):
    """Players' ids and bots' levels, by seat."""

    invited: Mapping[int, str]
    bots: Mapping[int, str]


class Hosting:
    def __init__(
        self, database: Database, repository: GameRepository, open_games: OpenGames
    ) -> None:
        self._database = database
        self._repository = repository
        self._open_games = open_games

    def create_game(
        self, host: str, wanted: NewGame, idempotency_key: str | None, check_limit: CheckLimit
    ) -> tuple[LoadedGame, bool]:
        """Return the game, and whether this call created it."""
        lineup = wanted.lineup()
        idempotency = idempotency_of(idempotency_key, [host], _as_request(wanted))
        while True:
            if earlier := created_earlier(self._database, idempotency, append.created_with):
                return self._repository.get(earlier), False
            check_limit()
            self._open_games.require_room(host)
            drawn = draw_game(host, wanted, lineup)
            with self._repository.transaction() as transaction:
                created = transaction.create(drawn, idempotency)
            if created:
                return created, True

    def seat_bot(self, game_id: str, host: str, seat: int, level: str) -> LoadedGame:
        def choose(loaded: LoadedGame) -> Action | None:
            require_seat_number(loaded.game, seat)
            self._require_host(loaded, host)
            joining = Joined(seat, None, level, "")
            if loaded.game.seats[seat] == joining:
                return None
            require_room_in_log(loaded.game)
            require_unreserved(loaded, seat)
            return joining

        return self._repository.update(game_id, choose)

    def reserve(self, game_id: str, host: str, seat: int, player: str) -> LoadedGame:
        def choose(loaded: LoadedGame) -> NewMetadata | None:
            require_seat_number(loaded.game, seat)
            self._require_host(loaded, host)
            current_seat = (loaded.reservations | loaded.game.players).get(player)
            if current_seat == seat:
                return None
            require_waiting(loaded.game)
            require_room_for_invitation(loaded, player)
            if loaded.game.seats[seat]:
                raise SeatTaken(f"seat {seat} is taken")
            require_unreserved(loaded, seat)
            if current_seat is not None:
                advice = f"They have seat {current_seat} already. Free that first."
                raise invalid({"player": [advice]})
            by = None if host == loaded.game.created.host else host
            return NewMetadata(loaded.metadata.reserving(player, seat, clock.now(), by))

        return self._repository.update(game_id, choose)

    def free_seat(
        self, game_id: str, host: str, seat: int, seen: int | None, bars: bool = False
    ) -> LoadedGame:
        """Free a seat or end its reservation, unless it was taken after version `seen`."""

        def choose(loaded: LoadedGame) -> Action | NewMetadata | None:
            require_seat_number(loaded.game, seat)
            self._require_host(loaded, host)
            taken = loaded.game.seats[seat]
            since = () if seen is None else self._repository.events_after(loaded, seen)
            if any(event.action == taken for event in since):
                return None
            leaving = Left(seat, "host") if taken else None
            holders = loaded.reservations | (loaded.game.players if bars else {})
            for player in (player for player, own in holders.items() if own == seat):
                ended = loaded.metadata.with_invitation(player, seat=None, is_barred=bars)
                return NewMetadata(ended, leaving)
            return leaving

        return self._repository.update(game_id, choose)

    def cancel(self, game_id: str, host: str) -> LoadedGame:
        def choose(loaded: LoadedGame) -> Action | None:
            self._require_host(loaded, host)
            return None if loaded.game.status == "cancelled" else Cancelled("host")

        return self._repository.update(game_id, choose)

    def _require_host(self, loaded: LoadedGame, player: str) -> None:
        """Allow the host. In a club, allow the organiser too, and the host only while a member.

        At a league's table or a matched one, allow nobody.
        """
        if loaded.game.is_matched:
            raise ApiError("not_host", "Matchmaking made this table, so nobody can rearrange it.")
        if _inherits_rematch(loaded, player):
            return
        club, is_host = loaded.metadata.club, player == loaded.game.created.host
        if club and is_host:
            with self._database.connect() as connection:
                is_host = game_metadata.is_member(connection, club.key, player)
        if not is_host and not (club and player == club.organiser):
            who = "the club's organiser, or the member" if club else "the player"
            raise ApiError("not_host", f"Only {who} who created this game can do that.")
        require_changeable_seats(loaded)


def _inherits_rematch(loaded: LoadedGame, player: str) -> bool:
    """A rematch's host only asked first, so if they leave, every seated player takes their part."""
    game = loaded.game
    has_host = game.created.host in game.players | loaded.reservations
    return loaded.metadata.is_rematch and not has_host and player in game.players


def draw_game(host: str, wanted: NewGame, lineup: Lineup) -> DrawnGame:
    """Draw a new game's secrets, seat its bots and reserve its seats. Nothing is stored."""
    drawn = {deal: secrets.token_hex(32) for deal in range(1, wanted.rules.deals + 1)}
    commitments = tuple(map(commitment, drawn.values()))
    at, hidden = clock.now(), Hidden(drawn)
    created = Created(new_id(), host, wanted.rules, wanted.turn_seconds, commitments)
    game, event = decide(None, created, at, hidden)
    log = [event]
    for seat, level in sorted(lineup.bots.items()):
        game, event = decide(game, Joined(seat, None, level, ""), at, hidden)
        log.append(event)
    metadata = GameMetadata(club=wanted.club) if wanted.club else NO_METADATA
    for seat, player in lineup.invited.items():
        metadata = metadata.reserving(player, seat, at)
    return DrawnGame(game, log, drawn, wanted.listed, metadata)


def _as_request(wanted: NewGame) -> dict[str, object]:
    # Stored digests leave `invite` and `club` out when they are empty.
    optional = {"invite": wanted.invite, "club": wanted.club and wanted.club.id}
    return {
        "listed": wanted.listed,
        "rules": codec_of(wanted.rules.ruleset).write_rules(wanted.rules),
        "turn_seconds": wanted.turn_seconds,
        "bots": wanted.bots,
        **{name: value for name, value in optional.items() if value},
    }
