"""The API's routes, with one flask-smorest blueprint in each module.

A route reads from the top: its path, the token that it needs, its arguments, its response, and
the error codes that are its own. The first line of its docstring is its summary in OpenAPI. It
calls the service, and returns an object or a dict for its response schema to dump. After a change,
run `make openapi`. A new route also goes into tests/api/test_every_caller.py and bench/tour.py.

Three kinds of response skip their schemas, because the library has already written them as JSON
documents, and dumping those again is slow:

- Views and lists of them, which app/api/views.py sends.
- Events, whose hashes cover the form that their codec writes.
- Records, which are signed, and consist mostly of events.

tests/api/test_schemas.py checks that the schemas would give exactly the same documents.
"""
