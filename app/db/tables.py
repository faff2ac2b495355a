"""The tables as queries see them. Migrations create them, and a test holds the two equal."""

from typing import Any

from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    ForeignKey,
    ForeignKeyConstraint,
    Index,
    Integer,
    LargeBinary,
    MetaData,
    SmallInteger,
    Table,
    Text,
    false,
    text,
    true,
)

metadata = MetaData()

# Given `IN`, SQLite would search by that, and no longer read one status in order.
ENDED = "status NOT IN ('waiting', 'playing')"
HAS_ROOM_IN_POOL = "pool IS NOT NULL AND status = 'waiting' AND NOT is_reserved"


def _only_where(condition: str) -> dict[str, Any]:
    return {"postgresql_where": text(condition), "sqlite_where": text(condition)}


def _goes_with_its_token() -> ForeignKeyConstraint:
    token = ["tokens.player_id", "tokens.id"]
    return ForeignKeyConstraint(["player_id", "token_id"], token, ondelete="CASCADE")


players = Table(
    "players",
    metadata,
    Column("id", Text, primary_key=True),
    Column("name", Text, nullable=False),
    Column("created_at", BigInteger, nullable=False),
    Column("erased", Boolean, nullable=False, default=False),
    Column("is_banned", Boolean, nullable=False, server_default=false()),
)

tokens = Table(
    "tokens",
    metadata,
    Column("key", Integer, primary_key=True),
    Column("id", Text, nullable=False),
    Column("digest", LargeBinary),  # Null once revoked.
    Column("player_id", Text, ForeignKey("players.id"), nullable=False),
    Column("label", Text, nullable=False),
    Column("created_at", BigInteger, nullable=False),
    Column("scope", Text, nullable=False, server_default="all"),
    Column("last_used_at", BigInteger),  # To within an hour.
    Index("tokens_by_digest", "digest", unique=True),
    Index("tokens_by_player", "player_id", "id", unique=True),
)

codes = Table(
    "codes",
    metadata,
    Column("digest", LargeBinary, primary_key=True),
    Column("player_id", Text, ForeignKey("players.id"), nullable=False),
    Column("token_id", Text, nullable=False),
    Column("expires_at", BigInteger, nullable=False),
    # A code that was spent with an idempotency key is kept, so that the request can be repeated.
    Column("idempotency_digest", LargeBinary),
    Index("codes_by_player", "player_id"),
    _goes_with_its_token(),
)

# OAuth's authorisation codes and device codes: see `app.players.store.grants`.
grants = Table(
    "grants",
    metadata,
    Column("digest", LargeBinary, primary_key=True),
    Column("client_id", Text, nullable=False),
    Column("expires_at", BigInteger, nullable=False),
    Column("redirect_uri", Text),
    Column("code_challenge", Text),
    Column("user_code_digest", LargeBinary),
    Column("polled_at", BigInteger),
    Column("is_denied", Boolean, nullable=False),
    Column("player_id", Text, ForeignKey("players.id")),
    Column("approving_token_id", Text),
    Column("made_token_id", Text),
    Index("grants_by_user_code", "user_code_digest", unique=True),
    Index("grants_by_expiry", "expires_at"),
    Index("grants_by_player", "player_id"),
)

passkeys = Table(
    "passkeys",
    metadata,
    Column("key", Integer, primary_key=True),
    Column("id", Text, nullable=False),
    Column("player_id", Text, ForeignKey("players.id"), nullable=False),
    Column("label", Text, nullable=False),
    Column("created_at", BigInteger, nullable=False),
    Column("last_used_at", BigInteger),
    Column("credential_id", LargeBinary, nullable=False),
    Column("public_key", LargeBinary, nullable=False),
    Column("sign_count", BigInteger, nullable=False),
    Column("host", Text, nullable=False),  # The relying party's id, to which it is bound.
    Index("passkeys_by_credential", "credential_id", unique=True),
    Index("passkeys_by_player", "player_id", "key"),
)

# The WebAuthn challenges that have been handed out and not used.
challenges = Table(
    "challenges",
    metadata,
    Column("digest", LargeBinary, primary_key=True),
    Column("expires_at", BigInteger, nullable=False),
    Index("challenges_by_expiry", "expires_at"),
)

absences = Table(
    "absences",
    metadata,
    Column("player_id", Text, ForeignKey("players.id"), primary_key=True),
    Column("began_at", BigInteger, primary_key=True),
    Column("until", BigInteger, nullable=False),
)

