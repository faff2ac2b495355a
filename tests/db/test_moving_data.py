"""`sevens copy`."""

import subprocess
from contextlib import closing

import pytest

from app.db.database import Database
from tests.support import sql
from tests.support.client import Client, Table
from tests.support.receiver import Receiver
from tests.support.server import SEVENS, Server, eventually


def contents(url):
    with closing(Database.open(url)) as database:
        return sql.contents(database)


@pytest.mark.slow
def test_an_installation_is_copied_to_postgres_and_goes_on_there(tmp_path, postgres_url):
    source, allow = f"sqlite:///{tmp_path}/old.db", {"SEVENS_WEBHOOK_ALLOW_PRIVATE": "1"}
    copying = [SEVENS, "copy", source, postgres_url]
    with Receiver() as receiver:
        with Server(source, **allow) as old:
            Table(Client(old.url), people=1, rules={"deals": 1}).finish()
            table = Table(Client(old.url))
            planner, hooked = (table.players[(table.view()["turn"] + n) % 4] for n in (1, 2))
            planner.put(f"{table.path}/plan", deal=1, otherwise="pass")
            hooked.put("/v1/me/webhook", url=receiver.url)
            assert planner.post(f"{table.path}/messages", text="七").ok
            assert planner.put(f"/v1/me/blocks/{hooked.id}").status == 204
            keys = hooked.get("/v1/keys").ok

        assert "2 games audited: 0 bad" in subprocess.check_output(copying, text=True)
        assert contents(postgres_url) == contents(source)

        with Server(postgres_url, **allow) as new:
            table = table.at(new.url)
            assert table.pass_turn()["version"] == 7
            assert eventually(receiver.notices)[0]["data"]["version"] == 7
            assert table.spectator.get("/v1/keys").ok == keys
            assert hooked.at(new.url).post(f"{table.path}/messages", text="Unheard").ok
            heard = planner.at(new.url).get(f"{table.path}/messages").ok["items"]
            assert [message["text"] for message in heard] == ["七"]
            assert Table(Client(new.url)).view()["status"] == "playing"
    before = contents(postgres_url)
    again = subprocess.run(copying, capture_output=True, text=True)
    assert again.returncode == 1 and "not empty" in again.stderr
    assert contents(postgres_url) == before
