"""Flask-SQLAlchemy, which owns the metadata and each application's engine.

Stores take connections from the engine. They do not use `db.session`, because a session would
keep its connection for the whole of a long poll.
"""

from flask_sqlalchemy import SQLAlchemy

from app.db.tables import metadata

db = SQLAlchemy(metadata=metadata)