# The players who have chosen to be listed, and invited by anyone.
open_players = Table(
    "open_players",
    metadata,
    Column("key", Integer, primary_key=True),
    Column("player_id", Text, ForeignKey("players.id"), nullable=False),
    Column("active_at", BigInteger, nullable=False),
    Index("open_players_by_player", "player_id", unique=True),
    Index("open_players_by_activity", "active_at", "key"),
)

blocks = Table(
    "blocks",
    metadata,
    Column("key", Integer, primary_key=True),
    Column("player_id", Text, ForeignKey("players.id"), nullable=False),
    Column("blocked_id", Text, ForeignKey("players.id"), nullable=False),
    Index("blocks_by_player", "player_id", "blocked_id", unique=True),
    Index("blocks_by_blocked", "blocked_id"),
)

games = Table(
    "games",
    metadata,
    Column("key", Integer, primary_key=True),
    Column("id", Text, nullable=False),
    Column("listed", Boolean, nullable=False),
    Column("idempotency_digest", LargeBinary),
    Column("request_digest", LargeBinary),
    # A random number that changes whenever an open game's metadata, profiles or plans do.
    Column("metadata_revision", BigInteger, nullable=False, default=0),
    # 0 in the front of the lobby, and -1 behind all of those: see `app.games.store.lobby`.
    Column("lobby_rank", SmallInteger, nullable=False, server_default="0"),
    # Matchmaking's tables with the same settings share a pool. Other games have none.
    Column("pool", Text),
    Column("fill_at", BigInteger),
    # The number of the newest message. It is kept here so that a removed one's is never reused.
    Column("last_message", Integer),
    # The rest follows from the log.
    Column("status", Text, nullable=False),
    Column("version", Integer, nullable=False),
    Column("head", LargeBinary, nullable=False),
    Column("turn", SmallInteger),
    # When the scheduler next looks. This is often before the deadline: see `games.store.append`.
    Column("due_at", BigInteger),
    Column("ruleset", Text, nullable=False, server_default="sevens/1"),
    # Every free seat is reserved. This alone follows from the invitations too.
    Column("is_reserved", Boolean, nullable=False, server_default=false()),
    Index("games_by_due_at", "due_at", **_only_where("due_at IS NOT NULL")),
    Index("games_by_id", "id", unique=True),
    Index("games_by_pool", "pool", "fill_at", "key", **_only_where(HAS_ROOM_IN_POOL)),
    Index(
        "games_by_idempotency",
        "idempotency_digest",
        unique=True,
        **_only_where("idempotency_digest IS NOT NULL"),
    ),
    Index("lobby", "ruleset", "status", "lobby_rank", "key", **_only_where("listed")),
)

# Rows are kept small: Postgres pads the header of one with over eight columns by 8 bytes.
events = Table(
    "events",
    metadata,
    Column("game_key", Integer, ForeignKey("games.key"), primary_key=True),
    Column("version", Integer, primary_key=True),
    Column("at", BigInteger, nullable=False),
    Column("action", Text, nullable=False),
    Column("hash", LargeBinary, nullable=False),
    Column("details", Text),
    Column("effects", Text),
    sqlite_with_rowid=False,
)

deal_secrets = Table(
    "deal_secrets",
    metadata,
    Column("game_key", Integer, ForeignKey("games.key"), primary_key=True),
    Column("deal", SmallInteger, primary_key=True),
    Column("secret", LargeBinary, nullable=False),
    sqlite_with_rowid=False,
)

# A game's state after some event: see `app.games.snapshots`. It is as secret as `deal_secrets`.
snapshots = Table(
    "snapshots",
    metadata,
    Column("game_key", Integer, ForeignKey("games.key"), primary_key=True),
    Column("version", Integer, nullable=False),
    Column("state", LargeBinary, nullable=False),
)

# A game's host and its seated players. All of it follows from the log.
members = Table(
    "members",
    metadata,
    Column("player_id", Text, ForeignKey("players.id"), primary_key=True),
    Column("game_key", Integer, ForeignKey("games.key"), primary_key=True),
    Column("status", Text, nullable=False),
    Column("seat", SmallInteger),
    # The seat's result, once the game is finished.
    Column("place", SmallInteger),
    Column("penalty", SmallInteger),
    Column("chips", SmallInteger),
    Column("ended_at", BigInteger, nullable=False, server_default="0"),  # 0 while the game is open.
    # For careers, once the game is finished. `people`, `seats` and `deals` are the game's.
    Column("resigned", Boolean),
    Column("people", SmallInteger),
    Column("seats", SmallInteger),
    Column("deals", SmallInteger),
    Column("is_host", Boolean, nullable=False, server_default=false()),
    Index("members_by_ending", "player_id", "status", "ended_at", "game_key", **_only_where(ENDED)),
    Index("members_by_status", "player_id", "status", "game_key"),
    Index("members_by_game", "game_key"),
)

