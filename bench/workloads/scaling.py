"""Times every route and command at two sizes, and flags costs that grow faster than their jobs."""

import sys
import time
from collections.abc import Iterator
from contextlib import ExitStack, closing
from pathlib import Path
from tempfile import TemporaryDirectory

import click
from werkzeug.routing import Map

from app.api.application import create_app
from app.cli.commands import sevens
from app.common.settings import Settings
from bench import tour
from bench.recorder import Recorder, Step
from bench.report import Row, markdown, require
from bench.servers import sevens_server
from tests.support.postgres import Postgres
from tests.support.receiver import Receiver

GROWTH = 10
# Timings are noisy, so a cost is flagged only well above what its job explains.
_MARGIN, _MARGIN_MS = 2, 5
# A request whose job grows must still be quick, since a client waits for it.
_SLOWEST_REQUEST_MS = 1000
_ROUNDS = 2


def measure(postgres: Postgres, short: bool) -> list[Row]:
    larger = tour.Size(*(GROWTH * number for number in tour.USUAL))
    sizes = [tour.SHORT] if short else [tour.USUAL, larger]
    with ExitStack() as stack:
        folder = Path(stack.enter_context(TemporaryDirectory()))
        receiver = stack.enter_context(Receiver())
        routes = create_app(Settings(f"sqlite:///{folder}/routes.db")).url_map
        expected = {*route_names(routes), *command_names(sevens, "sevens")}
        tours = []
        for size in sizes:
            url = postgres.new_database()
            tokens = tour.store_games(url, size)
            started = time.perf_counter()
            settings = {"SEVENS_RATE_LIMITS": "off", "SEVENS_WEBHOOK_ALLOW_PRIVATE": "1"}
            server = stack.enter_context(sevens_server(url, **settings))
            recorder = Recorder(url, server.url, routes)
            recorder.record(Step("sevens serve", "", False), (time.perf_counter() - started) * 1000)
            stack.enter_context(closing(recorder.client))
            tours.append(tour.Tour(recorder, tokens, size, receiver.url))
            tours[-1].run_whole_database_commands(postgres, folder)
            tours[-1].add_history()
        for number in range(1 if short else _ROUNDS):
            for each in tours:
                each.visit_as_veteran(number, folder)
    small, large = tours[0].recorder.best_ms, tours[-1].recorder.best_ms
    missing = expected - {step.name for step in small}
    require(not missing, f"Add these to bench/tour.py: {', '.join(sorted(missing))}")
    details = [
        [_label(step), f"{small[step]:.1f}", f"{large[step]:.1f}", "yes" if step.grows else ""]
        for step in small
    ]
    if not short:
        print(markdown(["", "Usual, ms", "Ten times, ms", "Job grows"], details), file=sys.stderr)
    flagged = [
        f"{_label(step)} ({small[step]:,.0f} to {large[step]:,.0f} ms)"
        for step in small
        if is_flagged(step, small[step], large[step])
    ]
    workload = f"Of all {len(expected)} routes and commands, those too slow at ten times the data"
    return [Row(workload, "; ".join(flagged) or "None", "", "None")]


def is_flagged(step: Step, usual_ms: float, larger_ms: float) -> bool:
    if step.grows and not step.is_command and larger_ms > _SLOWEST_REQUEST_MS:
        return True
    return larger_ms > usual_ms * (GROWTH if step.grows else 1) * _MARGIN + _MARGIN_MS


def route_names(routes: Map) -> Iterator[str]:
    for rule in routes.iter_rules():
        yield from (f"{method} {rule}" for method in set(rule.methods or ()) - {"HEAD", "OPTIONS"})


def command_names(command: click.Command | None, name: str) -> Iterator[str]:
    if isinstance(command, click.Group):
        context = click.Context(command)
        for each in command.list_commands(context):
            yield from command_names(command.get_command(context, each), f"{name} {each}")
    else:
        yield name


def _label(step: Step) -> str:
    separator = " " if step.is_command else "?"
    return f"`{separator.join(filter(None, [step.name, step.variant]))}`"
