"""Builds the service's objects, and lists all that follows from a change to a game."""

from functools import partial

from app.admin.records import Records
from app.admin.remedies import Remedies
from app.admin.signing import Signing
from app.clubs.games import ClubGames
from app.clubs.ledger import Ledgers
from app.clubs.membership import Membership
from app.clubs.projections import (
    changes_club_game,
    ends_rounds_game,
    ledger_entries,
    make_rounds_due,
    makes_round_due,
    write_club_games,
    write_ledgers,
)
from app.clubs.rounds import Rounds
from app.clubs.scheduler import RoundScheduler
from app.clubs.standings import Standings
from app.common.readiness import Readiness
from app.common.settings import Settings
from app.db.database import Database
from app.erasure import Erasure
from app.games.careers import changes_careers, write_careers
from app.games.changes import (
    AfterCommit,
    Projection,
    always,
    changes_invitations,
    changes_lobby,
    changes_members,
    changes_plans,
    changes_void,
    has_events,
    is_by_clock,
)
from app.games.commands.hosting import Hosting
from app.games.commands.limits import OpenGames
from app.games.commands.matchmaking import Matchmaking
from app.games.commands.planning import Planning
from app.games.commands.playing import Playing
from app.games.commands.rematches import Rematches
from app.games.observing import count_moves, log_timeout
from app.games.projections import (
    rank_lobby,
    write_invitations,
    write_members,
    write_plans,
    write_voids,
)
from app.games.queries.browsing import Browsing
from app.games.queries.history import History
from app.games.queries.reviews import Reviews
from app.games.repository import GameRepository
from app.games.scheduler.outages import Outages
from app.games.scheduler.searches import Searches, needs_search
from app.games.scheduler.timeouts import Timeouts
from app.games.store import game_metadata, listings
from app.games.store.profiles import revise_open_games
from app.live.games import GameWatcher
from app.live.players import PlayerWatcher
from app.live.publisher import Publisher
from app.live.registry import WaiterRegistry
from app.messages import store as messages
from app.messages.table_chat import TableChat
from app.notices.causes import notices_due, turn_passed_for
from app.notices.channel import Channel
from app.notices.chat import Discord, Slack
from app.notices.dispatcher import Dispatcher
from app.notices.feed import Feed
from app.notices.posting import announce_notices, drop_passed_turns, post_notices
from app.notices.push import Push
from app.notices.receivers import Receivers
from app.notices.store import feeds, receivers
from app.notices.store.receivers import Format
from app.notices.webhooks import Webhook
from app.players.absences import Absences
from app.players.accounts import Accounts
from app.players.blocks import Blocks
from app.players.codes import Codes
from app.players.grants import Grants
from app.players.passkeys import Passkeys
from app.players.profile_changes import ProfileChanges
from app.players.tokens import Tokens

# Each entry says when it applies, and what it writes in the change's transaction.
PROJECTIONS = [
    Projection(changes_members, write_members),
    Projection(changes_lobby, rank_lobby),
    Projection(changes_plans, write_plans),
    Projection(changes_invitations, write_invitations),
    Projection(changes_club_game, write_club_games),
    Projection(changes_void, write_voids),
    Projection(ends_rounds_game, make_rounds_due),
    Projection(ledger_entries, write_ledgers),
    Projection(changes_careers, write_careers),
    Projection(turn_passed_for, drop_passed_turns),
    Projection(notices_due, post_notices),
]


class Service:
    def __init__(self, database: Database, settings: Settings) -> None:
        self.database = database
        self.settings = settings
        self.readiness = Readiness(database)
        self.outages = Outages(database)
        self.tokens = Tokens(database, settings.limits, on_revoke=receivers.remove_of)
        self.repository = GameRepository(database, settings.cached_games)

        self.waiters = WaiterRegistry(self.tokens, settings.limits)
        self.game_watcher = GameWatcher(database, self.repository)
        self.inbox_watcher = PlayerWatcher(database, listings.with_games)
        self.feed_watcher = PlayerWatcher(database, feeds.with_news)
        self.invitation_watcher = PlayerWatcher(database, game_metadata.with_invitations)
        self.message_watcher = PlayerWatcher(database, messages.with_news)
        self.publisher = Publisher(
            database,
            self.game_watcher,
            self.inbox_watcher,
            self.feed_watcher,
            self.invitation_watcher,
            self.message_watcher,
        )
        profiles = ProfileChanges(database, revise_open_games, self.publisher.wake_games)

        self.feed = Feed(database, self.repository)
        self.receivers = Receivers(database, profiles, settings.webhook_allow_private)
        self.push = Push(database, settings)
        channels: dict[Format, Channel] = {
            "standard": Webhook(),
            "discord": Discord(database, self.repository, settings.public_url),
            "slack": Slack(database, self.repository, settings.public_url),
            "push": self.push,
        }
        self.dispatcher = Dispatcher(database, channels, settings.webhook_allow_private)

        self.searches = Searches(self.repository)

        self.repository.projections += PROJECTIONS
        self.repository.after_commit += [
            AfterCommit(notices_due, partial(announce_notices, self.publisher, self.dispatcher)),
            AfterCommit(always, self.publisher.publish),
            AfterCommit(needs_search, self.searches.begin),
            AfterCommit(has_events, count_moves),
            AfterCommit(is_by_clock, log_timeout),
        ]

        self.accounts = Accounts(database, profiles)
        self.blocks = Blocks(database)
        self.codes = Codes(database, self.tokens)
        self.passkeys = Passkeys(database, self.tokens)
        self.grants = Grants(database, self.tokens)
        self.absences = Absences(database, profiles)
        open_games = OpenGames(database, settings.limits)
        self.hosting = Hosting(database, self.repository, open_games)
        self.playing = Playing(database, self.repository, open_games)
        self.rematches = Rematches(database, self.repository, open_games)
        self.matchmaking = Matchmaking(database, self.repository, open_games)
        self.table_chat = TableChat(database, self.repository, self.publisher, settings.limits)
        self.planning = Planning(self.repository)
        self.timeouts = Timeouts(database, self.repository, self.outages)
        self.browsing = Browsing(database, self.repository, self.outages)
        self.history = History(database, self.repository)
        self.reviews = Reviews(self.repository, self.history)
        self.signing = Signing(database, settings.signing_key)
        self.records = Records(database, self.repository, self.history, self.signing)
        self.remedies = Remedies(database, profiles, self.tokens, self.repository)
        self.membership = Membership(database, self.repository, self.publisher)
        self.club_games = ClubGames(database, self.repository)
        self.rounds = Rounds(database, self.repository, open_games)
        self.round_scheduler = RoundScheduler(database, self.repository, self.rounds, self.outages)
        self.repository.after_commit.append(
            AfterCommit(makes_round_due, lambda _: self.round_scheduler.has_work.set())
        )
        self.ledgers = Ledgers(database, self.signing)
        self.standings = Standings(database)
        self.erasure = Erasure(
            database,
            self.tokens,
            profiles,
            self.repository,
            self.feed,
            self.publisher,
            self.membership,
        )
