"""Finds what each release wrote, and opens copies of it with this checkout's program."""

import json
import shutil
from contextlib import contextmanager
from datetime import datetime, timedelta
from urllib.parse import urlsplit

from tests.released.running import HERE, execute, output, server_at
from tests.support.client import Client
from tests.support.receiver import Receiver

RELEASES = sorted(document.parent for document in HERE.glob("*/openapi.yaml"))
FOLDERS = [release / database for release in RELEASES for database in ("sqlite", "postgres")]
# The first release had no clubs, feeds or push, and no heartbeat.
LATER_FOLDERS = [folder for folder in FOLDERS if folder.parent.name != "10fa9ef"]

# Long enough for every undelivered notice to be due again, and short of every deadline.
SOON = timedelta(hours=2)
_BESIDE_RECORDS = ("club", "reserved", "rematch", "void")


def name_of(folder):
    return "-".join(folder.relative_to(HERE).parts)


def lines_of(path):
    return [json.loads(line) for line in path.read_bytes().splitlines()]


class Installation:
    """A release's database, served by this checkout."""

    def __init__(self, folder, server, receiver):
        self.folder, self.url, self.receiver = folder, server.database_url, receiver
        self.facts = facts_of(folder)
        self.games = self.facts["games"]
        self.api = Client(server.url)
        self.players = {
            role: Client(server.url, **player) for role, player in self.facts["players"].items()
        }
        self.records = {
            f"/v1/games/{line['game']}": {k: v for k, v in line.items() if k not in _BESIDE_RECORDS}
            for line in lines_of(folder / "export.ndjson")
        }

    def new_events(self, name):
        game = self.games[name]
        released = len(self.records[game]["events"])
        return self.api.get(f"{game}/events?after={released}").ok["items"]

    def changed_responses(self):
        """The recorded responses that have lost or changed a field, as (path, now, then)."""
        compared = []
        for asked in lines_of(self.folder / "answers.ndjson"):
            now = self.players.get(asked["reader"], self.api).get(_upgraded(asked["path"])).ok
            then = asked["answer"]
            if self.folder in LATER_FOLDERS and "?at=" not in asked["path"]:
                _undo_outage_extension(now, then)
            # A cursor is opaque: an old one must work, but a new one may be written differently.
            if then.get("next") and now.get("next"):
                now["next"] = then["next"]
            compared.append((asked["path"], without_gains(now, then), then))
        assert compared
        return [(path, now, then) for path, now, then in compared if now != then]

    def audit(self):
        return output("audit", url=self.url).decode()

    @property
    def clean_audit(self):
        return f"{len(self.games)} games audited: 0 bad.\n"


def _upgraded(path):
    """Add the filter that the changelog prescribes for listing only standard games."""
    route, _, query = path.partition("?")
    if route in ("/v1/games", "/v1/me/games") and "ruleset" not in query:
        return f"{route}?ruleset=sevens/1&{query}"
    return path


def _undo_outage_extension(now, then):
    """The time since the recording is an outage, which extends deadlines. Undo that in `now`."""
    for view, old in zip(now.get("items", [now]), then.get("items", [then]), strict=False):
        if "deadline" in old and old["status"] == "playing":
            gained = datetime.fromisoformat(view["deadline"]) - datetime.fromisoformat(
                old["deadline"]
            )
            if abs(gained - SOON) < timedelta(minutes=5):
                view["deadline"] = old["deadline"]


def facts_of(folder):
    return json.loads((folder / "facts.json").read_bytes())


def without_gains(now, then):
    """`now` without the fields that `then` did not have."""
    if isinstance(now, dict) and isinstance(then, dict):
        return {key: without_gains(now[key], then[key]) for key in now if key in then}
    if isinstance(now, list) and isinstance(then, list) and len(now) == len(then):
        return list(map(without_gains, now, then))
    return now


@contextmanager
def serving(folder, url, receiver, after=SOON):
    with server_at(datetime.fromisoformat(facts_of(folder)["at"]) + after, url) as server:
        yield Installation(folder, server, receiver)


@contextmanager
def opened(request, folder):
    with Receiver() as receiver:
        url = copy_of(request, folder, receiver)
        with serving(folder, url, receiver) as installation:
            yield installation


def copy_of(request, folder, receiver):
    """The URL of a copy. Its notices go to `receiver`, as anyone may own the recorded port now."""
    if folder.name == "sqlite":
        file = request.getfixturevalue("tmp_path_factory").mktemp("released") / "sevens.db"
        shutil.copyfile(folder / "sevens.sqlite", file)
        url = f"sqlite:///{file}"
    else:
        url = request.getfixturevalue("postgres").new_database()
        execute(url, (folder / "dump.sql").read_bytes())
    recorded = "http://" + urlsplit(execute(url, "SELECT url FROM webhooks")[0][0]).netloc
    for table in ["webhooks", "subscriptions"] if folder in LATER_FOLDERS else ["webhooks"]:
        execute(url, f"UPDATE {table} SET url = replace(url, '{recorded}', '{receiver.origin}')")
    return url
