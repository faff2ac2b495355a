"""Has a release write the fixtures that every later one must open.

    python -m tests.released.record PATH/TO/sevens tests/released/COMMIT

Run it once, when the release is made. A folder is never recorded again, or edited.
"""

import argparse
import json
import re
import sqlite3
import subprocess
import tempfile
from contextlib import closing
from datetime import UTC, datetime, timedelta
from functools import partial
from pathlib import Path

import yaml

from tests.released.club_story import ClubStory
from tests.released.running import (
    events,
    execute,
    is_finished,
    kinds,
    output,
    play_until,
    server_at,
    settings_at,
)
from tests.support.client import Client
from tests.support.postgres import throwaway_postgres
from tests.support.receiver import Receiver
from tests.support.server import Server, eventually

START = datetime(2025, 1, 1, tzinfo=UTC)
END = START + timedelta(days=15)
FORMATS = ("ndjson", "csv", "results", "events", "clubs")
NAMES = {"host": "Aiko", "guest": "Zoë 七並べ 🂧", "third": '=Bo, "B"', "erased": "Dana"}
KEYED = {
    "cancelled": {},
    "waiting": {
        "rules": {"deals": 1, "passes": 5, "chips": [10, 0, -4, -6]},
        "turn_seconds": 86400,
        "bots": ["random"],
        "listed": True,
    },
}
EVERY_KIND = {
    *(("created", None), ("joined", None), ("left", "player"), ("left", "host")),
    *(("cancelled", "host"), ("cancelled", "clock"), ("resigned", "player"), ("resigned", "clock")),
    *(("played", "player"), ("played", "plan"), ("played", "bot")),
    *(("passed", "player"), ("passed", "clock")),
}


class Story:
    """What some players do in 15 days. Each public method is one run of the server."""

    def __init__(self):
        self.players, self.games, self.receipts = {}, {}, []

    def first_day(self, api):
        self.players = {role: api.new_player(name) for role, name in NAMES.items()}
        self._game("abandoned", ["guest"])
        self._game("timed_out", ["third"], bots=["steady"] * 3, rules={"deals": 1})

    def fifth_day(self, api):
        self._come_back(api, timed_out=("passed", "clock"))
        self._game("late_once", ["third"], bots=["steady"] * 3, rules={"deals": 1})

    def last_day(self, api, receiver, operator):
        self._come_back(
            api,
            timed_out=("resigned", "clock"),
            late_once=("passed", "clock"),
            abandoned=("cancelled", "clock"),
        )
        host, guest, third, erased = everyone = list(self.players.values())

        game = self._game("finished", NAMES, rules={"deals": 1, "passes": 2}, listed=True)
        play_until(lambda view: view["seats"][2]["state"] == "forfeited", game, everyone, third)
        self.receipts.append(api.get(f"{game}/receipt").ok)
        assert guest.post(f"{game}/resign").ok
        view = host.get(game).ok
        assert host.put(f"{game}/plan", deal=1, cards=view["you"]["hand"]).ok
        play_until(is_finished, game, everyone)

        waiting = self._game("waiting", ["host", "guest"], **KEYED["waiting"])
        assert guest.post(f"{waiting}/leave").ok
        assert host.put(f"{waiting}/seats/1", bot="steady").ok
        assert host.delete(f"{waiting}/seats/1").ok

        # Nobody here is a bot, so that playing on goes the same way each time.
        self.players["fourth"] = api.new_player("Eli")
        seated = ["host", "guest", "third", "fourth"]
        game = self._game("planned", seated, rules={"deals": 2, "passes": 9}, listed=True)
        planner = seated[(api.get(game).ok["turn"] + 1) % 4]
        hand = self.players[planner].get(game).ok["you"]["hand"]
        assert (
            self.players[planner].put(f"{game}/plan", deal=1, cards=hand[::-1], otherwise="pass").ok
        )

        rules = {"deals": 2, "passes": 9}
        game = self._game("running", ["host", "guest", "erased"], bots=["random"], rules=rules)
        play_until(lambda view: view["deal"] == 2, game, everyone)
        assert erased.delete("/v1/me").status == 204
        del self.players["erased"]

        secret = host.put("/v1/me/webhook", url=receiver.url).ok["secret"]
        since = api.get(game).ok["version"]
        play_until(lambda view: view["version"] > since and view["turn"] == 0, game, everyone)
        assert host.post(self._game("cancelled", ["host"], **KEYED["cancelled"]) + "/cancel").ok

        phone, lost = (host.post("/v1/me/tokens", label=label).ok for label in ("Phone", "Lost"))
        assert host.delete(f"/v1/me/tokens/{lost['id']}").status == 204

        self.club_story = ClubStory(self, api, operator)
        club_facts = self.club_story.tell(END, receiver)

        self.receipts += [api.get(f"{game}/receipt").ok for game in self.games.values()]
        return club_facts | {
            "at": END.isoformat(),
            "players": {role: {"id": p.id, "token": p.token} for role, p in self.players.items()},
            "games": self.games,
            "planner": planner,
            "second_token": phone["token"],
            "dead_tokens": {"revoked": lost["token"], "erased": erased.token},
            "idempotency_keys": KEYED,
            "key": api.get("/v1/keys").ok["items"][0]["key"],
            "webhook_secret": secret,
            "notices": _undelivered_notices(host, receiver),
        }

    def responses(self, api):
        """Read everything as every reader, except events and records, which the export holds."""
        asked = [(None, "/v1/keys"), ("host", "/v1/me/tokens"), (None, "/v1/games?limit=2")]
        asked.append((None, "/v1/games?limit=2&cursor=" + api.get(asked[-1][1]).ok["next"]))
        asked += [("host", "/v1/me/games?turn=mine"), ("guest", "/v1/me/games")]
        asked += self.club_story.requests()
        for role in ("host", "guest", "third", "fourth"):
            asked.append((role, self.games["planned"] + "/plan"))
        for role, player in self.players.items():
            asked += [(role, "/v1/me"), (None, f"/v1/players/{player.id}")]
        for game in self.games.values():
            view = api.get(game).ok
            seated = {seat["player"]["id"] for seat in view["seats"] if seat["player"]}
            roles = [role for role, player in self.players.items() if player.id in seated]
            asked += [(role, game) for role in (None, *roles)]
            half_way = f"{game}?at={(view['version'] + 1) // 2}"
            asked += [(next(iter(roles), None), half_way), (None, f"{game}/receipt")]
        return [
            {"reader": role, "path": path, "answer": self.players.get(role, api).get(path).ok}
            for role, path in asked
        ]

    def _game(self, name, seated, **settings):
        headers = {"Idempotency-Key": name} if name in KEYED else None
        created = self.players["host"].post("/v1/games", headers, **settings).ok
        game = self.games[name] = f"/v1/games/{created['id']}"
        for role in seated:
            assert self.players[role].post(f"{game}/join", entropy=f'{role} "\\/<&').ok
        return game

    def _come_back(self, api, **awaited):
        self.players = {role: player.at(api.target) for role, player in self.players.items()}
        eventually(
            lambda: all(kind in kinds(events(api, self.games[n])) for n, kind in awaited.items())
        )


