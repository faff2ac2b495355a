"""What a host does: create a game, seat bots, invite, free seats, cancel."""

import secrets
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from app.common import time_of_day
from app.common.ids import digest_of, new_id
from app.common.refusals import Refusal, invalid, key_reused
from app.db.database import Database
from app.db.probes import confirm_earlier_commits
from app.engine.actions import Action, Cancelled, Created, Joined, Left
from app.engine.codecs import codec_of
from app.engine.decide import decide
from app.engine.errors import SeatTaken
from app.engine.hidden import Hidden
from app.engine.lobby import require_waiting
from app.engine.rules import DEFAULT_TURN_SECONDS, Rules
from app.engine.shuffle import commitment
from app.games.arrangement import UNARRANGED, Arrangement, ClubLabel
from app.games.limits import OpenGames, require_room_for_invitation, require_room_in_log
from app.games.loaded import LoadedGame
from app.games.loader import Loader
from app.games.playing import require_seat_number, require_unreserved
from app.games.store import append, arrangements
from app.games.store.append import Idempotency
from app.games.transaction import DrawnGame
from app.games.writer import Rearranged, Writer


@dataclass(frozen=True)
class NewGame:
    listed: bool = False
    rules: Rules = field(default_factory=Rules)
    turn_seconds: int = DEFAULT_TURN_SECONDS
    bots: tuple[str, ...] = ()
    invite: tuple[str, ...] = ()
    club: ClubLabel | None = None

    def lineup(self) -> "Lineup":
        """The invited have the first seats, and bots the last."""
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
        self, database: Database, loader: Loader, writer: Writer, open_games: OpenGames
    ) -> None:
        self._database = database
        self._loader = loader
        self._writer = writer
        self._open_games = open_games

    def create(self, host: str, wanted: NewGame, idempotency_key: str | None) -> LoadedGame:
        idempotency, lineup = None, wanted.lineup()
        if idempotency_key is not None:
            idempotency = Idempotency(digest_of([host, idempotency_key]), _request_digest(wanted))
        while True:
            if earlier := idempotency and self._created_with(idempotency):
                confirm_earlier_commits(self._database)
                return self._loader.current(earlier)
            self._open_games.require_room(host)
            drawn = draw_game(host, wanted, lineup)
            with self._writer.transaction() as transaction:
                created = transaction.create(drawn, idempotency)
            # Otherwise a racing request with the same key was first.
            if created:
                return created

    def has_used_key(self, host: str, idempotency_key: str) -> bool:
        with self._database.connect() as connection:
            return append.created_with(connection, digest_of([host, idempotency_key])) is not None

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

        return self._writer.change(game_id, choose)

    def reserve(self, game_id: str, host: str, seat: int, player: str) -> LoadedGame:
        def choose(loaded: LoadedGame) -> Rearranged | None:
            require_seat_number(loaded.game, seat)
            self._require_host(loaded, host)
            has = (loaded.reservations | loaded.game.players).get(player)
            if has == seat:
                return None
            require_waiting(loaded.game)
            require_room_for_invitation(loaded, player)
            if loaded.game.seats[seat]:
                raise SeatTaken(f"seat {seat} is taken")
            require_unreserved(loaded, seat)
            if has is not None:
                raise invalid({"player": [f"They have seat {has} already. Free that first."]})
            return Rearranged(loaded.arrangement.reserving(player, seat, time_of_day.now()))

        return self._writer.change(game_id, choose)

    def free_seat(
        self, game_id: str, host: str, seat: int, seen: int | None, bars: bool = False
    ) -> LoadedGame:
        """Free a seat or end its reservation, unless it was taken after version `seen`."""

        def choose(loaded: LoadedGame) -> Action | Rearranged | None:
            require_seat_number(loaded.game, seat)
            self._require_host(loaded, host)
            taken = loaded.game.seats[seat]
            since = () if seen is None else self._loader.events_after(loaded, seen)
            if any(event.action == taken for event in since):
                return None
            leaving = Left(seat, "host") if taken else None
            holders = loaded.reservations | (loaded.game.players if bars else {})
            for player in (player for player, own in holders.items() if own == seat):
                ended = loaded.arrangement.with_invitation(player, seat=None, is_barred=bars)
                return Rearranged(ended, leaving)
            return leaving

        return self._writer.change(game_id, choose)

    def cancel(self, game_id: str, host: str) -> LoadedGame:
        def choose(loaded: LoadedGame) -> Action | None:
            self._require_host(loaded, host)
            return None if loaded.game.status == "cancelled" else Cancelled("host")

        return self._writer.change(game_id, choose)

    def _require_host(self, loaded: LoadedGame, player: str) -> None:
        """A club's game is its organiser's to arrange too, and its host's only while a member."""
        club, is_host = loaded.arrangement.club, player == loaded.game.created.host
        if club and is_host:
            with self._database.connect() as connection:
                is_host = arrangements.is_member(connection, club.key, player)
        if not is_host and not (club and player == club.organiser):
            who = "the club's organiser, or the member" if club else "the player"
            raise Refusal("not_host", f"Only {who} who created this game can do that.")

    def _created_with(self, idempotency: Idempotency) -> str | None:
        with self._database.connect() as connection:
            earlier = append.created_with(connection, idempotency.key_digest)
        if earlier and earlier[1] != idempotency.request_digest:
            raise key_reused()
        return earlier[0] if earlier else None


def draw_game(host: str, wanted: NewGame, lineup: Lineup) -> DrawnGame:
    """A new game with its bots seated and its seats reserved."""
    drawn = {deal: secrets.token_hex(32) for deal in range(1, wanted.rules.deals + 1)}
    commitments = tuple(map(commitment, drawn.values()))
    at, hidden = time_of_day.now(), Hidden(drawn)
    created = Created(new_id(), host, wanted.rules, wanted.turn_seconds, commitments)
    game, event = decide(None, created, at, hidden)
    log = [event]
    for seat, level in sorted(lineup.bots.items()):
        game, event = decide(game, Joined(seat, None, level, ""), at, hidden)
        log.append(event)
    arrangement = Arrangement(club=wanted.club) if wanted.club else UNARRANGED
    for seat, player in lineup.invited.items():
        arrangement = arrangement.reserving(player, seat, at)
    return DrawnGame(game, log, drawn, wanted.listed, arrangement)


def _request_digest(wanted: NewGame) -> bytes:
    # These digests are stored, so a request that was possible before must keep its digest.
    later = {"invite": wanted.invite, "club": wanted.club and wanted.club.id}
    return digest_of(
        {
            "listed": wanted.listed,
            "rules": codec_of(wanted.rules.ruleset).write_rules(wanted.rules),
            "turn_seconds": wanted.turn_seconds,
            "bots": wanted.bots,
            **{name: value for name, value in later.items() if value},
        }
    )
