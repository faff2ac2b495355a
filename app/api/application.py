"""Puts the Flask application together."""

from collections.abc import Callable
from typing import Any

from flask import Flask
from flask.json.provider import DefaultJSONProvider
from werkzeug.middleware.proxy_fix import ProxyFix

from app.api import metrics, reference, web
from app.api.caching import forbid_caching
from app.api.context import identify_caller
from app.api.cors import allow_any_origin
from app.api.load_shedder import LoadShedder
from app.api.oauth import endpoints as oauth
from app.api.observing import observe_request
from app.api.openapi import document_for
from app.api.problems import handle_errors
from app.api.rate_limiting.limiter import RateLimiter
from app.api.request import ApiRequest
from app.api.routes import (
    apps,
    auditing,
    browser,
    clubs,
    games,
    health,
    hosting,
    meeting,
    messages,
    notices,
    passkeys,
    plans,
    players,
    playing,
    tokens,
    webhooks,
)
from app.common.settings import Settings
from app.db.database import Database, engine_options
from app.db.dialects import dialect_of
from app.db.extension import db
from app.db.pool import backlog
from app.wiring import Service

_ROUTES = (
    players,
    tokens,
    passkeys,
    apps,
    browser,
    hosting,
    meeting,
    games,
    playing,
    messages,
    plans,
    clubs,
    notices,
    webhooks,
    auditing,
    health,
)


class _JsonProvider(DefaultJSONProvider):
    sort_keys = False
    ensure_ascii = False


class _Flask(Flask):
    request_class = ApiRequest

    def ensure_sync(self, func: Callable[..., Any]) -> Callable[..., Any]:
        """Nothing here is `async`, so Flask need not inspect ten functions for each request."""
        return func


def create_app(settings: Settings) -> Flask:
    """Build the application. It opens no connection and starts no work; see `serving.start`."""
    app = _Flask(__name__, static_folder=None)
    app.json = _JsonProvider(app)
    # A redirect would be neither JSON nor a problem document.
    app.url_map.merge_slashes = False
    app.extensions["sevens"] = Service(_database(app, settings), settings)
    app.extensions["openapi"] = document_for(tuple(routes.blueprint for routes in _ROUTES))
    for routes in (*_ROUTES, oauth, reference, web, metrics):
        app.register_blueprint(routes.blueprint)

    app.after_request(observe_request)
    if settings.limits:
        RateLimiter(settings.limits, settings.rate_limit_storage).init_app(app)
    else:
        app.before_request(identify_caller)
    handle_errors(app)
    app.after_request(forbid_caching)

    wsgi_app = allow_any_origin(LoadShedder(app.wsgi_app, backlog))
    if settings.proxies:
        wsgi_app = ProxyFix(wsgi_app, x_for=settings.proxies, x_proto=0)
    app.wsgi_app = wsgi_app  # type: ignore[assignment, method-assign]
    return app


def _database(app: Flask, settings: Settings) -> Database:
    dialect = dialect_of(settings.database_url, settings.direct_database_url, is_serving=True)
    app.config["SQLALCHEMY_DATABASE_URI"] = dialect.url
    app.config["SQLALCHEMY_ENGINE_OPTIONS"] = engine_options(dialect)
    db.init_app(app)
    with app.app_context():
        return Database(db.engine, dialect)
