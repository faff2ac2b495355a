"""Reads clubs out of the database, with their members, rounds and standings."""

from collections.abc import Iterator
from typing import NamedTuple

from app.clubs.membership import MOST_MEMBERS
from app.clubs.standings import add_all, from_the_start
from app.clubs.store import clubs, rounds
from app.clubs.store.clubs import Club, Member
from app.clubs.store.rounds import Round
from app.clubs.tally import Tally
from app.db.database import Database
from app.players.store.players import names
from sevens.engine.events import Json
from sevens.seasons.standings import as_document, ranked


class Exported(NamedTuple):
    club: Club
    members: list[Member]
    rounds: list[Round]
    standings: list[Json]


def export_clubs(database: Database, only: str | None) -> Iterator[Exported]:
    with database.connect() as connection:
        chosen = [club for club in clubs.all_clubs(connection) if only in (None, club.id)]
    for club in chosen:
        with database.consistent_read() as connection:
            members = clubs.members(connection, club.key, None, MOST_MEMBERS)
            played = rounds.page(connection, club.key, None, rounds.count(connection, club.key))
            results = from_the_start(connection, club.key, 0).results
            totals = add_all(Tally({}, None), club, results).totals
            named = names(connection, totals)
        standings = [as_document(each, named) for each in ranked(totals, club.format, club.seats)]
        yield Exported(club, members[::-1], played[::-1], standings)
