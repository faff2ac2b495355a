"""Sevens as a library: the rules, the bots, records and the arena. It needs no server."""