# Running totals of each player's rows in `members`: see `app.games.store.careers`.
careers = Table(
    "careers",
    metadata,
    Column("player_id", Text, ForeignKey("players.id"), primary_key=True),
    Column("with_people", Boolean, primary_key=True),
    Column("games", BigInteger, nullable=False),
    Column("wins", BigInteger, nullable=False),
    Column("places", BigInteger, nullable=False),
    Column("penalty", BigInteger, nullable=False),
    Column("chips", BigInteger, nullable=False),
    Column("deals", BigInteger, nullable=False),
)

plans = Table(
    "plans",
    metadata,
    Column("game_key", Integer, ForeignKey("games.key"), primary_key=True),
    Column("player_id", Text, ForeignKey("players.id"), primary_key=True),
    Column("deal", SmallInteger, nullable=False),
    Column("cards", Text, nullable=False),
    Column("otherwise", Text, nullable=False),
    Column("fallback", Text),
    Column("every_deal", Boolean, nullable=False, server_default=false()),
)

# The players whom a waiting game's host has invited or barred.
invitations = Table(
    "invitations",
    metadata,
    Column("game_key", Integer, ForeignKey("games.key"), primary_key=True),
    Column("player_id", Text, ForeignKey("players.id"), primary_key=True),
    Column("seat", SmallInteger),  # Null unless one is reserved now.
    Column("is_barred", Boolean, nullable=False),
    Column("from_stranger", Boolean, nullable=False),
    Column("is_silenced", Boolean, nullable=False),
    Column("at", BigInteger, nullable=False),
    Column("invited_by", Text),  # Null for the host.
    Index("invitations_by_sender", "invited_by", **_only_where("invited_by IS NOT NULL")),
    Index("invitations_by_player", "player_id", "from_stranger", "at"),
)

# When a player last declined an invitation of a host's.
declines = Table(
    "declines",
    metadata,
    Column("player_id", Text, ForeignKey("players.id"), primary_key=True),
    Column("host_id", Text, ForeignKey("players.id"), primary_key=True),
    Column("at", BigInteger, nullable=False),
    Index("declines_by_host", "host_id"),
)

# The invitations by one host of which a player was last told.
invitation_counts = Table(
    "invitation_counts",
    metadata,
    Column("player_id", Text, ForeignKey("players.id"), primary_key=True),
    Column("host_id", Text, ForeignKey("players.id"), primary_key=True),
    Column("told_at", Text, nullable=False),  # JSON: a time for each game's id.
    Index("invitation_counts_by_host", "host_id"),
)

# Table chat. It is no part of a game's log.
messages = Table(
    "messages",
    metadata,
    Column("game_key", Integer, ForeignKey("games.key"), primary_key=True),
    Column("number", Integer, primary_key=True),
    Column("player_id", Text, ForeignKey("players.id"), nullable=False),
    Column("seat", SmallInteger, nullable=False),
    Column("text", Text, nullable=False),
    Column("at", BigInteger, nullable=False),
    Column("idempotency_digest", LargeBinary),
    Column("request_digest", LargeBinary),
    Index("messages_by_player", "player_id", "at"),
    Index("messages_by_idempotency", "idempotency_digest", unique=True),
)

# A row for each player and table, for as long as the player has messages to read there.
unread = Table(
    "unread",
    metadata,
    Column("player_id", Text, ForeignKey("players.id"), primary_key=True),
    Column("game_key", Integer, ForeignKey("games.key"), primary_key=True),
    Column("read_up_to", Integer, nullable=False),
    Column("newest", Integer, nullable=False),
)

rematches = Table(
    "rematches",
    metadata,
    Column("game_key", Integer, ForeignKey("games.key"), primary_key=True),
    Column("successor_key", Integer, ForeignKey("games.key"), nullable=False),
    Index("rematches_by_successor", "successor_key"),
)

voids = Table(
    "voids",
    metadata,
    Column("game_key", Integer, ForeignKey("games.key"), primary_key=True),
    Column("reason", Text, nullable=False),
    Column("at", BigInteger, nullable=False),
)

# All that the operator has done. The subject is a player's id, or a game's.
remedies = Table(
    "remedies",
    metadata,
    Column("key", Integer, primary_key=True),
    Column("subject", Text, nullable=False),
    Column("kind", Text, nullable=False),
    Column("reason", Text, nullable=False),
    Column("at", BigInteger, nullable=False),
    Index("remedies_by_subject", "subject", "key"),
)

