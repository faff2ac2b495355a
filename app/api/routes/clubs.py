"""Clubs, with their members, rounds and standings."""

from typing import Any

import orjson
from flask import Response, url_for

from app.api.blueprint import Blueprint
from app.api.caching import compressible_response
from app.api.context import (
    check_quota,
    count_against_quota,
    current_player,
    full_token_required,
    reader,
    service,
    token_required,
)
from app.api.problems import may_raise
from app.api.request import this_request
from app.api.schemas.clubs import (
    ClubEditSchema,
    ClubPageSchema,
    ClubSchema,
    JoinCodeSchema,
    MemberPageSchema,
    NewClubSchema,
    NewRoundsSchema,
    RatingHistorySchema,
    RoundPageSchema,
    RoundSchema,
    StandingPageSchema,
)
from app.api.schemas.ledgers import LedgerQuerySchema, LedgerSchema
from app.api.schemas.queries import (
    GamesQuerySchema,
    IdempotencySchema,
    PageQuerySchema,
    SeasonQuerySchema,
    StandingsQuerySchema,
)
from app.api.schemas.views import ViewPageSchema, ViewSchema
from app.api.views import page_response, view_response
from app.clubs.membership import Edit, NewClub
from app.clubs.rounds import RoundInPlay
from app.clubs.standings import Season, StandingsPage
from app.clubs.store.clubs import Club
from app.clubs.store.rounds import Round
from sevens.seasons.ledger import FORMAT

blueprint = Blueprint("clubs", __name__, url_prefix="/v1", description="Groups that play together.")

_LOCATION = {"Location": {"description": "The club's URL.", "schema": {"type": "string"}}}


@blueprint.post("/clubs")
@full_token_required
@blueprint.arguments(NewClubSchema)
@blueprint.arguments(IdempotencySchema, location="headers")
@blueprint.response(201, ClubSchema, headers=_LOCATION)
@may_raise("not_member")
def create_club(wanted: NewClub, headers: dict[str, str]) -> tuple[dict[str, Any], dict[str, str]]:
    """Create a club, as its organiser and first member."""
    key = headers.get("key")
    club, is_new = service().membership.found(current_player(), wanted, key, check_quota)
    count_against_quota(is_new)
    location = url_for("clubs.get_club", club_id=club.id)
    return _for_caller(club, is_member=True), {"Location": location}


@blueprint.get("/me/clubs")
@token_required
@blueprint.arguments(PageQuerySchema, location="query")
@blueprint.response(200, ClubPageSchema)
def list_my_clubs(query: dict[str, Any]) -> dict[str, Any]:
    """List the caller's clubs."""
    found, cursor = service().membership.clubs_of(current_player(), query["page"])
    return {"items": [_for_caller(club, is_member=True) for club in found], "next": cursor}


@blueprint.get("/clubs/<club_id>")
@blueprint.response(200, ClubSchema)
def get_club(club_id: str) -> dict[str, Any]:
    """Get a club."""
    return _for_caller(*service().membership.read(club_id, reader()))


@blueprint.patch("/clubs/<club_id>")
@full_token_required
@blueprint.arguments(ClubEditSchema)
@blueprint.response(200, ClubSchema)
@may_raise("not_organiser")
def edit_club(edit: Edit, club_id: str) -> dict[str, Any]:
    """Rename a club, hand it over, open or close entry, or draw a new join code."""
    club = service().membership.edit(club_id, current_player(), edit)
    return _for_caller(club, is_member=True)


@blueprint.post("/clubs/<club_id>/join")
@full_token_required
@blueprint.arguments(JoinCodeSchema)
@blueprint.response(200, ClubSchema)
@may_raise("club_full", "entry_closed")
def join_club(body: dict[str, str], club_id: str) -> dict[str, Any]:
    """Join a club by its code."""
    club = service().membership.join(club_id, current_player(), body["join_code"])
    return _for_caller(club, is_member=True)


@blueprint.post("/clubs/<club_id>/leave")
@full_token_required
@blueprint.no_body
@blueprint.response(200, ClubSchema)
def leave_club(club_id: str) -> dict[str, Any]:
    """Leave a club. If the organiser leaves, the earliest member takes over."""
    club = service().membership.leave(club_id, current_player())
    return _for_caller(club, is_member=False)


@blueprint.get("/clubs/<club_id>/members")
@blueprint.arguments(PageQuerySchema, location="query")
@blueprint.response(200, MemberPageSchema)
def list_members(query: dict[str, Any], club_id: str) -> dict[str, Any]:
    """List a club's members."""
    members, cursor = service().membership.members(club_id, query["page"])
    return {"items": members, "next": cursor}


@blueprint.delete("/clubs/<club_id>/members/<player_id>")
@full_token_required
@blueprint.no_body
@blueprint.response(200, ClubSchema)
@may_raise("not_organiser")
def remove_member(club_id: str, player_id: str) -> dict[str, Any]:
    """Remove a member, and draw a new join code."""
    club = service().membership.remove(club_id, current_player(), player_id)
    return _for_caller(club, is_member=player_id != current_player())


