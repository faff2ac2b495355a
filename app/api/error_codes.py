"""Every `code` that an ApiError may have, with its HTTP status and its meaning."""

from typing import NamedTuple


class ErrorCode(NamedTuple):
    status: int
    meaning: str


CODES = {
    "malformed_json": ErrorCode(400, "The body is not JSON."),
    "malformed_request": ErrorCode(400, "The request is not HTTP that this server can read."),
    "unauthorized": ErrorCode(401, "The token is missing or not valid."),
    "not_seated": ErrorCode(403, "The caller has no seat in this game."),
    "not_host": ErrorCode(403, "The caller did not create this game."),
    "not_member": ErrorCode(403, "The caller is not a member of this club."),
    "not_organiser": ErrorCode(403, "The caller is not this club's organiser."),
    "forbidden": ErrorCode(403, "The token's scope does not allow this."),
    "not_found": ErrorCode(404, "There is nothing with this id, or at this path."),
    "method_not_allowed": ErrorCode(405, "The path does not take this method."),
    "stale_version": ErrorCode(409, "The game is at another version, given as `version`."),
    "not_your_turn": ErrorCode(409, "Another seat is on turn."),
    "game_not_playing": ErrorCode(409, "The game has not begun, or is over."),
    "game_not_waiting": ErrorCode(409, "The game has begun, was cancelled, or seats nobody else."),
    "game_not_finished": ErrorCode(409, "The game has not been played to its end."),
    "deal_not_ended": ErrorCode(409, "The deal is open, or was never begun."),
    "seat_taken": ErrorCode(409, "Somebody else has this seat, or the caller may not take one."),
    "already_joined": ErrorCode(409, "The caller joined with another seat or entropy."),
    "resigned": ErrorCode(409, "The caller has resigned."),
    "card_not_in_hand": ErrorCode(409, "The caller does not hold this card."),
    "card_not_playable": ErrorCode(409, "The table does not take this card yet."),
    "must_play": ErrorCode(409, "Under this game's rules, nobody chooses to pass."),
    "wrong_deal": ErrorCode(409, "The plan is not for the current deal."),
    "last_token": ErrorCode(409, "A player's only token of scope `all` cannot be revoked."),
    "entry_closed": ErrorCode(409, "The club's organiser has closed it to new members."),
    "league_table": ErrorCode(409, "Nobody can leave, rearrange or cancel a league's table."),
    "club_full": ErrorCode(409, "The club has 200 members."),
    "everyone_away": ErrorCode(409, "Every member of the club is away."),
    "cursor_expired": ErrorCode(410, "Notices may be missing after this cursor."),
    "too_large": ErrorCode(413, "The body is over 64 KB."),
    "uri_too_long": ErrorCode(414, "The path and query are over 4,094 bytes."),
    "invalid_request": ErrorCode(422, "A field is wrong; `errors` says which and why."),
    "rate_limited": ErrorCode(429, "A limit was reached. Try again after `Retry-After` seconds."),
    "headers_too_large": ErrorCode(431, "There are over 100 headers, or one is over 8,190 bytes."),
    "internal_error": ErrorCode(500, "The server failed. The request is safe to send again."),
    "unavailable": ErrorCode(503, "The database cannot do this now, or the server is overloaded."),
}
