"""Shuffles and whole games made by a separate implementation of the rules."""

import json
from pathlib import Path

from app.common.settings import Settings
from app.games.transaction import DrawnGame
from app.players.store import players
from app.wiring import Service
from sevens.engine.codecs import codec_named_in
from sevens.engine.replay import replay

_STANDARD, _HOUSE = (
    json.loads((Path(__file__).parents[1] / "data" / name).read_text("utf-8"))
    for name in ("vectors.json", "house-rules-vectors.json")
)

SHUFFLES, HOUSE_SHUFFLES = _STANDARD["shuffles"], _HOUSE["shuffles"]
STANDARD_RECORDS, HOUSE_RECORDS = _STANDARD["records"], _HOUSE["records"]
RECORDS = STANDARD_RECORDS | HOUSE_RECORDS


def events_of(record):
    return list(map(codec_named_in(record["events"][0]).read_event, record["events"]))


def secrets_of(record):
    """The secrets that a record's ended deals reveal, by deal."""
    return {
        effect["deal"]: effect["secret"]
        for event in record["events"]
        for effect in event["effects"]
        if effect["type"] == "deal_ended"
    }


def store_record(database, record):
    """Put an ended game into a database, with its players."""
    log = events_of(record)
    secrets = secrets_of(record)
    game = replay(log, secrets)
    with Service(database, Settings("")).repository.transaction() as transaction:
        for player in {game.created.host, *record["players"]}:
            if not players.player(transaction.connection, player):
                name = record["players"].get(player, "Host")
                players.add_player(transaction.connection, players.Player(player, name, 0))
        assert transaction.create(DrawnGame(game, log, secrets))
