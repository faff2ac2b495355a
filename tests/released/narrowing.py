"""Finds what an OpenAPI 3.1 document has taken away from an earlier one.

A request is a schema that clients write, and a response one that they read. A change to a
request that cannot be shown harmless, such as another pattern, counts as narrowing.
"""

from math import inf

_METHODS = ("get", "put", "post", "delete", "options", "head", "patch", "trace")
_LOWER = {"minimum": -inf, "exclusiveMinimum": -inf, "minLength": 0, "minItems": 0}
_UPPER = ("maximum", "exclusiveMaximum", "maxLength", "maxItems")
_NOTES = {"title", "description", "example", "examples", "deprecated", "discriminator"}
_UNDERSTOOD = {"type", "enum", "default", "properties", "required", "items", "additionalProperties"}


def narrowings(old, new):
    """One line for each narrowing, which says where in the document it is."""
    return sorted(set(_Comparison(old, new).document()))


class _Comparison:
    def __init__(self, old, new):
        self._old, self._new = old, new
        self._entered = set()

    def document(self):
        old, new = self._old.get("components", {}), self._new.get("components", {})
        for name in old.get("schemas", {}).keys() - new.get("schemas", {}).keys():
            yield f"schema {name}: removed"
        for name, scheme in old.get("securitySchemes", {}).items():
            if _plain(scheme) != _plain(new.get("securitySchemes", {}).get(name, {})):
                yield f"security scheme {name}: changed"
        for part in ("paths", "webhooks"):
            for path, item in self._old.get(part, {}).items():
                new_item = self._new.get(part, {}).get(path, {})
                for method in filter(item.__contains__, _METHODS):
                    at = f"{method.upper()} {path}"
                    if method not in new_item:
                        yield f"{at}: removed"
                        continue
                    was = _operation(self._old, item, method)
                    now = _operation(self._new, new_item, method)
                    yield from self._operation(at, was, now, client_calls=part == "paths")

    def _operation(self, at, old, new, client_calls):
        if "operationId" in old and old["operationId"] != new.get("operationId"):
            yield f"{at}: operationId changed"
        for way in old["security"]:
            if not any(_asks_no_more(way, new_way) for new_way in new["security"]):
                yield f"{at}: security narrowed"
        yield from self._parts(at, old["inputs"], new["inputs"], client_calls)
        for status, response in old.get("responses", {}).items():
            if status not in new.get("responses", {}):
                yield f"{at} {status}: removed"
                continue
            was, now = _resolve(self._old, response), _resolve(self._new, new["responses"][status])
            parts = _outputs(self._old, was), _outputs(self._new, now)
            yield from self._parts(f"{at} {status}", *parts, not client_calls)

    def _parts(self, at, old, new, is_request):
        """Compare parameters, headers and bodies by name."""
        for name in old.keys() - new.keys():
            yield f"{at} {name}: removed"
        yield from _required(at, _required_names(old), _required_names(new), is_request)
        for name in old.keys() & new.keys():
            schemas = old[name].get("schema", {}), new[name].get("schema", {})
            # A stream that was called a string said nothing of its messages, so any type adds.
            if name == "body text/event-stream" and schemas[0] == {"type": "string"}:
                continue
            yield from self._schema(f"{at} {name}", *schemas, is_request)

    def _schema(self, at, old, new, is_request):
        # A schema may contain itself.
        pair = id(old), id(new), is_request
        if pair in self._entered:
            return []
        self._entered.add(pair)
        found = []
        olds, news = _alternatives(self._old, old), _alternatives(self._new, new)
        for was in olds:
            tries = [
                list(self._alternative(at, was, now, is_request))
                for now in news
                if _takes_type(now, was) and _tag(now) == _tag(was)
            ]
            found += min(tries, key=len, default=[f"{at}: {_tag(was) or was.get('type')} removed"])
        for now in [] if is_request else news:
            if now.get("type") != "null" and not any(_takes_type(was, now) for was in olds):
                found.append(f"{at}: may now be {now.get('type', 'anything')}")
        self._entered.remove(pair)
        return found

    def _alternative(self, at, old, new, is_request):
        if "enum" in new and "enum" in old:
            yield from (f"{at}: value {v} removed" for v in old["enum"] if v not in new["enum"])
        if "default" in old and old["default"] != new.get("default"):
            yield f"{at}: default changed"
        was, now = old.get("properties", {}), new.get("properties", {})
        yield from (f"{at}.{name}: removed" for name in was.keys() - now.keys())
        yield from _required(at, old.get("required", []), new.get("required", []), is_request)
        for name in was.keys() & now.keys():
            yield from self._schema(f"{at}.{name}", was[name], now[name], is_request)
        for key in ("items", "additionalProperties"):
            inner = [{} if s.get(key, True) is True else s[key] for s in (old, new)]
            if False not in inner and any(inner):
                yield from self._schema(f"{at}.{key}", *inner, is_request)
        if is_request:
            yield from _tightened(at, old, new)
            return
        if "format" in old and old["format"] != new.get("format"):
            yield f"{at}: format changed"
        # Events are closed, and a client may check them against the schema that it has.
        if _is_closed(old):
            yield from (f"{at}.{name}: added to a closed response" for name in now.keys() - was)


