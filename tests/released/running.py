"""Runs a `sevens` program, for the recorder and the tests alike."""

import os
import sqlite3
import subprocess
import time
from contextlib import closing
from pathlib import Path

import psycopg

from tests.support.server import SEVENS, Server, environment, sevens

HERE = Path(__file__).parent
# Servers take the time from Postgres, where this function comes before the built-in one.
_SHIFTED_CLOCK = """
    CREATE SCHEMA IF NOT EXISTS shifted;
    CREATE OR REPLACE FUNCTION shifted.clock_timestamp() RETURNS timestamptz LANGUAGE sql
    AS 'SELECT pg_catalog.clock_timestamp() + make_interval(secs => {})'
"""


def server_at(moment, url, program=SEVENS):
    """A server whose clock starts at `moment`, so that today's date decides no deadline."""
    return Server(url, program=[program], **settings_at(moment, url))


def settings_at(moment, url):
    """The environment in which a program takes it to be `moment` now."""
    paths = filter(None, [str(HERE / "clock"), os.environ.get("PYTHONPATH")])
    shift = int(moment.timestamp() * 1e9) - time.time_ns()
    if url.startswith("postgres"):
        execute(url, _SHIFTED_CLOCK.format(shift / 1e9))
    return {
        "PYTHONPATH": os.pathsep.join(paths),
        "CLOCK_SHIFT_NS": str(shift),
        "PGOPTIONS": "-c search_path=public,shifted,pg_catalog",
        "SEVENS_WEBHOOK_ALLOW_PRIVATE": "1",
    }


def execute(url, statement):
    """Runs SQL on a database of any release, and gives its rows if it has any."""
    file = url.removeprefix("sqlite:///")
    connecting = psycopg.connect(url) if file == url else sqlite3.connect(file)
    with closing(connecting) as connection:
        cursor = connection.execute(statement)
        rows = cursor.fetchall() if cursor.description else None
        connection.commit()
        return rows


def run(*arguments, url="sqlite://", program=SEVENS, **settings):
    if program == SEVENS:
        return sevens(url, *arguments, **settings)
    command = [program, *map(str, arguments)]
    return subprocess.run(
        command, env=environment(url, **settings), capture_output=True, timeout=60
    )


def output(*arguments, **options):
    """The bytes printed by a command that must succeed."""
    done = run(*arguments, **options)
    assert done.returncode == 0, (done.stdout + done.stderr).decode()
    return done.stdout


def play_until(is_done, game, players, only_passes=None):
    """Each player plays a card if they can, except the one who `only_passes`."""
    by_id = {player.id: player for player in players}
    view = players[0].get(game).ok
    while not is_done(view):
        seat = view["seats"][view["turn"]]
        if seat["bot"] or seat["resigned"]:
            # The API does not promise that a bot's move is in the response already.
            version = view["version"]
            view = players[0].get(f"{game}?after={version}&wait=30").ok
            assert view["version"] > version, "a bot did not move"
            continue
        player = by_id[seat["player"]["id"]]
        playable = player.get(game).ok["you"]["playable"]
        if playable and player is not only_passes:
            view = player.post(f"{game}/play", card=playable[0], version=view["version"]).ok
        else:
            view = player.post(f"{game}/pass", version=view["version"]).ok
    return view


def is_finished(view):
    return view["status"] == "finished"


def events(client, game, after=0):
    return client.get(f"{game}/events?after={after}").ok["items"]


def kinds(log):
    """Such as ("passed", "clock")."""
    return [(event["type"], event.get("by")) for event in log]
