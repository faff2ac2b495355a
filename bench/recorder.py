"""Times requests and commands, each under the name of its route or command."""

import time
from typing import Any, NamedTuple

from click.testing import CliRunner
from werkzeug.routing import Map

from app.cli.commands import sevens
from bench.client import Client
from bench.report import require


class Step(NamedTuple):
    name: str
    """A route such as `GET /v1/me`, or a command such as `sevens audit`."""
    variant: str
    grows: bool
    """Whether its job is larger at the larger size, as an export's is and a page's is not."""

    @property
    def is_command(self) -> bool:
        return self.name.startswith("sevens ")


class Recorder:
    """Sends requests and runs commands on one installation, and keeps each one's best time."""

    def __init__(self, database_url: str, server_url: str, routes: Map) -> None:
        self.database_url, self.server_url = database_url, server_url
        self.client = Client(server_url)
        self.best_ms: dict[Step, float] = {}
        self._routes = routes.bind("")

    def request(
        self, method: str, url: str, token: str, body: object = None, grows: bool = False
    ) -> Any:
        response = self.client.call(method, url, token, body)
        path, _, query = url.partition("?")
        rule, _ = self._routes.match(path, method, return_rule=True)
        self.record(Step(f"{method} {rule}", query, grows), response.milliseconds)
        return response.json() if response.body.startswith(b"{") else None

    def command(self, name: str, *arguments: str, grows: bool = False, url: str = "") -> str:
        """Runs in this process, since Python's start-up would hide a command's own cost."""
        started = time.perf_counter()
        environment = {"DATABASE_URL": url or self.database_url}
        done = CliRunner().invoke(sevens, [*name.split(), *arguments], env=environment)
        require(done.exit_code == 0, f"sevens {name}: {done.exception!r} {done.output[-1000:]}")
        name, dashes, options = name.partition(" --")
        step = Step(f"sevens {name}", (dashes + options).strip(), grows)
        self.record(step, (time.perf_counter() - started) * 1000)
        self.client.close()  # The server may have closed the idle connection meanwhile.
        return done.stdout

    def record(self, step: Step, milliseconds: float) -> None:
        self.best_ms[step] = min(milliseconds, self.best_ms.get(step, milliseconds))
