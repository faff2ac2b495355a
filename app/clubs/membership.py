"""Founding a club, joining and leaving it, and what its organiser may change."""

import hmac
import re
import unicodedata
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from functools import partial
from typing import NamedTuple

from app.clubs.store import clubs, games, ledger
from app.clubs.store.clubs import Club, Member
from app.common import clock
from app.common.background import attempt
from app.common.errors import ApiError, invalid, not_found, not_member, over_limit
from app.common.idempotency import created_earlier, idempotency_of
from app.common.paging import PageRequest, fetch_page
from app.db.database import Connection, Database
from app.db.errors import PlayerErased
from app.games.commands.bulk import update_all
from app.games.commands.limits import CheckLimit
from app.games.loaded import LoadedGame
from app.games.repository import GameRepository
from app.games.store import game_metadata
from app.games.store.logs import GameRow
from app.games.store.profiles import revise
from app.live.publisher import Publisher
from app.notices.posting import post_lost_invitee, post_new_member
from app.players.store.players import lock_player
from sevens.engine.actions import Cancelled
from sevens.engine.codecs import codec_of
from sevens.engine.rules import DEFAULT_TURN_SECONDS, Rules
from sevens.ids import is_id, new_id
from sevens.seasons.ledger import ClubFormat

MOST_MEMBERS = 200
MOST_CLUBS = 100


class NewClub(NamedTuple):
    name: str
    rules: Rules = Rules()
    turn_seconds: int = DEFAULT_TURN_SECONDS
    format: ClubFormat = "ladder"
    organiser_plays: bool = True
    accept_seconds: int | None = None


class Edit(NamedTuple):
    name: str | None = None
    organiser: str | None = None
    new_join_code: bool = False
    organiser_plays: bool | None = None
    is_entry_open: bool | None = None


class _Editing:
    """A locked club. Assign to `club` to change it, and to `leaver` if a member has left."""

    def __init__(self, connection: Connection, club: Club) -> None:
        self.connection, self.club = connection, club
        self.leaver: str | None = None