def _undelivered_notices(player, receiver):
    def tried():
        calls = receiver.requests_to("/hook")
        return {headers["webhook-id"]: body.decode() for body, headers, _ in calls}

    pending = player.get("/v1/me/webhook").ok["pending"]
    eventually(lambda: len(tried()) == pending)
    return tried()


def record_installation(program, url, folder):
    story = Story()
    with server_at(START, url, program) as server:
        story.first_day(Client(server.url))
    # With no heartbeat, the days in between are no outage, and the turns do not get them back.
    execute(url, "DELETE FROM heartbeat")
    with server_at(START + timedelta(days=4), url, program) as server:
        story.fifth_day(Client(server.url))
    execute(url, "DELETE FROM heartbeat")
    last_day = settings_at(END, url)
    operator = partial(output, url=url, program=program, **last_day)
    with Receiver(status=503) as receiver, Server(url, program=[program], **last_day) as server:
        api = Client(server.url)
        facts = story.last_day(api, receiver, operator)
        responses = story.responses(api)
        records = [api.get(f"{game}/record").ok for game in story.games.values()]
        logs = [events(api, game) for game in story.games.values()]
        document = api.get("/openapi.json").ok

    exports = {f: output("export", "--format", f, url=url, program=program) for f in FORMATS}
    # The tests compare the API's records with the export, so the two must agree here.
    exported = {r["game"]: r for r in map(json.loads, exports["ndjson"].splitlines())}
    assert all(record.items() <= exported[record["game"]].items() for record in records)
    assert logs == [record["events"] for record in records]
    lacking = EVERY_KIND - {kind for log in logs for kind in kinds(log)}
    assert not lacking, f"These deals gave no {lacking}. Remove the folder and record again."

    folder.mkdir()
    for form, exported in exports.items():
        (folder / f"export.{form}").write_bytes(exported)
    _write(folder / "facts.json", [json.dumps(facts, indent=2)])
    _write(folder / "answers.ndjson", (json.dumps(r, separators=(",", ":")) for r in responses))
    _write(folder / "receipts.ndjson", map(json.dumps, story.receipts))
    return document


def record_sqlite(program, folder):
    with tempfile.TemporaryDirectory() as scratch:
        document = record_installation(program, f"sqlite:///{scratch}/sevens.db", folder)
        with (
            closing(sqlite3.connect(f"{scratch}/sevens.db")) as live,
            closing(sqlite3.connect(folder / "sevens.sqlite")) as backup,
        ):
            live.backup(backup)
    return document


def record_postgres(program, folder):
    with throwaway_postgres() as postgres:
        url = postgres.new_database()
        record_installation(program, url, folder)
        options = ["--no-owner", "--no-privileges", "--rows-per-insert=1000", "-N", "shifted"]
        dump = subprocess.check_output([postgres.binaries / "pg_dump", *options, url]).decode()
    # Only psql knows \restrict, and Postgres 15 does not know this timeout.
    unportable = re.compile(r"\\(un)?restrict |SET transaction_timeout")
    _write(folder / "dump.sql", (line for line in dump.splitlines() if not unportable.match(line)))


def record_help(program, folder, *command):
    """A subcommand's page is named like `player-token.txt`."""
    folder.mkdir(exist_ok=True)
    page = output(*command, "--help", program=program)
    (folder / f"{'-'.join(command) or 'sevens'}.txt").write_bytes(page)
    for name in re.findall(r"^  (\w+)", page.decode().partition("Commands:")[2], re.MULTILINE):
        record_help(program, folder, *command, name)


def _write(path, lines):
    path.write_text("".join(f"{line}\n" for line in lines), encoding="utf-8")


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("program", help="the release's `sevens`")
    parser.add_argument("folder", type=Path, help="a new folder, named after the release")
    given = parser.parse_args()
    if given.folder.exists():
        parser.error(f"{given.folder} exists, and a release is recorded only once")
    given.folder.mkdir()
    document = record_sqlite(given.program, given.folder / "sqlite")
    record_postgres(given.program, given.folder / "postgres")
    record_help(given.program, given.folder / "help")
    text = yaml.safe_dump(document, sort_keys=False, allow_unicode=True, width=100)
    (given.folder / "openapi.yaml").write_text(text, encoding="utf-8")


if __name__ == "__main__":
    main()