@blueprint.post("/clubs/<club_id>/rounds")
@full_token_required
@blueprint.arguments(NewRoundsSchema, required=False)
@blueprint.arguments(IdempotencySchema, location="headers")
@blueprint.response(201, RoundSchema)
@may_raise("not_organiser", "everyone_away")
def start_round(body: dict[str, int], headers: dict[str, str], club_id: str) -> Round:
    """Invite every member who is not away to a table. The organiser hosts them all."""
    count, key = body["count"], headers.get("key")
    made, is_new = service().rounds.start(club_id, current_player(), count, key, check_quota)
    count_against_quota(count * len(made.games) if is_new else 0)
    return made


@blueprint.delete("/clubs/<club_id>/rounds")
@full_token_required
@blueprint.no_body
@blueprint.response(200, ClubSchema)
@may_raise("not_organiser")
def stop_rounds(club_id: str) -> dict[str, Any]:
    """Start no more rounds. The one in play goes on."""
    return _for_caller(service().rounds.stop(club_id, current_player()), is_member=True)


@blueprint.get("/clubs/<club_id>/rounds")
@token_required
@blueprint.arguments(PageQuerySchema, location="query")
@blueprint.response(200, RoundPageSchema)
@may_raise("not_member")
def list_rounds(query: dict[str, Any], club_id: str) -> dict[str, Any]:
    """List a club's rounds, and whom each table waits for, for its members."""
    club, found, cursor = service().rounds.page(club_id, current_player(), query["page"])
    return {"items": [_described(club, each) for each in found], "next": cursor}


@blueprint.put("/clubs/<club_id>/strikes/<game_id>")
@full_token_required
@blueprint.no_body
@blueprint.response(200, ViewSchema)
@may_raise("not_organiser", "game_not_finished")
def strike_game(club_id: str, game_id: str) -> Response:
    """Strike a finished game from the standings. Its view and the ledger show that."""
    return view_response(service().club_games.set_struck(club_id, current_player(), game_id, True))


@blueprint.delete("/clubs/<club_id>/strikes/<game_id>")
@full_token_required
@blueprint.no_body
@blueprint.response(200, ViewSchema)
@may_raise("not_organiser", "game_not_finished")
def unstrike_game(club_id: str, game_id: str) -> Response:
    """Let a struck game count again."""
    return view_response(service().club_games.set_struck(club_id, current_player(), game_id, False))


@blueprint.get("/clubs/<club_id>/games")
@token_required
@blueprint.arguments(GamesQuerySchema, location="query")
@blueprint.conditional_response(ViewPageSchema)
@may_raise("not_member")
def list_club_games(query: dict[str, Any], club_id: str) -> Response:
    """List a club's games, for its members."""
    filters = query.get("status"), query["ruleset"]
    page = service().club_games.page(club_id, current_player(), *filters, query["page"])
    return page_response(page)


@blueprint.get("/clubs/<club_id>/standings")
@blueprint.arguments(StandingsQuerySchema, location="query")
@blueprint.response(200, StandingPageSchema)
def list_standings(query: dict[str, Any], club_id: str) -> StandingsPage:
    """Get a club's standings."""
    return service().standings.page(_season(club_id, query), query["page"])


@blueprint.get("/clubs/<club_id>/ledger")
@blueprint.arguments(LedgerQuerySchema, location="query")
@blueprint.conditional_response(LedgerSchema)
def get_ledger(query: dict[str, int], club_id: str) -> Response:
    """Get the signed list of a club's results, voids and strikes, for `sevens verify --ledger`."""
    head, entries, following = service().ledgers.page(club_id, query["after"])
    # The entries go out as they are stored, since their hashes cover their exact content.
    items = list(map(orjson.Fragment, entries))
    page = {"format": FORMAT, "head": head, "items": items, "next": following}
    return compressible_response(orjson.dumps(page, option=orjson.OPT_APPEND_NEWLINE), "no-cache")


@blueprint.get("/clubs/<club_id>/ratings")
@blueprint.arguments(SeasonQuerySchema, location="query")
@blueprint.response(200, RatingHistorySchema)
def get_rating_history(query: dict[str, Any], club_id: str) -> dict[str, Any]:
    """Get how a club's ratings have moved."""
    points = service().standings.history(_season(club_id, query))
    return {"items": [{"at": at, "ratings": ratings} for at, ratings in points]}


def _season(club_id: str, query: dict[str, Any]) -> Season:
    return Season(club_id, query.get("since", 0), reader())


def _for_caller(club: Club, is_member: bool) -> dict[str, Any]:
    # A `play` token does not get the join code, since a third party could let anybody in with it.
    known = this_request().caller
    may_see_code = (
        is_member
        and known
        and known.scope == "all"
        and (club.format == "ladder" or known.player_id == club.organiser)
    )
    return club._asdict() | {
        "seconds_to_accept": club.seconds_to_accept,
        "is_member": is_member,
        "visible_join_code": club.join_code if may_see_code else None,
    }


def _described(club: Club, found: RoundInPlay) -> dict[str, Any]:
    tables: dict[str, dict[str, Any]] = {
        game: {"game": game, "status": status, "waiting_for": [], "accept_by": None}
        for game, status in found.statuses.items()
    }
    for loaded in found.open_games:
        awaited = filter(None, [*loaded.reservations, loaded.game.player_on_turn])
        tables[loaded.game.id] |= {
            "waiting_for": [{"id": each, "name": loaded.profiles[each].name} for each in awaited],
            "accept_by": service().round_scheduler.accept_by(club, loaded),
        }
    status = next((s for s in ("waiting", "playing") if s in found.statuses.values()), "ended")
    return found.round._asdict() | {"status": status, "tables": list(tables.values())}
