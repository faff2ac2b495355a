"""Puts the Flask application together."""

from flask import Flask
from flask_sqlalchemy import SQLAlchemy
from werkzeug.middleware.proxy_fix import ProxyFix

from app.api import metrics, reference, web
from app.api.caching import forbid_caching
from app.api.context import identify_caller
from app.api.cors import allow_any_origin
from app.api.lean_flask import LeanFlask
from app.api.limits import limit_rates
from app.api.observing import observe_requests
from app.api.openapi import document_for
from app.api.problems import handle_errors
from app.api.read_budget import budget_reads
from app.api.routes import (
    auditing,
    clubs,
    games,
    health,
    hosting,
    notices,
    plans,
    players,
    playing,
    tokens,
    webhooks,
)
from app.common.settings import Settings
from app.db.database import Database, engine_options
from app.db.dialects import dialect_of
from app.wiring import Service

_ROUTES = (
    players,
    tokens,
    hosting,
    games,
    playing,
    plans,
    clubs,
    notices,
    webhooks,
    auditing,
    health,
)


def create_app(settings: Settings) -> Flask:
    app = LeanFlask(__name__, static_folder=None)
    # A redirect would be neither JSON nor a problem document.
    app.url_map.merge_slashes = False
    app.extensions["sevens"] = Service(_database(app, settings), settings)
    app.extensions["openapi"] = document_for(tuple(routes.blueprint for routes in _ROUTES))
    for routes in (*_ROUTES, reference, web, metrics):
        app.register_blueprint(routes.blueprint)
    observe_requests(app)
    app.before_request(identify_caller)
    handle_errors(app)
    app.after_request(forbid_caching)
    app.wsgi_app = allow_any_origin(app.wsgi_app)  # type: ignore[assignment, method-assign]
    if settings.limits:
        limit_rates(app, settings.limits, settings.rate_limit_storage)
        budget_reads(app, settings.limits.read_milliseconds)
    if settings.proxies:
        app.wsgi_app = ProxyFix(app.wsgi_app, x_for=settings.proxies, x_proto=0)  # type: ignore[method-assign]
    return app


def _database(app: Flask, settings: Settings) -> Database:
    dialect = dialect_of(settings.database_url, settings.direct_database_url, is_serving=True)
    app.config["SQLALCHEMY_DATABASE_URI"] = dialect.url
    extension = SQLAlchemy(app, engine_options=engine_options(dialect))
    # The store gets the engine, not a session: a session would keep its connection through a wait.
    app.teardown_appcontext_funcs.clear()  # So there is no session to close after each request.
    with app.app_context():
        return Database(extension.engine, dialect)