def _tightened(at, old, new):
    if "enum" in new and "enum" not in old:
        yield f"{at}: enum tightened"
    if _is_closed(new) and not _is_closed(old):
        yield f"{at}: additionalProperties tightened"
    for key in _plain(new).keys() - _UNDERSTOOD:
        if key in _LOWER:
            is_tighter = new[key] > old.get(key, _LOWER[key])
        elif key in _UPPER:
            is_tighter = new[key] < old.get(key, inf)
        else:
            is_tighter = new[key] != old.get(key)
        if is_tighter:
            yield f"{at}: {key} tightened"


def _required(at, old, new, is_request):
    if is_request:
        return [f"{at}: {name} is now required" for name in set(new) - set(old)]
    return [f"{at}: {name} is now optional" for name in set(old) - set(new)]


def _required_names(parts):
    """A body has one name here, however many media types it comes in."""
    required = (name for name, part in parts.items() if part.get("required"))
    return {"body" if name.startswith("body ") else name for name in required}


def _operation(document, item, method):
    """An operation with what it inherits, and its parameters and bodies as `inputs`."""
    operation, inputs = item[method], {}
    for given in item.get("parameters", []) + operation.get("parameters", []):
        parameter = _resolve(document, given)
        name = parameter["name"].lower() if parameter["in"] == "header" else parameter["name"]
        inputs[f"{parameter['in']} {name}"] = parameter
    inputs |= _bodies(_resolve(document, operation.get("requestBody", {})))
    security = operation.get("security", document.get("security")) or [{}]
    return operation | {"inputs": inputs, "security": security}


def _outputs(document, response):
    headers = response.get("headers", {}).items()
    return _bodies(response) | {f"header {n.lower()}": _resolve(document, h) for n, h in headers}


def _bodies(holder):
    return {
        f"body {media}": content | {"required": holder.get("required")}
        for media, content in holder.get("content", {}).items()
    }


def _alternatives(document, schema):
    """Schemas of one type each, so that all ways of writing a union compare alike."""
    schema = _resolve(document, schema)
    for key in ("anyOf", "oneOf"):
        if key in schema:
            shared = {k: v for k, v in schema.items() if k != key}
            return [shared | one for part in schema[key] for one in _alternatives(document, part)]
    types = schema.get("type")
    return [schema | {"type": one} for one in types] if isinstance(types, list) else [schema]


def _resolve(document, node):
    if "$ref" not in node:
        return node
    target = document
    for step in node["$ref"].split("/")[1:]:
        target = target.get(step, {})
    return _resolve(document, target) | {k: v for k, v in node.items() if k != "$ref"}


def _tag(schema):
    """Which member of a discriminated union this is."""
    name = schema.get("discriminator", {}).get("propertyName")
    return schema.get("properties", {}).get(name, {}).get("enum", [None])[0]


def _takes_type(wide, narrow):
    types = wide.get("type"), narrow.get("type")
    return types[0] in (None, types[1]) or types == ("number", "integer")


def _asks_no_more(old, new):
    return all(name in old and set(scopes) <= set(old[name]) for name, scopes in new.items())


def _is_closed(schema):
    return schema.get("additionalProperties") is False


def _plain(node):
    return {k: v for k, v in node.items() if k not in _NOTES and not k.startswith("x-")}
