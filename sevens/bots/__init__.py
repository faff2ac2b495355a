"""The built-in bots. Each takes what one seat knows, and returns a card, or None to pass."""
