"""A program written against a release's OpenAPI document keeps working."""

import json
import re
from functools import cache

import pytest
import yaml

from tests.released.fixtures import RELEASES, name_of
from tests.released.narrowing import narrowings
from tests.released.running import HERE

GONE = object()
GAMES = "paths|/v1/games"
LIMIT = f"{GAMES}|get|parameters|0"
SCHEMAS = "components|schemas"
NULL, TEXT = {"type": "null"}, {"type": "string"}
# A released client meets these only in a game under `sevens/2`, which it must ask for.
ONLY_IN_NEW_RULESETS = re.compile(
    r"\.rules\.(seats|sevens|must_play|tunnel|ends): added to a closed"
)
# These refused a `play` token, and now serve it. CHANGELOG.md says so.
NO_LONGER_REFUSED = {f"{method} /v1/me/webhook 403: removed" for method in ("GET", "PUT", "DELETE")}
# The field was listed, but a request that had it always got 422.
NEVER_ACCEPTED = {"PATCH /v1/me body application/json.label: removed"}


@cache
def _as_json(path):
    loader = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
    return json.dumps(yaml.load(path.read_bytes(), loader))


def load(path):
    return json.loads(_as_json(path))


def field(schema, name):
    return f"{SCHEMAS}|{schema}|properties|{name}"


def after_changing(place, value):
    """The findings once a place in a real document has a new value, or a function of its old."""
    old, new = (load(HERE / "10fa9ef/openapi.yaml") for _ in range(2))
    *steps, last = (int(step) if len(step) == 1 else step for step in place.split("|"))
    node = new
    for step in steps:
        node = node[step]
    if value is GONE:
        del node[last]
    else:
        node[last] = value(node[last]) if callable(value) else value
    assert new != old
    return narrowings(old, new)


def plus(item):
    return lambda items: [*items, item]


@pytest.mark.parametrize("release", RELEASES, ids=name_of)
def test_nothing_released_is_removed_or_narrowed(release):
    current = load(HERE.parents[1] / "openapi.yaml")
    found = set(narrowings(load(release / "openapi.yaml"), current))
    found -= NO_LONGER_REFUSED | NEVER_ACCEPTED
    assert [line for line in found if not ONLY_IN_NEW_RULESETS.search(line)] == []


NARROWINGS = [
    ("paths|/v1/keys", GONE, "GET /v1/keys: removed"),
    ("paths|/v1/me|patch", GONE, "PATCH /v1/me: removed"),
    ("webhooks|notice", GONE, "POST notice: removed"),
    (f"{GAMES}|get|operationId", "games", "operationId changed"),
    (f"{GAMES}|get|security", [{"token": []}], "security narrowed"),
    (f"{GAMES}|post|security", [{"token": ["admin"]}], "security narrowed"),
    ("security", [{"token": []}], "GET /healthz: security narrowed"),
    ("components|securitySchemes|token|scheme", "basic", "security scheme token: changed"),
    (LIMIT, GONE, "query limit: removed"),
    (f"{LIMIT}|required", True, "query limit is now required"),
    (f"{LIMIT}|schema|maximum", 100, "query limit: maximum tightened"),
    (f"{LIMIT}|schema|default", 20, "query limit: default changed"),
    (f"{GAMES}|post|parameters|0", GONE, "header idempotency-key: removed"),
    (
        f"{GAMES}|get|parameters",
        plus({"in": "query", "name": "new", "required": True}),
        "query new is now required",
    ),
    ("paths|/v1/games/{game_id}|parameters|0|schema|minLength", 24, "minLength tightened"),
    (f"{GAMES}|post|requestBody|required", True, "body is now required"),
    (f"{GAMES}|post|requestBody", GONE, "POST /v1/games body application/json: removed"),
    (f"{GAMES}|post|responses|429", GONE, "429: removed"),
    (f"{GAMES}|post|responses|201|headers", GONE, "201 header location: removed"),
    (f"{GAMES}|post|responses|201|content", GONE, "201 body application/json: removed"),
    (f"{SCHEMAS}|Health", GONE, "schema Health: removed"),
    (f"{SCHEMAS}|NewGame|required", ["bots"], "bots is now required"),
    (f"{SCHEMAS}|View|required", lambda names: names[1:], "commitments is now optional"),
    (f"{SCHEMAS}|NoticeData|required", [], "data: game is now optional"),
    (f"{SCHEMAS}|Event|oneOf|2", GONE, "items: left removed"),
    (field("NewRules", "deals"), GONE, "rules.deals: removed"),
    (field("You", "hand"), GONE, "you.hand: removed"),
    (field("Seat", "hand"), GONE, "seats.items.hand: removed"),
    (field("Problem", "code|enum|0"), GONE, "value malformed_json removed"),
    (field("Problem", "errors|additionalProperties"), TEXT, "array removed"),
    (field("NewGame", "bots|items|enum"), ["steady"], "value random removed"),
    (field("NewGame", "bots|maxItems"), 2, "maxItems tightened"),
    (field("NewGame", "bots|minItems"), 1, "minItems tightened"),
    (field("NewGame", "bots|uniqueItems"), True, "uniqueItems tightened"),
    (field("NewGame", "turn_seconds|minimum"), 11, "minimum tightened"),
    (field("Join", "seat|type"), "integer", "seat: null removed"),
    (field("Join", "entropy|pattern"), "^[a-z]*$", "pattern tightened"),
    (field("Play", "card|enum"), ["8S"], "enum tightened"),
    (field("Play", "card|maxLength"), 3, "maxLength tightened"),
    (field("View", "version|type"), "string", "version: integer removed"),
    (field("View", "version|type"), "number", "version: may now be number"),
    (field("View", "created_at|format"), "date", "format changed"),
    (field("PlayedEvent", "note"), TEXT, "note: added to a closed response"),
]

