"""Clubs, with their members, rounds and standings."""

from typing import Any

from flask import Response, url_for

from app.api.blueprint import Blueprint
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
    RatingHistorySchema,
    RoundSchema,
    StandingPageSchema,
)
from app.api.schemas.queries import (
    GamesQuerySchema,
    IdempotencySchema,
    PageQuerySchema,
    SeasonQuerySchema,
    StandingsQuerySchema,
)
from app.api.schemas.views import ViewPageSchema
from app.api.views import page_response
from app.clubs.membership import Edit, NewClub
from app.clubs.standings import Season, with_names
from app.clubs.store.clubs import Club, Round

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
    """Rename a club, hand it over, or draw a new join code."""
    club = service().membership.edit(club_id, current_player(), edit)
    return _for_caller(club, is_member=True)


@blueprint.post("/clubs/<club_id>/join")
@full_token_required
@blueprint.arguments(JoinCodeSchema)
@blueprint.response(200, ClubSchema)
@may_raise("club_full")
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
@blueprint.no_body
@blueprint.arguments(IdempotencySchema, location="headers")
@blueprint.response(201, RoundSchema)
@may_raise("not_organiser", "everyone_away")
def start_round(headers: dict[str, str], club_id: str) -> Round:
    """Invite every member who is not away to a table. The organiser hosts them all."""
    key = headers.get("key")
    made, is_new = service().rounds.start(club_id, current_player(), key, check_quota)
    count_against_quota(len(made.games) if is_new else 0)
    return made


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
def list_standings(query: dict[str, Any], club_id: str) -> dict[str, Any]:
    """Get a club's standings, over its finished games that had at least two people."""
    rows, names, cursor = service().standings.page(_season(club_id, query), query["page"])
    return {"items": with_names(rows, names), "next": cursor}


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
    may_see_code = is_member and known and known.scope == "all"
    return club._asdict() | {"visible_join_code": club.join_code if may_see_code else None}
