"""Clubs as JSON, alike in the API and in an export."""

from collections.abc import Mapping

from app.clubs.standings import Standing
from app.clubs.store.clubs import Club, Member
from sevens.engine.events import Json
from sevens.engine.times import format_time


def describe_club(club: Club) -> Json:
    """Without its join code."""
    return {
        name: getattr(club, name) for name in ("id", "name", "organiser", "rules", "turn_seconds")
    }


def describe_member(member: Member) -> Json:
    return {"id": member.id, "name": member.name, "joined_at": format_time(member.joined_at)}


def describe_standing(standing: Standing, names: Mapping[str, str]) -> Json:
    totals = standing.totals
    return {
        "player": {"id": standing.player, "name": names.get(standing.player, "")},
        "games": totals.games,
        "wins": totals.wins,
        "mean_place": totals.places / totals.games,
        "mean_penalty": totals.penalties / totals.deals,
        "rating": totals.rating,
        "mu": totals.mu,
        "sigma": totals.sigma,
    }