WIDENINGS = [
    ("paths|/v1/new", {"get": {"responses": {"200": {}}}}),
    (f"{GAMES}|get|description", "Other words."),
    (f"{GAMES}|get|parameters", plus({"in": "query", "name": "new"})),
    (f"{GAMES}|post|security", plus({})),
    (f"{GAMES}|post|responses|409", {}),
    (f"{LIMIT}|schema|maximum", 500),
    (f"{LIMIT}|schema|minimum", GONE),
    (f"{SCHEMAS}|Play|required", ["card"]),
    (f"{SCHEMAS}|Seat|required", plus("hand")),
    (f"{SCHEMAS}|Event|oneOf", lambda members: members[::-1]),
    (field("NewGame", "new"), TEXT),
    (field("NewGame", "rules"), lambda schema: {"anyOf": [schema, NULL]}),
    (field("NewGame", "turn_seconds|type"), ["number", "null"]),
    (field("Join", "entropy|pattern"), GONE),
    (field("View", "new"), TEXT),
    (field("View", "host|type"), ["string", "null"]),
    (field("Problem", "code|enum"), plus("new")),
]


@pytest.mark.parametrize("place, value, finding", NARROWINGS, ids=[n[2] for n in NARROWINGS])
def test_each_kind_of_narrowing_is_found(place, value, finding):
    found = after_changing(place, value)
    assert any(line.endswith(finding) for line in found), found


@pytest.mark.parametrize("place, value", WIDENINGS, ids=[place for place, _ in WIDENINGS])
def test_adding_and_widening_are_allowed(place, value):
    assert after_changing(place, value) == []


def test_closing_an_open_request_is_narrowing():
    closed, opened = (load(HERE / "10fa9ef/openapi.yaml") for _ in range(2))
    del opened["components"]["schemas"]["Pass"]["additionalProperties"]
    assert narrowings(closed, opened) == []
    [finding] = narrowings(opened, closed)
    assert finding.endswith("additionalProperties tightened")


def test_a_schema_may_contain_itself():
    old, new = (load(HERE / "10fa9ef/openapi.yaml") for _ in range(2))
    for document in (old, new):
        health = document["components"]["schemas"]["Health"]
        health["properties"]["parts"] = {"$ref": "#/components/schemas/Health"}
    assert narrowings(old, new) == []
