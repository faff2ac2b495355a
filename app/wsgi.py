"""The application, for `gunicorn -k gevent app.wsgi:app` and `flask --app app.wsgi routes`."""

import os
import signal
import sys
from wsgiref.types import WSGIApplication

import click
from gevent import monkey

from app.api import serving
from app.api.application import create_app
from app.cli.environment import open_database, read_settings
from app.cli.serve import check_database, check_limit_storage
from app.db.schema import require_current_schema

# At this exit status gunicorn stops, and does not start the worker again.
_WORKER_FAILED_TO_BOOT = 3


def _load() -> WSGIApplication:
    settings = read_settings()
    check_limit_storage(settings.rate_limit_storage)
    if "FLASK_RUN_FROM_CLI" in os.environ and "run" not in sys.argv:
        return create_app(settings)  # `flask routes` and `flask shell` serve nothing.
    _require_gevent_worker()
    with open_database(settings.database_url) as database:
        require_current_schema(database)
        check_database(database, settings)
    app = create_app(settings)
    serving.start(app)
    return app


def _require_gevent_worker() -> None:
    # A worker handles SIGTERM by the time it loads the application. With --preload the master
    # loads it, and every worker would inherit the same connections and background work.
    if not (monkey.is_module_patched("socket") and callable(signal.getsignal(signal.SIGTERM))):
        raise click.ClickException("Use `gunicorn -k gevent` without --preload, or `sevens serve`.")


try:
    app = _load()
except click.ClickException as error:
    error.show()
    sys.exit(_WORKER_FAILED_TO_BOOT)
