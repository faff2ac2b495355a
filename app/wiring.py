"""Builds one process: its use cases, what follows from a change, and its background work."""

from app.clubs.games import ClubGames, changes_club_game, note_club_game, outdate_standings
from app.clubs.membership import Membership
from app.clubs.rounds import Rounds
from app.clubs.standings import Standings
from app.common import time_of_day
from app.common.background import attempt, repeat
from app.common.settings import Settings
from app.db.database import Database
from app.db.probes import Readiness
from app.erasure import Erasure
from app.games.browsing import Browsing
from app.games.changes import (
    Change,
    Consequence,
    always,
    changes_invitations,
    changes_lobby,
    changes_members,
    changes_plans,
    changes_void,
    has_events,
    is_by_clock,
)
from app.games.consequences import (
    count_moves,
    log_timeout,
    rank_lobby,
    write_invitations,
    write_members,
    write_plans,
    write_void,
)
from app.games.history import History
from app.games.hosting import Hosting
from app.games.limits import OpenGames
from app.games.loader import Loader
from app.games.outages import Outages
from app.games.planning import Planning
from app.games.playing import Playing
from app.games.rematches import Rematches
from app.games.reviews import Reviews
from app.games.searches import Searches, needs_search
from app.games.store import listings
from app.games.store.profiles import restamp_open_games
from app.games.timeouts import Timeouts
from app.games.writer import Writer
from app.live.announcer import Announcer
from app.live.games import GameWatcher
from app.live.players import PlayerWatcher
from app.live.room import WaitingRoom
from app.notices.causes import notices_due, turn_passed_for
from app.notices.channel import Channel
from app.notices.chat import Discord, Slack
from app.notices.courier import Courier
from app.notices.feed import Feed
from app.notices.posting import drop_passed_turns, post_notices
from app.notices.push import Push
from app.notices.receivers import Receivers
from app.notices.store import feeds, receivers
from app.notices.store.receivers import Format
from app.notices.webhooks import Webhook
from app.oversight.records import Records
from app.oversight.remedies import Remedies
from app.oversight.signing import Signing
from app.players.absences import Absences
from app.players.accounts import Accounts
from app.players.codes import Codes
from app.players.profile_changes import ProfileChanges
from app.players.tokens import Tokens


class Service:
    def __init__(self, database: Database, settings: Settings) -> None:
        self.database = database
        self.settings = settings
        self.readiness = Readiness(database)
        self.outages = Outages(database, self.readiness)
        self.tokens = Tokens(database, settings.limits, on_revoke=receivers.remove_of)
        self.loader = Loader(database, settings.cached_games)

        self.room = WaitingRoom(self.tokens, settings.limits)
        self.game_watcher = GameWatcher(database, self.loader)
        self.inbox_watcher = PlayerWatcher(database, listings.with_games)
        self.feed_watcher = PlayerWatcher(database, feeds.with_news)
        self.announcer = Announcer(
            database, self.game_watcher, self.inbox_watcher, self.feed_watcher
        )
        profiles = ProfileChanges(database, restamp_open_games, self.announcer.announce_restamped)

        self.feed = Feed(database, self.loader)
        self.receivers = Receivers(database, profiles, settings.webhook_allow_private)
        self.push = Push(database, settings)
        channels: dict[Format, Channel] = {
            "standard": Webhook(),
            "discord": Discord(database, self.loader, settings.public_url),
            "slack": Slack(database, self.loader, settings.public_url),
            "push": self.push,
        }
        self.courier = Courier(database, channels, settings.webhook_allow_private)

        # All that follows from a change to a game: `write` in its transaction, `then` after it.
        self.consequences = [
            Consequence(when=changes_members, write=write_members),
            Consequence(when=changes_lobby, write=rank_lobby),
            Consequence(when=changes_plans, write=write_plans),
            Consequence(when=changes_invitations, write=write_invitations),
            Consequence(when=changes_club_game, write=note_club_game),
            Consequence(when=changes_void, write=write_void),
            Consequence(when=changes_void, write=outdate_standings),
            Consequence(when=turn_passed_for, write_together=drop_passed_turns),
            Consequence(when=notices_due, write_together=post_notices, then=self._pass_notices_on),
            Consequence(when=always, then=self.announcer.announce),
            Consequence(when=needs_search, then=lambda change: self.searches.begin(change)),
            Consequence(when=has_events, then=count_moves),
            Consequence(when=is_by_clock, then=log_timeout),
        ]
        self.writer = Writer(database, self.loader, self.consequences)
        self.searches: Searches = Searches(self.loader, self.writer)

        self.accounts = Accounts(database, profiles)
        self.codes = Codes(database, self.tokens)
        self.absences = Absences(database, profiles)
        open_games = OpenGames(database, settings.limits)
        self.hosting = Hosting(database, self.loader, self.writer, open_games)
        self.playing = Playing(database, self.loader, self.writer, open_games)
        self.rematches = Rematches(database, self.loader, self.writer, open_games)
        self.planning = Planning(self.loader, self.writer)
        self.timeouts = Timeouts(database, self.loader, self.writer, self.outages)
        self.browsing = Browsing(database, self.loader, self.outages)
        self.history = History(database, self.loader)
        self.reviews = Reviews(self.loader, self.history)
        self.signing = Signing(database, settings.signing_key)
        self.records = Records(database, self.loader, self.history, self.signing)
        self.remedies = Remedies(database, profiles, self.tokens, self.loader, self.writer)
        self.membership = Membership(database, self.writer, self.announcer)
        self.club_games = ClubGames(database, self.loader)
        self.rounds = Rounds(database, self.writer, open_games)
        self.standings = Standings(database)
        self.erasure = Erasure(
            database, self.tokens, profiles, self.writer, self.feed, self.announcer, self.membership
        )

    def start(self) -> None:
        """Begin the work that needs no request."""
        if authority := time_of_day.take_from(self.database):
            repeat(authority.read, 1)
        self.outages.watch(self.game_watcher.wake_all)
        attempt(self.outages.catch_up)  # So that the first view already has its true deadline.
        repeat(self.outages.catch_up, 1)
        self.announcer.start()
        repeat(self.room.expel_revoked, 2)
        repeat(self.timeouts.run_due, 1)
        repeat(self.courier.make_round, 1, self.courier.has_work)
        repeat(self.database.end_cut_off_sessions, 5)
        repeat(self.feed.prune, 60)

    def finish(self) -> None:
        """What a process that stops would otherwise leave to be done twice, or late."""
        attempt(self.courier.finish_taken)
        attempt(self.announcer.send_unsent)

    def _pass_notices_on(self, change: Change) -> None:
        for kind, player in notices_due(change):
            self.announcer.announce_to([player])
            profile = change.after.profiles[player]
            # A turn is pushed only after a while, and the courier's next round finds it then.
            if kind in profile.webhook_types or (profile.has_push and kind != "your_turn"):
                self.courier.has_work.set()