class Membership:
    def __init__(
        self, database: Database, repository: GameRepository, publisher: Publisher
    ) -> None:
        self._database = database
        self._repository = repository
        self._publisher = publisher

    def found(
        self,
        player: str,
        wanted: NewClub,
        idempotency_key: str | None,
        check_limit: CheckLimit,
    ) -> tuple[Club, bool]:
        """Return the club, and whether this call created it."""
        rules, now = codec_of(wanted.rules.ruleset).write_rules(wanted.rules), clock.now()
        request = [wanted.name, rules, wanted.turn_seconds]
        league = wanted.format, wanted.organiser_plays, wanted.accept_seconds
        # Stored digests leave these out when they are the defaults.
        request += league if league != ("ladder", True, None) else ()
        idempotency = idempotency_of(idempotency_key, [player], request)
        new = Club(0, new_id(), wanted.name, player, rules, wanted.turn_seconds, new_id(), *league)
        while True:
            if earlier := created_earlier(self._database, idempotency, clubs.created_with):
                # A founder who has been removed must not learn the new join code from a repeat.
                with self._database.connect() as connection:
                    require_member(connection, earlier, player)
                return earlier, False
            check_limit()
            with self._database.transaction() as connection:
                lock_player(connection, player)
                if created := clubs.add(connection, new, idempotency):
                    _require_room_for(connection, player)
                    clubs.add_member(connection, created.key, player, now)
                    return created, True

    def read(self, club_id: str, reader: str | None) -> tuple[Club, bool]:
        """Return the club, and whether the reader is a member."""
        with self._database.connect() as connection:
            club = require_club(connection, club_id)
            return club, reader is not None and game_metadata.is_member(
                connection, club.key, reader
            )

    def members(self, club_id: str, page: PageRequest) -> tuple[Sequence[Member], str | None]:
        with self._database.connect() as connection:
            key = require_club(connection, club_id).key
            return fetch_page("members", page, partial(clubs.members, connection, key))

    def clubs_of(self, player: str, page: PageRequest) -> tuple[Sequence[Club], str | None]:
        with self._database.connect() as connection:
            return fetch_page("clubs", page, partial(clubs.of_player, connection, player))

    def join(self, club_id: str, player: str, typed_code: str) -> Club:
        code = re.sub("[^a-z0-9]", "", unicodedata.normalize("NFKC", typed_code).lower())
        now = clock.now()
        with self._editing(club_id, player) as editing:
            connection, club = editing.connection, editing.club
            lock_player(connection, player)
            if game_metadata.is_member(connection, club.key, player):
                return club
            if not hmac.compare_digest(code, club.join_code):
                raise invalid({"join_code": ["Not this club's code. Ask a member for a new one."]})
            # With no organiser left, nobody could open it again.
            if club.organiser and not club.is_entry_open:
                raise ApiError("entry_closed", "Ask the club's organiser to open entry.")
            if len(clubs.members(connection, club.key, None, MOST_MEMBERS)) == MOST_MEMBERS:
                raise ApiError(
                    "club_full", f"The club has {MOST_MEMBERS} members, and takes no more."
                )
            _require_room_for(connection, player)
            is_late = club.format == "ladder" and ledger.head(connection, club.key).length > 0
            clubs.add_member(connection, club.key, player, now, is_provisional=is_late)
            editing.club = club._replace(organiser=club.organiser or player)
            if club.organiser:
                post_new_member(connection, club.id, club.organiser, player)
        self._publisher.wake_players([editing.club.organiser or player])
        return editing.club

    def leave(self, club_id: str, player: str) -> Club:
        with self._editing(club_id, player) as editing:
            _remove(editing, player)
        return editing.club

    def leave_all(self, player: str) -> None:
        """Leave each club in a transaction of its own, since clubs must be locked before games."""
        with self._database.connect() as connection:
            own = clubs.of_player(connection, player, None, MOST_CLUBS)
        for club in own:
            self.leave(club.id, player)

    def remove(self, club_id: str, organiser: str, player: str) -> Club:
        """Remove a member, and draw a new join code so that they cannot come straight back."""
        with self._editing(club_id, player if is_id(player) else None) as editing:
            require_organiser(editing.club, organiser)
            if not is_id(player):
                raise not_found("player")
            if _remove(editing, player):
                editing.club = editing.club._replace(join_code=new_id())
        return editing.club

    def edit(self, club_id: str, player: str, edit: Edit) -> Club:
        with self._editing(club_id, None) as editing:
            connection, old = editing.connection, editing.club
            # A successor has been playing, and should not drop out of the rounds.
            plays = old.organiser_plays or edit.organiser not in (None, old.organiser)
            new = old._replace(
                name=edit.name or old.name,
                organiser=edit.organiser or old.organiser,
                join_code=new_id() if edit.new_join_code else old.join_code,
                organiser_plays=_either(edit.organiser_plays, plays),
                is_entry_open=_either(edit.is_entry_open, old.is_entry_open),
            )
            # Someone who repeats a handover is not the organiser any more, but must still get 200.
            is_repeat = edit.organiser and new == old
            if not (is_repeat and game_metadata.is_member(connection, old.key, player)):
                require_organiser(old, player)
            if edit.organiser and not game_metadata.is_member(connection, old.key, edit.organiser):
                raise invalid({"organiser": ["Must be a member of the club."]})
            editing.club = new
        return new

    @contextmanager
    def _editing(self, club_id: str, player: str | None) -> Iterator[_Editing]:
        """Lock a club, yield it for changes, and then save it and update its open games.

        `player` is the one whose membership may change, and is locked first unless erased.
        """
        revised, told, abandoned = list[str](), set[str](), list[GameRow]()
        with self._database.transaction() as connection:
            if player:
                with suppress(PlayerErased):
                    lock_player(connection, player)
            old = require_club(connection, club_id, locks=True)
            editing = _Editing(connection, old)
            yield editing
            new = editing.club
            clubs.save(connection, new)
            if editing.leaver or (new.name, new.organiser) != (old.name, old.organiser):
                keys = games.open_keys(connection, old.key)
                revised = revise(connection, keys)
                if editing.leaver:
                    reserving = set(keys) & set(game_metadata.reserving(connection, editing.leaver))
                    game_metadata.end_reservations(connection, editing.leaver, reserving)
                    told = post_lost_invitee(connection, editing.leaver, reserving)
            if new.organiser is None:
                abandoned = games.waiting(connection, old.key)
        self._publisher.wake_games(revised)
        self._publisher.wake_players(told)
        # A game that cannot be cancelled here is cancelled when it has waited too long.
        attempt(partial(update_all, self._repository, abandoned, _cancel_if_abandoned))


def require_club(connection: Connection, club_id: str, locks: bool = False) -> Club:
    club = clubs.club(connection, club_id, locks) if is_id(club_id) else None
    if club is None:
        raise not_found("club")
    return club


def require_member(connection: Connection, club: Club, player: str) -> None:
    if not game_metadata.is_member(connection, club.key, player):
        raise not_member()


def require_organiser(club: Club, player: str) -> None:
    if club.organiser != player:
        raise ApiError("not_organiser", "Only the club's organiser can do that.")


def _either(given: bool | None, otherwise: bool) -> bool:
    return otherwise if given is None else given


def _cancel_if_abandoned(loaded: LoadedGame) -> Cancelled | None:
    """Cancel a waiting game whose club has no members, since nobody can fill its seats."""
    club = loaded.metadata.club
    is_abandoned = club and club.organiser is None and loaded.game.status == "waiting"
    return Cancelled("host") if is_abandoned else None


def _require_room_for(connection: Connection, player: str) -> None:
    if len(clubs.of_player(connection, player, None, MOST_CLUBS)) == MOST_CLUBS:
        raise over_limit(f"A player may be in {MOST_CLUBS} clubs. Leave one.")


def _remove(editing: _Editing, player: str) -> bool:
    """Remove a player, and return False if they were not a member.

    If the organiser leaves, the member who joined first takes over.
    """
    connection, club = editing.connection, editing.club
    if not clubs.remove_member(connection, club.key, player):
        return False
    editing.leaver = player
    if club.organiser == player:
        left = clubs.members(connection, club.key, None, MOST_MEMBERS)
        # A successor has been playing, and should not drop out of the rounds.
        editing.club = club._replace(
            organiser=left[-1].id if left else None,
            organiser_plays=True,
            rounds_left=club.rounds_left if left else 0,
        )
    return True
