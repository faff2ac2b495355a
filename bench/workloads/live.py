"""Live tables: against boardgame.io, on two workers, and on SQLite."""

from contextlib import AbstractContextManager
from tempfile import TemporaryDirectory

from bench.generators import Round, median_round, ratios, take_turns
from bench.live_tables import live_tables
from bench.report import Row, spread
from bench.servers import Peer, in_parallel, peer_server, sevens_server
from tests.support.postgres import Postgres
from tests.support.server import Server


def measure(postgres: Postgres, short: bool) -> list[Row]:
    with TemporaryDirectory() as folder:
        starting: list[AbstractContextManager[Server | Peer]] = [
            peer_server(postgres.new_database()),
            sevens_server(postgres.new_database()),
            sevens_server(postgres.new_database(), 2),
            sevens_server(f"sqlite:///{folder}/sevens.db"),
        ]
        with (
            in_parallel(starting) as servers,
            in_parallel([live_tables(server, short) for server in servers]) as tables,
        ):
            peer, one, two, sqlite = take_turns(tables, *((1, 0.2) if short else (6, 1.5)))
    cpu = (f"{median_round(side).cpu_ms_a_move:.2f} ms" for side in (two, one))
    return [
        Row(
            "Live tables against boardgame.io",
            f"{spread(ratios(one, peer, 'moves_a_second'), 1)} times: "
            f"{_summary(one)}, against {_summary(peer)}",
            "2.5 times",
            "3 times",
        ),
        Row("Live tables on SQLite", _summary(sqlite)),
        Row(
            "Server CPU a move, two workers against one",
            f"{spread(ratios(two, one, 'cpu_ms_a_move'), 2)} times: {' against '.join(cpu)}",
            "1.7 times",
            "1.3 times",
        ),
    ]


def _summary(rounds: list[Round]) -> str:
    middle = median_round(rounds)
    return f"{middle.moves_a_second:.0f} moves a second (p99 {middle.p99_ms:.0f} ms)"
