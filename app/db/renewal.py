"""When the pool's Postgres sessions are replaced by new ones."""

import time
from contextvars import ContextVar
from typing import Any

import psycopg
from sqlalchemy import Connection, Engine, event, exc
from sqlalchemy.engine import ExceptionContext
from sqlalchemy.pool import ConnectionPoolEntry

# SQLAlchemy passes nothing from the caller to a pool's listeners.
is_connecting_to_write = ContextVar("is_connecting_to_write", default=False)

# Postgres sends these unasked, so looking at them costs no round trip.
_SIGNS_OF_READ_ONLY = (b"default_transaction_read_only", b"in_hot_standby")


class Renewal:
    """Replaces the whole pool when one session is lost or cannot write, as the rest are alike.

    SQLAlchemy would do so by the time of day. With a clock that was ahead and is then set right,
    it would connect anew for every use. This counts generations instead.
    """

    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        self._generation = 0
        event.listen(engine, "handle_error", self._on_error)
        event.listen(engine, "checkout", self._replace_if_outdated)

    def watch_own_sessions(self, longest_idle_seconds: float) -> None:
        """Not for a pooler, where a connection says nothing of the session behind it."""

        def replace_if_unfit(
            session: psycopg.Connection[Any], entry: ConnectionPoolEntry, proxy: object
        ) -> None:
            # A new session is let through, since another try would do no better.
            if "used_at" not in entry.info:
                return
            # Reads refill the pool with read-only sessions after each refusal.
            if is_connecting_to_write.get() and _is_read_only(session):
                self._generation += 1
                raise exc.DisconnectionError("this session is read-only, and a new one may not be")
            if time.monotonic() - entry.info["used_at"] > longest_idle_seconds:
                raise exc.DisconnectionError("Postgres has ended this session, or is about to")

        event.listen(self._engine, "checkin", _note_last_use)
        event.listen(self._engine, "checkout", replace_if_unfit)

    def _on_error(self, context: ExceptionContext) -> None:
        # After a failover such a session may never be able to write, while new ones can.
        if isinstance(context.original_exception, psycopg.errors.ReadOnlySqlTransaction):
            context.is_disconnect = True
        if context.is_disconnect and context.invalidate_pool_on_disconnect:
            context.invalidate_pool_on_disconnect = False
            # The sessions that one fault breaks fail one by one, and say nothing of the new ones.
            if self._is_current(context.connection):
                self._generation += 1

    def _is_current(self, connection: Connection | None) -> bool:
        if connection is None or connection.invalidated:
            return False
        return connection.info.get("generation") == self._generation

    def _replace_if_outdated(
        self, session: object, entry: ConnectionPoolEntry, proxy: object
    ) -> None:
        if entry.info.setdefault("generation", self._generation) != self._generation:
            raise exc.DisconnectionError("the pool is being replaced")


def _is_read_only(session: psycopg.Connection[Any]) -> bool:
    return b"on" in map(session.pgconn.parameter_status, _SIGNS_OF_READ_ONLY)


def _note_last_use(session: object, entry: ConnectionPoolEntry) -> None:
    entry.info["used_at"] = time.monotonic()
