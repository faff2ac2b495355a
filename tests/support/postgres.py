"""A throwaway Postgres, started from the machine's own binaries."""

import os
import shutil
import socket
import subprocess
import tempfile
import uuid
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

import psutil
import psycopg

_USUAL_HOMES = ("usr/lib/postgresql/*/bin", "usr/pgsql-*/bin", "opt/homebrew/opt/postgresql*/bin")


def find_binaries() -> Path | None:
    """The folder with initdb and the server. Debian keeps them off PATH."""
    on_path = shutil.which("initdb")
    folders = [Path(on_path).resolve().parent] if on_path else []
    for pattern in _USUAL_HOMES:
        folders += sorted(Path("/").glob(pattern), reverse=True)
    return next((folder for folder in folders if (folder / "postgres").exists()), None)


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return int(listener.getsockname()[1])


def unprivileged_user() -> str | None:
    """The user to start Postgres as, since it refuses to run as root."""
    return "nobody" if os.geteuid() == 0 else None


class Postgres:
    def __init__(
        self, binaries: Path, within: Path | None = None, standby_of: "Postgres | None" = None
    ) -> None:
        self.binaries = binaries
        self.port = free_port()
        self.folder = Path(tempfile.mkdtemp(prefix="sevens-postgres-", dir=within))
        if user := unprivileged_user():
            shutil.chown(self.folder, user)
        if standby_of:
            self.copy_as_standby(standby_of)
        else:
            self._run("initdb", "--no-sync", "--auth=trust", "--username=sevens", "--encoding=UTF8")

    def __enter__(self) -> "Postgres":
        self.start()
        return self

    def __exit__(self, *_: object) -> None:
        if self.is_running():
            self.stop()
        shutil.rmtree(self.folder)

    def is_running(self) -> bool:
        return (self.folder / "data/postmaster.pid").exists()

    def copy_as_standby(self, primary: "Postgres") -> None:
        shutil.rmtree(self.folder / "data", ignore_errors=True)
        quickly = "--checkpoint=fast", "--no-sync", "--no-manifest"
        self._run("pg_basebackup", "--write-recovery-conf", *quickly, "-d", primary.url("postgres"))

    def promote(self) -> None:
        self._run("pg_ctl", "promote", "--wait")

    def ask(self, statement: str) -> list[tuple[Any, ...]]:
        with psycopg.connect(self.url("postgres"), autocommit=True) as connection:
            cursor = connection.execute(statement)
            return cursor.fetchall() if cursor.description else []

    def configure(self, **settings: str) -> None:
        for name, value in settings.items():
            self.ask(f"ALTER SYSTEM SET {name} = '{value}'")
        self.ask("SELECT pg_reload_conf()")

    def start(self) -> None:
        options = f"-h 127.0.0.1 -p {self.port} -c unix_socket_directories=''"
        self._run("pg_ctl", "start", "--wait", "--log=log", "-o", options)

    def stop(self) -> None:
        """Stop as a crash would: with no checkpoint."""
        self._run("pg_ctl", "stop", "--wait", "--mode=immediate")

    @contextmanager
    def frozen(self) -> Iterator[None]:
        """Every process of the server is stopped, while its sockets stay open."""
        postmaster = psutil.Process(
            int((self.folder / "data/postmaster.pid").read_text().split()[0])
        )
        postmaster.suspend()
        children = postmaster.children()
        try:
            for child in children:
                with suppress(psutil.NoSuchProcess):
                    child.suspend()
            yield
        finally:
            for process in (*children, postmaster):
                with suppress(psutil.NoSuchProcess):
                    process.resume()

    def url(self, database: str) -> str:
        return f"postgresql://sevens@127.0.0.1:{self.port}/{database}"

    def new_database(self, options: str = "") -> str:
        """The URL of a new, empty database."""
        name = f"test_{uuid.uuid4().hex}"
        self.ask(f"CREATE DATABASE {name} {options}")
        return self.url(name)

    def _run(self, program: str, *arguments: str) -> None:
        done = subprocess.run(
            [self.binaries / program, "-D", self.folder / "data", *arguments],
            user=unprivileged_user(),
            cwd=self.folder,
            env=os.environ | {"LC_ALL": "C"},
            capture_output=True,
            text=True,
        )
        if done.returncode:
            raise RuntimeError(f"{program} failed: {done.stdout}{done.stderr}")


def throwaway_postgres() -> Postgres:
    """A Postgres for a script, which exits if none is installed where a test would be skipped."""
    binaries = find_binaries()
    if binaries is None:
        raise SystemExit("Postgres is not installed.")
    return Postgres(binaries)
