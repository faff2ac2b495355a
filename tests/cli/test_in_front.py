"""Behind PgBouncer, and behind nginx."""

import subprocess

import psycopg

from tests.support import sql
from tests.support.client import Client, Table
from tests.support.docs import shell_lines
from tests.support.postgres import free_port
from tests.support.programs import pgbouncer, running
from tests.support.server import SEVENS, Server, environment, eventually
from tests.support.stream import open_stream

NGINX = """
daemon off; pid FOLDER/pid; events {{}}
http {{ access_log off; limit_conn_zone $binary_remote_addr zone=sevens:10m;
{temporary} server {{ listen 127.0.0.1:{port}; {location} }} }}
"""


def test_a_game_is_played_through_pgbouncer_in_transaction_mode(postgres):
    direct, port = postgres.new_database(), free_port()
    pooled = direct.replace(f":{postgres.port}/", f":{port}/")
    with (
        pgbouncer(postgres.port, port, pool_size=3),
        Server(pooled, workers=2, SEVENS_DIRECT_DATABASE_URL=direct) as server,
        psycopg.connect(direct, autocommit=True) as admin,
    ):
        eventually(lambda: sql.count_listeners(admin) == 2)
        table = Table(Client(server.url), rules={"deals": 1})
        with open_stream(table.spectator, f"{table.path}/stream?after=0") as stream:
            table.finish()
            assert [data for name, _, data in stream if name == "log"] == table.events()
        subprocess.check_call([SEVENS, "audit"], env=environment(pooled))
        assert '"level":"error"' not in server.output()


def manuals_nginx(port, upstream):
    location = shell_lines("docs/operations.md", "A reverse proxy", "nginx")
    kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    configuration = NGINX.format(
        port=port,
        location=location.replace("http://127.0.0.1:8000", upstream),
        temporary=" ".join(f"{kind}_temp_path FOLDER/{kind};" for kind in kinds),
    )
    return running("nginx", port, configuration, "-e", "stderr", "-c", "{}")


def test_the_manuals_nginx_has_an_event_source_come_back_while_the_server_is_down():
    port, api = free_port(), "/v1/games/any"
    with manuals_nginx(port, f"http://127.0.0.1:{free_port()}"):
        client, accept = Client(f"http://127.0.0.1:{port}"), {"Accept": "text/event-stream"}
        response = client.get(f"{api}/stream", accept)
        assert (response.status, response.headers["Content-Type"]) == (200, "text/event-stream")
        assert response.body.startswith(b"retry: ")
        assert response.headers["Cache-Control"] == "no-store"
        assert response.headers["Access-Control-Allow-Origin"] == "*"
        assert client.get(f"{api}/stream").status == client.post(f"{api}/pass").status == 502


def test_the_manuals_nginx_passes_a_stream_as_it_is_written(two_servers):
    port = free_port()
    with manuals_nginx(port, two_servers[0].url):
        table = Table(Client(f"http://127.0.0.1:{port}"))
        with open_stream(table.spectator, f"{table.path}/stream") as stream:
            assert next(stream)[0] == "view"
            table.move()
            assert next(stream)[:2] == ("log", "6")
