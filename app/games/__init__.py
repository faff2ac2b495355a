"""Games. Start with `repository`: the commands, queries and scheduler all go through it."""