clubs = Table(
    "clubs",
    metadata,
    Column("key", Integer, primary_key=True),
    Column("id", Text, nullable=False),
    Column("name", Text, nullable=False),
    Column("organiser", Text, ForeignKey("players.id")),  # Null while it has no member.
    Column("rules", Text, nullable=False),
    Column("turn_seconds", Integer, nullable=False),
    Column("join_code", Text, nullable=False),
    Column("request_digest", LargeBinary, nullable=False),
    Column("idempotency_digest", LargeBinary),
    Column("format", Text, nullable=False, server_default="ladder"),
    Column("organiser_plays", Boolean, nullable=False, server_default=true()),
    Column("accept_seconds", Integer),  # Null for the time of a turn.
    Column("is_entry_open", Boolean, nullable=False, server_default=true()),
    Column("rounds_left", Integer, nullable=False, server_default="0"),
    Index("clubs_by_id", "id", unique=True),
    Index("clubs_by_idempotency", "idempotency_digest", unique=True),
)

memberships = Table(
    "memberships",
    metadata,
    Column("key", Integer, primary_key=True),
    Column("club_key", Integer, ForeignKey("clubs.key"), nullable=False),
    Column("player_id", Text, ForeignKey("players.id"), nullable=False),
    Column("joined_at", BigInteger, nullable=False),
    Column("is_provisional", Boolean, nullable=False, server_default=false()),
    Index("memberships_by_club", "club_key", "player_id", unique=True),
    Index("memberships_by_player", "player_id", "club_key"),
)

rounds = Table(
    "rounds",
    metadata,
    Column("club_key", Integer, ForeignKey("clubs.key"), primary_key=True),
    Column("number", Integer, primary_key=True),
    Column("games", Text, nullable=False),  # The ids of the round's games.
    Column("idempotency_digest", LargeBinary),
    Column("request_digest", LargeBinary),
    # JSON: each table's invited players by seat, with null for a bot.
    Column("seating", Text, nullable=False, server_default="[]"),
    Column("due_at", BigInteger),  # When the scheduler next looks.
    Index("rounds_by_due_at", "due_at", **_only_where("due_at IS NOT NULL")),
    Index("rounds_by_idempotency", "idempotency_digest", unique=True),
)

club_games = Table(
    "club_games",
    metadata,
    Column("game_key", Integer, ForeignKey("games.key"), primary_key=True),
    Column("club_key", Integer, ForeignKey("clubs.key"), nullable=False),
    Column("game_id", Text, ForeignKey("games.id"), nullable=False),
    Column("people", Text, nullable=False),  # The players who are seated or invited.
    Column("ended_at", BigInteger),
    Column("round", Integer),
    Column("is_struck", Boolean, nullable=False, server_default=false()),
    Index("club_games_by_club", "club_key", "game_key"),
    Index("club_games_open", "club_key", "game_key", **_only_where("ended_at IS NULL")),
    Index("club_games_struck", "club_key", **_only_where("is_struck")),
)

# Triggers keep it append-only. It is the only source of standings.
ledger = Table(
    "ledger",
    metadata,
    Column("club_key", Integer, ForeignKey("clubs.key"), primary_key=True),
    Column("number", Integer, primary_key=True),
    Column("game_id", Text, ForeignKey("games.id"), nullable=False),
    Column("entry", Text, nullable=False),  # JSON, as it is served.
)

# These are no columns of `clubs`, because a club is locked before its games, and this after them.
ledger_heads = Table(
    "ledger_heads",
    metadata,
    Column("club_key", Integer, ForeignKey("clubs.key"), primary_key=True),
    Column("length", Integer, nullable=False),
    Column("hash", Text, nullable=False),
)

# Standings as they were at some length of the ledger: see `app.clubs.standings`.
checkpoints = Table(
    "checkpoints",
    metadata,
    Column("club_key", Integer, ForeignKey("clubs.key"), primary_key=True),
    Column("since", BigInteger, primary_key=True),
    Column("up_to", BigInteger, nullable=False),
    Column("length", Integer, nullable=False),
    Column("saved_at", BigInteger, nullable=False),
    Column("totals", Text, nullable=False),
    Column("history", Text, nullable=False),
)

# When a server last showed that it could write. A gap is an outage.
heartbeat = Table(
    "heartbeat",
    metadata,
    Column("key", SmallInteger, primary_key=True, autoincrement=False),
    Column("at", BigInteger, nullable=False),
)

