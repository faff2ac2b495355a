"""Responses that skip their schemas must be exactly what the schemas would dump."""

import pytest
from marshmallow import Schema

from app.api.schemas.events import EFFECT, EVENT, EventListSchema
from app.api.schemas.players import PlayerSchema
from app.api.schemas.records import GameRecordSchema
from app.api.schemas.views import ViewPageSchema, ViewSchema
from sevens.engine.times import DAY, format_time
from tests.support.client import Table
from tests.support.clubs import Club
from tests.support.vectors import RECORDS


def served_unchanged_by(schema: type[Schema], reader, path):
    served = reader.get(path).ok
    assert schema().dump(served) == served
    return served


@pytest.mark.parametrize("rules", [{}, {"seats": 5, "must_play": True, "passes": None}])
def test_the_schemas_dump_a_game_as_it_is_served_in_play_and_afterwards(clock, api, rules):
    table = Table(api, people=1, rules={"deals": 1} | rules)
    player = table.players[0]
    assert player.put(f"{table.path}/plan", deal=1, cards=["7D"]).ok
    assert player.put("/v1/me/away", until=format_time(clock.now + DAY)).ok
    playing = served_unchanged_by(ViewSchema, player, table.path)
    assert playing["you"]["plan"] and playing["seats"][0]["away_until"]
    table.finish()
    assert served_unchanged_by(ViewSchema, api, table.path)["results"]
    past = served_unchanged_by(ViewSchema, player, f"{table.path}?at={playing['version']}")
    assert past["seats"][0]["hand"]
    assert served_unchanged_by(ViewPageSchema, player, "/v1/me/games")["items"]
    assert served_unchanged_by(EventListSchema, api, f"{table.path}/events")["items"]
    assert served_unchanged_by(GameRecordSchema, api, f"{table.path}/record")["events"]


def test_the_view_schema_dumps_a_games_metadata_as_it_is_served(api, service):
    club = Club(api, 2)
    path = club.organiser.new_game(club=club.id, invite=[club.members[1].id])
    service.remedies.set_void(path.rpartition("/")[2], True, "Collusion")
    view = served_unchanged_by(ViewSchema, api, path)
    assert view["club"] and view["void"] and view["seats"][0]["reserved_for"]


def test_the_schemas_dump_every_kind_of_event_and_effect_as_it_is_hashed():
    events = [event for record in RECORDS.values() for event in record["events"]]
    assert EventListSchema().dump({"items": events, "version": 1})["items"] == events
    assert {event["type"] for event in events} == set(EVENT.schemas)
    assert {each["type"] for event in events for each in event["effects"]} == set(EFFECT.schemas)


def test_an_object_without_a_required_field_is_an_error_and_not_a_shorter_response():
    with pytest.raises(AttributeError, match="PlayerSchema found no name"):
        PlayerSchema().dump({"id": "x"})
