"""Tools for bot authors: measure a bot offline, or run it against a server."""