outages = Table(
    "outages",
    metadata,
    Column("began_at", BigInteger, primary_key=True, autoincrement=False),
    Column("ended_at", BigInteger, nullable=False),
    Index("outages_by_end", "ended_at"),
)

notices = Table(
    "notices",
    metadata,
    Column("id", Text, primary_key=True),
    Column("player_id", Text, ForeignKey("players.id"), nullable=False),
    Column("type", Text, nullable=False),
    Column("at", BigInteger, nullable=False),
    Column("game_id", Text, ForeignKey("games.id")),  # Null if it is about a club.
    Column("version", Integer, nullable=False),
    Column("status", Text, nullable=False),
    Column("written_at", BigInteger, nullable=False),
    Column("position", BigInteger),  # Null until the feed is next read.
    Column("still_at", Integer),  # The last version at which a `your_turn` was seen to hold.
    Column("club_id", Text),
    Column("member_id", Text),
    Index("notices_by_member", "member_id", **_only_where("member_id IS NOT NULL")),
    Index("notices_by_age", "written_at"),
    Index("notices_by_player", "player_id", "position"),
    Index(
        "notices_of_turns",
        "player_id",
        "game_id",
        "still_at",
        **_only_where("still_at IS NOT NULL"),
    ),
)

# A feed that has been read. Its notices have the positions above `floor`, up to `head`.
feeds = Table(
    "feeds",
    metadata,
    Column("player_id", Text, ForeignKey("players.id"), primary_key=True),
    Column("floor", BigInteger, nullable=False),
    Column("head", BigInteger, nullable=False),
)

# Webhooks and push subscriptions. The `format` of a subscription is `push`.
receivers = Table(
    "receivers",
    metadata,
    Column("key", Integer, primary_key=True),
    Column("player_id", Text, ForeignKey("players.id"), nullable=False),
    # The token that set it. Null for a webhook that was set before this was recorded.
    Column("token_id", Text),
    Column("format", Text, nullable=False),
    Column("url", Text, nullable=False),
    # Receivers with the same value share a rate limit: see `app.notices.store.receivers`.
    Column("destination", Text, nullable=False),
    Column("secret", Text, nullable=False),
    Column("public_key", Text),  # Only for a push subscription.
    Column("types", Text),  # Only for a webhook. A push subscription gets every type.
    Column("site", Text, nullable=False),  # The server's address as its owner used it.
    Column("last_at", BigInteger),
    Column("last_status", SmallInteger),
    Column("last_error", Text),
    Column("disabled_at", BigInteger),  # When it responded that it is gone.
    Column("paused_until", BigInteger),
    Column("language", Text, nullable=False, server_default="en"),  # Only chat lines depend on it.
    # A `play` token's webhook, which is apart from the player's own.
    Column("belongs_to_app", Boolean, nullable=False, server_default=false()),
    Index("receivers_by_player", "player_id"),
    Index("receivers_by_destination", "destination"),
    _goes_with_its_token(),
)

outbox = Table(
    "outbox",
    metadata,
    Column("id", Text, primary_key=True),
    Column(
        "receiver_key", Integer, ForeignKey("receivers.key", ondelete="CASCADE"), nullable=False
    ),
    Column("body", Text, nullable=False),
    Column("created_at", BigInteger, nullable=False),
    Column("due_at", BigInteger, nullable=False),
    Column("attempts", SmallInteger, nullable=False),
    Column("turn_in", Integer, ForeignKey("games.key")),  # The game, if the notice is of a turn.
    Index("outbox_by_due_at", "due_at"),
    Index("outbox_by_receiver", "receiver_key"),
)

push_keys = Table(
    "push_keys",
    metadata,
    Column("key", SmallInteger, primary_key=True, autoincrement=False),
    Column("private_key", LargeBinary, nullable=False),
)

# Rows that are written only to see that a write commits.
probes = Table(
    "probes",
    metadata,
    Column("key", SmallInteger, primary_key=True, autoincrement=False),
    Column("filler", LargeBinary),
)

signing_keys = Table(
    "signing_keys",
    metadata,
    Column("key", Integer, primary_key=True),
    Column("public_key", Text, nullable=False),
    Column("created_at", BigInteger, nullable=False),
    # Both are null for a key that the operator keeps. At most one key is generated.
    Column("private_key", LargeBinary),
    Column("is_generated", Boolean),
    Index("signing_keys_by_public_key", "public_key", unique=True),
    Index("signing_keys_one_generated", "is_generated", unique=True),
)
