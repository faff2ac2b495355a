"""A Postgres primary and its synchronous standby."""

from contextlib import ExitStack
from pathlib import Path

from tests.support.postgres import Postgres
from tests.support.server import eventually


class Cluster:
    def __init__(
        self, binaries: Path, homes: tuple[Path | None, Path | None] = (None, None)
    ) -> None:
        with ExitStack() as stack:
            self.primary = stack.enter_context(Postgres(binaries, homes[0]))
            self.database = self.primary.new_database().rpartition("/")[2]
            self.primary.configure(
                synchronous_standby_names="*",
                wal_retrieve_retry_interval="100ms",
                wal_keep_size="48MB",
                min_wal_size="32MB",
                max_wal_size="64MB",
            )
            self.standby = stack.enter_context(Postgres(binaries, homes[1], self.primary))
            self.await_standby()
            self._stack = stack.pop_all()

    def __enter__(self) -> "Cluster":
        return self

    def __exit__(self, *_: object) -> None:
        self._stack.close()

    def url(self, *ports: int) -> str:
        """A URL with both hosts. The standby is first, so a client must look for the primary."""
        ports = ports or (self.standby.port, self.primary.port)
        hosts = ",".join(f"127.0.0.1:{port}" for port in ports)
        return f"postgresql://sevens@{hosts}/{self.database}"

    def await_standby(self) -> None:
        in_step = "SELECT 1 FROM pg_stat_replication WHERE sync_state = 'sync'"
        eventually(lambda: self.primary.ask(in_step))

    def await_replay(self) -> None:
        """Wait until the standby has replayed every commit. A commit only waits to be stored."""
        ((written,),) = self.primary.ask("SELECT pg_current_wal_flush_lsn()::text")
        eventually(
            lambda: self.standby.ask(f"SELECT pg_last_wal_replay_lsn() >= '{written}'")[0][0]
        )

    def fail_over(self) -> None:
        """The primary crashes, and comes back as a new standby of its promoted standby."""
        self.primary.stop()
        self.primary, self.standby = self.standby, self.primary
        self.primary.promote()
        self.standby.copy_as_standby(self.primary)
        self.standby.start()
        self.await_standby()
