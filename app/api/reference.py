"""Serves the OpenAPI document, and Swagger UI to read it with."""

from importlib.util import find_spec
from pathlib import Path

import orjson
from flask import Blueprint, Response, current_app, send_from_directory

from app.api.caching import compressible_response

blueprint = Blueprint("reference", __name__)

_OWN_FILES = Path(__file__).parent / "static"
_POLICY = "default-src 'self'; img-src 'self' data:; style-src 'self' 'unsafe-inline'"


@blueprint.get("/openapi.json")
def document() -> Response:
    return compressible_response(orjson.dumps(current_app.extensions["openapi"]), "no-cache")


@blueprint.get("/docs")
def page() -> Response:
    response = send_from_directory(_OWN_FILES, "docs.html")
    response.headers["Content-Security-Policy"] = _POLICY
    return response


@blueprint.get("/docs/start.js")
def start_script() -> Response:
    return send_from_directory(_OWN_FILES, "start.js")


@blueprint.get("/docs/<any('swagger-ui.css', 'swagger-ui-bundle.js', 'favicon-32x32.png'):name>")
def swagger_file(name: str) -> Response:
    # Only the package's files are needed; importing it would load its framework adapters.
    package = find_spec("swagger_ui")
    assert package and package.origin
    return send_from_directory(Path(package.origin).parent / "static", name)
