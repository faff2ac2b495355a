"""Whether the work of this greenlet must leave some of the database's connections to moves."""

from contextvars import ContextVar

comes_after_moves = ContextVar("comes_after_moves", default=False)
