"""Replaces the pool's Postgres sessions when they are lost, read-only or about to time out."""

import time

import psycopg
from sqlalchemy import Engine, event, exc
from sqlalchemy.engine import ExceptionContext
from sqlalchemy.pool import ConnectionPoolEntry

from app.db.sessions import Session, is_read_only


def replace_pool_after_a_fault(engine: Engine) -> None:
    """When one session is lost or refuses a write, replace all that were opened before then.

    SQLAlchemy does this for lost sessions, but it compares wall-clock times. After a fault during
    which the clock was a week ahead, it would reconnect for every statement for a week.
    """
    generation = 0

    @event.listens_for(engine, "handle_error")
    def start_a_generation(context: ExceptionContext) -> None:
        nonlocal generation
        # After a failover, this session may stay read-only although new ones can write.
        if isinstance(context.original_exception, psycopg.errors.ReadOnlySqlTransaction):
            context.is_disconnect = True
        if not (context.is_disconnect and context.invalidate_pool_on_disconnect):
            return
        context.invalidate_pool_on_disconnect = False
        # One fault breaks many sessions, and those that fail late say nothing about the new ones.
        failed = context.connection
        if failed and not failed.invalidated and failed.info.get("generation") == generation:
            generation += 1

    @event.listens_for(engine, "checkout")
    def replace_if_older(session: Session, entry: ConnectionPoolEntry, proxy: object) -> None:
        if entry.info.setdefault("generation", generation) != generation:
            raise exc.DisconnectionError("the pool is being replaced")


def replace_unfit_sessions(engine: Engine, longest_idle_seconds: float) -> None:
    """Replace a session before it is reused, if it is read-only or Postgres may have ended it.

    This cannot work behind a pooler, where a connection says nothing about the session it will get.
    """

    @event.listens_for(engine, "checkin")
    def note_last_use(session: Session, entry: ConnectionPoolEntry) -> None:
        entry.info["used_at"] = time.monotonic()

    @event.listens_for(engine, "checkout")
    def replace_if_unfit(session: Session, entry: ConnectionPoolEntry, proxy: object) -> None:
        # A new session is used even if it is read-only, since another would be no better.
        if "used_at" not in entry.info:
            return
        if is_read_only(session):
            raise exc.DisconnectionError("this session is read-only, and a new one may not be")
        if time.monotonic() - entry.info["used_at"] > longest_idle_seconds:
            raise exc.DisconnectionError("Postgres has ended this idle session, or is about to")
