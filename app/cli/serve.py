"""`sevens serve`."""

import os
import socket
from pathlib import Path

import click
import loky
from limits.errors import ConfigurationError
from limits.storage import storage_from_string
from platformdirs import user_state_path

from app.admin.signing import Signing
from app.cli.environment import open_database, read_settings
from app.common.settings import Settings
from app.db.database import Database
from app.db.schema import migrate, require_rights
from app.db.sqlite import SQLite

_MOST_DEFAULT_WORKERS = 4


@click.command()
@click.option("--host", default="127.0.0.1", show_default=True, help="The address to listen on.")
@click.option(
    "--port", default=8000, show_default=True, type=click.IntRange(0, 65535), help="0 picks one."
)
@click.option(
    "--workers",
    type=click.IntRange(min=1),
    help="Worker processes. [default: one for every two cores, at most 4; SQLite always has one]",
)
def serve(host: str, port: int, workers: int | None) -> None:
    """Migrate the database that DATABASE_URL names, then serve the API."""
    settings = read_settings()
    check_limit_storage(settings.rate_limit_storage)
    listener = _listen(host, port)
    with open_database(settings.database_url) as database:
        migrate(database)
        check_database(database, settings)
    if isinstance(database.dialect, SQLite):
        if workers not in (None, 1):
            click.echo("SQLite serves from one worker. Use Postgres for more.", err=True)
        workers = 1
    workers = workers or default_workers()
    if (workers > 1 and settings.metrics_token) or "PROMETHEUS_MULTIPROC_DIR" in os.environ:
        _share_metrics(listener)
    shown_host = f"[{host}]" if ":" in host else host
    click.echo(f"Games are kept in the {database.dialect}")
    click.echo(f"Serving on http://{shown_host}:{listener.getsockname()[1]}")
    # prometheus_client reads PROMETHEUS_MULTIPROC_DIR when it is first imported.
    from app.cli.server import Server

    Server(settings, listener, workers).run()


def check_database(database: Database, settings: Settings) -> None:
    """Fail at the start if the role lacks a right, or the signing key cannot be registered."""
    require_rights(database)
    Signing(database, settings.signing_key).signer()


def default_workers() -> int:
    # Workers must catch up on each other's moves, so one that lacks a core of its own beside
    # Postgres and a proxy only slows the rest. Unlike Python's count, loky's heeds a container's
    # CPU limit.
    return min(max(int(loky.cpu_count()) // 2, 1), _MOST_DEFAULT_WORKERS)


def check_limit_storage(url: str) -> None:
    # The memory storage starts a thread, which must not be running when workers are forked.
    if url.startswith("memory:"):
        return
    try:
        storage_from_string(url)
    except (ConfigurationError, ValueError):
        raise click.ClickException(
            "SEVENS_RATE_LIMIT_STORAGE must be memory://, or a redis:// URL with the package's "
            "`redis` extra installed."
        ) from None


def _share_metrics(listener: socket.socket) -> None:
    """Give prometheus_client an empty directory, through which it adds up the workers' metrics."""
    # Not under /tmp, which systems clean while a server is running.
    host, port, *_ = listener.getsockname()
    default = user_state_path("sevens", appauthor=False) / f"metrics-{host}-{port}"
    directory = Path(os.environ.setdefault("PROMETHEUS_MULTIPROC_DIR", str(default)))
    try:
        directory.mkdir(parents=True, exist_ok=True)
        for kind in ("counter", "gauge", "histogram"):
            for file in directory.glob(f"{kind}_*.db"):
                file.unlink()
    except OSError as error:
        raise click.ClickException(
            f"Cannot keep metrics in {directory} ({error.strerror}). Set PROMETHEUS_MULTIPROC_DIR."
        ) from None


def _listen(host: str, port: int) -> socket.socket:
    # Bound here, because gunicorn would meet a busy port with retries and a page of log lines.
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        return socket.create_server((host, port), family=family, backlog=2048)
    except OSError as error:
        reason = str(error.strerror).partition(" (")[0]
        raise click.ClickException(f"Cannot listen on {host}:{port}: {reason}.") from None
